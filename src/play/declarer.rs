//! What one fighter may order now, as its own side sees the battle.

use crate::{
    board::{Cell, Facing, Metres, Reachable},
    rules::{
        AvailableOrder, DeclaredOrder, Fighter, FighterId, Missing, Order, OrderKind, Scene, Skill,
        Stance, View, available_orders,
        forecast::{forecast, stance_later},
        legality::{self, Refusal},
        movement,
        odds::Blow,
    },
};

/// A fighter that is declaring, with everything that its next order is checked against.
#[derive(Clone, Copy)]
pub struct Declarer<'a> {
    pub scene: &'a Scene,
    pub view: View<'a>,
    pub fighter: &'a Fighter,
    /// The orders that it has already given this round.
    pub given: &'a [DeclaredOrder],
    /// Whether the Narrator is overruling the rules, and so sees everything.
    pub forcing: bool,
}

impl<'a> Declarer<'a> {
    pub fn new(scene: &'a Scene, id: FighterId, given: &'a [DeclaredOrder], forcing: bool) -> Self {
        let fighter = scene.fighter(id);
        let view = scene.seen_by((!forcing).then_some(fighter.side()));
        Self { scene, view, fighter, given, forcing }
    }

    pub fn available_orders(self) -> Vec<AvailableOrder<'a>> {
        available_orders(self.view, self.fighter)
    }

    pub fn check(self, order: &Order) -> Result<DeclaredOrder, Refusal> {
        let check = if self.forcing { legality::force } else { legality::check };
        check(self.view, self.fighter, self.given, order)
    }

    /// Checks whether an order can be begun, before what it is missing has been chosen.
    pub fn check_available(self, available: &AvailableOrder) -> Result<(), Refusal> {
        let order = &available.order;
        match available.missing {
            Missing::Target => self.check_any_target(order),
            Missing::Cell(_) if order.takes_a_facing() => self.check_any_move(order.kind()),
            Missing::Cell(_) | Missing::Nothing => self.check(order).map(drop),
            Missing::Details => legality::has_room(self.fighter, self.given, order.kind()),
        }
    }

    /// Checks whether the fighter can walk or run at all.
    fn check_any_move(self, kind: OrderKind) -> Result<(), Refusal> {
        if self.forcing {
            return Ok(());
        }
        legality::has_room(self.fighter, self.given, kind)?;
        // `AlreadyThere` is checked last, so it means that nothing else is in the way.
        match self.check(&Order::Walk { to: self.fighter.at(), facing: None }) {
            Ok(_) | Err(Refusal::AlreadyThere) => Ok(()),
            Err(refusal) => Err(refusal),
        }
    }

    /// Checks whether an order is allowed at anyone. If not, the refusal is for the nearest target.
    fn check_any_target(self, order: &Order) -> Result<(), Refusal> {
        let mut nearest_refusal = None;
        for target in self.candidates(order.kind()) {
            match self.check(&order.clone().with_target(target.id)) {
                Ok(_) => return Ok(()),
                Err(Refusal::NotAnEnemy) => {}
                Err(refusal) => nearest_refusal = nearest_refusal.or(Some(refusal)),
            }
        }
        Err(nearest_refusal.unwrap_or(Refusal::UnknownTarget))
    }

    /// The fighters at whom an order is allowed, nearest first, with the chance to hit if it is a blow.
    pub fn targets(self, order: &Order) -> impl Iterator<Item = (FighterId, Option<Skill>)> {
        self.candidates(order.kind()).into_iter().filter_map(move |target| {
            let declared = self.check(&order.clone().with_target(target.id)).ok()?;
            let blow = Blow::of(self.view, self.fighter, &declared);
            Some((target.id, blow.map(|it| forecast(self.view, it, self.given).expected.chance)))
        })
    }

    /// The conscious enemies that it knows of, nearest first.
    pub fn enemies(self) -> Vec<&'a Fighter> {
        self.nearest_first(self.view.conscious_enemies_of(self.fighter))
    }

    fn candidates(self, kind: OrderKind) -> Vec<&'a Fighter> {
        if kind.is_blow() || kind == OrderKind::Aim {
            self.enemies()
        } else {
            self.nearest_first(self.view.fighters().filter(|other| other.health.is_alive()))
        }
    }

    fn nearest_first(self, fighters: impl Iterator<Item = &'a Fighter>) -> Vec<&'a Fighter> {
        let mut fighters: Vec<_> = fighters.collect();
        fighters.sort_by_key(|other| other.at().distance_squared(self.fighter.at()));
        fighters
    }

    /// Where a walk can end. None if the fighter cannot walk.
    pub fn walk_range(self) -> Option<Reachable> {
        self.range(OrderKind::Walk, self.fighter.walk())
    }

    /// Where a run can end. None if the fighter cannot run.
    pub fn run_range(self) -> Option<Reachable> {
        self.range(OrderKind::Run, self.fighter.run(self.view.rules()))
    }

    fn range(self, kind: OrderKind, budget: Metres) -> Option<Reachable> {
        self.check_any_move(kind).ok()?;
        Some(movement::reachable(self.view, self.fighter, budget))
    }

    /// Where a move or a wait leaves the fighter, facing `toward`. With no other cell to face, it faces
    /// where the nearest enemy will be, or else the way that it went.
    pub fn stance_after(self, order: &Order, toward: Option<Cell>) -> Stance {
        let at = order.cell().unwrap_or(self.fighter.at());
        let enemies = self.view.conscious_enemies_of(self.fighter);
        let nearest_enemy = enemies
            .map(|enemy| stance_later(self.view, enemy).at)
            .min_by_key(|enemy| enemy.distance_squared(at));
        let facing = [toward, nearest_enemy]
            .into_iter()
            .flatten()
            .find_map(|cell| Facing::toward(at, cell))
            .or(Facing::toward(self.fighter.at(), at))
            .unwrap_or(self.fighter.stance.facing);
        Stance { at, facing }
    }

    /// A move or a wait with the facing of [`Self::stance_after`]. A wait names one only to turn.
    pub fn with_facing_toward(self, order: Order, toward: Option<Cell>) -> Order {
        let facing = self.stance_after(&order, toward).facing;
        let named = order.cell().is_some() || facing != self.fighter.stance.facing;
        order.with_facing(named.then_some(facing))
    }
}
