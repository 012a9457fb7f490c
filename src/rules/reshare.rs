//! Shares a fighter's defences out again in the middle of a round, as blows come and fail to.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    DeclaredOrder, DeclaredOrders, Fighter, FighterId, Skill, View,
    beat::{Action, Occasion},
    defense::{self, AssignedDefense, AssignedDefenses, BlowId, DefensePool, Threat},
    legality,
    odds::{Blow, Guard},
    split,
};

/// A fighter's defences as they meet a beat's `blows` at it. Those who are `yet_to_act` come later.
pub fn for_beat<'a>(
    truth: View<'a>,
    target: &'a Fighter,
    assigned: &[AssignedDefense],
    blows: &[&'a Action],
    yet_to_act: impl Fn(FighterId) -> bool,
) -> AssignedDefenses {
    let adapts = truth.rules().defenses_adapt;
    // A held blow cannot be announced, so what is unassigned meets it under any house rules.
    let counts = |action: &&&Action| {
        !action.declared.unannounced && (adapts || action.occasion == Occasion::Held)
    };
    let threat = |id: BlowId, declared| {
        let attacker = truth.fighter(id.attacker).filter(|it| it.is_enemy_of(target))?;
        Some(Threat { id, blow: Blow { attacker, target, declared } })
    };
    let now = blows.iter().filter(counts).filter_map(|action| {
        threat(BlowId { attacker: action.actor, order: action.slot }, &action.declared)
    });
    let mut coming: Vec<_> = now.collect();
    if !adapts {
        return share_what_is_left(truth, target, assigned.into(), &coming);
    }

    let in_this_beat = coming.len();
    let later = later_blows(truth, target, yet_to_act);
    coming.extend(later.iter().filter_map(|(id, declared)| threat(*id, declared)));
    let kept = without_void_parts(assigned, &coming);
    let mut defenses = share_what_is_left(truth, target, kept, &coming);
    for defense in &mut defenses {
        let met = coming[..in_this_beat].iter().filter_map(|it| defense.guard_against(it.id));
        defense.spent += met.map(|guard| guard.value).sum();
    }
    defenses
}

/// The announced blows of later beats that could be struck as things stand.
fn later_blows<'a>(
    truth: View<'a>,
    target: &'a Fighter,
    yet_to_act: impl Fn(FighterId) -> bool,
) -> Vec<(BlowId, DeclaredOrder)> {
    let announced = defense::threats(truth, target).into_iter();
    let possible =
        announced.filter(|it| yet_to_act(it.id.attacker)).filter_map(|Threat { id, blow }| {
            let declared = if truth.is_forced(blow.attacker) {
                blow.declared.clone()
            } else {
                let earlier: DeclaredOrders =
                    truth.orders_of(blow.attacker).take(id.order).cloned().collect();
                legality::recheck(truth, blow.attacker, &earlier, blow.declared).ok()?
            };
            Some((id, DeclaredOrder { follow_up: blow.declared.follow_up, ..declared }))
        });
    possible.collect()
}

/// A defence that has met no blow, and has none left to meet, is wholly free again.
fn without_void_parts(assigned: &[AssignedDefense], coming: &[Threat]) -> AssignedDefenses {
    let coming: BTreeSet<_> = coming.iter().map(|threat| threat.id).collect();
    let trimmed = assigned.iter().map(|defense| {
        defense
            .with_parts(defense.split.parts.iter().copied().filter(|(id, _)| coming.contains(id)))
    });
    trimmed.filter(|it| it.spent > Skill::ZERO || !it.split.parts.is_empty()).collect()
}

/// Whole defences go first, and then the points that are left of the others.
fn share_what_is_left<'a>(
    truth: View<'a>,
    target: &'a Fighter,
    mut defenses: AssignedDefenses,
    coming: &[Threat],
) -> AssignedDefenses {
    // No blow meets two defences.
    let open_to = |defenses: &[AssignedDefense], own: Option<usize>| -> Vec<Threat> {
        let meeting = |id| defenses.iter().position(|it| it.guard_against(id).is_some());
        let is_open = |threat: &Threat| meeting(threat.id).is_none_or(|it| Some(it) == own);
        coming.iter().copied().filter(is_open).collect()
    };
    let pool = DefensePool::of(truth, target);
    let begun = defenses.len();
    if pool.count > begun {
        let whole = pool.less(begun);
        for split in split::default_splits(truth, &whole, &open_to(&defenses, None)) {
            defenses.push(AssignedDefense::out_of(&pool, split));
        }
    }
    for index in 0..begun {
        let defense = &defenses[index];
        let Some(available) = pool.with(defense.split.with).filter(|it| it.thing == defense.thing)
        else {
            continue;
        };
        let given: Skill = defense.split.parts.iter().map(|&(_, value)| value).sum();
        let left =
            Guard { value: available.guard.value - defense.spent - given, ..available.guard };
        if left.value > Skill::ZERO {
            let mut parts = BTreeMap::from_iter(defense.split.parts.iter().copied());
            let blows = open_to(&defenses, Some(index));
            let has = |id| defense.guard_against(id).map_or(Skill::ZERO, |guard| guard.value);
            for (id, more) in split::top_up(truth, left, &blows, has) {
                *parts.entry(id).or_default() += more;
            }
            defenses[index] = defense.with_parts(parts);
        }
    }
    defenses
}
