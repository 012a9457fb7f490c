//! The Bevy app: opens the window, and decides which screen is shown.

pub mod battle;
mod error;
mod graphics;
mod icon;
mod idle;
mod input;
mod launch;
mod plugin;
mod routing;
mod screen;
mod screenshot;
mod style;

pub use self::{
    launch::{FirstScreen, LaunchOptions, run},
    routing::new_session,
};
