//! What one fighter may order now, as its own side sees the battle.

use std::cmp::Reverse;

use super::Preview;
use crate::{
    board::{Cell, Facing, Metres, Reachable},
    combat::Phase,
    rules::{
        AvailableOrder, DeclaredOrder, Fighter, FighterId, Missing, Order, OrderKind, Scene, Skill,
        View, available_orders,
        forecast::forecast,
        legality::{self, Refusal},
        maneuvers::blow::with_drawn_weapon,
        maneuvers::charge,
        movement,
        odds::Blow,
        senses,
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
    /// A beat, if the Narrator is changing an order in the middle of the round.
    pub phase: Phase,
}

/// A cell on which a charge may end, with the chance to hit from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChargeEnd {
    pub cell: Cell,
    pub target: FighterId,
    pub chance: Skill,
}

impl ChargeEnd {
    pub fn order(self) -> Order {
        Order::Charge { target: self.target, from: self.cell, weapon: None }
    }
}

impl<'a> Declarer<'a> {
    pub fn new(scene: &'a Scene, id: FighterId, given: &'a [DeclaredOrder], forcing: bool) -> Self {
        let fighter = scene.fighter(id);
        let view = scene.seen_by((!forcing).then_some(fighter.side()));
        Self { scene, view, fighter, given, forcing, phase: Phase::Orders }
    }

    pub fn available_orders(self) -> Vec<AvailableOrder<'a>> {
        available_orders(self.view, self.fighter)
    }

    pub fn check(self, order: &Order) -> Result<DeclaredOrder, Refusal> {
        let Self { view, fighter, given, .. } = self;
        if !self.forcing {
            return legality::check(view, fighter, given, order);
        }
        let earlier = given.iter().map(|declared| &declared.order);
        legality::force(
            view,
            fighter,
            given,
            &with_drawn_weapon(view, fighter, earlier, order.clone()),
        )
    }

    /// Checks whether an order can be begun, before what it is missing has been chosen.
    pub fn check_available(self, available: &AvailableOrder) -> Result<(), Refusal> {
        let order = &available.order;
        match available.missing {
            Missing::Target => self.check_any_target(order),
            Missing::TargetAndCell => match self.charge_ends().is_empty() {
                true => Err(Refusal::OutOfReach),
                false => Ok(()),
            },
            Missing::Cell(_) if order.takes_a_facing() => self.check_any_move(order.kind()),
            Missing::Cell(_) | Missing::Nothing => self.check(order).map(drop),
            Missing::Details if self.forcing => Ok(()),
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

    /// Where a charge at one of the nearest enemies may end, the best chance first.
    pub fn charge_ends(self) -> Vec<ChargeEnd> {
        const MOST_TARGETS: usize = 12;
        let Self { view, fighter, given, .. } = self;
        let charge = Order::AllOut { target: fighter.id, weapon: None };
        let mut ends = Vec::new();
        for (target, _) in self.targets(&charge).take(MOST_TARGETS) {
            let cells = charge::ends(view, fighter, self.scene.fighter(target));
            ends.extend(cells.filter(|&cell| cell != fighter.at()).filter_map(|cell| {
                let end = ChargeEnd { cell, target, chance: Skill::ZERO };
                let declared = self.check(&end.order()).ok().filter(|it| it.path.end() == cell)?;
                let odds = forecast(view, Blow::of(view, fighter, &declared)?, given).expected;
                Some(ChargeEnd { chance: odds.chance, ..end })
            }));
        }
        ends.sort_by_key(|end| Reverse(end.chance));
        ends
    }

    /// The round as it would go with the orders given so far, and perhaps one more.
    pub fn preview(self, next: Option<&DeclaredOrder>) -> Preview {
        let orders = self.given.iter().chain(next).cloned();
        if self.phase == Phase::Orders {
            return Preview::of(self.view, self.fighter.id, orders, self.forcing);
        }
        let mut rest = self.view.to_scene();
        for (fighter, plan) in rest.fighters.iter().zip(&mut rest.plans) {
            if !self.phase.is_before_the_beat_of(fighter) {
                plan.orders.clear();
            }
        }
        Preview::of(rest.whole(), self.fighter.id, orders, self.forcing)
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

    /// An order that takes a facing, with the one toward a cell. With no other cell than its own to
    /// face, it faces the enemy.
    pub fn with_facing_toward(self, order: Order, toward: Option<Cell>) -> Order {
        let at = order.cell().unwrap_or(self.fighter.at());
        let chosen = toward.and_then(|cell| Facing::toward(at, cell));
        let facing = chosen.or_else(|| self.facing_the_enemy(&order));
        // One who stays names a facing only to turn.
        let changes =
            |&facing: &Facing| order.cell().is_some() || facing != self.fighter.stance.facing;
        let named = facing.filter(changes);
        order.with_facing(named)
    }

    /// The way to face the enemies where the round will leave them. None if a move does so by itself.
    fn facing_the_enemy(self, order: &Order) -> Option<Facing> {
        let declared = self.check(&order.clone().with_facing(None)).ok()?;
        let after = self.preview(Some(&declared)).after;
        let (view, me) = (after.whole(), after.fighter(self.fighter.id));
        let nearest = *senses::nearest_enemies(view, me, Metres::UNLIMITED).first()?;
        let facing =
            movement::facing_on_guard(view, me).or(Facing::toward(me.at(), nearest.at()))?;
        // With no facing named, it also turns to an enemy who has yet to declare.
        let may_come = self
            .view
            .conscious_enemies_of(self.fighter)
            .any(|it| self.view.orders_of(it).next().is_none());
        let is_near_enough = facing.turns_to(me.stance.facing) <= if may_come { 2 } else { 0 };
        let turns_by_itself = view.rules().moves_adapt && declared.path.moves() && is_near_enough;
        (!turns_by_itself).then_some(facing)
    }
}
