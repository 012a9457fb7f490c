//! The fighters of a scene, and a quick way to find those near a cell.

use std::{
    ops::{Deref, DerefMut},
    slice,
    sync::OnceLock,
};

use smallvec::SmallVec;

use super::Fighter;
use crate::board::{Cell, CellIndex};

/// Indexed by [`FighterId`](super::FighterId). The removed are still here.
#[derive(Clone, Debug)]
pub struct Fighters {
    fighters: Vec<Fighter>,
    /// Where each stands, packed so that an army's places fit in the processor's cache.
    /// Every way to change a fighter forgets them, so they are never stale.
    places: OnceLock<SmallVec<[Cell; 8]>>,
    /// The same as an index, for questions about many cells.
    by_cell: OnceLock<CellIndex>,
}

impl Fighters {
    /// Those up to `radius` columns and rows from a cell, in file order.
    pub fn around(&self, cell: Cell, radius: i32) -> impl Iterator<Item = &Fighter> {
        let places = self.places.get_or_init(|| self.iter().map(Fighter::at).collect());
        let near = places.iter().zip(self).filter(move |(at, _)| at.is_around(cell, radius));
        near.map(|(_, fighter)| fighter)
    }

    /// Those on a cell, in file order. For one cell `around` is quicker, and for many this is.
    pub fn on(&self, cell: Cell) -> impl Iterator<Item = &Fighter> {
        let by_cell = self.by_cell.get_or_init(|| CellIndex::new(self.iter().map(Fighter::at)));
        by_cell.indices_of(cell).map(|index| &self.fighters[index])
    }
}

impl Deref for Fighters {
    type Target = Vec<Fighter>;

    fn deref(&self) -> &Self::Target {
        &self.fighters
    }
}

impl DerefMut for Fighters {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.places.take();
        self.by_cell.take();
        &mut self.fighters
    }
}

impl PartialEq for Fighters {
    fn eq(&self, other: &Self) -> bool {
        self.fighters == other.fighters
    }
}

impl From<Vec<Fighter>> for Fighters {
    fn from(fighters: Vec<Fighter>) -> Self {
        Self { fighters, places: OnceLock::new(), by_cell: OnceLock::new() }
    }
}

impl<'a> IntoIterator for &'a Fighters {
    type Item = &'a Fighter;
    type IntoIter = slice::Iter<'a, Fighter>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    #[test]
    fn a_fighter_who_moves_is_found_at_its_new_place() {
        let text = r#"(size: (9, 1), fighters: [
            (name: "Ana", side: "Red", at: (0, 0)), (name: "Bo", side: "Blue", at: (8, 0))])"#;
        let mut fighters = Scenario::parse("row", text).expect("a scenario").opening.fighters;
        let near = |fighters: &Fighters| fighters.around(Cell::new(7, 0), 1).count();
        assert_eq!(near(&fighters), 1);
        fighters[0].stance.at = Cell::new(6, 0);
        assert_eq!(near(&fighters), 2);
    }
}
