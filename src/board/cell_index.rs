//! Finds the entries of a list of cells that are a given cell.

use super::Cell;

#[derive(Clone, Debug)]
pub struct CellIndex {
    /// Each cell with its place in the list, sorted.
    entries: Vec<(Cell, usize)>,
    /// A bit for each cell, shared by those a multiple of 64 apart. Most cells are in no entry,
    /// and this tells so without a search.
    filter: Box<[u64; 64]>,
}

impl CellIndex {
    pub fn new(cells: impl Iterator<Item = Cell>) -> Self {
        let mut entries: Vec<_> = cells.zip(0..).collect();
        entries.sort_unstable();
        let mut filter = Box::new([0; 64]);
        for &(cell, _) in &entries {
            let (row, bit) = filter_bit(cell);
            filter[row] |= bit;
        }
        Self { entries, filter }
    }

    /// In rising order.
    pub fn indices_of(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let (row, bit) = filter_bit(cell);
        let entries = if self.filter[row] & bit == 0 { &[] } else { &self.entries[..] };
        let first = entries.partition_point(|&(other, _)| other < cell);
        entries[first..]
            .iter()
            .take_while(move |&&(other, _)| other == cell)
            .map(|&(_, index)| index)
    }
}

fn filter_bit(cell: Cell) -> (usize, u64) {
    (cell.y.rem_euclid(64) as usize, 1 << cell.x.rem_euclid(64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_that_share_a_bit_are_told_apart() {
        let cells = [(3, 5), (67, 5), (3, 5), (4, 5)].map(Cell::from);
        let index = CellIndex::new(cells.into_iter());
        let found = |x, y| Vec::from_iter(index.indices_of(Cell::new(x, y)));
        assert_eq!([found(3, 5), found(67, 5), found(3, 69)], [vec![0, 2], vec![1], vec![]]);
    }
}
