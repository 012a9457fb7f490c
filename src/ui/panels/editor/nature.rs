//! The sheet form's fields for monsters and heroes.

use egui::Ui;
use strum::IntoEnumIterator;

use super::{effect_form, sheet_form::SheetForm};
use crate::{
    language::say,
    rules::{Attribute, Immunity},
    scenario::file::{FighterFile, OnHitFile, WeaponFile},
    ui::{
        kit::{
            explain::Explained,
            fields::{
                NUMBER_RANGE, add_menu, dropdown, editable_list, labelled, number_field,
                optional_field, remove_button,
            },
            widgets::capitalised,
        },
        panels::sheet::SheetRow,
    },
};

impl SheetForm<'_> {
    pub(super) fn nature(self, ui: &mut Ui, sheet: &mut FighterFile) {
        let l = self.voice.language;
        for (row, points) in
            [(SheetRow::Heroic, &mut sheet.heroic), (SheetRow::Regenerates, &mut sheet.regenerates)]
        {
            labelled(ui, &l.term(row), |ui| number_field(ui, points, NUMBER_RANGE))
                .explains(self.voice, row);
        }
        for (row, holds) in
            [(SheetRow::Lifeless, &mut sheet.lifeless), (SheetRow::Flies, &mut sheet.flies)]
        {
            ui.checkbox(holds, l.term(row)).explains(self.voice, row);
        }
        editable_list(ui, &mut sheet.immune, |ui, _, immunity| {
            let row = ui.horizontal(|ui| {
                let kept = !remove_button(ui, l);
                ui.label(format!("{} {}", l.term(SheetRow::Immune), l.term(*immunity)));
                kept
            });
            row.inner
        });
        let others = Immunity::iter().filter(|it| !sheet.immune.contains(it));
        let added = add_menu(
            ui,
            say!(l, "edit-add-immunity"),
            others.map(|it| (it, capitalised(&l.term(it)))),
        );
        sheet.immune.extend(added);
    }

    /// Only the fields that would do something on such a weapon.
    pub(super) fn weapon_nature(self, ui: &mut Ui, weapon: &mut WeaponFile, ranged: bool) {
        let l = self.voice.language;
        if ui.checkbox(&mut weapon.natural, say!(l, "edit-natural")).changed() {
            weapon.off_hand = false;
            weapon.stowed = false;
            weapon.thrown = None;
        }
        if ranged {
            labelled(ui, &l.term(SheetRow::Ammo), |ui| {
                if let Some(shots) = optional_field(ui, &mut weapon.ammo, 20) {
                    number_field(ui, shots, NUMBER_RANGE);
                }
            })
            .explains(self.voice, SheetRow::Ammo);
        } else if !weapon.natural {
            labelled(ui, &l.term(SheetRow::Thrown), |ui| {
                if let Some((normal, maximum)) = optional_field(ui, &mut weapon.thrown, (10, 20)) {
                    number_field(ui, normal, NUMBER_RANGE);
                    number_field(ui, maximum, NUMBER_RANGE);
                }
            })
            .explains(self.voice, SheetRow::Thrown);
        }
        let usual = OnHitFile { effect: effect_form::poison(), resist: Some(Attribute::Con) };
        labelled(ui, &l.term(SheetRow::OnHit), |ui| {
            _ = optional_field(ui, &mut weapon.on_hit, usual)
        })
        .explains(self.voice, SheetRow::OnHit);
        if let Some(on_hit) = &mut weapon.on_hit {
            effect_form::show(ui, l, &mut on_hit.effect);
            let attributes = Attribute::iter().map(|it| (Some(it), l.term(it)));
            let tests = [(None, say!(l, "edit-none"))].into_iter().chain(attributes);
            labelled(ui, &say!(l, "edit-resist"), |ui| {
                dropdown(ui, "resist", &mut on_hit.resist, tests)
            });
        }
    }
}
