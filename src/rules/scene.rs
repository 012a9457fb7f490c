//! The whole battle at one moment, as plain data.

use std::sync::Arc;

use super::{
    Condition, Fighter, FighterId, Fighters, Goal, HouseRules, Name, Plan, Round, Score, SideId,
    Thing, ThingId, maneuvers::riding,
};
use crate::board::{Cell, Map, Metres, Terrain};

/// What seldom changes: the Narrator can add to it, and a shot uses up its weapon's ammunition.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleSetting {
    pub rules: HouseRules,
    pub sides: Vec<String>,
    /// The sides that never test morale.
    pub steadfast: Vec<SideId>,
    pub things: Vec<Thing>,
    pub dark: bool,
    /// Whether a ruling has added a fighter or changed a sheet, which the set-up does not show.
    pub sheets_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Horse {
    pub agi: Score,
    pub con: Score,
}

/// A patch of conjured darkness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DarkArea {
    pub centre: Cell,
    pub radius: Metres,
    pub until: Round,
}

/// The ground, all that is on it but the fighters, and what is being fought for.
#[derive(Clone, Debug, PartialEq)]
pub struct Battlefield {
    pub map: Arc<Map>,
    pub lying: Vec<(Cell, ThingId)>,
    /// Those without a rider.
    pub horses: Vec<(Cell, Horse)>,
    pub dark_areas: Vec<DarkArea>,
    pub goals: Vec<Goal>,
    pub unseen: Vec<Unseen>,
    /// The Narrator's, which outweighs every other way to end.
    pub verdict: Option<Verdict>,
}

/// What a hidden fighter has left on the ground. Its enemies see it once they see the fighter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unseen {
    pub by: FighterId,
    pub at: Cell,
    /// `None` is a horse.
    pub thing: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winner(SideId),
    Draw,
}

impl Battlefield {
    /// A map with nothing on it.
    pub fn bare(map: Arc<Map>) -> Self {
        Self {
            map,
            lying: Vec::new(),
            horses: Vec::new(),
            dark_areas: Vec::new(),
            goals: Vec::new(),
            unseen: Vec::new(),
            verdict: None,
        }
    }

    /// Notes that a fighter has left a thing, or with none its horse, on a cell.
    pub fn note_left(&mut self, by: &Fighter, at: Cell, thing: Option<&Name>) {
        if by.is(Condition::Hidden) {
            self.unseen.push(Unseen { by: by.id, at, thing: thing.cloned() });
        }
    }

    /// Notes that a thing, or with none a horse, has been taken from a cell.
    pub fn note_taken(&mut self, at: Cell, thing: Option<&Name>) {
        self.unseen.retain(|left| (left.at, left.thing.as_ref()) != (at, thing));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub setting: Arc<BattleSetting>,
    /// The round being played, or between rounds the last one played.
    pub round: Round,
    pub field: Battlefield,
    pub fighters: Fighters,
    /// Indexed by [`FighterId`].
    pub plans: Vec<Plan>,
}

impl Scene {
    pub fn fighter(&self, id: FighterId) -> &Fighter {
        &self.fighters[id.0]
    }

    /// Everyone but the removed.
    pub fn present(&self) -> impl Iterator<Item = &Fighter> {
        self.whole().fighters()
    }

    pub fn plan(&self, id: FighterId) -> &Plan {
        &self.plans[id.0]
    }

    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.setting.things[id.0]
    }

    pub fn side_name(&self, side: SideId) -> &str {
        &self.setting.sides[side.0]
    }

    pub fn sides(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.setting.sides.len()).map(SideId)
    }

    /// The goals that are met, if its round has ended.
    pub fn goals_met(&self) -> impl Iterator<Item = &Goal> {
        self.field.goals.iter().filter(|goal| goal.is_met(self))
    }

    /// Sets loose the horse of each rider whom a file has prone or fallen.
    pub fn unhorse_the_fallen(&mut self) {
        for rider in self.fighters.iter_mut().filter(|rider| riding::is_thrown(rider)) {
            self.field.horses.extend(rider.status.horse.take().map(|horse| (rider.at(), horse)));
            self.field.horses.sort();
            self.field.note_left(rider, rider.at(), None);
        }
    }

    pub fn is_dark(&self, cell: Cell) -> bool {
        let covers_it = |area: &DarkArea| cell.is_within(area.radius, area.centre);
        self.is_unlit(cell) || self.field.dark_areas.iter().any(covers_it)
    }

    /// Whether it is dark even without conjured darkness.
    pub fn is_unlit(&self, cell: Cell) -> bool {
        self.setting.dark || self.field.map.terrain(cell) == Terrain::Darkness
    }
}
