//! A session as files: a moment's set-up, a fighter's sheet, a rule test.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use super::{Frame, Session};
use crate::{
    combat::{FighterEvent, LogEntry, Outcome, Phase},
    rules::{Fighter, FighterId, FighterState, Scene, SideId},
    scenario::{
        Interval,
        file::{ExpectFile, FighterFile, NarrationFile, ScenarioFile},
        write,
    },
};

impl Session {
    /// The battle at a frame, or at the last if there are fewer, as a set-up with no rounds and
    /// nobody who is hidden from `viewer`.
    pub fn set_up_at(&self, frame: usize, viewer: Option<SideId>) -> ScenarioFile {
        let scene = self.frames.get(frame).map_or(self.scene(), |frame| frame.scene());
        self.scenario.export_set_up(scene, viewer)
    }

    /// The survivors of the players' side as a set-up. If people play several sides, it is the one
    /// with the most fighters standing.
    pub fn survivors(&self, interval: Interval) -> ScenarioFile {
        let scene = self.scene();
        let standing = |side: &SideId| {
            let count =
                scene.present().filter(|it| it.side() == *side && it.is_conscious()).count();
            (self.is_human(*side), count, Reverse(*side))
        };
        let side = scene.sides().max_by_key(standing).unwrap_or(SideId(0));
        self.scenario.export_survivors(scene, side, interval)
    }

    /// One fighter as it now stands.
    pub fn sheet_of(&self, id: FighterId) -> FighterFile {
        FighterFile::of(self.scene(), self.scene().fighter(id))
    }

    /// Whether a whole round has been played, in a session that began at its set-up.
    pub fn has_rounds_to_test(&self) -> bool {
        let from_the_set_up =
            self.frames.first().is_some_and(|it| *it.scene() == self.scenario.opening);
        from_the_set_up && self.divergence.is_none() && self.round_ends().next().is_some()
    }

    fn round_ends(&self) -> impl Iterator<Item = &Frame> {
        let pairs = self.frames.windows(2);
        let ends = pairs
            .filter(|pair| pair[0].phase() == Phase::Upkeep && pair[1].phase() != Phase::Upkeep);
        ends.map(|pair| &pair[1])
    }

    /// The whole rounds so far, as a file that passes `check`. None if there are none to test, or
    /// if the file would be too large to open.
    pub fn rule_test(&self) -> Option<String> {
        let mut before = self.frames.first().filter(|_| self.has_rounds_to_test())?;
        let mut file = self.transcript().file(&self.scenario, &self.battle);
        file.narration = NarrationFile::default();
        file.rounds.retain(|round| round.stopped.is_none());
        for (round, after) in file.rounds.iter_mut().zip(self.round_ends()) {
            let events = &self.events()[before.events()..after.events()];
            round.expect = expectations(before.scene(), events, after);
            before = after;
        }
        write::text(&file)
    }
}

/// All that a round's `events` led to.
fn expectations(before: &Scene, events: &[LogEntry], after: &Frame) -> Vec<ExpectFile> {
    let scene = after.scene();
    let of_fighters = scene.present().flat_map(|fighter| {
        of_fighter(scene, before.fighters.get(fighter.id().0), events, fighter)
    });
    let outcome = after.phase().outcome().map(|outcome| match outcome {
        Outcome::Victory(side) => ExpectFile::Winner(scene.side_name(side).to_owned()),
        Outcome::Draw => ExpectFile::Draw,
    });
    of_fighters.chain(outcome).collect()
}

fn of_fighter(
    scene: &Scene,
    before: Option<&Fighter>,
    events: &[LogEntry],
    fighter: &Fighter,
) -> Vec<ExpectFile> {
    let name = || fighter.name().to_owned();
    let chances = events.iter().filter_map(|event| match event.fighter_event()? {
        (who, FighterEvent::Blow(blow)) if who == fighter.id() => Some(blow.odds.chance),
        _ => None,
    });
    let weapons = fighter.held_weapons(&scene.setting.things);
    let states = FighterState::iter().filter_map(|state| {
        if state.holds_for(fighter) {
            Some(ExpectFile::Is(name(), state))
        } else {
            before.filter(|it| state.holds_for(it)).map(|_| ExpectFile::IsNot(name(), state))
        }
    });
    let initiative = fighter.initiative_total().map(|total| ExpectFile::Initiative(name(), total));
    let always = [
        ExpectFile::Chance(name(), chances.collect()),
        ExpectFile::Hp(name(), fighter.hp()),
        ExpectFile::At(name(), fighter.at()),
        ExpectFile::Facing(name(), fighter.stance.facing),
        ExpectFile::Holding(name(), weapons.map(|(id, _)| scene.thing(id).name.clone()).collect()),
    ];
    initiative.into_iter().chain(always).chain(states).collect()
}
