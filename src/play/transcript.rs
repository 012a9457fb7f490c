//! Writes a battle down as it is played, and makes a save of it.

mod round;

use crate::{
    combat::{Battle, LogEntry, Phase, Roll, Snapshot},
    language::{Language, say},
    rules::{Round, Scene},
    scenario::{
        Limit, SavedState, Scenario,
        file::{RoundFile, RulingFile, ScenarioFile},
        write,
    },
};

#[derive(Clone, Debug)]
pub struct Transcript {
    /// Every whole round from the first, unless the file had lost some.
    rounds: Option<Vec<RoundFile>>,
    /// The last round that was over before the transcript began.
    begun_after: Round,
    /// What is settled of the round at hand. Orders and defences are taken down as their stages
    /// close, since later rulings may change them.
    current: RoundFile,
    /// After the last whole round.
    last_state: SavedState,
    /// The wording of each ruling of the battle, in turn. Its event has only what it came to.
    rulings: Vec<RulingFile>,
    seen: Seen,
}

/// How far the battle had got at the last moment noted.
#[derive(Clone, Copy, Debug, Default)]
struct Seen {
    phase: Phase,
    events: usize,
    rulings: usize,
}

/// A saved game: a scenario file with the rounds played so far and the state that they led to.
#[derive(Clone, Debug)]
pub struct Save {
    pub(crate) text: String,
    pub(crate) dropped_rounds: Option<Dropped>,
}

/// Why a save lacks rounds that were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    /// With them the file would have been too large to open.
    TooLarge,
    /// A file's rounds run from its set-up, and this one had lost those that came before.
    NoBeginning,
}

impl Dropped {
    pub fn notice(self, l: Language) -> String {
        match self {
            Self::TooLarge => say!(l, "save-dropped-rounds"),
            Self::NoBeginning => say!(l, "save-no-beginning"),
        }
    }
}

impl Transcript {
    pub(super) fn new(scenario: &Scenario, start: &Snapshot, rulings: Vec<RulingFile>) -> Self {
        let earlier = scenario.file.rounds.get(..start.scene.round.0 as usize);
        // No rounds lead from the set-up to a state of round 0 that differs from it.
        let earlier = earlier.filter(|it| !it.is_empty() || start.scene == scenario.opening);
        Self {
            rounds: earlier.filter(|it| it.iter().all(|it| it.stopped.is_none())).map(Vec::from),
            begun_after: start.scene.round,
            current: RoundFile::default(),
            last_state: SavedState {
                scene: start.scene.clone(),
                outcome: start.agenda.phase.outcome(),
            },
            rulings,
            seen: Seen::default(),
        }
    }

    /// Learns the wording of the ruling that is to follow the `events`, and forgets any undone.
    pub(super) fn record_ruling(&mut self, events: &[LogEntry], ruling: RulingFile) {
        self.rulings.truncate(events.iter().filter_map(LogEntry::ruling).count());
        self.rulings.push(ruling);
    }

    pub fn watch(&mut self, battle: &Battle) {
        self.note(battle.scene(), battle.phase(), battle.events(), battle.rolls());
    }

    /// Takes in one moment of the battle, with the events up to it. `rolls` may run on past it.
    pub(super) fn note(
        &mut self,
        scene: &Scene,
        phase: Phase,
        events: &[LogEntry],
        rolls: &[Roll],
    ) {
        for ruling in events[self.seen.events..].iter().filter_map(LogEntry::ruling) {
            let wording = self.rulings.get(self.seen.rulings).cloned();
            self.current.rulings.extend(wording.map(|it| (ruling.phase.into(), it)));
            self.seen.rulings += 1;
        }
        let left = std::mem::replace(&mut self.seen.phase, phase);
        self.seen.events = events.len();
        if left == phase {
            return;
        }
        self.current.take_choices(scene, left);
        if left == Phase::Upkeep {
            self.current.take_rolls(scene, rolls);
            let whole = std::mem::take(&mut self.current);
            if let Some(rounds) = &mut self.rounds {
                rounds.push(whole);
            }
            self.last_state = SavedState { scene: scene.clone(), outcome: phase.outcome() };
        }
    }

    /// The round at hand as far as it has got, unless nothing of it has happened.
    fn unfinished(&self, battle: &Battle) -> Option<RoundFile> {
        let (mut round, phase) = (self.current.clone(), battle.phase());
        round.take_choices(battle.scene(), phase);
        if phase.is_in_a_round() {
            round.take_rolls(battle.scene(), battle.rolls());
        }
        round.take_typed_faces(battle);
        let name = |id| battle.scene().fighter(id).name().to_owned();
        round.defenses.extend(battle.undecided_defenders().map(|id| (name(id), Vec::new())));
        let begun = phase.is_in_a_round() || round != RoundFile::default();
        begun.then(|| RoundFile { stopped: Some(phase.into()), ..round })
    }

    /// The set-up and the rounds so far, with no state.
    pub fn file(&self, scenario: &Scenario, battle: &Battle) -> ScenarioFile {
        let title = || scenario.source.title().chars().take(Limit::NameLength.max()).collect();
        ScenarioFile {
            name: Some(scenario.file.name.clone().unwrap_or_else(title)),
            seed: Some(scenario.seed()),
            rounds: self.rounds.iter().flatten().cloned().chain(self.unfinished(battle)).collect(),
            state: None,
            ..scenario.file.clone().with_version()
        }
    }

    /// None if even without its rounds the file would be too large to open.
    pub fn save(&self, scenario: &Scenario, battle: &Battle) -> Option<Save> {
        self.with_state(self.file(scenario, battle), scenario)
    }

    pub(super) fn with_state(&self, mut file: ScenarioFile, scenario: &Scenario) -> Option<Save> {
        file.state = Some(self.last_state.to_file(&scenario.opening));
        if let Some(text) = write::text(&file) {
            let dropped = self.rounds.is_none() && self.last_state.scene.round > self.begun_after;
            return Some(Save { text, dropped_rounds: dropped.then_some(Dropped::NoBeginning) });
        }
        file.rounds.retain(|round| round.stopped.is_some());
        write::text(&file).map(|text| Save { text, dropped_rounds: Some(Dropped::TooLarge) })
    }
}
