//! Orders that the Narrator forces: every rule gives way, but what is not there stays not there.

use smallvec::SmallVec;

use super::{OrderCheck, Refusal, require};
use crate::rules::{DeclaredOrder, Fighter, Order, View};

/// What a forced order comes to after the `earlier` ones, or why it can mean nothing.
pub fn force(
    view: View,
    actor: &Fighter,
    earlier: &[DeclaredOrder],
    order: &Order,
) -> Result<DeclaredOrder, Refusal> {
    OrderCheck { view, actor, earlier, order, declared: None, forced: true }.judge()
}

/// Declares them all. One that means nothing yet may do so by its beat, and is lost if not.
pub fn force_all(view: View, actor: &Fighter, orders: &[Order]) -> SmallVec<[DeclaredOrder; 1]> {
    let mut plan = SmallVec::new();
    for order in orders {
        let case = OrderCheck { view, actor, earlier: &plan, order, declared: None, forced: true };
        let declared = case.judge().unwrap_or_else(|_| case.allowed());
        plan.push(declared);
    }
    plan
}

impl OrderCheck<'_> {
    /// A verdict that does not bind the Narrator.
    pub(super) fn waivable(self, verdict: Result<(), Refusal>) -> Result<(), Refusal> {
        if self.forced { Ok(()) } else { verdict }
    }

    /// Requires something of any order that is not forced.
    pub(super) fn insist(self, holds: bool, refusal: Refusal) -> Result<(), Refusal> {
        self.waivable(require(holds, refusal))
    }
}
