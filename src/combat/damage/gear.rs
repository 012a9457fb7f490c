//! Things changing hands, falling and breaking.

use std::sync::Arc;

use crate::{
    combat::prelude::*,
    rules::{FighterId, ThingKind},
};

pub fn spend_ammo(mut setting: ResMut<Setting>, mut changes: ResMut<Changes>, mut log: Recorder) {
    let things = &mut Arc::make_mut(&mut setting.0).things;
    for thing in changes.shots.drain(..) {
        let ThingKind::Weapon(weapon) = &mut things[thing.0].kind else { continue };
        let was_last = weapon.ammo == Some(1);
        weapon.ammo = weapon.ammo.map(|left| left.saturating_sub(1));
        if was_last
            && let Some(shooter) =
                log.scene().fighters.iter().find(|it| it.gear.held.contains(&thing))
        {
            log.record(shooter.id, FighterEvent::RanOut { thing });
        }
    }
}

pub fn apply_transfers(
    mut carriers: Query<&mut Carried>,
    mut ground: ResMut<Ground>,
    mut changes: ResMut<Changes>,
    mut log: Recorder,
) -> Result {
    let scene = log.scene();
    let mut transfers = std::mem::take(&mut changes.transfers);
    // Things are taken in hand last, once the hands that let go in this beat are free.
    transfers.sort_by_key(|transfer| transfer.to);

    for (index, &Transfer { thing, by, mut to }) in transfers.iter().enumerate() {
        if transfers[..index].iter().any(|stronger| stronger.thing == thing) {
            continue;
        }
        let owner = scene.fighters.iter().find(|it| it.gear.carried().any(|id| id == thing));
        let grabs =
            || transfers.iter().filter(|it| it.thing == thing && it.to == Destination::Hand);
        if to == Destination::Hand && grabs().any(|grab| grab.by != by) {
            for grab in grabs() {
                log.record(grab.by, FighterEvent::Fumbled);
            }
            let Some(owner) = owner else { continue };
            to = Destination::Ground(owner.at());
        }

        match owner {
            Some(owner) => carriers.get_mut(scene.entity(owner.id))?.remove(thing),
            None => {
                if let Some(place) = ground.lying.iter().position(|&(_, id)| id == thing) {
                    let (at, _) = ground.lying.remove(place);
                    ground.note_taken(at, Some(&scene.thing(thing).name));
                }
            }
        }
        match to {
            Destination::UsedUp | Destination::Broken => {}
            Destination::Ground(cell) | Destination::Thrown(cell) => {
                ground.lying.push((cell, thing));
                ground.lying.sort();
                // What is thrown lands at its target's feet, for all to see.
                if let Some(owner) = owner.filter(|_| matches!(to, Destination::Ground(_))) {
                    ground.note_left(owner, cell, Some(&scene.thing(thing).name));
                }
            }
            Destination::Hand => {
                carriers.get_mut(scene.entity(by))?.ready(thing, &scene.setting.things)
            }
        }
        let transfer = Transfer { thing, by, to };
        if let Some((who, event)) = event_for(transfer, owner.map(|owner| owner.id)) {
            log.record(who, event);
        }
    }
    Ok(())
}

fn event_for(
    Transfer { thing, by, to }: Transfer,
    owner: Option<FighterId>,
) -> Option<(FighterId, FighterEvent)> {
    let own = owner == Some(by);
    Some(match (to, owner) {
        (Destination::UsedUp | Destination::Thrown(_), _) => return None,
        (Destination::Broken, _) => (owner?, FighterEvent::Broke { thing }),
        (Destination::Ground(_), _) if own => (by, FighterEvent::Dropped { thing }),
        (Destination::Ground(lands), _) => (owner?, FighterEvent::LostHold { thing, lands }),
        (Destination::Hand, None) => (by, FighterEvent::PickedUp { thing }),
        (Destination::Hand, Some(_)) if own => (by, FighterEvent::Drew { thing }),
        (Destination::Hand, Some(_)) => (by, FighterEvent::Caught { thing }),
    })
}
