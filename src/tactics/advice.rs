//! What `Tactical` would do, and why.

use strum::{EnumIter, IntoStaticStr};

use crate::rules::Order;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// Legal, and all that the fighter does this round. With none, it waits.
    pub orders: Vec<Order>,
    pub motive: Motive,
}

/// The chief reason for an order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Motive {
    // Blows.
    BestBlow,
    FinishOff,
    GangUp,
    FromBehind,
    Surprise,
    OpenGuard,
    Interrupt,
    ChargeFirst,
    NoReply,
    WorthTheRisk,
    PierceArmour,
    Disarm,
    KnockDown,
    Throw,
    StrongDefense,
    Receive,

    // Footwork.
    Advance,
    Flank,
    FormLine,
    Screen,
    Guard,
    HoldNarrows,
    KeepToTheDark,
    FindShot,
    Evade,
    StayOutOfCharge,
    StepBack,
    KeepClear,
    GuardBack,
    Brace,
    GiveGround,
    OpenTheWay,
    Rise,
    #[default]
    Hold,

    // Goals.
    Race,
    BarTheWay,
    HoldTheGround,
    Contest,
    WaitThemOut,
    // Hiding and seeking.
    LieInWait,
    Stalk,
    Scout,
    Search,

    // Gear.
    Caught,
    BetterWeapon,
    Rearm,
    UselessWeapon,
    FetchWeapon,
    Mount,
    FetchHorse,

    // Powers and healing.
    Heal,
    Revive,
    ReachPatient,
    SureHarm,
    Bolster,
    Hinder,
    Ritual,
}
