//! An enemy to attack, and what wounding it would add to the blows that friends have declared.

use super::{Strike, powers};
use crate::{
    rules::{Fighter, defense::DefensePool, odds::Blow},
    tactics::{
        evaluator::{AttackEstimate, AttackEstimates, damage_spread},
        foe::Foe,
        rating::Rating,
        situation::Situation,
        worth::Worth,
    },
};

/// What blows are worth once they have to go to another enemy.
const FREED_BLOWS: f64 = 0.5;
/// How likely a faster blade is to go all-out, if it could attack a friend of mine.
const GOES_ALL_OUT: f64 = 0.75;

pub struct TargetedFoe<'a> {
    pub situation: &'a Situation<'a>,
    pub foe: &'a Foe<'a>,
    pub defenses: DefensePool,
    pub from_friends: AttackEstimates,
    pub loss_to_friends: f64,
    /// What its declared blows would cost my friends, if it is not felled first.
    threat: Worth,
    /// What my friends' blows would gain elsewhere, if it is felled first.
    freed: Worth,
    /// What any wound is worth, for breaking its ritual.
    pub ritual: Worth,
}

impl<'a> TargetedFoe<'a> {
    pub fn new(situation: &'a Situation<'a>, foe: &'a Foe<'a>) -> Self {
        let (view, evaluator, target) = (situation.view, &situation.evaluator, foe.rating.fighter);
        let defenses = DefensePool::of(view, target);
        let from_friends: AttackEstimates =
            situation.blows_at(target).map(|blow| evaluator.blow(blow, &defenses)).collect();
        let its_blows = view.orders_of(target).filter_map(|order| Blow::of(view, target, order));
        let at_friends = its_blows.filter(|blow| blow.target.id != situation.me.fighter.id);
        let threat = at_friends.map(|blow| {
            let defenses = DefensePool::of(view, blow.target);
            let loss = damage_spread(&[evaluator.blow(blow, &defenses)], defenses.count).loss();
            Rating::of(view, blow.target).worth * loss
        });
        let loss_to_friends = damage_spread(&from_friends, defenses.count).loss();
        let frees_blows = view.rules().blows_adapt && situation.foes.len() > 1;
        let freed = foe.rating.worth * (loss_to_friends * f64::from(frees_blows) * FREED_BLOWS);
        Self {
            loss_to_friends,
            freed,
            threat: threat.sum(),
            ritual: powers::stake_in_ritual(situation, foe.rating),
            situation,
            foe,
            defenses,
            from_friends,
        }
    }

    pub fn fighter(&self) -> &'a Fighter {
        self.foe.rating.fighter
    }

    pub fn gain(&self, mine: &[AttackEstimate]) -> Worth {
        self.gain_against(mine, self.defenses.count, self.loss_to_friends)
    }

    /// The same once it has acted.
    pub fn late_gain(&self, mine: &[AttackEstimate]) -> Worth {
        self.gain(mine)
            - (self.threat + self.freed) * damage_spread(mine, self.defenses.count).chance_to_fell()
    }

    /// The same if it gave up its defence.
    pub fn gain_if_open(&self, mine: &[AttackEstimate]) -> Worth {
        self.gain_against(mine, 0, damage_spread(&self.from_friends, 0).loss())
    }

    fn gain_against(
        &self,
        mine: &[AttackEstimate],
        defenses: usize,
        loss_to_friends: f64,
    ) -> Worth {
        let alone = damage_spread(mine, defenses);
        let together = match self.from_friends.as_slice() {
            [] => alone,
            theirs => damage_spread(
                &AttackEstimates::from_iter(theirs.iter().chain(mine).copied()),
                defenses,
            ),
        };
        self.foe.rating.worth * (together.loss() - loss_to_friends)
            + (self.threat + self.freed) * alone.chance_to_fell()
            + self.ritual * alone.chance_to_wound()
    }

    /// The chance that it will give up its defence for a blow at someone else.
    pub fn chance_to_open_on_a_friend(&self) -> f64 {
        let is_tempted = self.foe.may_go_all_out(self.situation.view) && self.foe.rivals > 0.0;
        if is_tempted { GOES_ALL_OUT } else { 0.0 }
    }

    pub fn strike(&self, mine: &[AttackEstimate]) -> Strike {
        let more_if_open = match self.foe.has_declared {
            true => Worth::ZERO,
            false => self.gain_if_open(mine) - self.gain(mine),
        };
        let fells = damage_spread(mine, self.defenses.count).chance_to_fell();
        Strike { target: self.fighter().id, fells, more_if_open }
    }
}
