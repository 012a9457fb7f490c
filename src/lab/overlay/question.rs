//! A blow to ask about, with the other orders that change its odds.

use crate::{
    lab::odds::Maneuver,
    rules::{DeclaredOrder, FighterId, Order, Plan, Scene, legality},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub attacker: FighterId,
    pub target: FighterId,
    pub maneuver: Maneuver,
    /// None leaves the target what it has declared in the scene, which in a set-up is nothing.
    pub target_order: Option<Order>,
    /// The other blows at the target, which share its defence.
    pub other_blows: Vec<(FighterId, Maneuver)>,
}

impl Question {
    /// A plain attack, alone.
    pub fn new(attacker: FighterId, target: FighterId) -> Self {
        let maneuver = Maneuver::Attack;
        Self { attacker, target, maneuver, target_order: None, other_blows: Vec::new() }
    }

    pub fn order(&self) -> Order {
        self.maneuver.at(self.target)
    }

    /// The scene with the target's order and the other legal blows declared, and not the attacker's.
    ///
    /// The target's order is taken as given, legal or not: the attacker that it answers is about
    /// to be stood on every cell.
    pub fn stage(&self, scene: &Scene) -> Scene {
        let mut staged = scene.clone();
        let others = || self.other_blows.iter().filter(|&&(id, _)| id != self.attacker);
        for id in others().map(|&(id, _)| id).chain([self.attacker]) {
            staged.plans[id.0] = Plan::default();
        }
        for &(id, maneuver) in others() {
            let (fighter, earlier) = (staged.fighter(id), &staged.plan(id).orders);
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
