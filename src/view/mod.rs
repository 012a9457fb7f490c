//! The board in Bevy 2D. It draws what [`ShownScene`], [`BoardMarks`] and [`CellTint`] say, through
//! the [`BoardCamera`], and changes no fighter.
//!
//! Positions are in board units: metres from the top-left corner, with y growing south.

mod animation;
pub mod art;
mod board_camera;
mod camera;
mod colour;
mod crop;
mod effects;
pub mod litter;
mod marks;
mod order_marks;
mod props;
mod shown;
mod sprites;
mod terrain;
mod tint;
mod tokens;

pub use animation::{BeatAnimation, Callout, Cue};
use bevy::{
    asset::AssetEventSystems,
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    prelude::*,
};
pub use board_camera::BoardCamera;
pub use colour::Rgba8;
pub use marks::{ArrowStyle, BoardMark, BoardMarks};
pub use order_marks::{goal_marks, order_marks, rear_arc_marks};
pub use shown::ShownScene;
pub use tint::CellTint;

use crate::board::{Cell, Facing};

/// Turns this frame's resources into sprites. Whatever writes them must run before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawBoard;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        PostUpdate,
        DrawBoard
            .run_if(resource_exists::<ShownScene>)
            .before(TransformSystems::Propagate)
            .before(CameraUpdateSystems)
            .before(VisibilitySystems::CalculateBounds)
            .before(AssetEventSystems),
    )
    .add_plugins((
        camera::plugin,
        sprites::plugin,
        crop::plugin,
        terrain::plugin,
        tint::plugin,
        props::plugin,
        marks::plugin,
        tokens::plugin,
        effects::plugin,
    ));
}

/// What lies over what, from the ground up.
#[derive(Clone, Copy)]
enum DrawLayer {
    Terrain,
    Litter,
    CellTint,
    Tiles,
    Fallen,
    Props,
    Lines,
    Tokens,
    Air,
}

impl DrawLayer {
    fn at(self, position: Vec2) -> Transform {
        Transform::from_xyz(position.x, -position.y, f32::from(self as u8))
    }
}

pub fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32) + 0.5
}

fn heading(facing: Facing) -> Vec2 {
    IVec2::from(facing.offset()).as_vec2().normalize()
}

/// The rotation that points a sprite in a direction. Sprites are painted pointing east.
fn turned(direction: Vec2) -> Quat {
    Quat::from_rotation_z(-direction.to_angle())
}
