//! The small pieces that panels are made of.

mod buttons;
mod layout;
mod modal;
mod pictures;
mod text;

pub use buttons::*;
pub use layout::*;
pub use modal::*;
pub use pictures::*;
pub use text::*;
