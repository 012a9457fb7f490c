//! What one fighter knows when it chooses: who is near, and what they have declared.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::{
    clock::Clock,
    evaluator::Evaluator,
    foe::Foe,
    lines::Line,
    rating::Rating,
    stand_off::StandOff,
    survey::{NEAREST_FOES, Survey},
    worth::Worth,
};
use crate::{
    board::{Cell, Doors, Facing, Metres},
    rules::{
        AvailableOrder, Fighter, OrderKind, Percent, Power, Round, Stance, View, available_orders,
        forecast::stance_later, movement, odds::Blow, senses, zone,
    },
};

/// What a wound of its own weighs against the same wound dealt, in an even fight.
const CAUTION: f64 = 0.8;
/// What is left of that before a line of blades that nobody has charged yet, while waiting favours
/// the enemy. Otherwise each would leave it to another to go first.
const UNDER_FIRE: f64 = 0.3;
/// The share of its worth that even a fighter with feeble blows wastes by an idle round.
const IDLENESS: f64 = 0.15;
/// Care for itself dwindles between these rounds, so that no stand-off lasts.
const PATIENT_UNTIL: Round = Round(10);
const RECKLESS_FROM: Round = Round(30);

/// A friend who is still in the fight.
pub struct Ally<'a> {
    pub rating: Rating<'a>,
    /// How it will stand once it has done what it declared.
    pub later: Stance,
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
    /// The conscious among those, and where they will stop the enemy.
    pub allies: Vec<Ally<'a>>,
    pub line: Line<'a>,
    /// The blows heard declared at me or at those foes. They all come after mine.
    blows: Vec<Blow<'a>>,
    pub engaged: bool,
    pub stand_off: StandOff,
    pub clock: Option<Clock>,
    /// From 1 down to 0 as the battle drags on.
    pub patience: f64,
    pub caution: f64,
    /// What a round of my attacks costs the nearest foe.
    pub my_pressure: Worth,
    /// The same, but never next to nothing: the measure for orders that wound nobody.
    pub round_of_blows: Worth,
    /// Cells where someone near stands, or where a friend means to. Sorted by [`packed`].
    taken: Vec<Cell>,
    can_close_in: OnceCell<bool>,
    my_edge: OnceCell<Worth>,
}

impl<'a> Situation<'a> {
    /// None when no enemy is known of.
    pub fn of(view: View<'a>, me: &'a Fighter) -> Option<Self> {
        let Survey { enemies, friends, blows, mut taken } = Survey::of(view, me);
        let standing = || friends.iter().copied().filter(|friend| friend.is_conscious());
        let now: SmallVec<[_; 8]> = standing().map(Fighter::at).collect();
        let ally =
            |friend| Ally { rating: Rating::of(view, friend), later: stance_later(view, friend) };
        let allies: Vec<_> = standing().map(ally).collect();
        let later: SmallVec<[_; 8]> = allies.iter().map(|ally| ally.later.at).collect();
        let guards = allies.iter().filter(|ally| zone::has_a_zone(ally.rating.fighter));
        let line = Line::of(view, guards.map(|ally| ally.later.at));
        taken.extend(&later);
        taken.sort_unstable_by_key(packed);
        let foes: Vec<_> =
            enemies.iter().map(|enemy| Foe::of(view, enemy, me, &now, &later)).collect();

        let me = Rating::of(view, me).against(view, enemies.first()?);
        let evaluator = Evaluator::new(view);
        let my_pressure = evaluator.pressure(me, foes.first()?.rating);
        let round_of_blows = my_pressure.max(me.fighting_worth() * IDLENESS);
        let ours = allies.iter().take(NEAREST_FOES - 1).map(|ally| ally.rating.fighting_worth());
        let theirs: Worth = foes.iter().map(|foe| foe.rating.fighting_worth()).sum();
        // The weaker side cannot wait for an even trade, and the stronger need not.
        let odds = (me.fighting_worth() + ours.sum()).ratio_to(theirs);
        let evenness = odds.min(odds.recip()).sqrt();
        let clock = Clock::of(view, me.fighter);
        let patience = patience(view.round(), clock);
        let engaged = enemies.iter().any(|enemy| view.map().in_reach(me.at(), enemy.at()));
        let stand_off =
            if engaged { StandOff::default() } else { StandOff::of(view, me.fighter, clock) };
        let faces_blades = foes.iter().any(|foe| {
            foe.rating.is_melee()
                && me.is_near(Metres(me.fighter.walk().0 + foe.later_stride.0), foe.later.at())
        });
        let is_idle = !engaged && faces_blades && !foes.iter().any(|foe| foe.is_pinned);
        let haste =
            if is_idle && me.is_melee() && stand_off.favours_them() { UNDER_FIRE } else { 1.0 };
        let mut available = available_orders(view, me.fighter);
        available.retain(|it| view.rules().allows(it.order.kind()));
        Some(Self {
            view,
            engaged,
            stand_off,
            clock,
            caution: CAUTION * evenness * patience * haste * goal_caution(me, clock),
            available,
            evaluator,
            me,
            foes,
            friends,
            allies,
            line,
            can_close_in: OnceCell::new(),
            my_edge: OnceCell::new(),
            blows,
            patience,
            my_pressure,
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

    /// Whether I am free to let the enemy come.
    pub fn may_wait(&self) -> bool {
        !self.engaged && self.patience >= 1.0
    }

    /// Whether I stand in darkness and can fight there, as the nearest foe cannot.
    pub fn has_the_dark_on_its_side(&self) -> bool {
        let [mine, its] = [self.me, self.nearest_foe()].map(|it| it.fighter.profile.blind_fighting);
        mine && !its && self.view.is_dark(self.me.at())
    }

    /// Whether one who fights from afar has a foe in range and sight.
    pub fn has_a_mark(&self, shooter: Rating) -> bool {
        let is_a_mark =
            |foe: &Foe| shooter.approach(self.view, Metres(0), foe.later.at()).is_some();
        !shooter.is_melee() && self.foes.iter().any(is_a_mark)
    }

    /// False if terrain parts me from the nearest foe, or a body fills the only gap between us.
    pub fn can_close_in(&self) -> bool {
        /// Only a foe this near is worth the search for a way.
        const FACE_TO_FACE: Metres = Metres(3);
        let Self { view, me, .. } = *self;
        let foe = self.nearest_foe();
        *self.can_close_in.get_or_init(|| {
            if self.engaged {
                return true;
            }
            let region = view.map_for(me.fighter).region_of(me.at(), Doors::Open);
            let is_mine = |cell| region.is_none_or(|region| region.contains(cell));
            let is_a_body = |it: &Fighter| !it.is_conscious();
            let blocked = || {
                foe.at().is_within(FACE_TO_FACE, me.at())
                    && view.living_around(foe.at(), 1).any(is_a_body)
                    && movement::approach(
                        view,
                        me.fighter,
                        foe.fighter,
                        me.fighter.run(view.rules()),
                    )
                    .is_none()
            };
            foe.at().square(1).any(is_mine) && !blocked()
        })
    }

    /// How much better one fighter does than another in each of the coming rounds.
    pub fn edge(&self, one: Rating, other: Rating) -> Worth {
        let one = one.against(self.view, other.fighter);
        self.edge_given(self.evaluator.pressure(one, other), one, other)
    }

    /// The same if the pressure of `one` on the `other` is known.
    fn edge_given(&self, pressure: Worth, one: Rating, other: Rating) -> Worth {
        let charge = f64::from(one.fighter.walk().max(other.fighter.walk()).0 + 1);
        let blades_meet =
            (charge / one.at().metres_to(other.at())).min(1.0) * f64::from(self.can_close_in());
        let share = |attacker: Rating| if attacker.is_melee() { blades_meet } else { 1.0 };
        let other = other.against(self.view, one.fighter);
        pressure * share(one) - self.evaluator.pressure(other, one) * share(other)
    }

    /// My edge over the nearest foe.
    pub fn my_edge(&self) -> Worth {
        *self.my_edge.get_or_init(|| self.edge_given(self.my_pressure, self.me, self.nearest_foe()))
    }

    pub fn blows_at(&self, target: &Fighter) -> impl Iterator<Item = Blow<'a>> {
        let target = target.id;
        self.blows.iter().copied().filter(move |blow| blow.target.id == target)
    }

    /// Whether a move could end on a cell without getting in a friend's way.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.view.map().is_walkable(cell)
            && self.taken.binary_search_by_key(&packed(&cell), packed).is_err()
    }

    /// The free cells from which a cell is in reach.
    pub fn places_around(&self, target: Cell) -> impl Iterator<Item = Cell> {
        target.neighbours().filter(move |&cell| self.is_a_place_at(cell, target))
    }

    /// Those at a fighter's back, or at its flank where the house rules make that count.
    pub fn weak_sides_of(&self, fighter: &Fighter) -> impl Iterator<Item = Cell> {
        let flanks_count = self.view.rules().flank_defense < Percent::WHOLE;
        let is_weak = move |&cell: &Cell| {
            senses::is_behind(self.view, fighter, cell)
                || (flanks_count && senses::is_at_flank(self.view, fighter, cell))
        };
        let weak = fighter.at().neighbours().filter(is_weak);
        weak.filter(|&cell| self.is_a_place_at(cell, fighter.at()))
    }

    fn is_a_place_at(&self, cell: Cell, target: Cell) -> bool {
        self.is_free(cell) && self.view.map().in_reach(cell, target)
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
            if best.0 <= 0.0 {
                break;
            }
            let exposure = exposure(facing);
            if exposure < best.0 {
                best = (exposure, facing);
            }
        }
        Stance { at, facing: best.1 }
    }
}

/// A cell as one number, which is quicker to compare.
fn packed(cell: &Cell) -> u64 {
    u64::from(cell.y.cast_unsigned()) << 32 | u64::from(cell.x.cast_unsigned())
}

/// The ritual that a fighter is known to be working, with the rounds that it will have done.
#[inline]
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

fn patience(round: Round, clock: Option<Clock>) -> f64 {
    /// With so many rounds left before the enemy wins, care begins to dwindle.
    const TIME_RUNS_SHORT: f64 = 5.0;
    let left = f64::from((RECKLESS_FROM - round).0) / f64::from((RECKLESS_FROM - PATIENT_UNTIL).0);
    let patience = left.clamp(0.0, 1.0);
    match clock {
        Some(Clock { is_ours: true, left: Some(_) }) => 1.0,
        Some(Clock { is_ours: false, left: Some(left) }) => {
            patience.min(f64::from(left.0) / TIME_RUNS_SHORT)
        }
        _ => patience,
    }
}

/// What the goals make of its care for itself.
fn goal_caution(me: Rating, clock: Option<Clock>) -> f64 {
    // A chief who counted the whole of its stake would never fight.
    let boldness = me.fighting_worth().ratio_to(me.worth).sqrt();
    match clock {
        Some(Clock { is_ours: true, left: Some(left) }) => {
            boldness * (1.0 + 2.0 / f64::from(left.0.max(1)))
        }
        _ => boldness,
    }
}
