//! The order that choosing a cell would give, and what to expect of it.

use super::{ChargeEnd, Declarer};
use crate::{
    board::{Cell, Metres, Reachable},
    rules::{
        AvailableOrder, Condition, DeclaredOrder, Fighter, Missing, Order, OrderKind,
        forecast::{Forecast, forecast},
        legality::Refusal,
        movement,
        odds::Blow,
    },
};

/// How a chosen cell becomes an order.
#[derive(Clone, Debug, PartialEq)]
pub enum ClickMode {
    /// Whatever suits the cell: a blow, a move, opening a door.
    Obvious,
    /// A walk if that gets there, and otherwise a run.
    Move,
    /// This order, at the fighter on the cell.
    AtFighter(Order),
    /// This order, at the cell.
    AtCell(Order),
    /// An all-out attack at the enemy on the cell, or a charge that ends on the cell.
    AllOut,
}

impl ClickMode {
    /// The mode that supplies what an order is missing, if that is a target or a cell.
    pub fn to_complete(available: &AvailableOrder) -> Option<Self> {
        match available.missing {
            Missing::Target
                if available.order.kind() == OrderKind::AllOut
                    && available.order.instrument().is_none() =>
            {
                Some(Self::AllOut)
            }
            Missing::TargetAndCell => Some(Self::AllOut),
            Missing::Target => Some(Self::AtFighter(available.order.clone())),
            Missing::Cell(_) => Some(Self::AtCell(available.order.clone())),
            Missing::Nothing | Missing::Details => None,
        }
    }
}

pub struct Proposal {
    /// The cell that was chosen.
    pub cell: Cell,
    pub order: Order,
    pub verdict: Result<DeclaredOrder, Refusal>,
    /// For a blow.
    pub forecast: Option<Forecast>,
    /// For a walk toward an enemy: why it cannot be charged.
    pub no_charge: Option<Refusal>,
}

impl Proposal {
    /// None if the cell suggests no order. Callers keep `walk` and `charge_ends`, since they are
    /// slow to work out for every cell. Of two ends on one cell, the first counts.
    pub fn new(
        declarer: Declarer,
        walk: Option<&Reachable>,
        charge_ends: &[ChargeEnd],
        mode: &ClickMode,
        cell: Cell,
    ) -> Option<Self> {
        let Declarer { view, fighter, given, .. } = declarer;
        let all_out = |target: &Fighter| Order::AllOut { target: target.id, weapon: None };
        let holder = view.living_at(cell);
        let order = match mode {
            ClickMode::Obvious => ObviousOrder { declarer, walk }.at(cell)?,
            ClickMode::Move => walk_or_run(walk, cell),
            ClickMode::AtFighter(order) => order.clone().with_target(holder?.id),
            ClickMode::AtCell(order) => order.clone().with_cell(cell),
            ClickMode::AllOut => match holder {
                Some(target) => all_out(target),
                None => charge_ends.iter().find(|end| end.cell == cell)?.order(),
            },
        };
        let verdict = declarer.check(&order);
        let blow = verdict.as_ref().ok().and_then(|declared| Blow::of(view, fighter, declared));
        let forecast = blow.map(|blow| forecast(view, blow, given));
        let approached = holder.filter(|_| order.kind() == OrderKind::Walk && verdict.is_ok());
        let no_charge = approached.and_then(|enemy| declarer.check(&all_out(enemy)).err());
        Some(Self { cell, order, verdict, forecast, no_charge })
    }
}

fn walk_or_run(walk: Option<&Reachable>, to: Cell) -> Order {
    if walk.is_some_and(|walk| walk.cost(to).is_none()) {
        Order::Run { to, facing: None }
    } else {
        Order::Walk { to, facing: None }
    }
}

/// Picks the order that a player most likely means by a cell.
#[derive(Clone, Copy)]
struct ObviousOrder<'a> {
    declarer: Declarer<'a>,
    walk: Option<&'a Reachable>,
}

impl ObviousOrder<'_> {
    fn at(self, cell: Cell) -> Option<Order> {
        let Declarer { view, fighter, forcing, .. } = self.declarer;
        match view.living_at(cell) {
            Some(other) if other.id == fighter.id => self.at_own_cell(),
            Some(other) if forcing => Some(Order::Attack { target: other.id, weapon: None }),
            Some(enemy) if enemy.is_enemy_of(fighter) => {
                enemy.is_conscious().then(|| self.at_enemy(enemy))
            }
            Some(ally) => self.first_legal([Order::FirstAid { target: Some(ally.id) }]),
            None if !view.map().terrain(cell).is_walkable() => self.at_obstacle(cell),
            None => {
                let handling = self.pick_ups(cell).chain([Order::Mount { at: cell }]);
                self.first_legal(handling).or_else(|| Some(walk_or_run(self.walk, cell)))
            }
        }
    }

    fn at_own_cell(self) -> Option<Order> {
        let fighter = self.declarer.fighter;
        let ritual = fighter.status.ritual.as_ref().map(|work| work.order.clone());
        let stand_up = fighter.is(Condition::Prone).then_some(Order::StandUp);
        let pick_ups = self.pick_ups(fighter.at());
        self.first_legal(ritual.into_iter().chain(stand_up).chain(pick_ups).chain([Order::WAIT]))
    }

    /// An attack, or else a charge, or else a walk towards the enemy. Failing those it is the attack, so
    /// that the player is told why not.
    fn at_enemy(self, enemy: &Fighter) -> Order {
        let attack = Order::Attack { target: enemy.id, weapon: None };
        let charge = Order::AllOut { target: enemy.id, weapon: None };
        self.first_legal([attack.clone(), charge])
            .or_else(|| self.approach_for(&attack, enemy.at()))
            .unwrap_or(attack)
    }

    /// Opens or closes a door or a window, or walks up to it.
    fn at_obstacle(self, at: Cell) -> Option<Order> {
        let terrain = self.declarer.view.map().terrain(at);
        let open = terrain.opened().map(|_| Order::Open { at });
        let order = open.or(terrain.closed().map(|_| Order::Close { at }))?;
        self.approach_for(&order, at).or(Some(order))
    }

    fn pick_ups(self, cell: Cell) -> impl Iterator<Item = Order> {
        let view = self.declarer.view;
        let lying = view.lying().filter(move |&&(at, _)| at == cell);
        lying.map(move |&(at, id)| Order::PickUp {
            thing: view.thing(id).name.clone(),
            at: Some(at),
        })
    }

    /// Goes by the rules even for the Narrator, who could force any of them.
    fn first_legal(self, orders: impl IntoIterator<Item = Order>) -> Option<Order> {
        let by_the_rules = Declarer { forcing: false, ..self.declarer };
        orders.into_iter().find(|order| by_the_rules.check(order).is_ok())
    }

    /// If `order` is out of reach, the walk that gets furthest along the shortest path to `goal`.
    fn approach_for(self, order: &Order, goal: Cell) -> Option<Order> {
        if self.declarer.check(order) != Err(Refusal::OutOfReach) {
            return None;
        }
        let Declarer { view, fighter, .. } = self.declarer;
        let walk = self.walk?;
        let can_end_at =
            |cell| walk.cost(cell).is_some() && movement::looks_free(view, fighter, cell);
        let (_, nearest) =
            Reachable::flood_until(view.map_for(fighter), goal, Metres::UNLIMITED, [], can_end_at);
        nearest.filter(|&to| to != fighter.at()).map(|to| Order::Walk { to, facing: None })
    }
}
