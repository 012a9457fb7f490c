//! The RoundEnd stage: the round is cleared away, and the battle may be over.

use super::{BattleEvent, Outcome, Phase, agenda::Agenda, dice::DiceSource, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::RoundEnd, end_round);
}

fn end_round(
    mut fighters: Query<(&mut ThisRound, &mut Orders, &mut Defense)>,
    mut dice: ResMut<DiceSource>,
    agenda: ResMut<Agenda>,
    log: Recorder,
) {
    for (mut this_round, mut orders, mut defense) in &mut fighters {
        *this_round = ThisRound::default();
        *orders = Orders::default();
        defense.assigned = None;
    }
    dice.end_round();
    check_outcome(agenda, log);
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
