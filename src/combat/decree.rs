//! The Narrator's rulings, once checked: what each does to a battle.

mod agenda;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use strum::IntoStaticStr;

use super::{
    BattleEvent, FighterEvent, LogEntry, Outcome, Phase, Snapshot, declaration::HeldOpen, log::Log,
};
use crate::rules::{
    BattleSetting, Condition, Fighter, FighterId, Name, Order, Plan, Round, Scene, SideId, Status,
    legality::{self, Refusal},
    skill_test::Adjustment,
};

/// A ruling that was found sound for one moment of one battle.
#[derive(Debug, PartialEq)]
pub struct Ruling {
    pub(crate) kind: RulingKind,
    pub(crate) phase: Phase,
    /// With any side or thing that the ruling brings.
    pub(crate) setting: Arc<BattleSetting>,
}

#[derive(Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RulingKind {
    Sheet {
        before: Box<Fighter>,
        after: Box<Fighter>,
    },
    EndEffect(FighterId, Name),
    Add(Box<Fighter>),
    Remove(FighterId),
    Test(FighterId, Adjustment),
    /// With no orders, it takes back those that the fighter has.
    Force(FighterId, Vec<Order>),
    Line(Arc<str>),
}

impl RulingKind {
    /// The fighter that it is about.
    pub fn subject(&self) -> Option<FighterId> {
        match self {
            Self::Sheet { after: fighter, .. } | Self::Add(fighter) => Some(fighter.id),
            Self::EndEffect(id, _) | Self::Remove(id) | Self::Test(id, _) | Self::Force(id, _) => {
                Some(*id)
            }
            Self::Line(_) => None,
        }
    }

    /// The side of the first hidden fighter that it names.
    fn secret_of(&self, scene: &Scene) -> Option<SideId> {
        let named: Vec<&Fighter> = match self {
            Self::Sheet { before, after } => vec![after, before],
            Self::Add(fighter) => vec![fighter],
            Self::Force(id, orders) => {
                let targets = orders.iter().filter_map(Order::target);
                [id].into_iter().chain(targets).map(|&id| scene.fighter(id)).collect()
            }
            _ => self.subject().map(|id| scene.fighter(id)).into_iter().collect(),
        };
        named.into_iter().find(|fighter| fighter.is(Condition::Hidden)).map(Fighter::side)
    }

    fn apply(&self, scene: &mut Scene, phase: Phase) {
        match self {
            Self::Sheet { before, after } => change_sheet(scene, phase, before, after),
            Self::EndEffect(id, source) => {
                scene.fighters[id.0].status.effects.retain(|lasting| lasting.source != *source);
            }
            Self::Add(fighter) => {
                scene.fighters.push(Fighter::clone(fighter));
                scene.plans.push(Plan::default());
                share_alertness(scene, fighter.side());
            }
            Self::Remove(id) => remove(scene, *id),
            Self::Test(id, ruled) => scene.fighters[id.0].status.this_round.ruled = *ruled,
            Self::Force(id, orders) => {
                let declared = legality::force_all(scene.whole(), scene.fighter(*id), orders);
                let plan = &mut scene.plans[id.0];
                (plan.orders, plan.forced) = (declared, !orders.is_empty());
                if orders.is_empty() && phase != Phase::Orders {
                    let waiting =
                        legality::force_all(scene.whole(), scene.fighter(*id), &[Order::WAIT]);
                    scene.plans[id.0].orders = waiting;
                }
            }
            Self::Line(_) => {}
        }
    }
}

impl Ruling {
    /// Rulings are rare and may change anything, so the world is simply loaded anew.
    pub(super) fn enact(self: &Arc<Self>, world: &mut World) -> Result<(), Refusal> {
        let Snapshot { mut scene, mut agenda, dice } = Snapshot::of(world);
        let fits = match &self.kind {
            RulingKind::Sheet { before, .. } => scene.fighters.get(before.id.0) == Some(before),
            RulingKind::Add(fighter) => fighter.id.0 == scene.fighters.len(),
            kind => kind.subject().is_none_or(|id| scene.whole().fighter(id).is_some()),
        };
        if !fits || agenda.phase != self.phase {
            return Err(Refusal::NotAsked);
        }
        let held_open = world.resource::<HeldOpen>().0;
        let mut log = world.resource_mut::<Log>();
        let (what, secret_of) = (BattleEvent::Ruled(self.clone()), self.kind.secret_of(&scene));
        log.events.push(LogEntry { round: scene.round, what, secret_of, hidden_target: None });
        scene.setting = self.setting.clone();
        self.kind.apply(&mut scene, self.phase);

        if let RulingKind::Sheet { before, after } = &self.kind
            && before.is(Condition::Hidden)
            && !after.is(Condition::Hidden)
        {
            log.announce(&scene, BattleEvent::Fighter(after.id, FighterEvent::Revealed));
        }
        for rider in scene.unhorse_the_fallen() {
            log.note(&scene, rider, FighterEvent::Unhorsed);
        }
        let recounts = matches!(
            self.kind,
            RulingKind::Sheet { .. } | RulingKind::Add(_) | RulingKind::Remove(_)
        );
        if self.phase.is_in_a_round() {
            agenda.revise(&mut scene, held_open);
        } else if recounts && scene.round > Round(0) {
            let outcome = Outcome::of(&scene);
            agenda.phase = outcome.map_or(Phase::BetweenRounds, Phase::Over);
            if let Some(outcome) = outcome.filter(|_| agenda.phase != self.phase) {
                log.announce(&scene, BattleEvent::Ended(outcome));
            }
        }
        Snapshot { scene, agenda, dice }.load_into(world);
        Ok(())
    }
}

fn change_sheet(scene: &mut Scene, phase: Phase, before: &Fighter, after: &Fighter) {
    let fighter = &mut scene.fighters[after.id.0];
    fighter.clone_from(after);
    // One who is felled loses its round, unless it is raised again while orders are being given.
    let fell = &mut fighter.status.this_round.fell;
    match phase {
        Phase::Orders => *fell = !after.is_conscious() && after.initiative.is_some(),
        _ => *fell |= phase.is_in_a_round() && before.is_conscious() && !after.is_conscious(),
    }
    if before.side() == after.side() {
        set_alert(scene, after.side(), after.is(Condition::Alert));
    } else {
        share_alertness(scene, after.side());
    }

    // A defence goes on with the weapon that took the place of its own.
    let things = &scene.setting.things;
    let defenses = scene.plans[after.id.0].defenses.iter_mut().flatten();
    for old in defenses.filter_map(|defense| defense.thing.as_mut()) {
        if before.gear.held.contains(old) && !after.gear.held.contains(old) {
            let namesake =
                after.gear.held.iter().find(|new| things[new.0].name == things[old.0].name);
            *old = *namesake.unwrap_or(old);
        }
    }
}

/// A side is alert as a whole if anyone on it is.
fn share_alertness(scene: &mut Scene, side: SideId) {
    let alert = scene.fighters.iter().any(|it| it.side() == side && it.is(Condition::Alert));
    set_alert(scene, side, alert);
}

fn set_alert(scene: &mut Scene, side: SideId, alert: bool) {
    for member in scene.fighters.iter_mut().filter(|fighter| fighter.side() == side) {
        if alert {
            member.status.conditions |= Condition::Alert
        } else {
            member.status.conditions -= Condition::Alert
        }
    }
}

fn remove(scene: &mut Scene, id: FighterId) {
    let gone = &mut scene.fighters[id.0];
    let alert = gone.is(Condition::Alert);
    (gone.health.removed, gone.initiative, gone.status) = (true, None, Status::default());
    if alert {
        gone.status.conditions |= Condition::Alert
    }
    scene.plans[id.0] = Plan::default();
    for fighter in scene.fighters.iter_mut() {
        fighter.status.aim.take_if(|aim| aim.target == id);
    }
}
