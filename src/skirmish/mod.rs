//! Makes up a fight: a map, two forces, a goal and a briefing, balanced by the simulator.

mod balance;
mod forces;
mod painter;
mod plan;
mod sites;
#[cfg(test)]
mod tests;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::{EnumIter, IntoStaticStr};

use self::plan::Plan;
pub use self::{balance::USUAL_RUNS, sites::Site};
use crate::{
    board::Map, lab::batch::Progress, language::Term, rules::Seed, scenario::file::ScenarioFile,
};

pub const MOST_FIGHTERS: usize = 12;
/// So many plans are tried, before the best of them has to do.
const MOST_PLANS: usize = 4;

type Random = Xoshiro256PlusPlus;

/// How hard a skirmish is for the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Challenge {
    Easy,
    #[default]
    Fair,
    Hard,
}

impl Term for Challenge {
    const FAMILY: &'static str = "challenge";
}

impl Challenge {
    /// The share of battles that the player's side should win, with `Tactical` on both sides.
    fn share(self) -> f64 {
        match self {
            Self::Easy => 0.80,
            Self::Fair => 0.55,
            Self::Hard => 0.30,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SkirmishRequest {
    pub seed: Seed,
    /// On the player's side, from 1 to [`MOST_FIGHTERS`].
    pub fighters: usize,
    pub challenge: Challenge,
    /// With none, the seed picks.
    pub site: Option<Site>,
    /// The player's own fighters, with the powers and items that they use. They come before any
    /// from the bestiary.
    pub own: ScenarioFile,
}

impl Default for SkirmishRequest {
    fn default() -> Self {
        Self {
            seed: Seed(0),
            fighters: 4,
            challenge: Challenge::Fair,
            site: None,
            own: ScenarioFile::default(),
        }
    }
}

impl Site {
    /// A map of this kind, with nobody on it.
    pub fn map(self, seed: Seed) -> Map {
        self.draw(&mut Random::seed_from_u64(seed.0)).map
    }
}

impl SkirmishRequest {
    /// The same request always gives the same file. `None` if it was cancelled.
    pub fn generate(&self, progress: &Progress) -> Option<ScenarioFile> {
        let mut random = Random::seed_from_u64(self.seed.0);
        let mut best: Option<(balance::Balanced, Plan)> = None;
        for attempt in 1..=MOST_PLANS {
            let is_last = attempt == MOST_PLANS;
            let plan = Plan::draw(self, is_last, &mut random);
            let balanced = balance::search(&plan, self.challenge.share(), is_last, progress)?;
            if balanced.flaw == 0.0 {
                return Some(plan.file(balanced.strength));
            }
            if best.as_ref().is_none_or(|(best, _)| balanced.flaw < best.flaw) {
                best = Some((balanced, plan));
            }
        }
        best.map(|(balanced, plan)| plan.file(balanced.strength))
    }
}
