//! Every reason for which an order or a defence is not allowed.

use crate::{
    board::{Cell, Metres, Terrain},
    rules::{Name, OrderKind, Points, defense::DefenseKind, odds::Guard},
};

/// Why the rules do not allow something. No refusal tells a side of a hidden enemy.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotAsked,
    Unconscious,
    Prone,
    NotProne,

    Forbidden(OrderKind),
    NoActionLeft,
    TakesWholeRound(OrderKind),
    Excludes(OrderKind),
    AlreadyMoving,

    UnknownTarget,
    NotAnEnemy,
    TargetDown,
    TargetDead,
    OutOfReach,
    OutOfStride(Metres),
    NoChargeFromMelee,
    ChargesDoNotMove,
    NotBesideTarget(Cell),
    OutOfRange { away: f64, maximum: Metres },
    NoSight,
    CannotSee,
    NeedsMelee,
    NeedsRanged,
    NothingToThrow,
    NoAmmo(Name),
    Natural(Name),
    TargetUnarmed,
    TargetHasNoShield,
    TargetLacks(Name),

    AimerDistracted,
    AimerAttacked,
    AimSpoiled,
    AimerEngaged,
    TargetEngaged,
    FightNearby { away: f64, needed: Metres },

    OffMap(Cell),
    Impassable(Terrain),
    AlreadyThere,
    Occupied,
    NoPath,
    WayBlocked,
    ZoneOfControl,
    TooFar { needs: f64, has: Metres },

    NothingToOpen,
    NothingToClose,
    NotHeld(Name),
    NotInPack(Name),
    NotCarried(Name),
    NotLyingNear(Name),
    NotFor(Name),
    TooDarkToRead,
    NoHorseNear,
    AlreadyMounted,
    NotMounted,
    NothingToSay,

    UnknownPower(Name),
    UnknownSkill(Name),
    NotEnoughPoints { needs: Points, has: Points },
    OnlyOneself,
    NeedsFighter,
    RitualBroken,
    NoWoundToTreat,

    TooManyDefenses { has: usize },
    LacksDefense(DefenseKind),
    NoSuchBlow,
    CannotMeetShot(DefenseKind),
    Overspent(Guard),
}

impl Refusal {
    /// Whether it says that the target is down, gone, or out of reach, range or sight.
    pub fn is_target_unreachable(&self) -> bool {
        matches!(
            self,
            Self::UnknownTarget
                | Self::TargetDown
                | Self::TargetDead
                | Self::OutOfReach
                | Self::OutOfStride(_)
                | Self::OutOfRange { .. }
                | Self::NoSight
        )
    }
}
