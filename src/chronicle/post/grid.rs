//! The map as characters, with coordinates and a key.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
};

use strum::IntoEnumIterator;

use super::markup::Block;
use crate::{
    board::{Cell, Terrain},
    chronicle::{Voice, dotted},
    language::{fold, say},
    rules::{Fighter, View},
};

const HORSE: char = '&';
const THING: char = '!';
/// The mark for the remaining fighters once letters and digits have run out.
const OVERFLOW_MARK: char = '@';
/// A map wider or taller than this is cropped to the fighters, plus [`MARGIN`].
const MAX_UNCROPPED: i32 = 48;
const MARGIN: i32 = 6;

pub fn blocks(voice: Voice, view: View) -> [Block; 3] {
    let l = voice.language;
    let mut marked = marks(voice, view);
    let names = marked.iter().map(|(mark, it)| format!("{mark} = {}", voice.fighter(it.id)));
    let lying = view.lying();
    let lying =
        lying.map(|&(at, id)| format!("{THING} = {} {at}", voice.name(&view.thing(id).name)));
    let horses = view.horses().next().map(|_| format!("{HORSE} = {}", say!(l, "post-horse")));
    let key = say!(l, "post-key", key = dotted(names.chain(lying).chain(horses)));

    // The last insertion for a cell wins, so the living are drawn over the dead.
    marked.sort_by_key(|(_, fighter)| fighter.health.is_alive());
    let mut pieces: HashMap<_, _> = view.lying().map(|&(at, _)| (at, THING)).collect();
    pieces.extend(view.horses().map(|&(at, _)| (at, HORSE)));
    pieces.extend(marked.iter().map(|(mark, fighter)| (fighter.at(), *mark)));
    [
        Block::Heading(say!(l, "post-map")),
        Block::Grid(rows(voice, view, &pieces)),
        Block::Paragraph(key),
    ]
}

/// A character for each fighter, from its name if possible, and a capital for the first side.
///
/// Only visible fighters get one, so that a skipped letter does not reveal a hidden fighter.
pub fn marks<'a>(voice: Voice, view: View<'a>) -> Vec<(char, &'a Fighter)> {
    let mut taken: HashSet<_> = Terrain::iter().map(Terrain::glyph).collect();
    let first_side = view.fighters().next().map(Fighter::side);
    let mark = |fighter: &'a Fighter| {
        let name = fold(&voice.fighter(fighter.id));
        let number = name.chars().next_back().filter(char::is_ascii_digit);
        let letters = name.chars().filter(char::is_ascii_alphabetic).chain('a'..='z');
        let capital = Some(fighter.side()) == first_side;
        let cased = letters.map(|it| if capital { it.to_ascii_uppercase() } else { it });
        let mut wanted = number.into_iter().chain(cased).chain('0'..='9');
        (wanted.find(|&mark| taken.insert(mark)).unwrap_or(OVERFLOW_MARK), fighter)
    };
    view.fighters().map(mark).collect()
}

fn rows(voice: Voice, view: View, pieces: &HashMap<Cell, char>) -> Vec<String> {
    let map = view.map();
    let shadows = &view.field().dark_areas;
    let xs = shown(map.width(), view.fighters().map(|fighter| fighter.at().x));
    let ys = shown(map.height(), view.fighters().map(|fighter| fighter.at().y));
    let gutter = ys.end().to_string().len();
    let row = |label: &str, cells: &mut dyn FnMut(i32) -> char| {
        let cells: String = xs.clone().flat_map(|x| [' ', cells(x)]).collect();
        format!("{label:>gutter$} {cells}").trim_end().to_owned()
    };

    // A column's number reads downward, so that a cell can be one character wide.
    let places = xs.end().to_string().len();
    let digit = |x: i32, place| format!("{x:>places$}").chars().nth(place).unwrap_or(' ');
    let mut rows: Vec<_> = (0..places).map(|place| row("", &mut |x| digit(x, place))).collect();

    let mut drawn = HashSet::new();
    let mut glyph = |cell: Cell| {
        let shadowed = shadows.iter().any(|area| cell.is_within(area.radius, area.centre));
        let terrain =
            if shadowed && map.is_walkable(cell) { Terrain::Darkness } else { map.terrain(cell) };
        if let Some(&piece) = pieces.get(&cell) {
            return piece;
        }
        drawn.insert(terrain);
        terrain.glyph()
    };
    rows.extend(ys.map(|y| row(&y.to_string(), &mut |x| glyph(Cell::new(x, y)))));
    rows.push(String::new());
    let legend = Terrain::iter().filter(|terrain| drawn.contains(terrain));
    rows.extend(legend.map(|it| format!("{} {}", it.glyph(), voice.language.term(it))));
    rows
}

/// The range of one axis of the map that is drawn.
fn shown(length: i32, fighters: impl Iterator<Item = i32>) -> RangeInclusive<i32> {
    let span =
        fighters.map(|at| (at, at)).reduce(|(low, high), (at, _)| (low.min(at), high.max(at)));
    match span.filter(|_| length > MAX_UNCROPPED) {
        Some((low, high)) => (low - MARGIN).max(0)..=(high + MARGIN).min(length - 1),
        None => 0..=length - 1,
    }
}
