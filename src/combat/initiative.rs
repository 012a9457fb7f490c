//! The Initiative stage: latecomers join, and everyone rolls 1d10 + AGI.

use std::{cmp::Reverse, collections::HashSet};

use smallvec::SmallVec;

use super::{BattleEvent, Phase, Purpose, agenda::Agenda, log::Log, prelude::*};
use crate::rules::{Die, InitiativeRoll, Round};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Initiative, (count_round, arrive, roll_initiative).chain());
}

fn count_round(mut round: ResMut<CurrentRound>, mut log: ResMut<Log>) {
    round.0 += Round(1);
    log.announce(round.0, BattleEvent::RoundBegan);
}

/// Each takes its own cell or the nearest free one. With none free, it waits for a later round.
fn arrive(
    mut latecomers: Populated<(Entity, &Combatant, &Arriving, &mut Position)>,
    roster: Res<Roster>,
    mut log: Recorder,
    mut commands: Commands,
) {
    let (view, mut taken) = (log.scene().whole(), HashSet::new());
    let mut in_file_order = latecomers.iter_many_mut(roster.iter());
    while let Some((entity, &Combatant(id), arriving, mut position)) = in_file_order.fetch_next() {
        let is_free = |cell| view.living_at(cell).is_none() && !taken.contains(&cell);
        if arriving.0 <= log.round()
            && let Some(at) = view.map().nearest_free(position.at, is_free)
        {
            taken.insert(at);
            position.at = at;
            commands.entity(entity).remove::<(Arriving, Removed)>();
            log.record(id, FighterEvent::Arrived { at });
        }
    }
}

fn roll_initiative(
    mut fighters: Query<(Entity, &Combatant, Vitals, Option<&mut Initiative>)>,
    roster: Res<Roster>,
    mut agenda: ResMut<Agenda>,
    mut resolver: Resolver,
    mut commands: Commands,
) {
    let mut rolls = SmallVec::<[_; 8]>::new();
    let mut in_file_order = fighters.iter_many_mut(roster.iter());
    while let Some((entity, &Combatant(id), vitals, initiative)) = in_file_order.fetch_next() {
        if !vitals.health().is_conscious() {
            commands.entity(entity).remove::<Initiative>();
            continue;
        }
        let fighter = resolver.scene().fighter(id);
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
