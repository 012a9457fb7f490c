//! What a fighter can do from where it stands: its buttons, its range, and its targets.

use egui::Key;
use strum::{EnumIter, IntoEnumIterator};

use super::draft::{Declarer, Tool};
use crate::{
    board::{Cell, Reachable},
    rules::{
        Condition, Fighter, FighterId, Order, OrderKind, Part, Skill,
        forecast::forecast,
        legality::{self, Refusal},
        movement,
        odds::Blow,
    },
    view::{Ink, Wash},
};

/// Farther ones can still be pointed at; they only go unmarked.
const MOST_TARGETS: usize = 24;

/// The orders under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Button {
    Attack,
    CalledShot,
    Disarm,
    AllOut,
    TotalDefense,
    Aim,
    Move,
    Wait,
    More,
}

impl Button {
    pub fn key(self) -> Key {
        match self {
            Self::Attack => Key::A,
            Self::CalledShot => Key::C,
            Self::Disarm => Key::D,
            Self::AllOut => Key::O,
            Self::TotalDefense => Key::T,
            Self::Aim => Key::I,
            Self::Move => Key::M,
            Self::Wait => Key::W,
            Self::More => Key::Tab,
        }
    }

    pub fn tool(self) -> Option<Tool> {
        let (target, weapon) = ((), None);
        Some(Tool::Aimed(match self {
            Self::Attack => Order::Attack { target, weapon },
            Self::CalledShot => Order::CalledShot { target, part: Part::Torso, weapon },
            Self::Disarm => Order::Disarm { target, weapon },
            Self::AllOut => Order::AllOut { target, weapon },
            Self::Aim => Order::Aim { target },
            Self::Move => return Some(Tool::Move),
            Self::TotalDefense | Self::Wait | Self::More => return None,
        }))
    }
}

pub struct Choices {
    refusals: Vec<Option<Refusal>>,
    /// Where a walk can go, unless the fighter cannot move.
    pub walk: Option<Reachable>,
    pub wash: Wash,
    /// Those at whom the tool is allowed, nearest first, with the chance if it is a blow.
    pub targets: Vec<(FighterId, Option<Skill>)>,
}

impl Choices {
    pub fn new(declarer: Declarer, tool: &Tool) -> Self {
        let Declarer { view, fighter, .. } = declarer;
        let refusal = |button: Button| match button.tool() {
            Some(Tool::Aimed(order)) => declarer.anyone_for(&order).err(),
            Some(Tool::Move) => declarer.may_move(OrderKind::Walk).err(),
            _ if button == Button::TotalDefense => declarer.judge(&Order::TotalDefense).err(),
            _ => None,
        };
        let field = |kind, budget| {
            declarer.may_move(kind).is_ok().then(|| movement::reachable(view, fighter, budget))
        };
        let walk = field(OrderKind::Walk, fighter.walk());
        let moves = matches!(tool, Tool::Obvious | Tool::Move | Tool::Aimed(Order::Run { .. }));
        let run = moves.then(|| field(OrderKind::Run, fighter.run(view.rules()))).flatten();
        let walks_to = |cell| walk.as_ref().is_some_and(|walk| walk.cost(cell).is_some());
        let walked =
            walk.iter().filter(|_| moves).flat_map(Reachable::cells).map(|(it, _)| (it, Ink::WALK));
        let ran = run.iter().flat_map(Reachable::cells).map(|(cell, _)| (cell, Ink::RUN));
        let open = |cell| view.map().is_walkable(cell) && view.living_at(cell).is_none();
        let mut wash =
            Wash::of_regions(walked.chain(ran.filter(|&(cell, _)| !walks_to(cell))), open);

        // The faintest tint would make darkness look lit.
        wash.cells = wash.cells.iter().copied().filter(|&(cell, _)| !view.is_dark(cell)).collect();

        let targets = match tool {
            Tool::Aimed(order) => declarer.targets_for(order),
            Tool::Obvious => declarer.targets_for(&Order::Attack { target: (), weapon: None }),
            Tool::Move => Vec::new(),
        };
        Self { refusals: Button::iter().map(refusal).collect(), walk, wash, targets }
    }

    pub fn refusal(&self, button: Button) -> Option<&Refusal> {
        self.refusals[button as usize].as_ref()
    }
}

/// An order that lacked only its target.
pub fn aimed_at(order: &Order<()>, target: FighterId) -> Order {
    order.clone().respell(|()| target, |name| name)
}

/// An order that lacked only its cell.
pub fn aimed_at_cell(order: &Order<()>, cell: Cell, actor: FighterId) -> Order {
    let mut order = aimed_at(order, actor);
    match &mut order {
        Order::Run { to, .. } => *to = cell,
        Order::Use { at, .. }
        | Order::Read { at, .. }
        | Order::Spell { at, .. }
        | Order::Ritual { at, .. }
        | Order::Miracle { at, .. } => *at = Some(cell),
        _ => {}
    }
    order
}

impl<'a> Declarer<'a> {
    /// The judge's word on any move at all: going nowhere is its last objection.
    pub fn may_move(self, kind: OrderKind) -> Result<(), Refusal> {
        if self.forcing {
            return Ok(());
        }
        legality::has_room(self.fighter, self.given, kind)?;
        match self.judge(&Order::Walk { to: self.fighter.at(), facing: None }) {
            Ok(_) | Err(Refusal::AlreadyThere) => Ok(()),
            Err(refusal) => Err(refusal),
        }
    }

    fn candidates(self, order: &Order<()>) -> Vec<&'a Fighter> {
        if order.kind().is_blow() || order.kind() == OrderKind::Aim {
            self.enemies()
        } else {
            self.nearest_first(self.view.fighters().filter(|other| other.health.is_alive()))
        }
    }

    /// Whether an order is allowed at anyone, or else why not at the likeliest.
    pub fn anyone_for(self, order: &Order<()>) -> Result<(), Refusal> {
        let mut refusals = Vec::new();
        for other in self.candidates(order) {
            match self.judge(&aimed_at(order, other.id)) {
                Ok(_) => return Ok(()),
                Err(refusal) => refusals.push(refusal),
            }
        }
        let telling = refusals.into_iter().find(|refusal| *refusal != Refusal::NotAnEnemy);
        Err(telling.unwrap_or(Refusal::UnknownTarget))
    }

    fn targets_for(self, order: &Order<()>) -> Vec<(FighterId, Option<Skill>)> {
        let allowed = self.candidates(order).into_iter().filter(|_| order.target().is_some());
        let allowed = allowed.filter_map(|other| {
            let declared = self.judge(&aimed_at(order, other.id)).ok()?;
            let blow = Blow::of(self.view, self.fighter, &declared);
            Some((other.id, blow.map(|it| forecast(self.view, it, self.given).expected.chance)))
        });
        allowed.take(MOST_TARGETS).collect()
    }

    pub fn is_prone(self) -> bool {
        self.fighter.is(Condition::Prone)
    }
}
