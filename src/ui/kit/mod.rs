//! The theme and the widgets. Nothing here has state of its own or knows of a screen.

pub mod explain;
pub mod fields;
pub mod list;
pub mod plots;
pub mod theme;
pub mod widgets;
