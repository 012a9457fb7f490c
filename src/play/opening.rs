//! Where a file's battle begins: at its set-up or, for a save, at its state.

use super::{Divergence, Transcript, script};
use crate::{
    combat::{Battle, Snapshot},
    rules::Round,
    scenario::file::StateFile,
    scenario::{BadFile, SavedState, Scenario, ScriptedRound},
};

/// A start, and the file's rounds that are to be played from it.
pub struct Opening<'a> {
    scenario: &'a Scenario,
    start: Snapshot,
    rounds: Vec<&'a ScriptedRound>,
    /// A save whose rounds no longer lead to where it stood, which deserves a notice.
    pub divergence: Option<Divergence>,
}

impl<'a> Opening<'a> {
    /// A save's rounds are played only if they lead to its state, so that its story is kept.
    pub fn of(scenario: &'a Scenario) -> Self {
        let set_up = |rounds: &'a [ScriptedRound]| Self {
            scenario,
            start: scenario.start(scenario.seed()),
            rounds: rounds.iter().collect(),
            divergence: None,
        };
        let Some(saved) = &scenario.saved else { return set_up(&scenario.rounds) };
        let stopped = scenario.rounds.last().filter(|round| round.stopped.is_some());
        let whole = &scenario.rounds[..scenario.rounds.len() - usize::from(stopped.is_some())];
        let (before, after) = whole.split_at(whole.len().min(saved.scene.round.0 as usize));

        let mut opening = set_up(before);
        if let Some(divergence) = opening.divergence_from(saved) {
            let start = saved.snapshot(scenario.seed());
            opening = Self {
                scenario,
                start,
                rounds: Vec::new(),
                divergence: Some(divergence).filter(|_| !before.is_empty()),
            };
        }
        opening.rounds.extend(after.iter().chain(stopped));
        if stopped.is_some()
            && let Err(unplayable) = opening.play_through()
        {
            opening.rounds.pop();
            opening.divergence.get_or_insert(unplayable);
        }
        opening
    }

    fn play_through(&self) -> Result<Battle, Divergence> {
        self.play(None, &mut |_| {})
            .map_err(|mut bad| Divergence::Unplayable(bad.problems.swap_remove(0).fault))
    }

    fn divergence_from(&self, saved: &SavedState) -> Option<Divergence> {
        let battle = match self.play_through() {
            Ok(battle) => battle,
            Err(unplayable) => return Some(unplayable),
        };
        let reached = SavedState { scene: battle.scene().clone(), outcome: battle.outcome() };
        // Older saves do not list what is unseen, and the rounds tell it anyway.
        let compared = |state: &SavedState| StateFile {
            unseen: Vec::new(),
            ..state.to_file(&self.scenario.opening)
        };
        Divergence::between(&compared(&reached), &compared(saved))
    }

    /// A transcript that has yet to see the rounds that `play` plays.
    pub fn transcript(&self) -> Transcript {
        let rulings = self.rounds.iter().flat_map(|round| &round.rulings);
        Transcript::new(self.scenario, &self.start, rulings.map(|(_, it)| it.clone()).collect())
    }

    /// Plays the rounds, up to round `last`. `watch` sees the start and every step.
    pub fn play(
        &self,
        last: Option<Round>,
        watch: &mut dyn FnMut(&Battle),
    ) -> Result<Battle, BadFile> {
        let mut battle = Battle::new(self.start.clone());
        watch(&battle);
        for round in &self.rounds {
            if last.is_some_and(|last| battle.scene().round >= last) {
                break;
            }
            script::play_round(self.scenario, &mut battle, round, watch)
                .map_err(|problem| self.scenario.bad_file(problem))?;
        }
        Ok(battle)
    }
}
