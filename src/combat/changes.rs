//! What a beat or a stage can bring about. It queues these, and `Damage` applies them.

use bevy_ecs::prelude::*;
use enumset::{EnumSet, EnumSetType};
use smallvec::SmallVec;

use super::{events::Faces, log::EntryIndex};
use crate::{
    board::{Cell, Facing, Path, Terrain},
    rules::{
        ActiveEffect, DarkArea, Dice, FighterId, Hp, Points, PowerKind, RitualWork, ThingId,
        beat::Action, damage::DamageSpec,
    },
};

/// The changes that have yet to land, in a queue for each system that applies them.
#[derive(Resource, Default)]
pub struct Changes {
    pub moves: Vec<Move>,
    pub terrain: Vec<TerrainChange>,
    pub transfers: Vec<Transfer>,
    pub status: Vec<(FighterId, StatusChange)>,
    pub health: Vec<(FighterId, HealthChange)>,
    pub effects: Vec<EffectChange>,
    pub riding: Vec<(FighterId, RidingChange)>,
    /// The weapons that have loosed a counted shot, once for each.
    pub shots: Vec<ThingId>,
    /// The hits that have wounded, with a weapon whose wounds bring an effect.
    pub afflictions: Vec<Affliction>,
}

/// Names a queue of [`Changes`].
#[derive(EnumSetType)]
pub enum Queue {
    Moves,
    Terrain,
    Transfers,
    Status,
    Health,
    Effects,
    Riding,
    Shots,
    Afflictions,
}

impl Changes {
    /// The queues that are not empty.
    pub fn waiting(&self) -> EnumSet<Queue> {
        let Self { moves, terrain, transfers, status, health, effects, riding, shots, afflictions } =
            self;
        let lengths = [
            (Queue::Moves, moves.len()),
            (Queue::Terrain, terrain.len()),
            (Queue::Transfers, transfers.len()),
            (Queue::Status, status.len()),
            (Queue::Health, health.len()),
            (Queue::Effects, effects.len()),
            (Queue::Riding, riding.len()),
            (Queue::Shots, shots.len()),
            (Queue::Afflictions, afflictions.len()),
        ];
        lengths.iter().filter(|(_, length)| *length > 0).map(|(queue, _)| *queue).collect()
    }

    pub fn turn(&mut self, id: FighterId, to: TurnTo) {
        self.status.push((id, StatusChange::Turns(to)));
    }

    /// The cells of the trapdoors that are about to open.
    pub fn opening_trapdoors(&self) -> impl Iterator<Item = Cell> {
        self.terrain.iter().filter(|it| it.to == Terrain::OpenTrapdoor).map(|it| it.at)
    }
}

pub struct Move {
    pub mover: FighterId,
    pub path: Path,
    pub kind: MoveKind,
    /// Those who strike at the mover as it leaves.
    pub parting: SmallVec<[FighterId; 2]>,
    /// Whether they fell it before it has gone.
    pub felled: bool,
}

impl Move {
    pub fn new(action: &Action, kind: MoveKind) -> Self {
        let (path, parting) = (action.declared.path.clone(), action.parting.clone());
        Self { mover: action.actor, path, kind, parting, felled: false }
    }
}

#[derive(Clone, Copy)]
pub enum MoveKind {
    /// A walk or a run toward a cell, which it may not reach.
    Travel { to: Cell, running: bool, names_a_facing: bool },
    /// The walk before a blow.
    ClosingIn,
}

#[derive(Clone, Copy)]
pub enum TurnTo {
    To(Facing),
    /// From wherever the fighter ends the beat.
    Toward(Cell),
}

#[derive(Clone, Copy)]
pub struct TerrainChange {
    pub by: FighterId,
    pub at: Cell,
    pub to: Terrain,
}

/// A thing going somewhere else.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub thing: ThingId,
    pub by: FighterId,
    pub to: Destination,
}

/// When a beat sends one thing two ways, the earlier of these wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Destination {
    UsedUp,
    Broken,
    /// At the feet of whoever it was thrown at.
    Thrown(Cell),
    Ground(Cell),
    /// The hand of whoever moves it.
    Hand,
}

pub enum StatusChange {
    Turns(TurnTo),
    HoldsBlow(bool),
    FallsProne,
    StandsUp,
    AlertsSide,
    Aims(FighterId),
    LosesAim,
    Spends(PowerKind, Points),
    /// Carries a ritual on, or with none completes it.
    WorksRitual(Option<Box<RitualWork>>),
}

pub enum HealthChange {
    Hit(Hit),
    Bleeds,
    Regenerates(Hp),
    Healed(Healing),
    /// A first aid that succeeded.
    Treated(Healing),
}

/// Damage as it was rolled, before the victim's IP.
pub struct Hit {
    pub by: FighterId,
    pub weapon: Option<ThingId>,
    pub spec: DamageSpec,
    pub damage: Hp,
    /// The entry that tells of it, which lacks the damage dealt until it lands.
    pub entry: EntryIndex,
}

#[derive(Clone, Copy)]
pub struct Affliction {
    pub by: FighterId,
    pub weapon: ThingId,
    pub victim: FighterId,
}

/// Healing as it was rolled. What it restores shows only once the beat's wounds have landed.
pub struct Healing {
    pub dice: Dice,
    pub faces: Faces,
    pub most: Hp,
}

pub enum EffectChange {
    Begins(FighterId, ActiveEffect),
    Ends(FighterId, ActiveEffect),
    DarknessFalls(DarkArea),
    DarknessLifts(DarkArea),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RidingChange {
    /// The horse on this cell.
    Mounts(Cell),
    Dismounts,
    /// It has fallen or is prone, and so loses its horse if it has one.
    IsThrown,
}
