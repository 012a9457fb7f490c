//! What each fighter did in a battle, counted from its events.

use crate::{
    combat::{FighterEvent, LogEntry, RollResult},
    rules::{FighterId, Hp},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FighterSummary {
    pub blows: usize,
    pub hits: usize,
    pub criticals: usize,
    pub dealt: Hp,
    pub taken: Hp,
    /// How many fighters it gave the last wound to before they fell.
    pub felled: usize,
}

/// One summary for each fighter, indexed by id.
pub fn per_fighter(events: &[LogEntry], fighters: usize) -> Vec<FighterSummary> {
    let mut summaries = vec![FighterSummary::default(); fighters];
    let mut last_wounded_by: Vec<Option<FighterId>> = vec![None; fighters];
    // A `Harmed` event names only its victim. It was caused by whoever last invoked a power or
    // worked a door.
    let mut cause = None;
    for (who, fighter_event) in events.iter().filter_map(LogEntry::fighter_event) {
        let (by, victim, injury) = match fighter_event {
            FighterEvent::Blow(blow) => {
                summaries[who.0].blows += 1;
                summaries[who.0].hits += usize::from(blow.result != RollResult::Miss);
                summaries[who.0].criticals += usize::from(blow.result == RollResult::Critical);
                let Some(injury) = &blow.injury else { continue };
                (Some(who), blow.target, injury)
            }
            FighterEvent::Harmed { injury, .. } => (cause, who, injury),
            FighterEvent::Invoked { .. } | FighterEvent::Worked { .. } => {
                cause = Some(who);
                continue;
            }
            FighterEvent::Fell | FighterEvent::Died => {
                if let Some(by) = last_wounded_by[who.0].take() {
                    summaries[by.0].felled += 1;
                }
                continue;
            }
            _ => continue,
        };
        let dealt = injury.totals.dealt;
        summaries[victim.0].taken = Hp(summaries[victim.0].taken.0.saturating_add(dealt.0));
        if let Some(by) = by.filter(|_| dealt > Hp::ZERO) {
            summaries[by.0].dealt = Hp(summaries[by.0].dealt.0.saturating_add(dealt.0));
            last_wounded_by[victim.0] = Some(by);
        }
    }
    summaries
}
