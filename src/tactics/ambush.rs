//! A hidden fighter keeps to cover until its side can strike together.

use super::{Motive, choices::Choice, rating::Rating, situation::Situation};
use crate::rules::{Condition, Round, senses};

/// An enemy who has not walked into the trap by this round is not going to.
const WAITS_UNTIL: Round = Round(6);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ambush {
    Waiting,
    /// Worth springing, but only by surprise.
    Ready,
    /// Friends are fighting in the open, and cannot be left to it.
    Sprung,
}

/// What a choice does to an ambush, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Spoils,
    Keeps,
    Springs,
}

impl Ambush {
    /// None for one who is not hidden, or has waited long enough.
    pub fn of(situation: &Situation) -> Option<Self> {
        let Situation { view, me, ref foes, ref friends, .. } = *situation;
        if !me.fighter.is(Condition::Hidden) || view.round() > WAITS_UNTIL {
            return None;
        }
        let can_strike = |rating: &Rating| {
            let stride = rating.stride(view, false);
            foes.iter().any(|foe| rating.approach(view, stride, foe.rating.at()).is_some())
        };
        let standing = || friends.iter().filter(|friend| friend.is_conscious());
        let suspects = situation.nearest_foe().fighter.is(Condition::Alert);
        let mut side =
            view.fighters().filter(|it| it.id != me.fighter.id && !it.is_enemy_of(me.fighter));
        let begun = side.any(|friend| view.orders_of(friend).any(|it| it.victim().is_some()));
        if begun || (suspects && standing().any(|friend| !friend.is(Condition::Hidden))) {
            return can_strike(&me).then_some(Self::Sprung);
        }
        let mut band = standing().filter(|friend| friend.is(Condition::Hidden));
        let all_set = band.all(|friend| can_strike(&Rating::of(view, friend)));
        let last_chance = view.round() == WAITS_UNTIL;
        Some(if suspects || all_set || last_chance { Self::Ready } else { Self::Waiting })
    }

    /// How well a choice suits the ambush, which may then become its motive.
    pub fn judge(self, situation: &Situation, choice: &mut Choice) -> Fit {
        if choice.attacks() {
            let by_surprise = matches!(choice.motive, Motive::Surprise | Motive::SureHarm);
            let leaves_the_dark =
                situation.has_the_dark_on_its_side() && !situation.view.is_dark(choice.end.at);
            let springs =
                self == Self::Sprung || (self == Self::Ready && by_surprise && !leaves_the_dark);
            return if springs { Fit::Springs } else { Fit::Spoils };
        }
        let mut seekers = situation.foes.iter();
        let unseen = !seekers.any(|foe| senses::finds(situation.view, &foe.later, choice.end.at));
        let me = situation.me;
        if unseen && choice.end.at != me.at() {
            choice.motive = Motive::Stalk;
        } else if unseen && !choice.gains() {
            choice.motive = Motive::LieInWait;
        }
        if unseen { Fit::Keeps } else { Fit::Spoils }
    }
}
