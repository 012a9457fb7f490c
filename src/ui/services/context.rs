//! The bridge between Bevy's resources and the plain functions that draw screens.

use std::fmt::Debug;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};
use bevy_egui::EguiContexts;
use egui::{Context, LayerId, Ui, UiBuilder};

use super::{outbox::Outbox, roster::UserRoster, settings::UserSettings, storage::PRODUCT};
use crate::{
    language::Language,
    view::{BoardCamera, BoardMarks, CellTint},
};

/// What a screen can read and change while it draws. By convention it is called `cx`, and egui's
/// own context `ctx`.
#[derive(Default)]
pub struct UiContext {
    pub settings: UserSettings,
    pub roster: UserRoster,
    pub camera: BoardCamera,
    /// Empty at the start of each frame, so that nothing stale stays on the board.
    pub marks: BoardMarks,
    /// Also empty at the start of each frame.
    pub tint: CellTint,
    /// What the title bar says before the product's name.
    pub caption: Option<String>,
    pub outbox: Outbox,
}

impl UiContext {
    pub fn language(&self) -> Language {
        self.settings.language
    }

    /// Sends a message to whichever service reads its type, once drawing is done.
    pub fn send(&mut self, message: impl Message + Debug) {
        self.outbox.push(message);
    }
}

/// Builds a [`UiContext`] from the resources, and writes back only what drawing changed.
#[derive(SystemParam)]
pub struct UiParams<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    window: Single<'w, 's, &'static mut Window, With<PrimaryWindow>>,
    settings: ResMut<'w, UserSettings>,
    roster: ResMut<'w, UserRoster>,
    camera: ResMut<'w, BoardCamera>,
    marks: ResMut<'w, BoardMarks>,
    tint: ResMut<'w, CellTint>,
    commands: Commands<'w, 's>,
}

impl UiParams<'_, '_> {
    /// Draws a whole screen, which also decides the window's title and what is marked on the board.
    pub fn draw_screen(&mut self, draw: impl FnOnce(&mut Ui, &mut UiContext)) -> Result {
        let cx = self.draw(|ctx, cx| {
            let whole =
                UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
            draw(&mut Ui::new(ctx.clone(), "screen".into(), whole), cx);
        })?;
        self.camera.set_if_neq(cx.camera);
        self.marks.set_if_neq(cx.marks);
        self.tint.set_if_neq(cx.tint);
        let title = cx.caption.map_or(PRODUCT.to_owned(), |it| format!("{it} — {PRODUCT}"));
        if self.window.title != title {
            self.window.title = title;
        }
        Ok(())
    }

    /// Draws a dialog over the screen, and leaves the board and the title alone.
    pub fn draw_dialog(&mut self, draw: impl FnOnce(&Context, &mut UiContext)) -> Result {
        self.draw(draw).map(drop)
    }

    fn draw(&mut self, draw: impl FnOnce(&Context, &mut UiContext)) -> Result<UiContext> {
        let ctx = self.contexts.ctx_mut()?;
        let mut cx = UiContext {
            settings: *self.settings,
            roster: self.roster.clone(),
            camera: self.camera.clone(),
            ..default()
        };
        draw(ctx, &mut cx);
        let settings_changed = self.settings.set_if_neq(cx.settings);
        if settings_changed || !cx.outbox.is_empty() {
            ctx.request_repaint();
        }
        self.roster.set_if_neq(cx.roster.clone());
        cx.outbox.deliver(&mut self.commands);
        Ok(cx)
    }
}
