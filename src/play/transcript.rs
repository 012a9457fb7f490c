//! Writes a battle down as it is played, and makes a save of it.

use std::collections::BTreeMap;

use crate::{
    combat::{Battle, Phase, Purpose, Roll, Snapshot},
    rules::{
        Fighter, Scene,
        defense::{BlowId, Defense},
    },
    scenario::{
        Limit, Scenario, Standing,
        file::{Pairs, PartFile, RoundFile, ScenarioFile, Stopped, VERSION},
        write,
    },
};

#[derive(Clone, Debug)]
pub struct Transcript {
    /// Every whole round from the first, unless the file had lost some.
    rounds: Option<Vec<RoundFile>>,
    /// The round that is only waiting for its upkeep.
    ending: Option<RoundFile>,
    /// After the last whole round.
    standing: Standing,
}

/// The text of a save.
pub struct Save {
    pub text: String,
    /// With them the file would have been too large to open.
    pub dropped_rounds: bool,
}

impl Transcript {
    pub(super) fn new(scenario: &Scenario, start: &Snapshot) -> Self {
        let earlier = scenario.file.rounds.get(..start.scene.round.0 as usize);
        Self {
            rounds: earlier.filter(|it| it.iter().all(|it| it.stopped.is_none())).map(Vec::from),
            ending: None,
            standing: Standing { scene: start.scene.clone(), outcome: None },
        }
    }

    pub fn watch(&mut self, battle: &Battle) {
        self.note(battle.scene(), battle.phase(), battle.rolls());
    }

    /// Takes in one moment of the battle. `rolls` may run on past it.
    pub(super) fn note(&mut self, scene: &Scene, phase: Phase, rolls: &[Roll]) {
        match phase {
            // Upkeep rolls nothing, and clears the orders.
            Phase::Upkeep => self.ending = Some(round_so_far(scene, rolls)),
            Phase::BetweenRounds | Phase::Over(_) => {
                self.standing = Standing { scene: scene.clone(), outcome: phase.outcome() };
                if let Some(rounds) = &mut self.rounds {
                    rounds.extend(self.ending.take());
                }
            }
            Phase::Orders | Phase::Defenses | Phase::Beat(_) => {}
        }
    }

    /// The set-up and the rounds so far, with no state.
    pub fn file(&self, scenario: &Scenario, battle: &Battle) -> ScenarioFile {
        let stopped = match battle.phase() {
            Phase::BetweenRounds | Phase::Over(_) => None,
            Phase::Orders => Some(Stopped::Declaring),
            Phase::Defenses => Some(Stopped::Defending),
            Phase::Beat(next) => Some(Stopped::BeforeBeat(next)),
            Phase::Upkeep => Some(Stopped::BeforeUpkeep),
        };
        let unfinished =
            stopped.map(|_| RoundFile { stopped, ..round_so_far(battle.scene(), battle.rolls()) });
        let title = || scenario.source.title().chars().take(Limit::NameLength.most()).collect();
        ScenarioFile {
            version: Some(VERSION),
            name: Some(scenario.file.name.clone().unwrap_or_else(title)),
            seed: Some(scenario.seed()),
            rounds: self.rounds.iter().flatten().cloned().chain(unfinished).collect(),
            state: None,
            ..scenario.file.clone()
        }
    }

    /// None if even without its rounds the file would be too large to open.
    pub fn save(&self, scenario: &Scenario, battle: &Battle) -> Option<Save> {
        let mut file = self.file(scenario, battle);
        file.state = Some(self.standing.spelled(&scenario.opening));
        if let Some(text) = write::text(&file) {
            return Some(Save { text, dropped_rounds: false });
        }
        file.rounds.retain(|round| round.stopped.is_some());
        write::text(&file).map(|text| Save { text, dropped_rounds: true })
    }
}

fn round_so_far(scene: &Scene, rolls: &[Roll]) -> RoundFile {
    let name = |id| scene.fighter(id).name().to_owned();
    let mut round = RoundFile::default();
    let mut dice: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let first = rolls.partition_point(|roll| roll.round < scene.round);
    for roll in rolls[first..].iter().take_while(|roll| roll.round == scene.round) {
        match roll.purpose {
            Purpose::Initiative => round.initiative.push((name(roll.fighter), roll.face)),
            _ => dice.entry(roll.fighter).or_default().push(roll.face),
        }
    }
    round.dice = Pairs(dice.into_iter().map(|(id, faces)| (name(id), faces)).collect());

    let mut slowest_first: Vec<_> = scene.fighters.iter().zip(&scene.plans).collect();
    slowest_first.sort_by_key(|(fighter, _)| fighter.initiative_total());
    for (fighter, plan) in slowest_first {
        let orders = plan.orders.iter().map(|declared| declared.order.spelled(scene));
        round.orders.extend(orders.map(|order| (name(fighter.id), order)));
        if let Some(defenses) = &plan.defenses {
            let parts = defenses.iter().map(|defense| parts(scene, fighter, defense));
            round.defenses.push((name(fighter.id), parts.collect()));
        }
    }
    round
}

fn parts(scene: &Scene, defender: &Fighter, Defense { split, .. }: &Defense) -> Vec<PartFile> {
    let part = |&(BlowId { attacker, order }, value)| {
        let announced: Vec<_> = (scene.plan(attacker).orders.iter().enumerate())
            .filter(|(_, declared)| declared.victim() == Some(defender.id) && !declared.unannounced)
            .map(|(order, _)| order)
            .collect();
        let place = announced.iter().position(|&it| it == order).filter(|_| announced.len() > 1);
        PartFile {
            against: scene.fighter(attacker).name().to_owned(),
            with: split.with,
            value,
            blow: place.map(|place| place as i64 + 1),
        }
    };
    split.parts.iter().map(part).collect()
}
