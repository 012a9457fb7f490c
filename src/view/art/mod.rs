//! All of the game's pictures, painted in code.

mod buildings;
mod canvas;
mod clutter;
mod ground;
mod land;
mod picture;
mod sprite_kind;
mod weapons;

pub use land::MapPainter;
pub use picture::{picture, swatch, tinted_picture};
pub use sprite_kind::{Portrait, SpriteKind};
pub use weapons::ThingIcon;
