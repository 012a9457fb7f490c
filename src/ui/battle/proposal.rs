//! The order that a click on a cell would give, and what to expect of it.

use super::{
    choices::{Choices, aimed_at, aimed_at_cell},
    draft::{Declarer, Tool},
};
use crate::{
    board::{Cell, Metres, Reachable},
    rules::{
        DeclaredOrder, FighterId, Order, OrderKind, Skill, danger,
        forecast::{Forecast, forecast},
        legality::Refusal,
        movement,
        odds::Blow,
    },
};

pub struct Proposal {
    /// The cell that was pointed at.
    pub cell: Cell,
    pub order: Order,
    pub verdict: Result<DeclaredOrder, Refusal>,
    pub forecast: Option<Forecast>,
    /// For a move: those who could charge the fighter where it ends.
    pub chargers: Vec<FighterId>,
    /// For a blow: the chances of those coming at the fighter, once it has given this order.
    pub incoming: Option<Vec<Skill>>,
}

impl Proposal {
    pub fn new(declarer: Declarer, choices: &Choices, tool: &Tool, cell: Cell) -> Option<Self> {
        let Declarer { scene, view, fighter, given, .. } = declarer;
        let order = match tool {
            Tool::Obvious => obvious(declarer, choices, cell)?,
            Tool::Move => move_to(choices, cell),
            Tool::Aimed(order) if order.target().is_some() => {
                aimed_at(order, view.living_at(cell)?.id)
            }
            Tool::Aimed(order) => aimed_at_cell(order, cell, fighter.id),
        };
        let verdict = declarer.judge(&order);
        let blow = verdict.as_ref().ok().and_then(|declared| Blow::of(view, fighter, declared));
        let moves = verdict.is_ok() && matches!(order.kind(), OrderKind::Walk | OrderKind::Run);
        let end = order.cell().filter(|_| moves);
        let chargers = end.map(|end| danger::chargers(scene, view.side(), fighter.id, end));
        let forecast = blow.map(|blow| forecast(view, blow, given));
        let incoming = blow.map(|blow| {
            let orders = given.iter().chain([blow.declared]).cloned();
            danger::chances_after(scene, view.side(), fighter.id, orders)
        });
        let chargers = chargers.unwrap_or_default();
        Some(Self { cell, order, verdict, forecast, chargers, incoming })
    }
}

fn move_to(choices: &Choices, to: Cell) -> Order {
    match &choices.walk {
        Some(walk) if walk.cost(to).is_none() => Order::Run { to, facing: None },
        _ => Order::Walk { to, facing: None },
    }
}

fn obvious(declarer: Declarer, choices: &Choices, cell: Cell) -> Option<Order> {
    let Declarer { view, fighter, .. } = declarer;
    // What the Narrator could force is not therefore obvious.
    let legal = |order: &Order| Declarer { forcing: false, ..declarer }.judge(order).is_ok();
    let terrain = view.map().terrain(cell);
    let lying = view.field().lying.iter().filter(|&&(at, _)| at == cell);
    let things = lying.map(|&(_, id)| view.thing(id).name.clone());
    let mut handling = things.map(|thing| Order::PickUp { thing, at: Some(cell) });
    match view.living_at(cell) {
        Some(other) if other.id == fighter.id => {
            let ritual = fighter.status.ritual.as_ref().map(|work| work.order.clone());
            let standing_up = declarer.is_prone().then_some(Order::StandUp);
            ritual.into_iter().chain(standing_up).chain(handling).chain([Order::WAIT]).find(legal)
        }
        Some(other) if declarer.forcing => Some(Order::Attack { target: other.id, weapon: None }),
        Some(other) if other.is_enemy_of(fighter) && other.is_conscious() => {
            let (target, weapon) = (other.id, None);
            let attack = Order::Attack { target, weapon: weapon.clone() };
            let blow = [attack.clone(), Order::AllOut { target, weapon }].into_iter().find(legal);
            let out_of_reach = declarer.judge(&attack) == Err(Refusal::OutOfReach);
            let approach = || approach(declarer, choices, other.at()).filter(|_| out_of_reach);
            blow.or_else(approach).or(Some(attack))
        }
        Some(other) if other.is_enemy_of(fighter) => None,
        Some(ally) => Some(Order::FirstAid { target: Some(ally.id) }).filter(legal),
        None if !terrain.is_walkable() => {
            let open = terrain.opened().map(|_| Order::Open { at: cell });
            let work = open.or(terrain.closed().map(|_| Order::Close { at: cell }))?;
            let out_of_reach = declarer.judge(&work) == Err(Refusal::OutOfReach);
            approach(declarer, choices, cell).filter(|_| out_of_reach).or(Some(work))
        }
        None => {
            let mount = || Some(Order::Mount { at: cell }).filter(legal);
            handling.find(legal).or_else(mount).or_else(|| Some(move_to(choices, cell)))
        }
    }
}

/// The walk that ends nearest to an enemy or a door, by the way that leads to it.
fn approach(declarer: Declarer, choices: &Choices, goal: Cell) -> Option<Order> {
    let (Declarer { view, fighter, .. }, walk) = (declarer, choices.walk.as_ref()?);
    let within_a_walk =
        |cell| walk.cost(cell).is_some() && movement::looks_free(view, fighter, cell);
    let (_, nearest) =
        Reachable::flood_until(view.map(), goal, Metres::UNLIMITED, [], within_a_walk);
    nearest.filter(|&to| to != fighter.at()).map(|to| Order::Walk { to, facing: None })
}
