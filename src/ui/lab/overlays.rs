//! An overlay on the board: its choice, its legend, and the reason for the cell under the pointer.

use egui::{Align2, Color32, Sense, Ui, vec2};
use strum::IntoEnumIterator;

use super::{
    paints::{Overlay, Paint},
    screen::Lab,
};
use crate::{
    board::Cell,
    chronicle::Voice,
    lab::overlay::{self, Detail, Hiding, Question},
    language::{Language, say},
    rules::{Order, Scene, legality},
    ui::{
        board::{Beside, Board, area_of, point_of},
        desk::{Desk, Request},
        explain::{Explained, explanation},
        export::Plate,
        odds_card,
        theme::{self, BAD, GOOD, MUTED, TEXT},
        widgets::{capitalised, row, section, small_print, strong},
    },
    view::{Ink, Line, Mark, Shown, centre, intent_marks},
};

/// Cells narrower than this, in points, have no room for a figure.
const LEGIBLE: f32 = 24.0;

#[derive(Default)]
pub struct Overlays {
    chosen: Overlay,
    paint: Paint,
    painted_for: Option<(Overlay, Question, u64, Language)>,
}

impl Lab {
    fn repaint(&mut self, l: Language) {
        let (overlays, bench) = (&mut self.overlays, &self.bench);
        let question = self.inquiry.question.clone().filter(|_| bench.playable().is_some());
        let wanted = question.map(|question| (overlays.chosen, question, bench.revision, l));
        if overlays.painted_for != wanted {
            let paint = |(chosen, question, ..): &(Overlay, _, _, _)| {
                chosen.paint(Voice::new(&bench.read, l), bench.scene(), question)
            };
            overlays.paint = wanted.as_ref().map(paint).unwrap_or_default();
            overlays.painted_for = wanted;
        }
    }

    fn overlay_title(&self, l: Language) -> String {
        let Some(question) = &self.inquiry.question else { return String::new() };
        let (voice, scene) = (Voice::new(&self.bench.read, l), self.bench.scene());
        let [attacker, target] =
            [question.attacker, question.target].map(|id| voice.word(scene.fighter(id).name()));
        let (overlay, maneuver) =
            (<&str>::from(self.overlays.chosen), l.term(question.order().kind()));
        say!(
            l,
            "overlay-title",
            overlay = overlay,
            attacker = attacker,
            target = target,
            maneuver = maneuver
        )
    }

    pub(super) fn overlay_controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let l = desk.language();
        let size = vec2((ui.available_width() - 4.0) / 2.0, 26.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 6.0;
            for overlay in Overlay::iter() {
                let button = egui::Button::new(egui::RichText::new(l.term(overlay)).size(12.5))
                    .min_size(size.floor());
                if ui
                    .add(button.selected(overlay == self.overlays.chosen))
                    .explains(l, overlay)
                    .clicked()
                {
                    self.overlays.chosen = overlay;
                }
            }
        });
        ui.add_space(6.0);
        let of_a_blow = matches!(self.overlays.chosen, Overlay::Chance | Overlay::Damage);
        self.inquiry.show(ui, l, &self.bench.read, of_a_blow);
        self.inquiry.keep_within(self.bench.scene());
        self.repaint(l);

        ui.add_space(6.0);
        section(ui, &say!(l, "lab-legend"));
        ui.label(small_print(explanation(l, self.overlays.chosen)));
        let Paint { wash, legend, .. } = &self.overlays.paint;
        if legend.is_empty() {
            ui.label(small_print(say!(l, "lab-legend-empty")).color(BAD));
        }
        for (ink, meaning) in legend {
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 16.0;
                ui.horizontal(|ui| {
                    let (swatch, _) = ui.allocate_exact_size(vec2(22.0, 15.0), Sense::hover());
                    ui.painter().rect(
                        swatch,
                        3,
                        ink.solid(),
                        (1.0, theme::RULE),
                        egui::StrokeKind::Outside,
                    );
                    ui.add(egui::Label::new(egui::RichText::new(meaning).size(12.5)).wrap());
                });
            });
        }
        ui.add_space(4.0);
        if ui.add_enabled(!legend.is_empty(), egui::Button::new(say!(l, "save-png"))).clicked() {
            let title = self.overlay_title(l);
            let plate = Plate {
                title: title.clone(),
                scene: self.bench.scene(),
                viewer: None,
                wash: &wash.cells,
                legend,
            };
            let png = plate.png(ui, Voice::new(&self.bench.read, l));
            desk.requests.extend(png.map(|png| Request::to_write(&title, "png", png)));
        }
    }

    pub(super) fn overlay(&mut self, ui: &Ui, desk: &mut Desk, board: &Board, shown: &Shown) {
        let l = desk.language();
        self.repaint(l);
        let Some(question) = &self.inquiry.question else { return };
        let (scene, view, lens) = (self.bench.scene(), shown.view(), &desk.lens);
        let (attacker, target) = (scene.fighter(question.attacker), scene.fighter(question.target));
        desk.wash = self.overlays.paint.wash.clone();
        if !matches!(self.overlays.chosen, Overlay::Range | Overlay::Danger) {
            desk.marks.push(Mark::Reticle(target.at(), Ink::WHITE));
        }
        for other in view
            .fighters()
            .filter(|_| matches!(self.overlays.chosen, Overlay::Chance | Overlay::Damage))
        {
            let blows = view.orders_of(other).filter(|it| it.victim().is_some());
            desk.marks.extend(
                blows.flat_map(|it| {
                    intent_marks(view, it, Line::Dashed, Ink::of_side(other.side()))
                }),
            );
        }
        let (area, paint) = (area_of(lens), &self.overlays.paint);
        for ((cell, figure), (_, ink)) in
            paint.figures.iter().zip(paint.wash.cells.iter()).filter(|_| lens.zoom() >= LEGIBLE)
        {
            let at = point_of(lens, centre(*cell));
            if area.contains(at) && view.living_at(*cell).is_none() {
                let colour = if ink.lightness() > 0.66 { Color32::BLACK } else { Color32::WHITE };
                board.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    figure,
                    theme::plain((lens.zoom() * 0.36).min(15.0)),
                    colour,
                );
            }
        }
        let free = |cell: &Cell| view.living_at(*cell).is_none_or(|it| it.id == attacker.id);
        if let Some(cell) = board.pointed.filter(|cell| self.grip.is_none() && free(cell)) {
            let avoid = if matches!(self.overlays.chosen, Overlay::Range | Overlay::Danger) {
                attacker
            } else {
                target
            };
            let solid = ui.input(|input| input.modifiers.shift);
            let place = Beside { lens, view, cell, avoid: avoid.at(), width: 270.0, solid };
            let voice = Voice::new(&self.bench.read, l);
            place.show(ui, "reason", |ui| {
                reason(ui, voice, scene, question, self.overlays.chosen, cell)
            });
        }
    }
}

fn reason(
    ui: &mut Ui,
    voice: Voice,
    scene: &Scene,
    question: &Question,
    chosen: Overlay,
    cell: Cell,
) {
    let (l, terrain) = (voice.language, scene.field.map.terrain(cell));
    ui.label(strong(format!("{cell} · {}", l.term(terrain))));
    let refused = |ui: &mut Ui, why| _ = ui.colored_label(BAD, capitalised(&voice.refusal(&why)));
    if !terrain.is_walkable() {
        return refused(ui, legality::Refusal::Impassable(terrain));
    }
    match chosen {
        Overlay::Chance | Overlay::Damage => match overlay::blow_from(scene, question, cell) {
            Ok(Detail { declared, odds, .. }) => {
                odds_card::headline(ui, capitalised(&voice.intent(&declared)), odds.chance);
                odds_card::steps(ui, voice, &declared, &odds);
                odds_card::damage(ui, voice, &odds, scene.fighter(question.target));
            }
            Err(why) => refused(ui, why),
        },
        Overlay::Aim => match overlay::aim_from(scene, question, cell) {
            Ok(()) => _ = ui.colored_label(GOOD, say!(l, "aim-allowed")),
            Err(why) => refused(ui, why),
        },
        Overlay::Sight | Overlay::Hiding => {
            let watch = overlay::watch_of(scene, question.target)(cell);
            ui.label(l.term(watch.sight));
            match watch.hiding {
                Hiding::Safe => ui.colored_label(GOOD, say!(l, "hiding-safe")),
                Hiding::FoundBy(id) => ui.colored_label(
                    BAD,
                    capitalised(&say!(l, "hiding-found-by", who = voice.the_fighter(id))),
                ),
            };
        }
        Overlay::Range => {
            let judge = |order| {
                legality::check(scene.whole(), scene.fighter(question.attacker), &[], &order)
            };
            match judge(Order::Walk { to: cell, facing: None })
                .or_else(|_| judge(Order::Run { to: cell, facing: None }))
            {
                Ok(declared) => _ = ui.label(capitalised(&voice.intent(&declared))),
                Err(why) => refused(ui, why),
            }
        }
        Overlay::Danger => match overlay::menaces_at(scene, question.attacker, cell) {
            Ok(menaces) if menaces.is_empty() => _ = ui.colored_label(GOOD, say!(l, "danger-none")),
            Ok(menaces) => {
                for menace in menaces.iter().take(8) {
                    let blow = say!(
                        l,
                        "story-does",
                        who = voice.fighter(menace.attacker),
                        doing = voice.intent(&menace.declared)
                    );
                    row(
                        ui,
                        &blow,
                        &format!("{}% · {}", menace.odds.chance, l.decimals(menace.damage, 1)),
                        [MUTED, TEXT],
                    );
                }
            }
            Err(why) => refused(ui, why),
        },
    }
}
