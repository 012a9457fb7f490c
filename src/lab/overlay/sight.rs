//! What a watcher sees of each cell, and where someone could stay hidden from its side.

use strum::{EnumIter, IntoStaticStr};

use super::Grid;
use crate::{
    board::{Cell, Terrain},
    rules::{Condition, Fighter, FighterId, Scene, View, senses},
};

/// How a watcher sees someone on a cell: the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sight {
    /// Something opaque is between them.
    Blocked,
    Blind,
    Dark,
    Behind,
    /// It is seen unless it is hidden.
    Brush,
    Clear,
}

/// Whether a fighter hidden on a cell is found at the end of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hiding {
    /// Nobody on the watcher's side finds it.
    Safe,
    /// Found by the watcher if possible, and otherwise by its first ally who can.
    FoundBy(FighterId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSight {
    pub sight: Sight,
    pub hiding: Hiding,
}

pub fn sight_map(scene: &Scene, id: FighterId) -> Grid<CellSight> {
    Grid::over(&scene.field.map, cell_sight(scene, id))
}

/// Returns a function that gives the sight of any one cell.
pub fn cell_sight(scene: &Scene, id: FighterId) -> impl Fn(Cell) -> CellSight {
    let view = scene.whole();
    let watcher = scene.fighter(id);
    let seeks = |other: &&Fighter| other.is_conscious() && !other.is_enemy_of(watcher);
    let mut seekers: Vec<_> = view.fighters().filter(seeks).collect();
    seekers.sort_by_key(|seeker| seeker.id != id);
    move |cell| {
        let finder = seekers.iter().find(|seeker| senses::finds(view, seeker, cell));
        let hiding = finder.map_or(Hiding::Safe, |finder| Hiding::FoundBy(finder.id));
        CellSight { sight: sight(view, watcher, cell), hiding }
    }
}

fn sight(view: View, watcher: &Fighter, cell: Cell) -> Sight {
    if !view.map().has_sight(watcher.at(), cell) {
        Sight::Blocked
    } else if !senses::can_see(view, watcher, cell) {
        if watcher.is(Condition::Blind) { Sight::Blind } else { Sight::Dark }
    } else if senses::is_behind(view, watcher, cell) {
        Sight::Behind
    } else if view.map().terrain(cell) == Terrain::Brush {
        Sight::Brush
    } else {
        Sight::Clear
    }
}
