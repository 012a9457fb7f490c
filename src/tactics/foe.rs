//! An enemy as one fighter sees it: where it is going, how far it could charge, and whom else it
//! could attack.

use std::ops::Deref;

use super::{evaluator::Exposed, rating::Rating};
use crate::{
    board::{Cell, Metres},
    rules::{Fighter, OrderKind, Round, View, forecast::stance_later},
};

/// The round in which the enemy is expected to rush in. Two sides that went on expecting it would
/// back away from each other.
pub const OPENING: Round = Round(1);

pub struct Foe<'a> {
    pub rating: Rating<'a>,
    /// As it will stand once it has done what it declared.
    pub later: Later<'a>,
    pub has_declared: bool,
    /// It has declared that it holds a blow.
    pub is_ready: bool,
    /// A friend of mine will be within its reach.
    pub is_pinned: bool,
    /// How far it could walk to strike, now and in the next round.
    pub stride: Metres,
    pub later_stride: Metres,
    /// How far it may come in the opening, if it is a free blade that has yet to declare and cannot
    /// reach me.
    pub advance: Metres,
    /// How many of my friends it could attack instead of me, now and in the next round.
    pub rivals: f64,
    pub later_rivals: f64,
}

/// As a `Cow`, which would make every foe as large as a fighter.
pub enum Later<'a> {
    Same(&'a Fighter),
    Moved(Box<Fighter>),
}

impl Deref for Later<'_> {
    type Target = Fighter;

    fn deref(&self) -> &Fighter {
        match self {
            Self::Same(fighter) => fighter,
            Self::Moved(fighter) => fighter,
        }
    }
}

impl<'a> Foe<'a> {
    /// `now` and `later` are where my friends stand, and where they mean to.
    pub fn of(
        view: View<'a>,
        enemy: &'a Fighter,
        me: &Fighter,
        now: &[Cell],
        later: &[Cell],
    ) -> Self {
        let rating = Rating::of(view, enemy);
        let moved = match stance_later(view, enemy) {
            stance if stance == enemy.stance => Later::Same(enemy),
            stance => Later::Moved(Box::new(Fighter { stance, ..enemy.clone() })),
        };
        let is_held = |at: Cell, by: &[Cell]| by.iter().any(|&cell| view.map().in_reach(at, cell));
        let stride =
            rating.stride(view, is_held(enemy.at(), now) || is_held(enemy.at(), &[me.at()]));
        let is_pinned = is_held(moved.at(), later);
        let later_stride = rating.stride(view, is_pinned);
        let has_declared = view.orders_of(enemy).next().is_some();
        let may_advance = view.round() == OPENING
            && rating.is_melee()
            && !has_declared
            && !is_pinned
            && !rating.is_near(stride, me.at());
        let near = |rating: Rating, stride, cells: &[Cell]| {
            cells.iter().filter(|&&cell| rating.is_near(stride, cell)).count() as f64
        };
        Self {
            rating,
            has_declared,
            is_ready: view.orders_of(enemy).any(|it| it.order.kind() == OrderKind::Ready),
            is_pinned,
            stride,
            later_stride,
            advance: if may_advance { later_stride } else { Metres(0) },
            rivals: near(rating, stride, now),
            later_rivals: near(rating.as_if(&moved), later_stride, later),
            later: moved,
        }
    }

    pub fn later(&self) -> Rating<'_> {
        self.rating.as_if(&self.later)
    }

    pub fn may_go_all_out(&self, view: View) -> bool {
        self.rating.is_melee() && view.rules().allows(OrderKind::AllOut)
    }

    /// The next round's stride, and the advance that may come before it.
    pub fn longest_stride(&self) -> Metres {
        Metres(self.later_stride.0 + self.advance.0)
    }

    /// Whether it is a blade that could charge a cell in the next round.
    pub fn could_charge(&self, cell: Cell) -> bool {
        self.rating.is_melee() && self.later().is_near(self.later_stride, cell)
    }

    /// The same if it advances first.
    pub fn could_advance_and_charge(&self, cell: Cell) -> bool {
        self.rating.is_melee() && self.later().is_near(self.longest_stride(), cell)
    }

    /// As a target in the next round. One that a friend has pinned will have its mind on that friend.
    pub fn exposed_later(&self) -> Exposed<'_> {
        Exposed { fighter: &self.later, stance: self.later.stance, distracted: self.is_pinned }
    }
}
