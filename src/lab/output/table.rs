//! Tables for a terminal.

use std::ops::RangeBounds;

/// Aligns the columns. Those in `numeric` are aligned to the right.
pub fn table(
    rows: impl IntoIterator<Item = Vec<String>>,
    numeric: impl RangeBounds<usize>,
) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if numeric.contains(&column) {
                format!("{cell:>width$}")
            } else {
                format!("{cell:width$}")
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
