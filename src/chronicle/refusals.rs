//! Why something is not allowed, as a clause that can follow a colon.

use super::Voice;
use crate::{
    language::{Language, say},
    rules::{Name, legality::Refusal},
};

impl Voice<'_> {
    pub fn refusal(self, why: &Refusal) -> String {
        refusal(self.language, why, &|name| self.name(name))
    }
}

pub fn refusal(language: Language, why: &Refusal, named: &dyn Fn(&Name) -> String) -> String {
    let l = language;
    match why {
        Refusal::NotAsked => say!(l, "refusal-not-asked"),
        Refusal::Unconscious => say!(l, "refusal-unconscious"),
        Refusal::Prone => say!(l, "refusal-prone"),
        Refusal::NotProne => say!(l, "refusal-not-prone"),
        Refusal::Forbidden(kind) => say!(l, "refusal-forbidden", order = l.term(*kind)),
        Refusal::NoActionLeft => say!(l, "refusal-no-action-left"),
        Refusal::TakesWholeRound(kind) => {
            say!(l, "refusal-takes-whole-round", order = l.term(*kind))
        }
        Refusal::Excludes(kind) => say!(l, "refusal-excludes", order = l.term(*kind)),
        Refusal::AlreadyMoving => say!(l, "refusal-already-moving"),
        Refusal::UnknownTarget => say!(l, "refusal-unknown-target"),
        Refusal::NotAnEnemy => say!(l, "refusal-not-an-enemy"),
        Refusal::TargetDown => say!(l, "refusal-target-down"),
        Refusal::TargetDead => say!(l, "refusal-target-dead"),
        Refusal::OutOfReach => say!(l, "refusal-out-of-reach"),
        Refusal::OutOfStride(stride) => say!(l, "refusal-out-of-stride", stride = stride.0),
        Refusal::NoChargeFromMelee => say!(l, "refusal-no-charge-from-melee"),
        Refusal::ChargesDoNotMove => say!(l, "refusal-charges-do-not-move"),
        Refusal::NotBesideTarget(cell) => say!(l, "refusal-not-beside-target", cell = cell),
        Refusal::ZoneOfControl => say!(l, "refusal-zone-of-control"),
        // Rounded away from the limit, so that the two numbers never look equal.
        Refusal::OutOfRange { away, maximum } => {
            say!(
                l,
                "refusal-out-of-range",
                away = l.decimal((away * 10.0).ceil() / 10.0),
                maximum = maximum.0
            )
        }
        Refusal::FightNearby { away, needed } => {
            say!(
                l,
                "refusal-fight-nearby",
                away = l.decimal((away * 10.0).floor() / 10.0),
                needed = needed.0
            )
        }
        Refusal::NoSight => say!(l, "refusal-no-sight"),
        Refusal::CannotSee => say!(l, "refusal-cannot-see"),
        Refusal::NeedsMelee => say!(l, "refusal-needs-melee"),
        Refusal::NeedsRanged => say!(l, "refusal-needs-ranged"),
        Refusal::NothingToThrow => say!(l, "refusal-nothing-to-throw"),
        Refusal::NoAmmo(name) => say!(l, "refusal-no-ammo", name = named(name)),
        Refusal::Natural(name) => say!(l, "refusal-natural", name = named(name)),
        Refusal::TargetUnarmed => say!(l, "refusal-target-unarmed"),
        Refusal::TargetHasNoShield => say!(l, "refusal-target-has-no-shield"),
        Refusal::TargetLacks(name) => say!(l, "refusal-target-lacks", name = named(name)),
        Refusal::AimerDistracted => say!(l, "refusal-aimer-distracted"),
        Refusal::AimerAttacked => say!(l, "refusal-aimer-attacked"),
        Refusal::AimSpoiled => say!(l, "refusal-aim-spoiled"),
        Refusal::AimerEngaged => say!(l, "refusal-aimer-engaged"),
        Refusal::TargetEngaged => say!(l, "refusal-target-engaged"),
        Refusal::OffMap(cell) => say!(l, "refusal-off-map", cell = cell),
        Refusal::Impassable(terrain) => say!(l, "refusal-impassable", terrain = l.term(*terrain)),
        Refusal::AlreadyThere => say!(l, "refusal-already-there"),
        Refusal::Occupied => say!(l, "refusal-occupied"),
        Refusal::NoPath => say!(l, "refusal-no-path"),
        Refusal::WayBlocked => say!(l, "refusal-way-blocked"),
        Refusal::TooFar { needs, has } => {
            say!(l, "refusal-too-far", needs = l.decimal(*needs), has = has.0)
        }
        Refusal::NothingToOpen => say!(l, "refusal-nothing-to-open"),
        Refusal::NothingToClose => say!(l, "refusal-nothing-to-close"),
        Refusal::NotHeld(name) => say!(l, "refusal-not-held", name = named(name)),
        Refusal::NotInPack(name) => say!(l, "refusal-not-in-pack", name = named(name)),
        Refusal::NotCarried(name) => say!(l, "refusal-not-carried", name = named(name)),
        Refusal::NotLyingNear(name) => say!(l, "refusal-not-lying-near", name = named(name)),
        Refusal::NotFor(name) => say!(l, "refusal-not-for", name = named(name)),
        Refusal::TooDarkToRead => say!(l, "refusal-too-dark-to-read"),
        Refusal::NoHorseNear => say!(l, "refusal-no-horse-near"),
        Refusal::AlreadyMounted => say!(l, "refusal-already-mounted"),
        Refusal::NotMounted => say!(l, "refusal-not-mounted"),
        Refusal::NothingToSay => say!(l, "refusal-nothing-to-say"),
        Refusal::UnknownPower(name) => say!(l, "refusal-unknown-power", name = named(name)),
        Refusal::UnknownSkill(name) => say!(l, "refusal-unknown-skill", name = named(name)),
        Refusal::NotEnoughPoints { needs, has } => {
            say!(l, "refusal-not-enough-points", needs = needs, has = has)
        }
        Refusal::OnlyOneself => say!(l, "refusal-only-oneself"),
        Refusal::NeedsFighter => say!(l, "refusal-needs-fighter"),
        Refusal::RitualBroken => say!(l, "refusal-ritual-broken"),
        Refusal::NoWoundToTreat => say!(l, "refusal-no-wound-to-treat"),
        Refusal::TooManyDefenses { has } => say!(l, "refusal-too-many-defenses", has = has),
        Refusal::LacksDefense(kind) => say!(l, "refusal-lacks-means", means = l.term(*kind)),
        Refusal::NoSuchBlow => say!(l, "refusal-no-such-blow"),
        Refusal::CannotMeetShot(kind) => {
            say!(l, "refusal-cannot-meet-shot", means = l.term(*kind))
        }
        Refusal::Overspent(whole) => {
            say!(l, "refusal-overspent", means = l.term(whole.with), value = whole.value)
        }
    }
}
