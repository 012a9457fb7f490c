//! The Narrator at the table: orders for all sides, rulings, and the pause between rounds.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{Cause, Session, Turn};
use crate::{
    combat::{BeatId, Input, Need, Phase, Rejection, Ruling},
    play::answer,
    rules::{
        FighterId, Order, Round, Scene, defense,
        legality::{self, Refusal},
        senses,
    },
    scenario::{
        Fault, ValuePath,
        file::{NarrationFile, Pairs, RulingFile},
    },
};

/// What the Narrator has settled that is no part of the battle, and that undo restores with it.
#[derive(Clone, Debug, Default)]
pub(super) struct NarratorChoices {
    /// Those for whom it differs, or has differed, from what their side's seat says.
    pub left_to_computer: BTreeMap<FighterId, bool>,
    pub program_rolls_for: BTreeSet<FighterId>,
    pub program_rolls_round: Option<Round>,
    /// The last round that was let begin.
    pub begun: Option<Round>,
    /// The last beat that was let begin.
    pub beat_begun: Option<(Round, BeatId)>,
}

impl NarratorChoices {
    /// Names that the battle lacks are passed over: a stray save may have lost who added them.
    pub fn read(file: &NarrationFile, scene: &Scene) -> Self {
        let id = |name: &String| Some(scene.fighters.iter().find(|it| it.name() == name)?.id());
        let left = file.left_to_computer.iter().filter_map(|(name, left)| Some((id(name)?, *left)));
        Self {
            left_to_computer: left.collect(),
            program_rolls_for: file.program_rolls_for.iter().filter_map(id).collect(),
            program_rolls_round: file.program_rolls_round,
            begun: file.begun,
            beat_begun: None,
        }
    }

    /// What of them can have held at an earlier moment.
    pub fn as_of(&self, scene: &Scene) -> Self {
        let mut earlier = self.clone();
        earlier.left_to_computer.retain(|id, _| id.0 < scene.fighters.len());
        earlier.program_rolls_for.retain(|id| id.0 < scene.fighters.len());
        earlier.program_rolls_round.take_if(|round| *round > scene.round);
        Self { begun: None, ..earlier }
    }
}

impl Session {
    pub fn is_narrated(&self) -> bool {
        self.narrated
    }

    /// Seats a Narrator from here on, or gives the sides back to their players.
    pub fn narrate(&mut self, narrated: bool) {
        self.narrated = narrated;
        self.battle.hold_declarations(narrated);
        self.catch_up();
    }

    /// Those who have yet to give orders, slowest first.
    pub fn orders_wanted(&self) -> impl Iterator<Item = FighterId> {
        self.battle.awaited().filter(|_| self.battle.phase() == Phase::Orders)
    }

    /// Whether the computer chooses for a fighter whom the Narrator gives no orders.
    pub fn is_left_to_computer(&self, id: FighterId) -> bool {
        let by_seat =
            || self.scene().fighters.get(id.0).is_some_and(|it| !self.is_human(it.side()));
        self.choices.left_to_computer.get(&id).copied().unwrap_or_else(by_seat)
    }

    pub fn leave_to_computer(&mut self, id: FighterId, left: bool) {
        if id.0 < self.scene().fighters.len() && left != self.is_left_to_computer(id) {
            self.catch_up();
            self.choices.left_to_computer.insert(id, left);
            self.record(Cause::Choice);
        }
    }

    /// What a fighter will do if its player is absent: total defence if a blow is announced against
    /// it or it is in close combat, and otherwise nothing.
    pub fn default_order(&self, id: FighterId) -> Order {
        let view = self.scene().whole();
        let threatened = view.fighter(id).is_some_and(|fighter| {
            senses::in_close_combat(view, fighter) || !defense::threats(view, fighter).is_empty()
        });
        let may_defend = view.rules().allows(Order::<FighterId>::TotalDefense.kind());
        if threatened && may_defend { Order::TotalDefense } else { Order::WAIT }
    }

    /// Ends [`Turn::Declaring`], with orders for everyone who has none.
    pub fn close_declarations(&mut self) {
        if self.turn() != Turn::Declaring {
            return;
        }
        // The absent come last, so that they know of every blow.
        let (computers, absent): (Vec<_>, Vec<_>) =
            self.orders_wanted().partition(|&id| self.is_left_to_computer(id));
        for id in computers {
            answer(&mut self.battle, &self.scenario.control, Need::Orders(id));
        }
        for id in absent {
            let taken = self.battle.submit(Input::Orders(id, vec![self.default_order(id)]));
            debug_assert_eq!(taken, Ok(()), "a default order is always legal");
        }
        let closed = self.battle.step();
        debug_assert_eq!(closed, Ok(()), "nobody is awaited");
        self.record(Cause::Choice);
    }

    /// Ends [`Turn::RoundOver`].
    pub fn next_round(&mut self) {
        if self.turn() == Turn::RoundOver {
            self.choices.begun = Some(self.scene().round + Round(1));
            self.record(Cause::Choice);
        }
    }

    /// Ends whichever of the Narrator's pauses this is.
    pub fn go_on(&mut self) {
        match (self.turn(), self.phase()) {
            (Turn::Declaring, _) => self.close_declarations(),
            (Turn::BeforeBeat, Phase::Beat(beat)) => {
                self.choices.beat_begun = Some((self.scene().round, beat));
                self.record(Cause::Choice);
            }
            _ => self.next_round(),
        }
    }

    pub fn goes_by_beats(&self) -> bool {
        self.by_beats
    }

    /// Makes the session stop before each beat from here on, or stop doing so.
    pub fn go_by_beats(&mut self, by_beats: bool) {
        self.by_beats = by_beats;
    }

    /// Replaces orders that have yet to be carried out with other legal ones.
    pub(super) fn change_orders(
        &mut self,
        id: FighterId,
        orders: &[Order],
    ) -> Result<(), Rejection> {
        let view = self.scene().whole();
        let fighter = view.fighter(id).ok_or(Refusal::NotAsked)?;
        legality::check_all(view, fighter, orders)
            .map_err(|(index, why)| Rejection { index, why })?;
        self.rule(RulingFile::change(self.scene(), id, orders))
            .map_err(|_| Refusal::NotAsked.into())
    }

    /// Whether [`rule`](Self::rule) would take this ruling now.
    pub fn check_ruling(&self, ruling: &RulingFile) -> Result<(), Fault> {
        self.checked(ruling).map(drop)
    }

    fn checked(&self, ruling: &RulingFile) -> Result<Arc<Ruling>, Fault> {
        let checked = self.scenario.check_ruling(&self.battle, ruling, &ValuePath::default());
        checked.map_err(|problem| problem.fault)
    }

    /// Makes a ruling, at any turn. One that is refused changes nothing.
    pub fn rule(&mut self, ruling: RulingFile) -> Result<(), Fault> {
        self.catch_up();
        self.apply_ruling(ruling)?;
        self.record(Cause::Choice);
        Ok(())
    }

    fn apply_ruling(&mut self, ruling: RulingFile) -> Result<(), Fault> {
        let checked = self.checked(&ruling)?;
        self.preface.record_ruling(self.battle.events(), ruling);
        let taken = self.battle.submit(Input::Ruling(checked));
        debug_assert_eq!(taken, Ok(()), "it was checked against this very moment");
        Ok(())
    }

    /// Legal orders may replace forced ones, and taking those back is a ruling of its own.
    pub(super) fn lift_forced_orders(
        &mut self,
        id: FighterId,
        orders: &[Order],
    ) -> Result<(), Rejection> {
        let view = self.scene().whole();
        if self.turn() == Turn::Declaring
            && let Some(fighter) = view.fighter(id).filter(|_| self.scene().plan(id).forced)
        {
            legality::check_all(view, fighter, orders)
                .map_err(|(index, why)| Rejection { index, why })?;
            let lifted = self.apply_ruling(RulingFile::force(self.scene(), id, &[]));
            debug_assert_eq!(lifted, Ok(()), "one with orders has a beat to come");
        }
        Ok(())
    }

    /// As a save has it.
    pub(super) fn narration(&self) -> NarrationFile {
        let (scene, choices) = (self.scene(), &self.choices);
        let name = |&id: &FighterId| scene.fighter(id).name().to_owned();
        let round = self.battle.phase().round_at_hand(scene);
        let left = choices.left_to_computer.iter().map(|(id, &left)| (name(id), left));
        NarrationFile {
            narrator: self.narrated,
            asks_for_dice: self.asks_for_dice,
            by_beats: self.by_beats,
            asks_for_defenses: self.narrated && self.asks_for_defenses,
            left_to_computer: Pairs(left.collect()),
            program_rolls_for: choices.program_rolls_for.iter().map(name).collect(),
            program_rolls_round: choices.program_rolls_round.filter(|&it| it == round),
            begun: choices.begun.filter(|&it| it > scene.round),
            campaign: self.scenario.file.narration.campaign,
            dice_are_final: self.scenario.file.narration.dice_are_final,
        }
    }
}
