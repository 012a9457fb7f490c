//! Every field of a fighter, with the figures that follow from them shown as they change.

use egui::{Button, CollapsingHeader, Grid, Ui, vec2};
use strum::IntoEnumIterator;

use super::fields::{FIGURE, add, derived, each, gender, labelled, number, pick, remove, words};
use crate::{
    board::Facing,
    chronicle::{Voice, dotted},
    language::say,
    rules::{
        Attribute, Condition, Fighter, FighterState, OrderKind, Skill, View, damage::DamageKind,
        defense::DefenseKind,
    },
    scenario::{
        ARMOURY,
        file::{DEFAULT_ATTRIBUTE, FighterFile, MountFile, ScenarioFile},
    },
    ui::{
        explain::Explained,
        sheet::Figure,
        widgets::{capitalised, small_print, strong},
    },
};

#[derive(Clone, Copy)]
pub struct SheetForm<'a> {
    pub voice: Voice<'a>,
    /// For its sides, its other fighters, and its own powers and items.
    pub file: &'a ScenarioFile,
    pub view: View<'a>,
    /// The sheet as the engine last read it.
    pub read: &'a Fighter,
}

/// A folding part of the form.
type Part<'a> = fn(SheetForm<'a>, &mut Ui, &mut FighterFile);

impl<'a> SheetForm<'a> {
    pub fn show(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, voice) = (self.voice.language, self.voice);
        compact(ui);
        labelled(ui, &say!(l, "edit-name"), |ui| {
            if let Some(name) = words(ui, voice.word(&sheet.name), ui.available_width()) {
                sheet.name = name;
            }
        });
        self.identity(ui, sheet);
        self.place(ui, sheet);
        self.health(ui, sheet);
        self.parts(ui, sheet, false);
    }

    /// What a Narrator changes most comes first. The name is how the battle knows the fighter.
    pub fn show_in_battle(self, ui: &mut Ui, sheet: &mut FighterFile) {
        compact(ui);
        self.health(ui, sheet);
        self.place(ui, sheet);
        self.parts(ui, sheet, true);
        ui.separator();
        self.identity(ui, sheet);
    }

    fn parts(self, ui: &mut Ui, sheet: &mut FighterFile, in_battle: bool) {
        let l = self.voice.language;
        let mut parts: [(_, _, Part<'a>); 7] = [
            (say!(l, "edit-attributes"), true, Self::attributes),
            (say!(l, "edit-weapons"), true, Self::weapons),
            (say!(l, "edit-protection"), true, Self::protection),
            (say!(l, "edit-conditions"), in_battle, Self::conditions),
            (say!(l, "edit-powers"), false, Self::powers),
            (say!(l, "edit-items"), false, Self::items),
            (say!(l, "edit-skills"), false, Self::skills),
        ];
        parts[..4].rotate_right(in_battle.into());
        for (place, (title, open, part)) in parts.into_iter().enumerate() {
            ui.add_space(2.0);
            let header = CollapsingHeader::new(strong(title)).id_salt(place).default_open(open);
            header.show_unindented(ui, |ui| part(self, ui, sheet));
        }
    }

    fn identity(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, voice) = (self.voice.language, self.voice);
        labelled(ui, &say!(l, "edit-side"), |ui| {
            if let Some(side) = words(ui, voice.word(&sheet.side), ui.available_width() - 34.0) {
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
        gender(ui, l, &mut sheet.gender);
        ui.checkbox(&mut sheet.article, say!(l, "edit-article"));
    }

    fn place(self, ui: &mut Ui, sheet: &mut FighterFile) {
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
        let (l, read) = (self.voice.language, self.read);
        let FighterFile { con, str, dex, agi, int, will, per, cha, .. } = sheet;
        Grid::new("attributes").min_col_width(0.0).show(ui, |ui| {
            let written = Attribute::iter().zip([con, str, dex, agi, int, will, per, cha]);
            for (place, (attribute, value)) in written.enumerate() {
                ui.vertical(|ui| {
                    ui.set_width(62.0);
                    ui.label(small_print(l.term(attribute)));
                    derived(ui, l, value, DEFAULT_ATTRIBUTE);
                });
                if place % 4 == 3 {
                    ui.end_row();
                }
            }
        });
        let attributes = &read.profile.attributes;
        let moves =
            say!(l, "edit-moves", walk = read.walk().0, run = read.run(self.view.rules()).0);
        let strength =
            say!(l, "edit-strength", bonus = format!("{:+}", attributes.strength_bonus().0));
        let armoured = read.profile.armor.as_ref().map(|_| {
            say!(
                l,
                "edit-in-armor",
                dex = attributes[Attribute::Dex],
                agi = attributes[Attribute::Agi]
            )
        });
        ui.label(small_print(dotted([moves, strength, armoured.unwrap_or_default()])));
        labelled(ui, &say!(l, "edit-level"), |ui| _ = derived(ui, l, &mut sheet.level, 1));
    }

    fn health(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, read) = (self.voice.language, self.read);
        let maximum = read.health.maximum.0.into();
        labelled(ui, &l.term(Figure::HitPoints), |ui| _ = derived(ui, l, &mut sheet.hp, maximum))
            .explains(l, Figure::HitPoints);
        labelled(ui, &say!(l, "edit-wounds"), |ui| {
            number(ui, &mut sheet.wounds, FIGURE);
            ui.label(small_print(say!(
                l,
                "hit-points-of",
                hp = read.hp(),
                maximum = read.health.maximum
            )));
        });
    }

    fn protection(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, read) = (self.voice.language, self.read);
        labelled(ui, &say!(l, "edit-armor"), |ui| {
            let mut worn = read.profile.armor.as_ref().map(ToString::to_string);
            let known =
                ARMOURY.armor.iter().map(|it| (Some(it.name.clone()), self.known(&it.name)));
            if pick(ui, "armor", &mut worn, [(None, say!(l, "edit-none"))].into_iter().chain(known))
            {
                sheet.armor = worn;
            }
        });
        labelled(ui, &l.term(Figure::Ip), |ui| {
            _ = derived(ui, l, &mut sheet.ip, read.ip.plain.0.into())
        })
        .explains(l, Figure::Ip);
        let agility = read.attribute(Attribute::Agi).0.into();
        labelled(ui, &l.term(DefenseKind::Dodge), |ui| {
            _ = derived(ui, l, &mut sheet.dodge, agility)
        })
        .explains(l, DefenseKind::Dodge);
        labelled(ui, &l.term(DefenseKind::Shield), |ui| {
            if let Some(skill) = optional(ui, &mut sheet.shield, 30) {
                number(ui, skill, FIGURE);
            }
        })
        .explains(l, DefenseKind::Shield);
        each(ui, &mut sheet.wards, |ui, _, (kind, ip)| {
            let mut kept = true;
            labelled(ui, &say!(l, "edit-ward", kind = l.term(*kind)), |ui| {
                number(ui, ip, FIGURE);
                kept = !remove(ui, l);
            });
            kept
        });
        let unwarded = |kind: &DamageKind| {
            *kind != DamageKind::Fall && sheet.wards.iter().all(|(it, _)| it != kind)
        };
        let kinds = DamageKind::iter().filter(unwarded).map(|it| (it, capitalised(&l.term(it))));
        if let Some(kind) = add(ui, say!(l, "edit-add-ward"), kinds) {
            sheet.wards.push((kind, 1));
        }
    }

    fn conditions(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        ui.horizontal_wrapped(|ui| {
            for condition in Condition::iter() {
                let state = FighterState::from(condition);
                let holds = sheet.conditions.contains(&condition);
                if ui.add(Button::new(l.term(state)).selected(holds)).explains(l, state).clicked() {
                    sheet.conditions.retain(|&it| it != condition);
                    sheet.conditions.extend((!holds).then_some(condition));
                }
            }
        });
        ui.checkbox(&mut sheet.blind_fighting, l.term(Figure::BlindFighting))
            .explains(l, Figure::BlindFighting);
        labelled(ui, &say!(l, "edit-aiming-at"), |ui| {
            let enemies = self.view.fighters().filter(|it| it.is_enemy_of(self.read));
            let enemies =
                enemies.map(|it| (Some(it.name().to_owned()), self.voice.word(it.name())));
            pick(
                ui,
                "aim",
                &mut sheet.aiming_at,
                [(None, say!(l, "edit-nobody"))].into_iter().chain(enemies),
            );
        });
        labelled(ui, &say!(l, "edit-horse"), |ui| {
            let ridden = self.read.status.horse.map_or(MountFile::default(), Into::into);
            if let Some(MountFile { agi, con }) =
                optional(ui, &mut sheet.horse, MountFile::default())
            {
                derived(ui, l, agi, ridden.agi.unwrap_or_default())
                    .on_hover_text(l.term(Attribute::Agi));
                derived(ui, l, con, ridden.con.unwrap_or_default())
                    .on_hover_text(l.term(Attribute::Con));
            }
        });
    }

    fn skills(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        let Skill(untrained) = self.read.profile.first_aid;
        labelled(ui, &l.term(OrderKind::FirstAid), |ui| {
            _ = derived(ui, l, &mut sheet.first_aid, untrained.into())
        });
        each(ui, &mut sheet.skills, |ui, _, (name, value)| {
            let row = ui.horizontal(|ui| {
                *name = words(ui, name.clone(), 150.0).unwrap_or(name.clone());
                number(ui, value, FIGURE);
                !remove(ui, l)
            });
            row.inner
        });
        if ui.button(format!("+ {}", say!(l, "edit-add-skill"))).clicked() {
            let name = format!("{} {}", say!(l, "edit-add-skill"), sheet.skills.len() + 1);
            sheet.skills.push((name, 30));
        }
    }

    /// A name that the armoury or the scenario may have a translation for.
    pub(super) fn known(self, spelling: &str) -> String {
        self.voice.name(&ARMOURY.english(spelling).unwrap_or(spelling).into())
    }
}

fn compact(ui: &mut Ui) {
    ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
    ui.spacing_mut().button_padding = vec2(7.0, 3.0);
    ui.spacing_mut().interact_size = vec2(44.0, 22.0);
}

/// A box that says whether there is a value at all.
pub(super) fn optional<'a, T>(
    ui: &mut Ui,
    value: &'a mut Option<T>,
    fresh: T,
) -> Option<&'a mut T> {
    let mut present = value.is_some();
    if ui.checkbox(&mut present, "").changed() {
        *value = present.then_some(fresh);
    }
    value.as_mut()
}
