//! Wounds and healing, and the falls and wakings that follow.

use std::cmp::Reverse;

use bevy_ecs::query::QueryData;

use crate::{
    combat::{BattleEvent, prelude::*},
    rules::{Condition, FighterId, Health, Hp, Vitality},
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Body {
    id: &'static Combatant,
    ip: &'static Ip,
    effects: Option<&'static Effects>,
    hit_points: &'static mut HitPoints,
    points: &'static mut PowerPoints,
    bleeding: Option<&'static Bleeding>,
    conditions: &'static mut Conditions,
    this_round: &'static mut ThisRound,
    works_ritual: Has<Ritual>,
}

pub fn apply_health(
    mut bodies: Query<Body>,
    mut changes: ResMut<Changes>,
    mut log: Recorder,
    mut commands: Commands,
) -> Result {
    let scene = log.scene();
    let Changes { health: queue, riding, afflictions, .. } = &mut *changes;
    queue.sort_by_key(|(id, change)| (*id, precedence(change)));
    for own in queue.chunk_by(|(a, _), (b, _)| a == b) {
        let id = own[0].0;
        let mut body = bodies.get_mut(scene.entity(id))?;
        let mut entity = commands.entity(scene.entity(id));
        let before = body.hit_points.health(body.bleeding);
        let after = body.health_after(before, own, afflictions, &mut log);

        *body.hit_points = after.into();
        if after.bleeding_since != before.bleeding_since {
            match after.bleeding_since {
                Some(since) => entity.insert(Bleeding { since }),
                None => entity.remove::<Bleeding>(),
            };
        }
        if body.works_ritual && body.this_round.was_wounded {
            entity.remove::<Ritual>();
            log.record(id, FighterEvent::RitualBroken);
        }
        if after.vitality() != before.vitality() {
            entity.remove::<(Aiming, HoldingBlow)>();
            // Few have a horse to lose, and the others need no pass of `apply_riding`.
            let is_mounting = riding.iter().any(|&(rider, _)| rider == id);
            if is_mounting || scene.fighter(id).status.horse.is_some() {
                riding.push((id, RidingChange::IsThrown));
            }
            log.announce(BattleEvent::Fighter(id, body.fall_or_wake(after.vitality())));
        }
    }
    queue.clear();
    Ok(())
}

/// One whom a parting blow fells stays where it stood.
pub fn stop_felled_movers(
    bodies: Query<BodyReadOnly>,
    scene: Res<CurrentScene>,
    mut changes: ResMut<Changes>,
) -> Result {
    let Changes { moves, status, health: queue, .. } = &mut *changes;
    for planned in moves.iter_mut().filter(|planned| !planned.parting.is_empty()) {
        let body = bodies.get(scene.entity(planned.mover))?;
        let (mut left, mut caught) = (body.hit_points.current, false);
        let mut heroic = body.points.heroic;
        for (_, change) in queue.iter().filter(|(id, _)| *id == planned.mover) {
            match change {
                HealthChange::Hit(hit) => {
                    let (dealt, _) = hit.dealt(body.ip, body.effects, &mut heroic);
                    caught |= dealt > Hp::ZERO && planned.parting.contains(&hit.by);
                    left = Hp(left.0.saturating_sub(dealt.0));
                }
                HealthChange::Healed(healing) | HealthChange::Treated(healing) => {
                    left += healing.most
                }
                HealthChange::Bleeds | HealthChange::Regenerates(_) => {}
            }
        }
        if caught && left <= Hp::ZERO {
            planned.felled = true;
            status.retain(|(id, change)| {
                *id != planned.mover || !matches!(change, StatusChange::Turns(_))
            });
        }
    }
    Ok(())
}

impl Hit {
    /// The hit points that it takes after the victim's IP, and the heroic points that it spends.
    fn dealt(&self, ip: &Ip, effects: Option<&Effects>, heroic: &mut Hp) -> (Hp, Hp) {
        let effects = effects.map_or(&[][..], |effects| effects);
        let through = self.spec.after_ip(self.damage, ip.against(self.spec.kind, effects));
        let spent = through.min(self.spec.heroic).min(*heroic);
        *heroic -= spent;
        (through - spent, spent)
    }
}

/// Wounds land first, and then healing from the greatest down.
fn precedence(change: &HealthChange) -> Option<Reverse<Hp>> {
    match change {
        HealthChange::Hit(_) | HealthChange::Bleeds => None,
        HealthChange::Regenerates(most) => Some(Reverse(*most)),
        HealthChange::Healed(healing) | HealthChange::Treated(healing) => {
            Some(Reverse(healing.most))
        }
    }
}

impl BodyItem<'_, '_> {
    fn health_after(
        &mut self,
        mut health: Health,
        changes: &[(FighterId, HealthChange)],
        afflictions: &mut Vec<Affliction>,
        log: &mut Recorder,
    ) -> Health {
        // First aid is for the wounds that the beat found, so a new one bleeds in spite of it.
        let mut treatable = health.untreated_wounds;
        for _ in changes.iter().filter(|(_, change)| matches!(change, HealthChange::Treated(_))) {
            health.treat();
        }
        for (_, change) in changes {
            let event = match change {
                HealthChange::Hit(hit) => {
                    let dealt = self.take_hit(hit, log);
                    health.wound(dealt, log.round());
                    let brings_more =
                        |&weapon: &_| log.scene().whole().weapon(Some(weapon)).on_hit.is_some();
                    if let Some(weapon) =
                        hit.weapon.filter(|_| dealt > Hp::ZERO).filter(brings_more)
                    {
                        afflictions.push(Affliction { by: hit.by, weapon, victim: self.id.0 });
                    }
                    continue;
                }
                HealthChange::Regenerates(_)
                    if health.current == health.maximum || !health.is_alive() =>
                {
                    continue;
                }
                HealthChange::Regenerates(most) => {
                    let before = health.current;
                    health.heal(*most);
                    FighterEvent::Regenerated { amount: health.current - before }
                }
                HealthChange::Bleeds => {
                    health.bleed();
                    FighterEvent::Bled { left: health.current }
                }
                HealthChange::Treated(_) if treatable == 0 => continue,
                HealthChange::Treated(healing) => {
                    treatable -= 1;
                    heal(&mut health, healing)
                }
                HealthChange::Healed(healing) => heal(&mut health, healing),
            };
            log.record(self.id.0, event);
        }
        health
    }

    /// Takes the IP off a hit, and writes what is left into the entry that tells of it.
    fn take_hit(&mut self, hit: &Hit, log: &mut Recorder) -> Hp {
        let (dealt, heroic) = hit.dealt(self.ip, self.effects, &mut self.points.heroic);
        if let Some(injury) = log.injury_mut(hit.entry) {
            injury.totals.dealt = dealt;
            injury.totals.heroic = heroic;
        }
        self.this_round.was_wounded |= dealt > Hp::ZERO;
        dealt
    }

    /// The fallen do not hide or act, and those who wake are on the ground.
    fn fall_or_wake(&mut self, now: Vitality) -> FighterEvent {
        self.conditions.remove(Condition::Hidden);
        if now == Vitality::Conscious {
            self.conditions.insert(Condition::Prone);
            return FighterEvent::Woke;
        }
        self.this_round.fell = true;
        if now == Vitality::Dead { FighterEvent::Died } else { FighterEvent::Fell }
    }
}

fn heal(health: &mut Health, healing: &Healing) -> FighterEvent {
    let before = health.current;
    health.heal(healing.most);
    let amount = health.current - before;
    FighterEvent::Healed { dice: healing.dice, faces: healing.faces.clone(), amount }
}
