//! What one fighter knows when it chooses: who is near, and what they have declared.

use super::{
    evaluator::Evaluator,
    rating::Rating,
    survey::{NEAREST_FOES, Survey},
    worth::Worth,
};
use crate::{
    board::{Cell, Facing, Metres},
    rules::{
        AvailableOrder, Fighter, OrderKind, Power, Round, Stance, View, available_orders,
        forecast::stance_later, odds::Blow,
    },
};

/// What a wound of its own weighs against the same wound dealt, in an even fight.
const CAUTION: f64 = 0.8;
/// The share of its worth that even a fighter with feeble blows wastes by an idle round.
const IDLENESS: f64 = 0.15;
/// Care for itself dwindles between these rounds, so that no stand-off lasts.
const PATIENT_UNTIL: Round = Round(10);
const RECKLESS_FROM: Round = Round(30);

pub struct Foe<'a> {
    pub rating: Rating<'a>,
    /// As it will stand once it has done what it declared.
    pub later: Fighter,
    pub has_declared: bool,
    /// How far it could walk to strike, now and in the next round.
    pub stride: Metres,
    pub later_stride: Metres,
    /// How many of my friends it could attack instead of me, now and in the next round.
    pub rivals: f64,
    pub later_rivals: f64,
}

impl Foe<'_> {
    pub fn later(&self) -> Rating<'_> {
        self.rating.as_if(&self.later)
    }
}

pub struct Situation<'a> {
    pub view: View<'a>,
    pub evaluator: Evaluator<'a>,
    pub me: Rating<'a>,
    pub available: Vec<AvailableOrder<'a>>,
    /// Nearest first, and never empty.
    pub foes: Vec<Foe<'a>>,
    /// Nearest first, with the fallen who still live.
    pub friends: Vec<&'a Fighter>,
    /// The blows heard declared at me or at those foes. They all come after mine.
    blows: Vec<Blow<'a>>,
    pub engaged: bool,
    /// From 1 down to 0 as the battle drags on.
    pub patience: f64,
    pub caution: f64,
    /// What a round of my attacks is worth: the measure for orders that wound nobody.
    pub round_of_blows: Worth,
    /// Cells where someone near stands, or where a friend means to. Sorted.
    taken: Vec<Cell>,
}

impl<'a> Situation<'a> {
    /// None when no enemy is known of.
    pub fn of(view: View<'a>, me: &'a Fighter) -> Option<Self> {
        let Survey { enemies, friends, blows, mut taken } = Survey::of(view, me);
        let standing = || friends.iter().copied().filter(|friend| friend.is_conscious());
        let now: Vec<_> = standing().map(Fighter::at).collect();
        let later: Vec<_> = standing().map(|friend| stance_later(view, friend).at).collect();
        taken.extend(&later);
        taken.sort_unstable();
        let foes: Vec<_> = enemies.iter().map(|enemy| foe(view, enemy, me, &now, &later)).collect();

        let (me, evaluator) = (Rating::of(view, me), Evaluator::new(view));
        let round_of_blows = evaluator.pressure(me, foes.first()?.rating).max(me.worth * IDLENESS);
        let ours = standing().take(NEAREST_FOES - 1).map(|friend| Rating::of(view, friend).worth);
        let theirs: Worth = foes.iter().map(|foe| foe.rating.worth).sum();
        // The weaker side cannot wait for an even trade, and the stronger need not.
        let odds = (me.worth + ours.sum()).ratio_to(theirs);
        let evenness = odds.min(odds.recip()).sqrt();
        let patience = patience(view.round());
        Some(Self {
            view,
            engaged: enemies.iter().any(|enemy| view.map().in_reach(me.at(), enemy.at())),
            caution: CAUTION * evenness * patience,
            available: available_orders(view, me.fighter),
            evaluator,
            me,
            foes,
            friends,
            blows,
            patience,
            round_of_blows,
            taken,
        })
    }

    pub fn available(&self, kind: OrderKind) -> impl Iterator<Item = &AvailableOrder<'a>> {
        self.available.iter().filter(move |available| available.order.kind() == kind)
    }

    pub fn nearest_foe(&self) -> Rating<'a> {
        self.foes[0].rating
    }

    pub fn blows_at(&self, target: &Fighter) -> impl Iterator<Item = Blow<'a>> {
        let target = target.id;
        self.blows.iter().copied().filter(move |blow| blow.target.id == target)
    }

    /// Whether a move could end on a cell without getting in a friend's way.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.view.map().is_walkable(cell) && self.taken.binary_search(&cell).is_err()
    }

    /// The free cells from which a cell is in reach.
    pub fn places_around(&self, target: Cell) -> impl Iterator<Item = Cell> {
        let reaches = move |cell| self.view.map().in_reach(cell, target);
        target.neighbours().filter(move |&cell| self.is_free(cell) && reaches(cell))
    }

    /// Standing on a cell with as few enemies behind as can be, the nearest counting most.
    pub fn stance_at(&self, at: Cell) -> Stance {
        let nearest = self.foes.iter().map(|foe| foe.later.at());
        let nearest = nearest.min_by_key(|cell| cell.distance_squared(at));
        let ahead = nearest.and_then(|cell| Facing::toward(at, cell)).unwrap_or_default();
        let exposure = |facing| -> f64 {
            let arc = self.view.rules().rear_arc;
            let behind = self.foes.iter().filter(|foe| arc.contains(at, facing, foe.later.at()));
            behind.map(|foe| foe.rating.damage_rate / foe.later.at().metres_to(at)).sum()
        };
        let mut best = (exposure(ahead), ahead);
        for facing in Facing::ALL {
            if best.0 > 0.0 && exposure(facing) < best.0 {
                best = (exposure(facing), facing);
            }
        }
        Stance { at, facing: best.1 }
    }
}

/// The ritual that a fighter is known to be working, with the rounds that it will have done.
pub fn ritual_of<'a>(view: View<'a>, fighter: &'a Fighter) -> Option<(&'a Power, Round)> {
    if fighter.profile.powers.is_empty() {
        return None;
    }
    let declared = view.orders_of(fighter).next().map(|declared| &declared.order);
    let order = declared.or(fighter.status.ritual.as_ref().map(|work| &work.order))?;
    let power = fighter.profile.power(order.instrument()?)?;
    let done = fighter.status.ritual_progress(order) + Round(1);
    (order.kind() == OrderKind::Ritual).then_some((power, done))
}

fn patience(round: Round) -> f64 {
    let left = f64::from((RECKLESS_FROM - round).0) / f64::from((RECKLESS_FROM - PATIENT_UNTIL).0);
    left.clamp(0.0, 1.0)
}

fn foe<'a>(
    view: View<'a>,
    enemy: &'a Fighter,
    me: &Fighter,
    now: &[Cell],
    later: &[Cell],
) -> Foe<'a> {
    let rating = Rating::of(view, enemy);
    let moved = Fighter { stance: stance_later(view, enemy), ..enemy.clone() };
    let is_held = |at: Cell, by: &[Cell]| by.iter().any(|&cell| view.map().in_reach(at, cell));
    let stride = rating.stride(view, is_held(enemy.at(), now) || is_held(enemy.at(), &[me.at()]));
    let later_stride = rating.stride(view, is_held(moved.at(), later));
    let near = |rating: Rating, stride, cells: &[Cell]| {
        cells.iter().filter(|&&cell| rating.is_near(stride, cell)).count() as f64
    };
    Foe {
        rating,
        has_declared: view.orders_of(enemy).next().is_some(),
        stride,
        later_stride,
        rivals: near(rating, stride, now),
        later_rivals: near(rating.as_if(&moved), later_stride, later),
        later: moved,
    }
}
