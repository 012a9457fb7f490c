//! What happened, with its dice, and who saw it.

use std::sync::Arc;

use smallvec::SmallVec;
use strum::IntoStaticStr;

use super::{Outcome, Ruling};
use crate::{
    board::{Cell, Facing, Path, Terrain},
    rules::{
        Attribute, DeclaredOrder, Dice, Effect, Face, FighterId, Goal, HouseRules, Hp,
        InitiativeRoll, Name, Order, Round, SideId, Skill, ThingId,
        beat::Occasion,
        damage::{DamageSpec, DamageTotals},
        defense::DefenseKind,
        legality::Refusal,
        odds::Odds,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub round: Round,
    pub what: BattleEvent,
    /// The side of the hidden fighter involved, which alone saw all of it.
    pub secret_of: Option<SideId>,
    /// The side of its target, if that is hidden. Only a forced order has such a target among enemies.
    pub hidden_target: Option<SideId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BattleEvent {
    RoundBegan,
    /// Something that a fighter did, or that happened to it.
    Fighter(FighterId, FighterEvent),
    Alerted {
        side: SideId,
        /// By an ambush or a shout. Blows in an open fight alert a side too, but that is no news.
        startled: bool,
    },
    GoalMet(Goal),
    Ended(Outcome),
    Ruled(Arc<Ruling>),
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FighterEvent {
    Arrived {
        at: Cell,
    },
    Initiative(InitiativeRoll),
    OrderLost {
        order: Order,
        why: Refusal,
    },

    Moved {
        path: Path,
        running: bool,
        stopped_short: bool,
    },
    /// The walk before a blow.
    ClosedIn {
        path: Path,
        charging: bool,
    },
    BackedUp {
        to: Cell,
    },
    Waited {
        turned: Option<Facing>,
    },
    StoodUp,
    /// It holds a blow, with nobody there to strike yet.
    Readied,

    Blow(Box<BlowReport>),
    Defended {
        defenses: usize,
    },
    Aimed {
        target: FighterId,
    },
    AimBroken {
        why: Refusal,
    },

    Fell,
    Bled {
        left: Hp,
    },
    Died,
    Regenerated {
        amount: Hp,
    },
    Woke,
    Revealed,

    LostHold {
        thing: ThingId,
        lands: Cell,
    },
    Caught {
        thing: ThingId,
    },
    Broke {
        thing: ThingId,
    },
    PickedUp {
        thing: ThingId,
    },
    Drew {
        thing: ThingId,
    },
    Dropped {
        thing: ThingId,
    },
    /// Someone else went for the same thing or horse at the same instant.
    Fumbled,
    Worked {
        at: Cell,
        now: Terrain,
    },
    Jammed {
        at: Cell,
    },
    Mounted,
    Dismounted,
    Unhorsed,

    /// Drank, used, read or cast something.
    Invoked {
        order: Order,
    },
    ReadOut {
        text: Arc<str>,
    },
    RitualWorked {
        power: Name,
        done: Round,
        takes: Round,
    },
    RitualBroken,
    Healed {
        dice: Dice,
        faces: Faces,
        /// The hit points gained, which may be fewer than were rolled.
        amount: Hp,
    },
    Harmed {
        harm: DamageSpec,
        injury: Injury,
    },
    Affected {
        source: Name,
        effect: Effect,
    },
    Darkened {
        centre: Cell,
        effect: Effect,
    },
    EffectEnded {
        source: Name,
        effect: Effect,
    },
    /// An effect came to nothing, since it is immune.
    Unaffected {
        source: Name,
    },
    /// The last counted shot of a weapon is gone.
    RanOut {
        thing: ThingId,
    },
    /// A test against what a weapon's wound brings.
    Resisted(ResistReport),
    /// A test of WILL, on a side that has lost half its number.
    Morale {
        chance: Skill,
        roll: Face,
        result: RollResult,
    },
    Yielded,
    Tested(TestReport),
    Spoke {
        words: Arc<str>,
        loudly: bool,
    },
}

pub type Faces = SmallVec<[Face; 2]>;

/// What a d100 came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum RollResult {
    /// It was over the chance.
    Miss,
    /// It was within the chance.
    Hit,
    /// It was within the critical index too.
    Critical,
}

impl RollResult {
    pub(crate) fn of(roll: Face, chance: Skill, critical: Skill) -> Self {
        match (roll.makes(chance), roll.makes(critical)) {
            (false, _) => Self::Miss,
            (true, false) => Self::Hit,
            (true, true) => Self::Critical,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlowReport {
    pub target: FighterId,
    pub declared: DeclaredOrder,
    pub occasion: Occasion,
    pub from_behind: bool,
    /// Whether it is the shot that an aim was for.
    pub aimed: bool,
    /// The target's first weapon.
    pub target_weapon: Option<ThingId>,
    pub odds: Odds,
    pub roll: Face,
    pub result: RollResult,
    pub injury: Option<Injury>,
}

impl BlowReport {
    /// The defence without which this miss would have been a hit.
    pub fn stopped_by(&self, rules: &HouseRules) -> Option<DefenseKind> {
        self.odds.met_by().filter(|_| self.roll.makes(self.odds.undefended(rules)))
    }
}

/// Damage dice, and what they came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Injury {
    pub faces: Faces,
    pub totals: DamageTotals,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestReport {
    pub order: Order,
    pub chance: Skill,
    pub roll: Face,
    pub result: RollResult,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResistReport {
    pub effect: Effect,
    pub attribute: Attribute,
    pub chance: Skill,
    pub roll: Face,
    pub result: RollResult,
}

/// How much of an event a side saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perception {
    Whole,
    /// A blow from nowhere: the outcome, without the attacker or its figures.
    Nameless,
    Nothing,
}

impl LogEntry {
    /// No side means the Narrator, who sees everything.
    pub fn perception(&self, side: Option<SideId>) -> Perception {
        if side.zip(self.hidden_target).is_some_and(|(side, owner)| side != owner) {
            Perception::Nothing
        } else if side.is_none() || self.secret_of.is_none() || side == self.secret_of {
            Perception::Whole
        } else if matches!(self.what, BattleEvent::Fighter(_, FighterEvent::Blow(_))) {
            Perception::Nameless
        } else {
            Perception::Nothing
        }
    }

    pub fn ruling(&self) -> Option<&Ruling> {
        match &self.what {
            BattleEvent::Ruled(ruling) => Some(ruling),
            _ => None,
        }
    }

    /// The damage that it tells of.
    pub(super) fn injury_mut(&mut self) -> Option<&mut Injury> {
        match &mut self.what {
            BattleEvent::Fighter(_, FighterEvent::Blow(report)) => report.injury.as_mut(),
            BattleEvent::Fighter(_, FighterEvent::Harmed { injury, .. }) => Some(injury),
            _ => None,
        }
    }

    pub fn fighter_event(&self) -> Option<(FighterId, &FighterEvent)> {
        match &self.what {
            BattleEvent::Fighter(who, event) => Some((*who, event)),
            _ => None,
        }
    }
}

impl FighterEvent {
    /// The other fighter that it names.
    pub fn target(&self) -> Option<FighterId> {
        match self {
            Self::Blow(report) => Some(report.target),
            Self::Aimed { target } => Some(*target),
            Self::OrderLost { order, .. }
            | Self::Invoked { order }
            | Self::Tested(TestReport { order, .. }) => order.target().copied(),
            _ => None,
        }
    }
}
