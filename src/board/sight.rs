//! Lines from centre to centre: sight and reach, in exact integer arithmetic.

use std::cmp::Ordering;

use super::{Cell, Map};

/// How a line enters its next cell.
struct Crossing {
    into: Cell,
    /// The two cells that it only grazes, when it goes exactly through a corner.
    flanks: Option<[Cell; 2]>,
}

fn crossings(from: Cell, to: Cell) -> impl Iterator<Item = Crossing> {
    let (dx, dy) = from.offset_to(to);
    let (across, down) = (dx.signum() as i32, dy.signum() as i32);
    let mut at = from;
    // How much later the line meets the next column's edge than the next row's, on a common scale.
    let mut lag = dy.abs() - dx.abs();
    let (column, row) = (2 * dy.abs(), 2 * dx.abs());
    std::iter::from_fn(move || {
        if at == to {
            return None;
        }
        let (sideways, lengthways) = (Cell::new(at.x + across, at.y), Cell::new(at.x, at.y + down));
        let (into, flanks, delay) = match lag.cmp(&0) {
            Ordering::Less => (sideways, None, column),
            Ordering::Greater => (lengthways, None, -row),
            Ordering::Equal => {
                (Cell::new(sideways.x, lengthways.y), Some([sideways, lengthways]), column - row)
            }
        };
        lag += delay;
        at = into;
        Some(Crossing { into, flanks })
    })
}

/// The cells whose inside the line passes through, without its two ends.
pub fn cells_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    crossings(from, to).map(|crossing| crossing.into).filter(move |&cell| cell != to)
}

impl Map {
    pub fn has_sight(&self, from: Cell, to: Cell) -> bool {
        self.is_open_between(from, to) || self.traces_sight(from, to)
    }

    fn traces_sight(&self, from: Cell, to: Cell) -> bool {
        crossings(from, to).all(|Crossing { into, flanks }| {
            let is_pinched = flanks.is_some_and(|flanks| self.is_pinched(flanks));
            !is_pinched && (into == to || !self.terrain(into).is_opaque())
        })
    }

    /// Whether the corner at which these two cells meet stops a line.
    fn is_pinched(&self, [one, other]: [Cell; 2]) -> bool {
        self.terrain(one).is_opaque() && self.terrain(other).is_opaque()
    }

    /// Reach is the eight neighbouring cells, with sight clear.
    pub fn in_reach(&self, from: Cell, to: Cell) -> bool {
        let flanks = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        from.touches(to) && (from.x == to.x || from.y == to.y || !self.is_pinched(flanks))
    }

    /// In reach, or underfoot.
    pub fn at_hand(&self, from: Cell, to: Cell) -> bool {
        from == to || self.in_reach(from, to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sees_across(rows: &[&str]) -> bool {
        let map = Map::drawn(rows);
        map.has_sight(Cell::new(0, 0), Cell::new(map.width() - 1, map.height() - 1))
    }

    #[test]
    fn a_corner_blocks_only_between_two_opaque_cells() {
        assert!(sees_across(&[".#", ".."]));
        assert!(!sees_across(&[".#", "#."]));
    }

    #[test]
    fn a_neighbour_is_in_reach_exactly_when_it_is_in_sight() {
        let map = Map::drawn(&[".#..+", "#.#=.", ".~..#"]);
        for from in map.cells() {
            for to in from.neighbours() {
                assert_eq!(map.in_reach(from, to), map.has_sight(from, to), "{from} to {to}");
            }
        }
    }

    #[test]
    fn the_inside_of_an_opaque_cell_blocks() {
        assert!(!sees_across(&[".#.", "..."]));
        assert!(!sees_across(&[".+."]));
        assert!(!sees_across(&[".=."]));
        assert!(sees_across(&["./-~%*:O."]));
    }
}
