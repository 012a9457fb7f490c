//! The one check of whether an order is legal, when it is declared and again in its beat.
//!
//! What holds for every order is checked here, and the rest in the order's own file of
//! [`maneuvers`].

mod conditions;
mod refusal;

pub use refusal::Refusal;

use super::{
    DeclaredOrder, DeclaredOrders, Fighter, Order, OrderKind, View,
    maneuvers::{self, ActionCost},
};

/// An order that is being checked.
#[derive(Clone, Copy)]
pub(super) struct OrderCheck<'a> {
    /// Only what the actor's side knows, so that no refusal gives away a hidden enemy.
    pub view: View<'a>,
    pub actor: &'a Fighter,
    /// Its other orders of this round, before this one.
    pub earlier: &'a [DeclaredOrder],
    pub order: &'a Order,
    /// What was settled at declaration, when the order is checked again in its beat.
    pub declared: Option<&'a DeclaredOrder>,
    /// The Narrator's order, which is refused only where it could mean nothing.
    pub forced: bool,
}

/// Checks an order that would follow the actor's `earlier` orders of this round.
pub fn check(
    view: View,
    actor: &Fighter,
    earlier: &[DeclaredOrder],
    order: &Order,
) -> Result<DeclaredOrder, Refusal> {
    let view = view.as_known_to(actor);
    OrderCheck { view, actor, earlier, order, declared: None, forced: false }.run()
}

/// Checks all of a fighter's orders for a round, or says which is refused. None means waiting.
pub fn check_all(
    view: View,
    actor: &Fighter,
    orders: &[Order],
) -> Result<DeclaredOrders, (usize, Refusal)> {
    let orders = if orders.is_empty() { &[Order::WAIT] } else { orders };
    let mut plan = DeclaredOrders::new();
    for (index, order) in orders.iter().enumerate() {
        plan.push(check(view, actor, &plan, order).map_err(|refusal| (index, refusal))?);
    }
    Ok(plan)
}

/// Checks a declared order again in its beat, after those of the actor's that were `done`.
pub fn recheck(
    view: View,
    actor: &Fighter,
    done: &[DeclaredOrder],
    declared: &DeclaredOrder,
) -> Result<DeclaredOrder, Refusal> {
    let (view, order) = (view.as_known_to(actor), &declared.order);
    OrderCheck { view, actor, earlier: done, order, declared: Some(declared), forced: false }.run()
}

/// Checks an order that the Narrator forces. Every rule gives way, but what it names must exist.
pub fn force(
    view: View,
    actor: &Fighter,
    earlier: &[DeclaredOrder],
    order: &Order,
) -> Result<DeclaredOrder, Refusal> {
    OrderCheck { view, actor, earlier, order, declared: None, forced: true }.run()
}

/// Declares forced orders. One that means nothing yet may do so by its beat, and is lost if not.
pub fn force_all(view: View, actor: &Fighter, orders: &[Order]) -> DeclaredOrders {
    let mut plan = DeclaredOrders::new();
    for order in orders {
        let declared = force(view, actor, &plan, order);
        plan.push(
            declared.unwrap_or_else(|_| DeclaredOrder::on_the_spot(order.clone(), actor.at())),
        );
    }
    plan
}

/// Checks whether the round has room for an order of this kind after the `earlier` ones.
pub fn has_room(
    actor: &Fighter,
    earlier: &[DeclaredOrder],
    kind: OrderKind,
) -> Result<(), Refusal> {
    if earlier.is_empty() {
        return Ok(());
    }
    let others = || earlier.iter().map(|declared| declared.order.kind());
    let attacks = others().chain([kind]).filter(|kind| kind.is_plain_blow()).count();
    let actions = attacks.div_ceil(actor.attack.blows) + (earlier.len() + 1 - attacks);
    require(actions <= actor.actions(), Refusal::NoActionLeft)?;
    others().try_for_each(|other| can_share_a_round(kind, other))
}

fn can_share_a_round(kind: OrderKind, other: OrderKind) -> Result<(), Refusal> {
    for one in [kind, other] {
        require(one.rules().cost != ActionCost::WholeRound, Refusal::TakesWholeRound(one))?;
    }
    let excluded = (kind.rules().excludes)(other) || (other.rules().excludes)(kind);
    let repeated = kind == other && !kind.rules().repeatable;
    require(!excluded && !repeated, Refusal::Excludes(other))
}

pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl OrderCheck<'_> {
    fn run(self) -> Result<DeclaredOrder, Refusal> {
        let Self { view, actor, order, .. } = self;
        if !actor.is_conscious() {
            return Err(Refusal::Unconscious);
        }
        if self.declared.is_none() && !self.forced {
            if !view.rules().allows(order.kind()) {
                return Err(Refusal::Forbidden(order.kind()));
            }
            has_room(actor, self.earlier, order.kind())?;
        }
        if let Some(cell) = order.cell().filter(|&cell| !view.map().contains(cell)) {
            return Err(Refusal::OffMap(cell));
        }
        if order.target().is_some_and(|&target| view.fighter(target).is_none()) {
            return Err(Refusal::UnknownTarget);
        }
        maneuvers::check(self)
    }
}
