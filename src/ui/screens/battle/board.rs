//! The board during a battle: what the mouse does on it, and the cards that float over it.

use egui::{Context, Response, Ui};

use super::{
    cursor::BoardCursor,
    defenses,
    far_targets::FarTargets,
    forms,
    marks::{self, Highlights},
    more,
    overlay::BattleOverlay,
    proposal_card,
};
use crate::{
    board::Cell,
    chronicle::Voice,
    rules::Scene,
    ui::{
        panels::board::{BoardPanel, Panning, callouts, labels},
        services::{
            battle::{ActiveBattle, BattleRequest, BattleView, Prompt},
            context::UiContext,
            order_button::OrderButton,
        },
    },
    view::{BoardCamera, ShownScene, centre},
};

pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    battle: &mut ActiveBattle,
    shown: &ShownScene,
    cursor: &mut BoardCursor,
    highlights: Highlights,
    overlay: &mut BattleOverlay,
) {
    let l = cx.language();
    let mut board = BoardPanel::show(ui, &mut cx.camera, shown.view(), Panning::AnyButton);
    let far = FarTargets::new(&cx.camera, battle.view(shown, l));
    board.pointed = board.response.hover_pos().and_then(|at| far.cell_under(at)).or(board.pointed);
    follow_actor(ui, &mut cx.camera, battle.view(shown, l));
    follow_mouse(ui, cursor, &board);
    handle_clicks(cx, battle, shown, cursor.cell, highlights.hovered_button, &board.response);

    let view = battle.view(shown, l);
    cx.marks.0 = marks::board_marks(view, cursor.cell, highlights);
    if let Some(draft) = view.order_draft() {
        cx.tint = draft.options.tint.clone();
    }
    overlay.show_on_board(cx, &board.painter, view, highlights.subject(view));
    labels::coordinates(&board.painter, &cx.camera, shown.view().map());
    labels::badges(&board.painter, &cx.camera, shown, view.voice);
    far.paint(&board.painter, view, cursor.cell);
    marks::paint_tags(
        &board.painter,
        &cx.camera,
        view,
        highlights.hovered(shown.view(), cursor.cell),
    );
    callouts(&board.painter, &cx.camera, shown, view.voice);

    if let Some(cell) = cursor.cell {
        proposal_card::show(ui, &cx.camera, view, cell);
    }
    show_cards(ui, cx, battle, shown.scene(), cursor);
}

/// Follows the fight again, if the player has looked away from the fighter whose turn has come.
fn follow_actor(ui: &Ui, camera: &mut BoardCamera, battle: BattleView) {
    let cell = battle.actor().map(|id| battle.shown.scene().fighter(id).at());
    let previous = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default("followed".into()), cell));
    if cell.is_some_and(|cell| {
        previous != Some(cell) && !camera.seen().inflate(-1.0).contains(centre(cell))
    }) && camera.is_free()
    {
        camera.frame(battle.shown.view());
        ui.request_repaint();
    }
}

fn follow_mouse(ui: &Ui, cursor: &mut BoardCursor, board: &BoardPanel) {
    let is_move = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_));
    let moved = ui.input(|input| input.events.iter().any(is_move));
    // Shift holds the card still, so that its rows can be hovered.
    let held = ui.input(|input| input.modifiers.shift);
    if board.response.clicked() || (!held && (moved || !cursor.by_keys)) {
        *cursor = BoardCursor { cell: board.pointed, by_keys: false };
    }
}

fn handle_clicks(
    cx: &mut UiContext,
    battle: &mut ActiveBattle,
    shown: &ShownScene,
    cell: Option<Cell>,
    button: Option<OrderButton>,
    board: &Response,
) {
    let scene = shown.scene();
    if let Some(draft) = battle.unfinished_orders() {
        if board.clicked() {
            draft.choose(scene, cell);
        } else if board.secondary_clicked() {
            draft.step_back(scene);
        }
        let on_an_order = button.is_some_and(|button| draft.point_at_button(scene, button));
        if !on_an_order {
            draft.point_at(scene, cell);
        }
    } else if board.clicked() && battle.view(shown, cx.language()).prompt.is_none() {
        cx.send(BattleRequest::Skip);
    }
}

/// The cards, lists and forms in which the player fills in the prompt.
fn show_cards(
    ctx: &Context,
    cx: &mut UiContext,
    battle: &mut ActiveBattle,
    scene: &Scene,
    cursor: &mut BoardCursor,
) {
    let (prompt, session) = battle.edit_prompt();
    let voice = Voice::new(&session.scenario, cx.language());
    match prompt {
        Some(Prompt::Orders(draft)) => {
            let mode_before = draft.mode.clone();
            more::show(ctx, &cx.camera, voice, scene, draft);
            forms::show(ctx, &cx.camera, voice, scene, draft);
            if draft.mode != mode_before && cursor.by_keys {
                cursor.cell = draft.suggested_cell(scene, cursor.cell);
            }
        }
        Some(Prompt::Defenses(draft)) => {
            if let Some(input) = defenses::show(ctx, &cx.camera, voice, scene, draft) {
                cx.send(BattleRequest::Submit(input));
            }
        }
        _ => {}
    }
}
