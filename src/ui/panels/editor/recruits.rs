//! The dialog that adds fighters: from the bestiary, a pasted stat block, the roster, or a plain one.

use egui::{Context, ScrollArea, TextEdit, Ui};

use super::{bestiary_list::BestiaryList, summary::summary};
use crate::{
    chronicle::{self, Voice},
    language::{Language, printable, say},
    scenario::{
        SourceText,
        file::{FighterFile, WeaponFile},
        statblock::{self, Concern, Imported},
    },
    ui::{
        kit::{
            fields::remove_button,
            theme,
            widgets::{
                capitalised, choice_row, dialog_buttons, form_dialog, gold_button, muted,
                section_title, small_print, strong,
            },
        },
        services::roster::UserRoster,
    },
};

/// The fighters in a pasted text, each with the remarks on it, or else why there are none.
type PastedFighters = Result<Vec<(FighterFile, Vec<(Concern, String)>)>, String>;

pub struct RecruitDialog {
    /// The side of those who are pasted or plain.
    friends: String,
    /// The side of those from the bestiary.
    foes: String,
    bestiary: BestiaryList,
    pasted: String,
    parsed: Option<PastedFighters>,
}

/// A plain fighter to start from.
fn plain_fighter(l: Language) -> FighterFile {
    let sword = WeaponFile {
        name: "Short sword".into(),
        attack: Some(35),
        defense: Some(30),
        ..Default::default()
    };
    FighterFile { name: say!(l, "recruit-name"), weapons: vec![sword], ..Default::default() }
}

impl RecruitDialog {
    /// The first of a battle's `sides` is the players'.
    pub fn new(sides: &[String], l: Language) -> Self {
        let foes = say!(l, "recruit-foes");
        let friends = sides
            .iter()
            .find(|side| **side != foes)
            .cloned()
            .unwrap_or_else(|| say!(l, "recruit-side"));
        let foes = sides.iter().find(|side| **side != friends).cloned().unwrap_or(foes);
        Self {
            friends,
            foes,
            bestiary: BestiaryList::default(),
            pasted: String::new(),
            parsed: None,
        }
    }

    /// Returns the chosen fighters when the dialog closes, which are none if it was cancelled. They
    /// have no position yet. One from the roster is on the side that it was kept with.
    pub fn show(
        &mut self,
        ctx: &Context,
        l: Language,
        roster: &mut UserRoster,
    ) -> Option<Vec<FighterFile>> {
        let mut chosen = None;
        let dismissed = form_dialog(ctx, "recruits", 860.0, |ui| {
            ui.heading(say!(l, "recruit-title"));
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.columns_const(|[left, right]| {
                left.spacing_mut().item_spacing.x = 8.0;
                let stock = self.bestiary.show(left, l).map(|it| on_side(it, &self.foes));
                let pasted = self.stat_block(right, l).map(|it| on_side(it, &self.friends));
                right.add_space(8.0);
                let from_roster = roster_list(right, l, roster);
                chosen = stock.or(pasted).or(from_roster.map(|kept| match kept.side.trim() {
                    "" => on_side(vec![kept], &self.friends),
                    _ => vec![kept],
                }));
            });
            dialog_buttons(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                if ui.button(say!(l, "cancel")).clicked() {
                    chosen = Some(Vec::new());
                }
                if ui.button(say!(l, "recruit-blank")).clicked() {
                    chosen = Some(on_side(vec![plain_fighter(l)], &self.friends));
                }
            });
        });
        chosen.or(dismissed.then(Vec::new))
    }

    fn stat_block(&mut self, ui: &mut Ui, l: Language) -> Option<Vec<FighterFile>> {
        section_title(ui, &say!(l, "recruit-paste"));
        ScrollArea::vertical().id_salt("text").max_height(150.0).show(ui, |ui| {
            let field =
                TextEdit::multiline(&mut self.pasted).desired_rows(8).desired_width(f32::INFINITY);
            let field = ui
                .add(field.hint_text(say!(l, "recruit-example")).font(egui::TextStyle::Monospace));
            if field.changed() {
                self.parsed = (!self.pasted.trim().is_empty()).then(|| parse(&self.pasted, l));
            }
        });
        let fighters = match self.parsed.as_ref()? {
            Ok(fighters) => fighters,
            Err(why) => {
                ui.colored_label(theme::BAD, why);
                return None;
            }
        };
        let clicked = gold_button(ui, say!(l, "recruit-add", count = fighters.len()), true);
        for (fighter, remarks) in fighters {
            ui.label(strong(printable(&fighter.name)));
            ui.label(small_print(summary(fighter, l)));
            for (concern, remark) in remarks {
                let colour = match concern {
                    Concern::LeftOut => theme::BAD,
                    Concern::Guessed => theme::GOLD,
                    Concern::Defaulted => theme::MUTED,
                };
                ui.label(small_print(format!("• {remark}")).color(colour));
            }
        }
        clicked.then(|| fighters.iter().map(|(fighter, _)| fighter.clone()).collect())
    }
}

fn on_side(fighters: Vec<FighterFile>, side: &str) -> Vec<FighterFile> {
    fighters.into_iter().map(|it| FighterFile { side: side.to_owned(), ..it }).collect()
}

/// A button for each of the `sides`, and for the `current` one. Returns the one that is clicked.
pub fn side_buttons(
    ui: &mut Ui,
    voice: Voice,
    sides: &[String],
    current: &String,
) -> Option<String> {
    let new = (!sides.contains(current)).then_some(current);
    let mut chosen = current;
    let changed =
        choice_row(ui, &mut chosen, sides.iter().chain(new).map(|side| (side, voice.word(side))));
    changed.then(|| chosen.clone())
}

fn parse(text: &str, l: Language) -> PastedFighters {
    let worded = |Imported { fighter, remarks }| {
        (fighter, remarks.iter().map(|it| (it.concern(), chronicle::remark(it, l))).collect())
    };
    let parsed = statblock::import(SourceText::from_text("", text), l)
        .map(|all| all.into_iter().map(worded).collect());
    parsed.map_err(|bad| {
        bad.problems.iter().map(|it| capitalised(&chronicle::fault(&it.fault, l))).collect()
    })
}

fn roster_list(ui: &mut Ui, l: Language, roster: &mut UserRoster) -> Option<FighterFile> {
    let mut chosen = None;
    let mut dismissed = None;
    section_title(ui, &say!(l, "roster"));
    if roster.fighters.is_empty() {
        ui.label(muted(say!(l, "roster-empty")));
    }
    for (index, fighter) in roster.fighters.iter().enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            if remove_button(ui, l) {
                dismissed = Some(index);
            }
            if ui.add(egui::Button::new(printable(&fighter.name)).truncate()).clicked() {
                chosen = Some(fighter.clone());
            }
            ui.add(egui::Label::new(small_print(summary(fighter, l))).truncate());
        });
    }
    if let Some(index) = dismissed {
        roster.remove(index);
    }
    chosen
}
