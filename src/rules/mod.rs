//! The rules as functions of plain values, with no Bevy.
//!
//! A [`Scene`] is the battle at one moment and a [`View`] is what someone knows of it. From a view,
//! [`legality`] says whether an order is allowed and [`odds`] what a blow's chances are.

mod available;
pub mod beat;
pub mod damage;
pub mod danger;
pub mod defense;
mod dice;
mod effect;
mod fighter;
mod fighters;
mod figure;
pub mod forecast;
mod gear;
mod goal;
mod health;
mod house;
mod immunity;
pub mod legality;
pub mod maneuvers;
pub mod morale;
pub mod movement;
pub mod odds;
mod order;
mod plan;
mod quantity;
pub mod reshare;
mod scene;
pub mod senses;
pub mod skill_test;
mod split;
mod state;
mod status;
mod view;
pub mod zone;

pub use available::{AvailableOrder, Missing, Using, available_orders, legal_orders};
pub use dice::{Dice, DiceError, Die, DieKey, Face, Seed};
pub use effect::{ActiveEffect, Effect, EffectSpec, OnHit, Power, PowerKind, PowerRange, Stat};
pub use fighter::{
    AttackSkills, Attribute, Attributes, DefenseSkills, Fighter, FighterId, InitiativeRoll,
    Profile, SideId, Stance, WeaponSkills,
};
pub use fighters::Fighters;
pub use figure::Figure;
pub use gear::{
    Gear, Item, ItemKind, Name, Thing, ThingId, ThingKind, Weapon, WeaponLook, WeaponRange,
};
pub use goal::{Goal, GoalKind};
pub use health::{Health, Vitality};
pub use house::{
    DeclarationRule, ForbiddenOrders, FormatVersion, HouseRules, RuleName, RunningLoses, ShotTest,
    ShotsMetBy, WantedValue,
};
pub use immunity::Immunity;
pub use order::{Order, OrderKind, Part};
pub use plan::{DeclaredOrder, DeclaredOrders, Plan};
pub use quantity::{Hp, Percent, Points, Round, Score, Skill};
pub use scene::{BattleSetting, Battlefield, DarkArea, Horse, Scene, Unseen, Verdict};
pub use state::FighterState;
pub use status::{Aim, Condition, ConditionSet, RitualWork, RoundFlags, Status};
pub use view::View;
