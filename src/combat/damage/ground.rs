//! Doors, conjured darkness and horses.

use std::sync::Arc;

use super::prelude::*;
use crate::{
    board::{Cell, Terrain},
    rules::{Condition, FighterId},
};

pub fn apply_terrain(
    mut changes: MessageReader<Change>,
    bodies: Query<(&Position, &Life)>,
    mut ground: ResMut<Ground>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) {
    for change in changes.read() {
        match *change {
            Change::Terrain { by, at, to } => {
                // Someone may have stepped in at the same instant, or be there unseen.
                let occupied =
                    || bodies.iter().any(|(position, life)| position.at == at && life.is_alive());
                if matches!(to, Terrain::ClosedDoor | Terrain::ClosedTrapdoor) && occupied() {
                    log.note(&now, by, FighterEvent::Jammed { at });
                } else {
                    Arc::make_mut(&mut ground.map).set(at, to);
                }
            }
            Change::DarkArea(shadow) => {
                ground.shadows.push(shadow);
                ground.shadows.sort();
            }
            _ => {}
        }
    }
}

type Rider<'a> = (&'a Position, &'a Life, &'a mut State);

pub fn apply_riding(
    mut changes: MessageReader<Change>,
    mut riders: Query<Rider>,
    mut ground: ResMut<Ground>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    let mut mounting: Vec<(FighterId, Cell)> = Vec::new();
    let mut dismounting = Vec::new();
    for change in changes.read() {
        match *change {
            Change::Mount { rider, horse_at } => mounting.push((rider, horse_at)),
            Change::Dismount(rider) => dismounting.push(rider),
            _ => {}
        }
    }

    for &(rider, at) in &mounting {
        let contested = mounting.iter().any(|&(other, cell)| other != rider && cell == at);
        match ground.horses.iter().position(|&(cell, _)| cell == at).filter(|_| !contested) {
            Some(index) => {
                riders.get_mut(roster[rider])?.2.horse = Some(ground.horses.remove(index).1);
                log.note(&now, rider, FighterEvent::Mounted);
            }
            None => log.note(&now, rider, FighterEvent::Fumbled),
        }
    }

    let mounted =
        now.fighters.iter().filter(|fighter| fighter.status.horse.is_some()).map(|rider| rider.id);
    for rider in mounted.chain(mounting.iter().map(|&(rider, _)| rider)) {
        let (position, life, mut state) = riders.get_mut(roster[rider])?;
        let thrown = !life.is_conscious() || state.is(Condition::Prone);
        if (thrown || dismounting.contains(&rider))
            && let Some(horse) = state.horse.take()
        {
            ground.horses.push((position.at, horse));
            ground.horses.sort();
            log.note(
                &now,
                rider,
                if thrown { FighterEvent::Unhorsed } else { FighterEvent::Dismounted },
            );
        }
    }
    Ok(())
}
