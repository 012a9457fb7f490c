//! The odds of one blow in a set-up, against a target that waits.

use crate::rules::{
    Aim, DeclaredOrder, Fighter, FighterId, FormatVersion, HouseRules, Order, OrderKind, Scene,
    View, available_orders, forecast,
    legality::{self, Refusal},
    maneuvers::blow::{self, AttackModifier},
    odds::{Blow, Odds},
};

/// A kind of order that strikes a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Maneuver(OrderKind);

impl Maneuver {
    pub const ATTACK: Self = Self(OrderKind::Attack);
    pub const ALL_OUT: Self = Self(OrderKind::AllOut);

    pub fn all() -> Vec<Self> {
        Self::listed(blow::kinds())
    }

    /// Those that a fighter is offered with its first weapon.
    pub fn available_to(view: View, fighter: &Fighter) -> Vec<Self> {
        let orders = available_orders(view, fighter).into_iter().map(|available| available.order);
        let blows = orders.filter(|order| order.kind().is_blow() && order.instrument().is_none());
        Self::listed(blows.map(|order| order.kind()).filter(|&kind| kind.maneuver() == kind))
    }

    /// Those that keep the whole attack come first, and those that are no use of a weapon in hand last.
    fn listed(kinds: impl Iterator<Item = OrderKind>) -> Vec<Self> {
        let mut maneuvers: Vec<_> = kinds.map(Self).collect();
        maneuvers.sort_by_key(|maneuver| {
            let rules = HouseRules::defaults(FormatVersion::NEWEST);
            let modifier = maneuver.0.rules().blow.and_then(|blow| (blow.modifier)(&rules));
            (
                matches!(maneuver.0, OrderKind::Shove | OrderKind::Throw),
                matches!(modifier, Some((_, AttackModifier::Scaled(_)))),
            )
        });
        maneuvers
    }

    pub fn kind(self) -> OrderKind {
        self.0
    }

    pub fn at(self, target: FighterId) -> Order {
        self.0.rules().blow.map_or(Order::WAIT, |blow| (blow.order)(target, None))
    }
}

impl Default for Maneuver {
    fn default() -> Self {
        Self::ATTACK
    }
}

/// The blow as it would be declared, and its odds against the target's best whole defence.
pub fn of_one_blow(
    scene: &Scene,
    attacker: FighterId,
    order: &Order,
) -> Result<(DeclaredOrder, Odds), Refusal> {
    let view = scene.whole();
    let attacker = scene.fighter(attacker);
    let declared = legality::check(view, attacker, &[], order)?;
    let blow = Blow::of(view, attacker, &declared).ok_or(Refusal::UnknownTarget)?;
    let odds = forecast::against_whole_defense(view, blow);
    Ok((declared, odds))
}

/// The same for a shot after a round of aiming, if the aim is allowed.
pub fn of_an_aimed_shot(
    scene: &Scene,
    attacker: FighterId,
    target: FighterId,
) -> Result<(DeclaredOrder, Odds), Refusal> {
    legality::check(scene.whole(), scene.fighter(attacker), &[], &Order::Aim { target })?;
    let mut later = scene.clone();
    later.fighters[attacker.0].status.aim = Some(Aim { target, ready: true });
    of_one_blow(&later, attacker, &Maneuver::ATTACK.at(target))
}
