//! The Declaration stage: orders slowest first, and then defences against the blows announced.

use bevy_app::App;
use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::{
    Phase,
    components::{Intent, Roster},
    extract::{Now, extract_plans},
    phase::{Agenda, first_beat},
    round::Stage,
};
use crate::rules::{
    DeclaredOrder, Fighter, FighterId, Scene,
    defense::{AssignedDefense, DefensePool},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<HeldOpen>()
        .add_message::<Declaration>()
        .add_systems(Stage::Declaration, (record, extract_plans, move_on).chain());
}

/// Orders may be changed, and the last of them does not close the declarations: the next step does.
#[derive(Resource, Default)]
pub struct HeldOpen(pub bool);

/// A choice that has passed the legality check.
#[derive(Message)]
pub enum Declaration {
    Orders(FighterId, SmallVec<[DeclaredOrder; 1]>),
    Defenses(FighterId, Vec<AssignedDefense>),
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

fn move_on(now: Res<Now>, mut agenda: ResMut<Agenda>, held: Res<HeldOpen>) {
    if !(held.0 && agenda.phase == Phase::Orders) {
        agenda.move_on(&now);
    }
}

impl Agenda {
    /// Closes the declarations, and then the defences, once nobody is awaited.
    pub(super) fn move_on(&mut self, scene: &Scene) {
        if self.phase == Phase::Orders && self.awaited.is_empty() {
            *self = Self { phase: Phase::Defenses, awaited: defenders(scene) };
        }
        if self.phase == Phase::Defenses && self.awaited.is_empty() {
            self.phase = first_beat(scene.fighters.iter().filter_map(Fighter::initiative_total));
        }
    }
}

/// Those who have a blow announced against them, and a defence to meet it with.
pub(super) fn defenders(scene: &Scene) -> Vec<FighterId> {
    let announced =
        scene.plans.iter().flat_map(|plan| &plan.orders).filter(|order| !order.unannounced);
    let mut victims: Vec<_> = announced.filter_map(DeclaredOrder::victim).collect();
    victims.sort_by(|a, b| b.cmp(a));
    victims.dedup();
    victims.retain(|&id| {
        let victim = scene.fighter(id);
        victim.is_conscious() && DefensePool::of(scene.whole(), victim).count > 0
    });
    victims
}
