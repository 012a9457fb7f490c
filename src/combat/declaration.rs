//! The declarations: orders slowest first, and then defences against the blows announced.

use std::cmp::Reverse;

use bevy_ecs::system::SystemParam;
use smallvec::SmallVec;

use super::{
    Input, Phase, Rejection,
    agenda::{Agenda, BeatId, NextStep},
    prelude::*,
};
use crate::rules::{
    Fighter, FighterId, Order, Scene, Score,
    defense::{self, DefensePool, Split},
    legality::{self, Refusal},
};

/// Whether a fighter may change the orders that it has given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OrderChanges {
    Refused,
    /// The last orders then do not close the declarations: a step does.
    Allowed,
}

/// Takes the declarations in.
#[derive(SystemParam)]
pub struct Declarations<'w, 's> {
    fighters: Query<'w, 's, (&'static mut Orders, &'static mut Defense)>,
    initiatives: Query<'w, 's, (&'static Combatant, &'static Initiative)>,
    scene: ResMut<'w, CurrentScene>,
    agenda: ResMut<'w, Agenda>,
    actors: Local<'s, Vec<(Score, FighterId)>>,
}

impl Declarations<'_, '_> {
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Takes a fighter's orders or defences, and says what the battle does next.
    pub fn take(&mut self, input: &Input, changes: OrderChanges) -> Result<NextStep, Rejection> {
        match *input {
            Input::Orders(id, ref orders) => self.take_orders(id, orders, changes)?,
            Input::Defenses(id, ref splits) => self.take_defenses(id, splits.as_deref())?,
            Input::Initiative(..) | Input::Die(..) | Input::Ruling(_) => {
                return Err(Refusal::NotAsked.into());
            }
        }
        Ok(self.close_if_all_are_in(changes))
    }

    fn take_orders(
        &mut self,
        id: FighterId,
        orders: &[Order],
        changes: OrderChanges,
    ) -> Result<(), Rejection> {
        let Self { fighters, scene, agenda, .. } = self;
        let may_change = |fighter: &Fighter| {
            changes == OrderChanges::Allowed
                && agenda.phase.is_before_the_beat_of(fighter)
                && !scene.plan(id).forced
        };
        let fighter = asked_fighter(scene, id, |fighter| {
            agenda.phase == Phase::Orders && (agenda.awaits(id) || may_change(fighter))
        })?;
        let declared = legality::check_all(scene.whole(), fighter, orders)
            .map_err(|(index, why)| Rejection { index, why })?;

        let (mut given, _) = fighters.get_mut(scene.entity(id)).expect("a fighter of the scene");
        *given = Orders { declared, forced: false };
        scene.copy_orders(id, &given);
        agenda.stop_awaiting(id);
        Ok(())
    }

    fn take_defenses(&mut self, id: FighterId, splits: Option<&[Split]>) -> Result<(), Refusal> {
        let Self { fighters, scene, agenda, .. } = self;
        let view = scene.whole();
        let fighter = asked_fighter(scene, id, |_| agenda.awaits_defenses_of(id))?;
        let assigned = match splits {
            Some(splits) => defense::check(view, fighter, splits)?,
            None => defense::assign_default(view, fighter),
        };
        // One who can meet none of the blows announced has not declined to meet others.
        let undecided = assigned.is_empty()
            && view.rules().defenses_adapt
            && defense::by_default(view, fighter).is_empty();

        let (_, mut defense) = fighters.get_mut(scene.entity(id)).expect("a fighter of the scene");
        // It is copied below, so `update_scene` need not copy it again.
        defense.bypass_change_detection().assigned = (!undecided).then_some(assigned);
        scene.copy_defenses(id, &defense);
        agenda.stop_awaiting(id);
        Ok(())
    }

    /// As `close`, but orders that may still be changed stay open.
    pub fn close_if_all_are_in(&mut self, changes: OrderChanges) -> NextStep {
        let is_held = self.agenda.phase == Phase::Orders && changes == OrderChanges::Allowed;
        if is_held { self.agenda.next_step() } else { self.close() }
    }

    /// Moves from orders to defences, and from defences to the beats, when nobody is awaited.
    pub fn close(&mut self) -> NextStep {
        let Self { initiatives, scene, agenda, actors, .. } = self;
        if agenda.phase == Phase::Orders && agenda.awaited.is_empty() {
            agenda.phase = Phase::Defenses;
            agenda.awaited.extend(defenders(scene));
        }
        if agenda.phase == Phase::Defenses && agenda.awaited.is_empty() {
            actors.extend(initiatives.iter().filter_map(|(id, roll)| Some((roll.total()?, id.0))));
            // Ties go by name, so that the order of the file decides nothing.
            actors.sort_unstable_by_key(|&(total, id)| (Reverse(total), scene.fighter(id).name()));
            for (total, id) in actors.drain(..) {
                agenda.add_to_last_beat(BeatId::of(total), id);
            }
            agenda.move_to_next_beat();
        }
        agenda.next_step()
    }
}

/// The fighter that an input is for, if that input `is_wanted` of it now.
pub fn asked_fighter(
    scene: &Scene,
    id: FighterId,
    is_wanted: impl FnOnce(&Fighter) -> bool,
) -> Result<&Fighter, Refusal> {
    let fighter = scene.whole().fighter(id).ok_or(Refusal::UnknownTarget)?;
    if is_wanted(fighter) {
        Ok(fighter)
    } else if fighter.is_conscious() {
        Err(Refusal::NotAsked)
    } else {
        Err(Refusal::Unconscious)
    }
}

/// Those who have a blow announced against them and a defence to meet it with, the first last.
pub fn defenders(scene: &Scene) -> SmallVec<[FighterId; 8]> {
    let mut victims = SmallVec::new();
    for declared in scene.plans.iter().flat_map(|plan| &plan.orders) {
        if let Some(victim) = declared.victim().filter(|_| !declared.unannounced) {
            victims.push(victim);
        }
    }
    victims.sort_unstable_by_key(|&id| Reverse(id));
    victims.dedup();
    victims.retain(|id| {
        let victim = scene.fighter(*id);
        victim.is_conscious() && DefensePool::count_for(scene.whole(), victim) > 0
    });
    victims
}
