//! A fighter's choices, the best first.

use std::cmp::Ordering;

use super::{
    ambush::{Ambush, Fit},
    choices::{self, Choice},
    duty::Duty,
    outlook::Outlook,
    risk,
    situation::Situation,
    worth::Worth,
};

/// Prices only as much as it takes to know the next best. Each part of a price that is left to
/// work out can only lower it, so most choices are ruled out before their risks are weighed.
pub struct Ranking<'a> {
    situation: &'a Situation<'a>,
    outlook: Outlook<'a>,
    left: Vec<Candidate>,
}

struct Candidate {
    choice: Choice,
    /// How it suits an ambush, which comes before any price.
    fit: Option<Fit>,
    /// What the next round holds for it, as far as that is priced.
    later: Worth,
    /// Its price is no more than this.
    at_most: Worth,
    priced: Priced,
}

/// The last part of a price that has been worked out.
#[derive(Clone, Copy)]
enum Priced {
    Hope,
    Fear,
    Risk,
}

impl<'a> Ranking<'a> {
    pub fn of(situation: &'a Situation<'a>, duty: &'a Duty) -> Self {
        let mut outlook = Outlook::new(situation, duty);
        let ambush = Ambush::of(situation);
        let candidates = choices::all(situation, duty).into_iter().map(|mut choice| {
            let fit = ambush.map(|ambush| ambush.judge(situation, &mut choice));
            let later = outlook.hope(choice.end);
            let at_most = choice.gain.max(Worth::ZERO) + later;
            Candidate { choice, fit, later, at_most, priced: Priced::Hope }
        });
        let left = candidates.collect();
        Self { situation, outlook, left }
    }
}

impl Iterator for Ranking<'_> {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        loop {
            // Of equals, the first that was offered.
            let (index, best) =
                self.left.iter_mut().enumerate().min_by(|(_, a), (_, b)| b.rank(a))?;
            match best.priced {
                Priced::Hope => {
                    best.later = best.later - self.outlook.fear(best.choice.end);
                    best.at_most = best.choice.gain.max(Worth::ZERO) + best.later;
                    best.priced = Priced::Fear;
                }
                Priced::Fear => {
                    best.at_most = risk::gain_less_risk(self.situation, &best.choice) + best.later;
                    best.priced = Priced::Risk;
                }
                Priced::Risk => return Some(self.left.remove(index).choice),
            }
        }
    }
}

impl Candidate {
    fn rank(&self, other: &Self) -> Ordering {
        self.fit.cmp(&other.fit).then(self.at_most.total_cmp(&other.at_most))
    }
}
