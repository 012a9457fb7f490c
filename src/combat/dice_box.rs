//! The round's dice: listed faces first, and the seed for the rest.

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Input, event::Faces, log::Log};
use crate::rules::{Dice, Die, DieKey, Face, Fighter, FighterId, Round, Seed, Skill};

/// What a die is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// The round's d10.
    Initiative,
    /// The d100 of a blow at this fighter.
    Blow(FighterId),
    /// Damage to this fighter.
    Damage(FighterId),
    /// Healing of this fighter.
    Healing(FighterId),
    /// The d100 of a skill test.
    Test,
}

/// A die that the battle cannot go on without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DieRequest {
    /// Who rolls it.
    pub fighter: FighterId,
    /// Which die it is.
    pub die: Die,
    /// What it decides.
    pub purpose: Purpose,
    /// The face that was listed for it, if the die has no such face.
    pub rejected: Option<Face>,
    /// For a d100, the highest face that succeeds.
    pub needs: Option<Skill>,
}

impl DieRequest {
    /// The input that gives this die a face, or with none leaves it to the seed.
    pub fn answered(self, face: Option<Face>) -> Input {
        match self.purpose {
            Purpose::Initiative => Input::Initiative(self.fighter, face),
            _ => Input::Die(self.fighter, face),
        }
    }
}

/// A die that was rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub round: Round,
    pub fighter: FighterId,
    pub purpose: Purpose,
    pub face: Face,
}

/// One fighter's dice in one round. A listed `None` was left to the seed on purpose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cup {
    pub initiative: Vec<Option<Face>>,
    pub listed: Vec<Option<Face>>,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct DiceBox {
    pub seed: Seed,
    /// Whether a die that is not listed is asked for, instead of coming from the seed.
    pub asks: bool,
    /// Those whose dice are not asked for even so.
    pub unasked: BTreeSet<FighterId>,
    pub cups: BTreeMap<FighterId, Cup>,
}

/// What decides a die that is left to the seed, after `earlier` ones that were not for initiative.
pub fn key(
    seed: Seed,
    round: Round,
    fighter: &Fighter,
    purpose: Purpose,
    earlier: usize,
) -> DieKey<'_> {
    let ordinal = if purpose == Purpose::Initiative { 0 } else { 1 + earlier };
    DieKey { seed, round, fighter: fighter.name(), ordinal }
}

/// The state of the running stage's rolls.
#[derive(Resource, Default)]
pub struct Throw {
    /// Who rolled last, and its count. A fighter rolls all its dice in a row, in its own beat.
    rolling: Option<(FighterId, usize)>,
    /// The first die that could not be rolled. The stage is then thrown away.
    snag: Option<DieRequest>,
}

impl Throw {
    fn next_ordinal(&mut self, fighter: FighterId) -> usize {
        let ordinal = match self.rolling {
            Some((last, ordinal)) if last == fighter => ordinal + 1,
            _ => 0,
        };
        self.rolling = Some((fighter, ordinal));
        ordinal
    }

    /// Ends the stage, and says whether it must be run again.
    pub fn finish(&mut self) -> Option<DieRequest> {
        self.rolling = None;
        self.snag.take()
    }
}

#[derive(SystemParam)]
pub struct Roller<'w> {
    dice: ResMut<'w, DiceBox>,
    throw: ResMut<'w, Throw>,
    pub log: ResMut<'w, Log>,
}

impl Roller<'_> {
    pub fn is_snagged(&self) -> bool {
        self.throw.snag.is_some()
    }

    pub fn roll(&mut self, round: Round, fighter: &Fighter, die: Die, purpose: Purpose) -> Face {
        let initiative = purpose == Purpose::Initiative;
        let index = if initiative { 0 } else { self.throw.next_ordinal(fighter.id) };
        let DiceBox { seed, asks, unasked, cups } = &mut *self.dice;
        let asks = *asks && !unasked.contains(&fighter.id);
        let list = cups
            .get_mut(&fighter.id)
            .map(|cup| if initiative { &mut cup.initiative } else { &mut cup.listed });
        let listed = list.as_ref().and_then(|list| list.get(index).copied());
        let rejected = listed.flatten().filter(|&face| !die.has(face));

        if self.throw.snag.is_none() && (rejected.is_some() || (listed.is_none() && asks)) {
            self.throw.snag =
                Some(DieRequest { fighter: fighter.id, die, purpose, rejected, needs: None });
            // The faces after a wrong one may be out of step, so they go with it.
            list.into_iter().for_each(|list| list.truncate(index));
        }
        let keyed = || die.roll(key(*seed, round, fighter, purpose, index));
        let face = listed.flatten().filter(|&face| die.has(face)).unwrap_or_else(keyed);
        self.log.rolls.push(Roll { round, fighter: fighter.id, purpose, face });
        face
    }

    pub fn roll_under(
        &mut self,
        round: Round,
        fighter: &Fighter,
        chance: Skill,
        purpose: Purpose,
    ) -> Face {
        let was_snagged = self.is_snagged();
        let face = self.roll(round, fighter, Die::PERCENT, purpose);
        if let Some(request) = self.throw.snag.as_mut().filter(|_| !was_snagged) {
            request.needs = Some(chance);
        }
        face
    }

    pub fn roll_all(
        &mut self,
        round: Round,
        fighter: &Fighter,
        dice: Dice,
        purpose: Purpose,
    ) -> Faces {
        (0..dice.count).map(|_| self.roll(round, fighter, dice.die, purpose)).collect()
    }
}
