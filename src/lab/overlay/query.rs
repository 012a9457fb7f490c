//! A blow to ask about, with the other orders that change its odds.

use crate::{
    lab::odds::Maneuver,
    rules::{DeclaredOrder, FighterId, Order, Plan, Scene, legality},
};

#[derive(Clone, Debug, PartialEq)]
pub struct BlowQuery {
    pub attacker: FighterId,
    pub target: FighterId,
    pub maneuver: Maneuver,
    /// `None` keeps what the target has declared in the scene, which in a set-up is nothing.
    pub target_order: Option<Order>,
    /// The other blows at the target, which share its defence.
    pub other_blows: Vec<(FighterId, Maneuver)>,
}

impl BlowQuery {
    /// A plain attack, alone.
    pub fn new(attacker: FighterId, target: FighterId) -> Self {
        let maneuver = Maneuver::ATTACK;
        Self { attacker, target, maneuver, target_order: None, other_blows: Vec::new() }
    }

    pub fn order(&self) -> Order {
        self.maneuver.at(self.target)
    }

    /// A copy of the scene in which the target's order and the other legal blows are declared, and
    /// the attacker has no orders.
    ///
    /// The target's order is accepted even if it is illegal now, since the attacker is about to be
    /// tried on every cell.
    pub fn stage(&self, scene: &Scene) -> Scene {
        let mut staged = scene.clone();
        let others = || self.other_blows.iter().filter(|&&(id, _)| id != self.attacker);
        for id in others().map(|&(id, _)| id).chain([self.attacker]) {
            staged.plans[id.0] = Plan::default();
        }
        for &(id, maneuver) in others() {
            let fighter = staged.fighter(id);
            let earlier = &staged.plan(id).orders;
            let blow = legality::check(staged.whole(), fighter, earlier, &maneuver.at(self.target));
            staged.plans[id.0].orders.extend(blow);
        }
        let plan = &mut staged.plans[self.target.0];
        plan.defenses = None;
        if let Some(order) = &self.target_order {
            let target = scene.fighter(self.target);
            let declared = legality::check(scene.whole(), target, &[], order);
            let supposed = |_| DeclaredOrder::on_the_spot(order.clone(), target.at());
            plan.orders = [declared.unwrap_or_else(supposed)].into();
        }
        staged
    }
}
