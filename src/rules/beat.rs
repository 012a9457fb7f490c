//! What a fighter's declared orders come to when its beat arrives.

use smallvec::SmallVec;

use super::{
    Condition, DeclaredOrder, DeclaredOrders, Fighter, FighterId, Order, OrderKind, View,
    legality::{self, Refusal},
    maneuvers::ready,
    movement, senses,
};
use crate::board::{Cell, Metres};

/// An order that is carried out.
#[derive(Clone, Debug)]
pub struct Action {
    pub actor: FighterId,
    /// Its place among the actor's orders.
    pub slot: usize,
    /// With as much of its path as can be followed.
    pub declared: DeclaredOrder,
    /// Whether something has cut that path short.
    pub blocked: bool,
    pub occasion: Occasion,
    /// Those who strike at the actor as its path leaves their reach.
    pub parting: SmallVec<[FighterId; 2]>,
}

/// Why a blow is struck now, and at this target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Declared,
    /// Its own target could not be struck.
    Redirected,
    /// Its target is leaving its reach.
    Parting,
    /// A ready fighter's.
    Held,
}

/// What becomes of one order.
#[derive(Clone, Debug)]
pub enum Resolved {
    Done(Action),
    Lost { actor: FighterId, order: Order, why: Refusal },
}

impl Resolved {
    pub fn actor(&self) -> FighterId {
        match *self {
            Self::Done(Action { actor, .. }) | Self::Lost { actor, .. } => actor,
        }
    }

    pub fn action(&self) -> Option<&Action> {
        if let Self::Done(action) = self { Some(action) } else { None }
    }
}

impl Action {
    fn new(
        truth: View,
        actor: &Fighter,
        slot: usize,
        mut declared: DeclaredOrder,
        occasion: Occasion,
    ) -> Self {
        let intended = declared.path.end();
        movement::follow(truth, actor, &mut declared.path);
        let blocked = declared.path.end() != intended;
        Self { actor: actor.id, slot, declared, blocked, occasion, parting: SmallVec::new() }
    }

    /// The blow that a ready fighter strikes now, if any enemy is there for it.
    pub fn held_blow(truth: View, holder: &Fighter, orders: &[DeclaredOrder]) -> Option<Self> {
        let slot = orders.iter().position(|it| it.order.kind() == OrderKind::Ready)?;
        Some(Self::new(truth, holder, slot, ready::held_blow(truth, holder)?, Occasion::Held))
    }

    /// Whether it is a blow that gets there, and that a defence could meet.
    pub fn meets_defenses(&self) -> bool {
        self.victim().is_some()
            && self.declared.order.kind().rules().blow.is_some_and(|blow| blow.contest.is_none())
    }

    /// Whom it strikes, if it is a blow that gets there.
    pub fn victim(&self) -> Option<FighterId> {
        self.declared.victim().filter(|_| !self.blocked)
    }
}

/// Checks each of a fighter's orders again, adapts it as the house rules allow, and adds the result.
pub fn resolve(
    truth: View,
    fighter: &Fighter,
    orders: &[DeclaredOrder],
    forced: bool,
    resolved: &mut Vec<Resolved>,
) {
    let mut done = DeclaredOrders::new();
    for (slot, planned) in orders.iter().enumerate() {
        if planned.order.kind() == OrderKind::Ready
            && let Some(blow) = Action::held_blow(truth, fighter, orders)
        {
            resolved.push(Resolved::Done(blow));
            continue;
        }
        let checked = if forced {
            check_forced(truth, fighter, &done, planned)
        } else {
            check_and_adapt(truth, fighter, &done, planned)
        };
        let (declared, occasion) = match checked {
            Ok(checked) => checked,
            Err(why) => {
                let order = planned.order.clone();
                resolved.push(Resolved::Lost { actor: fighter.id, order, why });
                let Some(walk) = advance_instead(truth, fighter, planned) else { continue };
                (walk, Occasion::Declared)
            }
        };
        let action = Action::new(truth, fighter, slot, declared, occasion);
        if slot + 1 < orders.len() {
            done.push(action.declared.clone());
        }
        resolved.push(Resolved::Done(action));
    }
}

fn check_forced(
    truth: View,
    fighter: &Fighter,
    done: &[DeclaredOrder],
    planned: &DeclaredOrder,
) -> Result<(DeclaredOrder, Occasion), Refusal> {
    let declared = legality::force(truth, fighter, done, &planned.order)?;
    Ok((DeclaredOrder { unannounced: planned.unannounced, ..declared }, Occasion::Declared))
}

fn check_and_adapt(
    truth: View,
    fighter: &Fighter,
    done: &[DeclaredOrder],
    planned: &DeclaredOrder,
) -> Result<(DeclaredOrder, Occasion), Refusal> {
    match legality::recheck(truth, fighter, done, planned) {
        Ok(declared) => Ok((declared, Occasion::Declared)),
        Err(why)
            if truth.rules().blows_adapt
                && planned.victim().is_some()
                && why.is_target_unreachable() =>
        {
            let blow = redirect(truth, fighter, done, planned).ok_or(why)?;
            Ok((blow, Occasion::Redirected))
        }
        Err(why) => Err(why),
    }
}

/// The same blow at the nearest other enemy at which it is legal.
fn redirect(
    truth: View,
    fighter: &Fighter,
    done: &[DeclaredOrder],
    planned: &DeclaredOrder,
) -> Option<DeclaredOrder> {
    let ranges = fighter
        .held_weapons(truth.things())
        .filter_map(|(_, weapon)| weapon.range.or(weapon.thrown));
    // An earlier blow of the round may have taken the step.
    let reach = Metres(planned.stride.0.max(truth.rules().attack_step.0) + 1);
    let radius = ranges.map(|range| range.maximum).fold(reach, Metres::max);
    senses::nearest_enemies(truth, fighter, radius).into_iter().find_map(|enemy| {
        let order = planned.order.clone().with_target(enemy.id);
        let blow =
            legality::recheck(truth, fighter, done, &DeclaredOrder { order, ..planned.clone() })
                .ok()?;
        let unannounced = senses::is_surprise(truth, fighter, blow.path.end(), enemy);
        Some(DeclaredOrder { unannounced, ..blow })
    })
}

/// The walk of a charger who can get at nobody.
fn advance_instead(
    truth: View,
    fighter: &Fighter,
    planned: &DeclaredOrder,
) -> Option<DeclaredOrder> {
    let (view, rules) = (truth.as_known_to(fighter), truth.rules());
    let charges = planned.order.kind().rules().blow.is_some_and(|blow| blow.charges);
    if !(rules.moves_adapt && rules.charge_moves && charges) || fighter.is(Condition::Prone) {
        return None;
    }
    let target = view.fighter(planned.victim()?)?;
    let path = movement::advance(view, fighter, target.at(), planned.stride.min(fighter.walk()))?;
    let walk = DeclaredOrder::on_the_spot(Order::Walk { to: path.end(), facing: None }, path.start);
    Some(DeclaredOrder { path, ..walk })
}

/// The enemies whose reach a move leaves, and who have declared a melee blow at the mover.
pub fn left_behind(truth: View, mover: &Fighter, end: Cell) -> SmallVec<[FighterId; 2]> {
    let is_left = |enemy: &&Fighter| {
        let reaches = |cell| truth.map().in_reach(enemy.at(), cell);
        enemy.is_enemy_of(mover) && reaches(mover.at()) && !reaches(end)
    };
    let strikes_it = |blow: &DeclaredOrder| blow.victim() == Some(mover.id) && !truth.is_shot(blow);
    let near = truth.living_around(mover.at(), 1).filter(is_left);
    near.filter(|enemy| truth.orders_of(enemy).any(strikes_it)).map(Fighter::id).collect()
}
