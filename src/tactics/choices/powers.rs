//! Spells, rituals, miracles, items and first aid, each priced by its effect.

use super::{A_ROUND_LATER, Choice, HORIZON, blows::Mark};
use crate::{
    rules::{
        ActiveEffect, Dice, Effect, EffectSpec, Fighter, FighterId, Hp, ItemKind, Name, Order,
        OrderKind, PowerRange, Round, Skill, Stat,
        damage::DamageSpec,
        legality,
        maneuvers::first_aid,
        skill_test::{self, Difficulty},
    },
    tactics::{
        Motive,
        figure::Figure,
        reckoner::wear,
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
struct Source<'a> {
    kind: OrderKind,
    name: &'a Name,
    spec: EffectSpec,
    takes: Round,
    /// A tool that must be taken in hand first.
    packed: bool,
}

impl Source<'_> {
    fn order(&self, target: Option<FighterId>) -> Order {
        let (name, at) = (self.name.clone(), None);
        match self.kind {
            OrderKind::Spell => Order::Spell { power: name, target, at },
            OrderKind::Ritual => Order::Ritual { power: name, target, at },
            OrderKind::Miracle => Order::Miracle { power: name, target, at },
            OrderKind::Read => Order::Read { item: name, target, at },
            OrderKind::Use => Order::Use { item: name, target, at },
            _ => Order::Drink { item: name },
        }
    }
}

fn sources<'a>(situation: &Situation<'a>) -> impl Iterator<Item = Source<'a>> {
    let (view, me) = (situation.view, situation.me.fighter);
    let powers = me.profile.powers.iter().filter(|power| power.cost <= me.status.points_for(power));
    let powers = powers.map(|power| Source {
        kind: power.kind.into(),
        name: &power.name,
        spec: power.spec,
        takes: power.takes,
        packed: false,
    });
    powers.chain(me.gear.carried().filter_map(move |id| {
        let (name, item) = (&view.thing(id).name, view.thing(id).item()?);
        let packed = item.kind == ItemKind::Tool && !me.gear.held.contains(&id);
        Some(Source { kind: item.kind.into(), name, spec: item.spec?, takes: Round(1), packed })
    }))
}

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let me = situation.me.fighter;
    let own_side = || [me].into_iter().chain(situation.friends.iter().copied());
    for source in sources(situation) {
        let effect = source.spec.effect;
        if effect.is_hostile() {
            choices.extend(situation.foes.iter().filter_map(|foe| {
                let target = foe.figure.fighter;
                let (motive, gain) = if let Effect::Harm { dice, kind } = effect {
                    let stroke =
                        situation.reckoner.sure(DamageSpec::plain(dice, kind, target), target);
                    (Motive::SureHarm, Mark::new(situation, foe).gain(&[stroke]))
                } else {
                    (Motive::Hinder, Worth::ZERO - boon(situation, &source, target, me))
                };
                use_on(situation, &source, target, motive, gain)
            }));
        } else {
            let reach = if source.spec.range == PowerRange::Oneself { 1 } else { usize::MAX };
            choices.extend(own_side().take(reach).filter_map(|friend| {
                let (motive, gain) = match effect {
                    Effect::Heal { dice } => healing(situation, friend, dice),
                    _ => (
                        Motive::Bolster,
                        boon(situation, &source, friend, situation.nearest_foe().fighter),
                    ),
                };
                use_on(situation, &source, friend, motive, gain)
            }));
        }
    }
    choices.extend(own_side().filter_map(|patient| first_aid(situation, patient)));
}

/// The choice that brings a source to bear on someone, or the step that must come before it.
fn use_on(
    situation: &Situation,
    source: &Source,
    recipient: &Fighter,
    motive: Motive,
    gain: Worth,
) -> Option<Choice> {
    let Situation { view, me: Figure { fighter: me, .. }, .. } = *situation;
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
        let at_hand = packed.any(|&id| me.gear.has_hands_for(id, view.things()));
        let gain = gain * A_ROUND_LATER;
        return (in_range && at_hand).then(|| situation.deed(order, Motive::BetterWeapon, gain));
    }
    let order = source.order((recipient.id != me.id).then_some(recipient.id));
    if legality::check(view, me, &[], &order).is_err() {
        return visit(situation, recipient, motive, gain);
    }
    if source.kind != OrderKind::Ritual {
        return Some(situation.deed(order, motive, gain));
    }
    let left = (source.takes - me.status.ritual_progress(&order)).0.max(1);
    let wounds = risk::wounds(situation, std::slice::from_ref(&order), me.stance);
    let unbroken: f64 = (0..left).map(|_| 1.0 - wounds.chance_to_wound()).product();
    Some(situation.deed(order, Motive::Ritual, gain * (unbroken / f64::from(left))))
}

/// A walk to a patient who is out of reach.
fn visit(situation: &Situation, patient: &Fighter, motive: Motive, gain: Worth) -> Option<Choice> {
    let away = !situation.view.map().at_hand(situation.me.at(), patient.at());
    let heals = matches!(motive, Motive::Heal | Motive::Revive);
    (away && heals).then(|| situation.errand(patient.at(), Motive::ReachPatient, gain))?
}

fn healing(situation: &Situation, patient: &Fighter, dice: Dice) -> (Motive, Worth) {
    if patient.health.share() > 1.0 - WORTH_HEALING {
        return (Motive::Heal, Worth::ZERO);
    }
    let Figure { might, worth, .. } = Figure::of(situation.view, patient);
    let healed = dice.totals().map(|(total, probability)| {
        let mut health = patient.health;
        health.heal(Hp(total.max(0)));
        (Worth::of(might, health.current) - worth) * probability
    });
    let gain = healed.sum::<Worth>() * situation.patience;
    if patient.is_conscious() { (Motive::Heal, gain) } else { (Motive::Revive, gain * JUST_WOKEN) }
}

fn first_aid(situation: &Situation, patient: &Fighter) -> Option<Choice> {
    let Situation { view, me: Figure { fighter: me, .. }, .. } = *situation;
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
    Some(situation.deed(order, motive, gain))
}

/// What a lasting effect gains its recipient against an opponent. A curse gains less than nothing.
fn boon(situation: &Situation, source: &Source, recipient: &Fighter, opponent: &Fighter) -> Worth {
    let Situation { view, ref reckoner, .. } = *situation;
    let effect = source.spec.effect;
    let has_it = recipient.status.effects.iter().any(|lasting| lasting.source == *source.name);
    if has_it || !recipient.is_conscious() {
        return Worth::ZERO;
    }
    let under = |fighter: &Fighter, effect| {
        let mut changed = fighter.clone();
        changed.status.gain(ActiveEffect {
            source: source.name.clone(),
            effect,
            until: view.round(),
        });
        changed
    };
    let edge = |one: &Fighter, other: &Fighter| {
        reckoner.edge(Figure::of(view, one), Figure::of(view, other))
    };
    let each_round = match effect {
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
        _ => edge(&under(recipient, effect), opponent) - edge(recipient, opponent),
    };
    let rounds = f64::from(effect.rounds().unwrap_or_default().0).min(HORIZON);
    each_round * (rounds * situation.patience)
}

/// What it is worth to break an enemy's ritual now, if it is working one.
pub fn stake_in_ritual(situation: &Situation, enemy: Figure) -> Worth {
    let Some((power, done)) = situation::ritual_of(situation.view, enemy.fighter) else {
        return Worth::ZERO;
    };
    let me = situation.me;
    let harm = match power.spec.effect {
        Effect::Harm { dice, kind } => {
            let stroke =
                situation.reckoner.sure(DamageSpec::plain(dice, kind, me.fighter), me.fighter);
            me.worth * wear(&[stroke], 0).toll()
        }
        _ => Worth::ZERO,
    };
    let whole = harm.max(situation.round_of_blows * ANY_RITUAL);
    whole * (f64::from(done.0) / f64::from(power.takes.0))
}
