//! Four questions, each with a set-up that suits it.

use egui::{Button, Ui};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::question_form::{KnobForm, QuestionForm, QuestionKind};
use crate::{
    lab::knob::Knob,
    language::{Language, Term, say},
    scenario::{Scenario, bundled},
    ui::kit::widgets::{section_title, small_print},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Example {
    BackAttack,
    Aiming,
    AllOut,
    Ambush,
}

impl Term for Example {
    const FAMILY: &'static str = "example";
}

impl Example {
    pub fn set_up(self) -> Option<Scenario> {
        let name = match self {
            Self::BackAttack => "tavern-brawl",
            Self::Aiming => "practice-yard",
            Self::AllOut => "mirror-duel",
            Self::Ambush => "road-ambush",
        };
        Scenario::parse(name, bundled::text(name)?).ok()
    }

    /// `None` for the one that the odds answer without any battle.
    pub fn question(self, set_up: &Scenario) -> Option<QuestionForm> {
        let mut form = QuestionForm::default();
        let knob = |name| Some(KnobForm::of(Knob::parse(set_up, name).ok()?, set_up));
        match self {
            Self::Aiming => return None,
            Self::BackAttack => form.kind = QuestionKind::Grid,
            Self::AllOut => {
                form.kind = QuestionKind::Balance;
                form.first = knob("all_out_attack")?;
            }
            Self::Ambush => {
                form.kind = QuestionKind::Sweep;
                form.first = knob("Iara.at")?;
            }
        }
        Some(form)
    }
}

/// Returns the one that was clicked.
pub fn show(ui: &mut Ui, l: Language) -> Option<Example> {
    section_title(ui, &say!(l, "lab-examples"));
    let mut clicked = None;
    for example in Example::iter() {
        let button =
            Button::new(l.term(example)).wrap().min_size([ui.available_width(), 0.0].into());
        if ui.add(button).clicked() {
            clicked = Some(example);
        }
    }
    ui.label(small_print(say!(l, "lab-examples-replace")));
    clicked
}
