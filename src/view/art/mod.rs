//! All of the game's pictures, painted in code.

mod buildings;
mod canvas;
mod clutter;
mod effects;
mod figures;
mod ground;
mod land;
mod light;
mod picture;
mod shore;
mod sprite_kind;
mod weapons;

pub use effects::EffectShape;
pub use figures::Miniature;
pub use land::MapPainter;
pub use picture::{picture, swatch, tinted_picture};
pub use sprite_kind::SpriteKind;
pub use weapons::ThingIcon;
