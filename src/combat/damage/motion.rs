//! Moves and turns.

use super::prelude::*;
use crate::{board::Facing, rules::movement};

pub fn apply_moves(
    mut changes: MessageReader<Change>,
    mut positions: Query<&mut Position>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    let moves = changes.read().filter_map(|change| match change {
        Change::Move(planned) => Some((planned, planned.path.clone())),
        _ => None,
    });
    let mut moves: Vec<_> = moves.collect();
    let mut paths: Vec<_> = moves.iter_mut().map(|(_, path)| path).collect();
    movement::settle(now.whole(), &mut paths);

    for (planned, path) in moves {
        let mut position = positions.get_mut(roster[planned.mover])?;
        position.at = path.end();
        position.facing = path.heading().unwrap_or(position.facing);
        match planned.gait {
            Gait::Travel { to, running } => {
                let stopped_short = path.end() != to;
                log.note(&now, planned.mover, Deed::Moved { path, running, stopped_short });
            }
            Gait::ClosingIn if path != planned.path => {
                log.note(&now, planned.mover, Deed::BackedUp { to: path.end() });
            }
            Gait::ClosingIn => {}
        }
    }
    Ok(())
}

pub fn apply_turns(
    mut changes: MessageReader<Change>,
    mut positions: Query<&mut Position>,
    roster: Res<Roster>,
) -> Result {
    for change in changes.read() {
        let &Change::Turn(id, turn) = change else { continue };
        let mut position = positions.get_mut(roster[id])?;
        position.facing = match turn {
            Turn::To(facing) => facing,
            Turn::Toward(cell) => Facing::toward(position.at, cell).unwrap_or(position.facing),
        };
    }
    Ok(())
}
