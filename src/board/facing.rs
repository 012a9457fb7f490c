//! The eight directions, and what lies behind someone who faces one.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::Cell;

/// One of the eight directions that a fighter can face.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "points of the compass")]
pub enum Facing {
    #[default]
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Facing {
    /// Whether `other` is on the line of the shoulders of someone at `at` who faces this way.
    pub(crate) fn is_abreast(self, at: Cell, other: Cell) -> bool {
        let ((dx, dy), (ahead_x, ahead_y)) = (at.offset_to(other), self.offset());
        at != other && dx * i64::from(ahead_x) + dy * i64::from(ahead_y) == 0
    }

    /// The two ways at a right angle to this one.
    pub(crate) fn flanks(self) -> [Self; 2] {
        [2, 6].map(|turns| Self::ALL[(self as usize + turns) % Self::ALL.len()])
    }

    /// Clockwise from north.
    pub(crate) const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    pub(crate) const CARDINAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::NorthEast => (1, -1),
            Self::East => (1, 0),
            Self::SouthEast => (1, 1),
            Self::South => (0, 1),
            Self::SouthWest => (-1, 1),
            Self::West => (-1, 0),
            Self::NorthWest => (-1, -1),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() / 2) % Self::ALL.len()]
    }

    /// How many eighths of a turn part two directions, from 0 to 4.
    pub(crate) fn turns_to(self, other: Self) -> usize {
        let apart = (self as usize).abs_diff(other as usize);
        apart.min(Self::ALL.len() - apart)
    }

    /// The nearest of the eight directions; none from a cell to itself.
    pub(crate) fn toward(from: Cell, to: Cell) -> Option<Self> {
        let (dx, dy) = from.offset_to(to);
        // An axis counts unless the other dominates it: tan 22.5° is √2 − 1, so there are no ties.
        let along = |axis: i64, other: i64| {
            let negligible = (axis.abs() + other.abs()).pow(2) < 2 * other.pow(2);
            if negligible { 0 } else { axis.signum() as i32 }
        };
        Some(match (along(dx, dy), along(dy, dx)) {
            (0, 0) => return None,
            (0, ..0) => Self::North,
            (1.., ..0) => Self::NorthEast,
            (1.., 0) => Self::East,
            (1.., 1..) => Self::SouthEast,
            (0, 1..) => Self::South,
            (..0, 1..) => Self::SouthWest,
            (..0, 0) => Self::West,
            (..0, ..0) => Self::NorthWest,
        })
    }
}

/// How wide a fighter's back is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RearArc {
    Nothing,
    Quarter,
    #[default]
    Half,
    ThreeQuarters,
}

impl RearArc {
    pub const ALL: [Self; 4] = [Self::Nothing, Self::Quarter, Self::Half, Self::ThreeQuarters];

    pub fn degrees(self) -> i64 {
        match self {
            Self::Nothing => 0,
            Self::Quarter => 90,
            Self::Half => 180,
            Self::ThreeQuarters => 270,
        }
    }

    /// Whether `other` is strictly inside the rear arc of someone at `at`.
    pub fn contains(self, at: Cell, facing: Facing, other: Cell) -> bool {
        let (dx, dy) = at.offset_to(other);
        let (ahead_x, ahead_y) = facing.offset();
        let backward = -(dx * i64::from(ahead_x) + dy * i64::from(ahead_y));
        let sideways = (dx * i64::from(ahead_y) - dy * i64::from(ahead_x)).abs();
        match self {
            Self::Nothing => false,
            Self::Quarter => backward > sideways,
            Self::Half => backward > 0,
            Self::ThreeQuarters => backward > -sideways,
        }
    }
}

impl std::fmt::Display for RearArc {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.degrees().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORIGIN: Cell = Cell::new(0, 0);

    #[test]
    fn the_nearest_direction_changes_at_22_and_a_half_degrees() {
        let toward = |x, y| Facing::toward(ORIGIN, Cell::new(x, y));
        assert_eq!(toward(5, 2), Some(Facing::East));
        assert_eq!(toward(7, 3), Some(Facing::SouthEast));
        assert_eq!(toward(-2, -5), Some(Facing::North));
        assert_eq!(toward(0, 0), None);
    }

    #[test]
    fn the_arcs_hold_no_one_three_and_five_neighbours() {
        for facing in Facing::ALL {
            let behind = RearArc::ALL.map(|arc| {
                let cells = ORIGIN.neighbours();
                cells.filter(|&c| arc.contains(ORIGIN, facing, c)).count()
            });
            assert_eq!(behind, [0, 1, 3, 5], "{facing:?}");
        }
    }
}
