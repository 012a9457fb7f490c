//! The state of the Narrator's tools, and what their buttons do.

use bevy::prelude::Resource;
use egui::{Context, Key, Rect, Ui};

use super::{
    board_tool::BoardTool,
    dice_entry::DiceEntry,
    roll_form::RollForm,
    ruling_form::{FormAction, RulingForm},
    strip::{Strip, StripAction},
    token_menu::{TokenAction, TokenMenu},
};
use crate::{
    board::Terrain,
    chronicle::Voice,
    language::{printable, say},
    play::Session,
    rules::{Fighter, FighterId},
    scenario::file::{FighterFile, RulingFile},
    ui::{
        kit::widgets::{capitalised, consume_key},
        panels::{board::cell_under, editor::recruits::RecruitDialog, post::PostDialog},
        services::{
            battle::{BattleRequest, BattleUpdate, BattleView, NarratorRequest, OrderDraft},
            context::UiContext,
            navigation::OpenInLab,
            notices::Notify,
        },
    },
};

#[derive(Resource, Default)]
pub struct NarratorScreen {
    dice: DiceEntry,
    tool: Option<BoardTool>,
    popup: Option<Popup>,
    /// Where the board is, while the Narrator can use it.
    board: Option<Rect>,
    /// Whether a right click takes back part of an order, and so opens no menu.
    is_ordering: bool,
}

enum Popup {
    Ruling(Box<RulingForm>),
    Roll(RollForm),
    Recruits(RecruitDialog),
    Token(TokenMenu),
}

impl NarratorScreen {
    pub fn on_update(&mut self, update: BattleUpdate) {
        self.dice.on_update(update);
    }

    /// Takes Escape before the battle screen does, if there is something of its own to close.
    pub fn run_keys(&mut self, ui: &Ui) {
        let is_open = self.tool.is_some() || matches!(self.popup, Some(Popup::Token(_)));
        if is_open && !ui.ctx().any_popup_open() && consume_key(ui, Key::Escape) {
            self.tool = None;
            self.popup = None;
        }
    }

    /// `inspected` is the fighter that a new ruling is about, if not the one whose turn it is.
    pub fn show_strip(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        battle: BattleView,
        post: &mut PostDialog,
        inspected: Option<FighterId>,
    ) {
        let (session, l) = (battle.session, battle.language());
        self.board = None;
        // A file can ask for typed dice without a Narrator.
        if !(session.is_narrated() || session.asks_for_dice()) || battle.playback.is_replay() {
            self.tool = None;
            self.popup = None;
            return;
        }
        self.dice.use_pasted(cx, battle);
        let strip = Strip { battle, dice: &mut self.dice, tool: &mut self.tool };
        let action = strip.show(ui, &post.summary(battle));
        self.board = session.is_narrated().then(|| ui.available_rect_before_wrap());
        self.is_ordering = battle.order_draft().is_some_and(OrderDraft::can_step_back);

        let view = session.scene().whole();
        let chosen = inspected.or(battle.actor()).and_then(|id| view.fighter(id));
        let about = chosen.or(view.fighters().next()).map_or(FighterId(0), Fighter::id);
        match action {
            Some(StripAction::Request(request)) => cx.send(request),
            Some(StripAction::OpenRuling) => {
                self.popup = Some(Popup::Ruling(RulingForm::new(session, about).into()))
            }
            Some(StripAction::OpenRoll) => {
                self.popup = Some(Popup::Roll(RollForm::new(session, about)))
            }
            Some(StripAction::OpenRecruits) => {
                self.popup =
                    Some(Popup::Recruits(RecruitDialog::new(&session.scene().setting.sides, l)));
            }
            Some(StripAction::Paint) => self.tool = Some(BoardTool::Paint(Terrain::Wall, None)),
            Some(StripAction::OpenPost) => post.open(),
            Some(StripAction::CopyPost) => post.copy(ui, cx, battle),
            Some(StripAction::NextFight(interval)) => {
                cx.send(OpenInLab::SetUp(session.survivors(interval).into()))
            }
            None => {}
        }
    }

    /// Call it after the board is drawn.
    pub fn show_over_board(&mut self, ui: &mut Ui, cx: &mut UiContext, battle: BattleView) {
        let session = battle.session;
        self.show_popup(ui, cx, session);
        let Some(board) = self.board.filter(|_| battle.prompt.is_some()) else { return };
        if let Some(tool) = &mut self.tool {
            if let Some(ruling) = tool.show_on_board(ui, cx, session, board) {
                rule(cx, session, ruling);
            }
        } else if !self.is_ordering
            && ui.input(|input| input.pointer.secondary_clicked())
            && ui.rect_contains_pointer(board)
            && let Some(pointer) = ui.input(|input| input.pointer.interact_pos())
        {
            let view = session.scene().whole();
            let cell = cell_under(&cx.camera, view, pointer);
            let here = view.fighters().filter(|it| Some(it.at()) == cell);
            if let Some(fighter) = here.max_by_key(|it| it.health.is_alive()) {
                self.popup = Some(Popup::Token(TokenMenu::new(fighter.id, pointer, cx.language())));
            }
        }
    }

    fn show_popup(&mut self, ctx: &Context, cx: &mut UiContext, session: &Session) {
        let l = cx.language();
        let action = match &mut self.popup {
            None => return,
            Some(Popup::Ruling(form)) => form.show(ctx, cx, session),
            Some(Popup::Roll(form)) => form.show(ctx, session, l),
            Some(Popup::Recruits(dialog)) => dialog.show(ctx, l, &mut cx.roster).map(|recruits| {
                let newcomers =
                    recruits.into_iter().rev().map(|it| without_undefined(cx, session, it));
                self.tool = Some(BoardTool::Place(newcomers.collect()));
                FormAction::Cancel
            }),
            Some(Popup::Token(menu)) => match menu.show(ctx, session, l) {
                Some(TokenAction::Rule(ruling)) => Some(FormAction::Rule(vec![ruling])),
                Some(TokenAction::Close) => Some(FormAction::Cancel),
                Some(TokenAction::OpenSheet) => {
                    self.popup = Some(Popup::Ruling(RulingForm::new(session, menu.about).into()));
                    None
                }
                Some(TokenAction::OpenRoll) => {
                    self.popup = Some(Popup::Roll(RollForm::new(session, menu.about)));
                    None
                }
                None => None,
            },
        };
        let Some(action) = action else { return };
        self.popup = None;
        match action {
            FormAction::Rule(rulings) => rulings.into_iter().for_each(|it| rule(cx, session, it)),
            FormAction::Request(request) => cx.send(BattleRequest::Narrator(request)),
            FormAction::Cancel => {}
        }
    }
}

/// Makes a ruling, or says why it cannot be made.
fn rule(cx: &mut UiContext, session: &Session, ruling: RulingFile) {
    match session.check_ruling(&ruling) {
        Ok(()) => cx.send(BattleRequest::Narrator(NarratorRequest::Rule(ruling))),
        Err(fault) => {
            let why = Voice::new(&session.scenario, cx.language()).fault(&fault);
            cx.send(Notify::Warning(capitalised(&why)));
        }
    }
}

/// A battle that has begun cannot take new powers or items, so the newcomer goes without them.
fn without_undefined(
    cx: &mut UiContext,
    session: &Session,
    mut recruit: FighterFile,
) -> FighterFile {
    let lacking = session.scenario.file.strip_undefined(&mut recruit, &cx.roster);
    if !lacking.is_empty() {
        let names = printable(&lacking.join(", "));
        cx.send(Notify::Warning(say!(cx.language(), "ruling-without", names = names)));
    }
    recruit
}
