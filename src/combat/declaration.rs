//! The Declaration stage: orders slowest first, and then defences against the blows announced.

use bevy_app::App;
use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::{
    Phase,
    components::{Intent, Roster},
    extract::{Now, extract_plans},
    round::{Agenda, Stage, first_beat},
};
use crate::rules::{
    Declared, Fighter, FighterId,
    defense::{Defense, Resources},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Declaration>()
        .add_systems(Stage::Declaration, (record, extract_plans, move_on).chain());
}

/// A choice that has passed the legality check.
#[derive(Message)]
pub enum Declaration {
    Orders(FighterId, SmallVec<[Declared; 1]>),
    Defenses(FighterId, Vec<Defense>),
}

fn record(
    mut declarations: ResMut<Messages<Declaration>>,
    mut intents: Query<&mut Intent>,
    mut agenda: ResMut<Agenda>,
    roster: Res<Roster>,
) -> Result {
    for declaration in declarations.drain() {
        let (Declaration::Orders(id, _) | Declaration::Defenses(id, _)) = declaration;
        let mut intent = intents.get_mut(roster[id])?;
        match declaration {
            Declaration::Orders(_, orders) => intent.orders = orders,
            Declaration::Defenses(_, defenses) => intent.defenses = Some(defenses),
        }
        agenda.awaited.retain(|&awaited| awaited != id);
    }
    Ok(())
}

fn move_on(now: Res<Now>, mut agenda: ResMut<Agenda>) {
    if agenda.phase == Phase::Orders && agenda.awaited.is_empty() {
        *agenda = Agenda { phase: Phase::Defenses, awaited: defenders(&now) };
    }
    if agenda.phase == Phase::Defenses && agenda.awaited.is_empty() {
        agenda.phase = first_beat(now.fighters.iter().filter_map(Fighter::initiative_total));
    }
}

/// Those who have a blow announced against them, and a defence to meet it with.
fn defenders(now: &Now) -> Vec<FighterId> {
    let announced =
        now.plans.iter().flat_map(|plan| &plan.orders).filter(|order| !order.unannounced);
    let mut victims: Vec<_> = announced.filter_map(Declared::victim).collect();
    victims.sort_by(|a, b| b.cmp(a));
    victims.dedup();
    victims.retain(|&id| Resources::of(now.whole(), now.fighter(id)).count > 0);
    victims
}
