//! The end of a round: it is cleared away, and the battle may be over.

use super::{
    BattleEvent, Outcome, Phase,
    agenda::{Agenda, NextStep},
    dice::DiceSource,
    log::Log,
    prelude::*,
};
use crate::rules::Scene;

pub fn end_round(
    mut fighters: Query<(&Combatant, &mut ThisRound, &mut Orders, &mut Defense)>,
    mut scene: ResMut<CurrentScene>,
    mut dice: ResMut<DiceSource>,
    mut agenda: ResMut<Agenda>,
    mut log: ResMut<Log>,
) -> NextStep {
    for (&Combatant(id), mut this_round, mut orders, mut defense) in &mut fighters {
        *this_round = ThisRound::default();
        *orders = Orders::default();
        // It is copied below, so `update_scene` need not copy it again.
        defense.bypass_change_detection().assigned = None;
        scene.copy_flags(id, &this_round);
        scene.copy_orders(id, &orders);
        scene.copy_defenses(id, &defense);
    }
    dice.end_round();
    decide_outcome(&scene, &mut agenda, &mut log);
    agenda.next_step()
}

/// Ends the battle if a ruling has decided it, or lets it go on if a ruling has undone its end.
pub fn check_outcome(scene: Res<CurrentScene>, mut agenda: ResMut<Agenda>, mut log: ResMut<Log>) {
    decide_outcome(&scene, &mut agenda, &mut log);
}

fn decide_outcome(scene: &Scene, agenda: &mut Agenda, log: &mut Log) {
    let outcome = Outcome::of(scene);
    if let Some(outcome) = outcome
        && agenda.phase != Phase::Over(outcome)
    {
        let is_by_the_rules = scene.field.verdict.is_none();
        for &goal in scene.goals_met().filter(|_| is_by_the_rules) {
            log.announce(scene.round, BattleEvent::GoalMet(goal));
        }
        log.announce(scene.round, BattleEvent::Ended(outcome));
    }
    agenda.phase = Phase::after_a_round(outcome);
}
