//! How a ruling is to be told: in the usual words, in the Narrator's own, or not at all.

use egui::{TextEdit, Ui};

use crate::{
    language::{Language, say},
    scenario::file::RulingFile,
};

#[derive(Default)]
pub struct Telling {
    words: String,
    silent: bool,
}

impl Telling {
    pub fn show(&mut self, ui: &mut Ui, l: Language) {
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.silent, say!(l, "telling-silent"))
                .on_hover_text(say!(l, "telling-silent-explained"));
            let field = TextEdit::singleline(&mut self.words).hint_text(say!(l, "telling-words"));
            ui.add_enabled(
                !self.silent,
                field.char_limit(2_000).desired_width(f32::INFINITY).margin(4),
            );
        });
    }

    pub fn tell(&self, ruling: RulingFile) -> RulingFile {
        match self.words.trim() {
            _ if self.silent => RulingFile::Told(String::new(), ruling.into()),
            "" => ruling,
            words => RulingFile::Told(words.to_owned(), ruling.into()),
        }
    }
}
