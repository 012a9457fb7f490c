//! The map as text, with a digit on each cell that has a value.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::Voice;
use crate::{
    board::{Cell, Map},
    lab::batch::{CellCount, Report},
    language::say,
};

/// Where fighters fell, and where blows were struck from.
pub fn maps(voice: Voice, report: &Report) -> String {
    let l = voice.language;
    let map = |what| {
        let cells = report.by_cell(what);
        let most = cells.iter().map(|&(_, mean)| mean).fold(0.0, f64::max);
        let drawn = with_tenths(
            &voice.scene.field.map,
            cells.into_iter().map(|(cell, mean)| (cell, mean / most)),
        );
        let key = say!(l, "sim-map-key", most = l.decimals(most, 2));
        format!("{}\n{drawn}\n{key}", l.term(what))
    };
    CellCount::iter().map(map).collect::<Vec<_>>().join("\n\n")
}

/// Each share from 0 to 1 is drawn as its tenths, with 9 for the whole.
pub(super) fn with_tenths(map: &Map, shares: impl Iterator<Item = (Cell, f64)>) -> String {
    let digit = |share: f64| char::from(b'0' + ((share * 10.0) as u8).min(9));
    let digits: BTreeMap<_, _> = shares.map(|(cell, share)| (cell, digit(share))).collect();
    let ruler: String = (0..map.width()).step_by(5).map(|x| format!("{x:<5}")).collect();
    let row = |y| {
        let glyph = |cell| digits.get(&cell).copied().unwrap_or_else(|| map.terrain(cell).glyph());
        format!("{y:>3} {}", (0..map.width()).map(|x| glyph(Cell::new(x, y))).collect::<String>())
    };
    [format!("    {}", ruler.trim_end())]
        .into_iter()
        .chain((0..map.height()).map(row))
        .collect::<Vec<_>>()
        .join("\n")
}
