//! What a choice comes to in this round, once the enemy has had its say.
//!
//! Faster enemies have yet to declare, and strike a fighter where it stands. The one whom it attacks
//! picks the answer that is worst for it. Slower ones have declared, and strike if they still can.

use super::{
    choices::{Choice, Strike},
    crowd::Crowd,
    evaluator::{AttackEstimates, Effort, Exposed, damage_spread},
    foe::Foe,
    rating::{MainAttack, Rating},
    situation::Situation,
    worth::{DamageSpread, Worth},
};
use crate::{
    board::Cell,
    rules::{
        Condition, Fighter, FighterId, Order, Stance, defense::DefensePool, odds::Blow, senses,
    },
};

/// An enemy is this many times as likely to choose a target that has no defence.
const LURE_OF_NO_DEFENSE: f64 = 4.0;
/// How likely a faster enemy is to hold a blow for one who walks up to it.
const HOLDS_A_BLOW: f64 = 0.6;

/// The gain of a choice if the fighter lives to carry it out, less the wounds that it invites.
pub fn gain_less_risk(situation: &Situation, choice: &Choice) -> Worth {
    let answers =
        |foe: &&Foe| !foe.has_declared && choice.strike.is_some_and(|it| it.target == foe.later.id);
    let answering = situation.foes.iter().find(answers);
    let mut risk = Risk::new(situation, &choice.orders, choice.end, choice.strike);
    risk.add_all_but(answering.map(|foe| foe.later.id));
    let Some((foe, strike)) = answering.zip(choice.strike).filter(|_| !risk.is_unseen()) else {
        return risk.price(choice.gain);
    };
    let with_answer = |effort| {
        let mut risk = risk.clone();
        let likelihood = risk.add_undeclared(foe, effort);
        let goes_all_out = effort == Effort::Hardest && foe.may_go_all_out(situation.view);
        let opened = if goes_all_out { strike.more_if_open * likelihood } else { Worth::ZERO };
        risk.price(choice.gain + opened)
    };
    let efforts: &[_] = match foe.rating.main_attack {
        MainAttack::Melee(_) => &[Effort::Plain, Effort::Called, Effort::Hardest],
        MainAttack::Ranged(..) | MainAttack::Power { .. } => &[Effort::Plain],
    };
    efforts.iter().map(|&effort| with_answer(effort)).reduce(Worth::min).unwrap_or_default()
}

/// The wounds to expect from giving these orders and ending in this stance.
pub fn wounds(situation: &Situation, orders: &[Order], end: Stance) -> DamageSpread {
    let mut risk = Risk::new(situation, orders, end, None);
    risk.add_all_but(None);
    risk.spread()
}

/// The blows that some orders invite.
#[derive(Clone)]
struct Risk<'a> {
    situation: &'a Situation<'a>,
    orders: &'a [Order],
    end: Stance,
    strike: Option<Strike>,
    defenses: usize,
    /// The first `early` of them come before the orders are carried out.
    blows: AttackEstimates,
    early: usize,
    /// What the blows that it gets away from would cost the friends whom they go to instead.
    passed_on: Worth,
}

impl<'a> Risk<'a> {
    fn new(
        situation: &'a Situation<'a>,
        orders: &'a [Order],
        end: Stance,
        strike: Option<Strike>,
    ) -> Self {
        let kinds = orders.iter().map(Order::kind);
        let defenses = DefensePool::count_if_ordered(situation.view, situation.me.fighter, kinds);
        Self {
            situation,
            orders,
            end,
            strike,
            defenses,
            blows: AttackEstimates::new(),
            early: 0,
            passed_on: Worth::ZERO,
        }
    }

    fn is_unseen(&self) -> bool {
        self.situation.me.fighter.is(Condition::Hidden)
    }

    fn spread(&self) -> DamageSpread {
        damage_spread(&self.blows, self.defenses)
    }

    fn price(&self, gain: Worth) -> Worth {
        let Situation { me, caution, .. } = *self.situation;
        let all = self.spread();
        let felled_first = match self.early {
            _ if gain == Worth::ZERO => 0.0,
            early if early == self.blows.len() => all.chance_to_fell(),
            early => damage_spread(&self.blows[..early], self.defenses).chance_to_fell(),
        };
        gain * (1.0 - felled_first) - (me.worth * all.loss() + self.passed_on) * caution
    }

    fn exposed_to(&self, attacker: &Fighter, stance: Stance) -> Exposed<'a> {
        let Situation { view, me, .. } = *self.situation;
        let distracted = senses::orders_distract(view, || self.orders.iter(), attacker);
        Exposed { fighter: me.fighter, stance, distracted }
    }

    /// The chance that an enemy is still standing after my blow.
    fn outlives_my_blow(&self, enemy: FighterId) -> f64 {
        1.0 - self.strike.filter(|strike| strike.target == enemy).map_or(0.0, |strike| strike.fells)
    }

    fn add_all_but(&mut self, answering: Option<FighterId>) {
        let situation = self.situation;
        let Situation { view, me, ref foes, .. } = *situation;
        if self.is_unseen() {
            return;
        }
        let mut crowd = Crowd::around(view.map(), me.at());
        for foe in foes.iter().filter(|foe| !foe.has_declared && Some(foe.later.id) != answering) {
            let comes = foe.rating.is_melee() && foe.rating.is_near(foe.stride, me.at());
            if !comes || crowd.admits(foe.rating.fighter) {
                self.add_undeclared(foe, if comes { Effort::Hardest } else { Effort::Plain });
            }
        }
        for foe in foes.iter().filter(|foe| foe.is_ready) {
            self.add_held_blow(foe, 1.0 / (1.0 + foe.rivals_in_reach(situation)));
        }
        if self.end.at != me.at() {
            foes.iter().for_each(|foe| self.add_intercepted_charge(foe));
            crowd = Crowd::around(view.map(), self.end.at);
        }
        for blow in situation.blows_at(me.fighter) {
            let Some((from, stance)) = self.where_it_falls(blow) else {
                self.passed_on += self.cost_to_a_friend(blow).unwrap_or_default();
                continue;
            };
            if blow.is_shot(view) || crowd.admits(blow.attacker) {
                let Blow { attacker, declared, .. } = blow;
                let target = self.exposed_to(attacker, stance);
                let estimate = situation.evaluator.supposed(
                    attacker,
                    (&declared.order, declared.thing),
                    from,
                    target,
                );
                self.blows.push(estimate.with_likelihood(self.outlives_my_blow(attacker.id)));
            }
        }
    }

    /// Adds what a faster enemy might do, and says how likely it is to strike first.
    fn add_undeclared(&mut self, foe: &Foe, effort: Effort) -> f64 {
        let Situation { view, me, ref evaluator, ref line, .. } = *self.situation;
        // Only an all-out attack charges.
        let stride =
            if effort == Effort::Hardest { foe.stride } else { foe.rating.stride(view, true) };
        let Some(approach) = foe.rating.approach(view, stride, me.at()) else {
            if foe.rating.is_melee() {
                let is_my_target = self.strike.is_some_and(|it| it.target == foe.later.id);
                let holds = if is_my_target { 1.0 } else { HOLDS_A_BLOW };
                self.add_held_blow(foe, holds / (1.0 + foe.rivals_in_reach(self.situation)));
            }
            return 0.0;
        };
        let lure = if self.defenses == 0 { LURE_OF_NO_DEFENSE } else { 1.0 };
        let walks = approach.from != foe.rating.at();
        let gets_there =
            if walks { line.chance_to_pass(foe.rating.at(), me.at(), stride) } else { 1.0 };
        let likelihood = approach.likelihood * gets_there * lure / (lure + foe.rivals);
        let target = self.exposed_to(foe.rating.fighter, me.fighter.stance);
        let (attack, times) = evaluator.attacks(foe.rating, (approach.from, effort), target);
        for _ in 0..times {
            self.blows.insert(self.early, attack.with_likelihood(likelihood));
            self.early += 1;
        }
        likelihood
    }

    /// Adds the one plain blow that a ready enemy strikes, if I end where it can.
    fn add_held_blow(&mut self, foe: &Foe, likelihood: f64) {
        let Situation { view, ref evaluator, .. } = *self.situation;
        let (from, holder) = (foe.rating.at(), foe.rating.fighter);
        let weapon = holder.first_weapon(view.things());
        let reaches = match view.weapon(weapon).range {
            Some(range) => {
                from.is_within(range.normal, self.end.at) && view.map().has_sight(from, self.end.at)
            }
            None => view.map().in_reach(from, self.end.at),
        };
        if reaches {
            let target = self.exposed_to(holder, self.end);
            let order = Order::Attack { target: target.fighter.id, weapon: None };
            let estimate = evaluator.supposed(holder, (&order, weapon), from, target);
            self.blows
                .push(estimate.with_likelihood(likelihood * self.outlives_my_blow(holder.id)));
        }
    }

    /// Adds a charge declared at a friend, which comes to me if I step in its way.
    fn add_intercepted_charge(&mut self, foe: &Foe) {
        let Situation { view, me, ref evaluator, ref line, .. } = *self.situation;
        let charger = foe.rating.fighter;
        let charges =
            view.orders_of(charger).filter(|it| it.path.moves() && view.rules().blows_adapt);
        let mut blows = charges.filter_map(|declared| Blow::of(view, charger, declared));
        let Some(Blow { target: friend, declared, .. }) =
            blows.find(|blow| blow.target.id != me.fighter.id)
        else {
            return;
        };
        let stopped =
            1.0 - line.chance_to_pass_one(self.end.at, charger.at(), friend.at(), declared.stride);
        if stopped > 0.0 {
            let (from, target) =
                (self.end.at.step_toward(charger.at()), self.exposed_to(charger, self.end));
            let estimate =
                evaluator.supposed(charger, (&declared.order, declared.thing), from, target);
            self.blows.push(estimate.with_likelihood(stopped));
        }
    }

    /// What a blow that cannot get at me would cost the friend whom it goes to instead.
    fn cost_to_a_friend(&self, Blow { attacker, declared, .. }: Blow) -> Option<Worth> {
        let Situation { view, me, ref allies, ref evaluator, .. } = *self.situation;
        let rating = Rating {
            fighter: attacker,
            main_attack: MainAttack::of_weapon(view, declared.thing),
            ..me
        };
        let friends = allies.iter().map(|ally| ally.rating).filter(|_| view.rules().blows_adapt);
        let friend = friends.min_by_key(|friend| friend.at().distance_squared(attacker.at()))?;
        let from = rating.approach(view, declared.stride, friend.at())?.from;
        let target =
            Exposed { fighter: friend.fighter, stance: friend.fighter.stance, distracted: false };
        let estimate =
            evaluator.supposed(attacker, (&declared.order, declared.thing), from, target);
        Some(
            friend.worth
                * damage_spread(&[estimate], DefensePool::count_for(view, friend.fighter)).loss(),
        )
    }

    /// The cell that a declared blow would come from and how I would stand, unless it would be lost.
    fn where_it_falls(&self, blow: Blow) -> Option<(Cell, Stance)> {
        let Situation { view, me, .. } = *self.situation;
        let Blow { attacker, declared, .. } = blow;
        if self.end.at == me.at() {
            return Some((declared.path.end(), self.end));
        }
        let reaches = |cell| view.map().in_reach(attacker.at(), cell);
        if view.rules().parting_blows
            && !blow.is_shot(view)
            && reaches(me.at())
            && !reaches(self.end.at)
        {
            return Some((attacker.at(), me.fighter.stance));
        }
        let main_attack = MainAttack::of_weapon(view, declared.thing);
        let rating = Rating { fighter: attacker, main_attack, ..me };
        Some((rating.approach(view, declared.stride, self.end.at)?.from, self.end))
    }
}

impl Foe<'_> {
    /// How many of my friends a blow that it holds could go to instead of me.
    fn rivals_in_reach(&self, situation: &Situation) -> f64 {
        if !self.rating.is_melee() {
            return self.rivals;
        }
        let allies = situation.allies.iter();
        allies.filter(|ally| ally.rating.at().touches(self.rating.at())).count() as f64
    }
}
