//! The kinds of place. Each has narrow ways, and a way round every one of them.

mod indoors;
mod outdoors;

use rand::RngExt;
use strum::{EnumIter, IntoStaticStr};

use super::Random;
use crate::{
    board::{Area, Cell, Doors, Map, Terrain},
    language::Term,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Site {
    ForestRoad,
    Village,
    Ruin,
    Cave,
    Ship,
    Inn,
}

impl Term for Site {
    const FAMILY: &'static str = "site";
}

/// A map, and the places on it that a fight needs.
pub struct Layout {
    pub map: Map,
    /// Where the player deploys.
    pub start: Area,
    /// Where the enemy stands.
    pub camp: Cell,
    /// Ground between the two that is worth holding.
    pub middle: Area,
    /// Beyond the enemy. Its latecomers enter here, and an escort leaves.
    pub exit: Area,
}

impl Site {
    pub(super) fn draw(self, random: &mut Random) -> Layout {
        let mut layout = match self {
            Self::ForestRoad => outdoors::forest_road(random),
            Self::Village => outdoors::village(random),
            Self::Ship => outdoors::ships(random),
            Self::Ruin => indoors::ruin(random),
            Self::Cave => indoors::cave(random),
            Self::Inn => indoors::inn(random),
        };
        layout.close_pockets();
        if random.random() { layout.upside_down() } else { layout }
    }
}

impl Layout {
    /// Fills in whatever ground cannot be walked to, so that nobody is ever put there.
    fn close_pockets(&mut self) {
        let map = self.map.clone();
        let home = map.nearest_free(self.start.centre(), |_| true);
        let Some(region) = home.and_then(|home| map.region_of(home, Doors::Open)) else { return };
        for cell in map.cells().filter(|&cell| map.is_walkable(cell) && !region.contains(cell)) {
            let is_ashore = cell.neighbours().any(|it| map.terrain(it) == Terrain::Water);
            self.map.set(cell, if is_ashore { Terrain::Water } else { Terrain::Wall });
        }
    }

    fn upside_down(self) -> Self {
        let flip = |cell: Cell| Cell::new(cell.x, self.map.height() - 1 - cell.y);
        let flip_area = |area: Area| Area::between(flip(area.corners().0), flip(area.corners().1));
        let mut map = self.map.clone();
        for cell in self.map.cells() {
            map.set(flip(cell), self.map.terrain(cell));
        }
        Self {
            map,
            start: flip_area(self.start),
            camp: flip(self.camp),
            middle: flip_area(self.middle),
            exit: flip_area(self.exit),
        }
    }
}
