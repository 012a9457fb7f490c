//! Riders getting on their horses, getting off, and being thrown.

use std::collections::BTreeMap;

use crate::{
    board::Cell,
    combat::prelude::*,
    rules::{FighterId, Horse},
};

pub fn apply_riding(
    riders: Query<(&Position, Option<&Mounted>)>,
    mut ground: ResMut<Ground>,
    mut changes: ResMut<Changes>,
    mut log: Recorder,
    mut commands: Commands,
) -> Result {
    let scene = log.scene();
    let changes = std::mem::take(&mut changes.riding);
    let newly_mounted = mount(&changes, &mut ground, &mut log);

    // A fall outweighs getting off at the same instant.
    let mut leaving = BTreeMap::new();
    for &(id, change) in &changes {
        match change {
            RidingChange::Mounts(_) => {}
            RidingChange::Dismounts => _ = leaving.entry(id).or_insert(change),
            RidingChange::IsThrown => _ = leaving.insert(id, change),
        }
    }
    let mut seated = Vec::new();
    for &id in leaving.keys() {
        if let (_, Some(&Mounted(horse))) = riders.get(scene.entity(id))? {
            seated.push((id, horse));
        }
    }
    for (id, horse) in seated.into_iter().chain(newly_mounted) {
        let mut rider = commands.entity(scene.entity(id));
        let Some(how) = leaving.remove(&id) else {
            rider.insert(Mounted(horse));
            continue;
        };
        rider.remove::<Mounted>();
        let (position, _) = riders.get(scene.entity(id))?;
        ground.horses.push((position.at, horse));
        ground.horses.sort();
        ground.note_left(scene.fighter(id), position.at, None);
        let is_thrown = how == RidingChange::IsThrown;
        log.record(id, if is_thrown { FighterEvent::Unhorsed } else { FighterEvent::Dismounted });
    }
    Ok(())
}

/// Takes each horse that exactly one fighter goes for off the ground, and says whose it is.
fn mount(
    changes: &[(FighterId, RidingChange)],
    ground: &mut Ground,
    log: &mut Recorder,
) -> Vec<(FighterId, Horse)> {
    let is_contested = |rider: FighterId, at: Cell| {
        changes.iter().any(|&(other, change)| other != rider && change == RidingChange::Mounts(at))
    };
    let mut mounted = Vec::new();
    for &(rider, change) in changes {
        let RidingChange::Mounts(at) = change else { continue };
        let place = ground.horses.iter().position(|&(cell, _)| cell == at);
        let event = match place.filter(|_| !is_contested(rider, at)) {
            Some(place) => {
                mounted.push((rider, ground.horses.remove(place).1));
                ground.note_taken(at, None);
                FighterEvent::Mounted
            }
            None => FighterEvent::Fumbled,
        };
        log.record(rider, event);
    }
    mounted
}
