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
    let (mut moves, mut holes) = (Vec::new(), Vec::new());
    for change in changes.read() {
        holes.extend(change.hole());
        if let Change::Move(planned) = change {
            moves.push((planned, planned.path.clone()));
        }
    }
    let mut paths: Vec<_> = moves.iter_mut().map(|(_, path)| path).collect();
    for path in &mut paths {
        movement::stop_at_holes(now.whole(), path, &holes);
    }
    movement::settle(now.whole(), &mut paths);

    for (planned, path) in moves {
        let mut position = positions.get_mut(roster[planned.mover])?;
        position.at = path.end();
        position.facing = path.heading().unwrap_or(position.facing);
        match planned.gait {
            Gait::Travel { to, running } => {
                let stopped_short = path.end() != to;
                log.note(&now, planned.mover, FighterEvent::Moved { path, running, stopped_short });
            }
            Gait::ClosingIn if path != planned.path => {
                log.note(&now, planned.mover, FighterEvent::BackedUp { to: path.end() });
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
