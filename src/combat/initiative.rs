//! The start of a round: it is counted, and everyone conscious rolls 1d10 + AGI.

use std::cmp::Reverse;

use super::{
    BattleEvent, Phase, Purpose,
    agenda::{Agenda, NextStep},
    log::Log,
    prelude::*,
};
use crate::rules::{Die, FighterId, InitiativeRoll, Round};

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
    mut fighters: Query<Option<&mut Initiative>, With<Combatant>>,
    roster: Res<Roster>,
    mut agenda: ResMut<Agenda>,
    mut resolver: Resolver,
    mut rolls: Local<Vec<(FighterId, InitiativeRoll)>>,
    mut commands: Commands,
) -> Result<NextStep> {
    for (fighter, &entity) in resolver.scene().fighters.iter().zip(roster.iter()) {
        if !fighter.is_conscious() {
            if fighter.initiative.is_some() {
                commands.entity(entity).remove::<Initiative>();
            }
            continue;
        }
        let face = resolver.roll(fighter, Die::INITIATIVE, Purpose::Initiative);
        let roll = InitiativeRoll::new(face, &fighter.profile, &fighter.status);
        match fighters.get_mut(entity)? {
            Some(mut initiative) => initiative.0 = roll,
            None => _ = commands.entity(entity).insert(Initiative(roll)),
        }
        rolls.push((fighter.id, roll));
    }

    rolls.sort_unstable_by_key(|&(id, roll)| (Reverse(roll.total), id));
    for &(id, roll) in &rolls {
        resolver.log.record(id, FighterEvent::Initiative(roll));
    }

    // The slowest declares first, and tied fighters in file order.
    rolls.sort_unstable_by_key(|&(id, roll)| Reverse((roll.total, id)));
    agenda.awaited.extend(rolls.drain(..).map(|(id, _)| id));
    agenda.phase = Phase::Orders;
    Ok(agenda.next_step())
}
