//! Blows, shots and aims, priced by what they add to those that friends have declared.

use smallvec::SmallVec;

use super::{Choice, powers};
use crate::{
    board::{Cell, Facing, Metres, PathCost},
    rules::{
        Aim, Fighter, Order, OrderKind, Part, Stance, ThingId, Using, defense::DefensePool,
        maneuvers::blow::BlowRules, odds::Blow, senses,
    },
    tactics::{
        Motive,
        crowd::Crowd,
        evaluator::{AttackEstimate, AttackEstimates, damage_spread, supposed_blow},
        rating::{self, MainAttack, Rating},
        risk,
        situation::{Foe, Situation},
        worth::Worth,
    },
};

/// From this chance to fell, finishing the target off is given as the reason.
const LIKELY_FALL: f64 = 0.4;
/// The share of the fight that a disarmed enemy is expected to spend without its weapon.
const SPENT_DISARMED: f64 = 0.25;

/// An enemy to attack, with the blows that friends have declared at it.
pub struct TargetedFoe<'a> {
    situation: &'a Situation<'a>,
    foe: &'a Foe<'a>,
    defenses: DefensePool,
    from_friends: AttackEstimates,
    loss_to_friends: f64,
    /// What its declared blows would cost my side, if it is not felled first.
    threat: Worth,
    /// What any wound is worth, for breaking its ritual.
    ritual: Worth,
}

impl<'a> TargetedFoe<'a> {
    pub fn new(situation: &'a Situation<'a>, foe: &'a Foe<'a>) -> Self {
        let (view, evaluator, target) = (situation.view, &situation.evaluator, foe.rating.fighter);
        let defenses = DefensePool::of(view, target);
        let from_friends: AttackEstimates =
            situation.blows_at(target).map(|blow| evaluator.blow(blow, &defenses)).collect();
        let its_blows = view.orders_of(target).filter_map(|order| Blow::of(view, target, order));
        let threat = its_blows.map(|blow| {
            let defenses = DefensePool::of(view, blow.target);
            let loss = damage_spread(&[evaluator.blow(blow, &defenses)], defenses.count).loss();
            Rating::of(view, blow.target).worth * loss
        });
        Self {
            loss_to_friends: damage_spread(&from_friends, defenses.count).loss(),
            threat: threat.sum(),
            ritual: powers::stake_in_ritual(situation, foe.rating),
            situation,
            foe,
            defenses,
            from_friends,
        }
    }

    pub fn gain(&self, mine: &[AttackEstimate]) -> Worth {
        let alone = damage_spread(mine, self.defenses.count);
        let together = match self.from_friends.as_slice() {
            [] => alone,
            theirs => damage_spread(&[theirs, mine].concat(), self.defenses.count),
        };
        self.foe.rating.worth * (together.loss() - self.loss_to_friends)
            + self.threat * alone.chance_to_fell()
            + self.ritual * alone.chance_to_wound()
    }

    fn target(&self) -> &'a Fighter {
        self.foe.rating.fighter
    }

    fn estimate(
        &self,
        attacker: &Fighter,
        order: Order,
        from: Cell,
        weapon: Option<ThingId>,
    ) -> AttackEstimate {
        let declared = &supposed_blow(order, from, weapon);
        self.situation
            .evaluator
            .blow(Blow { attacker, target: self.target(), declared }, &self.defenses)
    }

    /// The cell that I would strike from, after walking up to `stride`, if friends leave room.
    fn origin(&self, me: Rating, stride: Metres) -> Option<Cell> {
        let (view, target) = (self.situation.view, self.target());
        let approach = me.approach(view, stride, target.at())?;
        if approach.from == me.at() {
            return Some(me.at());
        }
        let mut crowd = Crowd::around(view.map(), target.at());
        for blow in self.situation.blows_at(target).filter(|blow| !blow.is_shot(view)) {
            crowd.admits(blow.attacker);
        }
        if !crowd.admits(me.fighter) {
            return None;
        }
        let places = self.situation.places_around(target.at());
        let costed = places.map(|cell| {
            (PathCost::unhindered(me.at(), cell), !senses::is_behind(view, target, cell), cell)
        });
        costed.min().filter(|(cost, ..)| cost.fits(stride)).map(|(.., cell)| cell)
    }

    fn motive(&self, kind: OrderKind, from: Cell, estimates: &[AttackEstimate]) -> Motive {
        let Situation { view, me, ref foes, .. } = *self.situation;
        let unanswered = || {
            let may_strike =
                |foe: &Foe| !foe.has_declared && foe.rating.is_near(foe.stride, me.at());
            self.situation.blows_at(me.fighter).next().is_none() && !foes.iter().any(may_strike)
        };
        match kind {
            _ if self.ritual > Worth::ZERO => Motive::Interrupt,
            _ if senses::is_surprise(view, me.fighter, from, self.target()) => Motive::Surprise,
            _ if damage_spread(estimates, self.defenses.count).chance_to_fell() >= LIKELY_FALL => {
                Motive::FinishOff
            }
            OrderKind::CalledShot => Motive::PierceArmour,
            _ if senses::is_behind(view, self.target(), from) => Motive::FromBehind,
            _ if self.defenses.count == 0 => Motive::OpenGuard,
            _ if !self.from_friends.is_empty() => Motive::GangUp,
            OrderKind::AllOut if from != me.at() => Motive::ChargeFirst,
            OrderKind::AllOut if unanswered() => Motive::NoReply,
            OrderKind::AllOut => Motive::WorthTheRisk,
            _ => Motive::BestBlow,
        }
    }

    fn stance_after(&self, from: Cell) -> Stance {
        Stance { at: from, facing: Facing::toward(from, self.target().at()).unwrap_or_default() }
    }
}

/// One kind of blow that I could strike at one enemy.
struct CandidateBlow<'a> {
    targeted: &'a TargetedFoe<'a>,
    order: Order,
    from: Cell,
    estimate: AttackEstimate,
}

type OrderList<'a> = SmallVec<[&'a Order; 4]>;

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let (view, fighter) = (situation.view, situation.me.fighter);
    let held = rating::best_weapon(view, fighter);
    let me = Rating { main_attack: MainAttack::of_weapon(view, held), ..situation.me };
    let (step, charge) = (me.stride(view, true), me.stride(view, situation.engaged));
    let with_that_weapon = held.map_or(Using::Nothing, Using::Thing);
    let available = situation.available.iter().filter(|it| it.using == with_that_weapon);
    let suits_the_weapon = |rules: BlowRules| !rules.melee_only || me.range().is_none();
    let (on_the_spot, charges): (OrderList, OrderList) = available
        .map(|available| &available.order)
        .filter(|order| order.kind().rules().blow.is_some_and(suits_the_weapon))
        .partition(|order| order.kind().is_plain_blow());

    let near = situation.foes.iter().filter(|foe| me.is_near(charge, foe.rating.at()));
    let targets: Vec<_> = near.map(|foe| TargetedFoe::new(situation, foe)).collect();
    let mut plain = Vec::new();
    for targeted in &targets {
        let candidate = |order: &Order, from| {
            let order = order.clone().with_target(targeted.target().id).with_part(Part::Head);
            CandidateBlow {
                targeted,
                estimate: targeted.estimate(fighter, order.clone(), from, held),
                order,
                from,
            }
        };
        if let Some(from) = targeted.origin(me, step) {
            let mut best: Option<(Worth, CandidateBlow)> = None;
            for candidate in on_the_spot.iter().map(|order| candidate(order, from)) {
                if candidate.order.kind() == OrderKind::Disarm {
                    choices.extend(disarm(&candidate));
                    continue;
                }
                if candidate.order.kind() == OrderKind::Attack && me.range().is_some() {
                    choices.extend(aim(&candidate, held));
                }
                let gain = targeted.gain(&[candidate.estimate]);
                if best.as_ref().is_none_or(|(most, _)| gain > *most) {
                    best = Some((gain, candidate));
                }
            }
            plain.extend(best.map(|(_, candidate)| candidate));
        }
        if let Some(from) = charges.first().and_then(|_| targeted.origin(me, charge)) {
            choices.extend(
                charges.iter().map(|order| with_further_blows(&candidate(order, from), &[], 1)),
            );
        }
    }
    let blows = fighter.blows_a_round();
    choices.extend(plain.iter().map(|first| with_further_blows(first, &plain, blows)));
}

/// Starts with `first`, and gives each further blow to the target where it gains most.
fn with_further_blows(first: &CandidateBlow, candidates: &[CandidateBlow], blows: usize) -> Choice {
    let mut orders = vec![first.order.clone()];
    let mut dealt = vec![(first, AttackEstimates::from_slice(&[first.estimate]))];
    let others = candidates
        .iter()
        .filter(|candidate| candidate.from == first.from && candidate.order != first.order);
    dealt.extend(others.filter(|_| blows > 1).map(|candidate| (candidate, AttackEstimates::new())));
    let mut last = first;
    for _ in 1..blows {
        let added = dealt.iter_mut().map(|(candidate, estimates)| {
            let more = [estimates.as_slice(), &[candidate.estimate]].concat();
            (
                candidate.targeted.gain(&more) - candidate.targeted.gain(estimates),
                *candidate,
                estimates,
            )
        });
        let Some((_, candidate, estimates)) = added.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            break;
        };
        estimates.push(candidate.estimate);
        orders.push(candidate.order.clone());
        last = candidate;
    }
    Choice {
        orders,
        motive: first.targeted.motive(first.order.kind(), first.from, &dealt[0].1),
        gain: dealt.iter().map(|(candidate, estimates)| candidate.targeted.gain(estimates)).sum(),
        end: last.targeted.stance_after(first.from),
    }
}

fn disarm(candidate: &CandidateBlow) -> Option<Choice> {
    let TargetedFoe { situation, foe, .. } = *candidate.targeted;
    let Situation { view, me, ref evaluator, .. } = *situation;
    if situation
        .blows_at(foe.rating.fighter)
        .any(|blow| blow.declared.order.kind() == OrderKind::Disarm)
    {
        return None;
    }
    let mut disarmed = foe.rating.fighter.clone();
    disarmed.gear.remove(disarmed.first_weapon(view.things())?);
    let harm_left = evaluator.pressure(Rating::of(view, &disarmed), me);
    let armed = Some(evaluator.pressure(foe.rating, me)).filter(|&armed| armed > harm_left)?;
    let taken_away = (1.0 - harm_left.ratio_to(armed)) * SPENT_DISARMED;
    let chance = if candidate.targeted.from_friends.is_empty() {
        candidate.estimate.guarded
    } else {
        candidate.estimate.open
    };
    let left_by_friends = foe.rating.worth * (1.0 - candidate.targeted.loss_to_friends);
    Some(Choice {
        orders: vec![candidate.order.clone(); me.fighter.attack.blows],
        motive: Motive::Disarm,
        gain: left_by_friends * (taken_away * chance),
        end: candidate.targeted.stance_after(candidate.from),
    })
}

/// An aim gains only what it adds to the next round's shot, and only if nobody spoils it.
fn aim(shot: &CandidateBlow, bow: Option<ThingId>) -> Option<Choice> {
    let (targeted, situation) = (shot.targeted, shot.targeted.situation);
    let (me, target) = (situation.me.fighter, targeted.target());
    let mut aimer = me.clone();
    aimer.status.aim = Some(Aim { target: target.id, ready: true });
    let defenses = situation.evaluator.usual_defenses(target);
    let declared = &supposed_blow(shot.order.clone(), shot.from, bow);
    let loss = |attacker| {
        let estimate = situation.evaluator.blow(Blow { attacker, target, declared }, &defenses);
        damage_spread(&[estimate], defenses.count).loss()
    };
    let added = targeted.foe.rating.worth * (loss(&aimer) - loss(me));
    if added <= targeted.gain(&[shot.estimate]) {
        return None;
    }
    let (orders, end) = (vec![Order::Aim { target: target.id }], targeted.stance_after(shot.from));
    let unspoiled = 1.0 - risk::wounds(situation, &orders, end).chance_to_wound();
    Some(Choice { orders, motive: Motive::StrongDefense, gain: added * unspoiled, end })
}
