//! What `Tactical` would do and why, in one sentence.

use super::Voice;
use crate::{
    language::{Term, say, sentence},
    rules::{FighterId, Order},
    tactics::{Advice, Motive},
};

impl Term for Motive {
    const FAMILY: &'static str = "motive";
}

impl Voice<'_> {
    /// "Ana attacks the Thug: one good hit should end it."
    pub fn advice(self, fighter: FighterId, advice: &Advice) -> String {
        let l = self.language;
        let phrases = advice.orders.chunk_by(PartialEq::eq).map(|alike| match alike.len() {
            1 => self.order_phrase(&alike[0]),
            times => say!(l, "advice-times", deed = self.order_phrase(&alike[0]), times = times),
        });
        let phrase = phrases
            .reduce(|first, second| say!(l, "advice-and", first = first, second = second))
            .unwrap_or_else(|| self.order_phrase(&Order::WAIT));
        let who = self.the_fighter(fighter);
        sentence(say!(l, "advice", who = who, deed = phrase, why = l.term(advice.motive)))
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::{Scenario, language::Language};

    #[test]
    fn every_motive_has_its_words_in_every_language() {
        for language in Language::ALL {
            for motive in Motive::iter() {
                assert!(!language.term(motive).starts_with(Motive::FAMILY), "{motive:?}");
            }
        }
    }

    #[test]
    fn advice_is_one_sentence_with_the_order_and_the_reason() {
        let scenario = Scenario::open("toll-bridge").expect("a bundled scenario");
        let attack = Order::Attack { target: FighterId(4), weapon: None };
        let advice = Advice { orders: vec![attack; 2], motive: Motive::FromBehind };
        let said = Language::ALL.map(|l| Voice::new(&scenario, l).advice(FighterId(0), &advice));
        assert_eq!(
            said,
            [
                "Ana attacks the Thug twice: a blow from behind is the hardest to stop.",
                "Ana ataca o Capanga duas vezes: um golpe pelas costas é o mais difícil de deter.",
            ]
        );
    }
}
