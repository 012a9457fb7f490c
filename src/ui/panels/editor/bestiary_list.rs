//! The bestiary, with a search field, and how many of the chosen fighter to add.

use egui::{Button, DragValue, Key, Label, ScrollArea, TextEdit, Ui};

use super::summary::summary;
use crate::{
    language::{Language, say},
    scenario::{bestiary, file::FighterFile},
    ui::kit::widgets::{muted, section_title, small_print},
};

const MOST_AT_ONCE: usize = 50;

pub struct BestiaryList {
    search: String,
    count: usize,
    /// Whether the search field has been given the focus.
    opened: bool,
}

impl Default for BestiaryList {
    fn default() -> Self {
        Self { search: String::new(), count: 1, opened: false }
    }
}

impl BestiaryList {
    /// Returns the fighters that a click, or Enter in the search field, chose.
    pub fn show(&mut self, ui: &mut Ui, l: Language) -> Option<Vec<FighterFile>> {
        section_title(ui, &say!(l, "bestiary"));
        let entered = ui.horizontal(|ui| self.search_row(ui, l)).inner;
        // The list shows what is being typed, and the parts before it count once they are found.
        let mut parts: Vec<_> =
            self.search.split([',', ';']).map(|part| self.query(part)).collect();
        let (count, search) = parts.pop().unwrap_or((self.count, ""));
        parts.retain(|(_, name)| !name.is_empty());
        let earlier: Option<Vec<_>> = parts
            .iter()
            .map(|&(count, name)| Some(bestiary::search(name, l).first()?.copies(count, l)))
            .collect();
        let found = if earlier.is_some() { bestiary::search(search, l) } else { Vec::new() };
        let mut chosen = found.first().filter(|_| entered && !search.is_empty());
        if found.is_empty() {
            ui.label(muted(say!(l, "bestiary-none")));
        }
        ScrollArea::vertical()
            .id_salt("bestiary")
            .max_height(330.0)
            .min_scrolled_height(330.0)
            .show(ui, |ui| {
                let mut family = None;
                for stock in &found {
                    if let Some(new) = stock.family().filter(|&it| family != Some(it)) {
                        family = Some(new);
                        ui.label(small_print(l.term(new)));
                    }
                    ui.horizontal(|ui| {
                        if ui.add(Button::new(stock.name(l))).clicked() {
                            chosen = Some(stock);
                        }
                        let figures = stock
                            .copies(1, l)
                            .iter()
                            .map(|sheet| summary(sheet, l))
                            .collect::<String>();
                        ui.add(Label::new(small_print(figures)).truncate());
                    });
                }
            });
        Some(earlier?.into_iter().flatten().chain(chosen?.copies(count, l)).collect())
    }

    /// Returns true when Enter is pressed in the search field.
    fn search_row(&mut self, ui: &mut Ui, l: Language) -> bool {
        ui.add(DragValue::new(&mut self.count).range(1..=MOST_AT_ONCE).speed(0.1).suffix(" ×"))
            .on_hover_text(say!(l, "bestiary-count"));
        let field = TextEdit::singleline(&mut self.search).hint_text(say!(l, "bestiary-search"));
        let field = ui.add(field.desired_width(f32::INFINITY).char_limit(200).margin(4));
        if !std::mem::replace(&mut self.opened, true) {
            field.request_focus();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// A number before the name, as in "5 skeletons", is how many.
    fn query<'a>(&self, part: &'a str) -> (usize, &'a str) {
        let name = part.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = part.trim_start().strip_suffix(name);
        let typed = digits.and_then(|digits| digits.parse::<usize>().ok());
        (typed.map_or(self.count, |count| count.clamp(1, MOST_AT_ONCE)), name.trim())
    }
}
