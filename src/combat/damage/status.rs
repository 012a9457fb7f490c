//! Facings, conditions, aims, rituals, points and the flags of the round.

use bevy_ecs::query::QueryData;

use crate::{
    board::Facing,
    combat::{
        alertness::{AlertCause, SetAlert},
        prelude::*,
    },
    rules::{Aim, Condition, PowerKind},
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct StatusParts {
    sheet: &'static Sheet,
    position: &'static mut Position,
    conditions: &'static mut Conditions,
    this_round: &'static mut ThisRound,
    points: &'static mut PowerPoints,
}

pub fn apply_status(
    mut fighters: Query<StatusParts>,
    scene: Res<CurrentScene>,
    mut changes: ResMut<Changes>,
    mut commands: Commands,
) -> Result {
    let Changes { status, riding, .. } = &mut *changes;
    // Falls land last, so that one outweighs standing up at the same instant.
    status.sort_by_key(|(_, change)| matches!(change, StatusChange::FallsProne));
    for (id, change) in status.drain(..) {
        let entity = scene.entity(id);
        let mut fighter = fighters.get_mut(entity)?;
        match change {
            StatusChange::Turns(TurnTo::To(facing)) => fighter.position.facing = facing,
            StatusChange::Turns(TurnTo::Toward(cell)) => {
                if let Some(facing) = Facing::toward(fighter.position.at, cell) {
                    fighter.position.facing = facing;
                }
            }
            StatusChange::HoldsBlow(true) => _ = commands.entity(entity).insert(HoldingBlow),
            StatusChange::HoldsBlow(false) => _ = commands.entity(entity).remove::<HoldingBlow>(),
            StatusChange::FallsProne => {
                fighter.conditions.insert(Condition::Prone);
                riding.push((id, RidingChange::IsThrown));
            }
            StatusChange::StandsUp => {
                fighter.conditions.remove(Condition::Prone);
            }
            StatusChange::AlertsSide => {
                let announce = !fighter.conditions.contains(Condition::Hidden);
                commands.trigger(SetAlert {
                    side: fighter.sheet.side,
                    alert: true,
                    cause: announce.then_some(AlertCause::Shout),
                });
            }
            StatusChange::Aims(target) => {
                commands.entity(entity).insert(Aiming(Aim { target, ready: false }));
            }
            StatusChange::LosesAim => {
                fighter.this_round.aim_spoiled = true;
                commands.entity(entity).remove::<Aiming>();
            }
            StatusChange::Spends(kind, cost) => {
                let points = match kind {
                    PowerKind::Miracle => &mut fighter.points.faith,
                    PowerKind::Spell | PowerKind::Ritual => &mut fighter.points.magic,
                };
                // A forced power may cost more than is left.
                *points -= cost.min(*points);
            }
            StatusChange::WorksRitual(work) => {
                fighter.this_round.worked_ritual = true;
                match work {
                    Some(work) => commands.entity(entity).insert(Ritual(work)),
                    None => commands.entity(entity).remove::<Ritual>(),
                };
            }
        }
    }
    Ok(())
}
