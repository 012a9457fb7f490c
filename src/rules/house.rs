//! House rules: the rulings that a scenario or a flag may change.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use derive_more::Deref;
use enumset::EnumSet;
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantNames};

use super::{Hp, OrderKind, Percent, Round, Skill};
use crate::{
    board::{Metres, RearArc},
    language::meant,
};

macro_rules! choices {
    ($($name:ident { $($variant:ident),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[derive(Display, EnumString, VariantNames)]
        pub enum $name { $($variant),+ }
    )+};
}

choices! {
    DeclarationRule { Open, Blind }
    RunningLoses { Defense, Dodge }
    ShotsMetBy { ShieldOrDodge, Shield, Anything }
    ShotTest { Resisted, Plain }
}

/// Declares each rule once: its name, its field, its default in version 2, and how its text is read.
macro_rules! house_rules {
    ($($name:ident, $field:ident: $kind:ty = $default:expr, $read:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct HouseRules {
            $(pub $field: $kind,)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, VariantNames)]
        #[strum(serialize_all = "snake_case")]
        pub enum RuleName {
            $($name,)+
        }

        impl HouseRules {
            const NEWEST: Self = Self { $($field: $default,)+ };

            /// A rule's value, as `set` reads it.
            pub fn get(&self, rule: RuleName) -> String {
                match rule {
                    $(RuleName::$name => self.$field.to_string(),)+
                }
            }

            /// The one reader of a rule's value, for files and flags alike.
            pub fn set(&mut self, rule: RuleName, value: &str) -> Result<(), WantedValue> {
                match rule {
                    $(RuleName::$name => self.$field = $read(value)?,)+
                }
                Ok(())
            }
        }
    };
}

const LARGEST: i32 = 10_000;
const LARGEST_PERCENT: i32 = 1_000;

house_rules! {
    RearArc, rear_arc: RearArc = RearArc::Half, rear_arc;
    RearDefense, rear_defense: Percent = Percent::HALF, number(Percent, 0..=100);
    FlankDefense, flank_defense: Percent = Percent::WHOLE, number(Percent, 0..=100);
    FightingDistracts, fighting_distracts: bool = true, switch;
    PartingBlows, parting_blows: bool = true, switch;
    ZoneOfControl, zone_of_control: bool = true, switch;
    MovesAdapt, moves_adapt: bool = true, switch;
    BlowsAdapt, blows_adapt: bool = true, switch;
    DefensesAdapt, defenses_adapt: bool = true, switch;
    AllOutAttack, all_out_attack: Skill = Skill(10), number(Skill, -LARGEST..=LARGEST);
    AllOutDamage, all_out_damage: Hp = Hp(2), number(Hp, 0..=LARGEST);
    AllOutImpact, all_out_impact: Hp = Hp(3), number(Hp, 0..=LARGEST);
    ChargeMoves, charge_moves: bool = true, switch;
    AttackStep, attack_step: Metres = Metres(0), number(Metres, 0..=LARGEST);
    CalledShotAttack, called_shot_attack: Percent = Percent::HALF, number(Percent, 0..=100);
    CalledShotDamage, called_shot_damage: Percent = Percent::HALF, number(Percent, 0..=LARGEST_PERCENT);
    CriticalDamage, critical_damage: Percent = Percent::HALF, number(Percent, 0..=LARGEST_PERCENT);
    AimPercent, aim_percent: Percent = Percent::DOUBLE, number(Percent, 0..=LARGEST_PERCENT);
    AimBonus, aim_bonus: Skill = Skill(0), number(Skill, 0..=LARGEST);
    AimClearance, aim_clearance: Metres = Metres(10), number(Metres, 0..=LARGEST);
    LongRangeAttack, long_range_attack: Percent = Percent::HALF, number(Percent, 0..=100);
    BodiesGiveCover, bodies_give_cover: bool = false, switch;
    TerrainCover, terrain_cover: bool = false, switch;
    ShotsMetBy, shots_met_by: ShotsMetBy = ShotsMetBy::ShieldOrDodge, choice;
    ShotTest, shot_test: ShotTest = ShotTest::Resisted, choice;
    BlindPercent, blind_percent: Percent = Percent::HALF, number(Percent, 0..=100);
    RunFactor, run_factor: i32 = 3, number(i32::from, 1..=LARGEST);
    RunningLoses, running_loses: RunningLoses = RunningLoses::Defense, choice;
    Declaration, declaration: DeclarationRule = DeclarationRule::Open, choice;
    SureMissAbove, sure_miss_above: Skill = Skill(95), number(Skill, 50..=100);
    Morale, morale: bool = false, switch;
    RoundLimit, round_limit: Round = Round(100), number(Round, 1..=LARGEST);
    Forbid, forbid: ForbiddenOrders = ForbiddenOrders::NONE, str::parse;
}

impl RuleName {
    /// The rule that a file or a flag names.
    pub fn meant(typed: &str) -> Option<Self> {
        meant(typed, Self::iter(), Into::into)
    }

    pub fn is_percentage(self) -> bool {
        use RuleName::*;
        matches!(
            self,
            RearDefense
                | FlankDefense
                | CalledShotAttack
                | CalledShotDamage
                | CriticalDamage
                | AimPercent
                | LongRangeAttack
                | BlindPercent
        )
    }
}

/// The version of the file format, which decides the defaults of some house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FormatVersion {
    One = 1,
    Two = 2,
}

impl FormatVersion {
    /// The newest that this program reads, and that of whatever it sets up anew.
    pub const NEWEST: Self = Self::Two;

    pub fn number(self) -> i64 {
        self as i64
    }
}

impl HouseRules {
    pub fn defaults(version: FormatVersion) -> Self {
        let fights_hold = version >= FormatVersion::Two;
        Self {
            parting_blows: fights_hold,
            zone_of_control: fights_hold,
            moves_adapt: fights_hold,
            blows_adapt: fights_hold,
            defenses_adapt: fights_hold,
            ..Self::NEWEST
        }
    }

    pub fn allows(&self, kind: OrderKind) -> bool {
        !self.forbid.contains(kind) && !self.forbid.contains(kind.maneuver())
    }
}

/// What a refused value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WantedValue {
    OneOf(&'static [&'static str]),
    Between(RangeInclusive<i32>),
    /// A list of [`ForbiddenOrders::candidates`].
    Orders,
}

/// Kinds of order that nobody may give, written `[AllOut, Disarm]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct ForbiddenOrders(pub EnumSet<OrderKind>);

impl ForbiddenOrders {
    pub const NONE: Self = Self(EnumSet::empty());

    /// All but waiting, which is what is left to a fighter who can do nothing else.
    pub fn candidates() -> Self {
        Self(EnumSet::all() - OrderKind::Wait)
    }
}

impl FromStr for ForbiddenOrders {
    type Err = WantedValue;

    fn from_str(text: &str) -> Result<Self, WantedValue> {
        let list = text.trim().trim_start_matches('[').trim_end_matches(']');
        let names = list.split(',').filter(|name| !name.trim().is_empty());
        let kind = |name| meant(name, Self::candidates().iter(), Into::into);
        names.map(kind).collect::<Option<_>>().map(Self).ok_or(WantedValue::Orders)
    }
}

impl fmt::Display for ForbiddenOrders {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.0).finish()
    }
}

fn number<T>(
    kind: fn(i32) -> T,
    range: RangeInclusive<i32>,
) -> impl FnOnce(&str) -> Result<T, WantedValue> {
    move |value| {
        let number = value.trim_end_matches(['%', ' ']).replace('_', "").parse().ok();
        number.filter(|number| range.contains(number)).map(kind).ok_or(WantedValue::Between(range))
    }
}

fn switch(value: &str) -> Result<bool, WantedValue> {
    one_of(value, &["true", "false"])
}

fn choice<T: FromStr + VariantNames>(value: &str) -> Result<T, WantedValue> {
    one_of(value, T::VARIANTS)
}

fn one_of<T: FromStr>(value: &str, words: &'static [&'static str]) -> Result<T, WantedValue> {
    let word = meant(value, words.iter().copied(), |word| word);
    word.and_then(|word| word.parse().ok()).ok_or(WantedValue::OneOf(words))
}

fn rear_arc(value: &str) -> Result<RearArc, WantedValue> {
    let arc = RearArc::ALL.into_iter().find(|arc| value.parse() == Ok(arc.degrees()));
    arc.ok_or(WantedValue::OneOf(&["0", "90", "180", "270"]))
}
