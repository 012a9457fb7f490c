//! The panels that edit a set-up: its map, its fighters, its house rules, and one sheet.

use egui::{
    Button, CollapsingHeader, DragValue, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui,
    WidgetType, vec2,
};
use egui_phosphor::fill as icon;
use strum::IntoEnumIterator;

use super::{canvas::Brush, screen::Lab};
use crate::{
    board::{Cell, Map, Terrain},
    chronicle::Voice,
    language::say,
    scenario::{Limit, file::FighterFile},
    ui::{
        desk::{Desk, Request},
        dialogs::seats,
        editor::{SheetForm, labelled, recruits::Recruiter, rules::house_rules},
        theme,
        widgets::{self, capitalised, inline_portrait, muted, section, strong, tool},
    },
    view::art::{self, Figure, Portrait},
};

const SWATCH: f32 = 38.0;

/// A folding part of the panel.
type Part = fn(&mut Lab, &mut Ui, &mut Desk);

impl Lab {
    pub(super) fn set_up(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let l = desk.language();
        let parts: [(_, _, Part); 4] = [
            (say!(l, "lab-map"), true, Self::map_tools),
            (say!(l, "lab-fighters"), true, Self::fighter_list),
            (say!(l, "lab-house-rules"), false, |lab, ui, desk| {
                let bench = &mut lab.bench;
                house_rules(
                    ui,
                    Voice::new(&bench.read, desk.language()),
                    &bench.read,
                    &mut bench.file.rules,
                );
            }),
            (say!(l, "lab-briefing"), false, Self::briefing),
        ];
        for (place, (title, open, part)) in parts.into_iter().enumerate() {
            let header = CollapsingHeader::new(strong(title)).id_salt(place).default_open(open);
            header.show_unindented(ui, |ui| part(self, ui, desk));
        }
    }

    fn map_tools(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let l = desk.language();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            for brush in [Brush::Hand]
                .into_iter()
                .chain(Terrain::iter().map(Brush::Terrain))
                .chain([Brush::Horse])
            {
                let name = capitalised(&brush.name(l));
                let response = widgets::named(self.swatch(ui, brush), WidgetType::Button, &name);
                if response.on_hover_text(name).clicked() {
                    self.brush = brush;
                }
            }
        });
        let (map, most) = (self.bench.map(), Limit::MapSide.most());
        let (mut width, mut height) = (map.width(), map.height());
        labelled(ui, &say!(l, "lab-size"), |ui| {
            // Only once the typing ends, or a 1 on the way to 10 would cut the map down.
            for side in [&mut width, &mut height] {
                ui.add(DragValue::new(side).range(1..=most).speed(0.1).update_while_editing(false));
            }
        });
        if (width, height) != (map.width(), map.height()) {
            let mut resized = Map::open(width, height);
            map.cells().for_each(|cell| resized.set(cell, map.terrain(cell)));
            self.bench.file.set_map(&resized);
            self.reframes = true;
        }
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.bench.file.dark, say!(l, "lab-dark"));
            if ui.button(say!(l, "lab-clear")).clicked() {
                self.bench.file.set_map(&Map::open(width, height));
            }
        });
    }

    fn swatch(&self, ui: &mut Ui, brush: Brush) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(vec2(SWATCH, SWATCH), Sense::click());
        ui.painter().rect_filled(rect, 6, theme::RAISED);
        match brush {
            Brush::Hand => {
                _ = ui.painter().text(
                    rect.center(),
                    egui::Align2::CENTER_CENTER,
                    icon::HAND,
                    theme::plain(22.0),
                    theme::TEXT,
                )
            }
            Brush::Horse => widgets::painted(ui.painter(), rect, Figure::Horse, |pixels| {
                Figure::Horse.paint(pixels)
            }),
            Brush::Terrain(terrain) => {
                let paint = |pixels| art::swatch(terrain, self.bench.scene(), pixels as f32);
                widgets::painted(ui.painter(), rect.shrink(1.0), terrain, paint);
            }
        }
        let edge = if self.brush == brush {
            Stroke::new(2.5, theme::GOLD)
        } else {
            Stroke::new(1.0, theme::RULE)
        };
        ui.painter().rect_stroke(rect, 4, edge, StrokeKind::Middle);
        response
    }

    fn fighter_list(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (l, scene) = (desk.language(), self.bench.scene());
        let (voice, mut chosen) = (Voice::new(&self.bench.read, l), self.selected);
        let list = egui::ScrollArea::vertical()
            .max_height(240.0)
            .min_scrolled_height(240.0)
            .auto_shrink([false, true]);
        ui.spacing_mut().item_spacing.y = 2.0;
        list.show_rows(ui, 26.0, scene.fighters.len(), |ui, rows| {
            for fighter in &scene.fighters[rows] {
                ui.horizontal(|ui| {
                    inline_portrait(ui, Portrait::of(fighter, &scene.setting.things));
                    let wrong = self
                        .bench
                        .problems
                        .iter()
                        .any(|it| it.entry_of("fighters") == Some(fighter.id.0));
                    let name = RichText::new(voice.word(fighter.name())).color(if wrong {
                        theme::BAD
                    } else {
                        theme::TEXT
                    });
                    if ui.add(Button::selectable(chosen == fighter.id.0, name).truncate()).clicked()
                    {
                        chosen = fighter.id.0;
                    }
                });
            }
        });
        self.selected = chosen;
        ui.add_space(4.0);
        if ui.button(format!("+ {}", say!(l, "recruit-title"))).clicked() {
            self.recruiter = Some(Recruiter::default());
        }
    }

    fn briefing(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (l, file) = (desk.language(), &mut self.bench.file);
        let glossary = &self.bench.read.glossary;
        let mut title = glossary.title(l).unwrap_or_default().to_owned();
        let field = TextEdit::singleline(&mut title).char_limit(Limit::NameLength.most());
        if ui.add(field.hint_text(say!(l, "lab-title")).desired_width(f32::INFINITY)).changed() {
            file.name = Some(title);
            file.translations.iter_mut().for_each(|(_, stale)| stale.name = None);
        }
        let mut text = glossary.briefing(l).unwrap_or_default().to_owned();
        if ui.add(TextEdit::multiline(&mut text).desired_width(f32::INFINITY)).changed() {
            file.description = Some(text);
            file.translations.iter_mut().for_each(|(_, stale)| stale.description = None);
        }
        if let Some((side, player)) = seats(ui, &self.bench.read, l) {
            file.control.set(self.bench.read.opening.side_name(side).to_owned(), player);
        }
    }

    pub(super) fn sheet(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let l = desk.language();
        let Some(id) = self.chosen() else {
            ui.label(muted(say!(l, "lab-nobody")));
            return;
        };
        section(ui, &say!(l, "lab-sheet"));
        let sound = self.bench.problems.iter().all(|it| it.entry_of("fighters") != Some(id.0));
        let buttons = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 6.0;
            [
                (icon::COPY, say!(l, "lab-copy"), say!(l, "lab-copy-explained"), true),
                (
                    icon::BOOKMARK_SIMPLE,
                    say!(l, "roster-keep"),
                    say!(l, "roster-keep-explained"),
                    sound,
                ),
                (icon::TRASH, say!(l, "edit-remove"), say!(l, "lab-remove-explained"), true),
            ]
            .map(|(mark, label, tip, enabled)| tool(ui, mark, Some(&label), &tip, enabled))
        });
        let (bench, [copies, keeps, removes]) = (&mut self.bench, buttons.inner);
        // An outline and no text, so that the fields stay where they are while one is being mended.
        if !sound {
            ui.painter().rect_stroke(
                ui.clip_rect().shrink(3.0),
                6,
                (1.5, theme::BAD),
                StrokeKind::Inside,
            );
        }
        let (voice, scene) = (Voice::new(&bench.read, l), &bench.read.opening);
        let form = SheetForm {
            voice,
            file: &bench.read.file,
            view: scene.whole(),
            read: scene.fighter(id),
        };
        form.show(ui, &mut bench.file.fighters[id.0]);
        if keeps {
            let sheet = &bench.file.fighters[id.0];
            desk.roster.enlist(
                &FighterFile { name: voice.word(&sheet.name), ..sheet.clone() },
                &bench.file,
            );
            desk.ask(Request::Tell(say!(l, "roster-kept", who = voice.word(&sheet.name))));
        } else if copies {
            self.copy_selected();
        } else if removes {
            self.remove_selected();
        }
    }

    pub(super) fn copy_selected(&mut self) {
        if let Some(original) = self.bench.file.fighters.get(self.selected).cloned() {
            self.selected = self.bench.file.enlist(original, &self.bench.read.opening.field.map);
        }
    }

    pub(super) fn remove_selected(&mut self) {
        if self.selected < self.bench.file.fighters.len() {
            self.bench.file.fighters.remove(self.selected);
        }
    }

    /// Beside the selected fighter, and on its side.
    pub(super) fn enlist(&mut self, fighter: FighterFile, desk: &Desk) {
        let (file, map) = (&mut self.bench.file, &self.bench.read.opening.field.map);
        let first = || {
            (say!(desk.language(), "recruit-side"), Cell::new(map.width() / 2, map.height() / 2))
        };
        let (side, at) =
            file.fighters.get(self.selected).map_or_else(first, |it| (it.side.clone(), it.at));
        file.borrow_definitions(&fighter, &desk.roster);
        self.selected = file.enlist(FighterFile { side, at, ..fighter }, map);
    }
}
