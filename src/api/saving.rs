//! Saving a game, and what a player should be told about a save.

use std::{io, path::Path};

use super::Game;
use crate::{language::Language, play::Save, scenario::write};

impl Game {
    /// The game as it stands, even in the middle of a round. [`Game::new`] resumes it, and so do
    /// the window and `zephyrus run`.
    ///
    /// None if the file would be too large to open again.
    ///
    /// ```
    /// use zephyrus::{Game, Scenario};
    ///
    /// let mut game = Game::new(Scenario::open("toll-bridge")?)?;
    /// let need = game.advance();
    /// let save = game.save().ok_or("too large")?;
    ///
    /// let mut resumed = Game::new(Scenario::parse("saved", save.text())?)?;
    /// assert_eq!(resumed.advance(), need);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self) -> Option<Save> {
        self.transcript.save(&self.scenario, &self.battle)
    }

    /// What to tell the player if this game came from a save whose rounds do not lead to its
    /// state. It then goes on from the state, without its story.
    pub fn notice(&self, language: Language) -> Option<String> {
        self.divergence.as_ref().map(|divergence| divergence.notice(language))
    }
}

impl Save {
    /// The file's text, for [`Scenario::parse`](crate::Scenario::parse).
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Writes the file in one step, so that a failure leaves an older one whole.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn write_to(&self, path: impl AsRef<Path>) -> io::Result<()> {
        write::atomically(path.as_ref(), self.text.as_bytes())
    }

    /// What to tell the player if the save has the state but lacks rounds that were played.
    pub fn notice(&self, language: Language) -> Option<String> {
        self.dropped_rounds.map(|dropped| dropped.notice(language))
    }
}
