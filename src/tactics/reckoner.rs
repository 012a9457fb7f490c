//! Puts imagined blows to the rules' odds, and adds up what they would do.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::{
    figure::{Arm, Figure},
    worth::{Wear, Worth},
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
pub struct Stroke {
    hit: Hit,
    critical: f64,
    /// The chance to hit if no defence meets it.
    pub open: f64,
    /// The chance to hit against the best whole defence.
    pub guarded: f64,
    /// The probability that it is struck at all.
    pub likelihood: f64,
}

pub type Strokes = SmallVec<[Stroke; 4]>;

#[derive(Clone, Copy, Debug)]
struct Hit {
    ordinary: Wear,
    critical: Wear,
    toll: f64,
}

impl Stroke {
    pub fn with_likelihood(self, likelihood: f64) -> Self {
        Self { likelihood: self.likelihood * likelihood, ..self }
    }

    fn spared_by_a_defense(&self) -> f64 {
        (self.open - self.guarded) * self.hit.toll
    }
}

/// What some strokes do to a fighter that has this many defences.
///
/// A point of defence is worth about the same against any blow, so each goes whole to the blow
/// where it spares most. That is close to the rules' best split, and far quicker.
pub fn wear(strokes: &[Stroke], defenses: usize) -> Wear {
    let mut strokes: SmallVec<[&Stroke; 8]> = strokes.iter().collect();
    strokes.sort_by(|a, b| b.spared_by_a_defense().total_cmp(&a.spared_by_a_defense()));
    let mut unspent = defenses as f64;
    strokes.into_iter().fold(Wear::NONE, |so_far, stroke| {
        let met = unspent.min(1.0);
        unspent -= met * stroke.likelihood;
        let chance = stroke.open - met * (stroke.open - stroke.guarded);
        so_far.then(&Wear::either(
            (&stroke.hit.ordinary, (chance - stroke.critical) * stroke.likelihood),
            (&stroke.hit.critical, stroke.critical * stroke.likelihood),
        ))
    })
}

/// A blow as it would be declared, if it could be struck from a cell.
pub fn imagine(order: Order, from: Cell, weapon: Option<ThingId>) -> DeclaredOrder {
    DeclaredOrder { thing: weapon, ..DeclaredOrder::on_the_spot(order, from) }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Plain,
    /// All-out, unless that would give up other blows.
    Hardest,
}

pub struct Reckoner<'a> {
    view: View<'a>,
    /// The same few hits recur in every choice.
    hits: RefCell<Vec<(DamageSpec, Hp, Hit)>>,
}

impl<'a> Reckoner<'a> {
    pub fn new(view: View<'a>) -> Self {
        Self { view, hits: RefCell::default() }
    }

    fn hit(&self, harm: Option<DamageSpec>, left: Hp) -> Hit {
        let Some(harm) = harm else {
            return Hit { ordinary: Wear::NONE, critical: Wear::NONE, toll: 0.0 };
        };
        let mut hits = self.hits.borrow_mut();
        if let Some(&(_, _, hit)) = hits.iter().find(|known| (known.1, known.0) == (left, harm)) {
            return hit;
        }
        let [ordinary, critical] = [false, true].map(|is| Wear::of(harm.outcomes(is), left));
        let hit = Hit { ordinary, critical, toll: ordinary.toll() };
        hits.push((harm, left, hit));
        hit
    }

    /// The defences of a fighter whose orders neither add to them nor give them up.
    pub fn usual_defenses(&self, fighter: &Fighter) -> DefensePool {
        DefensePool::if_ordered(self.view, fighter, [])
    }

    pub fn blow(&self, blow: Blow, defenses: &DefensePool) -> Stroke {
        let open = odds(self.view, blow, None);
        let guards = defenses.means.iter().map(|available| available.guard);
        let guard =
            guards.filter(|guard| guard.with.meets(self.view, blow)).max_by_key(|best| best.value);
        let guarded = guard.map_or(open.chance, |_| odds(self.view, blow, guard).chance);
        Stroke {
            hit: self.hit(open.harm, blow.target.hp()),
            critical: open.critical.probability(),
            open: open.chance.probability(),
            guarded: guarded.probability(),
            likelihood: 1.0,
        }
    }

    /// Harm that needs no roll to hit.
    pub fn sure(&self, harm: DamageSpec, target: &Fighter) -> Stroke {
        let hit = self.hit(Some(harm), target.hp());
        Stroke { hit, critical: 0.0, open: 1.0, guarded: 1.0, likelihood: 1.0 }
    }

    /// A round of a fighter's attacks from a cell.
    pub fn attacks(
        &self,
        Figure { fighter: attacker, arm, .. }: Figure,
        (from, manner): (Cell, Manner),
        target: &Fighter,
        defenses: &DefensePool,
    ) -> impl Iterator<Item = Stroke> + use<> {
        let blow = |order, weapon| {
            let declared = &imagine(order, from, weapon);
            self.blow(Blow { attacker, target, declared }, defenses)
        };
        let attack = Order::Attack { target: target.id, weapon: None };
        let blows = attacker.blows_a_round();
        let all_out = manner == Manner::Hardest && (blows == 1 || from != attacker.at());
        let (stroke, times) = match arm {
            Arm::Blade(weapon) if all_out => {
                (blow(Order::AllOut { target: target.id, weapon: None }, weapon), 1)
            }
            Arm::Blade(weapon) => (blow(attack, weapon), blows),
            Arm::Bow(bow, _) => (blow(attack, Some(bow)), blows),
            Arm::Power { dice, kind, takes, .. } => {
                let stroke = self.sure(DamageSpec::plain(dice, kind, target), target);
                (stroke.with_likelihood(1.0 / f64::from(takes.0)), attacker.actions())
            }
        };
        std::iter::repeat_n(stroke, times)
    }

    /// What a round of those attacks costs a target that has no other care.
    pub fn toll(&self, attacker: Figure, how: (Cell, Manner), target: Figure) -> Worth {
        let defenses = self.usual_defenses(target.fighter);
        let strokes: Strokes = self.attacks(attacker, how, target.fighter, &defenses).collect();
        target.worth * wear(&strokes, defenses.count).toll()
    }

    /// The toll of a round of plain attacks, once the two are face to face or in range.
    pub fn pressure(&self, attacker: Figure, target: Figure) -> Worth {
        let in_front = target.at().step(target.fighter.stance.facing);
        let from = attacker.range().map_or(in_front, |_| attacker.at());
        self.toll(attacker, (from, Manner::Plain), target)
    }

    /// How much better one fighter does than another in each of the coming rounds.
    pub fn edge(&self, one: Figure, other: Figure) -> Worth {
        let metres = one.at().metres_to(other.at());
        let charge = f64::from(one.fighter.walk().max(other.fighter.walk()).0 + 1);
        let soon = |figure: Figure| figure.range().map_or((charge / metres).min(1.0), |_| 1.0);
        self.pressure(one, other) * soon(one) - self.pressure(other, one) * soon(other)
    }
}
