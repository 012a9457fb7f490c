//! All of the game's pictures, painted in code.

mod buildings;
mod canvas;
mod clutter;
mod figures;
mod ground;
mod land;
mod picture;
mod weapons;

pub use figures::{Figure, Portrait};
pub use land::Land;
pub use picture::{picture, swatch, washed_picture};
pub use weapons::Glyph;
