//! Between a fighter's components and the plain [`Fighter`] of the rules, in both directions.

use bevy_ecs::{prelude::*, query::QueryData};

use super::{components::*, resources::Roster};
use crate::rules::{Fighter, FighterId, Hp, Plan, Status};

/// Makes the entity with a fighter's id into that fighter, spawning it if it is the next.
pub fn write_fighter(world: &mut World, fighter: Fighter, plan: Plan) {
    let Fighter { id, profile, attack, defense, ip, initiative, stance, health, status, gear } =
        fighter;
    let Status {
        conditions,
        effects,
        aim,
        ritual,
        horse,
        holds_a_blow,
        arrives,
        magic,
        faith,
        heroic,
        this_round,
    } = status;
    let mut entity = entity_for(world, id);
    let regenerating =
        (profile.regenerates > Hp::ZERO).then_some(Regenerating(profile.regenerates));
    entity.insert((
        Sheet(profile),
        Attack(attack),
        Defense { skills: defense, assigned: plan.defenses },
        Ip(ip),
        Position(stance),
        HitPoints::from(health),
        PowerPoints { magic, faith, heroic },
        Conditions(conditions),
        ThisRound(this_round),
        Carried(gear),
        Orders { declared: plan.orders, forced: plan.forced },
    ));
    insert_or_remove(&mut entity, initiative.map(Initiative));
    insert_or_remove(&mut entity, health.bleeding_since.map(|since| Bleeding { since }));
    insert_or_remove(&mut entity, (!effects.is_empty()).then_some(Effects(effects)));
    insert_or_remove(&mut entity, regenerating);
    insert_or_remove(&mut entity, aim.map(Aiming));
    insert_or_remove(&mut entity, ritual.map(Ritual));
    insert_or_remove(&mut entity, horse.map(Mounted));
    insert_or_remove(&mut entity, holds_a_blow.then_some(HoldingBlow));
    insert_or_remove(&mut entity, health.removed.then_some(Removed));
    insert_or_remove(&mut entity, health.yielded.then_some(Yielded));
    insert_or_remove(&mut entity, arrives.map(Arriving));
}

fn entity_for(world: &mut World, id: FighterId) -> EntityWorldMut<'_> {
    if id.0 == world.resource::<Roster>().len() {
        let entity = world.spawn(Combatant(id)).id();
        world.resource_mut::<Roster>().push(entity);
    }
    fighter_mut(world, id)
}

pub fn fighter_mut(world: &mut World, id: FighterId) -> EntityWorldMut<'_> {
    let entity = world.resource::<Roster>()[id];
    world.entity_mut(entity)
}

fn insert_or_remove<C: Component>(entity: &mut EntityWorldMut, component: Option<C>) {
    match component {
        Some(component) => entity.insert(component),
        None => entity.remove::<C>(),
    };
}

/// All the components of a [`Fighter`].
#[derive(QueryData)]
pub struct FighterData {
    pub id: &'static Combatant,
    sheet: Ref<'static, Sheet>,
    attack: Ref<'static, Attack>,
    defense: &'static Defense,
    ip: Ref<'static, Ip>,
    initiative: Option<&'static Initiative>,
    position: &'static Position,
    vitals: Vitals,
    status: StatusData,
    carried: Ref<'static, Carried>,
}

impl FighterDataItem<'_, '_> {
    pub fn to_fighter(&self) -> Fighter {
        Fighter {
            id: self.id.0,
            profile: self.sheet.0.clone(),
            attack: self.attack.0.clone(),
            defense: self.defense.skills.clone(),
            ip: self.ip.0,
            initiative: self.initiative.map(|initiative| initiative.0),
            stance: self.position.0,
            health: self.vitals.health(),
            status: self.status.to_status(),
            gear: self.carried.0.clone(),
        }
    }

    /// Brings a copy up to date. What seldom changes is copied only if it has.
    pub fn update(&self, copy: &mut Fighter) {
        let new_sheet = self.sheet.is_changed() || self.attack.is_changed() || self.ip.is_changed();
        if new_sheet || self.carried.is_changed() || copy.defense != self.defense.skills {
            *copy = self.to_fighter();
            return;
        }
        copy.initiative = self.initiative.map(|initiative| initiative.0);
        copy.stance = self.position.0;
        copy.health = self.vitals.health();
        copy.status = self.status.to_status();
    }
}

#[derive(QueryData)]
pub struct StatusData {
    conditions: &'static Conditions,
    points: &'static PowerPoints,
    this_round: &'static ThisRound,
    effects: Option<&'static Effects>,
    aiming: Option<&'static Aiming>,
    ritual: Option<&'static Ritual>,
    mounted: Option<&'static Mounted>,
    holds_a_blow: Has<HoldingBlow>,
    arriving: Option<&'static Arriving>,
}

impl StatusDataItem<'_, '_> {
    fn to_status(&self) -> Status {
        Status {
            conditions: self.conditions.0,
            effects: self.effects.map(|effects| effects.0.clone()).unwrap_or_default(),
            aim: self.aiming.map(|aiming| aiming.0),
            ritual: self.ritual.map(|ritual| ritual.0.clone()),
            horse: self.mounted.map(|mounted| mounted.0),
            holds_a_blow: self.holds_a_blow,
            arrives: self.arriving.map(|arriving| arriving.0),
            magic: self.points.magic,
            faith: self.points.faith,
            heroic: self.points.heroic,
            this_round: self.this_round.0,
        }
    }
}

/// All the components of a [`Plan`].
#[derive(QueryData)]
pub struct PlanData {
    pub id: &'static Combatant,
    orders: Ref<'static, Orders>,
    defense: Ref<'static, Defense>,
}

impl PlanDataItem<'_, '_> {
    pub fn to_plan(&self) -> Plan {
        Plan {
            orders: self.orders.declared.clone(),
            defenses: self.defense.assigned.clone(),
            forced: self.orders.forced,
        }
    }

    /// Copies what has changed.
    pub fn update(&self, copy: &mut Plan) {
        if self.orders.is_changed() {
            copy.orders.clone_from(&self.orders.declared);
            copy.forced = self.orders.forced;
        }
        if self.defense.is_changed() {
            copy.defenses.clone_from(&self.defense.assigned);
        }
    }
}
