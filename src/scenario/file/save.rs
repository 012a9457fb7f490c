//! What a save adds to a scenario: its state, and the Narrator's rulings and settings.

use serde::{Deserialize, Serialize};

use super::{AreaFile, FighterFile, HorseFile, MountFile, Pairs, is_default};
use crate::{
    board::{Cell, Facing},
    rules::{
        Condition, Effect, Face, FighterId, Hp, Name, Order, Round, Scene,
        skill_test::{Difficulty, Test},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Ruling", deny_unknown_fields)]
pub enum RulingFile {
    /// Replaces the sheet of the fighter with this name.
    Sheet(Box<FighterFile>),
    EndEffect {
        fighter: String,
        source: Name,
    },
    /// The newcomer acts from the next initiative.
    Add(Box<FighterFile>),
    Remove(String),
    /// For all the fighter's d100 rolls in this round, or between rounds in the next.
    Test {
        fighter: String,
        #[serde(default, skip_serializing_if = "is_default")]
        difficulty: Difficulty,
        #[serde(default, skip_serializing_if = "is_default")]
        modifier: i64,
    },
    Force {
        fighter: String,
        orders: Vec<Order<String>>,
    },
    Line(String),
    /// Like `Force`, with orders that the rules allow.
    Change {
        fighter: String,
        orders: Vec<Order<String>>,
    },
    /// Puts an effect that lasts on a fighter, under the name `source`.
    Affect {
        fighter: String,
        source: Name,
        effect: Effect<String>,
    },
    Check(Box<CheckFile>),
    /// Dice that decide nothing by themselves.
    Dice {
        #[serde(default, skip_serializing_if = "is_default")]
        fighter: Option<String>,
        dice: String,
        faces: Vec<Face>,
    },
    /// Fills an area with the terrain of this glyph.
    Paint(AreaFile, String),
    /// Lifts all conjured darkness.
    EndDarkness,
    /// Lights a battle that is `dark`.
    Light,
    /// Ends the battle now, or in a round at its end.
    End(OutcomeFile),
    /// A ruling in the Narrator's own words. With blank words it is not told.
    Told(String, Box<RulingFile>),
}

record! {
    CheckFile as "Check" {
        fighter: String,
        test: Test,
        roll: Face,
    } optional {
        against: Option<(String, Test)>,
        difficulty: Difficulty,
        modifier: i64,
    }
}

impl RulingFile {
    /// The ruling without the words that it is told in.
    pub fn bare(&self) -> &Self {
        if let Self::Told(_, ruling) = self { ruling.bare() } else { self }
    }

    pub fn bare_mut(&mut self) -> &mut Self {
        if let Self::Told(_, ruling) = self { ruling.bare_mut() } else { self }
    }

    pub fn change(scene: &Scene, id: FighterId, orders: &[Order]) -> Self {
        let orders = orders.iter().map(|order| order.to_file(scene)).collect();
        Self::Change { fighter: scene.fighter(id).name().to_owned(), orders }
    }

    /// Replaces a fighter's orders with these, whatever the rules say. None takes them back.
    pub fn force(scene: &Scene, id: FighterId, orders: &[Order]) -> Self {
        let orders = orders.iter().map(|order| order.to_file(scene)).collect();
        Self::Force { fighter: scene.fighter(id).name().to_owned(), orders }
    }
}

record! {
    /// How the window was running the battle. The command line ignores them.
    #[derive(Default)]
    NarrationFile as "Narration" {} optional {
        narrator: bool,
        asks_for_dice: bool,
        asks_for_defenses: bool,
        by_beats: bool,
        left_to_computer: Pairs<String, bool>,
        program_rolls_for: Vec<String>,
        program_rolls_round: Option<Round>,
        begun: Option<Round>,
        campaign: bool,
        dice_are_final: bool,
    }
}

record! {
    /// The battle's state after its last complete round.
    StateFile as "State" {
        round: i64,
        fighters: Vec<FighterStateFile>,
    } optional {
        cast: Vec<FighterFile>,
        outcome: Option<OutcomeFile>,
        terrain: Vec<(Cell, String)>,
        lying: Vec<(Cell, ThingFile)>,
        horses: Vec<HorseFile>,
        shadows: Vec<DarkAreaFile>,
        held: Vec<i64>,
        unseen: Vec<UnseenFile>,
        lit: bool,
        by_ruling: bool,
    }
}

record! {
    /// A thing, or with none a horse, that a fighter left on the ground while hidden.
    UnseenFile as "Unseen" {
        by: String,
        at: Cell,
    } optional {
        thing: Option<Name>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Outcome")]
pub enum OutcomeFile {
    Winner(String),
    Draw,
}

record! {
    /// The parts of a fighter that a battle can change.
    FighterStateFile as "Standing" {
        name: String,
        at: Cell,
        facing: Facing,
        hp: Hp,
    } optional {
        removed: bool,
        arrives: Option<i64>,
        yielded: bool,
        bleeding_since: Option<i64>,
        untreated_wounds: i64,
        conditions: Vec<Condition>,
        held: Vec<ThingFile>,
        pack: Vec<ThingFile>,
        effects: Vec<ActiveEffectFile>,
        aiming_at: Option<String>,
        ritual: Option<RitualFile>,
        horse: Option<MountFile>,
        magic: i64,
        faith: i64,
        heroic: i64,
    }
}

record! {
    /// Identifies a weapon, shield or item: the `nth` of that name, from 0, that the fighter `of`
    /// started with. `of` defaults to the current holder. In a state with a `cast`, only weapons
    /// have an `of`.
    ThingFile as "Thing" {
        name: Name,
    } optional {
        of: Option<String>,
        nth: usize,
        ammo: Option<i64>,
    }
}

record! {
    ActiveEffectFile as "Lasting" {
        source: Name,
        effect: Effect<String>,
        until: i64,
    } optional {}
}

record! {
    RitualFile as "Ritual" {
        order: Order<String>,
        done: i64,
    } optional {}
}

record! {
    DarkAreaFile as "Shadow" {
        centre: Cell,
        radius: i64,
        until: i64,
    } optional {}
}
