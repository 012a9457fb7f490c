//! Between a fighter's components and the plain [`Fighter`] of the rules, in both directions.

use bevy_ecs::{
    prelude::*,
    query::{QueryData, QueryItem},
};

use super::{components::*, scene::CurrentScene};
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
        Initiative(initiative),
        Position(stance),
        HitPoints::from(health),
        PowerPoints { magic, faith, heroic },
        Conditions(conditions),
        ThisRound(this_round),
        Carried(gear),
        Orders { declared: plan.orders, forced: plan.forced },
    ));
    entity.remove::<OptionalComponents>();
    insert_if_some(&mut entity, health.bleeding_since.map(|since| Bleeding { since }));
    insert_if_some(&mut entity, (!effects.is_empty()).then_some(Effects(effects)));
    insert_if_some(&mut entity, regenerating);
    insert_if_some(&mut entity, aim.map(Aiming));
    insert_if_some(&mut entity, ritual.map(Ritual));
    insert_if_some(&mut entity, horse.map(Mounted));
    insert_if_some(&mut entity, holds_a_blow.then_some(HoldingBlow));
    insert_if_some(&mut entity, health.removed.then_some(Removed));
    insert_if_some(&mut entity, health.yielded.then_some(Yielded));
    insert_if_some(&mut entity, arrives.map(Arriving));
}

fn entity_for(world: &mut World, id: FighterId) -> EntityWorldMut<'_> {
    let known = world.resource::<CurrentScene>().entities().get(id.0).copied();
    let entity = known.unwrap_or_else(|| {
        let entity = world.spawn(Combatant(id)).id();
        world.resource_mut::<CurrentScene>().entities_mut().push(entity);
        entity
    });
    world.entity_mut(entity)
}

pub fn fighter_mut(world: &mut World, id: FighterId) -> EntityWorldMut<'_> {
    let entity = world.resource::<CurrentScene>().entity(id);
    world.entity_mut(entity)
}

fn insert_if_some<C: Component>(entity: &mut EntityWorldMut, component: Option<C>) {
    if let Some(component) = component {
        entity.insert(component);
    }
}

/// Each that a beat or a stage may change must also be among the [`Extras`].
type OptionalComponents = (
    Bleeding,
    Effects,
    Regenerating,
    Aiming,
    Ritual,
    Mounted,
    HoldingBlow,
    Removed,
    Yielded,
    Arriving,
);

/// All the components of a [`Fighter`] and its [`Plan`].
#[derive(QueryData)]
pub struct FighterData {
    sheet: &'static Sheet,
    attack: &'static Attack,
    ip: &'static Ip,
    initiative: &'static Initiative,
    orders: &'static Orders,
    state: FighterState,
    extras: Option<Extras>,
}

impl FighterDataItem<'_, '_> {
    pub fn to_fighter(&self) -> Fighter {
        let state = &self.state;
        let mut fighter = Fighter {
            id: state.id.0,
            profile: self.sheet.0.clone(),
            attack: self.attack.0.clone(),
            defense: state.defense.skills.clone(),
            ip: self.ip.0,
            initiative: self.initiative.0,
            stance: state.position.0,
            health: state.hit_points.health(None),
            status: Status::default(),
            gear: state.carried.0.clone(),
        };
        state.copy_status(&mut fighter.status);
        if let Some(extras) = self.extras {
            copy_extras(&mut fighter, extras);
        }
        fighter
    }

    pub fn to_plan(&self) -> Plan {
        let mut plan = Plan::default();
        self.orders.copy_to(&mut plan);
        self.state.defense.copy_to(&mut plan);
        plan
    }
}

/// What a beat or a stage can change of any fighter.
#[derive(QueryData)]
pub struct FighterState {
    pub id: &'static Combatant,
    position: &'static Position,
    hit_points: &'static HitPoints,
    points: &'static PowerPoints,
    conditions: &'static Conditions,
    this_round: &'static ThisRound,
    carried: Ref<'static, Carried>,
    defense: Ref<'static, Defense>,
}

impl FighterStateItem<'_, '_> {
    /// Brings a copy up to date, as if the fighter had no [`Extras`].
    pub fn update(&self, copy: &mut Fighter, plan: &mut Plan) {
        copy.stance = self.position.0;
        copy.health = self.hit_points.health(None);
        self.copy_status(&mut copy.status);
        if self.carried.is_changed() {
            copy.gear.clone_from(&self.carried);
        }
        if self.defense.is_changed() {
            self.defense.copy_to(plan);
        }
    }

    fn copy_status(&self, status: &mut Status) {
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
        *conditions = self.conditions.0;
        *magic = self.points.magic;
        *faith = self.points.faith;
        *heroic = self.points.heroic;
        *this_round = self.this_round.0;
        effects.clear();
        *aim = None;
        *ritual = None;
        *horse = None;
        *holds_a_blow = false;
        *arrives = None;
    }
}

/// The [`OptionalComponents`] that a beat or a stage may change. Few fighters have any.
pub type Extras = AnyOf<(
    &'static Bleeding,
    &'static Removed,
    &'static Yielded,
    &'static Effects,
    &'static Aiming,
    &'static Ritual,
    &'static Mounted,
    &'static HoldingBlow,
    &'static Arriving,
)>;

pub fn copy_extras(fighter: &mut Fighter, extras: QueryItem<Extras>) {
    let (bleeding, removed, yielded, effects, aiming, ritual, mounted, holding, arriving) = extras;
    let Fighter { health, status, .. } = fighter;
    health.bleeding_since = bleeding.map(|bleeding| bleeding.since);
    health.removed = removed.is_some();
    health.yielded = yielded.is_some();
    status.effects = effects.map(|effects| effects.0.clone()).unwrap_or_default();
    status.aim = aiming.map(|aiming| aiming.0);
    status.ritual = ritual.map(|ritual| ritual.0.clone());
    status.horse = mounted.map(|mounted| mounted.0);
    status.holds_a_blow = holding.is_some();
    status.arrives = arriving.map(|arriving| arriving.0);
}
