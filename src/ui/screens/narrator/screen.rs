//! The state of the Narrator's tools, and what their buttons do.

use bevy::prelude::Resource;
use egui::{Context, Ui};

use super::{
    ruling_form::{RulingAction, RulingForm},
    strip::{self, StripAction},
};
use crate::{
    play::Session,
    rules::FighterId,
    scenario::file::RulingFile,
    ui::{
        panels::post::PostDialog,
        services::{
            battle::{BattleRequest, BattleUpdate, BattleView, NarratorRequest},
            context::UiContext,
        },
    },
};

#[derive(Resource, Default)]
pub struct NarratorScreen {
    /// The text in the field for a die.
    typed_die: String,
    ruling_form: Option<RulingForm>,
}

impl NarratorScreen {
    pub fn on_update(&mut self, update: BattleUpdate) {
        if update == BattleUpdate::DieWanted {
            self.typed_die.clear();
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
        // A file can ask for typed dice without a Narrator.
        let needed = battle.session.is_narrated() || battle.session.asks_for_dice();
        if !needed || battle.playback.is_replay() {
            return;
        }
        match strip::show(ui, battle, &post.summary(battle), &mut self.typed_die) {
            Some(StripAction::Request(request)) => cx.send(request),
            Some(StripAction::OpenRuling) => {
                self.ruling_form =
                    Some(RulingForm::new(battle.session, inspected.or(battle.actor())));
            }
            Some(StripAction::OpenPost) => post.open(),
            Some(StripAction::CopyPost) => post.copy(ui, cx, battle),
            None => {}
        }
    }

    pub fn show_ruling_form(&mut self, ctx: &Context, cx: &mut UiContext, session: &Session) {
        let Some(form) = &mut self.ruling_form else { return };
        match form.show(ctx, cx, session) {
            Some(RulingAction::Apply(request)) => {
                for request in split_paragraphs(request) {
                    cx.send(BattleRequest::Narrator(request));
                }
                if !form.continue_with_next_recruit() {
                    self.ruling_form = None;
                }
            }
            Some(RulingAction::Cancel) => self.ruling_form = None,
            None => {}
        }
    }
}

/// Makes one ruling of each paragraph of a text, since a line of the story holds only one.
fn split_paragraphs(request: NarratorRequest) -> Vec<NarratorRequest> {
    let NarratorRequest::Rule(RulingFile::Line(text)) = &request else { return vec![request] };
    let paragraphs = text.lines().map(str::trim).filter(|line| !line.is_empty());
    paragraphs.map(|line| NarratorRequest::Rule(RulingFile::Line(line.to_owned()))).collect()
}
