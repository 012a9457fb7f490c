//! A charge that names the cell where it ends. In all else it is an all-out attack.

use super::{all_out, blow, prelude::*};
use crate::{
    board::{Cell, Metres, Path},
    rules::{Fighter, FighterId, View, movement, senses},
};

pub(super) fn check(
    check: OrderCheck,
    target: FighterId,
    from: Cell,
) -> Result<DeclaredOrder, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    let victim = check.conscious_enemy(target)?;
    if check.declared.is_none() && !check.forced {
        require(view.rules().charge_moves, Refusal::ChargesDoNotMove)?;
        require(!senses::in_close_combat(view, actor), Refusal::NoChargeFromMelee)?;
        check.free_to_move()?;
    }
    let ordinary = blow::check(check, &all_out::BLOW, target)?;
    let path = match path_to_end(check, victim, from, ordinary.stride) {
        Ok(path) => path,
        Err(_) if check.declared.is_some() || check.forced => return Ok(ordinary),
        Err(refusal) => return Err(refusal),
    };
    let unannounced = match check.declared {
        Some(declared) => declared.unannounced,
        None => senses::is_surprise(view, actor, from, victim),
    };
    Ok(DeclaredOrder { path, unannounced, ..ordinary })
}

fn path_to_end(
    check: OrderCheck,
    target: &Fighter,
    end: Cell,
    stride: Metres,
) -> Result<Path, Refusal> {
    require(check.view.map().in_reach(end, target.at()), Refusal::NotBesideTarget(end))?;
    if end == check.actor.at() {
        return Ok(Path::staying(end));
    }
    check.free_to_move()?;
    check.path_to(end, stride)
}

/// The cells that a charge at this target might end on. Which are legal is for the check to say.
pub fn ends(view: View, charger: &Fighter, target: &Fighter) -> impl Iterator<Item = Cell> {
    target.at().neighbours().filter(move |&cell| movement::looks_free(view, charger, cell))
}

pub(super) fn offer(offers: &mut Offers) {
    let Offers { view, fighter, .. } = *offers;
    let order = Order::Charge { target: fighter.id, from: fighter.at(), weapon: None };
    let weapon = fighter.first_weapon(view.things());
    offers.add(order, Missing::TargetAndCell, weapon.map_or(Using::Nothing, Using::Thing));
}
