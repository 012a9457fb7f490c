//! The blows declared at a fighter, as things stand.

use super::{
    Fighter, View,
    defense::{self, DefensePool, Threat},
    forecast::default_splits,
    odds::{Odds, odds},
};

/// The blows known to be coming at a fighter, each with its odds against the defence that it has
/// assigned, or else would by default.
pub fn incoming<'a>(view: View<'a>, target: &'a Fighter) -> Vec<(Threat<'a>, Odds)> {
    let threats = defense::threats(view, target);
    let splits = match view.defenses_of(target) {
        Some(assigned) => assigned.iter().map(|defense| defense.split.clone()).collect(),
        None => default_splits(view, &DefensePool::of(view, target), &threats),
    };
    let with_odds = |threat: Threat<'a>| {
        let guard = splits.iter().find_map(|split| split.guard_against(threat.id));
        (threat, odds(view, threat.blow, guard))
    };
    threats.into_iter().map(with_odds).collect()
}
