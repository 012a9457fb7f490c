//! What the open battle can be turned into: a save, a rule test, a post, or a set-up in the lab.

use strum::EnumIter;

use super::post::OpenPost;
use crate::{
    chronicle::Voice,
    language::{Language, say},
    play::Session,
    scenario::Interval,
    ui::services::{
        battle::ActiveBattle, context::UiContext, files::ChooseFile, navigation::OpenInLab,
        notices::Notify,
    },
};

#[derive(Clone, Copy, EnumIter)]
pub enum BattleExport {
    Save,
    RuleTest,
    Post,
    /// The moment that is shown, as a set-up in the lab.
    ToLab,
    /// The survivors, as a set-up in the lab.
    NextFight,
    NextFightRested,
}

impl BattleExport {
    /// The survivors' sheets would give away a side's secrets to a player who is not the Narrator.
    pub fn is_offered(self, battle: &ActiveBattle) -> bool {
        let is_over = battle.session().phase().outcome().is_some();
        !matches!(self, Self::NextFight | Self::NextFightRested)
            || is_over
            || battle.session().is_narrated()
    }

    pub fn name(self, l: Language) -> String {
        match self {
            Self::Save => say!(l, "save-as"),
            Self::RuleTest => say!(l, "save-as-test"),
            Self::Post => say!(l, "post-open"),
            Self::ToLab => say!(l, "open-in-lab"),
            Self::NextFight => say!(l, "next-fight"),
            Self::NextFightRested => say!(l, "next-fight-rested"),
        }
    }

    pub fn run(self, battle: &ActiveBattle, cx: &mut UiContext) {
        let (l, session) = (cx.language(), battle.session());
        match self {
            Self::Save => {
                let save = session.save();
                if let Some(dropped) = save.as_ref().and_then(|it| it.dropped_rounds.as_ref()) {
                    cx.send(Notify::Warning(dropped.notice(l)));
                }
                offer_file(cx, session, save.map(|it| it.text));
            }
            Self::RuleTest if session.has_rounds_to_test() => {
                offer_file(cx, session, session.rule_test())
            }
            Self::RuleTest => cx.send(Notify::Warning(say!(l, "test-needs-a-round"))),
            Self::Post => cx.send(OpenPost),
            Self::NextFight => {
                cx.send(OpenInLab::SetUp(session.survivors(Interval::NoRest).into()))
            }
            Self::NextFightRested => {
                cx.send(OpenInLab::SetUp(session.survivors(Interval::Rest).into()))
            }
            Self::ToLab => {
                let set_up = session.set_up_at(battle.playback().index(), battle.viewer());
                cx.send(OpenInLab::SetUp(set_up.into()));
            }
        }
    }
}

/// Asks where to write a scenario's text. None means that it was too large to write.
fn offer_file(cx: &mut UiContext, session: &Session, text: Option<String>) {
    let l = cx.language();
    match text {
        Some(text) => {
            let title = Voice::new(&session.scenario, l).title();
            cx.send(ChooseFile::to_write(&title, "ron", text));
        }
        None => cx.send(Notify::Warning(say!(l, "save-too-large"))),
    }
}
