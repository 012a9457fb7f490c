//! What a place promises for the next round: the blow to strike from it, and those to fear there.

use super::{
    choices::Choice,
    crowd::Crowd,
    reckoner::{Manner, Strokes, wear},
    situation::Situation,
    worth::Worth,
};
use crate::rules::{Condition, Fighter, Stance};

/// What the next round's blows count for beside this round's, since much may change first.
const PROMISE: f64 = 0.5;
const DREAD: f64 = 0.5;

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
        let worth = self.promise(&me) * (PROMISE * patience) - self.dread(&me) * (DREAD * caution);
        self.known.push((choice.end, worth));
        worth
    }

    fn promise(&self, me: &Fighter) -> Worth {
        let Situation { view, ref foes, ref reckoner, .. } = *self.situation;
        let me = self.situation.me.as_if(me);
        let engaged = foes.iter().any(|foe| view.map().in_reach(me.at(), foe.later.at()));
        let stride = me.stride(view, engaged);
        let tolls = foes.iter().filter_map(|foe| {
            let approach = me.approach(view, stride, foe.later.at())?;
            Some(
                reckoner.toll(me, (approach.from, Manner::Hardest), foe.later())
                    * approach.likelihood,
            )
        });
        tolls.fold(Worth::ZERO, Worth::max)
    }

    fn dread(&self, me: &Fighter) -> Worth {
        let Situation { view, ref foes, ref reckoner, .. } = *self.situation;
        let defenses = reckoner.usual_defenses(me);
        let mut strokes = Strokes::new();
        let mut crowd = Crowd::around(view.map(), me.at());
        for foe in foes {
            let Some(approach) = foe.later().approach(view, foe.later_stride, me.at()) else {
                continue;
            };
            if foe.figure.range().is_none() && !crowd.admits(&foe.later) {
                continue;
            }
            let likelihood = approach.likelihood / (1.0 + foe.later_rivals);
            let attacks =
                reckoner.attacks(foe.later(), (approach.from, Manner::Hardest), me, &defenses);
            strokes.extend(attacks.map(|stroke| stroke.with_likelihood(likelihood)));
        }
        self.situation.me.worth * wear(&strokes, defenses.count).toll()
    }
}
