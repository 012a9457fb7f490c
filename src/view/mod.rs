//! The board in Bevy 2D. It draws what [`Shown`], [`Marks`] and [`Wash`] say, through the
//! [`Lens`], and changes no fighter.
//!
//! Places are in board units: metres from the top-left corner, with y growing south.

pub mod art;
mod camera;
mod ink;
mod intents;
mod lens;
mod marks;
mod missiles;
mod motion;
mod props;
mod shown;
mod sprites;
mod terrain;
mod tokens;
mod wash;

use bevy::{
    asset::AssetEventSystems,
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    prelude::*,
};
pub use ink::Ink;
pub use intents::{intent_marks, rear_arc_marks};
pub use lens::Lens;
pub use marks::{Line, Mark, Marks};
pub use motion::{Callout, Motion};
pub use shown::Shown;
pub use wash::Wash;

use crate::board::{Cell, Facing};

/// Turns this frame's resources into sprites. Whatever writes them must run before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawBoard;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        PostUpdate,
        DrawBoard
            .run_if(resource_exists::<Shown>)
            .before(TransformSystems::Propagate)
            .before(CameraUpdateSystems)
            .before(VisibilitySystems::CalculateBounds)
            .before(AssetEventSystems),
    )
    .add_plugins((
        camera::plugin,
        sprites::plugin,
        terrain::plugin,
        wash::plugin,
        props::plugin,
        marks::plugin,
        tokens::plugin,
        missiles::plugin,
    ));
}

/// What lies over what, from the ground up.
#[derive(Clone, Copy)]
enum Layer {
    Terrain,
    Wash,
    Tiles,
    Fallen,
    Props,
    Lines,
    Tokens,
    Air,
}

impl Layer {
    fn at(self, place: Vec2) -> Transform {
        Transform::from_xyz(place.x, -place.y, f32::from(self as u8))
    }
}

pub fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32) + 0.5
}

fn heading(facing: Facing) -> Vec2 {
    IVec2::from(facing.offset()).as_vec2().normalize()
}

/// Turns a sprite that was drawn pointing east.
fn turned(direction: Vec2) -> Quat {
    Quat::from_rotation_z(-direction.to_angle())
}
