//! The one path search: A*, as an iterator over the cells that it visits.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Cell, Facing, Map, Metres, Path, PathCost, Terrain, sparse_grid::SparseGrid};

/// Where a search's goals are.
#[derive(Clone, Copy, Debug)]
pub enum Toward {
    Anywhere,
    Cell(Cell),
    /// The cells that touch this one.
    Beside(Cell),
}

/// A cell that hinders a path, whatever its terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No path enters it.
    Blocks(Cell),
    /// A path may begin or end there, but not pass through.
    Halts(Cell),
}

/// What a closed door is to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doors {
    Block,
    /// It can be opened on the way, at the cost of a long walk.
    Open,
}

/// What a search knows of a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    cost: PathCost,
    /// The direction of the step that gave it that cost.
    entered: Facing,
    /// Visited already, or blocked.
    closed: bool,
    /// No path goes on from it.
    pub halts: bool,
}

impl Default for Node {
    fn default() -> Self {
        Self { cost: PathCost::UNREACHED, entered: Facing::North, closed: false, halts: false }
    }
}

impl Node {
    pub fn cost(&self) -> Option<PathCost> {
        (self.cost != PathCost::UNREACHED).then_some(self.cost)
    }
}

/// A cell waiting for its visit, as one number, since the heap spends its time comparing them.
///
/// From the highest bits down it holds:
/// - the least that a path to a goal through the cell can cost;
/// - its distance from the goal, squared, so that a search of open ground heads straight there;
/// - the cost so far;
/// - the cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u128);

impl Candidate {
    fn new(total: PathCost, distance_squared: i32, cost: PathCost, cell: Cell) -> Self {
        let fields = [total.0, distance_squared, cost.0, cell.x << 16 | cell.y];
        Self(fields.into_iter().fold(0, |bits, it| bits << 32 | u128::from(it.cast_unsigned())))
    }

    fn total(self) -> PathCost {
        PathCost((self.0 >> 96) as i32)
    }

    fn cost(self) -> PathCost {
        PathCost((self.0 >> 32) as i32)
    }

    fn cell(self) -> Cell {
        Cell::new(((self.0 >> 16) as u16).into(), (self.0 as u16).into())
    }
}

pub(super) struct Search<'a> {
    map: &'a Map,
    start: Cell,
    budget: Metres,
    toward: Toward,
    doors: Doors,
    nodes: SparseGrid<Node>,
    frontier: BinaryHeap<Reverse<Candidate>>,
    /// The `total` of the cell visited last.
    reached: PathCost,
}

impl<'a> Search<'a> {
    pub fn new(
        map: &'a Map,
        start: Cell,
        budget: Metres,
        obstacles: impl IntoIterator<Item = Obstacle>,
        toward: Toward,
        doors: Doors,
    ) -> Self {
        const USUAL_FRONTIER: usize = 64;
        let mut nodes = SparseGrid::<Node>::new(map.area_around(start, budget.0));
        for obstacle in obstacles {
            let (Obstacle::Blocks(cell) | Obstacle::Halts(cell)) = obstacle;
            let Some(node) = nodes.get_mut(cell) else { continue };
            match obstacle {
                Obstacle::Blocks(_) => node.closed = true,
                Obstacle::Halts(_) => node.halts = true,
            }
        }
        let mut frontier = BinaryHeap::with_capacity(USUAL_FRONTIER);
        if let Some(node) = nodes.get_mut(start) {
            *node = Node { cost: PathCost::ZERO, ..Node::default() };
            frontier.push(Reverse(toward.candidate(start, PathCost::ZERO)));
        }
        Self { map, start, budget, toward, doors, nodes, frontier, reached: PathCost::ZERO }
    }

    /// Visits the remaining cells that are as promising as the one visited last.
    pub fn ties(&mut self) -> impl Iterator<Item = Cell> {
        let limit = self.reached;
        std::iter::from_fn(move || self.visit_next(limit))
    }

    /// The way by which the search came to a cell that it has visited.
    pub fn path_to(&self, end: Cell) -> Path {
        let back = |&cell: &Cell| Some(cell.step(self.nodes.get(cell)?.entered.opposite()));
        let backward = std::iter::successors(Some(end), back);
        let mut steps = Vec::with_capacity(self.start.steps_to(end));
        steps.extend(backward.take_while(|&cell| cell != self.start));
        steps.reverse();
        Path { start: self.start, steps }
    }

    pub fn into_nodes(self) -> SparseGrid<Node> {
        self.nodes
    }

    fn visit_next(&mut self, limit: PathCost) -> Option<Cell> {
        while self.frontier.peek()?.0.total() <= limit {
            let Reverse(candidate) = self.frontier.pop()?;
            let cell = candidate.cell();
            let node = self.nodes.get_mut(cell)?;
            if !node.closed {
                node.closed = true;
                self.reached = candidate.total();
                if !node.halts {
                    self.step_out_of(cell, candidate.cost());
                }
                return Some(cell);
            }
        }
        None
    }

    fn step_out_of(&mut self, cell: Cell, cost: PathCost) {
        let is_open = self.map.is_open_around(cell);
        for way in Facing::ALL {
            let next = cell.step(way);
            let Some(node) = self.nodes.get_mut(next).filter(|node| !node.closed) else { continue };
            let step = match is_open {
                true => Some(PathCost::of_step(cell, next)),
                false => self.doors.cost_of_step(self.map, cell, next),
            };
            let Some(cost) = step.map(|step| cost + step) else { continue };
            if cost < node.cost {
                let candidate = self.toward.candidate(next, cost);
                if candidate.total().fits(self.budget) {
                    *node = Node { cost, entered: way, ..*node };
                    self.frontier.push(Reverse(candidate));
                }
            } else if cost == node.cost && (way as u8) < (node.entered as u8) {
                node.entered = way;
            }
        }
    }
}

impl Iterator for Search<'_> {
    type Item = Cell;

    /// Visits the most promising cell.
    fn next(&mut self) -> Option<Cell> {
        self.visit_next(PathCost::UNREACHED)
    }
}

impl Toward {
    fn candidate(self, cell: Cell, cost: PathCost) -> Candidate {
        let (left, centre) = match self {
            Self::Anywhere => (PathCost::ZERO, cell),
            Self::Cell(goal) => (PathCost::unhindered(cell, goal), goal),
            Self::Beside(target) => (PathCost::unhindered_to_touch(cell, target), target),
        };
        Candidate::new(cost + left, cell.distance_squared(centre) as i32, cost, cell)
    }
}

impl Doors {
    /// Whether a path can lead across this terrain.
    pub(super) fn lets_through(self, terrain: Terrain) -> bool {
        terrain.is_walkable() || (self == Self::Open && terrain == Terrain::ClosedDoor)
    }

    fn cost_of_step(self, map: &Map, from: Cell, to: Cell) -> Option<PathCost> {
        let step = PathCost::of_step(from, to);
        if map.allows_step(from, to) {
            return Some(step);
        }
        let head_on = from.x == to.x || from.y == to.y;
        (head_on && self.lets_through(map.terrain(to))).then(|| step + PathCost::OF_OPENING)
    }
}
