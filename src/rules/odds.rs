//! The one function that gives a blow's odds, with every step. The roll and each preview call it.

use smallvec::SmallVec;
use strum::{EnumIter, IntoStaticStr};

use super::{
    AttackSkills, Condition, DeclaredOrder, Fighter, HouseRules, Hp, Percent, ShotTest, Skill,
    Stat, View, Weapon,
    damage::{DamageSpec, Distribution},
    defense::DefenseKind,
    maneuvers::{
        aim, attack,
        blow::{AttackModifier, BlowRules, Contest},
    },
    senses,
    skill_test::Difficulty,
};
use crate::board::{Cell, Terrain, cells_between};

const RESISTED_BASE: Skill = Skill(50);
const RIDER_BONUS: Skill = Skill(5);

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
    pub steps: SmallVec<[OddsStep; 6]>,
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

/// A value being worked out, which writes down each change as a step.
struct StepRecorder<'a> {
    value: Skill,
    /// What one point of the value adds to the chance.
    sign: i32,
    steps: &'a mut SmallVec<[OddsStep; 6]>,
}

impl StepRecorder<'_> {
    fn set(&mut self, reason: Reason, value: Skill) {
        self.steps.push(OddsStep { reason, change: Skill((value - self.value).0 * self.sign) });
        self.value = value;
    }

    fn add(&mut self, reason: Reason, amount: Skill) {
        self.set(reason, (self.value + amount).max(Skill::ZERO));
    }

    fn add_if(&mut self, applies: bool, reason: Reason, amount: Skill) {
        if applies {
            self.add(reason, amount);
        }
    }

    fn scale_if(&mut self, applies: bool, reason: Reason, share: Percent) {
        if applies {
            self.set(reason, self.value.scaled(share));
        }
    }

    fn halve_if(&mut self, applies: bool, reason: Reason) {
        self.scale_if(applies, reason, Percent::HALF);
    }
}

/// The odds of a blow against the part of a defence that meets it, if any does.
pub fn odds(view: View, blow: Blow, guard: Option<Guard>) -> Odds {
    odds_with(view, blow, &blow.attacker.attack, guard)
}

/// As [`odds`], for a caller that has the attacker's skills apart from the attacker.
pub fn odds_with(view: View, blow: Blow, skills: &AttackSkills, guard: Option<Guard>) -> Odds {
    if let Some(contest) = &blow.rules().contest {
        return contested(view, blow, contest);
    }
    let weapon = view.weapon(blow.declared.thing);
    let skill = skills.weapons.with(blow.declared.thing, view.things());
    let surprise = senses::is_surprise(view, blow.attacker, blow.origin(), blow.target);
    let resisted = !blow.is_shot(view) || view.rules().shot_test == ShotTest::Resisted;

    let mut steps = SmallVec::new();
    let base = if resisted { RESISTED_BASE } else { Skill::ZERO };
    if resisted {
        steps.push(OddsStep { reason: Reason::Base, change: base });
    }

    let mut sum = StepRecorder { value: Skill::ZERO, sign: 1, steps: &mut steps };
    sum.set(Reason::Skill, skill);
    modify_attack(view, blow, surprise, &mut sum);
    let attack = sum.value;

    let mut sum = StepRecorder { value: Skill::ZERO, sign: -1, steps: &mut steps };
    if let Some(guard) = guard.filter(|_| resisted && !surprise) {
        sum.set(guard.with.into(), guard.value);
        modify_defense(view, blow, &mut sum);
    }
    let defense = sum.value;

    let ceiling = view.rules().sure_miss_above;
    let critical = skill.critical_index().min(ceiling);
    let mut sum = StepRecorder { value: base + attack - defense, sign: 1, steps: &mut steps };
    if sum.value < critical {
        sum.set(Reason::CriticalFloor, critical);
    } else if sum.value > ceiling {
        sum.set(Reason::SureMiss, ceiling);
    }
    let chance = sum.value;
    let harm = damage_spec(view.rules(), blow, weapon).map(|harm| harm.by_surprise(surprise));
    Odds { attack, defense, chance, critical, steps, harm }
}

/// Only the Narrator's rulings change a contest, and it has no criticals.
fn contested(view: View, blow: Blow, contest: &Contest) -> Odds {
    let mut steps =
        SmallVec::from_slice(&[OddsStep { reason: Reason::Base, change: RESISTED_BASE }]);
    let ruled = blow.attacker.status.this_round.ruled;
    let mut sum = StepRecorder { value: Skill::ZERO, sign: 1, steps: &mut steps };
    sum.set(Reason::Strength, (contest.value)(blow.attacker));
    sum.add_if(ruled.modifier != Skill::ZERO, Reason::RuledModifier, ruled.modifier);
    sum.scale_if(ruled.difficulty == Difficulty::Easy, Reason::RuledEasy, Percent::DOUBLE);
    sum.halve_if(ruled.difficulty == Difficulty::Hard, Reason::RuledHard);
    let (attack, defense) = (sum.value, (contest.value)(blow.target));
    steps.push(OddsStep { reason: Reason::TargetStrength, change: Skill::ZERO - defense });

    let mut sum =
        StepRecorder { value: RESISTED_BASE + attack - defense, sign: 1, steps: &mut steps };
    let ceiling = view.rules().sure_miss_above;
    if !(contest.least..=contest.most).contains(&sum.value) {
        sum.set(Reason::ContestLimit, sum.value.clamp(contest.least, contest.most));
    }
    if sum.value > ceiling {
        sum.set(Reason::SureMiss, ceiling);
    }
    Odds { attack, defense, chance: sum.value, critical: Skill::ZERO, steps, harm: None }
}

fn modify_attack(view: View, blow: Blow, surprise: bool, sum: &mut StepRecorder) {
    let Blow { attacker, target, .. } = blow;
    let range = view.range_of(blow.declared);
    let rides_down = attacker.status.horse.is_some() && target.status.horse.is_none();
    let ruled = attacker.status.this_round.ruled;
    let effects = Skill(attacker.status.modifier(Stat::Attack));
    let rules = view.rules();
    let maneuver = (blow.rules().modifier)(rules);
    if let Some((reason, AttackModifier::Bonus(bonus))) = maneuver {
        sum.add(reason, bonus);
    }
    sum.add_if(rides_down && range.is_none(), Reason::Mounted, RIDER_BONUS);
    sum.add_if(effects != Skill::ZERO, Reason::Effects, effects);
    sum.add_if(ruled.modifier != Skill::ZERO, Reason::RuledModifier, ruled.modifier);

    let ruled_easy = (ruled.difficulty == Difficulty::Easy).then_some(Reason::RuledEasy);
    let doubled =
        why_easy(view, blow, surprise).or(ruled_easy).map(|why| (why, sum.value.doubled()));
    let aimed = is_aimed(view, blow)
        .then(|| (Reason::Aimed, (sum.value + rules.aim_bonus).scaled(rules.aim_percent)));
    // Only the better counts. Of two as good, the last is named.
    let eased = if surprise { [aimed, doubled] } else { [doubled, aimed] };
    if let Some((reason, value)) = eased.into_iter().flatten().max_by_key(|&(_, value)| value) {
        sum.set(reason, value);
    }

    let far = range.is_some_and(|range| !blow.origin().is_within(range.normal, target.at()));
    if let Some((reason, AttackModifier::Scaled(share))) = maneuver {
        sum.set(reason, sum.value.scaled(share));
    }
    sum.scale_if(far, Reason::LongRange, rules.long_range_attack);
    if let Some(reason) = range.and_then(|_| cover(view, blow)) {
        sum.set(reason, sum.value.halved());
    }
    sum.scale_if(
        !senses::can_see(view, attacker, target.at()),
        Reason::TargetUnseen,
        rules.blind_percent,
    );
    sum.halve_if(attacker.is(Condition::Prone), Reason::AttackerProne);
    sum.halve_if(ruled.difficulty == Difficulty::Hard, Reason::RuledHard);
}

/// A test is doubled once, however many reasons make it Easy.
fn why_easy(view: View, blow: Blow, surprise: bool) -> Option<Reason> {
    if surprise {
        return Some(Reason::Surprise);
    }
    let behind = senses::is_behind(view, blow.target, blow.origin());
    (behind && senses::is_distracted(view, blow.target, blow.attacker))
        .then_some(Reason::Distracted)
}

/// Whether it is the shot that last round's aim was for.
pub fn is_aimed(view: View, blow: Blow) -> bool {
    blow.is_shot(view)
        && !blow.declared.follow_up
        && aim::pays_off(view, blow.attacker, blow.target.id)
}

/// What shields the target of a shot. The two kinds do not add up.
fn cover(view: View, blow: Blow) -> Option<Reason> {
    let (rules, from, at) = (view.rules(), blow.origin(), blow.target.at());
    let stands = |body: &Fighter| {
        body.is_conscious() && !body.is(Condition::Prone) && !body.is(Condition::Hidden)
    };
    let by_bodies = || {
        view.living_between(from, at).any(stands) || senses::in_close_combat(view, blow.attacker)
    };
    let is_a_barrier =
        |cell: Cell| cell.touches(at) && view.map().terrain(cell) == Terrain::Clutter;
    let by_terrain =
        || view.map().terrain(at) == Terrain::Brush || cells_between(from, at).any(is_a_barrier);
    if rules.bodies_give_cover && by_bodies() {
        Some(Reason::Cover)
    } else {
        (rules.terrain_cover && by_terrain()).then_some(Reason::TerrainCover)
    }
}

fn modify_defense(view: View, blow: Blow, sum: &mut StepRecorder) {
    let (rules, target, from) = (view.rules(), blow.target, blow.origin());
    let flanks_count = rules.flank_defense != Percent::WHOLE;
    sum.scale_if(senses::is_behind(view, target, from), Reason::FromBehind, rules.rear_defense);
    sum.scale_if(
        flanks_count && senses::is_at_flank(view, target, from),
        Reason::FromFlank,
        rules.flank_defense,
    );
    sum.scale_if(!senses::can_see(view, target, from), Reason::AttackerUnseen, rules.blind_percent);
    sum.halve_if(target.is(Condition::Prone), Reason::TargetProne);
}

fn damage_spec(rules: &HouseRules, blow: Blow, weapon: &Weapon) -> Option<DamageSpec> {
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
