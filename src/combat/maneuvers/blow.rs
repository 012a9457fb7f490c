//! What all blows share: closing in, the roll to hit, and the roll for damage.

use bevy_ecs::system::SystemParam;

use super::Action;
use crate::{
    board::Facing,
    combat::{BlowReport, Purpose, RollResult, prelude::*},
    rules::{
        Fighter, Scene,
        defense::{self, BlowId},
        legality::Refusal,
        odds::{Blow, is_aimed, odds_with_skills},
        senses,
    },
};

#[derive(SystemParam)]
pub struct Striker<'w, 's> {
    fighters: Query<'w, 's, (&'static Attack, &'static Defense)>,
    pub resolver: Resolver<'w, 's>,
}

/// How a blow gets to a target that is out of reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClosingIn {
    Step,
    Charge,
}

/// A blow that did not miss.
pub struct Landed<'w> {
    pub target: &'w Fighter,
    pub critical: bool,
}

impl<'w> Striker<'w, '_> {
    /// Closes in, rolls the blow and queues its damage. None if it was lost or it missed.
    pub fn strike(
        &mut self,
        attacker: Entity,
        action: &Action,
        closing_in: ClosingIn,
    ) -> Result<Option<Landed<'w>>> {
        let Action { actor, slot, ref declared, blocked, occasion, .. } = *action;
        self.close_in(action, closing_in);
        if blocked {
            let (order, why) = (declared.order.clone(), Refusal::WayBlocked);
            self.resolver.log.record(actor, FighterEvent::OrderLost { order, why });
            return Ok(None);
        }

        let scene = self.resolver.scene();
        let target = scene.fighter(declared.victim().ok_or("the order is no blow")?);
        let (attack, _) = self.fighters.get(attacker)?;
        let (_, defense) = self.fighters.get(scene.entity(target.id))?;
        let assigned = defense.assigned.as_deref();
        let id = BlowId { attacker: actor, order: slot };
        let guard = defense::guard_against(assigned.unwrap_or_default(), target, id);
        let blow = Blow { attacker: scene.fighter(actor), target, declared };
        let odds = odds_with_skills(scene.whole(), blow, attack, guard);

        let resolver = &mut self.resolver;
        let roll = resolver.roll_under(blow.attacker, odds.chance, Purpose::Blow(target.id));
        let result = RollResult::of(roll, odds.chance, odds.critical);
        let (hits, critical) = (result != RollResult::Miss, result == RollResult::Critical);
        let spec = odds.harm.filter(|_| hits);
        let injury =
            spec.map(|spec| resolver.roll_damage(blow.attacker, target.id, spec, critical));
        let damage = injury.as_ref().map(|injury| injury.totals.boosted);

        let weapon = declared.thing;
        let report = Box::new(BlowReport {
            target: target.id,
            declared: declared.clone(),
            occasion,
            from_behind: senses::is_behind(scene.whole(), target, declared.path.end()),
            aimed: is_aimed(scene.whole(), blow),
            target_weapon: target.first_weapon(scene.whole().things()),
            odds,
            roll,
            result,
            injury,
        });
        let entry = resolver.log.record(actor, FighterEvent::Blow(report));
        if let Some((spec, damage)) = spec.zip(damage) {
            let hit = Hit { by: actor, weapon, spec, damage, entry };
            resolver.changes.health.push((target.id, HealthChange::Hit(hit)));
        }
        if scene.whole().weapon(weapon).ammo.is_some() {
            resolver.changes.shots.extend(weapon);
        }
        if !keeps_its_facing(scene, blow) {
            resolver.changes.turn(actor, TurnTo::Toward(target.at()));
        }
        resolver.mark_attack(actor, target.id);
        Ok(hits.then_some(Landed { target, critical }))
    }

    fn close_in(&mut self, action: &Action, closing_in: ClosingIn) {
        let (mover, path) = (action.actor, &action.declared.path);
        if path.moves() {
            self.resolver.changes.moves.push(Move::new(action, MoveKind::ClosingIn));
            let charging = closing_in == ClosingIn::Charge;
            self.resolver
                .log
                .record(mover, FighterEvent::ClosedIn { path: path.clone(), charging });
        }
    }
}

/// Whether the attacker faces its target already, and nothing that it does in this beat turns it.
fn keeps_its_facing(scene: &Scene, Blow { attacker, target, declared }: Blow) -> bool {
    scene.plan(attacker.id).orders.len() == 1
        && !declared.path.moves()
        && Facing::toward(attacker.at(), target.at()) == Some(attacker.stance.facing)
}
