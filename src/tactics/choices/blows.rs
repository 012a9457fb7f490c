//! Blows, charges, shots and aims.

use smallvec::{SmallVec, smallvec};

use super::{Choice, approach, target::TargetedFoe};
use crate::{
    board::{Cell, Facing, Metres, PathCost},
    rules::{
        Aim, Fighter, Order, OrderKind, Part, Stance, ThingId, Using,
        maneuvers::{
            blow::{BlowRules, WeaponUse},
            disarm::struck_weapon,
        },
        odds::Blow,
        senses,
    },
    tactics::{
        Motive,
        crowd::Crowd,
        duty::Duty,
        evaluator::{AttackEstimate, AttackEstimates, damage_spread, supposed_blow},
        foe::Foe,
        rating::{self, MainAttack, Rating},
        risk,
        situation::Situation,
        worth::Worth,
    },
};

/// From this chance to fell, finishing the target off is given as the reason.
const LIKELY_FALL: f64 = 0.4;
/// The share of the fight that a disarmed enemy is expected to spend without its weapon.
const SPENT_DISARMED: f64 = 0.25;

/// How likely a faster archer or caster is to stay for a charge at it.
const STAYS_FOR_A_CHARGE: f64 = 0.6;
/// So many cells at an enemy's back are tried, since the way to one may be barred.
const BACK_CELLS: usize = 2;

impl TargetedFoe<'_> {
    pub(super) fn estimate(
        &self,
        attacker: &Fighter,
        order: Order,
        from: Cell,
        weapon: Option<ThingId>,
    ) -> AttackEstimate {
        let declared = &supposed_blow(order, from, weapon);
        self.situation
            .evaluator
            .blow(Blow { attacker, target: self.fighter(), declared }, &self.defenses)
    }

    /// The cell that I would strike from, after walking up to `stride`, if friends leave room.
    fn origin(&self, me: Rating, stride: Metres) -> Option<Cell> {
        let (view, target) = (self.situation.view, self.fighter());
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

    /// The nearest cells at its back to which a charge of up to `stride` might get round.
    fn back_cells(&self, me: Rating, stride: Metres) -> impl Iterator<Item = Cell> {
        let (view, target) = (self.situation.view, self.fighter());
        let spare = Metres(stride.0 - i32::from(view.rules().zone_of_control));
        let behind = self.situation.weak_sides_of(target);
        let costed = behind.map(|cell| (PathCost::unhindered(me.at(), cell), cell));
        let mut cells: SmallVec<[_; 5]> = costed.filter(|(cost, _)| cost.fits(spare)).collect();
        cells.sort_unstable();
        cells.into_iter().take(BACK_CELLS).map(|(_, cell)| cell)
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
            _ if senses::is_surprise(view, me.fighter, from, self.fighter()) => Motive::Surprise,
            _ if damage_spread(estimates, self.defenses.count).chance_to_fell() >= LIKELY_FALL => {
                Motive::FinishOff
            }
            OrderKind::CalledShot => Motive::PierceArmour,
            _ if senses::is_behind(view, self.fighter(), from) => Motive::FromBehind,
            _ if self.defenses.count == 0 => Motive::OpenGuard,
            _ if !self.from_friends.is_empty() => Motive::GangUp,
            OrderKind::Charge => Motive::ChargeFirst,
            OrderKind::AllOut if from != me.at() => Motive::ChargeFirst,
            OrderKind::AllOut if unanswered() => Motive::NoReply,
            OrderKind::AllOut => Motive::WorthTheRisk,
            _ => Motive::BestBlow,
        }
    }

    pub(super) fn stance_after(&self, from: Cell) -> Stance {
        Stance { at: from, facing: Facing::toward(from, self.fighter().at()).unwrap_or_default() }
    }
}

/// One kind of blow that I could strike at one enemy.
struct CandidateBlow<'a> {
    targeted: &'a TargetedFoe<'a>,
    order: Order,
    from: Cell,
    estimate: AttackEstimate,
}

impl CandidateBlow<'_> {
    fn gain(&self) -> Worth {
        self.targeted.gain(&[self.estimate])
    }
}

type OrderList<'a> = SmallVec<[&'a Order; 4]>;

pub fn offer(situation: &Situation, duty: &Duty, choices: &mut Vec<Choice>) {
    let (view, fighter) = (situation.view, situation.me.fighter);
    let held = rating::best_weapon(view, fighter, Some(situation.nearest_foe().fighter));
    let me = Rating { main_attack: MainAttack::of_weapon(view, held), ..situation.me };
    let (step, charge) = (me.stride(view, true), me.stride(view, situation.engaged));
    let with_that_weapon = held.map_or(Using::Nothing, Using::Thing);
    let available = situation.available.iter().filter(|it| it.using == with_that_weapon);
    let suits_the_weapon = |rules: BlowRules| match rules.weapon {
        WeaponUse::Any => true,
        WeaponUse::Melee => me.range().is_none(),
        WeaponUse::Thrown | WeaponUse::None => false,
    };
    let orders = available.map(|available| &available.order);
    let blows: OrderList =
        orders.filter(|order| order.kind().rules().blow.is_some_and(suits_the_weapon)).collect();
    let on_the_spot = || blows.iter().filter(|order| order.kind().is_plain_blow());
    let all_out = blows.iter().find(|order| order.kind() == OrderKind::AllOut);

    let near = situation.foes.iter().filter(|foe| me.is_near(charge, foe.rating.at()));
    let targets: Vec<_> = near.map(|foe| TargetedFoe::new(situation, foe)).collect();
    // Every part of the body gives the same blow, so it is varied for the story.
    let part = &Part::BODY[(situation.view.round().0 as usize + fighter.id.0) % Part::BODY.len()];
    let mut plain = Vec::new();
    for targeted in &targets {
        let candidate = |order: &Order, from| {
            let order = order.clone().with_target(targeted.fighter().id).with_part(part.clone());
            CandidateBlow {
                targeted,
                estimate: targeted.estimate(fighter, order.clone(), from, held),
                order,
                from,
            }
        };
        if let Some(from) = targeted.origin(me, step) {
            let mut best: Option<CandidateBlow> = None;
            for candidate in on_the_spot().map(|order| candidate(order, from)) {
                if candidate.order.kind() == OrderKind::Disarm {
                    // A beast knows nothing of weapons.
                    choices.extend(disarm(&candidate).filter(|_| !view.weapon(held).natural));
                    continue;
                }
                if candidate.order.kind() == OrderKind::Attack && me.range().is_some() {
                    choices.extend(aim(&candidate, held));
                }
                match &best {
                    Some(other) if candidate.gain() <= other.gain() => {
                        // It may still be the better one, if the target gives up its defence.
                        let gains =
                            [&candidate, other].map(|it| targeted.gain_if_open(&[it.estimate]));
                        if !targeted.foe.has_declared && gains[0] > gains[1] {
                            choices.push(with_further_blows(
                                &candidate,
                                &[],
                                fighter.blows_a_round(),
                            ));
                        }
                    }
                    _ => best = Some(candidate),
                }
            }
            plain.extend(best);
        }
        let Some((order, from)) = all_out.and_then(|it| Some((it, targeted.origin(me, charge)?)))
        else {
            continue;
        };
        let charges = from != me.at();
        let goes_round =
            charges && !situation.engaged && !senses::is_behind(view, targeted.fighter(), from);
        let backs = targeted.back_cells(me, charge).filter(|_| goes_round).map(|from| {
            let weapon = order.instrument().cloned();
            candidate(&Order::Charge { target: fighter.id, from, weapon }, from)
        });
        for candidate in [candidate(order, from)].into_iter().chain(backs) {
            let mut choice = with_further_blows(&candidate, &[], 1);
            if charges && !targeted.foe.has_declared && !targeted.foe.rating.is_melee() {
                choice.gain = choice.gain * STAYS_FOR_A_CHARGE;
            }
            if charges && duty.post.is_none() && choice.gains() {
                choice.gain += approach::gain_of_closing(situation, 0.0);
            }
            choices.push(choice);
        }
    }
    let shots_left = view.weapon(held).ammo.map_or(usize::MAX, |left| left as usize);
    let blows = fighter.blows_a_round().min(shots_left);
    choices.extend(plain.iter().map(|first| with_further_blows(first, &plain, blows)));
}

/// Starts with `first`, and gives each further blow to the target where it gains most.
fn with_further_blows(first: &CandidateBlow, candidates: &[CandidateBlow], blows: usize) -> Choice {
    let mut orders = SmallVec::from([first.order.clone()]);
    let mut dealt: SmallVec<[_; 1]> =
        smallvec![(first, AttackEstimates::from_slice(&[first.estimate]))];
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
    let strike = first.targeted.strike(&dealt[0].1);
    let gain: Worth = dealt.iter().map(|(it, estimates)| it.targeted.gain(estimates)).sum();
    Choice {
        orders,
        motive: first.targeted.motive(first.order.kind(), first.from, &dealt[0].1),
        gain: gain + strike.more_if_open * first.targeted.chance_to_open_on_a_friend(),
        end: last.targeted.stance_after(first.from),
        strike: Some(strike),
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
    disarmed.gear.remove(struck_weapon(view, foe.rating.fighter).ok()?);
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
        orders: smallvec![candidate.order.clone(); me.fighter.attack.blows],
        motive: Motive::Disarm,
        gain: left_by_friends * (taken_away * chance),
        end: candidate.targeted.stance_after(candidate.from),
        strike: Some(candidate.targeted.strike(&[])),
    })
}

/// An aim gains only what it adds to the next round's shot, and only if nobody spoils it.
fn aim(shot: &CandidateBlow, bow: Option<ThingId>) -> Option<Choice> {
    let (targeted, situation) = (shot.targeted, shot.targeted.situation);
    let (me, target) = (situation.me.fighter, targeted.fighter());
    let mut aimer = me.clone();
    aimer.status.aim = Some(Aim { target: target.id, ready: true });
    let defenses = situation.evaluator.usual_defenses(target);
    let declared = &supposed_blow(shot.order.clone(), shot.from, bow);
    let estimate =
        |attacker| situation.evaluator.blow(Blow { attacker, target, declared }, &defenses);
    let unaimed = if defenses == targeted.defenses { shot.estimate } else { estimate(me) };
    let loss = |estimate| damage_spread(&[estimate], defenses.count).loss();
    let added = targeted.foe.rating.worth * (loss(estimate(&aimer)) - loss(unaimed));
    if added <= targeted.gain(&[shot.estimate]) {
        return None;
    }
    let (orders, end) =
        (SmallVec::from([Order::Aim { target: target.id }]), targeted.stance_after(shot.from));
    let unspoiled = 1.0 - risk::wounds(situation, &orders, end).chance_to_wound();
    Some(Choice {
        orders,
        motive: Motive::StrongDefense,
        gain: added * unspoiled,
        end,
        strike: None,
    })
}
