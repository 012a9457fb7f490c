//! Opening and closing a door, a window or a trapdoor.

use super::prelude::*;
use crate::{board::Cell, rules::Dice};

/// The damage to whoever stands on a trapdoor as it opens.
pub const TRAPDOOR_FALL: Dice = Dice::new(2, 6);

pub(super) fn check_open(check: OrderCheck, at: Cell) -> Result<DeclaredOrder, Refusal> {
    require(check.view.map().terrain(at).opened().is_some(), Refusal::NothingToOpen)?;
    check_reach(check, at)
}

pub(super) fn check_close(check: OrderCheck, at: Cell) -> Result<DeclaredOrder, Refusal> {
    require(check.view.map().terrain(at).closed().is_some(), Refusal::NothingToClose)?;
    require(check.view.living_at(at).is_none(), Refusal::Occupied)?;
    check_reach(check, at)
}

fn check_reach(check: OrderCheck, at: Cell) -> Result<DeclaredOrder, Refusal> {
    let in_reach = check.view.map().in_reach(check.actor.at(), at);
    check.require_unless_forced(in_reach, Refusal::OutOfReach)?;
    Ok(check.allowed())
}

pub(super) fn offer(offers: &mut Offers) {
    for at in offers.fighter.at().neighbours() {
        let terrain = offers.view.map().terrain(at);
        if terrain.opened().is_some() {
            offers.add_plain(Order::Open { at });
        } else if terrain.closed().is_some() {
            offers.add_plain(Order::Close { at });
        }
    }
}
