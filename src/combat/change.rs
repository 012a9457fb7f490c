//! The few effects that maneuvers share. `Resolution` writes them and `Damage` applies them.

use bevy_ecs::prelude::*;

use super::event::Faces;
use crate::{
    board::{Cell, Facing, Path, Terrain},
    rules::{ActiveEffect, DarkArea, Dice, FighterId, Hp, Points, PowerKind, RitualWork, ThingId},
};

#[derive(Message, Clone, Debug)]
pub enum Change {
    Move(Move),
    Turn(FighterId, Turn),
    Health(FighterId, HealthChange),
    Status(FighterId, StatusChange),
    Transfer(Transfer),
    Terrain { by: FighterId, at: Cell, to: Terrain },
    DarkArea(DarkArea),
    Mount { rider: FighterId, horse_at: Cell },
    Dismount(FighterId),
}

impl Change {
    /// The cell of the trapdoor that this opens, if it opens one.
    pub fn hole(&self) -> Option<Cell> {
        match *self {
            Self::Terrain { at, to: Terrain::OpenTrapdoor, .. } => Some(at),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Move {
    pub mover: FighterId,
    pub path: Path,
    pub gait: Gait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// A walk or a run toward a cell, which it may not reach.
    Travel { to: Cell, running: bool },
    /// The walk before a blow.
    ClosingIn,
}

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    To(Facing),
    /// From wherever the fighter ends the beat.
    Toward(Cell),
}

#[derive(Clone, Debug)]
pub enum HealthChange {
    Wounded(Hp),
    Healed(Healing),
    /// A first aid that succeeded.
    Treated(Healing),
}

/// Healing as it was rolled. What it restores shows only once the beat's wounds have landed.
#[derive(Clone, Debug)]
pub struct Healing {
    pub dice: Dice,
    pub faces: Faces,
    pub most: Hp,
}

#[derive(Clone, Debug)]
pub enum StatusChange {
    Attacks,
    IsAttacked,
    FallsProne,
    StandsUp,
    AlertsSide,
    Aims(FighterId),
    Gains(ActiveEffect),
    Spends(PowerKind, Points),
    /// Carries a ritual on, or with none completes it.
    WorksRitual(Option<Box<RitualWork>>),
}

/// A thing going somewhere else.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub thing: ThingId,
    pub by: FighterId,
    pub to: Destination,
}

/// When a beat sends one thing two ways, the earlier of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Destination {
    UsedUp,
    Broken,
    Ground(Cell),
    /// The hand of whoever moves it.
    Hand,
}
