//! A fighter's choices, the best first.

use std::{
    cmp::Ordering,
    collections::{BinaryHeap, binary_heap::PeekMut},
};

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
    choices: Vec<Choice>,
    left: BinaryHeap<Candidate>,
}

struct Candidate {
    /// Its place among the choices.
    index: usize,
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
        let mut choices = choices::all(situation, duty);
        let candidates = choices.iter_mut().enumerate().map(|(index, choice)| {
            let fit = ambush.map(|ambush| ambush.judge(situation, choice));
            let later = outlook.hope(choice.end);
            let at_most = choice.gain.max(Worth::ZERO) + later;
            Candidate { index, fit, later, at_most, priced: Priced::Hope }
        });
        let left = candidates.collect();
        Self { situation, outlook, choices, left }
    }
}

impl Iterator for Ranking<'_> {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        loop {
            let mut best = self.left.peek_mut()?;
            let choice = &mut self.choices[best.index];
            match best.priced {
                Priced::Hope => {
                    best.later = best.later - self.outlook.fear(choice.end);
                    best.at_most = choice.gain.max(Worth::ZERO) + best.later;
                    best.priced = Priced::Fear;
                }
                Priced::Fear => {
                    best.at_most = risk::gain_less_risk(self.situation, choice) + best.later;
                    best.priced = Priced::Risk;
                }
                Priced::Risk => {
                    PeekMut::pop(best);
                    return Some(Choice { orders: std::mem::take(&mut choice.orders), ..*choice });
                }
            }
        }
    }
}

impl Ord for Candidate {
    /// Of equals, the first that was offered is the greater.
    fn cmp(&self, other: &Self) -> Ordering {
        let by_price = || self.at_most.total_cmp(&other.at_most);
        self.fit.cmp(&other.fit).then_with(by_price).then(other.index.cmp(&self.index))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Candidate {}
