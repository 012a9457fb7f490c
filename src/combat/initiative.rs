//! The Initiative stage: everyone conscious rolls 1d10 + AGI.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{BattleEvent, Phase, Purpose, agenda::Agenda, log::Log, prelude::*};
use crate::rules::{Die, InitiativeRoll, Round};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Initiative, roll_initiative);
}

/// Comes before every stage of a round, since their dice and their entries bear its number.
pub fn begin_round(
    mut round: ResMut<CurrentRound>,
    mut scene: ResMut<CurrentScene>,
    mut log: ResMut<Log>,
) {
    round.0 += Round(1);
    scene.copy_round(&round);
    log.announce(round.0, BattleEvent::RoundBegan);
}

fn roll_initiative(
    mut fighters: Query<(Entity, &Combatant, Option<&mut Initiative>)>,
    roster: Res<Roster>,
    mut agenda: ResMut<Agenda>,
    mut resolver: Resolver,
    mut commands: Commands,
) {
    let mut rolls = SmallVec::<[_; 8]>::new();
    let mut in_file_order = fighters.iter_many_mut(roster.iter());
    while let Some((entity, &Combatant(id), initiative)) = in_file_order.fetch_next() {
        let fighter = resolver.scene().fighter(id);
        if !fighter.is_conscious() {
            commands.entity(entity).remove::<Initiative>();
            continue;
        }
        let face = resolver.roll(fighter, Die::INITIATIVE, Purpose::Initiative);
        let roll = InitiativeRoll::new(face, &fighter.profile, &fighter.status);
        match initiative {
            Some(mut initiative) => initiative.0 = roll,
            None => _ = commands.entity(entity).insert(Initiative(roll)),
        }
        rolls.push((id, roll));
    }

    rolls.sort_unstable_by_key(|&(id, roll)| (Reverse(roll.total), id));
    for &(id, roll) in &rolls {
        resolver.log.record(id, FighterEvent::Initiative(roll));
    }

    // The slowest declares first, and tied fighters in file order.
    rolls.sort_unstable_by_key(|&(id, roll)| Reverse((roll.total, id)));
    agenda.awaited.extend(rolls.iter().map(|&(id, _)| id));
    agenda.phase = Phase::Orders;
}
