//! The one function that gives a blow's odds, with every step. The roll and each preview call it.

mod modifiers;
mod sum;

pub use modifiers::is_aimed;
use modifiers::{Circumstances, Weakenings, modify_attack};
use strum::{EnumIter, IntoStaticStr};
use sum::{Steps, Sum};

use super::{
    AttackSkills, DeclaredOrder, Fighter, HouseRules, Hp, Percent, ShotTest, Skill, View,
    damage::{DamageSpec, Distribution},
    defense::DefenseKind,
    maneuvers::{
        attack,
        blow::{BlowRules, Contest},
    },
    skill_test::Difficulty,
};
use crate::board::Cell;

const RESISTED_BASE: Skill = Skill(50);

/// A legal blow between two fighters.
#[derive(Clone, Copy, Debug)]
pub struct Blow<'a> {
    pub attacker: &'a Fighter,
    pub target: &'a Fighter,
    pub declared: &'a DeclaredOrder,
}

/// The part of a defence that meets a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard {
    pub with: DefenseKind,
    pub value: Skill,
}

/// Why a step changes the chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Base,
    Skill,
    AllOut,
    Mounted,
    Effects,
    RuledModifier,
    Surprise,
    Distracted,
    Aimed,
    RuledEasy,
    CalledShot,
    Disarm,
    LongRange,
    Cover,
    TerrainCover,
    TargetUnseen,
    AttackerProne,
    RuledHard,
    Parry,
    Shield,
    Dodge,
    FromBehind,
    FromFlank,
    AttackerUnseen,
    TargetProne,
    Strength,
    TargetStrength,
    ContestLimit,
    CriticalFloor,
    SureMiss,
}

/// One line of the sum. The changes of all the steps add up to the chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OddsStep {
    pub reason: Reason,
    pub change: Skill,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// After every modifier, as is the defence.
    pub attack: Skill,
    pub defense: Skill,
    pub chance: Skill,
    /// A hit up to this is critical.
    pub critical: Skill,
    pub steps: Steps,
    /// None for a blow that wounds nobody.
    pub harm: Option<DamageSpec>,
}

impl<'a> Blow<'a> {
    /// None unless the order is a blow at someone in view.
    pub fn of(view: View<'a>, attacker: &'a Fighter, declared: &'a DeclaredOrder) -> Option<Self> {
        Some(Self { attacker, target: view.fighter(declared.victim()?)?, declared })
    }

    fn origin(&self) -> Cell {
        self.declared.path.end()
    }

    fn rules(&self) -> &'static BlowRules {
        self.declared.order.kind().rules().blow.as_ref().unwrap_or(&attack::BLOW)
    }

    pub fn meets_defenses(&self) -> bool {
        self.rules().contest.is_none()
    }

    pub fn is_shot(&self, view: View) -> bool {
        view.is_shot(self.declared)
    }
}

/// The odds of a blow against the part of a defence that meets it, if any does.
pub fn odds(view: View, blow: Blow, guard: Option<Guard>) -> Odds {
    odds_with_skills(view, blow, &blow.attacker.attack, guard)
}

/// The same for a caller that has the attacker's skills apart from the attacker.
pub fn odds_with_skills(
    view: View,
    blow: Blow,
    skills: &AttackSkills,
    guard: Option<Guard>,
) -> Odds {
    let mut steps = Steps::new();
    let unmet = AttackOdds::work_out(view, blow, skills, Some(&mut steps));
    let (met, chance) = unmet.meet(guard, Some(&mut steps));
    let AttackOdds { attack, resistance, critical, harm, .. } = unmet;
    Odds { attack, defense: resistance + met, chance, critical, steps, harm }
}

/// A blow's odds as far as its defence, without their steps, so that several can be tried against it.
pub struct AttackOdds {
    attack: Skill,
    /// The target's part in a contest.
    resistance: Skill,
    /// As if no defence met it, and before the limits on a chance.
    unmet: Skill,
    pub critical: Skill,
    pub harm: Option<DamageSpec>,
    ceiling: Skill,
    /// None if no defence counts against it.
    weakenings: Option<Weakenings>,
}

impl AttackOdds {
    pub fn of(view: View, blow: Blow) -> Self {
        Self::work_out(view, blow, &blow.attacker.attack, None)
    }

    fn work_out(
        view: View,
        blow: Blow,
        skills: &AttackSkills,
        mut steps: Option<&mut Steps>,
    ) -> Self {
        let ceiling = view.rules().sure_miss_above;
        if let Some(contest) = &blow.rules().contest {
            return Self::contested(blow, contest, ceiling, steps);
        }
        let skill = skills.weapons.with(blow.declared.thing, view.things());
        let circumstances = Circumstances::of(view, blow);
        let Circumstances { range, surprise, .. } = circumstances;
        let resisted = range.is_none() || view.rules().shot_test == ShotTest::Resisted;

        let mut base = Sum::of_attack(Skill::ZERO, steps.as_deref_mut());
        base.add_if(resisted, Reason::Base, RESISTED_BASE);
        let base = base.value;
        let mut attack = Sum::of_attack(Skill::ZERO, steps);
        attack.set(Reason::Skill, skill);
        modify_attack(view, blow, circumstances, &mut attack);
        Self {
            attack: attack.value,
            resistance: Skill::ZERO,
            unmet: base + attack.value,
            critical: skill.critical_index().min(ceiling),
            harm: damage_spec(view, blow, surprise),
            ceiling,
            weakenings: (resisted && !surprise).then(|| Weakenings::of(view, blow, circumstances)),
        }
    }

    /// Only the Narrator's rulings change a contest, and it has no criticals.
    fn contested(
        blow: Blow,
        contest: &Contest,
        ceiling: Skill,
        mut steps: Option<&mut Steps>,
    ) -> Self {
        let ruled = blow.attacker.status.this_round.ruled;
        Sum::of_attack(Skill::ZERO, steps.as_deref_mut()).set(Reason::Base, RESISTED_BASE);
        let mut sum = Sum::of_attack(Skill::ZERO, steps.as_deref_mut());
        sum.set(Reason::Strength, (contest.value)(blow.attacker));
        sum.add_if(ruled.modifier != Skill::ZERO, Reason::RuledModifier, ruled.modifier);
        sum.scale_if(ruled.difficulty == Difficulty::Easy, Reason::RuledEasy, Percent::DOUBLE);
        sum.halve_if(ruled.difficulty == Difficulty::Hard, Reason::RuledHard);
        let (attack, resistance) = (sum.value, (contest.value)(blow.target));

        let mut sum = Sum::of_attack(RESISTED_BASE + attack, steps);
        sum.set(Reason::TargetStrength, sum.value - resistance);
        if !(contest.least..=contest.most).contains(&sum.value) {
            sum.set(Reason::ContestLimit, sum.value.clamp(contest.least, contest.most));
        }
        let (unmet, critical) = (sum.value, Skill::ZERO);
        Self { attack, resistance, unmet, critical, harm: None, ceiling, weakenings: None }
    }

    /// The `chance` of [`odds`] alone.
    pub fn chance_against(&self, guard: Option<Guard>) -> Skill {
        self.meet(guard, None).1
    }

    /// What a defence comes to, and the chance that it leaves.
    fn meet(&self, guard: Option<Guard>, mut steps: Option<&mut Steps>) -> (Skill, Skill) {
        let mut sum = Sum::of_defense(steps.as_deref_mut());
        if let Some((guard, weakenings)) = guard.zip(self.weakenings.as_ref()) {
            sum.set(guard.with.into(), guard.value);
            weakenings.apply(&mut sum);
        }
        let defense = sum.value;

        let mut sum = Sum::of_attack(self.unmet - defense, steps);
        if sum.value < self.critical {
            sum.set(Reason::CriticalFloor, self.critical);
        } else if sum.value > self.ceiling {
            sum.set(Reason::SureMiss, self.ceiling);
        }
        (defense, sum.value)
    }
}

fn damage_spec(view: View, blow: Blow, surprise: bool) -> Option<DamageSpec> {
    let (rules, weapon) = (view.rules(), view.weapon(blow.declared.thing));
    let plain = DamageSpec {
        strength: blow.attacker.strength_with(weapon),
        added_by_a_critical: rules.critical_damage,
        ..DamageSpec::plain(weapon.damage, weapon.kind, blow.target).by_surprise(surprise)
    };
    (blow.rules().damage)(rules, &blow.declared.order, plain)
}

impl From<DefenseKind> for Reason {
    fn from(kind: DefenseKind) -> Self {
        match kind {
            DefenseKind::Parry => Self::Parry,
            DefenseKind::Shield => Self::Shield,
            DefenseKind::Dodge => Self::Dodge,
        }
    }
}

impl Odds {
    pub fn has(&self, reason: Reason) -> bool {
        self.steps.iter().any(|step| step.reason == reason)
    }

    /// What a resisted test starts from. A plain one has none.
    pub fn base(&self) -> Option<Skill> {
        self.has(Reason::Base).then_some(RESISTED_BASE)
    }

    /// The defence that the blow meets, if it meets one.
    pub fn met_by(&self) -> Option<DefenseKind> {
        DefenseKind::ALL.into_iter().find(|&kind| self.has(kind.into()))
    }

    /// The chance that a blow which met a defence would have had without it.
    pub fn undefended(&self, rules: &HouseRules) -> Skill {
        (RESISTED_BASE + self.attack).min(rules.sure_miss_above)
    }

    /// The hit points that the target loses.
    pub fn damage(&self) -> Distribution {
        self.damage_less(self.harm.map_or(Hp::ZERO, |harm| harm.heroic))
    }

    /// The same if it spends no heroic points, for adding several blows up.
    pub fn damage_before_heroic(&self) -> Distribution {
        self.damage_less(Hp::ZERO)
    }

    fn damage_less(&self, heroic: Hp) -> Distribution {
        let mut distribution = Distribution::default();
        let Some(harm) = &self.harm else {
            distribution.add(Hp::ZERO, 1.0);
            return distribution;
        };
        distribution.add(Hp::ZERO, (Skill(100) - self.chance).probability());
        for (critical, rolls) in [(false, self.chance - self.critical), (true, self.critical)] {
            for (dealt, share) in harm.outcomes(critical) {
                distribution.add((dealt - heroic).max(Hp::ZERO), share * rolls.probability());
            }
        }
        distribution
    }
}
