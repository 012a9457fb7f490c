//! Spells, rituals, miracles, items and first aid, each priced by its effect.

use super::{A_ROUND_LATER, Choice, HORIZON, target::TargetedFoe};
use crate::{
    rules::{
        ActiveEffect, AvailableOrder, Dice, Effect, EffectSpec, Fighter, FighterId, Hp, ItemKind,
        Name, Order, OrderKind, PowerKind, PowerRange, Round, Skill, Stat, Using,
        damage::DamageSpec,
        legality,
        maneuvers::first_aid,
        skill_test::{self, Difficulty},
    },
    tactics::{
        Motive,
        evaluator::damage_spread,
        rating::{self, Rating},
        risk,
        situation::{self, Situation},
        worth::Worth,
    },
};

/// One who wakes is on the ground, and loses a round in getting up.
const JUST_WOKEN: f64 = 0.6;
/// Healing is kept for those who have lost at least this share of their hit points.
const WORTH_HEALING: f32 = 0.3;
/// With less of a chance than this, first aid is a wasted round.
const FAIR_FIRST_AID: Skill = Skill(25);
/// In rounds of blows, what one point of AGI or initiative is worth in each round.
const POINT_OF_SPEED: f64 = 0.03;
/// In rounds of blows, the least that breaking an enemy's ritual is worth.
const ANY_RITUAL: f64 = 2.0;

/// A power or an item that a fighter could use.
struct UsableEffect<'a> {
    carrier: Carrier,
    name: &'a Name,
    spec: &'a EffectSpec,
    takes: Round,
    /// A tool that must be taken in hand first.
    packed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Carrier {
    Power(PowerKind),
    Item(ItemKind),
}

impl<'a> UsableEffect<'a> {
    /// None for an order that brings no effect about, or that there are no points for.
    fn of(situation: &Situation<'a>, available: &AvailableOrder<'a>) -> Option<Self> {
        let (view, me) = (situation.view, situation.me.fighter);
        match available.using {
            Using::Power(power) => (power.cost <= me.status.points_for(power)).then_some(Self {
                carrier: Carrier::Power(power.kind),
                name: &power.name,
                spec: &power.spec,
                takes: power.takes,
                packed: false,
            }),
            Using::Thing(id) => {
                let item = view.thing(id).item();
                let item =
                    item.filter(|item| available.order.kind() == OrderKind::from(item.kind))?;
                Some(Self {
                    carrier: Carrier::Item(item.kind),
                    name: &view.thing(id).name,
                    spec: item.spec.as_ref()?,
                    takes: Round(1),
                    packed: item.kind == ItemKind::Tool && !me.gear.held.contains(&id),
                })
            }
            Using::Nothing | Using::Ritual => None,
        }
    }

    fn order(&self, target: Option<FighterId>) -> Order {
        match self.carrier {
            Carrier::Power(kind) => kind.order(self.name.clone(), target, None),
            Carrier::Item(kind) => kind.order(self.name.clone(), target, None),
        }
    }
}

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let me = situation.me.fighter;
    let own_side = || [me].into_iter().chain(situation.friends.iter().copied());
    for source in situation.available.iter().filter_map(|it| UsableEffect::of(situation, it)) {
        let effect = &source.spec.effect;
        if effect.is_hostile() {
            choices.extend(situation.foes.iter().filter_map(|foe| {
                let target = foe.rating.fighter;
                let mut strike = None;
                if target.status.effects.iter().any(|active| active.source == *source.name) {
                    return None;
                }
                let (motive, gain) = if let Some((dice, kind)) = rating::lasting_harm(effect) {
                    let estimate =
                        situation.evaluator.sure_hit(DamageSpec::plain(dice, kind, target), target);
                    let targeted = TargetedFoe::new(situation, foe);
                    strike =
                        (source.takes == Round(1) && !source.packed && effect.rounds().is_none())
                            .then(|| targeted.strike(&[estimate]));
                    (Motive::SureHarm, targeted.gain(&[estimate]))
                } else {
                    (Motive::Hinder, Worth::ZERO - gain_of_effect(situation, &source, target, me))
                };
                use_on(situation, &source, target, motive, gain)
                    .map(|choice| Choice { strike, ..choice })
            }));
        } else {
            let reach = if source.spec.range == PowerRange::Oneself { 1 } else { usize::MAX };
            choices.extend(own_side().take(reach).filter_map(|friend| {
                let (motive, gain) = match *effect {
                    Effect::Heal { dice } => healing(situation, friend, dice),
                    _ => (
                        Motive::Bolster,
                        gain_of_effect(situation, &source, friend, situation.nearest_foe().fighter),
                    ),
                };
                use_on(situation, &source, friend, motive, gain)
            }));
        }
    }
    choices.extend(own_side().filter_map(|patient| first_aid(situation, patient)));
}

/// The choice that uses a power or an item on someone, or the step that must come before it.
fn use_on(
    situation: &Situation,
    source: &UsableEffect,
    recipient: &Fighter,
    motive: Motive,
    gain: Worth,
) -> Option<Choice> {
    let Situation { view, me: Rating { fighter: me, .. }, .. } = *situation;
    if gain <= Worth::ZERO {
        return None;
    }
    if source.packed {
        let order = Order::Draw { thing: source.name.clone() };
        let in_range = match source.spec.range {
            PowerRange::Metres(range) => me.at().is_within(range, recipient.at()),
            PowerRange::Oneself | PowerRange::Touch => view.map().at_hand(me.at(), recipient.at()),
        };
        let mut packed = me.gear.pack.iter().filter(|&&id| view.thing(id).name == *source.name);
        // With no hand free it would put a weapon away, only to draw that again.
        let at_hand =
            packed.any(|&id| me.gear.has_hands_for(id, view.things())) || !situation.can_close_in();
        let gain = gain * A_ROUND_LATER;
        return (in_range && at_hand)
            .then(|| situation.on_the_spot(order, Motive::BetterWeapon, gain));
    }
    let order = source.order((recipient.id != me.id).then_some(recipient.id));
    if legality::check(view, me, &[], &order).is_err() {
        return visit(situation, recipient, motive, gain);
    }
    if order.kind() != OrderKind::Ritual {
        return Some(situation.on_the_spot(order, motive, gain));
    }
    let left = (source.takes - me.status.ritual_progress(&order)).0.max(1);
    let wounds = risk::wounds(situation, std::slice::from_ref(&order), me.stance);
    let unbroken: f64 = (0..left).map(|_| 1.0 - wounds.chance_to_wound()).product();
    Some(situation.on_the_spot(order, Motive::Ritual, gain * (unbroken / f64::from(left))))
}

/// A walk to a patient who is out of reach.
fn visit(situation: &Situation, patient: &Fighter, motive: Motive, gain: Worth) -> Option<Choice> {
    let away = !situation.view.map().at_hand(situation.me.at(), patient.at());
    let heals = matches!(motive, Motive::Heal | Motive::Revive);
    (away && heals).then(|| situation.walk_up_to(patient.at(), Motive::ReachPatient, gain))?
}

fn healing(situation: &Situation, patient: &Fighter, dice: Dice) -> (Motive, Worth) {
    if patient.health.share() > 1.0 - WORTH_HEALING {
        return (Motive::Heal, Worth::ZERO);
    }
    let Rating { damage_rate, worth, .. } = Rating::of(situation.view, patient);
    let healed = dice.totals().map(|(total, probability)| {
        let mut health = patient.health;
        health.heal(Hp(total.max(0)));
        let heroic = if health.is_conscious() { patient.status.heroic } else { Hp::ZERO };
        (Worth::of(damage_rate, health.current + heroic) - worth) * probability
    });
    let gain = healed.sum::<Worth>() * situation.patience;
    if patient.is_conscious() { (Motive::Heal, gain) } else { (Motive::Revive, gain * JUST_WOKEN) }
}

fn first_aid(situation: &Situation, patient: &Fighter) -> Option<Choice> {
    let Situation { view, me: Rating { fighter: me, .. }, .. } = *situation;
    let chance = skill_test::chance(me.profile.first_aid, Difficulty::Normal, view.rules());
    if patient.health.untreated_wounds == 0 || chance < FAIR_FIRST_AID {
        return None;
    }
    let (motive, gain) = healing(situation, patient, first_aid::HEALING);
    let gain = Some(gain * chance.probability()).filter(|&gain| gain > Worth::ZERO)?;
    if !view.map().at_hand(me.at(), patient.at()) {
        return visit(situation, patient, motive, gain);
    }
    let order = Order::FirstAid { target: (patient.id != me.id).then_some(patient.id) };
    Some(situation.on_the_spot(order, motive, gain))
}

/// What a lasting effect gains its recipient against an opponent. A curse gains less than nothing.
fn gain_of_effect(
    situation: &Situation,
    source: &UsableEffect,
    recipient: &Fighter,
    opponent: &Fighter,
) -> Worth {
    let view = situation.view;
    let effect = &source.spec.effect;
    let has_it = recipient.status.effects.iter().any(|active| active.source == *source.name);
    if has_it || !recipient.is_conscious() || recipient.is_immune_to(effect) {
        return Worth::ZERO;
    }
    let under = |fighter: &Fighter, effect| {
        let mut changed = fighter.clone();
        let active = ActiveEffect { source: source.name.clone(), effect, until: view.round() };
        active.add_to(&mut changed.status.effects);
        changed
    };
    let edge = |one: &Fighter, other: &Fighter| {
        situation.edge(Rating::of(view, one), Rating::of(view, other))
    };
    let each_round = match *effect {
        Effect::Modifier { to: Stat::Agi | Stat::Initiative, by, .. } => {
            situation.round_of_blows * (POINT_OF_SPEED * f64::from(by))
        }
        // An opponent fights someone in the dark as it would if it were blind.
        Effect::Darkness { radius, rounds } => {
            let shared = opponent.at().is_within(radius, recipient.at());
            if view.is_dark(recipient.at()) || (shared && !recipient.profile.blind_fighting) {
                return Worth::ZERO;
            }
            edge(recipient, &under(opponent, Effect::Blindness { rounds }))
                - edge(recipient, opponent)
        }
        _ => edge(&under(recipient, effect.clone()), opponent) - edge(recipient, opponent),
    };
    let rounds = f64::from(effect.rounds().unwrap_or_default().0).min(HORIZON);
    each_round * (rounds * situation.patience)
}

/// What it is worth to break an enemy's ritual now, if it is working one.
pub fn stake_in_ritual(situation: &Situation, enemy: Rating) -> Worth {
    let Some((power, done)) = situation::ritual_of(situation.view, enemy.fighter) else {
        return Worth::ZERO;
    };
    let me = situation.me;
    let harm = match power.spec.effect {
        Effect::Harm { dice, kind } => {
            let estimate =
                situation.evaluator.sure_hit(DamageSpec::plain(dice, kind, me.fighter), me.fighter);
            me.worth * damage_spread(&[estimate], 0).loss()
        }
        _ => Worth::ZERO,
    };
    let whole = harm.max(situation.round_of_blows * ANY_RITUAL);
    whole * (f64::from(done.0) / f64::from(power.takes.0))
}
