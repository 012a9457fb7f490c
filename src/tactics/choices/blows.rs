//! Blows, shots and aims, priced by what they add to those that friends have declared.

use super::{Choice, powers};
use crate::{
    board::{Cell, Facing, Metres, PathCost},
    rules::{
        Aim, Fighter, Order, OrderKind, Part, Stance, ThingId, defense::DefensePool, odds::Blow,
        senses,
    },
    tactics::{
        Motive,
        crowd::Crowd,
        figure::{self, Arm, Figure},
        reckoner::{Stroke, Strokes, imagine, wear},
        risk,
        situation::{Foe, Situation},
        worth::Worth,
    },
};

/// From this chance to fell, finishing the target off is given as the reason.
const LIKELY_FALL: f64 = 0.4;
/// The share of the fight that a disarmed enemy is expected to spend without its weapon.
const SPENT_DISARMED: f64 = 0.25;

/// An enemy, with what is already coming to it.
pub struct Mark<'a> {
    situation: &'a Situation<'a>,
    foe: &'a Foe<'a>,
    defenses: DefensePool,
    from_friends: Strokes,
    toll_of_friends: f64,
    /// What its declared blows would cost my side, if it is not felled first.
    menace: Worth,
    /// What any wound is worth, for breaking its ritual.
    ritual: Worth,
}

impl<'a> Mark<'a> {
    pub fn new(situation: &'a Situation<'a>, foe: &'a Foe<'a>) -> Self {
        let (view, reckoner, target) = (situation.view, &situation.reckoner, foe.figure.fighter);
        let defenses = DefensePool::of(view, target);
        let from_friends: Strokes =
            situation.blows_at(target).map(|blow| reckoner.blow(blow, &defenses)).collect();
        let its_blows = view.orders_of(target).filter_map(|order| Blow::of(view, target, order));
        let menace = its_blows.map(|blow| {
            let defenses = DefensePool::of(view, blow.target);
            let toll = wear(&[reckoner.blow(blow, &defenses)], defenses.count).toll();
            Figure::of(view, blow.target).worth * toll
        });
        Self {
            toll_of_friends: wear(&from_friends, defenses.count).toll(),
            menace: menace.sum(),
            ritual: powers::stake_in_ritual(situation, foe.figure),
            situation,
            foe,
            defenses,
            from_friends,
        }
    }

    pub fn gain(&self, mine: &[Stroke]) -> Worth {
        let alone = wear(mine, self.defenses.count);
        let together = match self.from_friends.as_slice() {
            [] => alone,
            theirs => wear(&[theirs, mine].concat(), self.defenses.count),
        };
        self.foe.figure.worth * (together.toll() - self.toll_of_friends)
            + self.menace * alone.chance_to_fell()
            + self.ritual * alone.chance_to_wound()
    }

    fn target(&self) -> &'a Fighter {
        self.foe.figure.fighter
    }

    fn stroke(
        &self,
        attacker: &Fighter,
        order: Order,
        from: Cell,
        weapon: Option<ThingId>,
    ) -> Stroke {
        let declared = &imagine(order, from, weapon);
        self.situation
            .reckoner
            .blow(Blow { attacker, target: self.target(), declared }, &self.defenses)
    }

    /// The cell that I would strike from, after walking up to `stride`, if friends leave room.
    fn origin(&self, me: Figure, stride: Metres) -> Option<Cell> {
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

    fn motive(&self, kind: OrderKind, from: Cell, strokes: &[Stroke]) -> Motive {
        let Situation { view, me, ref foes, .. } = *self.situation;
        let unanswered = || {
            let may_strike =
                |foe: &Foe| !foe.has_declared && foe.figure.is_near(foe.stride, me.at());
            self.situation.blows_at(me.fighter).next().is_none() && !foes.iter().any(may_strike)
        };
        match kind {
            _ if self.ritual > Worth::ZERO => Motive::Interrupt,
            _ if senses::is_surprise(view, me.fighter, from, self.target()) => Motive::Surprise,
            _ if wear(strokes, self.defenses.count).chance_to_fell() >= LIKELY_FALL => {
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
struct Swing<'a> {
    mark: &'a Mark<'a>,
    order: Order,
    from: Cell,
    stroke: Stroke,
}

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let (view, fighter) = (situation.view, situation.me.fighter);
    let held = figure::best_weapon(view, fighter);
    let me = Figure { arm: Arm::of_weapon(view, held), ..situation.me };
    let second = held.filter(|_| held != fighter.first_weapon(view.things()));
    let weapon = || second.map(|id| view.thing(id).name.clone());
    let (step, charge) = (me.stride(view, true), me.stride(view, situation.engaged));

    let near = situation.foes.iter().filter(|foe| me.is_near(charge, foe.figure.at()));
    let marks: Vec<_> = near.map(|foe| Mark::new(situation, foe)).collect();
    let mut plain = Vec::new();
    for mark in &marks {
        let target = mark.target().id;
        let swing = |order: Order, from| Swing {
            mark,
            stroke: mark.stroke(fighter, order.clone(), from, held),
            order,
            from,
        };
        if let Some(from) = mark.origin(me, step) {
            let attack = swing(Order::Attack { target, weapon: weapon() }, from);
            let called =
                swing(Order::CalledShot { target, part: Part::Head, weapon: weapon() }, from);
            choices.extend(match me.range() {
                Some(_) => aim(&attack, held),
                None => disarm(&swing(Order::Disarm { target, weapon: weapon() }, from)),
            });
            let calling_pays = mark.gain(&[called.stroke]) > mark.gain(&[attack.stroke]);
            plain.push(if calling_pays { called } else { attack });
        }
        if let Some(from) = mark.origin(me, charge).filter(|_| me.range().is_none()) {
            let all_out = swing(Order::AllOut { target, weapon: weapon() }, from);
            choices.push(flurry(&all_out, &[], 1));
        }
    }
    let blows = fighter.blows_a_round();
    choices.extend(plain.iter().map(|first| flurry(first, &plain, blows)));
}

/// Opens with one swing, and gives each further blow to whichever it adds most to.
fn flurry(first: &Swing, swings: &[Swing], blows: usize) -> Choice {
    let mut orders = vec![first.order.clone()];
    let mut dealt = vec![(first, Strokes::from_slice(&[first.stroke]))];
    let others =
        swings.iter().filter(|swing| swing.from == first.from && swing.order != first.order);
    dealt.extend(others.filter(|_| blows > 1).map(|swing| (swing, Strokes::new())));
    let mut last = first;
    for _ in 1..blows {
        let added = dealt.iter_mut().map(|(swing, strokes)| {
            let more = [strokes.as_slice(), &[swing.stroke]].concat();
            (swing.mark.gain(&more) - swing.mark.gain(strokes), *swing, strokes)
        });
        let Some((_, swing, strokes)) = added.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        strokes.push(swing.stroke);
        orders.push(swing.order.clone());
        last = swing;
    }
    Choice {
        orders,
        motive: first.mark.motive(first.order.kind(), first.from, &dealt[0].1),
        gain: dealt.iter().map(|(swing, strokes)| swing.mark.gain(strokes)).sum(),
        end: last.mark.stance_after(first.from),
    }
}

fn disarm(swing: &Swing) -> Option<Choice> {
    let Mark { situation, foe, .. } = *swing.mark;
    let Situation { view, me, ref reckoner, .. } = *situation;
    if situation
        .blows_at(foe.figure.fighter)
        .any(|blow| blow.declared.order.kind() == OrderKind::Disarm)
    {
        return None;
    }
    let mut disarmed = foe.figure.fighter.clone();
    disarmed.gear.remove(disarmed.first_weapon(view.things())?);
    let harm_left = reckoner.pressure(Figure::of(view, &disarmed), me);
    let armed = Some(reckoner.pressure(foe.figure, me)).filter(|&armed| armed > harm_left)?;
    let taken_away = (1.0 - harm_left.ratio_to(armed)) * SPENT_DISARMED;
    let chance =
        if swing.mark.from_friends.is_empty() { swing.stroke.guarded } else { swing.stroke.open };
    let left_by_friends = foe.figure.worth * (1.0 - swing.mark.toll_of_friends);
    Some(Choice {
        orders: vec![swing.order.clone(); me.fighter.attack.blows],
        motive: Motive::Disarm,
        gain: left_by_friends * (taken_away * chance),
        end: swing.mark.stance_after(swing.from),
    })
}

/// An aim gains only what it adds to the next round's shot, and only if nobody spoils it.
fn aim(shot: &Swing, bow: Option<ThingId>) -> Option<Choice> {
    let (mark, situation) = (shot.mark, shot.mark.situation);
    let (me, target) = (situation.me.fighter, mark.target());
    let mut aimer = me.clone();
    aimer.status.aim = Some(Aim { target: target.id, ready: true });
    let defenses = situation.reckoner.usual_defenses(target);
    let declared = &imagine(shot.order.clone(), shot.from, bow);
    let toll = |attacker| {
        let stroke = situation.reckoner.blow(Blow { attacker, target, declared }, &defenses);
        wear(&[stroke], defenses.count).toll()
    };
    let added = mark.foe.figure.worth * (toll(&aimer) - toll(me));
    if added <= mark.gain(&[shot.stroke]) {
        return None;
    }
    let (orders, end) = (vec![Order::Aim { target: target.id }], mark.stance_after(shot.from));
    let unspoiled = 1.0 - risk::wounds(situation, &orders, end).chance_to_wound();
    Some(Choice { orders, motive: Motive::StrongDefense, gain: added * unspoiled, end })
}
