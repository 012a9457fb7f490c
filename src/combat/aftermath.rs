//! The Aftermath stage: what follows from where a beat has left everyone.

use smallvec::SmallVec;

use super::{
    BeatId, Phase,
    agenda::{Agenda, Beat},
    prelude::*,
};
use crate::rules::{
    Scene,
    maneuvers::{aim, ready},
    movement,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Aftermath, (turn_on_guard, break_aims, queue_held_blows).chain())
        .run_stage_if(Stage::Aftermath, |scene| scene.setting.rules.moves_adapt)
        .run_stage_if(Stage::Aftermath, anyone_aims_or_holds_a_blow);
}

fn anyone_aims_or_holds_a_blow(scene: &Scene) -> bool {
    scene.fighters.iter().zip(&scene.plans).any(|(fighter, plan)| {
        fighter.status.holds_a_blow
            || fighter.status.aim.is_some()
            || aim::declared_target(&plan.orders).is_some()
    })
}

fn turn_on_guard(
    turning: Populated<(Entity, &Combatant, Vitals), With<TurningOnGuard>>,
    scene: Res<CurrentScene>,
    mut changes: ResMut<Changes>,
    mut commands: Commands,
) {
    for (entity, &Combatant(id), vitals) in turning.iter() {
        commands.entity(entity).remove::<TurningOnGuard>();
        if vitals.health().is_conscious()
            && let Some(facing) = movement::facing_on_guard(scene.whole(), scene.fighter(id))
        {
            changes.turn(id, TurnTo::To(facing));
        }
    }
}

/// The fastest of the ready fighters who now have an enemy to strike go before the next beat.
fn queue_held_blows(
    holders: Populated<(&Combatant, &Sheet, &Initiative), With<HoldingBlow>>,
    scene: Res<CurrentScene>,
    mut agenda: ResMut<Agenda>,
) {
    let can_strike = |id| ready::held_blow(scene.whole(), scene.fighter(id)).is_some();
    let mut ready: SmallVec<[_; 4]> = holders.iter().filter(|(id, ..)| can_strike(id.0)).collect();
    if let Phase::Beat(played) = agenda.phase
        && let Some(fastest) = ready.iter().map(|(.., roll)| roll.total()).max()
    {
        ready.retain(|(.., roll)| roll.total() == fastest);
        ready.sort_unstable_by_key(|&(_, sheet, _)| &sheet.name);
        let actors = ready.iter().map(|(id, ..)| id.0).collect();
        agenda.beats.push_front(Beat { id: BeatId { held: played.held + 1, ..played }, actors });
    }
}

fn break_aims(
    fighters: Query<(&Combatant, &Orders, Has<Aiming>)>,
    mut log: Recorder,
    mut changes: ResMut<Changes>,
) {
    let scene = log.scene();
    for (&Combatant(id), orders, aiming) in fighters.iter_many(scene.entities()) {
        let declared = aim::declared_target(&orders.declared);
        if orders.forced || (declared.is_none() && !aiming) {
            continue;
        }
        let target = declared.map(|target| scene.fighter(target));
        if let Some(why) = aim::disturbance(scene.whole(), scene.fighter(id), target) {
            changes.status.push((id, StatusChange::LosesAim));
            log.record(id, FighterEvent::AimBroken { why });
        }
    }
}
