//! Asks the rules for the odds of supposed blows, and adds up their damage.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::{
    rating::{MainAttack, Rating},
    worth::{DamageSpread, Worth},
};
use crate::{
    board::Cell,
    rules::{
        DeclaredOrder, Fighter, Hp, Order, ThingId, View,
        damage::DamageSpec,
        defense::DefensePool,
        odds::{Blow, odds},
    },
};

/// One blow or harmful effect, as it bears on its target.
#[derive(Clone, Copy, Debug)]
pub struct AttackEstimate {
    hit: HitEstimate,
    critical: f64,
    /// The chance to hit if no defence meets it.
    pub open: f64,
    /// The chance to hit against the best whole defence.
    pub guarded: f64,
    /// The probability that it is struck at all.
    pub likelihood: f64,
}

pub type AttackEstimates = SmallVec<[AttackEstimate; 4]>;

#[derive(Clone, Copy, Debug)]
struct HitEstimate {
    ordinary: DamageSpread,
    critical: DamageSpread,
    loss: f64,
}

impl AttackEstimate {
    pub fn with_likelihood(self, likelihood: f64) -> Self {
        Self { likelihood: self.likelihood * likelihood, ..self }
    }

    fn spared_by_a_defense(&self) -> f64 {
        (self.open - self.guarded) * self.hit.loss
    }
}

/// What some attacks do to a fighter that has this many defences.
///
/// A point of defence is worth about the same against any blow, so each goes whole to the blow
/// where it spares most. That is close to the rules' best split, and far quicker.
pub fn damage_spread(estimates: &[AttackEstimate], defenses: usize) -> DamageSpread {
    let mut estimates: SmallVec<[&AttackEstimate; 8]> = estimates.iter().collect();
    estimates.sort_by(|a, b| b.spared_by_a_defense().total_cmp(&a.spared_by_a_defense()));
    let mut unspent = defenses as f64;
    estimates.into_iter().fold(DamageSpread::NONE, |so_far, estimate| {
        let met = unspent.min(1.0);
        unspent -= met * estimate.likelihood;
        let chance = estimate.open - met * (estimate.open - estimate.guarded);
        so_far.then(&DamageSpread::either(
            (&estimate.hit.ordinary, (chance - estimate.critical) * estimate.likelihood),
            (&estimate.hit.critical, estimate.critical * estimate.likelihood),
        ))
    })
}

/// A blow as it would be declared, if it could be struck from a cell.
pub fn supposed_blow(order: Order, from: Cell, weapon: Option<ThingId>) -> DeclaredOrder {
    DeclaredOrder { thing: weapon, ..DeclaredOrder::on_the_spot(order, from) }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Plain,
    /// All-out, unless that would give up other blows.
    Hardest,
}

pub struct Evaluator<'a> {
    view: View<'a>,
    /// The same few hits recur in every choice.
    hits: RefCell<Vec<(DamageSpec, Hp, HitEstimate)>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(view: View<'a>) -> Self {
        Self { view, hits: RefCell::default() }
    }

    fn hit(&self, harm: Option<DamageSpec>, left: Hp) -> HitEstimate {
        let Some(harm) = harm else {
            return HitEstimate {
                ordinary: DamageSpread::NONE,
                critical: DamageSpread::NONE,
                loss: 0.0,
            };
        };
        let mut hits = self.hits.borrow_mut();
        if let Some(&(_, _, hit)) = hits.iter().find(|known| (known.1, known.0) == (left, harm)) {
            return hit;
        }
        let [ordinary, critical] =
            [false, true].map(|is| DamageSpread::of(harm.outcomes(is), left));
        let hit = HitEstimate { ordinary, critical, loss: ordinary.loss() };
        hits.push((harm, left, hit));
        hit
    }

    /// The defences of a fighter whose orders neither add to them nor give them up.
    pub fn usual_defenses(&self, fighter: &Fighter) -> DefensePool {
        DefensePool::if_ordered(self.view, fighter, [])
    }

    pub fn blow(&self, blow: Blow, defenses: &DefensePool) -> AttackEstimate {
        let open = odds(self.view, blow, None);
        let guards = defenses.available.iter().map(|available| available.guard);
        let guard =
            guards.filter(|guard| guard.with.meets(self.view, blow)).max_by_key(|best| best.value);
        let guarded = guard.map_or(open.chance, |_| odds(self.view, blow, guard).chance);
        AttackEstimate {
            hit: self.hit(open.harm, blow.target.hp()),
            critical: open.critical.probability(),
            open: open.chance.probability(),
            guarded: guarded.probability(),
            likelihood: 1.0,
        }
    }

    /// Harm that needs no roll to hit.
    pub fn sure_hit(&self, harm: DamageSpec, target: &Fighter) -> AttackEstimate {
        let hit = self.hit(Some(harm), target.hp());
        AttackEstimate { hit, critical: 0.0, open: 1.0, guarded: 1.0, likelihood: 1.0 }
    }

    /// A round of a fighter's attacks from a cell.
    pub fn attacks(
        &self,
        Rating { fighter: attacker, main_attack, .. }: Rating,
        (from, effort): (Cell, Effort),
        target: &Fighter,
        defenses: &DefensePool,
    ) -> impl Iterator<Item = AttackEstimate> + use<> {
        let blow = |order, weapon| {
            let declared = &supposed_blow(order, from, weapon);
            self.blow(Blow { attacker, target, declared }, defenses)
        };
        let attack = Order::Attack { target: target.id, weapon: None };
        let blows = attacker.blows_a_round();
        let all_out = effort == Effort::Hardest && (blows == 1 || from != attacker.at());
        let (estimate, times) = match main_attack {
            MainAttack::Melee(weapon) if all_out => {
                (blow(Order::AllOut { target: target.id, weapon: None }, weapon), 1)
            }
            MainAttack::Melee(weapon) => (blow(attack, weapon), blows),
            MainAttack::Ranged(bow, _) => (blow(attack, Some(bow)), blows),
            MainAttack::Power { dice, kind, takes, .. } => {
                let estimate = self.sure_hit(DamageSpec::plain(dice, kind, target), target);
                (estimate.with_likelihood(1.0 / f64::from(takes.0)), attacker.actions())
            }
        };
        std::iter::repeat_n(estimate, times)
    }

    /// What a round of those attacks costs a target that nobody else attacks.
    pub fn loss(&self, attacker: Rating, how: (Cell, Effort), target: Rating) -> Worth {
        let defenses = self.usual_defenses(target.fighter);
        let estimates: AttackEstimates =
            self.attacks(attacker, how, target.fighter, &defenses).collect();
        target.worth * damage_spread(&estimates, defenses.count).loss()
    }

    /// The loss from a round of plain attacks, once the two are face to face or in range.
    pub fn pressure(&self, attacker: Rating, target: Rating) -> Worth {
        let in_front = target.at().step(target.fighter.stance.facing);
        let from = attacker.range().map_or(in_front, |_| attacker.at());
        self.loss(attacker, (from, Effort::Plain), target)
    }

    /// How much better one fighter does than another in each of the coming rounds.
    pub fn edge(&self, one: Rating, other: Rating) -> Worth {
        let metres = one.at().metres_to(other.at());
        let charge = f64::from(one.fighter.walk().max(other.fighter.walk()).0 + 1);
        let soon = |rating: Rating| rating.range().map_or((charge / metres).min(1.0), |_| 1.0);
        self.pressure(one, other) * soon(one) - self.pressure(other, one) * soon(other)
    }
}
