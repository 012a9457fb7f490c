//! What raises and lowers the attack of a blow, and the defence that meets it.

use super::{Blow, Reason, sum::Sum};
use crate::{
    board::{Cell, Terrain, cells_between},
    rules::{
        Condition, Fighter, Percent, Skill, Stat, View, WeaponRange,
        maneuvers::{aim, blow::AttackModifier},
        senses,
        skill_test::Difficulty,
    },
};

const RIDER_BONUS: Skill = Skill(5);

/// What several modifiers of a blow depend on.
#[derive(Clone, Copy)]
pub struct Circumstances {
    /// None for a melee blow.
    pub range: Option<WeaponRange>,
    pub surprise: bool,
    from_behind: bool,
}

impl Circumstances {
    pub fn of(view: View, blow: Blow) -> Self {
        Self {
            range: view.range_of(blow.declared),
            surprise: senses::is_surprise(view, blow.attacker, blow.origin(), blow.target),
            from_behind: senses::is_behind(view, blow.target, blow.origin()),
        }
    }
}

pub fn modify_attack(view: View, blow: Blow, circumstances: Circumstances, sum: &mut Sum) {
    let Blow { attacker, target, .. } = blow;
    let Circumstances { range, surprise, .. } = circumstances;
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
        why_easy(view, blow, circumstances).or(ruled_easy).map(|why| (why, sum.value.doubled()));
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
fn why_easy(view: View, blow: Blow, circumstances: Circumstances) -> Option<Reason> {
    if circumstances.surprise {
        return Some(Reason::Surprise);
    }
    (circumstances.from_behind && senses::is_distracted(view, blow.target, blow.attacker))
        .then_some(Reason::Distracted)
}

/// Whether it is the shot that last round's aim was for.
pub fn is_aimed(view: View, blow: Blow) -> bool {
    aim::pays_off(view, blow.attacker, blow.target.id)
        && blow.is_shot(view)
        && !blow.declared.follow_up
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

/// The share that is left of any defence against a blow, for each reason that applies.
pub struct Weakenings([Option<(Reason, Percent)>; 4]);

impl Weakenings {
    pub fn of(view: View, blow: Blow, circumstances: Circumstances) -> Self {
        let (rules, target, from) = (view.rules(), blow.target, blow.origin());
        let flanks_count = rules.flank_defense != Percent::WHOLE;
        Self([
            circumstances.from_behind.then_some((Reason::FromBehind, rules.rear_defense)),
            (flanks_count && senses::is_at_flank(view, target, from))
                .then_some((Reason::FromFlank, rules.flank_defense)),
            (!senses::can_see(view, target, from))
                .then_some((Reason::AttackerUnseen, rules.blind_percent)),
            target.is(Condition::Prone).then_some((Reason::TargetProne, Percent::HALF)),
        ])
    }

    pub fn apply(&self, defense: &mut Sum) {
        for &(reason, share) in self.0.iter().flatten() {
            defense.set(reason, defense.value.scaled(share));
        }
    }
}
