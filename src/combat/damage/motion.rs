//! Walks, runs and charges.

use crate::{combat::prelude::*, rules::movement};

pub fn apply_moves(
    mut positions: Query<&mut Position>,
    mut changes: ResMut<Changes>,
    mut log: Recorder,
    mut commands: Commands,
) -> Result {
    let scene = log.scene();
    let view = log.scene().whole();
    let trapdoors: Vec<_> = changes.opening_trapdoors().collect();
    let mut paths: Vec<_> = changes.moves.iter().map(|planned| planned.path.clone()).collect();
    for (planned, path) in changes.moves.iter().zip(&mut paths) {
        if planned.felled {
            path.steps.clear();
        }
        movement::stop_at_trapdoors(view, log.scene().fighter(planned.mover), path, &trapdoors);
    }
    movement::settle(view, &mut paths);

    for (planned, path) in changes.moves.drain(..).zip(paths) {
        let mut position = positions.get_mut(scene.entity(planned.mover))?;
        position.at = path.end();
        position.facing = path.heading().unwrap_or(position.facing);
        let event = match planned.kind {
            MoveKind::Travel { .. } if planned.felled => continue,
            MoveKind::Travel { to, running, names_a_facing } => {
                let stopped_short = path.end() != to;
                if view.rules().moves_adapt && (stopped_short || !names_a_facing) {
                    commands.entity(scene.entity(planned.mover)).insert(TurningOnGuard);
                }
                FighterEvent::Moved { path, running, stopped_short }
            }
            MoveKind::ClosingIn if path == planned.path => continue,
            MoveKind::ClosingIn => FighterEvent::BackedUp { to: path.end() },
        };
        log.record(planned.mover, event);
    }
    Ok(())
}
