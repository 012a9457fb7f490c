//! The default defence: the split that expects the least damage, and then the fewest hits.

use std::{cmp::Reverse, collections::BTreeSet};

use derive_more::{Add, Sum};
use smallvec::{SmallVec, smallvec};

use super::{
    Skill, View,
    defense::{BlowId, DefenseKind, DefensePool, Split, Threat},
    odds::{AttackOdds, Guard},
};

/// Beyond this many blows a greedy rule takes over from the exact search.
const EXACT_UP_TO: usize = 4;
/// Mean damage is scaled to a whole number that common dice divide, so that ties are exact.
const DAMAGE_SCALE: f64 = 720_720.0 * 3_600.0;

/// What a defence achieves, in order of importance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, Sum)]
struct Benefit {
    damage_spared: i128,
    hits_spared: i32,
    /// Nothing is held back, since the battle may change before the blows come.
    points_used: i32,
}

/// How one blow answers to defence points.
struct DefenseEffect<'a> {
    view: View<'a>,
    threat: Threat<'a>,
    odds: AttackOdds,
    /// The points that it meets already, and its chance against those.
    met: Skill,
    before: Skill,
    damage_per_hit: i128,
}

impl<'a> DefenseEffect<'a> {
    fn new(view: View<'a>, threat: Threat<'a>, guard: Option<Guard>) -> Self {
        let odds = AttackOdds::of(view, threat.blow);
        let before = odds.chance_against(guard);
        // A defence takes away only ordinary hits: the chance never falls below the critical index.
        let mean = odds.harm.map_or(0.0, |harm| harm.mean(false));
        let met = guard.map_or(Skill::ZERO, |guard| guard.value);
        Self {
            view,
            threat,
            odds,
            met,
            before,
            damage_per_hit: (mean * DAMAGE_SCALE).round() as i128,
        }
    }

    fn gain(&self, with: DefenseKind, value: Skill) -> Benefit {
        let guard = Guard { with, value: self.met + value };
        let hits_spared = (self.before - self.odds.chance_against(Some(guard))).0;
        Benefit {
            damage_spared: self.damage_per_hit * i128::from(hits_spared),
            hits_spared,
            points_used: 0,
        }
    }

    /// The fewest points, of `most`, that spare this many hits.
    fn price(&self, with: DefenseKind, hits: i32, most: Skill) -> Skill {
        let (mut low, mut high) = (0, most.0);
        while low < high {
            let middle = low.midpoint(high);
            if self.gain(with, Skill(middle)).hits_spared >= hits {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Skill(low)
    }

    /// Each part worth giving, from nothing up: the cheapest for each chance that it can buy.
    fn offers(&self, whole: Guard) -> Vec<(Skill, Benefit)> {
        let most = self.gain(whole.with, whole.value).hits_spared;
        let mut offers = Vec::with_capacity(most as usize + 1);
        offers.push((Skill::ZERO, Benefit::default()));
        let mut value = self.price(whole.with, 1, whole.value);
        while offers.len() <= most as usize && value <= whole.value {
            let gain = self.gain(whole.with, value);
            if gain.hits_spared >= offers.len() as i32 {
                offers.push((value, gain));
            }
            value += Skill(1);
        }
        offers
    }
}

/// How a fighter meets these threats unless told otherwise.
pub fn default_splits(view: View, pool: &DefensePool, threats: &[Threat]) -> SmallVec<[Split; 1]> {
    if let [threat] = *threats {
        return against_one(view, pool, threat).map_or_else(SmallVec::new, |split| [split].into());
    }
    let effects: Vec<_> =
        threats.iter().map(|&threat| DefenseEffect::new(view, threat, None)).collect();
    let effects: Vec<_> = effects.iter().collect();
    if effects.len() <= EXACT_UP_TO {
        exact(pool, pool.count, &effects).1.into()
    } else {
        greedy(pool, effects).into()
    }
}

/// How the points that are `left` of a defence add to the parts that these threats meet already.
pub fn top_up(
    view: View,
    left: Guard,
    threats: &[Threat],
    met: impl Fn(BlowId) -> Skill,
) -> impl Iterator<Item = (BlowId, Skill)> {
    let guard = |threat: Threat| Some(Guard { value: met(threat.id), ..left });
    let effects: Vec<_> =
        threats.iter().map(|&it| DefenseEffect::new(view, it, guard(it))).collect();
    let effects: Vec<_> = effects.iter().collect();
    let pool = DefensePool::single(left);
    let share = if effects.len() <= EXACT_UP_TO { share_exactly } else { share_greedily };
    best_kind(&pool, &effects, share).map(|(_, split)| split.parts).into_iter().flatten()
}

/// The commonest case needs no search: the whole of the greatest defence that can meet it.
fn against_one(view: View, pool: &DefensePool, threat: Threat) -> Option<Split> {
    let best = pool.best_against(view, threat.blow).filter(|best| best.value > Skill::ZERO)?;
    (pool.count > 0).then(|| Split { with: best.with, parts: smallvec![(threat.id, best.value)] })
}

/// Tries every way to deal the blows out among `count` defences.
fn exact(pool: &DefensePool, count: usize, blows: &[&DefenseEffect]) -> (Benefit, Vec<Split>) {
    if count == 0 || blows.is_empty() {
        return Default::default();
    }
    // The first blow goes to the first defence, so that no grouping is tried twice.
    let everything = (1_usize << blows.len()) - 1;
    let groups = (1..=everything).step_by(2).filter(|&group| count > 1 || group == everything);
    let plans = groups.map(|group| {
        let members = |inside: bool| -> Vec<_> {
            let numbered = blows.iter().enumerate();
            numbered
                .filter(|(bit, _)| (group >> bit & 1 == 1) == inside)
                .map(|(_, &blow)| blow)
                .collect()
        };
        let (mut gain, mut splits) = exact(pool, count - 1, &members(false));
        if let Some((own_gain, split)) = best_kind(pool, &members(true), share_exactly) {
            gain = gain + own_gain;
            splits.insert(0, split);
        }
        (gain, splits)
    });
    plans.min_by_key(|&(gain, _)| Reverse(gain)).unwrap_or_default()
}

/// Spends one defence after another on the blows that are still unmet.
fn greedy(pool: &DefensePool, mut unmet: Vec<&DefenseEffect>) -> Vec<Split> {
    let mut splits = Vec::new();
    while splits.len() < pool.count
        && let Some((_, split)) = best_kind(pool, &unmet, share_greedily)
    {
        let met: BTreeSet<_> = split.parts.iter().map(|&(id, _)| id).collect();
        unmet.retain(|blow| !met.contains(&blow.threat.id));
        splits.push(split);
    }
    splits
}

/// One defence over a group of blows, of the kind that serves best.
fn best_kind(
    pool: &DefensePool,
    group: &[&DefenseEffect],
    share: fn(Guard, &[&DefenseEffect]) -> Vec<Skill>,
) -> Option<(Benefit, Split)> {
    let candidates = pool.available().filter_map(|available| {
        let whole = available.guard;
        let meets = |blow: &&DefenseEffect| whole.with.meets(blow.view, blow.threat.blow);
        let met: Vec<_> = group.iter().copied().filter(meets).collect();
        let heaviest = (0..met.len()).min_by_key(|&index| Reverse(met[index].damage_per_hit))?;
        let mut values = if met.len() == 1 { vec![whole.value] } else { share(whole, &met) };
        let spare = whole.value - values.iter().copied().sum();
        values[heaviest] += spare;

        let parts =
            || met.iter().zip(values.iter().copied()).filter(|&(_, value)| value > Skill::ZERO);
        let gain: Benefit = parts().map(|(blow, value)| blow.gain(whole.with, value)).sum();
        let split = Split {
            with: whole.with,
            parts: parts().map(|(blow, value)| (blow.threat.id, value)).collect(),
        };
        (!split.parts.is_empty()).then_some((Benefit { points_used: whole.value.0, ..gain }, split))
    });
    candidates.min_by_key(|&(gain, _)| Reverse(gain))
}

/// A knapsack, since halving and the ceiling on a chance make points worth different amounts.
fn share_exactly(whole: Guard, blows: &[&DefenseEffect]) -> Vec<Skill> {
    let budget = whole.value.0 as usize;
    // For each number of points, the most that they gain against the blows taken so far.
    let mut best = vec![(Benefit::default(), [Skill::ZERO; EXACT_UP_TO]); budget + 1];
    let Some((first, others)) = blows.split_first() else { return Vec::new() };
    // With no other blow to spend on, the cheapest of the parts that gain most is best.
    let mut offers = first.offers(whole).into_iter().peekable();
    let mut so_far = best[0];
    for (points, best) in best.iter_mut().enumerate() {
        while let Some((value, gain)) = offers.next_if(|(value, _)| value.0 as usize <= points) {
            if gain > so_far.0 {
                so_far.0 = gain;
                so_far.1[0] = value;
            }
        }
        *best = so_far;
    }
    for (index, blow) in (1..).zip(others) {
        let offers = blow.offers(whole);
        // After the last blow only the whole budget matters.
        let fewest = if index == others.len() { budget } else { 0 };
        for points in (fewest..=budget).rev() {
            let affordable = offers.iter().take_while(|(value, _)| value.0 as usize <= points);
            let before = |value: Skill| &best[points - value.0 as usize];
            let options = affordable.map(|&(value, gain)| (before(value).0 + gain, value));
            let (gain, value) = options.min_by_key(|&(gain, _)| Reverse(gain)).unwrap_or_default();
            let mut values = before(value).1;
            values[index] = value;
            best[points] = (gain, values);
        }
    }
    best[budget].1[..blows.len()].to_vec()
}

/// Gives each blow all that helps against it, from the one where the whole defence does most.
fn share_greedily(whole: Guard, blows: &[&DefenseEffect]) -> Vec<Skill> {
    let mut order: Vec<_> = (0..blows.len()).collect();
    order.sort_by_cached_key(|&index| Reverse(blows[index].gain(whole.with, whole.value)));
    let mut values = vec![Skill::ZERO; blows.len()];
    let mut left = whole.value;
    for index in order {
        let blow = blows[index];
        values[index] = blow.price(whole.with, blow.gain(whole.with, left).hits_spared, left);
        left -= values[index];
    }
    values
}
