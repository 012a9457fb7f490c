//! Sight and danger, painted over the board during a battle.

use egui::{Align2, Area, Context, Painter};
use egui_phosphor::fill as icon;

use crate::{
    lab::overlay::BlowQuery,
    language::{Language, say},
    rules::{FighterId, SideId},
    ui::{
        kit::{
            theme,
            widgets::{small_print, strong, toggle_button},
        },
        panels::{
            board::area_of,
            overlay_paint::{OverlayKind, OverlayPaint},
        },
        services::{battle::BattleView, context::UiContext, keys::UiCommand},
    },
    view::BoardCamera,
};

const LEGEND_WIDTH: f32 = 190.0;

#[derive(Default)]
pub struct BattleOverlay {
    chosen: Option<OverlayKind>,
    paint: OverlayPaint,
    painted_for: Option<PaintKey>,
}

/// All that a paint depends on.
#[derive(Clone, Copy, PartialEq)]
struct PaintKey {
    kind: OverlayKind,
    subject: FighterId,
    frame: usize,
    viewer: Option<SideId>,
    language: Language,
}

impl BattleOverlay {
    pub fn toggle(&mut self, kind: OverlayKind) {
        self.chosen = (self.chosen != Some(kind)).then_some(kind);
    }

    /// After an undo or a ruling, the same frame may hold another scene.
    pub fn forget_paint(&mut self) {
        self.painted_for = None;
    }

    /// Tints the board for a fighter, unless a beat is being shown.
    pub fn show_on_board(
        &mut self,
        cx: &mut UiContext,
        painter: &Painter,
        battle: BattleView,
        subject: Option<FighterId>,
    ) {
        let view = battle.shown.view();
        let subject = subject.filter(|&id| view.fighter(id).is_some_and(|it| it.is_conscious()));
        let wanted = self.chosen.zip(subject).filter(|_| battle.shown.animation.is_none());
        let Some((kind, subject)) = wanted else { return self.forget_paint() };
        let (frame, viewer) = (battle.playback.index(), battle.shown.viewer);
        let key = PaintKey { kind, subject, frame, viewer, language: battle.language() };
        if self.painted_for != Some(key) {
            // Only what the viewer knows, so that no hidden enemy shows in the colours.
            self.paint =
                kind.paint(battle.voice, &view.to_scene(), &BlowQuery::new(subject, subject));
            self.painted_for = Some(key);
        }
        cx.tint.cells = self.paint.tint.cells.clone();
        self.paint.write_numbers(painter, &cx.camera, view);
    }

    /// The two switches in the board's corner, over the legend. Returns the one that was clicked.
    pub fn show_controls(
        &self,
        ctx: &Context,
        camera: &BoardCamera,
        battle: BattleView,
    ) -> Option<UiCommand> {
        let l = battle.language();
        let corner = area_of(camera).shrink(6.0);
        let area =
            Area::new("overlays".into()).pivot(Align2::LEFT_BOTTOM).fixed_pos(corner.left_bottom());
        let mut clicked = None;
        area.fade_in(false).show(ctx, |ui| {
            theme::card().inner_margin(4).show(ui, |ui| {
                if let Some(PaintKey { kind, subject, .. }) = self.painted_for {
                    ui.set_width(LEGEND_WIDTH);
                    theme::panel(6).fill(egui::Color32::TRANSPARENT).show(ui, |ui| {
                        let who = battle.voice.the_fighter(subject);
                        let (title, note) = match kind {
                            OverlayKind::Danger => (
                                say!(l, "legend-danger", who = who),
                                say!(l, "legend-danger-explained"),
                            ),
                            _ => (
                                say!(l, "legend-sight", who = who),
                                say!(l, "legend-sight-explained"),
                            ),
                        };
                        ui.spacing_mut().item_spacing.y = 3.0;
                        ui.label(strong(title));
                        ui.label(small_print(note));
                        if kind == OverlayKind::Sight {
                            self.paint.show_legend(ui);
                        }
                    });
                }
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    ui.spacing_mut().button_padding = egui::vec2(5.0, 2.0);
                    for (symbol, command, kind) in [
                        (icon::EYE, UiCommand::Sight, OverlayKind::Sight),
                        (icon::WARNING, UiCommand::Danger, OverlayKind::Danger),
                    ] {
                        if toggle_button(
                            ui,
                            symbol,
                            None,
                            &command.tip(l),
                            true,
                            self.chosen == Some(kind),
                        ) {
                            clicked = Some(command);
                        }
                    }
                });
            });
        });
        clicked
    }
}
