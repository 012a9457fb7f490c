//! The form for a fighter's sheet, which shows the derived values as they change.

use egui::{Button, CollapsingHeader, Grid, Ui, vec2};
use strum::IntoEnumIterator;

use crate::{
    board::Facing,
    chronicle::{Voice, dotted},
    language::say,
    rules::{
        Attribute, Condition, Fighter, FighterState, Figure, OrderKind, Skill, View,
        damage::DamageKind, defense::DefenseKind,
    },
    scenario::{
        ARMOURY, Limit,
        file::{DEFAULT_ATTRIBUTE, FighterFile, MountFile, ScenarioFile},
    },
    ui::{
        kit::{
            explain::Explained,
            fields::{
                NUMBER_RANGE, add_menu, derived_field, dropdown, editable_list, gender_field,
                labelled, number_field, optional_field, remove_button, text_field,
            },
            widgets::{capitalised, small_print, strong},
        },
        panels::sheet::SheetRow,
    },
};

#[derive(Clone, Copy)]
pub struct SheetForm<'a> {
    pub voice: Voice<'a>,
    /// For its sides, its other fighters, and its own powers and items.
    pub file: &'a ScenarioFile,
    pub view: View<'a>,
    /// The fighter that the sheet made when it was last checked.
    pub fighter: &'a Fighter,
}

/// A folding part of the form.
type FormSection<'a> = fn(SheetForm<'a>, &mut Ui, &mut FighterFile);

impl<'a> SheetForm<'a> {
    pub fn show(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, voice) = (self.voice.language, self.voice);
        compact(ui);
        labelled(ui, &say!(l, "edit-name"), |ui| {
            if let Some(name) = text_field(ui, voice.word(&sheet.name), ui.available_width()) {
                sheet.name = name;
                sheet.known_as = None;
            }
        });
        self.identity(ui, sheet);
        self.position(ui, sheet);
        labelled(ui, &say!(l, "edit-arrives"), |ui| {
            if let Some(round) = optional_field(ui, &mut sheet.arrives, 3) {
                number_field(ui, round, 1..=Limit::Rounds.max() as i64);
            }
        });
        self.health(ui, sheet);
        self.sections(ui, sheet, false);
    }

    /// Puts first what a Narrator changes most. A battle knows a fighter by its name, so a new one is
    /// only what it is known as.
    pub fn show_in_battle(self, ui: &mut Ui, sheet: &mut FighterFile) {
        compact(ui);
        labelled(ui, &say!(self.voice.language, "edit-name"), |ui| {
            let shown = self.voice.word(sheet.known_as.as_ref().unwrap_or(&sheet.name));
            if let Some(name) = text_field(ui, shown, ui.available_width()) {
                sheet.known_as = (name != self.voice.word(&sheet.name)).then_some(name);
            }
        });
        self.health(ui, sheet);
        self.position(ui, sheet);
        self.sections(ui, sheet, true);
        ui.separator();
        self.identity(ui, sheet);
    }

    fn sections(self, ui: &mut Ui, sheet: &mut FighterFile, in_battle: bool) {
        let l = self.voice.language;
        let mut sections: [(_, _, FormSection<'a>); 8] = [
            (say!(l, "edit-attributes"), true, Self::attributes),
            (say!(l, "edit-weapons"), true, Self::weapons),
            (say!(l, "edit-protection"), true, Self::protection),
            (say!(l, "edit-conditions"), in_battle, Self::conditions),
            (say!(l, "edit-powers"), false, Self::powers),
            (say!(l, "edit-items"), false, Self::items),
            (say!(l, "edit-skills"), false, Self::skills),
            (say!(l, "edit-nature"), false, Self::nature),
        ];
        if in_battle {
            // Conditions come first.
            sections[..4].rotate_right(1);
        }
        for (index, (title, open, part)) in sections.into_iter().enumerate() {
            ui.add_space(2.0);
            let header = CollapsingHeader::new(strong(title)).id_salt(index).default_open(open);
            header.show_unindented(ui, |ui| part(self, ui, sheet));
        }
    }

    fn identity(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, voice) = (self.voice.language, self.voice);
        labelled(ui, &say!(l, "edit-side"), |ui| {
            if let Some(side) = text_field(ui, voice.word(&sheet.side), ui.available_width() - 34.0)
            {
                let mut known = self.file.fighters.iter().map(|it| &it.side);
                sheet.side = known.find(|it| voice.word(it) == side).cloned().unwrap_or(side);
            }
            let mut sides: Vec<_> = self.file.fighters.iter().map(|it| &it.side).collect();
            sides.sort();
            sides.dedup();
            ui.menu_button("▾", |ui| {
                for side in sides {
                    if ui.button(voice.word(side)).clicked() {
                        sheet.side.clone_from(side);
                    }
                }
            });
        });
        let figures = [(None, say!(l, "edit-figure-by-sheet"))]
            .into_iter()
            .chain(Figure::iter().map(|it| (Some(it), l.term(it))));
        labelled(ui, &say!(l, "edit-figure"), |ui| {
            dropdown(ui, "figure", &mut sheet.figure, figures)
        });
        gender_field(ui, l, &mut sheet.gender);
        ui.checkbox(&mut sheet.article, say!(l, "edit-article"));
    }

    fn position(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        labelled(ui, &say!(l, "edit-place"), |ui| {
            let map = self.view.map();
            ui.add(
                egui::DragValue::new(&mut sheet.at.x)
                    .range(0..=map.width() - 1)
                    .clamp_existing_to_range(false)
                    .speed(0.1),
            );
            ui.add(
                egui::DragValue::new(&mut sheet.at.y)
                    .range(0..=map.height() - 1)
                    .clamp_existing_to_range(false)
                    .speed(0.1),
            );
        });
        labelled(ui, &say!(l, "edit-facing"), |ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.spacing_mut().button_padding.x = 0.0;
            for (facing, arrow) in
                Facing::ALL.into_iter().zip(["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"])
            {
                let button =
                    Button::new(arrow).selected(sheet.facing == facing).min_size(vec2(20.0, 22.0));
                if ui.add(button).on_hover_text(capitalised(&l.term(facing))).clicked() {
                    sheet.facing = facing;
                }
            }
        });
    }

    fn attributes(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, fighter) = (self.voice.language, self.fighter);
        let FighterFile { con, str, dex, agi, int, will, per, cha, .. } = sheet;
        Grid::new("attributes").min_col_width(0.0).show(ui, |ui| {
            let written = Attribute::iter().zip([con, str, dex, agi, int, will, per, cha]);
            for (index, (attribute, value)) in written.enumerate() {
                ui.vertical(|ui| {
                    ui.set_width(62.0);
                    ui.label(small_print(l.term(attribute)));
                    derived_field(ui, l, value, DEFAULT_ATTRIBUTE);
                });
                if index % 4 == 3 {
                    ui.end_row();
                }
            }
        });
        let attributes = &fighter.profile.attributes;
        let moves =
            say!(l, "edit-moves", walk = fighter.walk().0, run = fighter.run(self.view.rules()).0);
        let strength =
            say!(l, "edit-strength", bonus = format!("{:+}", attributes.strength_bonus().0));
        let armoured = fighter.profile.armor.as_ref().map(|_| {
            say!(
                l,
                "edit-in-armor",
                dex = attributes[Attribute::Dex],
                agi = attributes[Attribute::Agi]
            )
        });
        ui.label(small_print(dotted([moves, strength, armoured.unwrap_or_default()])));
        labelled(ui, &say!(l, "edit-level"), |ui| derived_field(ui, l, &mut sheet.level, 1));
    }

    fn health(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, fighter) = (self.voice.language, self.fighter);
        let maximum = fighter.health.maximum.0.into();
        labelled(ui, &l.term(SheetRow::HitPoints), |ui| {
            derived_field(ui, l, &mut sheet.hp, maximum)
        })
        .explains(self.voice, SheetRow::HitPoints);
        labelled(ui, &say!(l, "edit-wounds"), |ui| {
            number_field(ui, &mut sheet.wounds, NUMBER_RANGE);
            ui.label(small_print(say!(
                l,
                "hit-points-of",
                hp = fighter.hp(),
                maximum = fighter.health.maximum
            )));
        });
    }

    fn protection(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, fighter) = (self.voice.language, self.fighter);
        labelled(ui, &say!(l, "edit-armor"), |ui| {
            let mut worn = fighter.profile.armor.as_ref().map(ToString::to_string);
            let known =
                ARMOURY.armor.iter().map(|it| (Some(it.name.clone()), self.voice.spelt(&it.name)));
            if dropdown(
                ui,
                "armor",
                &mut worn,
                [(None, say!(l, "edit-none"))].into_iter().chain(known),
            ) {
                sheet.armor = worn;
            }
        });
        labelled(ui, &l.term(SheetRow::Ip), |ui| {
            derived_field(ui, l, &mut sheet.ip, fighter.ip.plain.0.into())
        })
        .explains(self.voice, SheetRow::Ip);
        let agility = fighter.attribute(Attribute::Agi).0.into();
        labelled(ui, &l.term(DefenseKind::Dodge), |ui| {
            derived_field(ui, l, &mut sheet.dodge, agility)
        })
        .explains(self.voice, DefenseKind::Dodge);
        labelled(ui, &l.term(DefenseKind::Shield), |ui| {
            if let Some(skill) = optional_field(ui, &mut sheet.shield, 30) {
                number_field(ui, skill, NUMBER_RANGE);
            }
        })
        .explains(self.voice, DefenseKind::Shield);
        editable_list(ui, &mut sheet.wards, |ui, _, (kind, ip)| {
            let mut kept = true;
            labelled(ui, &say!(l, "edit-ward", kind = l.term(*kind)), |ui| {
                number_field(ui, ip, NUMBER_RANGE);
                kept = !remove_button(ui, l);
            });
            kept
        });
        let unwarded = |kind: &DamageKind| {
            kind.can_be_warded() && sheet.wards.iter().all(|(it, _)| it != kind)
        };
        let kinds = DamageKind::iter().filter(unwarded).map(|it| (it, capitalised(&l.term(it))));
        if let Some(kind) = add_menu(ui, say!(l, "edit-add-ward"), kinds) {
            sheet.wards.push((kind, 1));
        }
    }

    fn conditions(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        ui.horizontal_wrapped(|ui| {
            for condition in Condition::iter() {
                let state = FighterState::from(condition);
                let holds = sheet.conditions.contains(&condition);
                if ui
                    .add(Button::new(l.term(state)).selected(holds))
                    .explains(self.voice, state)
                    .clicked()
                {
                    sheet.conditions.retain(|&it| it != condition);
                    if !holds {
                        sheet.conditions.push(condition);
                    }
                }
            }
        });
        ui.checkbox(&mut sheet.blind_fighting, l.term(SheetRow::BlindFighting))
            .explains(self.voice, SheetRow::BlindFighting);
        labelled(ui, &say!(l, "edit-aiming-at"), |ui| {
            let enemies = self.view.fighters().filter(|it| it.is_enemy_of(self.fighter));
            let enemies =
                enemies.map(|it| (Some(it.name().to_owned()), self.voice.word(it.name())));
            dropdown(
                ui,
                "aim",
                &mut sheet.aiming_at,
                [(None, say!(l, "edit-nobody"))].into_iter().chain(enemies),
            );
        });
        labelled(ui, &say!(l, "edit-horse"), |ui| {
            let ridden = self.fighter.status.horse.map_or(MountFile::default(), Into::into);
            if let Some(MountFile { agi, con }) =
                optional_field(ui, &mut sheet.horse, MountFile::default())
            {
                derived_field(ui, l, agi, ridden.agi.unwrap_or_default())
                    .on_hover_text(l.term(Attribute::Agi));
                derived_field(ui, l, con, ridden.con.unwrap_or_default())
                    .on_hover_text(l.term(Attribute::Con));
            }
        });
    }

    fn skills(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        let Skill(untrained) = self.fighter.profile.first_aid;
        labelled(ui, &l.term(OrderKind::FirstAid), |ui| {
            derived_field(ui, l, &mut sheet.first_aid, untrained.into())
        });
        editable_list(ui, &mut sheet.skills, |ui, _, (name, value)| {
            let row = ui.horizontal(|ui| {
                if let Some(typed) = text_field(ui, name.clone(), 150.0) {
                    *name = typed;
                }
                number_field(ui, value, NUMBER_RANGE);
                !remove_button(ui, l)
            });
            row.inner
        });
        if ui.button(format!("+ {}", say!(l, "edit-add-skill"))).clicked() {
            let name = format!("{} {}", say!(l, "edit-add-skill"), sheet.skills.len() + 1);
            sheet.skills.push((name, 30));
        }
    }
}

fn compact(ui: &mut Ui) {
    ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
    ui.spacing_mut().button_padding = vec2(7.0, 3.0);
    ui.spacing_mut().interact_size = vec2(44.0, 22.0);
}
