//! What each command does in a battle, whether it comes from a key or a button.

use UiCommand::{Confirm, Cursor, Lab, Order, Redo, Replay, Save, Undo};
use egui::Context;

use super::{cursor::BoardCursor, folding::Folding, overlay::BattleOverlay, replay_bar};
use crate::{
    board::{Cell, Facing},
    play::Turn,
    rules::{Fighter, Scene},
    ui::{
        panels::{export::BattleExport, overlay_paint::OverlayKind},
        services::{
            battle::{
                ActiveBattle, BattleRequest, BattleView, NarratorRequest, OrderDraft, Prompt,
            },
            context::UiContext,
            keys::{UiCommand, take_commands},
            navigation::OpenDialog,
        },
    },
    view::{ShownScene, centre},
};

/// Whether a command can be used now.
pub fn is_enabled(battle: BattleView, command: UiCommand) -> bool {
    match command {
        UiCommand::Undo => battle.session.can_undo(),
        UiCommand::Redo => battle.session.can_redo(),
        UiCommand::GoOn => {
            !battle.playback.is_replay()
                && battle.prompt.is_some()
                && matches!(
                    battle.session.turn(),
                    Turn::Declaring | Turn::BeforeBeat | Turn::RoundOver
                )
        }
        UiCommand::WaitAll => {
            matches!(battle.session.turn(), Turn::Orders(_)) && battle.order_draft().is_some()
        }
        UiCommand::Narrator if battle.session.scenario.file.narration.dice_are_final => false,
        // Turning the Narrator off would roll all the dice that are still to be typed.
        UiCommand::Narrator => !matches!(battle.prompt, Some(Prompt::Die(_))),
        UiCommand::Pause => battle.playback.is_replay() || battle.session.is_computer_only(),
        _ => true,
    }
}

/// Whether the screen takes a command's key, or leaves it to an open dialog, list or form.
fn takes_key(prompt: Option<&Prompt>, modal_open: bool, command: UiCommand) -> bool {
    let ending_open = matches!(prompt, Some(Prompt::Ending(_)));
    let defenses_open = matches!(prompt, Some(Prompt::Defenses(_)));
    let list_open = matches!(prompt, Some(Prompt::Orders(draft)) if draft.step.is_list());
    match command {
        Undo | Redo | Save | Replay | Lab => !modal_open || ending_open,
        Order(_) => !modal_open && !defenses_open,
        Cursor(_) | Confirm => !modal_open && !defenses_open && !list_open,
        _ => !modal_open,
    }
}

/// The request that a command stands for, if it is one that the battle itself carries out.
fn request_for(battle: BattleView, command: UiCommand) -> Option<BattleRequest> {
    let replay = battle.playback.is_replay();
    let may_go_on = matches!(battle.prompt, Some(Prompt::GoOn));
    Some(match command {
        UiCommand::Replay | UiCommand::Cancel if replay => BattleRequest::LeaveReplay,
        UiCommand::Cursor(direction) if replay => {
            BattleRequest::Seek(replay_bar::next_stop(battle, direction))
        }
        UiCommand::Confirm if replay => BattleRequest::PlayFromHere,
        UiCommand::Confirm if may_go_on => BattleRequest::Narrator(NarratorRequest::GoOn),
        UiCommand::Skip if replay || battle.playback.is_paused() => BattleRequest::TogglePause,
        UiCommand::Narrator => {
            BattleRequest::Narrator(NarratorRequest::Narrate(!battle.session.is_narrated()))
        }
        UiCommand::GoOn => BattleRequest::Narrator(NarratorRequest::GoOn),
        UiCommand::WaitAll => {
            BattleRequest::WaitAll(battle.shown.scene().fighter(battle.actor()?).side())
        }
        UiCommand::Replay => BattleRequest::Replay,
        UiCommand::Skip => BattleRequest::Skip,
        UiCommand::Pause => BattleRequest::TogglePause,
        UiCommand::Undo => BattleRequest::Undo,
        UiCommand::Redo => BattleRequest::Redo,
        UiCommand::Defenses => BattleRequest::ToggleDefenses,
        _ => return None,
    })
}

/// Everything that a command can change.
pub struct CommandRunner<'a> {
    pub cx: &'a mut UiContext,
    pub battle: &'a mut ActiveBattle,
    pub shown: &'a ShownScene,
    pub cursor: &'a mut BoardCursor,
    pub overlay: &'a mut BattleOverlay,
    pub folding: &'a mut Folding,
}

impl CommandRunner<'_> {
    pub fn run_keys(&mut self, ctx: &Context) {
        let modal_open = ctx.memory(|memory| memory.top_modal_layer().is_some());
        let prompt = self.battle.view(self.shown, self.cx.language()).prompt;
        for command in take_commands(ctx, |command| takes_key(prompt, modal_open, command)) {
            if matches!(command, UiCommand::Order(_) | UiCommand::Cursor(_) | UiCommand::NextTarget)
            {
                self.cursor.by_keys = true;
            }
            self.run(command);
        }
    }

    pub fn run(&mut self, command: UiCommand) {
        let view = self.battle.view(self.shown, self.cx.language());
        if let Some(request) = request_for(view, command) {
            if is_enabled(view, command) {
                self.cx.send(request);
            }
            return;
        }
        match command {
            UiCommand::ZoomIn => self.cx.camera.zoom_in(),
            UiCommand::ZoomOut => self.cx.camera.zoom_out(),
            UiCommand::WholeFight => self.cx.camera.frame(self.shown.view()),
            UiCommand::FoldList => self.folding.list ^= true,
            UiCommand::FoldStory => self.folding.story ^= true,
            UiCommand::Sight => self.overlay.toggle(OverlayKind::Sight),
            UiCommand::Danger => self.overlay.toggle(OverlayKind::Danger),
            UiCommand::Save => BattleExport::Save.run(self.battle, self.cx),
            UiCommand::Lab if !view.is_from_lab() => BattleExport::ToLab.run(self.battle, self.cx),
            UiCommand::Cursor(direction) => self.step_cursor(direction),
            UiCommand::NextTarget => self.cycle_targets(),
            UiCommand::Order(button) => {
                self.edit_orders(|draft, scene, _| draft.press(scene, button))
            }
            UiCommand::Confirm => self.edit_orders(OrderDraft::choose),
            UiCommand::Advice => self.ask_advice(),
            UiCommand::Cancel => self.cancel(),
            _ => command.run_global(self.cx),
        }
    }

    fn move_cursor(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.cursor.cell = Some(cell);
            self.cx.camera.reveal(centre(cell));
        }
    }

    fn step_cursor(&mut self, direction: Facing) {
        let view = self.shown.view();
        let home = self.battle.unfinished_orders().map(|it| it.cursor_home(self.shown.scene()));
        let from = self.cursor.cell.or(home).or(view.fighters().next().map(Fighter::at));
        let to = from.map(|from| from.step(direction));
        self.move_cursor(to.filter(|&cell| view.map().contains(cell)));
    }

    fn cycle_targets(&mut self) {
        let cells: Vec<_> = match self.battle.unfinished_orders() {
            Some(draft) => draft.target_cells(self.shown.scene()),
            None => self.shown.view().fighters().map(Fighter::at).collect(),
        };
        let current = cells.iter().position(|&cell| Some(cell) == self.cursor.cell);
        let next = current.and_then(|index| cells.get(index + 1));
        self.move_cursor(next.or(cells.first()).copied());
    }

    /// Changes the draft. When the keys are in use, the cursor then jumps to the likeliest cell.
    fn edit_orders(&mut self, edit: impl FnOnce(&mut OrderDraft, &Scene, Option<Cell>)) {
        let Some(draft) = self.battle.unfinished_orders() else { return };
        edit(draft, self.shown.scene(), self.cursor.cell);
        if self.cursor.by_keys {
            let cell = draft.suggested_cell(self.shown.scene(), self.cursor.cell);
            self.move_cursor(cell);
        }
    }

    fn ask_advice(&mut self) {
        if let Some(draft) = self.battle.unfinished_orders() {
            draft.ask_or_follow_advice(self.shown.scene());
            // The card under the pointer would describe a different order from the advice.
            *self.cursor = BoardCursor { cell: None, by_keys: true };
        }
    }

    /// Steps back in the draft, or opens the menu if there is nothing to step back from.
    fn cancel(&mut self) {
        let draft = self.battle.unfinished_orders();
        let stepped_back = draft.is_some_and(|draft| draft.step_back(self.shown.scene()));
        if !stepped_back {
            self.cx.send(OpenDialog::Menu);
        }
    }
}
