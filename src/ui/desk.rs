//! What every screen is given to draw with, and what it may ask for.

use std::path::PathBuf;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{PrimaryWindow, RequestRedraw},
};
use bevy_egui::EguiContexts;
use egui::{LayerId, Ui, UiBuilder};

use super::{Screen, dialogs::Dialog, files::Errand, roster::Roster, settings::Settings};
use crate::{
    language::Language,
    rules::Round,
    scenario::{Scenario, file::ScenarioFile},
    view::{Lens, Marks, Wash},
};

pub const PRODUCT: &str = "Zephyrus";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_systems(Update, navigate);
}

/// Something that reaches beyond one screen.
#[derive(Message, Clone, Debug)]
pub enum Request {
    Show(Screen),
    Dialog(Dialog),
    Play(Box<Scenario>),
    Narrate(Box<Scenario>),
    /// Opens a file's rounds as a replay, at one of them.
    Replay(Box<Scenario>, Round),
    /// Takes a set-up to the lab.
    Edit(Box<ScenarioFile>),
    Tell(String),
    Warn(String),
    /// Asks for a file, and then does the errand.
    Choose(Errand),
    Do(Errand, PathBuf),
    Continue(PathBuf),
    Forget(PathBuf),
    Quit,
}

/// Marks and wash begin each frame empty, so that nothing stale stays on the board.
#[derive(Default)]
pub struct Desk {
    pub settings: Settings,
    pub roster: Roster,
    pub lens: Lens,
    pub marks: Marks,
    pub wash: Wash,
    /// What the title bar says before the product's name.
    pub caption: Option<String>,
    pub requests: Vec<Request>,
}

impl Desk {
    pub fn language(&self) -> Language {
        self.settings.language
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }
}

/// Lays a desk out from the app's resources, and carries back what was done on it.
#[derive(SystemParam)]
pub struct Surface<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    window: Single<'w, 's, &'static mut Window, With<PrimaryWindow>>,
    settings: ResMut<'w, Settings>,
    roster: ResMut<'w, Roster>,
    lens: ResMut<'w, Lens>,
    marks: ResMut<'w, Marks>,
    wash: ResMut<'w, Wash>,
    requests: MessageWriter<'w, Request>,
}

impl Surface<'_, '_> {
    /// Draws a whole screen, which decides what is on the board.
    pub fn screen<T>(&mut self, draw: impl FnOnce(&mut Ui, &mut Desk) -> T) -> Result<T> {
        let (desk, drawn) = self.with_desk(|ctx, desk| {
            let whole =
                UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
            draw(&mut Ui::new(ctx.clone(), "screen".into(), whole), desk)
        })?;
        self.lens.set_if_neq(desk.lens);
        self.marks.set_if_neq(desk.marks);
        self.wash.set_if_neq(desk.wash);
        let title = desk.caption.map_or(PRODUCT.to_owned(), |it| format!("{it} — {PRODUCT}"));
        if self.window.title != title {
            self.window.title = title;
        }
        Ok(drawn)
    }

    /// Draws something over the screen.
    pub fn overlay<T>(&mut self, draw: impl FnOnce(&egui::Context, &mut Desk) -> T) -> Result<T> {
        self.with_desk(draw).map(|(_, drawn)| drawn)
    }

    fn with_desk<T>(
        &mut self,
        draw: impl FnOnce(&egui::Context, &mut Desk) -> T,
    ) -> Result<(Desk, T)> {
        let ctx = self.contexts.ctx_mut()?;
        let mut desk = Desk {
            settings: *self.settings,
            roster: self.roster.clone(),
            lens: self.lens.clone(),
            ..default()
        };
        let drawn = draw(ctx, &mut desk);
        if self.settings.set_if_neq(desk.settings) || !desk.requests.is_empty() {
            ctx.request_repaint();
        }
        self.roster.set_if_neq(std::mem::take(&mut desk.roster));
        self.requests.write_batch(desk.requests.drain(..));
        Ok((desk, drawn))
    }
}

fn navigate(
    mut requests: MessageReader<Request>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        match request {
            Request::Show(next) => screen.set(*next),
            Request::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
        // Whoever acts on it, its effect has yet to be drawn.
        redraw.write(RequestRedraw);
    }
}
