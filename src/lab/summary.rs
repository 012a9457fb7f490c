//! What each fighter did in a battle, counted from its events.

use std::ops::{AddAssign, Index, IndexMut};

use smallvec::{SmallVec, smallvec};
use strum::{EnumCount, EnumIter, IntoStaticStr};

use crate::{
    combat::{BlowReport, FighterEvent, LogEntry, RollResult},
    language::Term,
    rules::{Effect, FighterId, damage::DamageKind},
};

/// Something that is counted for a fighter. Its name is its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    Blows,
    Hits,
    Criticals,
    DamageDealt,
    DamageTaken,
    /// The fighters that it gave the last wound to before they fell.
    Felled,
    BlowsFromBehind,
    DamageFromBehind,
    AimedShots,
    DamageAimed,
    /// Orders that could not be carried out when their beat came.
    LostOrders,
}

impl Measure {
    /// Those that tell what position and timing were worth.
    pub const OF_POSITION: [Self; 5] = [
        Self::BlowsFromBehind,
        Self::DamageFromBehind,
        Self::AimedShots,
        Self::DamageAimed,
        Self::LostOrders,
    ];
}

impl Term for Measure {
    const FAMILY: &'static str = "measure";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FighterSummary([u64; Measure::COUNT]);

/// Indexed by victim.
type Culprits = SmallVec<[Option<FighterId>; 8]>;

/// One summary for each fighter, indexed by id.
pub fn per_fighter(events: &[LogEntry], fighters: usize) -> Vec<FighterSummary> {
    let mut summaries = vec![FighterSummary::default(); fighters];
    let mut last_wounded_by: Culprits = smallvec![None; fighters];
    let mut poisoned_by: Culprits = smallvec![None; fighters];
    // A `Harmed` event names only its victim. It was caused by whoever last invoked a power, worked
    // a door or struck a blow, or else by whoever poisoned the victim.
    let mut cause = None;
    for (who, fighter_event) in events.iter().filter_map(LogEntry::fighter_event) {
        let (by, victim, injury) = match fighter_event {
            FighterEvent::Blow(blow) => {
                summaries[who.0].count(blow);
                cause = Some(who);
                let Some(injury) = &blow.injury else { continue };
                (Some(who), blow.target, injury)
            }
            FighterEvent::Affected { effect: Effect::Poison { .. }, .. } => {
                poisoned_by[who.0] = last_wounded_by[who.0].or(cause);
                continue;
            }
            FighterEvent::Harmed { harm, injury } if harm.kind == DamageKind::Poison => {
                (poisoned_by[who.0].or(cause), who, injury)
            }
            FighterEvent::Harmed { injury, .. } => (cause, who, injury),
            FighterEvent::Invoked { .. } | FighterEvent::Worked { .. } => {
                cause = Some(who);
                continue;
            }
            FighterEvent::OrderLost { .. } => {
                summaries[who.0][Measure::LostOrders] += 1;
                continue;
            }
            FighterEvent::Fell | FighterEvent::Died => {
                if let Some(by) = last_wounded_by[who.0].take() {
                    summaries[by.0][Measure::Felled] += 1;
                }
                continue;
            }
            _ => continue,
        };
        let dealt = u64::from(injury.totals.dealt.0.unsigned_abs());
        summaries[victim.0][Measure::DamageTaken] += dealt;
        if let Some(by) = by.filter(|_| dealt > 0) {
            summaries[by.0][Measure::DamageDealt] += dealt;
            last_wounded_by[victim.0] = Some(by);
        }
    }
    summaries
}

impl FighterSummary {
    fn count(&mut self, blow: &BlowReport) {
        let dealt = blow
            .injury
            .as_ref()
            .map_or(0, |injury| u64::from(injury.totals.dealt.0.unsigned_abs()));
        self[Measure::Blows] += 1;
        self[Measure::Hits] += u64::from(blow.result != RollResult::Miss);
        self[Measure::Criticals] += u64::from(blow.result == RollResult::Critical);
        if blow.from_behind {
            self[Measure::BlowsFromBehind] += 1;
            self[Measure::DamageFromBehind] += dealt;
        }
        if blow.aimed {
            self[Measure::AimedShots] += 1;
            self[Measure::DamageAimed] += dealt;
        }
    }
}

impl Index<Measure> for FighterSummary {
    type Output = u64;

    fn index(&self, measure: Measure) -> &u64 {
        &self.0[measure as usize]
    }
}

impl IndexMut<Measure> for FighterSummary {
    fn index_mut(&mut self, measure: Measure) -> &mut u64 {
        &mut self.0[measure as usize]
    }
}

impl AddAssign for FighterSummary {
    fn add_assign(&mut self, other: Self) {
        for (ours, theirs) in self.0.iter_mut().zip(other.0) {
            *ours += theirs;
        }
    }
}
