//! The Initiative stage: 1d10 + AGI, anew each round.

use std::cmp::Reverse;

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{
    BattleEvent, FighterEvent, Phase, Purpose,
    components::{Combatant, Initiative},
    dice_box::Roller,
    extract::{Now, extract},
    phase::Agenda,
    round::Stage,
};
use crate::rules::{Die, InitiativeRoll, Round};

pub fn plugin(app: &mut App) {
    app.add_systems(Stage::Initiative, (roll_initiative, extract).chain());
}

fn roll_initiative(
    mut combatants: Query<(&Combatant, &mut Initiative)>,
    mut now: ResMut<Now>,
    mut agenda: ResMut<Agenda>,
    mut roller: Roller,
) {
    let round = now.round + Round(1);
    let rolls = now.fighters.iter().map(|fighter| {
        fighter.is_conscious().then(|| {
            let face = roller.roll(round, fighter, Die::INITIATIVE, Purpose::Initiative);
            InitiativeRoll::new(face, &fighter.profile, &fighter.status)
        })
    });
    let rolls: Vec<_> = rolls.collect();
    if roller.is_snagged() {
        return;
    }

    now.round = round;
    for (combatant, mut initiative) in &mut combatants {
        initiative.0 = rolls[combatant.0.0];
    }
    let mut order: Vec<_> = now
        .fighters
        .iter()
        .zip(rolls)
        .filter_map(|(fighter, roll)| Some((fighter.id, roll?)))
        .collect();
    order.sort_by_key(|&(id, roll)| (Reverse(roll.total), Reverse(id)));
    // The slowest declares first, and tied fighters in file order.
    *agenda = Agenda { phase: Phase::Orders, awaited: order.iter().map(|&(id, _)| id).collect() };

    roller.log.announce(&now, BattleEvent::RoundBegan);
    order.sort_by_key(|&(id, roll)| (Reverse(roll.total), id));
    for (id, roll) in order {
        roller.log.note(&now, id, FighterEvent::Initiative(roll));
    }
}
