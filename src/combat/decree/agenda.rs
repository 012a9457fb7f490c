//! Brings a round's orders and defences into line with a ruling.
//!
//! Whatever is still open is judged again, as if the ruling had come first. That is why a file need
//! only say in which stage a ruling was made, and not between which two choices.

use std::cmp::Reverse;

use crate::{
    combat::{Phase, declaration::defenders, phase::Agenda},
    rules::{FighterId, Plan, Scene, defense, legality},
};

impl Agenda {
    pub(super) fn revise(&mut self, scene: &mut Scene, held_open: bool) {
        match self.phase {
            Phase::Orders => self.awaited = judge_orders_again(scene),
            Phase::Defenses => {
                start_from_where_they_stand(scene, self.phase);
                self.awaited = judge_defenses_again(scene);
            }
            _ => start_from_where_they_stand(scene, self.phase),
        }
        if !(held_open && self.phase == Phase::Orders) {
            self.move_on(scene);
        }
    }
}

fn ids(scene: &Scene) -> impl Iterator<Item = FighterId> + use<> {
    (0..scene.fighters.len()).map(FighterId)
}

/// Takes back the orders that are no longer legal, and says who is awaited, the next one last.
fn judge_orders_again(scene: &mut Scene) -> Vec<FighterId> {
    let mut awaited = Vec::new();
    for id in ids(scene) {
        let (view, fighter, plan) = (scene.whole(), scene.fighter(id), scene.plan(id));
        let orders: Vec<_> = plan.orders.iter().map(|declared| declared.order.clone()).collect();
        let acts = Phase::Orders.is_before_the_beat_of(fighter);
        let standing = if !acts || orders.is_empty() {
            None
        } else if plan.forced {
            Some(legality::force_all(view, fighter, &orders))
        } else {
            legality::check_all(view, fighter, &orders).ok()
        };
        awaited.extend((acts && standing.is_none()).then_some(id));
        let forced = plan.forced;
        scene.plans[id.0] =
            standing.map_or_else(Plan::default, |orders| Plan { orders, forced, defenses: None });
    }
    awaited.sort_by_key(|&id| Reverse((scene.fighter(id).initiative_total(), id)));
    awaited
}

/// Takes back the defences that are no longer legal, and says who is awaited, the next one last.
fn judge_defenses_again(scene: &mut Scene) -> Vec<FighterId> {
    let mut awaited = defenders(scene);
    for id in ids(scene) {
        let assigned = scene.plans[id.0].defenses.take().filter(|_| awaited.contains(&id));
        let standing = assigned.and_then(|defenses| {
            let splits: Vec<_> = defenses.into_iter().map(|defense| defense.split).collect();
            defense::check(scene.whole(), scene.fighter(id), &splits).ok()
        });
        scene.plans[id.0].defenses = standing;
    }
    awaited.retain(|&id| scene.plan(id).defenses.is_none());
    awaited
}

/// One who was moved after declaring finds its way anew. What it now cannot do is lost in its beat.
fn start_from_where_they_stand(scene: &mut Scene, phase: Phase) {
    for id in ids(scene) {
        let (view, fighter, plan) = (scene.whole(), scene.fighter(id), scene.plan(id));
        let moved = plan.orders.first().is_some_and(|first| first.path.start != fighter.at());
        if !moved || !phase.is_before_the_beat_of(fighter) {
            continue;
        }
        let mut orders = plan.orders.clone();
        for slot in 0..orders.len() {
            if let Ok(anew) = legality::recheck(view, fighter, &orders[..slot], &orders[slot]) {
                orders[slot] = anew;
            }
        }
        scene.plans[id.0].orders = orders;
    }
}
