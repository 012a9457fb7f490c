//! A game in words.

use super::Game;
use crate::{
    chronicle::{
        Voice,
        post::{self, PostFormat},
    },
    combat::Rejection,
    language::Language,
    rules::{Order, Round, SideId},
};

impl Game {
    /// The story so far in plain sentences, as a side saw it or with none as the Narrator did.
    /// It only grows at its end, so a program can print the lines that are new.
    ///
    /// ```
    /// use zephyrus::{Game, Language, Scenario};
    ///
    /// let mut game = Game::new(Scenario::open("first-fight")?)?;
    /// game.advance();
    /// assert_eq!(game.story(Language::Portuguese, None)[0], "Rodada 1");
    /// # Ok::<(), zephyrus::BadFile>(())
    /// ```
    pub fn story(&self, language: Language, audience: Option<SideId>) -> Vec<String> {
        post::sentences(self.voice(language), self.battle.events(), audience)
    }

    /// A post of the rounds from `first` on, which ends with the fighters and the map as they now
    /// stand. A side's post leaves out hidden enemies, and all enemies' numbers.
    ///
    /// ```
    /// use zephyrus::{Game, Language, PostFormat, Round, Scenario};
    ///
    /// let mut game = Game::new(Scenario::open("first-fight")?)?;
    /// game.leave_to_the_computer();
    /// game.advance();
    /// let post = game.post(Language::English, PostFormat::BbCode, None, Round(2));
    /// assert!(post.contains("[b]Round 2[/b]") && !post.contains("[b]Round 1[/b]"));
    /// # Ok::<(), zephyrus::BadFile>(())
    /// ```
    pub fn post(
        &self,
        language: Language,
        format: PostFormat,
        audience: Option<SideId>,
        first: Round,
    ) -> String {
        let events = post::events_from(first, self.battle.events());
        let options = post::PostOptions { format, audience, table: false };
        post::write(self.voice(language), options, events, self.battle.scene())
    }

    /// An order in a few words, to follow a fighter's name. None if it names a fighter who is not
    /// in this battle.
    ///
    /// ```
    /// use zephyrus::{Game, Language, Order, Scenario};
    ///
    /// let game = Game::new(Scenario::open("first-fight")?)?;
    /// let words = game.describe(Language::English, &Order::StandUp);
    /// assert_eq!(words.as_deref(), Some("stands up"));
    /// # Ok::<(), zephyrus::BadFile>(())
    /// ```
    pub fn describe(&self, language: Language, order: &Order) -> Option<String> {
        let is_known = order.target().is_none_or(|id| id.0 < self.battle.scene().fighters.len());
        is_known.then(|| self.voice(language).order_phrase(order))
    }

    /// Why an input was refused, as a clause. A [`Rejection`] by itself displays it in English.
    pub fn explain(&self, language: Language, rejection: &Rejection) -> String {
        self.voice(language).refusal(&rejection.why)
    }

    fn voice(&self, language: Language) -> Voice<'_> {
        Voice::of(&self.scenario, self.battle.scene(), language)
    }
}
