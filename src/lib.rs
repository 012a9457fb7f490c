//! The combat rules of the Mundo de Zephyrus forum, a house version of the Sistema Daemon.
//!
//! Open a [`Scenario`], make a [`Battle`] of it, and answer what the battle [`Need`]s:
//!
//! ```
//! use zephyrus::{Controller, Input, Need, Scenario};
//!
//! let mut battle = Scenario::open("toll-bridge")?.battle();
//! let outcome = loop {
//!     let input = match battle.advance() {
//!         Need::Orders(id) => Input::Orders(id, Controller::Simple.orders_for(&battle, id)),
//!         Need::Defenses(id) => Input::Defenses(id, None),
//!         Need::Die(request) => request.answered(None),
//!         Need::Over(outcome) => break outcome,
//!         _ => unreachable!("nothing else is asked of a plain battle"),
//!     };
//!     battle.submit(input)?;
//! };
//! println!("{outcome:?} after {} rounds", battle.view(None).round());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Learn who hit whom | [`Battle::events_seen_by`] |
//! | List the legal orders, and ask for their odds | [`Battle::legal_orders`], [`Battle::odds`] |
//! | Share out a defence | [`Battle::defense_options`], [`Split::new`] |
//! | Let the computer play its sides | [`Game`] |
//! | Tell the story, or write a post | [`Game::story`], [`Game::post`] |
//! | Save and resume | [`Game::save`], [`Game::new`] |
//! | Host a battle in a Bevy app | [`GamePlugin`] |
//!
//! In `examples/`, `duel.rs` gives one side's orders itself, `chat_bot.rs` plays by messages from
//! a save, and `bevy_host.rs` is a Bevy app.
//!
//! # Stability
//!
//! What these pages show keeps working in every later release. Hidden items are no part of that, nor
//! are the traits of `serde` and `strum`, nor an [`Order`] that names fighters by anything but
//! [`FighterId`]. [`GamePlugin`] and the messages are for Bevy 0.19.

// Much of the lower floors serves only the window, so dead code is judged in the full build.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod api;
mod board;
mod campaign;
mod chronicle;
mod cli;
mod combat;
mod lab;
mod language;
mod play;
mod rules;
mod scenario;
mod skirmish;
mod tactics;
#[cfg(feature = "gui")]
mod ui;
#[cfg(feature = "gui")]
mod view;

#[cfg(test)]
mod properties;

pub use api::{BlowOdds, DefenseOptions, Game, GameEvent, GamePlugin, GameSystems};
pub use board::{Cell, Facing};
pub use chronicle::post::PostFormat;
#[doc(hidden)]
pub use cli::run_program;
pub use combat::{
    Battle, DieRequest, Input, Need, Outcome, Purpose, Rejection, RollResult, Snapshot,
};
#[doc(hidden)]
pub use lab::workload;
pub use language::Language;
pub use play::Save;
pub use rules::{
    Attribute, Die, Face, Fighter, FighterId, Hp, Name, Order, Part, Round, SideId, Skill, View,
    defense::{BlowId, DefenseKind, Split},
    skill_test::{Difficulty, Test},
};
pub use scenario::{BadFile, Controller, Scenario};
