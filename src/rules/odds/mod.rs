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
    AttackOdds::of(view, blow).against(guard)
}

/// A blow's odds as far as its defence, so that several can be tried against it.
pub struct AttackOdds {
    /// As if no defence met it, and before the limits on a chance.
    unmet: Odds,
    ceiling: Skill,
    /// None if no defence counts against it.
    weakenings: Option<Weakenings>,
}

impl AttackOdds {
    pub fn of(view: View, blow: Blow) -> Self {
        Self::with_skills(view, blow, &blow.attacker.attack)
    }

    /// For a caller that has the attacker's skills apart from the attacker.
    pub fn with_skills(view: View, blow: Blow, skills: &AttackSkills) -> Self {
        let ceiling = view.rules().sure_miss_above;
        if let Some(contest) = &blow.rules().contest {
            return Self { unmet: contested(blow, contest), ceiling, weakenings: None };
        }
        let skill = skills.weapons.with(blow.declared.thing, view.things());
        let circumstances = Circumstances::of(view, blow);
        let Circumstances { range, surprise, .. } = circumstances;
        let resisted = range.is_none() || view.rules().shot_test == ShotTest::Resisted;

        let mut steps = Steps::new();
        let base = if resisted { RESISTED_BASE } else { Skill::ZERO };
        if resisted {
            steps.push(OddsStep { reason: Reason::Base, change: base });
        }
        let mut sum = Sum::of_attack(Skill::ZERO, Some(&mut steps));
        sum.set(Reason::Skill, skill);
        modify_attack(view, blow, circumstances, &mut sum);
        let attack = sum.value;

        let unmet = Odds {
            attack,
            defense: Skill::ZERO,
            chance: base + attack,
            critical: skill.critical_index().min(ceiling),
            steps,
            harm: damage_spec(view, blow).map(|harm| harm.by_surprise(surprise)),
        };
        let weakenings = (resisted && !surprise).then(|| Weakenings::of(view, blow, circumstances));
        Self { unmet, ceiling, weakenings }
    }

    pub fn against(mut self, guard: Option<Guard>) -> Odds {
        let mut steps = std::mem::take(&mut self.unmet.steps);
        let (defense, chance) = self.meet(guard, Some(&mut steps));
        Odds { defense: self.unmet.defense + defense, chance, steps, ..self.unmet }
    }

    /// The `chance` of [`Self::against`] alone, which is quicker to find.
    pub fn chance_against(&self, guard: Option<Guard>) -> Skill {
        self.meet(guard, None).1
    }

    pub fn critical(&self) -> Skill {
        self.unmet.critical
    }

    pub fn harm(&self) -> Option<DamageSpec> {
        self.unmet.harm
    }

    /// What a defence comes to, and the chance that it leaves.
    fn meet(&self, guard: Option<Guard>, mut steps: Option<&mut Steps>) -> (Skill, Skill) {
        let mut sum = Sum::of_defense(steps.as_deref_mut());
        if let Some((guard, weakenings)) = guard.zip(self.weakenings.as_ref()) {
            sum.set(guard.with.into(), guard.value);
            weakenings.apply(&mut sum);
        }
        let defense = sum.value;

        let mut sum = Sum::of_attack(self.unmet.chance - defense, steps);
        if sum.value < self.unmet.critical {
            sum.set(Reason::CriticalFloor, self.unmet.critical);
        } else if sum.value > self.ceiling {
            sum.set(Reason::SureMiss, self.ceiling);
        }
        (defense, sum.value)
    }
}

/// Only the Narrator's rulings change a contest, and it has no criticals.
fn contested(blow: Blow, contest: &Contest) -> Odds {
    let mut steps = Steps::from_slice(&[OddsStep { reason: Reason::Base, change: RESISTED_BASE }]);
    let ruled = blow.attacker.status.this_round.ruled;
    let mut sum = Sum::of_attack(Skill::ZERO, Some(&mut steps));
    sum.set(Reason::Strength, (contest.value)(blow.attacker));
    sum.add_if(ruled.modifier != Skill::ZERO, Reason::RuledModifier, ruled.modifier);
    sum.scale_if(ruled.difficulty == Difficulty::Easy, Reason::RuledEasy, Percent::DOUBLE);
    sum.halve_if(ruled.difficulty == Difficulty::Hard, Reason::RuledHard);
    let (attack, defense) = (sum.value, (contest.value)(blow.target));
    steps.push(OddsStep { reason: Reason::TargetStrength, change: Skill::ZERO - defense });

    let mut sum = Sum::of_attack(RESISTED_BASE + attack - defense, Some(&mut steps));
    if !(contest.least..=contest.most).contains(&sum.value) {
        sum.set(Reason::ContestLimit, sum.value.clamp(contest.least, contest.most));
    }
    Odds { attack, defense, chance: sum.value, critical: Skill::ZERO, steps, harm: None }
}

fn damage_spec(view: View, blow: Blow) -> Option<DamageSpec> {
    let (rules, weapon) = (view.rules(), view.weapon(blow.declared.thing));
    let plain = DamageSpec {
        strength: blow.attacker.strength_with(weapon),
        added_by_a_critical: rules.critical_damage,
        ..DamageSpec::plain(weapon.damage, weapon.kind, blow.target)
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
