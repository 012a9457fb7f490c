//! Things changing hands, falling and breaking.

use super::prelude::*;
use crate::rules::FighterId;

pub fn apply_transfers(
    mut changes: MessageReader<Change>,
    mut carried: Query<&mut Carried>,
    mut ground: ResMut<Ground>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    let transfers = changes.read().filter_map(|change| match change {
        Change::Transfer(transfer) => Some(*transfer),
        _ => None,
    });
    let mut transfers: Vec<_> = transfers.collect();
    // Things are taken in hand last, once the hands that let go in this beat are free.
    transfers.sort_by_key(|transfer| transfer.to);

    for (index, &Transfer { thing, by, to }) in transfers.iter().enumerate() {
        if transfers[..index].iter().any(|stronger| stronger.thing == thing) {
            continue;
        }
        let owner =
            now.fighters.iter().find(|fighter| fighter.gear.carried().any(|id| id == thing));
        let grasping = || {
            transfers.iter().filter(|other| other.thing == thing && other.to == Destination::Hand)
        };
        let contested = to == Destination::Hand && grasping().any(|other| other.by != by);
        if contested {
            grasping().for_each(|grasp| log.note(&now, grasp.by, FighterEvent::Fumbled));
        }
        let to = match (contested, owner) {
            (false, _) => to,
            (true, Some(owner)) => Destination::Ground(owner.at()),
            (true, None) => continue,
        };

        match owner {
            Some(owner) => carried.get_mut(roster[owner.id])?.remove(thing),
            None => ground.lying.retain(|&(_, id)| id != thing),
        }
        match to {
            Destination::UsedUp | Destination::Broken => {}
            Destination::Ground(cell) => {
                ground.lying.push((cell, thing));
                ground.lying.sort();
            }
            Destination::Hand => carried.get_mut(roster[by])?.ready(thing, &now.setting.things),
        }
        if let Some((who, deed)) = deed(Transfer { thing, by, to }, owner.map(|owner| owner.id)) {
            log.note(&now, who, deed);
        }
    }
    Ok(())
}

fn deed(
    Transfer { thing, by, to }: Transfer,
    owner: Option<FighterId>,
) -> Option<(FighterId, FighterEvent)> {
    let own = owner == Some(by);
    Some(match (to, owner) {
        (Destination::UsedUp, _) => return None,
        (Destination::Broken, _) => (owner?, FighterEvent::Broke { thing }),
        (Destination::Ground(_), _) if own => (by, FighterEvent::Dropped { thing }),
        (Destination::Ground(lands), _) => (owner?, FighterEvent::LostHold { thing, lands }),
        (Destination::Hand, None) => (by, FighterEvent::PickedUp { thing }),
        (Destination::Hand, Some(_)) if own => (by, FighterEvent::Drew { thing }),
        (Destination::Hand, Some(_)) => (by, FighterEvent::Caught { thing }),
    })
}
