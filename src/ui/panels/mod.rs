//! The parts of the interface that more than one screen shows.

pub mod board;
pub mod dialogs;
pub mod editor;
pub mod export;
pub mod goals;
pub mod map_image;
pub mod odds_card;
pub mod overlay_paint;
pub mod picture;
pub mod post;
pub mod seats;
pub mod sheet;
pub mod test_field;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dialogs::plugin, post::plugin));
}
