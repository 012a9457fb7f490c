//! An overlay on the board: its choice, its legend, and the reason for the cell under the pointer.

use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use super::{inquiry::Inquiry, workbench::Workbench};
use crate::{
    board::Cell,
    chronicle::Voice,
    lab::overlay::{self, BlowDetail, BlowQuery, Hiding},
    language::{Language, say},
    rules::{Order, Scene, View, legality},
    ui::{
        kit::{
            explain::Explained,
            theme::{BAD, GOOD, MUTED, TEXT},
            widgets::{capitalised, section_title, small_print, strong, value_row},
        },
        panels::{
            board::{BoardPanel, CellCard},
            map_image::MapImage,
            odds_card,
            overlay_paint::{OverlayKind, OverlayPaint},
        },
        services::{context::UiContext, files::ChooseFile},
    },
    view::{ArrowStyle, BoardMark, Rgba8, order_marks},
};

#[derive(Default)]
pub struct OverlayPage {
    chosen: OverlayKind,
    paint: OverlayPaint,
    /// What `paint` was made for, with the workbench's revision.
    painted_for: Option<(OverlayKind, BlowQuery, u64, Language)>,
}

impl OverlayPage {
    fn repaint(&mut self, l: Language, bench: &Workbench, inquiry: &Inquiry) {
        let query = inquiry.query.clone().filter(|_| bench.playable().is_some());
        let wanted = query.map(|query| (self.chosen, query, bench.revision, l));
        if self.painted_for != wanted {
            self.paint = match &wanted {
                Some((_, query, ..)) => {
                    self.chosen.paint(Voice::new(&bench.checked, l), bench.scene(), query)
                }
                None => OverlayPaint::default(),
            };
            self.painted_for = wanted;
        }
    }

    fn title(&self, l: Language, bench: &Workbench, inquiry: &Inquiry) -> String {
        let Some(query) = &inquiry.query else { return String::new() };
        let (voice, scene) = (Voice::new(&bench.checked, l), bench.scene());
        let [attacker, target] =
            [query.attacker, query.target].map(|id| voice.word(scene.fighter(id).name()));
        let overlay = <&str>::from(self.chosen);
        let maneuver = l.term(query.order().kind());
        say!(
            l,
            "overlay-title",
            overlay = overlay,
            attacker = attacker,
            target = target,
            maneuver = maneuver
        )
    }

    pub fn show_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        bench: &Workbench,
        inquiry: &mut Inquiry,
    ) {
        let voice = Voice::new(&bench.checked, cx.language());
        let l = cx.language();
        let size = vec2((ui.available_width() - 4.0) / 2.0, 26.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 6.0;
            for overlay in OverlayKind::iter() {
                let button = egui::Button::new(egui::RichText::new(l.term(overlay)).size(12.5))
                    .min_size(size.floor());
                if ui
                    .add(button.selected(overlay == self.chosen))
                    .explains(voice, overlay)
                    .clicked()
                {
                    self.chosen = overlay;
                }
            }
        });
        ui.add_space(6.0);
        let of_a_blow = matches!(self.chosen, OverlayKind::Chance | OverlayKind::Damage);
        inquiry.show(ui, l, &bench.checked, of_a_blow);
        inquiry.keep_within(bench.scene());
        self.repaint(l, bench, inquiry);

        ui.add_space(6.0);
        section_title(ui, &say!(l, "lab-legend"));
        ui.label(small_print(voice.explanation(self.chosen)));
        let OverlayPaint { tint, legend, .. } = &self.paint;
        if legend.is_empty() {
            ui.label(small_print(say!(l, "lab-legend-empty")).color(BAD));
        }
        self.paint.show_legend(ui);
        ui.add_space(4.0);
        if ui.add_enabled(!legend.is_empty(), egui::Button::new(say!(l, "save-png"))).clicked() {
            let title = self.title(l, bench, inquiry);
            let image = MapImage {
                title: title.clone(),
                scene: bench.scene(),
                viewer: None,
                tint: &tint.cells,
                legend,
            };
            let png = image.png(ui, Voice::new(&bench.checked, l));
            if let Some(png) = png {
                cx.send(ChooseFile::to_write(&title, "png", png));
            }
        }
    }

    /// Tints and marks the board, and writes each cell's value in it.
    pub fn show_on_board(
        &mut self,
        cx: &mut UiContext,
        board: &BoardPanel,
        view: View,
        bench: &Workbench,
        inquiry: &Inquiry,
    ) {
        let l = cx.language();
        self.repaint(l, bench, inquiry);
        let Some(query) = &inquiry.query else { return };
        let target = bench.scene().fighter(query.target);
        cx.tint = self.paint.tint.clone();
        if !matches!(self.chosen, OverlayKind::Range | OverlayKind::Danger) {
            cx.marks.push(BoardMark::Reticle(target.at(), Rgba8::WHITE));
        }
        for other in view
            .fighters()
            .filter(|_| matches!(self.chosen, OverlayKind::Chance | OverlayKind::Damage))
        {
            let blows = view.orders_of(other).filter(|it| it.victim().is_some());
            cx.marks.extend(blows.flat_map(|it| {
                order_marks(view, it, ArrowStyle::Dashed, Rgba8::of_side(other.side()))
            }));
        }
        self.paint.write_numbers(&board.painter, &cx.camera, view);
    }

    /// A card that explains the value of the cell under the pointer.
    pub fn show_reason(
        &self,
        ui: &Ui,
        cx: &UiContext,
        cell: Cell,
        view: View,
        bench: &Workbench,
        query: &BlowQuery,
    ) {
        if view.living_at(cell).is_some_and(|it| it.id != query.attacker) {
            return;
        }
        let about_attacker = matches!(self.chosen, OverlayKind::Range | OverlayKind::Danger);
        let subject = if about_attacker { query.attacker } else { query.target };
        let avoid = &[bench.scene().fighter(subject).at()];
        let interactive = ui.input(|input| input.modifiers.shift);
        let card = CellCard { camera: &cx.camera, view, cell, avoid, width: 270.0, interactive };
        let voice = Voice::new(&bench.checked, cx.language());
        card.show(ui, "reason", |ui| reason(ui, voice, bench.scene(), query, self.chosen, cell));
    }
}

fn reason(
    ui: &mut Ui,
    voice: Voice,
    scene: &Scene,
    query: &BlowQuery,
    chosen: OverlayKind,
    cell: Cell,
) {
    let (l, terrain) = (voice.language, scene.field.map.terrain(cell));
    ui.label(strong(format!("{cell} · {}", l.term(terrain))));
    let refused = |ui: &mut Ui, why| {
        ui.colored_label(BAD, capitalised(&voice.refusal(&why)));
    };
    if !terrain.is_walkable() {
        return refused(ui, legality::Refusal::Impassable(terrain));
    }
    match chosen {
        OverlayKind::Chance | OverlayKind::Damage => match overlay::blow_from(scene, query, cell) {
            Ok(BlowDetail { declared, odds, .. }) => {
                odds_card::headline(ui, capitalised(&voice.intent(&declared)), odds.chance);
                odds_card::steps(ui, voice, &declared, &odds);
                odds_card::damage(ui, voice, &odds, scene.fighter(query.target));
            }
            Err(why) => refused(ui, why),
        },
        OverlayKind::Aim => match overlay::aim_from(scene, query, cell) {
            Ok(()) => {
                ui.colored_label(GOOD, say!(l, "aim-allowed"));
            }
            Err(why) => refused(ui, why),
        },
        OverlayKind::Sight | OverlayKind::Hiding => {
            let watch = overlay::cell_sight(scene, query.target)(cell);
            ui.label(l.term(watch.sight));
            match watch.hiding {
                Hiding::Safe => ui.colored_label(GOOD, say!(l, "hiding-safe")),
                Hiding::FoundBy(id) => ui.colored_label(
                    BAD,
                    capitalised(&say!(l, "hiding-found-by", who = voice.the_fighter(id))),
                ),
            };
        }
        OverlayKind::Range => {
            let judge =
                |order| legality::check(scene.whole(), scene.fighter(query.attacker), &[], &order);
            match judge(Order::Walk { to: cell, facing: None })
                .or_else(|_| judge(Order::Run { to: cell, facing: None }))
            {
                Ok(declared) => {
                    ui.label(capitalised(&voice.intent(&declared)));
                }
                Err(why) => refused(ui, why),
            }
        }
        OverlayKind::Danger => match overlay::enemy_attacks_at(scene, query.attacker, cell) {
            Ok(menaces) if menaces.is_empty() => {
                ui.colored_label(GOOD, say!(l, "danger-none"));
            }
            Ok(menaces) => {
                for menace in menaces.iter().take(8) {
                    let blow = say!(
                        l,
                        "story-does",
                        who = voice.fighter(menace.attacker),
                        doing = voice.intent(&menace.declared)
                    );
                    value_row(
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
