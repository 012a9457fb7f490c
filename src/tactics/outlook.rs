//! What a cell is worth in the next round: the blow that can be struck from it, less those at it.

use super::{
    choices::Choice,
    crowd::Crowd,
    evaluator::{AttackEstimates, Effort, damage_spread},
    situation::Situation,
    worth::Worth,
};
use crate::rules::{Condition, Fighter, Stance};

/// What the next round's blows count for beside this round's, since much may change first.
const OPPORTUNITY_WEIGHT: f64 = 0.5;
const THREAT_WEIGHT: f64 = 0.5;

pub struct Outlook<'a> {
    situation: &'a Situation<'a>,
    /// Most choices leave the fighter where it is.
    known: Vec<(Stance, Worth)>,
}

impl<'a> Outlook<'a> {
    pub fn new(situation: &'a Situation<'a>) -> Self {
        Self { situation, known: Vec::new() }
    }

    pub fn after(&mut self, choice: &Choice) -> Worth {
        if let Some(&(_, worth)) = self.known.iter().find(|(stance, _)| *stance == choice.end) {
            return worth;
        }
        let Situation { me, patience, caution, .. } = *self.situation;
        let mut me = Fighter { stance: choice.end, ..me.fighter.clone() };
        // Hiding and aiming are priced apart from the place.
        me.status.conditions.remove(Condition::Hidden);
        me.status.aim = None;
        let worth = self.opportunity(&me) * (OPPORTUNITY_WEIGHT * patience)
            - self.threat(&me) * (THREAT_WEIGHT * caution);
        self.known.push((choice.end, worth));
        worth
    }

    fn opportunity(&self, me: &Fighter) -> Worth {
        let Situation { view, ref foes, ref evaluator, .. } = *self.situation;
        let me = self.situation.me.as_if(me);
        let engaged = foes.iter().any(|foe| view.map().in_reach(me.at(), foe.later.at()));
        let stride = me.stride(view, engaged);
        let losses = foes.iter().filter_map(|foe| {
            let approach = me.approach(view, stride, foe.later.at())?;
            Some(
                evaluator.loss(me, (approach.from, Effort::Hardest), foe.later())
                    * approach.likelihood,
            )
        });
        losses.fold(Worth::ZERO, Worth::max)
    }

    fn threat(&self, me: &Fighter) -> Worth {
        let Situation { view, ref foes, ref evaluator, .. } = *self.situation;
        let defenses = evaluator.usual_defenses(me);
        let mut estimates = AttackEstimates::new();
        let mut crowd = Crowd::around(view.map(), me.at());
        for foe in foes {
            let Some(approach) = foe.later().approach(view, foe.later_stride, me.at()) else {
                continue;
            };
            if foe.rating.range().is_none() && !crowd.admits(&foe.later) {
                continue;
            }
            let likelihood = approach.likelihood / (1.0 + foe.later_rivals);
            let attacks =
                evaluator.attacks(foe.later(), (approach.from, Effort::Hardest), me, &defenses);
            estimates.extend(attacks.map(|estimate| estimate.with_likelihood(likelihood)));
        }
        self.situation.me.worth * damage_spread(&estimates, defenses.count).loss()
    }
}
