//! What the battle is asking of the people at the screen.

use super::{defense_draft::DefenseDraft, order_draft::OrderDraft};
use crate::{
    combat::{DieRequest, Outcome},
    rules::{FighterId, SideId},
};

pub enum Prompt {
    Orders(Box<OrderDraft>),
    Defenses(DefenseDraft),
    /// This side has secrets, so its player must confirm being alone with the screen.
    Curtain(SideId),
    /// The Narrator may close the declarations, or begin the next round.
    GoOn,
    Die(DieRequest),
    /// The end screen is open.
    Ending(Outcome),
    /// The battle is over, and the end screen is closed.
    Over(Outcome),
}

impl Prompt {
    /// The fighter for whom the player is choosing or rolling.
    pub fn actor(&self) -> Option<FighterId> {
        match self {
            Self::Orders(draft) => Some(draft.actor),
            Self::Defenses(draft) => Some(draft.fighter),
            Self::Die(request) => Some(request.fighter),
            Self::Curtain(_) | Self::GoOn | Self::Ending(_) | Self::Over(_) => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Ending(outcome) | Self::Over(outcome) => Some(*outcome),
            Self::Orders(_) | Self::Defenses(_) | Self::Die(_) | Self::Curtain(_) | Self::GoOn => {
                None
            }
        }
    }
}
