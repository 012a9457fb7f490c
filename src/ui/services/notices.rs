//! Short notices at the top of the window. Information fades, and a warning stays until clicked.

use std::{
    io,
    path::Path,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use egui::{Align2, Area, Order, RichText, Sense};
use egui_phosphor::fill as icon;

use super::schedule::{AddUiMessage, DrawUi};
use crate::{
    language::{IoFault, Language},
    ui::kit::theme,
};

const SHORTEST_INFO: Duration = Duration::from_secs(3);
const TIME_PER_LETTER: Duration = Duration::from_millis(55);
const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_ui_message::<Notify>()
        .add_systems(Update, receive)
        .add_systems(EguiPrimaryContextPass, draw.in_set(DrawUi::Notices));
}

/// Shows a notice. A system can also use [`Notices`] directly.
#[derive(Message, Clone, Debug)]
pub enum Notify {
    Info(String),
    Warning(String),
}

/// The newest first.
#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    /// None for a warning.
    fades: Option<Instant>,
}

impl Notices {
    pub fn info(&mut self, text: String) {
        let lasts = SHORTEST_INFO.max(TIME_PER_LETTER * text.chars().count() as u32);
        self.add(Notice { text, fades: Some(Instant::now() + lasts) });
    }

    pub fn warn(&mut self, text: String) {
        self.add(Notice { text, fades: None });
    }

    pub fn failed_to_write(&mut self, l: Language, path: &Path, error: &io::Error) {
        self.warn(IoFault::from(error).describe_failed_save(path, l));
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|old| old.text != notice.text);
        self.0.insert(0, notice);
    }
}

fn receive(mut requests: MessageReader<Notify>, mut notices: ResMut<Notices>) {
    for request in requests.read() {
        match request {
            Notify::Info(text) => notices.info(text.clone()),
            Notify::Warning(text) => notices.warn(text.clone()),
        }
    }
}

fn draw(mut contexts: EguiContexts, mut notices: ResMut<Notices>) -> Result {
    notices.0.retain(|notice| notice.fades.is_none_or(|fades| fades > Instant::now()));
    if notices.0.is_empty() {
        return Ok(());
    }
    let area = Area::new("notices".into()).order(Order::Tooltip);
    area.anchor(Align2::CENTER_TOP, [0.0, 58.0]).show(contexts.ctx_mut()?, |ui| {
        ui.set_max_width(480.0);
        let mut dismissed = None;
        for (index, notice) in notices.0.iter().enumerate().take(MOST_SHOWN) {
            let (symbol, colour) = match notice.fades {
                Some(_) => (icon::CHECK_CIRCLE, theme::GOOD),
                None => (icon::X_CIRCLE, theme::BAD),
            };
            let card = theme::card().inner_margin(10).stroke((1.0, colour)).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.label(RichText::new(symbol).color(colour));
                    ui.add(egui::Label::new(&notice.text).wrap());
                });
            });
            if card.response.interact(Sense::CLICK).clicked() {
                dismissed = Some(index);
            }
        }
        if let Some(index) = dismissed {
            notices.0.remove(index);
        }
    });
    Ok(())
}
