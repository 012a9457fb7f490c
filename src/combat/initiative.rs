//! The start of a round: it is counted, and everyone conscious rolls 1d10 + AGI.

use std::cmp::Reverse;

use super::{
    BattleEvent, DieRequest, Phase, Purpose,
    agenda::{Agenda, NextStep},
    dice::DiceSource,
    log::Log,
    prelude::*,
};
use crate::rules::{Die, Fighter, FighterId, InitiativeRoll, Round};

/// Comes before all else in a round, since its dice and its entries bear its number.
pub fn begin_round(
    mut round: ResMut<CurrentRound>,
    mut scene: ResMut<CurrentScene>,
    mut log: ResMut<Log>,
) {
    round.0 += Round(1);
    scene.copy_round(&round);
    log.announce(round.0, BattleEvent::RoundBegan);
}

pub fn roll_initiative(
    mut fighters: Query<(Entity, &Combatant, Option<&mut Initiative>)>,
    mut scene: ResMut<CurrentScene>,
    mut agenda: ResMut<Agenda>,
    mut dice: ResMut<DiceSource>,
    mut log: ResMut<Log>,
    mut rolls: Local<Vec<Option<Initiative>>>,
    mut commands: Commands,
) -> NextStep {
    rolls.clear();
    for fighter in &scene.fighters {
        rolls.push(fighter.is_conscious().then(|| roll(fighter, scene.round, &mut dice, &mut log)));
    }
    for (entity, &Combatant(id), initiative) in &mut fighters {
        match (initiative, rolls[id.0]) {
            (Some(mut initiative), Some(rolled)) => *initiative = rolled,
            (None, Some(rolled)) => _ = commands.entity(entity).insert(rolled),
            (Some(_), None) => _ = commands.entity(entity).remove::<Initiative>(),
            (None, None) => {}
        }
        scene.copy_initiative(id, rolls[id.0]);
        agenda.awaited.extend(rolls[id.0].map(|_| id));
    }

    // The log has the fastest first, and the slowest declares first. Both take ties in file order.
    let total = |id: FighterId| rolls[id.0].map(|roll| roll.total);
    agenda.awaited.sort_unstable_by_key(|&id| (Reverse(total(id)), id));
    for (id, roll) in agenda.awaited.iter().filter_map(|&id| Some((id, rolls[id.0]?))) {
        log.record(&scene, id, FighterEvent::Initiative(roll.0));
    }
    agenda.awaited.sort_unstable_by_key(|&id| Reverse((total(id), id)));
    agenda.phase = Phase::Orders;
    agenda.next_step()
}

fn roll(fighter: &Fighter, round: Round, dice: &mut DiceSource, log: &mut Log) -> Initiative {
    let (die, purpose) = (Die::INITIATIVE, Purpose::Initiative);
    let request = DieRequest { fighter: fighter.id, die, purpose, rejected: None, needs: None };
    let roll = dice.roll(round, fighter, request);
    log.rolls.push(roll);
    Initiative(InitiativeRoll::new(roll.face, &fighter.profile, &fighter.status))
}
