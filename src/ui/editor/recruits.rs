//! Where new fighters come from: a pasted stat block, or the roster.

use egui::{Context, ScrollArea, TextEdit, Ui};

use super::fields::remove;
use crate::{
    chronicle::{self, dotted},
    language::{Language, printable, say},
    scenario::{
        ARMOURY, Source,
        file::{FighterFile, WeaponFile},
        statblock::{self, Concern, Imported},
    },
    ui::{
        desk::Desk,
        theme,
        widgets::{actions, capitalised, form_dialog, gold, muted, section, small_print, strong},
    },
};

/// Each fighter of a text with the remarks on it, worded; or why there is none.
type Reading = Result<Vec<(FighterFile, Vec<(Concern, String)>)>, String>;

#[derive(Default)]
pub struct Recruiter {
    pasted: String,
    read: Option<Reading>,
}

/// Someone to start from.
pub fn recruit(l: Language) -> FighterFile {
    let sword = WeaponFile {
        name: "Short sword".into(),
        attack: Some(35),
        defense: Some(30),
        ..Default::default()
    };
    FighterFile { name: say!(l, "recruit-name"), weapons: vec![sword], ..Default::default() }
}

impl Recruiter {
    /// Some once it is done with. The fighters have yet to be given a side and a place.
    pub fn show(&mut self, ctx: &Context, desk: &mut Desk) -> Option<Vec<FighterFile>> {
        let (l, mut chosen) = (desk.language(), None);
        let dismissed = form_dialog(ctx, "recruits", 860.0, |ui| {
            ui.heading(say!(l, "recruit-title"));
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.columns_const(|[left, right]| {
                let (pasted, kept) = (self.stat_block(left, l), roster(right, desk));
                chosen = pasted.or(kept.map(|fighter| vec![fighter]));
            });
            actions(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                if ui.button(say!(l, "cancel")).clicked() {
                    chosen = Some(Vec::new());
                }
                if ui.button(say!(l, "recruit-blank")).clicked() {
                    chosen = Some(vec![recruit(l)]);
                }
            });
        });
        chosen.or(dismissed.then(Vec::new))
    }

    fn stat_block(&mut self, ui: &mut Ui, l: Language) -> Option<Vec<FighterFile>> {
        section(ui, &say!(l, "recruit-paste"));
        ScrollArea::vertical().id_salt("text").max_height(150.0).show(ui, |ui| {
            let field =
                TextEdit::multiline(&mut self.pasted).desired_rows(8).desired_width(f32::INFINITY);
            let field = ui
                .add(field.hint_text(say!(l, "recruit-example")).font(egui::TextStyle::Monospace));
            if field.changed() {
                self.read = (!self.pasted.trim().is_empty()).then(|| read(&self.pasted, l));
            }
        });
        let fighters = match self.read.as_ref()? {
            Ok(fighters) => fighters,
            Err(why) => {
                ui.colored_label(theme::BAD, why);
                return None;
            }
        };
        let clicked = gold(ui, say!(l, "recruit-add", count = fighters.len()), true);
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

fn read(text: &str, l: Language) -> Reading {
    let worded = |Imported { fighter, remarks }| {
        (fighter, remarks.iter().map(|it| (it.concern(), chronicle::remark(it, l))).collect())
    };
    let read = statblock::import(Source::from_text("", text), l)
        .map(|all| all.into_iter().map(worded).collect());
    read.map_err(|bad| {
        bad.problems.iter().map(|it| capitalised(&chronicle::fault(&it.fault, l))).collect()
    })
}

fn summary(fighter: &FighterFile, l: Language) -> String {
    let weapons = fighter.weapons.iter().map(|weapon| {
        let skills =
            weapon.attack.map(|attack| format!(" {attack}/{}", weapon.defense.unwrap_or_default()));
        let translated = ARMOURY.portuguese(&weapon.name).filter(|_| l == Language::Portuguese);
        printable(translated.unwrap_or(&weapon.name)) + &skills.unwrap_or_default()
    });
    dotted(fighter.hp.map(|hp| say!(l, "hit-points", hp = hp)).into_iter().chain(weapons))
}

fn roster(ui: &mut Ui, desk: &mut Desk) -> Option<FighterFile> {
    let (l, mut chosen, mut dismissed) = (desk.language(), None, None);
    section(ui, &say!(l, "roster"));
    if desk.roster.fighters.is_empty() {
        ui.label(muted(say!(l, "roster-empty")));
    }
    for (place, fighter) in desk.roster.fighters.iter().enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            dismissed = dismissed.or(remove(ui, l).then_some(place));
            if ui.add(egui::Button::new(printable(&fighter.name)).truncate()).clicked() {
                chosen = Some(fighter.clone());
            }
            ui.add(egui::Label::new(small_print(summary(fighter, l))).truncate());
        });
    }
    if let Some(place) = dismissed {
        desk.roster.dismiss(place);
    }
    chosen
}
