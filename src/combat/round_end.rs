//! The RoundEnd stage: aims, rituals, hiding and alertness, and whether the battle is over.

use std::collections::BTreeSet;

use super::{
    BattleEvent, Outcome, Phase,
    agenda::Agenda,
    alertness::{AlertCause, SetAlert},
    dice::DiceSource,
    prelude::*,
};
use crate::rules::{Condition, Fighter, senses};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Stage::RoundEnd,
        (carry_work_over, reveal_and_alert, clear_round, check_outcome).chain(),
    );
}

type Work<'a> = (Entity, &'a Combatant, &'a ThisRound, AnyOf<(&'a mut Aiming, &'a Ritual)>);

/// This round's aims become ready and last round's lapse. A ritual that was left alone is broken.
fn carry_work_over(
    mut workers: Populated<Work>,
    roster: Res<Roster>,
    mut log: Recorder,
    mut commands: Commands,
) {
    let mut in_file_order = workers.iter_many_mut(roster.iter());
    while let Some((entity, id, this_round, (aiming, ritual))) = in_file_order.fetch_next() {
        if let Some(mut aim) = aiming {
            if aim.ready || !log.scene().fighter(aim.target).is_conscious() {
                commands.entity(entity).remove::<Aiming>();
            }
            aim.ready = true;
        }
        if ritual.is_some() && !this_round.worked_ritual {
            commands.entity(entity).remove::<Ritual>();
            log.record(id.0, FighterEvent::RitualBroken);
        }
    }
}

/// The hidden who attacked or are found are revealed, and then the attacked sides are alerted.
fn reveal_and_alert(
    mut fighters: Query<(&Combatant, &Sheet, &ThisRound, &mut Conditions)>,
    roster: Res<Roster>,
    mut log: Recorder,
    mut commands: Commands,
) {
    let scene = log.scene();
    let mut attacked_sides = BTreeSet::new();
    let mut in_file_order = fighters.iter_many_mut(roster.iter());
    while let Some((&Combatant(id), sheet, this_round, mut conditions)) = in_file_order.fetch_next()
    {
        if conditions.contains(Condition::Hidden)
            && (this_round.attacked || senses::is_found(scene.whole(), scene.fighter(id)))
        {
            conditions.remove(Condition::Hidden);
            log.announce(BattleEvent::Fighter(id, FighterEvent::Revealed));
        }
        if this_round.was_attacked && !conditions.contains(Condition::Alert) {
            attacked_sides.insert(sheet.side);
        }
    }
    for side in attacked_sides {
        let ambushes = |enemy: &Fighter| {
            enemy.side() != side && enemy.is(Condition::Hidden) && enemy.status.this_round.attacked
        };
        let cause =
            if scene.present().any(ambushes) { AlertCause::Ambush } else { AlertCause::OpenAttack };
        commands.trigger(SetAlert { side, alert: true, cause: Some(cause) });
    }
}

fn clear_round(
    mut fighters: Query<(&mut ThisRound, &mut Orders, &mut Defense)>,
    holders: Query<Entity, With<HoldingBlow>>,
    mut dice: ResMut<DiceSource>,
    mut commands: Commands,
) {
    for (mut this_round, mut orders, mut defense) in &mut fighters {
        *this_round = ThisRound::default();
        *orders = Orders::default();
        defense.assigned = None;
    }
    for holder in &holders {
        commands.entity(holder).remove::<HoldingBlow>();
    }
    dice.end_round();
}

/// Ends the battle if it is over, or lets it go on if a ruling has undone its end.
pub fn check_outcome(mut agenda: ResMut<Agenda>, mut log: Recorder) {
    let outcome = Outcome::of(log.scene());
    if let Some(outcome) = outcome
        && agenda.phase != Phase::Over(outcome)
    {
        let is_by_the_rules = log.scene().field.verdict.is_none();
        for &goal in log.scene().goals_met().filter(|_| is_by_the_rules) {
            log.announce(BattleEvent::GoalMet(goal));
        }
        log.announce(BattleEvent::Ended(outcome));
    }
    agenda.phase = Phase::after_a_round(outcome);
}
