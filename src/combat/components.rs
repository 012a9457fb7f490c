//! What a fighter is made of.

use std::sync::Arc;

use bevy_ecs::{prelude::*, query::QueryData};
use derive_more::{Deref, DerefMut};
use smallvec::{Array, SmallVec};

use crate::rules::{
    ActiveEffect, Aim, AttackSkills, ConditionSet, DeclaredOrders, DefenseSkills, FighterId, Gear,
    Health, Horse, Hp, InitiativeRoll, Plan, Points, Profile, RitualWork, Round, RoundFlags, Score,
    Stance, damage::Protection, defense::AssignedDefenses,
};

// Every fighter has these.

/// The id by which the rules and the log know a fighter.
#[derive(Component, Clone, Copy, Deref)]
#[component(immutable)]
pub struct Combatant(pub FighterId);

/// Its name, side, attributes and powers.
#[derive(Component, Deref)]
#[component(immutable)]
pub struct Sheet(pub Arc<Profile>);

#[derive(Component, Deref)]
#[component(immutable)]
pub struct Attack(pub AttackSkills);

#[derive(Component)]
pub struct Defense {
    pub skills: DefenseSkills,
    /// How it has shared them among this round's blows. None until it has.
    pub assigned: Option<AssignedDefenses>,
}

/// What its armour takes off each hit.
#[derive(Component, Deref)]
#[component(immutable)]
pub struct Ip(pub Protection);

#[derive(Component, Deref, DerefMut)]
pub struct Position(pub Stance);

#[derive(Component)]
pub struct HitPoints {
    pub maximum: Hp,
    pub current: Hp,
    pub untreated_wounds: u32,
    pub lifeless: bool,
}

#[derive(Component)]
pub struct PowerPoints {
    pub magic: Points,
    pub faith: Points,
    pub heroic: Hp,
}

#[derive(Component, Deref, DerefMut)]
pub struct Conditions(pub ConditionSet);

#[derive(Component, Default, Deref, DerefMut)]
pub struct ThisRound(pub RoundFlags);

#[derive(Component, Deref, DerefMut)]
pub struct Carried(pub Gear);

/// None for one who was not conscious when the round began.
#[derive(Component, Clone, Copy, Deref)]
pub struct Initiative(pub Option<InitiativeRoll>);

/// What it has declared for this round.
#[derive(Component, Default)]
pub struct Orders {
    pub declared: DeclaredOrders,
    /// Given by the Narrator, whatever the rules say.
    pub forced: bool,
}

// These come and go. Sparse sets spare the rest of the fighter a move between tables.

/// Loses a hit point at the end of each round after this one, for as long as it lives.
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct Bleeding {
    pub since: Round,
}

/// Regains this many hit points at each upkeep, for as long as it lives.
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct Regenerating(pub Hp);

/// The lasting effects on it.
#[derive(Component, Default, Deref, DerefMut)]
#[component(storage = "SparseSet")]
pub struct Effects(pub Vec<ActiveEffect>);

#[derive(Component, Clone, Copy, Deref, DerefMut)]
#[component(storage = "SparseSet")]
pub struct Aiming(pub Aim);

#[derive(Component, Deref)]
#[component(storage = "SparseSet")]
pub struct Ritual(pub Box<RitualWork>);

#[derive(Component, Clone, Copy, Deref)]
#[component(storage = "SparseSet")]
pub struct Mounted(pub Horse);

/// It is ready, and strikes as soon as a beat brings an enemy to it.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct HoldingBlow;

/// It turns to the enemies in its reach, once the beat has put everyone in place.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct TurningOnGuard;

/// It joins the battle before the initiative of this round, and until then is [`Removed`].
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct Arriving(pub Round);

/// It has failed a test of morale.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Yielded;

/// Out of the battle. It keeps its id and its name.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Removed;

/// The components that the rules see as one [`Health`].
#[derive(QueryData)]
pub struct Vitals {
    hit_points: &'static HitPoints,
    bleeding: Option<&'static Bleeding>,
    removed: Has<Removed>,
    yielded: Has<Yielded>,
}

impl VitalsItem<'_, '_> {
    pub fn health(&self) -> Health {
        Health {
            removed: self.removed,
            yielded: self.yielded,
            ..self.hit_points.health(self.bleeding)
        }
    }
}

impl Initiative {
    pub fn total(self) -> Option<Score> {
        self.0.map(|roll| roll.total)
    }
}

impl Orders {
    pub fn copy_to(&self, plan: &mut Plan) {
        copy_items(&self.declared, &mut plan.orders);
        plan.forced = self.forced;
    }
}

impl Defense {
    pub fn copy_to(&self, plan: &mut Plan) {
        match &self.assigned {
            Some(assigned) => copy_items(assigned, plan.defenses.get_or_insert_default()),
            None => plan.defenses = None,
        }
    }

    /// Whether the fighter chose to meet no blow at all in this round.
    pub fn was_declined(&self) -> bool {
        self.assigned.as_ref().is_some_and(AssignedDefenses::is_empty)
    }
}

/// As `clone_from`, which is slow for a `SmallVec`.
fn copy_items<A: Array<Item: Clone>>(from: &[A::Item], to: &mut SmallVec<A>) {
    to.clear();
    for item in from {
        to.push(item.clone());
    }
}

impl HitPoints {
    /// The health of a fighter who has not been removed, and has not yielded.
    pub fn health(&self, bleeding: Option<&Bleeding>) -> Health {
        let Self { maximum, current, untreated_wounds, lifeless } = *self;
        let bleeding_since = bleeding.map(|bleeding| bleeding.since);
        Health {
            maximum,
            current,
            untreated_wounds,
            bleeding_since,
            removed: false,
            yielded: false,
            lifeless,
        }
    }
}

impl From<Health> for HitPoints {
    fn from(Health { maximum, current, untreated_wounds, lifeless, .. }: Health) -> Self {
        Self { maximum, current, untreated_wounds, lifeless }
    }
}

impl Effects {
    /// Ends some of a fighter's effects, and removes the component with the last of them.
    pub fn remove_from(mut fighter: EntityWorldMut, ends: impl Fn(&ActiveEffect) -> bool) {
        let Some(mut effects) = fighter.get_mut::<Self>() else { return };
        effects.retain(|effect| !ends(effect));
        if effects.is_empty() {
            fighter.remove::<Self>();
        }
    }
}
