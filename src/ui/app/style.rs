//! Applies the theme, and scales the interface to the window and the settings.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiContexts, EguiPostUpdateSet};

use crate::ui::{kit::theme, services::settings::UserSettings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, apply_style.before(EguiPostUpdateSet::EndPass));
}

fn apply_style(
    mut contexts: EguiContexts,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<UserSettings>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if ctx.cumulative_pass_nr() == 0 {
        theme::install(ctx);
    }
    let size = egui::vec2(window.width(), window.height());
    ctx.set_zoom_factor(theme::zoom_factor(size, settings.size.factor()));
    Ok(())
}
