//! What a cell is worth in the next round: the blow that can be struck from it and the friends that
//! it shields, less the blows at it.

use smallvec::SmallVec;

use super::{
    crowd::Crowd,
    duty::Duty,
    evaluator::{AttackEstimates, Effort, Exposed, damage_spread},
    foe::Foe,
    lines::DETOUR,
    situation::Situation,
    worth::Worth,
};
use crate::{
    board::{Cell, Metres},
    rules::{Condition, Fighter, Stance},
};

/// What the next round's blows count for beside this round's, since much may change first.
const OPPORTUNITY_WEIGHT: f64 = 0.4;
const THREAT_WEIGHT: f64 = 0.4;
const COVER_WEIGHT: f64 = 0.5;
/// How much of a charge counts, if the enemy has to advance first.
const AFTER_AN_ADVANCE: f64 = 0.4;

pub struct Outlook<'a> {
    situation: &'a Situation<'a>,
    duty: &'a Duty,
    /// Neither hidden nor aiming, since those are priced apart from the place.
    me: Fighter,
    /// What is known of each stance, since most choices leave the fighter where it is.
    hopes: SmallVec<[(Stance, Worth); 16]>,
    fears: SmallVec<[(Stance, Worth); 16]>,
}

impl<'a> Outlook<'a> {
    pub fn new(situation: &'a Situation<'a>, duty: &'a Duty) -> Self {
        let mut me = situation.me.fighter.clone();
        me.status.conditions.remove(Condition::Hidden);
        me.status.aim = None;
        Self { situation, duty, me, hopes: SmallVec::new(), fears: SmallVec::new() }
    }

    /// What there is to gain by standing so.
    pub fn hope(&mut self, stance: Stance) -> Worth {
        if let Some(&(_, hope)) = self.hopes.iter().find(|(known, _)| *known == stance) {
            return hope;
        }
        self.me.stance = stance;
        let patience = self.situation.patience;
        let hope = self.duty.mission.worth_at(stance.at)
            + self.opportunity() * (OPPORTUNITY_WEIGHT * patience)
            + self.duty.cover_from(self.situation, stance.at) * (COVER_WEIGHT * patience);
        self.hopes.push((stance, hope));
        hope
    }

    /// What there is to lose by it.
    pub fn fear(&mut self, stance: Stance) -> Worth {
        if let Some(&(_, fear)) = self.fears.iter().find(|(known, _)| *known == stance) {
            return fear;
        }
        self.me.stance = stance;
        let fear = self.threat() * (THREAT_WEIGHT * self.situation.caution);
        self.fears.push((stance, fear));
        fear
    }

    fn reaches(&self, foe: &Foe) -> bool {
        self.situation.view.map().in_reach(self.me.at(), foe.later.at())
    }

    fn opportunity(&self) -> Worth {
        let Situation { view, ref foes, ref evaluator, .. } = *self.situation;
        let me = self.situation.me.as_if(&self.me);
        let stride = me.stride(view, foes.iter().any(|foe| self.reaches(foe)));
        let losses = foes.iter().filter_map(|foe| {
            let approach = me.approach(view, Metres(stride.0 + foe.advance.0), foe.later.at())?;
            let loss = evaluator.loss(me, (approach.from, Effort::Hardest), foe.exposed_later());
            Some(foe.rating.worth * (loss * approach.likelihood))
        });
        losses.fold(Worth::ZERO, Worth::max)
    }

    fn threat(&self) -> Worth {
        let Situation { view, me, ref foes, ref evaluator, ref line, .. } = *self.situation;
        let at = self.me.at();
        let engaged_with = foes.iter().filter(|foe| self.reaches(foe)).count();
        let is_sealed =
            view.rules().zone_of_control && !line.has_a_way_round(at, foes[0].later.at());
        let mut crowd = Crowd::around(view.map(), at).sealed(is_sealed);
        let mut estimates = AttackEstimates::new();
        for foe in foes {
            let stride = foe.longest_stride();
            let Some(approach) = foe.later().approach(view, stride, at) else { continue };
            if foe.rating.is_melee() && !crowd.admits(&foe.later) {
                continue;
            }
            let mut likelihood = approach.likelihood / (1.0 + foe.later_rivals);
            if !foe.later().is_near(foe.later_stride, at) {
                likelihood *= AFTER_AN_ADVANCE;
            }
            let mut from = approach.from;
            if from != foe.later.at() {
                likelihood *= line.chance_to_pass(foe.later.at(), at, stride);
                from = self.back_open_to(foe).unwrap_or(from);
            }
            let distracted = engaged_with > usize::from(self.reaches(foe));
            let target = Exposed { fighter: me.fighter, stance: self.me.stance, distracted };
            let (attack, times) = evaluator.attacks(foe.later(), (from, Effort::Hardest), target);
            for _ in 0..times {
                estimates.push(attack.with_likelihood(likelihood));
            }
        }
        me.worth * damage_spread(&estimates, 1).loss()
    }

    /// The cell at my back, if a charger has the metres and the room to get round to it.
    fn back_open_to(&self, foe: &Foe) -> Option<Cell> {
        let Stance { at, facing } = self.me.stance;
        let back = at.step(facing.opposite());
        let is_open = foe.later().is_near(Metres(foe.later_stride.0 - DETOUR.0), at)
            && self.situation.is_free(back)
            && self.situation.line.has_a_way_round(at, foe.later.at());
        is_open.then_some(back)
    }
}
