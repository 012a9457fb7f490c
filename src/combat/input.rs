//! What a battle asks for, and what can be put into it.

use std::sync::Arc;

use bevy_ecs::message::Message;

use super::{DieRequest, Outcome, Ruling};
use crate::rules::{Face, FighterId, Order, defense::Split, legality::Refusal};

/// What a battle is waiting for.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// This fighter's [`Input::Orders`].
    Orders(FighterId),
    /// This fighter's [`Input::Defenses`].
    Defenses(FighterId),
    /// An [`Input::Initiative`] or an [`Input::Die`].
    Die(DieRequest),
    /// Nothing more: it has ended.
    Over(Outcome),
}

/// Everything that can be put into a battle.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// All of a fighter's orders for the round. With none, it waits.
    Orders(FighterId, Vec<Order>),
    /// How a fighter shares out its defences, or `None` for the default.
    Defenses(FighterId, Option<Vec<Split>>),
    /// A fighter's next initiative die, or `None` to leave it to the seed.
    Initiative(FighterId, Option<Face>),
    /// One more of a fighter's dice for this round, or `None` to leave it to the seed.
    Die(FighterId, Option<Face>),
    /// A ruling of the Narrator's, which was checked against the battle as it stands.
    #[doc(hidden)]
    Ruling(Arc<Ruling>),
}

/// An input that the rules do not allow. The battle is as it was.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Rejection {
    /// Which of several orders it was.
    pub(crate) index: usize,
    pub(crate) why: Refusal,
}

#[doc(hidden)]
impl From<Refusal> for Rejection {
    fn from(why: Refusal) -> Self {
        Self { index: 0, why }
    }
}
