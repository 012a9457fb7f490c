//! What the benchmarks time and the tournament counts. It is public for them alone, and is no part
//! of the API.

use std::num::NonZeroUsize;

use derive_more::AddAssign;

use super::{
    batch::{Batch, Progress},
    odds::Maneuver,
    overlay::{self, BlowQuery, Grid, Hiding},
};
use crate::{
    combat::{Battle, FighterEvent, LogEntry},
    play,
    rules::{FighterId, OrderKind, Round},
    scenario::Scenario,
};

/// Each side's victories in a batch, and then the draws.
pub fn simulate(scenario: &Scenario, runs: u32, threads: usize) -> Vec<u32> {
    let batch = Batch { runs, threads: NonZeroUsize::new(threads) };
    let report = batch.simulate(scenario, &Progress::default());
    report.endings.iter().map(|ending| ending.battles).collect()
}

/// Lets the computer play one more round.
pub fn play_round(battle: &mut Battle, scenario: &Scenario) {
    let round = battle.scene().round + Round(1);
    play::play_out(battle, &scenario.control, Some(round));
}

/// How the blows of a battle were struck.
#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub struct BlowCounts {
    /// Declared and never rolled, by a fighter who was still standing in its beat.
    pub lost: u32,
    /// Rolled with a ranged weapon.
    pub shots: u32,
    /// Rolled hand to hand. The counts below are among these.
    pub melee: u32,
    /// With charges.
    pub all_out: u32,
    /// With held blows.
    pub plain: u32,
    /// From the target's rear arc.
    pub from_behind: u32,
}

impl BlowCounts {
    /// The counts of a battle so far.
    pub fn of(battle: &Battle) -> Self {
        let mut counts = Self::default();
        for (_, event) in battle.events().iter().filter_map(LogEntry::fighter_event) {
            match event {
                FighterEvent::OrderLost { order, .. } if order.kind().is_blow() => counts.lost += 1,
                FighterEvent::Blow(blow) if battle.view(None).is_shot(&blow.declared) => {
                    counts.shots += 1
                }
                FighterEvent::Blow(blow) => {
                    let maneuver = blow.declared.order.kind().maneuver();
                    counts.melee += 1;
                    counts.all_out += u32::from(maneuver == OrderKind::AllOut);
                    counts.plain += u32::from(maneuver == OrderKind::Attack);
                    counts.from_behind += u32::from(blow.from_behind);
                }
                _ => {}
            }
        }
        counts
    }
}

/// An overlay about the last fighter. The first has a blade, and the second a bow.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "named after what they map")]
pub enum Overlay {
    Attack,
    Charge,
    Shot,
    /// With every other archer shooting at the same target.
    SharedShot,
    Aim,
    Sight,
    Range,
    Danger,
}

impl Overlay {
    /// Computes the overlay, and counts the cells that it would paint.
    pub fn painted(self, scenario: &Scenario) -> usize {
        let scene = &scenario.opening;
        let target = FighterId(scene.fighters.len() - 1);
        let [blade, bow] = [0, 1].map(|attacker| BlowQuery::new(FighterId(attacker), target));
        let blows = |query| count(&overlay::blow_map(scene, &query), Result::is_ok);
        match self {
            Self::Attack => blows(blade),
            Self::Charge => blows(BlowQuery { maneuver: Maneuver::ALL_OUT, ..blade }),
            Self::Shot => blows(bow),
            Self::SharedShot => {
                let everyone = scene.fighters.iter().map(|other| (other.id, Maneuver::ATTACK));
                blows(BlowQuery { other_blows: everyone.collect(), ..bow })
            }
            Self::Aim => count(&overlay::aim_map(scene, &bow), Result::is_ok),
            Self::Sight => {
                count(&overlay::sight_map(scene, target), |seen| seen.hiding == Hiding::Safe)
            }
            Self::Range => count(&overlay::range_map(scene, target), Result::is_ok),
            Self::Danger => count(&overlay::danger_map(scene, target), |danger| {
                danger.as_ref().is_ok_and(|danger| danger.enemies > 1)
            }),
        }
    }
}

fn count<T>(grid: &Grid<T>, is_painted: impl Fn(&T) -> bool) -> usize {
    grid.iter().filter(|(_, value)| is_painted(value)).count()
}
