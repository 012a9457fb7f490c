//! The rules as functions of plain values, with no Bevy.
//!
//! A [`Scene`] is the battle at one moment and a [`View`] is what someone knows of it. From a view,
//! [`legality`] says whether an order is allowed and [`odds`] what a blow's chances are.

pub mod aim;
mod cast;
pub mod damage;
pub mod danger;
pub mod defense;
mod dice;
mod effect;
mod fighter;
pub mod forecast;
mod gear;
mod health;
mod house;
pub mod legality;
pub mod movement;
pub mod odds;
mod order;
mod quantity;
mod scene;
pub mod senses;
mod split;
mod state;
mod status;
pub mod trial;
mod view;

pub use cast::Cast;
pub use dice::{Dice, DiceError, Die, DieKey, Face, Seed};
pub use effect::{Effect, Lasting, Modified, Power, PowerKind, PowerRange, Working};
pub use fighter::{
    AttackSkills, Attribute, Attributes, DefenseSkills, Fighter, FighterId, InitiativeRoll,
    Profile, SideId, Stance, WeaponSkills,
};
pub use gear::{Gear, Item, ItemKind, Look, Name, Range, Thing, ThingId, ThingKind, Weapon};
pub use health::{Health, Vitality};
pub use house::{
    BadRule, DeclarationRule, HouseRules, RuleName, RunningLoses, ShotTest, ShotsMetBy,
};
pub use order::{Declared, Order, OrderKind, Part, Plan};
pub use quantity::{Hp, Points, Round, Score, Skill};
pub use scene::{Field, Horse, Scene, Setting, Shadow};
pub use state::FighterState;
pub use status::{Aim, Condition, RitualWork, RoundMarks, Status};
pub use view::View;
