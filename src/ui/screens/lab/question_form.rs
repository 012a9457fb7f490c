//! The form in which a question is put to the simulator.

use std::num::NonZeroUsize;

use egui::{DragValue, Ui};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::{
    chronicle::Voice,
    lab::{
        balance::BalanceQuery,
        experiment::Question,
        knob::{Axis, FighterStat, Knob, KnobDomain, KnobValue},
    },
    language::{Term, say},
    rules::{RuleName, SideId},
    scenario::Scenario,
    ui::{
        kit::{
            fields::{dropdown, labelled},
            widgets::{choice_row, small_print},
        },
        panels::editor::house_rules::knob_value,
    },
};

/// So that the longest two sweeps still make a grid.
const MOST_VALUES: i32 = Question::LARGEST_GRID.isqrt() as i32;

#[derive(Clone, Copy, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum QuestionKind {
    #[default]
    AsItStands,
    Compare,
    Sweep,
    Grid,
    Balance,
}

impl Term for QuestionKind {
    const FAMILY: &'static str = "trial";
}

pub struct QuestionForm {
    pub kind: QuestionKind,
    pub first: KnobForm,
    /// A grid's columns.
    pub second: KnobForm,
    /// `None` follows the knob's own side.
    side: Option<SideId>,
    wanted_percent: u8,
}

/// A knob, and the values to try.
pub struct KnobForm {
    knob: Knob,
    /// The other value of a comparison. For dice it is also what a sweep adds its bonuses to.
    value: KnobValue,
    /// The first ordinal of a sweep, its last, and its step.
    sweep: [i32; 3],
}

impl Default for QuestionForm {
    fn default() -> Self {
        Self {
            kind: QuestionKind::default(),
            first: KnobForm::percentage(RuleName::RearDefense, 0),
            second: KnobForm::percentage(RuleName::FlankDefense, 50),
            side: None,
            wanted_percent: 50,
        }
    }
}

impl QuestionForm {
    pub fn show(&mut self, ui: &mut Ui, voice: Voice, scenario: &Scenario) {
        let l = voice.language;
        choice_row(ui, &mut self.kind, QuestionKind::iter().map(|kind| (kind, l.term(kind))));
        if self.kind == QuestionKind::AsItStands {
            return;
        }
        ui.push_id("first", |ui| self.first.show(ui, voice, scenario, self.kind));
        if self.kind == QuestionKind::Grid {
            ui.separator();
            ui.push_id("second", |ui| self.second.show(ui, voice, scenario, self.kind));
        }
        let mut side = self.side(scenario);
        labelled(ui, &say!(l, "trial-side"), |ui| {
            if dropdown(
                ui,
                "side",
                &mut side,
                scenario.opening.sides().map(|it| (it, voice.side(it))),
            ) {
                self.side = Some(side);
            }
        });
        if self.kind == QuestionKind::Balance {
            labelled(ui, &say!(l, "trial-wanted"), |ui| {
                ui.add(
                    DragValue::new(&mut self.wanted_percent).range(1..=99).speed(0.2).suffix("%"),
                )
            });
        }
    }

    /// The side whose wins are followed.
    pub fn side(&self, scenario: &Scenario) -> SideId {
        let chosen = self.side.filter(|side| scenario.opening.sides().any(|it| it == *side));
        let is_asked = self.kind != QuestionKind::AsItStands;
        chosen.unwrap_or_else(|| if is_asked { self.first.knob.side(scenario) } else { SideId(0) })
    }

    /// Whether it sweeps a fighter's cell alone.
    pub fn sweeps_cells(&self) -> bool {
        self.kind == QuestionKind::Sweep && self.first.knob.domain() == KnobDomain::Cells
    }

    /// `None` if the knobs do not suit the kind of question.
    pub fn question(&self, scenario: &Scenario) -> Option<Question> {
        let KnobForm { knob, value, .. } = self.first;
        match self.kind {
            QuestionKind::AsItStands => Some(Question::AsItIs),
            QuestionKind::Compare => Some(Question::Compare(vec![(knob, value)])),
            QuestionKind::Sweep => self.first.axis(scenario).map(Question::Sweep),
            QuestionKind::Grid => {
                let (rows, columns) = (self.first.axis(scenario)?, self.second.axis(scenario)?);
                Question::is_grid(&rows, &columns).then_some(Question::Grid(rows, columns))
            }
            QuestionKind::Balance => {
                let share = f64::from(self.wanted_percent) / 100.0;
                BalanceQuery::new(scenario, knob, None, share).map(Question::Balance)
            }
        }
    }
}

impl KnobForm {
    /// A rule that is tried from `least` to 100%, by halves.
    fn percentage(rule: RuleName, least: i32) -> Self {
        Self { knob: Knob::Rule(rule), value: KnobValue::Number(least), sweep: [least, 100, 50] }
    }

    /// With values near the knob's current one.
    pub fn of(knob: Knob, scenario: &Scenario) -> Self {
        let now = knob.current(scenario).unwrap_or(KnobValue::Number(30));
        let (Some(ordinal), Some(range)) = (now.ordinal(), knob.domain().ordinals()) else {
            let others = Axis::whole(scenario, knob).into_iter().flat_map(|axis| axis.values);
            return Self {
                knob,
                value: others.into_iter().find(|&it| it != now).unwrap_or(now),
                sweep: [0, 1, 1],
            };
        };
        let step = if ordinal >= 25 { 10 } else { 1 + ordinal.abs() / 8 };
        let within = |steps: i32| (ordinal + steps * step).clamp(*range.start(), *range.end());
        let other = if within(1) == ordinal { within(-1) } else { within(1) };
        Self { knob, value: now.with_ordinal(other), sweep: [within(-2), within(3), step] }
    }

    fn axis(&self, scenario: &Scenario) -> Option<Axis> {
        let [from, to, step] = self.sweep;
        let axis = Axis::whole(scenario, self.knob).or_else(|| {
            let ends = [from, to].map(|ordinal| self.value.with_ordinal(ordinal));
            Axis::between(scenario, self.knob, ends, NonZeroUsize::new(step.try_into().ok()?)?)
        });
        axis.filter(|axis| !axis.values.is_empty())
    }

    fn show(&mut self, ui: &mut Ui, voice: Voice, scenario: &Scenario, kind: QuestionKind) {
        let l = voice.language;
        self.choose_knob(ui, voice, scenario, kind);
        let knob = self.knob;
        labelled(ui, &say!(l, "trial-now"), |ui| {
            let now =
                knob.current(scenario).map_or("–".to_owned(), |it| voice.knob_value(knob, it));
            ui.add(egui::Label::new(now).truncate())
        });
        match (kind, knob.domain().ordinals()) {
            (QuestionKind::AsItStands | QuestionKind::Balance, _) => {}
            (QuestionKind::Compare, _) => {
                labelled(ui, &say!(l, "trial-instead"), |ui| {
                    knob_value(ui, voice, knob, &mut self.value)
                });
            }
            (_, Some(range)) => {
                let [from, to, step] = &mut self.sweep;
                let label = if knob.domain() == KnobDomain::Dice {
                    say!(l, "trial-bonus-from-to")
                } else {
                    say!(l, "trial-from-to")
                };
                labelled(ui, &label, |ui| {
                    ui.add(DragValue::new(from).range(*range.start()..=range.end() - 1));
                    ui.add(DragValue::new(to).range(*from + 1..=*range.end()));
                });
                let span = *to - *from;
                labelled(ui, &say!(l, "trial-step"), |ui| {
                    ui.add(DragValue::new(step).range(span / MOST_VALUES + 1..=span.max(1)))
                });
            }
            (_, None) if knob.domain() == KnobDomain::Cells => {
                ui.label(small_print(say!(l, "trial-every-cell")));
            }
            (_, None) => {
                ui.label(small_print(say!(l, "trial-every-value")));
            }
        }
    }

    /// Offers only the knobs that suit the kind of question.
    fn choose_knob(&mut self, ui: &mut Ui, voice: Voice, scenario: &Scenario, kind: QuestionKind) {
        let owner_of = |knob| if let Knob::Stat(id, _) = knob { Some(id) } else { None };
        let mut owner = owner_of(self.knob).filter(|id| id.0 < scenario.opening.fighters.len());
        let fighters =
            scenario.opening.fighters.iter().map(|it| (Some(it.id), voice.word(it.name())));
        let general = (None, say!(voice.language, "trial-rules-and-players"));
        dropdown(ui, "owner", &mut owner, [general].into_iter().chain(fighters));

        let mut knobs: Vec<_> = match owner {
            Some(id) => FighterStat::all(scenario, id)
                .map(|it| (Knob::Stat(id, it), voice.knob_stat(id, it)))
                .collect(),
            None => Knob::all(scenario)
                .take_while(|&it| owner_of(it).is_none())
                .map(|it| (it, voice.knob(it)))
                .collect(),
        };
        knobs.retain(|(knob, _)| match kind {
            QuestionKind::Balance => knob.domain().ordinals().is_some(),
            QuestionKind::Grid => !matches!(knob.domain(), KnobDomain::Cells | KnobDomain::Orders),
            _ => true,
        });
        // Choosing another fighter keeps the figure that was being asked about.
        let offered = || knobs.iter().map(|&(knob, _)| knob);
        let same = offered()
            .find(|&it| it == self.knob)
            .or_else(|| offered().find(|it| it.field() == self.knob.field()));
        let mut knob = same.unwrap_or(knobs[0].0);
        dropdown(ui, "knob", &mut knob, knobs);
        if knob != self.knob {
            *self = Self::of(knob, scenario);
        }
    }
}
