//! The sheet form's sections for weapons, powers and items.

use egui::{CollapsingHeader, Ui};
use strum::IntoEnumIterator;

use super::sheet_form::SheetForm;
use crate::{
    language::say,
    rules::{ThingId, Weapon, WeaponLook, damage::DamageKind},
    scenario::{
        ARMOURY,
        file::{FighterFile, WeaponFile},
    },
    ui::{
        kit::{
            explain::Explained,
            fields::{
                NUMBER_RANGE, add_menu, derived_field, dropdown, editable_list, gender_field,
                labelled, number_field, optional_field, remove_button, text_field,
            },
            theme,
            widgets::{capitalised, small_print},
        },
        panels::sheet::{self, SheetRow},
    },
};

impl SheetForm<'_> {
    pub(super) fn weapons(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, fighter) = (self.voice.language, self.fighter);
        let mut promoted = None;
        editable_list(ui, &mut sheet.weapons, |ui, index, weapon| {
            // The engine lists a fighter's own weapons in the sheet's order.
            let id = fighter.attack.weapons.trained.get(index).map(|&(id, _)| id);
            let card =
                theme::panel(6).stroke((1.0, theme::BORDER)).corner_radius(6).show(ui, |ui| {
                    let row = ui.horizontal(|ui| {
                        if let Some(name) = text_field(
                            ui,
                            self.voice.spelt(&weapon.name),
                            ui.available_width() - 70.0,
                        ) {
                            self.rename(weapon, name, id);
                        }
                        let first = egui::Button::new("↑").frame_when_inactive(false);
                        if ui
                            .add_enabled(index > 0, first)
                            .on_hover_text(say!(l, "edit-in-hand"))
                            .clicked()
                        {
                            promoted = Some(index);
                        }
                        !remove_button(ui, l)
                    });
                    self.weapon(ui, weapon, id, index);
                    row.inner
                });
            card.inner
        });
        if let Some(index) = promoted.filter(|&index| index < sheet.weapons.len()) {
            sheet.weapons[..=index].rotate_right(1);
        }
        let known = ARMOURY.weapons.iter().map(|it| (it.name.clone(), self.voice.spelt(&it.name)));
        if let Some(name) = add_menu(ui, say!(l, "edit-add-weapon"), known) {
            sheet.weapons.push(WeaponFile { name, ..WeaponFile::default() });
        }
        labelled(ui, &say!(l, "brawl"), |ui| {
            derived_field(ui, l, &mut sheet.brawl.attack, fighter.attack.weapons.brawl.0.into());
            derived_field(ui, l, &mut sheet.brawl.defense, fighter.defense.parry.brawl.0.into());
        })
        .explains(self.voice, SheetRow::Weapon);
        labelled(ui, &l.term(SheetRow::Attacks), |ui| derived_field(ui, l, &mut sheet.attacks, 1))
            .explains(self.voice, SheetRow::Attacks);
    }

    /// A weapon renamed to something that the armoury does not know keeps the values that it had.
    fn rename(self, weapon: &mut WeaponFile, name: String, id: Option<ThingId>) {
        if let (Some(known), None) = (ARMOURY.weapon(&weapon.name), ARMOURY.weapon(&name)) {
            let Weapon { damage, kind, two_handed, look, .. } = *self.view.weapon(id);
            weapon.damage = Some(damage.to_string());
            weapon.range = weapon.range.or(known.range);
            weapon.kind = Some(kind);
            weapon.two_handed = Some(two_handed);
            weapon.look = Some(look);
        }
        weapon.name = name;
    }

    fn weapon(self, ui: &mut Ui, weapon: &mut WeaponFile, id: Option<ThingId>, index: usize) {
        let l = self.voice.language;
        let fighter = self.fighter;
        let things = self.view.things();
        let stats = self.view.weapon(id);
        labelled(ui, &say!(l, "edit-attack-defense"), |ui| {
            let values =
                [fighter.attack.weapons.with(id, things), fighter.defense.parry.with(id, things)];
            let WeaponFile { attack, defense, points, .. } = weapon;
            let fields = [(attack, &mut points.attack), (defense, &mut points.defense)];
            for ((value, points), now) in
                fields.into_iter().zip(values).take(if stats.range.is_some() { 1 } else { 2 })
            {
                if derived_field(ui, l, value, now.0.into()).changed() {
                    *points = None;
                }
            }
        });
        CollapsingHeader::new(small_print(sheet::weapon(self.view, fighter, id)))
            .id_salt("more")
            .show_unindented(ui, |ui| {
                labelled(ui, &say!(l, "edit-points"), |ui| {
                    let WeaponFile { attack, defense, points, .. } = weapon;
                    for (value, points) in
                        [(attack, &mut points.attack), (defense, &mut points.defense)]
                    {
                        if derived_field(ui, l, points, 0).changed() {
                            *value = None;
                        }
                    }
                });
                labelled(ui, &say!(l, "edit-damage"), |ui| {
                    let shown = weapon.damage.clone().unwrap_or(stats.damage.to_string());
                    if let Some(typed) = text_field(ui, shown, 90.0) {
                        weapon.damage = Some(typed);
                    }
                });
                labelled(ui, &say!(l, "edit-kind"), |ui| {
                    let mut kind = stats.kind;
                    if dropdown(
                        ui,
                        "kind",
                        &mut kind,
                        DamageKind::iter().map(|it| (it, capitalised(&l.term(it)))),
                    ) {
                        weapon.kind = Some(kind);
                    }
                });
                self.range(ui, weapon);
                gender_field(ui, l, &mut weapon.gender);
                labelled(ui, &say!(l, "edit-look"), |ui| {
                    let mut look = stats.look;
                    if dropdown(
                        ui,
                        "look",
                        &mut look,
                        WeaponLook::iter().map(|it| (it, l.term(it))),
                    ) {
                        weapon.look = Some(look);
                    }
                });
                for (label, field, mut now) in [
                    (say!(l, "edit-adds-strength"), &mut weapon.strength, stats.adds_strength),
                    (say!(l, "edit-two-handed"), &mut weapon.two_handed, stats.two_handed),
                ] {
                    if ui.checkbox(&mut now, label).changed() {
                        *field = Some(now);
                    }
                }
                ui.add_enabled(
                    index > 0 && !weapon.natural,
                    egui::Checkbox::new(&mut weapon.off_hand, say!(l, "edit-off-hand")),
                );
                self.weapon_nature(ui, weapon, stats.range.is_some());
            });
    }

    fn range(self, ui: &mut Ui, weapon: &mut WeaponFile) {
        let l = self.voice.language;
        let known = ARMOURY.weapon(&weapon.name).and_then(|it| it.range);
        let mut range = weapon.range.or(known);
        labelled(ui, &l.term(SheetRow::Range), |ui| {
            // An armoury weapon's range can be changed, but not removed.
            let shown = if known.is_some() {
                range.as_mut()
            } else {
                optional_field(ui, &mut range, (10, 30))
            };
            if let Some((normal, maximum)) = shown {
                number_field(ui, normal, NUMBER_RANGE);
                number_field(ui, maximum, NUMBER_RANGE);
            }
        })
        .explains(self.voice, SheetRow::Range);
        if range != weapon.range.or(known) {
            weapon.range = range;
        }
    }

    pub(super) fn powers(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        for (entry, points) in
            [(SheetRow::Magic, &mut sheet.magic), (SheetRow::Faith, &mut sheet.faith)]
        {
            labelled(ui, &l.term(entry), |ui| number_field(ui, points, NUMBER_RANGE))
                .explains(self.voice, entry);
        }
        let known = self.file.powers.iter().chain(&ARMOURY.powers).map(|it| &it.name);
        self.names(ui, &mut sheet.powers, say!(l, "edit-add-power"), known);
    }

    pub(super) fn items(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        let known = || self.file.items.iter().chain(&ARMOURY.items).map(|it| &it.name);
        labelled(ui, &say!(l, "edit-holding"), |ui| {
            // What is held may be spelled in a way that the list lacks.
            let held = sheet.holding.clone().filter(|held| known().all(|it| it != held));
            let items = known()
                .cloned()
                .chain(held)
                .map(|name| (Some(name.clone()), self.voice.spelt(&name)));
            dropdown(
                ui,
                "holding",
                &mut sheet.holding,
                [(None, say!(l, "edit-none"))].into_iter().chain(items),
            );
        });
        self.names(ui, &mut sheet.items, say!(l, "edit-add-item"), known());
    }

    fn names<'a>(
        self,
        ui: &mut Ui,
        list: &mut Vec<String>,
        title: String,
        known: impl Iterator<Item = &'a String>,
    ) {
        editable_list(ui, list, |ui, _, name| {
            let row = ui.horizontal(|ui| {
                let kept = !remove_button(ui, self.voice.language);
                ui.add(egui::Label::new(self.voice.spelt(name)).truncate());
                kept
            });
            row.inner
        });
        list.extend(add_menu(ui, title, known.map(|name| (name.clone(), self.voice.spelt(name)))));
    }
}
