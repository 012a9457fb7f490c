//! The grid: cells, facing, terrain, sight and paths. Plain Rust, with no Bevy.

mod area;
mod cell;
mod cell_index;
mod facing;
mod map;
mod open_ground;
mod path;
mod reachable;
mod regions;
mod route;
mod search;
mod shape;
mod sight;
mod sparse_grid;
mod terrain;

pub use area::Area;
pub use cell::{Cell, Metres};
pub use cell_index::CellIndex;
pub use facing::{Facing, RearArc};
pub use map::Map;
pub use path::{Path, PathCost};
pub use reachable::Reachable;
pub use search::{Doors, Obstacle, Toward};
pub use shape::Shape;
pub use sight::cells_between;
pub use terrain::Terrain;
