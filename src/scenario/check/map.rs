//! Checks the map, and the cells that fighters and horses stand on.

use strum::IntoEnumIterator;

use super::Checker;
use crate::{
    board::{Cell, Map, Terrain},
    rules::{Horse, Score},
    scenario::{
        Fault, Limit, NameKind, ValuePath,
        file::{HorseFile, MountFile, ScenarioFile},
    },
};

const HORSE_AGI: i64 = 18;
const HORSE_CON: i64 = 20;

impl Checker {
    /// `None` if the map's size is missing or invalid.
    pub(super) fn map(&mut self, file: &ScenarioFile) -> Option<Map> {
        match (&file.map, file.size) {
            (Some(rows), size) => {
                if size.is_some() {
                    self.report(ValuePath::top("size"), Fault::MapAndSize);
                }
                self.drawn_map(rows)
            }
            (None, Some((width, height))) => {
                let place = ValuePath::top("size");
                let problems_before = self.problems.len();
                let width = self.limited(width, 1, Limit::MapSide, place.nth(0));
                let height = self.limited(height, 1, Limit::MapSide, place.nth(1));
                (self.problems.len() == problems_before).then(|| Map::open(width, height))
            }
            (None, None) => {
                self.report(ValuePath::default(), Fault::NoMap);
                None
            }
        }
    }

    fn drawn_map(&mut self, rows: &[String]) -> Option<Map> {
        let place = ValuePath::top("map");
        let lengths: Vec<_> = rows.iter().map(|row| row.chars().count()).collect();
        let width = lengths.iter().copied().max().unwrap_or(0);
        if width == 0 || width.max(rows.len()) > Limit::MapSide.max() {
            self.report(
                place,
                if width == 0 { Fault::NoMap } else { Fault::OverLimit(Limit::MapSide) },
            );
            return None;
        }
        // The commonest length is taken as right, so that an odd first row is the one reported.
        let rows_as_long = |length: &&usize| lengths.iter().filter(|other| other == length).count();
        let wanted = *lengths.iter().rev().max_by_key(rows_as_long)?;

        let mut map = Map::open(width as i32, rows.len() as i32);
        let mut reported = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            if lengths[y] != wanted {
                self.report(place.nth(y), Fault::RaggedRow { found: lengths[y], wanted });
            }
            for (x, glyph) in row.chars().enumerate() {
                match Terrain::from_glyph(glyph) {
                    Some(terrain) => map.set(Cell::new(x as i32, y as i32), terrain),
                    None if self.has_given_up() || reported.contains(&glyph) => {}
                    None => {
                        reported.push(glyph);
                        self.report(place.nth(y).char(x), unknown_glyph(&glyph.to_string()));
                    }
                }
            }
        }
        Some(map)
    }

    /// Reports a cell that is off the map or not walkable. Returns whether it is valid.
    pub(super) fn check_walkable(
        &mut self,
        name: &str,
        cell: Cell,
        map: Option<&Map>,
        place: ValuePath,
    ) -> bool {
        let Some(map) = map.filter(|map| !map.is_walkable(cell)) else { return true };
        let name = name.to_owned();
        let fault = if map.contains(cell) {
            Fault::NotWalkable { name, cell, terrain: map.terrain(cell) }
        } else {
            Fault::OffMap { name, cell, last: Cell::new(map.width() - 1, map.height() - 1) }
        };
        self.report(place, fault);
        false
    }

    pub(super) fn horse(&mut self, horse: MountFile, place: &ValuePath) -> Horse {
        Horse {
            agi: Score(self.number(horse.agi.unwrap_or(HORSE_AGI), place.field("agi"))),
            con: Score(self.number(horse.con.unwrap_or(HORSE_CON), place.field("con"))),
        }
    }

    pub(super) fn horses(&mut self, horses: &[HorseFile], map: Option<&Map>) -> Vec<(Cell, Horse)> {
        let check = |(index, horse): (usize, &HorseFile)| {
            let place = ValuePath::top("horses").nth(index);
            self.check_walkable(&format!("horses[{index}]"), horse.at, map, place.field("at"));
            (horse.at, self.horse(horse.mount(), &place))
        };
        horses.iter().enumerate().map(check).collect()
    }
}

pub(super) fn unknown_glyph(found: &str) -> Fault {
    let known = Terrain::iter().map(|terrain| terrain.glyph().to_string()).collect();
    Fault::Unknown { kind: NameKind::Glyph, found: found.to_owned(), nearest: None, known }
}
