//! The whole battle at one moment, as plain data.

use std::sync::Arc;

use super::{
    Condition, Fighter, FighterId, Fighters, HouseRules, Plan, Round, Score, SideId, Thing,
    ThingId, maneuvers::riding,
};
use crate::board::{Cell, Map, Metres, Terrain};

/// What only the Narrator can change, and then only by adding to it.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleSetting {
    pub rules: HouseRules,
    pub sides: Vec<String>,
    pub things: Vec<Thing>,
    pub dark: bool,
    /// A fighter was added or had its sheet changed, so the set-up no longer describes them all.
    pub recast: bool,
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

/// The ground, and all that is on it but the fighters.
#[derive(Clone, Debug, PartialEq)]
pub struct Battlefield {
    pub map: Arc<Map>,
    pub lying: Vec<(Cell, ThingId)>,
    /// Those without a rider.
    pub horses: Vec<(Cell, Horse)>,
    pub shadows: Vec<DarkArea>,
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

    /// Sets loose the horse of each rider who is prone or has fallen, and says whose they were.
    pub fn unhorse_the_fallen(&mut self) -> Vec<FighterId> {
        let mut thrown = Vec::new();
        for rider in self.fighters.iter_mut() {
            let down = riding::is_thrown(rider.is_conscious(), rider.is(Condition::Prone));
            if let Some(horse) = rider.status.horse.take_if(|_| down) {
                self.field.horses.push((rider.at(), horse));
                self.field.horses.sort();
                thrown.push(rider.id);
            }
        }
        thrown
    }

    pub fn is_dark(&self, cell: Cell) -> bool {
        let shadowed = |shadow: &DarkArea| cell.is_within(shadow.radius, shadow.centre);
        self.setting.dark
            || self.field.map.terrain(cell) == Terrain::Darkness
            || self.field.shadows.iter().any(shadowed)
    }
}
