//! Asks the rules for the odds of supposed blows, and adds up their damage.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::{
    hit::HitEstimate,
    rating::{MainAttack, Rating},
    worth::{DamageSpread, Worth},
};
use crate::{
    board::Cell,
    rules::{
        Condition, DeclaredOrder, Fighter, FighterId, Order, OrderKind, Part, Percent, Stance,
        ThingId, View,
        damage::DamageSpec,
        defense::DefensePool,
        odds::{AttackOdds, Blow},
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

/// One attack, and how many times it is made.
pub type RoundOfAttacks = (AttackEstimate, usize);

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
    let mut unspent = defenses as f64;
    let mut spread_of = |estimate: &AttackEstimate| {
        let met = unspent.min(1.0);
        unspent -= met * estimate.likelihood;
        let chance = estimate.open - met * (estimate.open - estimate.guarded);
        DamageSpread::either(
            (&estimate.hit.ordinary, (chance - estimate.critical) * estimate.likelihood),
            (&estimate.hit.critical, estimate.critical * estimate.likelihood),
        )
    };
    if let [only] = estimates {
        return spread_of(only);
    }
    let mut ranked = SmallVec::<[_; 8]>::new();
    for estimate in estimates {
        ranked.push((estimate.spared_by_a_defense(), estimate));
    }
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let spreads = ranked.iter().map(|&(_, estimate)| spread_of(estimate));
    spreads.reduce(|so_far, next| so_far.then(&next)).unwrap_or(DamageSpread::NONE)
}

/// The share of its worth that a round of like attacks costs a fighter.
fn loss_from((estimate, times): RoundOfAttacks, defenses: usize) -> f64 {
    match times {
        1 => damage_spread(&[estimate], defenses).loss(),
        _ => damage_spread(&AttackEstimates::from_elem(estimate, times), defenses).loss(),
    }
}

/// A blow as it would be declared, if it could be struck from a cell.
pub fn supposed_blow(order: Order, from: Cell, weapon: Option<ThingId>) -> DeclaredOrder {
    DeclaredOrder { thing: weapon, ..DeclaredOrder::on_the_spot(order, from) }
}

/// Which blow an attacker is supposed to strike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Plain,
    Called,
    /// All-out, unless that would give up other blows.
    Hardest,
}

/// A fighter as it would stand when a blow comes.
#[derive(Clone, Copy)]
pub struct Exposed<'a> {
    pub fighter: &'a Fighter,
    pub stance: Stance,
    pub distracted: bool,
}

/// All that tells one supposed blow's odds from another's, while no sheet changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BlowCase {
    attacker: FighterId,
    target: FighterId,
    /// Yes or no to the questions that the odds depend on, compared in one step.
    answers: [bool; 7],
    kind: OrderKind,
    weapon: Option<ThingId>,
}

pub struct Evaluator<'a> {
    view: View<'a>,
    has_darkness: bool,
    /// The same few blows recur in every choice.
    blows: RefCell<Vec<(BlowCase, AttackEstimate)>>,
    /// A copy of the last target that was supposed to stand otherwise, since it is often the next.
    stand_in: RefCell<Option<Fighter>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(view: View<'a>) -> Self {
        const USUAL_COUNT: usize = 24;
        Self {
            view,
            has_darkness: view.has_darkness(),
            blows: Vec::with_capacity(USUAL_COUNT).into(),
            stand_in: RefCell::default(),
        }
    }

    /// The defences of a fighter whose orders neither add to them nor give them up.
    pub fn usual_defenses(&self, fighter: &Fighter) -> DefensePool {
        DefensePool::if_ordered(self.view, fighter, [])
    }

    pub fn blow(&self, blow: Blow, defenses: &DefensePool) -> AttackEstimate {
        let odds = AttackOdds::of(self.view, blow);
        let guard = defenses.best_against(self.view, blow);
        AttackEstimate {
            hit: odds.harm.map_or(HitEstimate::HARMLESS, |harm| HitEstimate::of(harm, blow.target)),
            critical: odds.critical.probability(),
            open: odds.chance_against(None).probability(),
            guarded: odds.chance_against(guard).probability(),
            likelihood: 1.0,
        }
    }

    /// Harm that needs no roll to hit.
    pub fn sure_hit(&self, harm: DamageSpec, target: &Fighter) -> AttackEstimate {
        let hit = HitEstimate::of(harm, target);
        AttackEstimate { hit, critical: 0.0, open: 1.0, guarded: 1.0, likelihood: 1.0 }
    }

    /// A blow from a cell, against the target's usual defences. The answer is remembered, so both
    /// fighters must be as they are in every other call, apart from where they stand.
    pub fn supposed(
        &self,
        attacker: &Fighter,
        (order, weapon): (&Order, Option<ThingId>),
        from: Cell,
        Exposed { fighter: target, stance, distracted }: Exposed,
    ) -> AttackEstimate {
        let view = self.view;
        let range = view.weapon(weapon).range;
        let behind = view.rules().rear_arc.contains(stance.at, stance.facing, from);
        let at_a_thing = order.part().is_some_and(|part| !Part::BODY.contains(part));
        let abreast = view.rules().flank_defense != Percent::WHOLE
            && stance.facing.is_abreast(stance.at, from);
        let distracted = distracted && behind;
        let far = range.is_some_and(|range| !from.is_within(range.normal, stance.at));
        let is_dark = |cell| self.has_darkness && view.is_dark(cell);
        let case = BlowCase {
            attacker: attacker.id,
            target: target.id,
            answers: [
                at_a_thing,
                behind,
                abreast,
                distracted,
                far,
                is_dark(from),
                is_dark(stance.at),
            ],
            kind: order.kind().maneuver(),
            weapon,
        };
        let depends_on_the_line =
            range.is_some() && (view.rules().bodies_give_cover || view.rules().terrain_cover);
        if !depends_on_the_line
            && let Some(&(_, known)) = self.blows.borrow().iter().rfind(|(it, _)| *it == case)
        {
            return known;
        }
        let target = Exposed { fighter: target, stance, distracted };
        let estimate = self.blow_at(attacker, &supposed_blow(order.clone(), from, weapon), target);
        if !depends_on_the_line {
            self.blows.borrow_mut().push((case, estimate));
        }
        estimate
    }

    /// A blow at a fighter as it would stand, against its usual defences.
    #[inline(never)] // Keeps `supposed` small, since it mostly knows the answer.
    fn blow_at(
        &self,
        attacker: &Fighter,
        declared: &DeclaredOrder,
        Exposed { fighter: target, stance, distracted }: Exposed,
    ) -> AttackEstimate {
        let mut stand_in = self.stand_in.borrow_mut();
        let target = if target.stance == stance && !distracted {
            target
        } else {
            stand_in.take_if(|copy| copy.id != target.id);
            let copy = stand_in.get_or_insert_with(|| target.clone());
            copy.stance = stance;
            copy.status.conditions = target.status.conditions;
            copy.status.conditions.extend(distracted.then_some(Condition::Distracted));
            copy
        };
        self.blow(Blow { attacker, target, declared }, &self.usual_defenses(target))
    }

    /// A round of a fighter's attacks from a cell, remembered as by [`Self::supposed`].
    pub fn attacks(
        &self,
        attacker: Rating,
        (from, effort): (Cell, Effort),
        target: Exposed,
    ) -> RoundOfAttacks {
        let blow =
            |order: &Order, weapon| self.supposed(attacker.fighter, (order, weapon), from, target);
        self.round_of(attacker, (from, effort), target.fighter, blow)
    }

    fn round_of(
        &self,
        Rating { fighter: attacker, main_attack, .. }: Rating,
        (from, effort): (Cell, Effort),
        victim: &Fighter,
        blow: impl Fn(&Order, Option<ThingId>) -> AttackEstimate,
    ) -> RoundOfAttacks {
        let (target, blows) = (victim.id, attacker.blows_a_round());
        let allows = |kind| self.view.rules().allows(kind);
        let plain = || match effort == Effort::Called && allows(OrderKind::CalledShot) {
            true => Order::CalledShot { target, part: Part::Head, weapon: None },
            false => Order::Attack { target, weapon: None },
        };
        let all_out = effort == Effort::Hardest
            && allows(OrderKind::AllOut)
            && (blows == 1 || from != attacker.at());
        match main_attack {
            MainAttack::Melee(weapon) if all_out => {
                (blow(&Order::AllOut { target, weapon: None }, weapon), 1)
            }
            MainAttack::Melee(weapon) => (blow(&plain(), weapon), blows),
            MainAttack::Ranged(bow, _) => (blow(&plain(), Some(bow)), blows),
            MainAttack::Power { dice, kind, takes, .. } => {
                let estimate = self.sure_hit(DamageSpec::plain(dice, kind, victim), victim);
                (estimate.with_likelihood(1.0 / f64::from(takes.0)), attacker.actions())
            }
        }
    }

    /// The share of its worth that a round of attacks costs a target whom nobody else attacks.
    pub fn loss(&self, attacker: Rating, how: (Cell, Effort), target: Exposed) -> f64 {
        loss_from(self.attacks(attacker, how, target), 1)
    }

    /// The loss from a round of plain attacks, once the two are face to face or in range. It is
    /// not remembered, so either fighter may be a changed copy.
    pub fn pressure(
        &self,
        attacker: Rating,
        Rating { fighter: target, worth, .. }: Rating,
    ) -> Worth {
        let in_front = target.at().step(target.stance.facing);
        let from = attacker.range().map_or(in_front, |_| attacker.at());
        let defenses = self.usual_defenses(target);
        let blow = |order: &Order, weapon| {
            let declared = &supposed_blow(order.clone(), from, weapon);
            self.blow(Blow { attacker: attacker.fighter, target, declared }, &defenses)
        };
        worth
            * loss_from(
                self.round_of(attacker, (from, Effort::Plain), target, blow),
                defenses.count,
            )
    }
}
