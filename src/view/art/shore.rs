//! Smooth outlines for roads and water, whose cells would otherwise show as steps.

use bevy::math::{Vec2, vec2};

use super::{canvas::Contour, land::RegionPainter};
use crate::{board::Cell, view::centre};

/// How many times each cell on an edge is divided each way.
const STEPS: usize = 5;

impl RegionPainter<'_> {
    /// The shape of all `member` cells. It follows their edges at a `level` of 0.5, and a lower level
    /// spreads it.
    pub(super) fn shore(&self, member: impl Fn(Cell) -> bool, level: f32) -> Contour {
        let mut outline = Contour::default();
        for cell in self.cells_where(|_| true) {
            let around =
                [-1, 0, 1].map(|y| [-1, 0, 1].map(|x| member(Cell::new(cell.x + x, cell.y + y))));
            let steps = match around.as_flattened().iter().filter(|&&it| it).count() {
                0 => continue,
                9 => 1,
                _ => STEPS,
            };
            for (x, y) in (0..steps).flat_map(|y| (0..steps).map(move |x| (x, y))) {
                let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, down)| {
                    let offset = vec2((x + right) as f32, (y + down) as f32) / steps as f32 - 0.5;
                    let at = centre(cell) + offset;
                    (at, depth(around, offset) + wobble(at) - level)
                });
                add_part_within(&mut outline, corners);
            }
        }
        outline
    }
}

/// From 0 outside the members to 1 well inside, at an offset from the middle cell's centre.
fn depth(around: [[bool; 3]; 3], offset: Vec2) -> f32 {
    // A spline alone would drown an island of one cell, so it is mixed with a straight blend.
    let weights = |t: f32| {
        let spline = [(0.5 - t).powi(2) / 2.0, 0.75 - t * t, (0.5 + t).powi(2) / 2.0];
        let straight = [(-t).max(0.0), 1.0 - t.abs(), t.max(0.0)];
        [0, 1, 2].map(|it| 0.6 * spline[it] + 0.4 * straight[it])
    };
    let row = |(members, weight): ([bool; 3], f32)| {
        weight
            * members
                .into_iter()
                .zip(weights(offset.x))
                .filter(|&(is, _)| is)
                .map(|(_, it)| it)
                .sum::<f32>()
    };
    around.into_iter().zip(weights(offset.y)).map(row).sum()
}

fn wobble(at: Vec2) -> f32 {
    0.035 * ((at.x * 2.3 + at.y * 1.1).sin() + (at.y * 3.1 - at.x * 1.7).sin())
}

/// Adds the part of a square where the value, which is given at its corners, is above zero.
fn add_part_within(outline: &mut Contour, corners: [(Vec2, f32); 4]) {
    let edges = corners.into_iter().zip(corners.into_iter().cycle().skip(1));
    let points = edges.flat_map(|((from, here), (to, there))| {
        let crossing =
            ((here > 0.0) != (there > 0.0)).then(|| from.lerp(to, here / (here - there)));
        (here > 0.0).then_some(from).into_iter().chain(crossing)
    });
    if corners.iter().any(|&(_, value)| value > 0.0) {
        outline.polygon(points);
    }
}
