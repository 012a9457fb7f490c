//! A fighter's weapons, powers and items.

use egui::{CollapsingHeader, Ui};
use strum::IntoEnumIterator;

use super::{
    SheetForm,
    fields::{FIGURE, add, derived, each, gender, labelled, number, pick, remove, words},
    fighter::optional,
};
use crate::{
    language::say,
    rules::{ThingId, Weapon, WeaponLook, damage::DamageKind},
    scenario::{
        ARMOURY,
        file::{FighterFile, WeaponFile},
    },
    ui::{
        explain::Explained,
        sheet::{self, Figure},
        theme,
        widgets::{capitalised, small_print},
    },
};

impl SheetForm<'_> {
    pub(super) fn weapons(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let (l, read) = (self.voice.language, self.read);
        let mut promoted = None;
        each(ui, &mut sheet.weapons, |ui, place, weapon| {
            // The engine lists a fighter's own weapons in the sheet's order.
            let id = read.attack.weapons.trained.get(place).map(|&(id, _)| id);
            let card = theme::panel(6).stroke((1.0, theme::RULE)).corner_radius(6).show(ui, |ui| {
                let row = ui.horizontal(|ui| {
                    if let Some(name) =
                        words(ui, self.known(&weapon.name), ui.available_width() - 70.0)
                    {
                        self.rename(weapon, name, id);
                    }
                    let first = egui::Button::new("↑").frame_when_inactive(false);
                    if ui
                        .add_enabled(place > 0, first)
                        .on_hover_text(say!(l, "edit-in-hand"))
                        .clicked()
                    {
                        promoted = Some(place);
                    }
                    !remove(ui, l)
                });
                self.weapon(ui, weapon, id, place);
                row.inner
            });
            card.inner
        });
        if let Some(place) = promoted.filter(|&place| place < sheet.weapons.len()) {
            sheet.weapons[..=place].rotate_right(1);
        }
        let known = ARMOURY.weapons.iter().map(|it| (it.name.clone(), self.known(&it.name)));
        if let Some(name) = add(ui, say!(l, "edit-add-weapon"), known) {
            sheet.weapons.push(WeaponFile { name, ..WeaponFile::default() });
        }
        labelled(ui, &say!(l, "brawl"), |ui| {
            derived(ui, l, &mut sheet.brawl.attack, read.attack.weapons.brawl.0.into());
            derived(ui, l, &mut sheet.brawl.defense, read.defense.parry.brawl.0.into());
        })
        .explains(l, Figure::Weapon);
        labelled(ui, &l.term(Figure::Attacks), |ui| _ = derived(ui, l, &mut sheet.attacks, 1))
            .explains(l, Figure::Attacks);
    }

    /// Under a name that the armoury does not know, a weapon keeps the figures that it had.
    fn rename(self, weapon: &mut WeaponFile, name: String, id: Option<ThingId>) {
        if let (Some(known), None) = (ARMOURY.weapon(&weapon.name), ARMOURY.weapon(&name)) {
            let Weapon { damage, kind, two_handed, look, .. } = *self.view.weapon(id);
            (weapon.damage, weapon.range) =
                (Some(damage.to_string()), weapon.range.or(known.range));
            (weapon.kind, weapon.two_handed, weapon.look) =
                (Some(kind), Some(two_handed), Some(look));
        }
        weapon.name = name;
    }

    fn weapon(self, ui: &mut Ui, weapon: &mut WeaponFile, id: Option<ThingId>, place: usize) {
        let (l, read, things) = (self.voice.language, self.read, self.view.things());
        let figures = *self.view.weapon(id);
        labelled(ui, &say!(l, "edit-attack-defense"), |ui| {
            let values =
                [read.attack.weapons.with(id, things), read.defense.parry.with(id, things)];
            let WeaponFile { attack, defense, points, .. } = weapon;
            let fields = [(attack, &mut points.attack), (defense, &mut points.defense)];
            for ((value, points), now) in
                fields.into_iter().zip(values).take(if figures.range.is_some() { 1 } else { 2 })
            {
                if derived(ui, l, value, now.0.into()).changed() {
                    *points = None;
                }
            }
        });
        CollapsingHeader::new(small_print(sheet::weapon(self.view, read, id)))
            .id_salt("more")
            .show_unindented(ui, |ui| {
                labelled(ui, &say!(l, "edit-points"), |ui| {
                    let WeaponFile { attack, defense, points, .. } = weapon;
                    for (value, points) in
                        [(attack, &mut points.attack), (defense, &mut points.defense)]
                    {
                        if derived(ui, l, points, 0).changed() {
                            *value = None;
                        }
                    }
                });
                labelled(ui, &say!(l, "edit-damage"), |ui| {
                    let shown = weapon.damage.clone().unwrap_or(figures.damage.to_string());
                    weapon.damage = words(ui, shown, 90.0).or(weapon.damage.take());
                });
                labelled(ui, &say!(l, "edit-kind"), |ui| {
                    let mut kind = figures.kind;
                    if pick(
                        ui,
                        "kind",
                        &mut kind,
                        DamageKind::iter().map(|it| (it, capitalised(&l.term(it)))),
                    ) {
                        weapon.kind = Some(kind);
                    }
                });
                self.range(ui, weapon);
                gender(ui, l, &mut weapon.gender);
                labelled(ui, &say!(l, "edit-look"), |ui| {
                    let mut look = figures.look;
                    if pick(ui, "look", &mut look, WeaponLook::iter().map(|it| (it, l.term(it)))) {
                        weapon.look = Some(look);
                    }
                });
                for (label, field, mut now) in [
                    (say!(l, "edit-adds-strength"), &mut weapon.strength, figures.adds_strength),
                    (say!(l, "edit-two-handed"), &mut weapon.two_handed, figures.two_handed),
                ] {
                    if ui.checkbox(&mut now, label).changed() {
                        *field = Some(now);
                    }
                }
                ui.add_enabled(
                    place > 0,
                    egui::Checkbox::new(&mut weapon.off_hand, say!(l, "edit-off-hand")),
                );
            });
    }

    fn range(self, ui: &mut Ui, weapon: &mut WeaponFile) {
        let l = self.voice.language;
        let known = ARMOURY.weapon(&weapon.name).and_then(|it| it.range);
        let mut range = weapon.range.or(known);
        labelled(ui, &l.term(Figure::Range), |ui| {
            // A bow of the armoury cannot be made a club, only given another range.
            let shown =
                if known.is_some() { range.as_mut() } else { optional(ui, &mut range, (10, 30)) };
            if let Some((normal, maximum)) = shown {
                number(ui, normal, FIGURE);
                number(ui, maximum, FIGURE);
            }
        })
        .explains(l, Figure::Range);
        if range != weapon.range.or(known) {
            weapon.range = range;
        }
    }

    pub(super) fn powers(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        for (figure, points) in
            [(Figure::Magic, &mut sheet.magic), (Figure::Faith, &mut sheet.faith)]
        {
            labelled(ui, &l.term(figure), |ui| _ = number(ui, points, FIGURE)).explains(l, figure);
        }
        let known = self.file.powers.iter().chain(&ARMOURY.powers).map(|it| &it.name);
        self.names(ui, &mut sheet.powers, say!(l, "edit-add-power"), known);
    }

    pub(super) fn items(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        let known = || self.file.items.iter().chain(&ARMOURY.items).map(|it| &it.name);
        labelled(ui, &say!(l, "edit-holding"), |ui| {
            // The file may spell it another way.
            let held = sheet.holding.clone().filter(|held| known().all(|it| it != held));
            let items =
                known().cloned().chain(held).map(|name| (Some(name.clone()), self.known(&name)));
            pick(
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
        each(ui, list, |ui, _, name| {
            let row = ui.horizontal(|ui| {
                let kept = !remove(ui, self.voice.language);
                ui.add(egui::Label::new(self.known(name)).truncate());
                kept
            });
            row.inner
        });
        list.extend(add(ui, title, known.map(|name| (name.clone(), self.known(name)))));
    }
}
