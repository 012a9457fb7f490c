//! Assembles the interface from its floors.

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

use super::{battle, icon, idle, input, routing, screen::Screen, style};
use crate::ui::{panels, screens, services};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), services::plugin, panels::plugin))
        .add_plugins((
            screens::start::plugin(Screen::Start),
            screens::lab::plugin(Screen::Lab),
            screens::deployment::plugin(Screen::Deployment),
            screens::camp::plugin(Screen::Camp),
            screens::battle::plugin(Screen::Battle),
            screens::narrator::plugin(Screen::Battle),
        ))
        .add_plugins((
            battle::plugin,
            icon::plugin,
            idle::plugin,
            input::plugin,
            routing::plugin,
            style::plugin,
        ));
}
