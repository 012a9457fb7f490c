//! What the Narrator can rule, as the window asks for it.

use crate::{
    rules::{FighterId, Name, Order, Scene, Skill, skill_test::Difficulty},
    scenario::{
        Fault, NameKind,
        file::{FighterFile, RulingFile},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum RulingRequest {
    /// Changes anything that a sheet can say, but for the name.
    Sheet(FighterId, Box<FighterFile>),
    /// Ends the lasting effect of this source.
    EndEffect(FighterId, Name),
    /// The newcomer acts from the next initiative.
    Add(Box<FighterFile>),
    Remove(FighterId),
    /// For all the fighter's d100 rolls in this round, or between rounds in the next. It replaces
    /// an earlier one.
    Test {
        fighter: FighterId,
        difficulty: Difficulty,
        modifier: Skill,
    },
    /// Replaces the fighter's orders with these, whatever the rules say. None takes them back.
    Force(FighterId, Vec<Order>),
    /// Goes in the story as it is.
    Line(String),
}

impl RulingRequest {
    /// As a file has it.
    pub(super) fn into_file(self, scene: &Scene) -> Result<RulingFile, Fault> {
        // A panel may still hold the id of a fighter whose adding has been undone.
        let name = |id: FighterId| {
            let fighter = scene.fighters.get(id.0).map(|fighter| fighter.name().to_owned());
            fighter.ok_or_else(|| Fault::unknown(NameKind::Fighter, &format!("#{}", id.0 + 1), []))
        };
        Ok(match self {
            Self::Sheet(id, sheet) => match name(id)? {
                own if own == sheet.name => RulingFile::Sheet(sheet),
                own => return Err(Fault::Renamed(own)),
            },
            Self::EndEffect(id, source) => RulingFile::EndEffect { fighter: name(id)?, source },
            Self::Add(sheet) => RulingFile::Add(sheet),
            Self::Remove(id) => RulingFile::Remove(name(id)?),
            Self::Test { fighter, difficulty, modifier } => RulingFile::Test {
                fighter: name(fighter)?,
                difficulty,
                modifier: modifier.0.into(),
            },
            Self::Force(id, orders) => {
                orders.iter().filter_map(Order::target).try_for_each(|&it| name(it).map(drop))?;
                let orders = orders.iter().map(|order| order.to_file(scene)).collect();
                RulingFile::Force { fighter: name(id)?, orders }
            }
            Self::Line(text) => RulingFile::Line(text),
        })
    }
}
