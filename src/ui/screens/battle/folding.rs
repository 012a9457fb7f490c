//! Which side panels are folded away, and the tabs that fold them.

use egui::{Align2, Area, Button, Context, RichText, Sense, WidgetType, vec2};
use egui_phosphor::fill as icon;

use crate::{
    language::Language,
    ui::{
        kit::{theme, widgets::with_label},
        panels::board::area_of,
        services::keys::UiCommand,
    },
    view::BoardCamera,
};

#[derive(Clone, Copy, Default)]
pub struct Folding {
    pub list: bool,
    pub story: bool,
}

impl Folding {
    /// Returns the command of the tab that was clicked.
    pub fn show_tabs(self, ctx: &Context, camera: &BoardCamera, l: Language) -> Option<UiCommand> {
        let tabs = [
            (UiCommand::FoldList, Align2::LEFT_TOP, !self.list),
            (UiCommand::FoldStory, Align2::RIGHT_TOP, self.story),
        ];
        let clicked = tabs.map(|(command, corner, points_left)| {
            let area = Area::new(egui::Id::new("fold").with(corner))
                .pivot(corner)
                .fixed_pos(corner.pos_in_rect(&area_of(camera)));
            let tab = area.order(egui::Order::Background).fade_in(false).show(ctx, |ui| {
                ui.spacing_mut().button_padding = vec2(3.0, 0.0);
                ui.spacing_mut().interact_size = vec2(20.0, 18.0);
                let symbol =
                    RichText::new(if points_left { icon::CARET_LEFT } else { icon::CARET_RIGHT })
                        .color(theme::MUTED);
                let response = ui.add(Button::new(symbol).sense(Sense::CLICK));
                with_label(response, WidgetType::Button, &command.name(l))
                    .on_hover_text(command.tip(l))
                    .clicked()
            });
            tab.inner.then_some(command)
        });
        clicked.into_iter().flatten().next()
    }
}
