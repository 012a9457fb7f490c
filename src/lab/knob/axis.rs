//! The values that a sweep gives to one knob.

use std::{collections::BTreeMap, num::NonZeroUsize};

use enumset::EnumSet;

use super::{FighterStat, Knob, KnobDomain, KnobValue, apply};
use crate::{
    board::Cell,
    lab::overlay::{self, Hiding},
    rules::{Condition, FighterId, ForbiddenOrders},
    scenario::{Fault, Scenario},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub knob: Knob,
    pub values: Vec<KnobValue>,
    /// In a sweep of cells, each stands for a square with sides of this many cells.
    pub spacing: i32,
}

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum AxisError {
    Value(Fault),
    /// Not one of the forms, or with too few or too many values.
    Malformed,
}

impl Axis {
    pub const MOST_VALUES: usize = 101;

    pub fn new(knob: Knob, values: Vec<KnobValue>) -> Self {
        Self { knob, values, spacing: 1 }
    }

    /// `KNOB=A,B,C`, `KNOB=FROM..TO`, `KNOB=FROM..TO:STEP`, or a bare knob for all its values.
    pub fn parse(scenario: &Scenario, text: &str) -> Result<Self, AxisError> {
        let (name, listed) = text.rsplit_once('=').unwrap_or((text, ""));
        let knob = Knob::parse(scenario, name.trim())?;
        let axis = match listed.split_once("..") {
            None if listed.is_empty() => Self::whole(scenario, knob),
            None => {
                let values = split_list(listed).map(|value| knob.read(value));
                Some(Self::new(knob, values.collect::<Result<_, _>>()?))
            }
            Some((from, rest)) => {
                let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
                let ends = [knob.read(from)?, knob.read(to)?];
                step.trim().parse().ok().and_then(|step| Self::between(scenario, knob, ends, step))
            }
        };
        axis.filter(|axis| (2..=Self::MOST_VALUES).contains(&axis.values.len()))
            .ok_or(AxisError::Malformed)
    }

    /// Every value of a knob that has few, or cells spread over the map. `None` for numbers and dice.
    pub fn whole(scenario: &Scenario, knob: Knob) -> Option<Self> {
        match (knob, knob.domain()) {
            (Knob::Stat(id, _), KnobDomain::Cells) => {
                let unseen = unseen_if_hidden(scenario, id);
                Some(Self::of_cells(
                    scenario,
                    id,
                    scenario.opening.field.map.cells().filter(|&it| unseen(it)),
                    1,
                ))
            }
            (_, KnobDomain::Choices(all)) => Some(Self::new(knob, all)),
            (_, KnobDomain::Orders) => {
                let alone = |kind| KnobValue::Orders(ForbiddenOrders(EnumSet::only(kind)));
                Some(Self::new(knob, ForbiddenOrders::candidates().iter().map(alone).collect()))
            }
            _ => None,
        }
    }

    /// From one value to another, both included. Two cells are the corners of an area.
    pub fn between(
        scenario: &Scenario,
        knob: Knob,
        [from, to]: [KnobValue; 2],
        step: NonZeroUsize,
    ) -> Option<Self> {
        if let (Knob::Stat(id, _), KnobValue::Cell(a), KnobValue::Cell(b)) = (knob, from, to) {
            let within = |at: i32, a: i32, b: i32| (a.min(b)..=a.max(b)).contains(&at);
            let area = scenario
                .opening
                .field
                .map
                .cells()
                .filter(|it| within(it.x, a.x, b.x) && within(it.y, a.y, b.y));
            return Some(Self::of_cells(scenario, id, area, step.get().try_into().ok()?));
        }
        let (first, last) = (from.ordinal()?, to.ordinal()?);
        let values = (first..=last).step_by(step.get()).map(|it| from.with_ordinal(it));
        // Dice must differ in their bonus alone.
        (from.with_ordinal(last) == to).then(|| Self::new(knob, values.collect()))
    }

    /// Of the cells where the fighter could stand, the one nearest the middle of each square. The
    /// squares grow from `least_spacing` until there are few enough.
    fn of_cells(
        scenario: &Scenario,
        id: FighterId,
        cells: impl Iterator<Item = Cell>,
        least_spacing: i32,
    ) -> Self {
        let knob = Knob::Stat(id, FighterStat::At);
        let view = scenario.opening.whole();
        let is_free = |&cell: &Cell| {
            view.map().is_walkable(cell) && view.living_at(cell).is_none_or(|it| it.id == id)
        };
        let free: Vec<_> = cells.filter(is_free).collect();
        let mut spacing = least_spacing.max(((free.len() / Self::MOST_VALUES) as i32).isqrt());
        let mut chosen = middles(&free, spacing);
        while chosen.len() > Self::MOST_VALUES {
            spacing += 1;
            chosen = middles(&free, spacing);
        }
        let values = chosen.into_iter().map(KnobValue::Cell);
        Self {
            knob,
            values: values.filter(|&value| apply(scenario, &[(knob, value)]).is_ok()).collect(),
            spacing,
        }
    }

    /// The values as cells, if they are.
    pub fn cells(&self) -> Option<Vec<Cell>> {
        self.values
            .iter()
            .map(|value| if let KnobValue::Cell(cell) = value { Some(*cell) } else { None })
            .collect()
    }
}

fn middles(cells: &[Cell], spacing: i32) -> Vec<Cell> {
    let off_centre = |cell: Cell| {
        [cell.x, cell.y].map(|at| i64::from(at % spacing - spacing / 2).pow(2)).iter().sum::<i64>()
    };
    let mut squares = BTreeMap::new();
    for &cell in cells {
        let best = squares.entry((cell.y / spacing, cell.x / spacing)).or_insert(cell);
        if off_centre(cell) < off_centre(*best) {
            *best = cell;
        }
    }
    squares.into_values().collect()
}

/// A fighter who lies in ambush is tried only where no enemy would find it at once.
fn unseen_if_hidden(scenario: &Scenario, id: FighterId) -> impl Fn(Cell) -> bool {
    let scene = &scenario.opening;
    let fighter = scene.fighter(id);
    let watcher =
        |side| scene.fighters.iter().find(|it| it.side() == side && it.is_enemy_of(fighter));
    let watchers = scene.sides().filter_map(watcher).filter(|_| fighter.is(Condition::Hidden));
    let sights: Vec<_> = watchers.map(|it| overlay::cell_sight(scene, it.id)).collect();
    move |cell| sights.iter().all(|sight| sight(cell).hiding == Hiding::Safe)
}

/// Splits at the commas that are outside brackets.
fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        c == ',' && depth == 0
    })
}
