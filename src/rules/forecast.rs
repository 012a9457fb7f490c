//! What to expect of a blow before the defences are assigned.

pub use super::split::default_splits;
use super::{
    DeclaredOrder, Fighter, Stance, View,
    defense::{self, BlowId, DefensePool, Threat, Threats},
    odds::{Blow, Odds, odds},
};
use crate::board::Facing;

/// A preview, which assumes that nobody moves, turns or falls before the blow comes.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// With the defence shared as by default among this blow and those already declared.
    pub expected: Odds,
    /// With the target's best whole defence turned on this blow.
    pub against_whole_defense: Odds,
    /// How many other blows share the target's defence.
    pub other_blows: usize,
    /// If not, it is assumed to keep its one defence and its wits.
    pub target_has_declared: bool,
    pub target_acts_first: bool,
}

/// The odds if the target meets this blow alone.
pub fn against_whole_defense<'a>(view: View<'a>, blow: Blow<'a>) -> Odds {
    among(view, blow, Threats::new())
}

/// Forecasts a blow that follows the attacker's `earlier` blows, which are not yet declared either.
pub fn forecast<'a>(view: View<'a>, blow: Blow<'a>, earlier: &'a [DeclaredOrder]) -> Forecast {
    let mut others = defense::threats(view, blow.target);
    // The Narrator may be choosing anew for one who has declared already.
    others.retain(|threat| threat.id.attacker != blow.attacker.id);
    let own = earlier
        .iter()
        .enumerate()
        .filter(|(_, declared)| declared.victim() == Some(blow.target.id));
    others.extend(own.map(|(order, declared)| Threat {
        id: BlowId { attacker: blow.attacker.id, order },
        blow: Blow { declared, ..blow },
    }));
    Forecast {
        other_blows: others.len(),
        expected: among(view, blow, others),
        against_whole_defense: against_whole_defense(view, blow),
        target_acts_first: blow.target.initiative_total() > blow.attacker.initiative_total(),
        target_has_declared: view.orders_of(blow.target).next().is_some(),
    }
}

fn among<'a>(view: View<'a>, blow: Blow<'a>, mut threats: Threats<'a>) -> Odds {
    if blow.declared.unannounced {
        return odds(view, blow, None);
    }
    let id = BlowId { attacker: blow.attacker.id, order: usize::MAX };
    threats.push(Threat { id, blow });
    defense::in_coming_order(&mut threats);
    let splits = default_splits(view, &DefensePool::of(view, blow.target), &threats);
    odds(view, blow, splits.iter().find_map(|split| split.guard_against(id)))
}

/// How a fighter will stand once it has done what it was heard to declare.
pub fn stance_later<'a>(view: View<'a>, fighter: &'a Fighter) -> Stance {
    view.orders_of(fighter).fold(fighter.stance, |stance, DeclaredOrder { order, path, .. }| {
        let at = if path.moves() { path.end() } else { stance.at };
        let turn = if order.takes_a_facing() {
            order.facing().or(path.heading())
        } else {
            order.target().and_then(|&id| Facing::toward(at, view.fighter(id)?.at()))
        };
        Stance { at, facing: turn.unwrap_or(stance.facing) }
    })
}
