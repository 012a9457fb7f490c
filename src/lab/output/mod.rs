//! The lab's results and knobs as text, JSON and CSV.

pub mod checks;
pub mod csv;
mod json;
mod maps;
pub mod ranges;
mod table;
mod text;

use crate::{
    chronicle::{Voice, dotted},
    combat::Outcome,
    lab::{
        balance::{Balance, BalanceQuery},
        batch::{FighterTotals, Report},
        knob::{FighterStat, Knob, KnobValue},
        stats::Estimate,
    },
    language::say,
    rules::{FighterId, RuleName, SideId},
};
pub use json::json;
pub use maps::maps;
pub use table::table;
pub use text::text;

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
            FighterStat::Damage(index) => say!(l, "knob-damage", weapon = weapon(index)),
            FighterStat::Range(index) => say!(l, "knob-range", weapon = weapon(index)),
            FighterStat::MaxRange(index) => say!(l, "knob-max_range", weapon = weapon(index)),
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
                Knob::Rule(RuleName::AttackStep | RuleName::AimClearance)
                | Knob::Stat(_, FighterStat::Range(_) | FighterStat::MaxRange(_)),
                KnobValue::Number(metres),
            ) => self.metres(metres.into()),
            (Knob::Rule(rule), KnobValue::Number(number)) if rule.is_percentage() => {
                format!("{number}%")
            }
            (
                _,
                KnobValue::Number(_)
                | KnobValue::Dice(_)
                | KnobValue::Cell(_)
                | KnobValue::Ranges(_),
            ) => value.to_string(),
            (_, KnobValue::Facing(facing)) => self.language.term(facing),
            (_, KnobValue::Orders(orders)) if orders.is_empty() => {
                say!(self.language, "knob-no-orders")
            }
            (_, KnobValue::Orders(orders)) => {
                self.all_of(orders.iter().map(|kind| self.language.term(kind)))
            }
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

    /// What a search for the balance found.
    pub fn balance(self, query: &BalanceQuery, side: SideId, found: Option<Balance>) -> String {
        let l = self.language;
        let Some(Balance { value, share, interval }) = found else {
            return say!(l, "balance-stopped");
        };
        let (side, wanted) = (self.side(side), self.sim_share(query.share));
        let (setting, share) = (self.setting(query.knob, value), self.sim_share(share.value));
        match interval.map(|ends| ends.map(|end| self.knob_value(query.knob, end))) {
            Some([low, high]) => say!(
                l,
                "balance-found",
                side = side,
                wanted = wanted,
                setting = setting,
                share = share,
                low = low,
                high = high
            ),
            None => say!(
                l,
                "balance-out-of-reach",
                side = side,
                wanted = wanted,
                setting = setting,
                share = share
            ),
        }
    }

    /// How far to trust one cell of a sweep, from its least certain share.
    pub fn sim_noise(self, shares: impl IntoIterator<Item = Estimate>) -> String {
        let margin =
            shares.into_iter().map(|share| (share.high - share.low) / 2.0).fold(0.0, f64::max);
        say!(self.language, "sim-noise", points = self.language.decimals(100.0 * margin, 0))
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
