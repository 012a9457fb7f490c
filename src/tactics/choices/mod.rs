//! What a fighter might do, each with what it would gain. None has been checked for legality.

mod approach;
mod blows;
mod footwork;
mod formation;
mod gear;
mod goals;
mod powers;
mod ready;
mod shove;
mod target;
mod throw;

use smallvec::SmallVec;

use super::{Motive, duty::Duty, situation::Situation, worth::Worth};
use crate::{
    board::{Cell, PathCost},
    rules::{FighterId, Order, OrderKind, Stance},
};

/// A lasting advantage is counted for this many rounds at most.
const HORIZON: f64 = 3.0;
/// What is left of a gain that takes a round of preparing.
const A_ROUND_LATER: f64 = 0.5;

pub struct Choice {
    pub orders: SmallVec<[Order; 1]>,
    pub motive: Motive,
    pub gain: Worth,
    /// How it leaves the fighter standing.
    pub end: Stance,
    pub strike: Option<Strike>,
}

/// What a choice does to the enemy whom it attacks first.
#[derive(Clone, Copy)]
pub struct Strike {
    pub target: FighterId,
    /// The chance that it falls.
    pub fells: f64,
    /// What the gain grows by if it gives up its defence.
    pub more_if_open: Worth,
}

impl Choice {
    pub fn gains(&self) -> bool {
        self.gain > Worth::ZERO
    }

    /// Whether it would give away a hidden fighter.
    pub fn attacks(&self) -> bool {
        matches!(self.motive, Motive::SureHarm | Motive::Hinder)
            || self.orders.iter().any(|order| order.kind().is_blow())
    }
}

pub fn all(situation: &Situation, duty: &Duty) -> Vec<Choice> {
    const USUAL_COUNT: usize = 24;
    let mut choices = Vec::with_capacity(USUAL_COUNT);
    blows::offer(situation, duty, &mut choices);
    shove::offer(situation, &mut choices);
    throw::offer(situation, &mut choices);
    powers::offer(situation, &mut choices);
    gear::offer(situation, &mut choices);
    footwork::offer(situation, duty, &mut choices);
    ready::offer(situation, &mut choices);
    choices
}

impl Situation<'_> {
    /// Something done on the spot.
    fn on_the_spot(&self, order: Order, motive: Motive, gain: Worth) -> Choice {
        Choice { orders: [order].into(), motive, gain, end: self.me.fighter.stance, strike: None }
    }

    /// A walk if the cost allows, or else a run.
    fn move_to(&self, to: Cell, cost: PathCost, motive: Motive, gain: Worth) -> Choice {
        let end = self.stance_at(to);
        let facing = Some(end.facing);
        let walks = cost.fits(self.me.fighter.walk()) && self.view.rules().allows(OrderKind::Walk);
        let order = if walks { Order::Walk { to, facing } } else { Order::Run { to, facing } };
        Choice { orders: [order].into(), motive, gain, end, strike: None }
    }

    /// A walk to within reach of a cell, so as to act there in the next round.
    fn walk_up_to(&self, to: Cell, motive: Motive, gain: Worth) -> Option<Choice> {
        let places = self.places_around(to);
        let costed = places.map(|cell| (PathCost::unhindered(self.me.at(), cell), cell));
        let (cost, place) = costed.min().filter(|(cost, _)| cost.fits(self.me.fighter.walk()))?;
        Some(self.move_to(place, cost, motive, gain * A_ROUND_LATER))
    }
}
