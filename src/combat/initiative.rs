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
    mut fighters: Query<(&Combatant, &mut Initiative)>,
    mut scene: ResMut<CurrentScene>,
    mut agenda: ResMut<Agenda>,
    mut dice: ResMut<DiceSource>,
    mut log: ResMut<Log>,
    mut rolls: Local<Vec<(FighterId, InitiativeRoll)>>,
) -> NextStep {
    rolls.clear();
    for fighter in scene.fighters.iter().filter(|fighter| fighter.is_conscious()) {
        rolls.push((fighter.id, roll(fighter, scene.round, &mut dice, &mut log)));
    }
    for (&Combatant(id), mut initiative) in &mut fighters {
        let place = rolls.binary_search_by_key(&id, |&(roller, _)| roller);
        *initiative = Initiative(place.ok().map(|place| rolls[place].1));
        scene.copy_initiative(id, &initiative);
    }

    // The log has the fastest first, and the slowest declares first. Both take ties in file order.
    rolls.sort_by_key(|(_, roll)| Reverse(roll.total));
    for tied in rolls.chunk_by(|(_, one), (_, other)| one.total == other.total) {
        for &(id, roll) in tied {
            log.record(&scene, id, FighterEvent::Initiative(roll));
        }
        agenda.awaited.extend(tied.iter().rev().map(|&(id, _)| id));
    }
    agenda.phase = Phase::Orders;
    agenda.next_step()
}

fn roll(fighter: &Fighter, round: Round, dice: &mut DiceSource, log: &mut Log) -> InitiativeRoll {
    let (die, purpose) = (Die::INITIATIVE, Purpose::Initiative);
    let request = DieRequest { fighter: fighter.id, die, purpose, rejected: None, needs: None };
    let roll = dice.roll(round, fighter, request);
    log.rolls.push(roll);
    InitiativeRoll::new(roll.face, &fighter.profile, &fighter.status)
}
