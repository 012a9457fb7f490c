//! The round's dice: listed faces first, and the seed for the rest.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::Input;
use crate::rules::{Die, DieKey, Face, Fighter, FighterId, Round, Seed, Skill};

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

/// A face that was submitted for a die.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Listed {
    Face(Face),
    LeftToTheSeed,
}

impl From<Option<Face>> for Listed {
    fn from(face: Option<Face>) -> Self {
        face.map_or(Self::LeftToTheSeed, Self::Face)
    }
}

impl Listed {
    fn face(self) -> Option<Face> {
        match self {
            Self::Face(face) => Some(face),
            Self::LeftToTheSeed => None,
        }
    }
}

/// The faces submitted for one fighter that it has yet to roll.
#[derive(Clone, Debug, Default, PartialEq)]
struct ListedDice {
    initiative: Option<Listed>,
    others: VecDeque<Listed>,
}

/// A die that had no face when it was rolled. The step that rolled it must be taken back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissingDie {
    pub request: DieRequest,
    /// How many dice its fighter had rolled in the round, apart from initiative.
    earlier: usize,
}

/// Gives each die its face: one that was submitted, or else the seed's.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct DiceSource {
    pub seed: Seed,
    /// Whether a die that is not listed is asked for, instead of coming from the seed.
    pub asks: bool,
    /// Those whose dice are not asked for even so.
    pub unasked: BTreeSet<FighterId>,
    /// Whether every d100 shows 100 and every other die 1, as in a preview.
    luckless: bool,
    listed: BTreeMap<FighterId, ListedDice>,
    /// How many dice each fighter has rolled in this round, apart from initiative.
    rolled: SmallVec<[usize; 8]>,
    /// The first of the running step.
    missing_die: Option<MissingDie>,
}

impl DiceSource {
    pub fn seeded(seed: Seed) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Dice with which every blow misses, unless it cannot.
    pub fn luckless() -> Self {
        Self { luckless: true, ..Self::default() }
    }

    /// Rolls a die. If it has no face yet, it is noted as missing and the seed's face stands in.
    pub fn roll(&mut self, round: Round, fighter: &Fighter, request: DieRequest) -> Roll {
        let earlier = self.rolled_by(fighter.id);
        if request.purpose != Purpose::Initiative {
            self.count_roll(fighter.id);
        }
        let listed = self.may_miss().then(|| self.listed_face(request, earlier)).flatten();
        let face = listed.unwrap_or_else(|| self.seeded_face(round, fighter, request, earlier));
        Roll { round, fighter: fighter.id, purpose: request.purpose, face }
    }

    fn count_roll(&mut self, FighterId(index): FighterId) {
        if self.rolled.len() <= index {
            self.rolled.resize(index + 1, 0);
        }
        self.rolled[index] += 1;
    }

    /// Takes the face that was listed for a die. Notes the die as missing if it needs one.
    fn listed_face(&mut self, request: DieRequest, earlier: usize) -> Option<Face> {
        let listed = self.listed.get_mut(&request.fighter).and_then(|dice| match request.purpose {
            Purpose::Initiative => dice.initiative.take(),
            _ => dice.others.pop_front(),
        });
        let face = listed.and_then(Listed::face);
        let rejected = face.filter(|&face| !request.die.has(face));
        let unanswered = listed.is_none() && self.asks && !self.unasked.contains(&request.fighter);
        if rejected.is_some() || unanswered {
            let request = DieRequest { rejected, ..request };
            self.missing_die.get_or_insert(MissingDie { request, earlier });
        }
        face.filter(|_| rejected.is_none())
    }

    /// The seed's face for a die that follows `earlier` ones, not counting initiative.
    pub fn seeded_face(
        &self,
        round: Round,
        fighter: &Fighter,
        request: DieRequest,
        earlier: usize,
    ) -> Face {
        if self.luckless {
            return Face(if request.needs.is_some() { request.die.0 } else { 1 });
        }
        let ordinal = if request.purpose == Purpose::Initiative { 0 } else { 1 + earlier };
        request.die.roll(DieKey { seed: self.seed, round, fighter: fighter.name(), ordinal })
    }

    fn rolled_by(&self, id: FighterId) -> usize {
        self.rolled.get(id.0).copied().unwrap_or(0)
    }

    /// Whether a die could turn out to be missing.
    pub fn may_miss(&self) -> bool {
        self.asks || !self.listed.is_empty()
    }

    pub fn missing_die(&self) -> Option<MissingDie> {
        self.missing_die
    }

    /// Forgets a rejected face, and those after it, which may be out of step.
    pub fn forget_rejected(&mut self, MissingDie { request, earlier }: MissingDie) {
        let still_good = earlier - self.rolled_by(request.fighter);
        let Some(listed) = self.listed.get_mut(&request.fighter) else { return };
        match request.purpose {
            Purpose::Initiative => listed.initiative = None,
            _ => listed.others.truncate(still_good),
        }
    }

    pub fn list_initiative(&mut self, id: FighterId, face: Option<Face>) {
        self.listed.entry(id).or_default().initiative = Some(face.into());
    }

    pub fn list_die(&mut self, id: FighterId, face: Option<Face>) {
        self.listed.entry(id).or_default().others.push_back(face.into());
    }

    /// The faces that a fighter has yet to roll: for its initiative, and for its other dice.
    pub fn faces_of(&self, id: FighterId) -> (Option<Face>, Vec<Face>) {
        let Some(listed) = self.listed.get(&id) else { return (None, Vec::new()) };
        let others = listed.others.iter().map_while(|listed| listed.face());
        (listed.initiative.and_then(Listed::face), others.collect())
    }

    /// How many of a fighter's dice in this round are rolled or listed, apart from initiative.
    pub fn settled_for(&self, id: FighterId) -> usize {
        self.rolled_by(id) + self.listed.get(&id).map_or(0, |listed| listed.others.len())
    }

    pub fn forget_faces(&mut self) {
        self.listed.clear();
    }

    pub fn end_round(&mut self) {
        self.forget_faces();
        self.rolled.clear();
    }
}
