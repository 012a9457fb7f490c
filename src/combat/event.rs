//! What happened, with its dice, and who saw it.

use std::sync::Arc;

use smallvec::SmallVec;
use strum::IntoStaticStr;

use super::{Decree, Edict, Outcome};
use crate::{
    board::{Cell, Facing, Path, Terrain},
    rules::{
        Declared, Dice, Effect, Face, FighterId, HouseRules, Hp, InitiativeRoll, Name, Order,
        Round, SideId, Skill, ThingId,
        damage::{Harm, Tally},
        defense::Means,
        legality::Refusal,
        odds::Odds,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub round: Round,
    pub what: Happening,
    /// The side of the hidden fighter involved, which alone saw all of it.
    pub secret_of: Option<SideId>,
    /// The side of its target, if that is hidden. Only a forced order has such a target among enemies.
    pub hidden_target: Option<SideId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    RoundBegan,
    /// Something that a fighter did, or that befell it.
    Deed(FighterId, Deed),
    Alerted(SideId),
    Ended(Outcome),
    Ruled(Arc<Decree>),
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Deed {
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
        harm: Harm,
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
    },
    Tested(TestReport),
    Spoke {
        words: Arc<str>,
        loudly: bool,
    },
}

pub type Faces = SmallVec<[Face; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Miss,
    Hit,
    Critical,
}

impl Verdict {
    pub fn of(roll: Face, chance: Skill, critical: Skill) -> Self {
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
    pub declared: Declared,
    pub odds: Odds,
    pub roll: Face,
    pub verdict: Verdict,
    pub injury: Option<Injury>,
}

impl BlowReport {
    /// The defence without which this miss would have been a hit.
    pub fn stopped_by(&self, rules: &HouseRules) -> Option<Means> {
        self.odds.met_by().filter(|_| self.roll.makes(self.odds.undefended(rules)))
    }
}

/// Damage dice, and what they came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Injury {
    pub faces: Faces,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestReport {
    pub order: Order,
    pub chance: Skill,
    pub roll: Face,
    pub verdict: Verdict,
}

/// How much of an event a side saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Whole,
    /// A blow from nowhere: the outcome, without the attacker or its figures.
    Nameless,
    Nothing,
}

impl Event {
    /// No side means the Narrator, who sees everything.
    pub fn sight(&self, side: Option<SideId>) -> Sight {
        if side.zip(self.hidden_target).is_some_and(|(side, owner)| side != owner) {
            Sight::Nothing
        } else if side.is_none() || self.secret_of.is_none() || side == self.secret_of {
            Sight::Whole
        } else if matches!(self.what, Happening::Deed(_, Deed::Blow(_))) {
            Sight::Nameless
        } else {
            Sight::Nothing
        }
    }

    /// The fighter whose figures a ruling lays bare, for a post that must keep an enemy's secret.
    pub fn shows_figures_of(&self) -> Option<FighterId> {
        match &self.ruling()?.edict {
            edict @ (Edict::Sheet { .. } | Edict::Test(..)) => edict.subject(),
            _ => None,
        }
    }

    pub fn ruling(&self) -> Option<&Decree> {
        match &self.what {
            Happening::Ruled(decree) => Some(decree),
            _ => None,
        }
    }

    pub fn deed(&self) -> Option<(FighterId, &Deed)> {
        match &self.what {
            Happening::Deed(who, deed) => Some((*who, deed)),
            _ => None,
        }
    }
}

impl Deed {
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
