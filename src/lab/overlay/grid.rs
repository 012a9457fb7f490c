//! A value for each walkable cell of a map.

use crate::board::{Cell, Map};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    width: i32,
    /// Row by row.
    values: Vec<Option<T>>,
}

impl<T> Grid<T> {
    pub(super) fn over(map: &Map, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity((map.width() * map.height()) as usize);
        values.extend(map.cells().map(|cell| map.is_walkable(cell).then(|| value(cell))));
        Self { width: map.width(), values }
    }

    /// None off the map, and where nobody can stand.
    #[cfg(test)]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        let row = usize::try_from(cell.y).ok()?;
        let row = self.values.chunks(self.width as usize).nth(row)?;
        row.get(usize::try_from(cell.x).ok()?)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.values.iter().zip(0..).filter_map(|(value, index)| {
            Some((Cell::new(index % self.width, index / self.width), value.as_ref()?))
        })
    }
}
