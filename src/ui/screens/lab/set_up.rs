//! The panels that edit a set-up: its map, its fighters, its house rules, and one sheet.

use egui::{
    Button, CollapsingHeader, DragValue, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui,
    WidgetType, vec2,
};
use egui_phosphor::fill as icon;
use strum::IntoEnumIterator;

use super::{
    definitions,
    editor::{Brush, SetUpEditor},
    new_map,
};
use crate::{
    board::{Map, Shape, Terrain},
    chronicle::Voice,
    language::say,
    scenario::{Limit, file::FighterFile},
    ui::{
        kit::{
            fields::labelled,
            theme,
            widgets::{
                capitalised, inline_portrait, muted, paint_cached, section_title, strong,
                toggle_button, tool_button, with_label,
            },
        },
        panels::{
            editor::{house_rules::house_rules, recruits::RecruitDialog, sheet_form::SheetForm},
            seats::seats,
        },
        services::{context::UiContext, notices::Notify},
    },
    view::art::{Miniature, SpriteKind},
};

const SWATCH: f32 = 38.0;

/// A folding part of the panel.
type ToolSection = fn(&mut SetUpEditor, &mut Ui, &mut UiContext);

impl SetUpEditor {
    pub fn show_tools(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let l = cx.language();
        let sections: [(_, _, ToolSection); 6] = [
            (say!(l, "lab-map"), true, Self::map_tools),
            (say!(l, "lab-fighters"), true, Self::fighter_list),
            (say!(l, "goals"), false, Self::show_goals),
            (say!(l, "lab-definitions"), false, |lab, ui, cx| {
                definitions::show(ui, cx.language(), &mut lab.bench.file);
            }),
            (say!(l, "lab-house-rules"), false, |lab, ui, cx| {
                let bench = &mut lab.bench;
                house_rules(
                    ui,
                    Voice::new(&bench.checked, cx.language()),
                    crate::rules::RuleName::iter(),
                    &bench.checked,
                    &mut bench.file.rules,
                );
            }),
            (say!(l, "lab-briefing"), false, Self::briefing),
        ];
        for (index, (title, open, part)) in sections.into_iter().enumerate() {
            let header = CollapsingHeader::new(strong(title)).id_salt(index).default_open(open);
            header.show_unindented(ui, |ui| part(self, ui, cx));
        }
    }

    fn map_tools(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let l = cx.language();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            for brush in [Brush::Hand]
                .into_iter()
                .chain(Terrain::iter().map(Brush::Terrain))
                .chain([Brush::Horse])
            {
                let name = capitalised(&brush.name(l));
                let response = with_label(self.swatch(ui, brush), WidgetType::Button, &name);
                if response.on_hover_text(name).clicked() {
                    self.brush = brush;
                }
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (shape, symbol, tip) in [
                (Shape::Freehand, icon::PENCIL_SIMPLE, say!(l, "shape-freehand")),
                (Shape::Line, icon::LINE_SEGMENT, say!(l, "shape-line")),
                (Shape::Block, icon::SQUARE, say!(l, "shape-block")),
                (Shape::Room, icon::HOUSE_SIMPLE, say!(l, "shape-room")),
                (Shape::Fill, icon::PAINT_BUCKET, say!(l, "shape-fill")),
            ] {
                if toggle_button(ui, symbol, None, &tip, true, self.shape == shape) {
                    self.shape = shape;
                    if !matches!(self.brush, Brush::Terrain(_)) {
                        self.brush = Brush::Terrain(Terrain::Wall);
                    }
                }
            }
        });
        let (map, most) = (self.bench.map(), Limit::MapSide.max());
        let mut width = map.width();
        let mut height = map.height();
        labelled(ui, &say!(l, "lab-size"), |ui| {
            // Applied only when the typing ends, or the 1 of a 10 would cut the map down.
            for side in [&mut width, &mut height] {
                ui.add(DragValue::new(side).range(1..=most).speed(0.1).update_while_editing(false));
            }
        });
        if (width, height) != (map.width(), map.height()) {
            let mut resized = Map::open(width, height);
            for cell in map.cells() {
                resized.set(cell, map.terrain(cell));
            }
            self.bench.file.set_map(&resized);
            self.reframe = true;
        }
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.bench.file.dark, say!(l, "lab-dark"));
            let blank = || Map::open(width, height);
            if let Some(map) = new_map::menu(ui, l, say!(l, "lab-other-map"), blank) {
                self.bench.file.move_to(&map);
                self.reframe = true;
            }
        });
    }

    fn swatch(&self, ui: &mut Ui, brush: Brush) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(vec2(SWATCH, SWATCH), Sense::click());
        ui.painter().rect_filled(rect, 6, theme::RAISED);
        match brush {
            Brush::Hand | Brush::Area(_) | Brush::Place => {
                let font = theme::plain(22.0);
                ui.painter().text(
                    rect.center(),
                    egui::Align2::CENTER_CENTER,
                    icon::HAND,
                    font,
                    theme::TEXT,
                );
            }
            Brush::Horse => paint_cached(ui.painter(), rect, SpriteKind::Horse, |pixels| {
                SpriteKind::Horse.paint(pixels)
            }),
            Brush::Terrain(terrain) => {
                let paint =
                    |pixels| crate::view::art::swatch(terrain, self.bench.scene(), pixels as f32);
                paint_cached(ui.painter(), rect.shrink(1.0), terrain, paint);
            }
        }
        let edge = if self.brush == brush {
            Stroke::new(2.5, theme::GOLD)
        } else {
            Stroke::new(1.0, theme::BORDER)
        };
        ui.painter().rect_stroke(rect, 4, edge, StrokeKind::Middle);
        response
    }

    fn fighter_list(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let (l, scene) = (cx.language(), self.bench.scene());
        let voice = Voice::new(&self.bench.checked, l);
        let mut chosen = self.selected;
        let list = egui::ScrollArea::vertical()
            .max_height(240.0)
            .min_scrolled_height(240.0)
            .auto_shrink([false, true]);
        ui.spacing_mut().item_spacing.y = 2.0;
        list.show_rows(ui, 30.0, scene.fighters.len(), |ui, rows| {
            for fighter in &scene.fighters[rows] {
                ui.horizontal(|ui| {
                    inline_portrait(ui, Miniature::of(fighter, &scene.setting.things));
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
            self.recruit_dialog = Some(RecruitDialog::new(&self.bench.scene().setting.sides, l));
        }
    }

    fn briefing(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let (l, file) = (cx.language(), &mut self.bench.file);
        let glossary = &self.bench.checked.glossary;
        let mut title = glossary.title(l).unwrap_or_default().to_owned();
        let field = TextEdit::singleline(&mut title).char_limit(Limit::NameLength.max());
        if ui.add(field.hint_text(say!(l, "lab-title")).desired_width(f32::INFINITY)).changed() {
            file.name = Some(title);
            for (_, stale) in file.translations.iter_mut() {
                stale.name = None;
            }
        }
        let mut text = glossary.briefing(l).unwrap_or_default().to_owned();
        if ui.add(TextEdit::multiline(&mut text).desired_width(f32::INFINITY)).changed() {
            file.description = Some(text);
            for (_, stale) in file.translations.iter_mut() {
                stale.description = None;
            }
        }
        if let Some((side, player)) = seats(ui, &self.bench.checked, l) {
            file.control.set(self.bench.checked.opening.side_name(side).to_owned(), player);
        }
    }

    pub fn show_sheet(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let l = cx.language();
        let Some(id) = self.selected_id() else {
            ui.label(muted(say!(l, "lab-nobody")));
            return;
        };
        section_title(ui, &say!(l, "lab-sheet"));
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
            .map(|(symbol, label, tip, enabled)| {
                tool_button(ui, symbol, Some(&label), &tip, enabled)
            })
        });
        let [copies, keeps, removes] = buttons.inner;
        let bench = &mut self.bench;
        // A message here would move the fields while one is being mended, so it gets an outline.
        if !sound {
            ui.painter().rect_stroke(
                ui.clip_rect().shrink(3.0),
                6,
                (1.5, theme::BAD),
                StrokeKind::Inside,
            );
        }
        let (voice, scene) = (Voice::new(&bench.checked, l), &bench.checked.opening);
        let form = SheetForm {
            voice,
            file: &bench.checked.file,
            view: scene.whole(),
            fighter: scene.fighter(id),
        };
        form.show(ui, &mut bench.file.fighters[id.0]);
        if keeps {
            let sheet = &bench.file.fighters[id.0];
            cx.roster.insert(
                &FighterFile { name: voice.word(&sheet.name), ..sheet.clone() },
                &bench.file,
            );
            cx.send(Notify::Info(say!(l, "roster-kept", who = voice.word(&sheet.name))));
        } else if copies {
            self.copy_selected();
        } else if removes {
            self.remove_selected();
        }
    }
}
