//! The lab's results and knobs as text, JSON and CSV.

pub mod checks;
pub mod csv;
mod json;
mod text;

use crate::{
    chronicle::{Voice, dotted},
    combat::Outcome,
    lab::{
        batch::{FighterTotals, Report, VariantResult},
        knob::{FighterStat, Knob, KnobValue},
        stats::Estimate,
    },
    language::say,
    rules::{FighterId, RuleName},
};
pub use json::json;
pub use text::text;

/// One variant's result, with the knob settings that define it.
#[derive(Clone, Copy)]
pub struct LabelledResult<'a> {
    pub settings: &'a [(Knob, KnobValue)],
    pub variant: &'a VariantResult,
}

impl Voice<'_> {
    /// `Rear arc`, `Navy: player`, `Pirate: attack (Sabre)`
    pub fn knob(self, knob: Knob) -> String {
        let l = self.language;
        match knob {
            Knob::Rule(_) => l.message(&format!("knob-{}", knob.field()), None),
            Knob::Player(side) => {
                say!(l, "knob-of", owner = self.side(side), what = say!(l, "knob-player"))
            }
            Knob::Stat(id, stat) => {
                say!(l, "knob-of", owner = self.fighter(id), what = self.knob_stat(id, stat))
            }
        }
    }

    /// A stat's label, without its fighter's name.
    pub fn knob_stat(self, id: FighterId, stat: FighterStat) -> String {
        let l = self.language;
        let weapons = &self.scene.fighter(id).attack.weapons.trained;
        let weapon = |index| self.weapon(weapons.get(index).map(|&(thing, _)| thing));
        match stat {
            FighterStat::Attack(index) => say!(l, "knob-attack", weapon = weapon(index)),
            FighterStat::Defense(index) => say!(l, "knob-defense", weapon = weapon(index)),
            FighterStat::BrawlAttack => say!(l, "knob-attack", weapon = self.weapon(None)),
            FighterStat::BrawlDefense => say!(l, "knob-defense", weapon = self.weapon(None)),
            FighterStat::Attribute(attribute) => l.term(attribute),
            _ => l.message(&format!("knob-{}", stat.field()), None),
        }
    }

    pub fn knob_value(self, knob: Knob, value: KnobValue) -> String {
        match (knob, value) {
            (Knob::Rule(RuleName::RearArc), _) => format!("{value}°"),
            (
                Knob::Rule(RuleName::AttackStep | RuleName::AimClearance),
                KnobValue::Number(metres),
            ) => self.metres(metres.into()),
            (_, KnobValue::Number(number)) => number.to_string(),
            (_, KnobValue::Choice(word)) => self.language.message(&format!("knob-is-{word}"), None),
            (_, KnobValue::Player(player)) => self.language.term(player),
        }
    }

    /// `Rear arc = 90°`
    pub fn setting(self, knob: Knob, value: KnobValue) -> String {
        format!("{} = {}", self.knob(knob), self.knob_value(knob, value))
    }

    /// What a variant is called.
    pub fn settings(self, settings: &[(Knob, KnobValue)]) -> String {
        if settings.is_empty() {
            return say!(self.language, "sim-as-it-stands");
        }
        dotted(settings.iter().map(|&(knob, value)| self.setting(knob, value)))
    }

    /// The side that won, or a draw.
    pub fn sim_outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Victory(side) => self.side(side),
            Outcome::Draw => say!(self.language, "sim-draw"),
        }
    }

    /// How long the battles took, if there were any.
    pub fn sim_rounds(self, report: &Report) -> Option<String> {
        let l = self.language;
        let [min, median, max] = report.round_spread()?;
        let mean = l.decimals(report.mean_rounds().value, 2);
        Some(say!(l, "sim-rounds", mean = mean, least = min, median = median, most = max))
    }

    /// A fighter's commonest orders, up to `max` of them, with their shares.
    pub fn sim_maneuvers(self, fighter_totals: &FighterTotals, max: usize) -> String {
        let commonest = fighter_totals.maneuvers().into_iter().take(max);
        dotted(
            commonest
                .map(|(kind, share)| format!("{} {:.0}%", self.language.term(kind), 100.0 * share)),
        )
    }

    /// `45.5%`
    pub fn sim_share(self, share: f64) -> String {
        format!("{}%", self.language.decimals(100.0 * share, 1))
    }

    /// `42.4% to 48.6%`
    pub fn sim_interval(self, Estimate { low, high, .. }: Estimate) -> String {
        say!(self.language, "sim-between", low = self.sim_share(low), high = self.sim_share(high))
    }

    /// A change in a share: `+3.1 points (+1.2 to +5.0): beyond noise`
    pub fn sim_change(self, change: Estimate) -> String {
        let points = |share: f64| self.signed_decimal(100.0 * share, 1);
        let size = say!(self.language, "sim-points", points = points(change.value));
        self.with_significance(size, change, points)
    }

    /// A change in the mean number of rounds, in the same form as [`Self::sim_change`].
    pub fn sim_rounds_change(self, change: Estimate) -> String {
        let rounds = |rounds| self.signed_decimal(rounds, 2);
        self.with_significance(rounds(change.value), change, rounds)
    }

    fn with_significance(
        self,
        size: String,
        change: Estimate,
        number: impl Fn(f64) -> String,
    ) -> String {
        let l = self.language;
        let interval = say!(l, "sim-between", low = number(change.low), high = number(change.high));
        let significance = if change.is_beyond_noise() {
            say!(l, "sim-beyond-noise")
        } else {
            say!(l, "sim-within-noise")
        };
        format!("{size} ({interval}): {significance}")
    }

    fn signed_decimal(self, number: f64, places: usize) -> String {
        let sign = if number < 0.0 { '−' } else { '+' };
        if number.is_finite() {
            format!("{sign}{}", self.language.decimals(number.abs(), places))
        } else {
            format!("{sign}∞")
        }
    }
}
