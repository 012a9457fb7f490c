//! One fighter's orders, as the player puts them together.

use strum::IntoEnumIterator;

use super::{
    messages::{BattleRequest, NarratorRequest},
    options::OrderOptions,
};
use crate::{
    board::Cell,
    combat::Input,
    play::{ClickMode, Declarer, Proposal},
    rules::{DeclaredOrder, Fighter, FighterId, Order, OrderKind, Part, Scene, legality},
    scenario::file::RulingFile,
    tactics::{self, Advice},
    ui::services::order_button::OrderButton,
};

pub struct OrderDraft {
    pub actor: FighterId,
    /// The orders so far. A fighter with several attacks or actions gives them one by one.
    pub given: Vec<DeclaredOrder>,
    pub mode: ClickMode,
    pub step: DraftStep,
    pub options: OrderOptions,
    pub advice: Option<Advice>,
    /// Whether the Narrator is overruling the rules.
    pub forcing: bool,
    /// The cell that was last pointed at, and what a click there would order.
    pointed: Option<(Cell, Option<Proposal>)>,
    complete: bool,
}

/// What the draft is asking the player for.
#[derive(Clone, Debug, PartialEq)]
pub enum DraftStep {
    /// A cell, which the [`ClickMode`] turns into an order.
    Pointing,
    /// The facing of a move or a wait.
    Facing(Order),
    /// The part for a called shot. The number is the list's selected row.
    Part(Order, usize),
    /// An order from the "More" list. The number is the list's selected row.
    More(usize),
    /// Words or a test.
    Form(Order),
}

impl DraftStep {
    pub fn is_list(&self) -> bool {
        matches!(self, Self::Part(..) | Self::More(_))
    }
}

impl OrderDraft {
    pub(super) fn new(scene: &Scene, actor: FighterId) -> Self {
        let mode = ClickMode::Obvious;
        let options = OrderOptions::new(Declarer::new(scene, actor, &[], false), &mode);
        Self {
            actor,
            given: Vec::new(),
            mode,
            step: DraftStep::Pointing,
            options,
            advice: None,
            forcing: false,
            pointed: None,
            complete: false,
        }
    }

    pub fn declarer<'a>(&'a self, scene: &'a Scene) -> Declarer<'a> {
        Declarer::new(scene, self.actor, &self.given, self.forcing)
    }

    /// Whether the orders are ready to be submitted.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// The request that submits the orders given so far.
    pub fn to_request(&self, scene: &Scene) -> BattleRequest {
        let orders: Vec<_> = self.given.iter().map(|declared| declared.order.clone()).collect();
        if self.forcing {
            let ruling = RulingFile::force(scene, self.actor, &orders);
            BattleRequest::Narrator(NarratorRequest::Rule(ruling))
        } else {
            BattleRequest::Submit(Input::Orders(self.actor, orders))
        }
    }

    pub fn set_mode(&mut self, scene: &Scene, mode: ClickMode) {
        self.options = OrderOptions::new(self.declarer(scene), &mode);
        self.mode = mode;
        self.step = DraftStep::Pointing;
        self.pointed = None;
    }

    /// Starts again, with or without regard to the rules.
    pub(super) fn set_forcing(&mut self, scene: &Scene, forcing: bool) {
        self.forcing = forcing;
        self.given.clear();
        self.set_mode(scene, ClickMode::Obvious);
    }

    /// Works out the [`proposal`](Self::proposal) for a cell, unless it is the same cell as before.
    pub fn point_at(&mut self, scene: &Scene, cell: Option<Cell>) {
        if self.pointed.as_ref().map(|&(last, _)| last) != cell {
            let walk = self.options.walk.as_ref();
            self.pointed = cell
                .map(|cell| (cell, Proposal::new(self.declarer(scene), walk, &self.mode, cell)));
        }
    }

    /// What a click on the cell being pointed at would order.
    pub fn proposal(&self) -> Option<&Proposal> {
        let (_, proposal) = self.pointed.as_ref()?;
        proposal.as_ref().filter(|_| self.step == DraftStep::Pointing)
    }

    pub fn press(&mut self, scene: &Scene, button: OrderButton) {
        if self.options.refusal(button).is_some() {
            return;
        }
        if button == OrderButton::More {
            let open = matches!(self.step, DraftStep::More(_));
            self.step = if open { DraftStep::Pointing } else { DraftStep::More(0) };
        } else if button == OrderButton::Wait && !self.given.is_empty() {
            self.complete = true;
        } else if let Some(mode) = self.options.click_mode(button) {
            self.set_mode(scene, mode.clone());
        } else if let Some(order) = self.options.order(button) {
            self.begin(scene, order.clone());
        }
    }

    /// A click on a cell, or Enter with the cursor there.
    pub fn choose(&mut self, scene: &Scene, cell: Option<Cell>) {
        match &self.step {
            DraftStep::Pointing => {
                self.point_at(scene, cell);
                if let Some(Proposal { verdict: Ok(declared), .. }) = self.proposal() {
                    self.begin(scene, declared.order.clone());
                }
            }
            DraftStep::Facing(order) => {
                let order = self.declarer(scene).with_facing_toward(order.clone(), cell);
                self.give(scene, order);
            }
            DraftStep::Part(..) | DraftStep::More(_) | DraftStep::Form(_) => {
                self.step = DraftStep::Pointing
            }
        }
    }

    /// Gives an order, or first asks for its facing or its part.
    pub fn begin(&mut self, scene: &Scene, order: Order) {
        if order.takes_a_facing() {
            self.step = DraftStep::Facing(order);
        } else if let Some(previewed) = order.part() {
            let row = Part::BODY.iter().position(|part| part == previewed).unwrap_or_default();
            self.step = DraftStep::Part(order, row);
        } else {
            self.give(scene, order);
        }
    }

    /// Adds an order, if it is legal. The draft is complete once the round has room for no other.
    pub fn give(&mut self, scene: &Scene, order: Order) {
        let Ok(declared) = self.declarer(scene).check(&order) else { return };
        self.given.push(declared);
        let fighter = scene.fighter(self.actor);
        let has_room = self.forcing
            || OrderKind::iter().any(|kind| legality::has_room(fighter, &self.given, kind).is_ok());
        self.complete = order.kind() == OrderKind::Wait || !has_room;
        self.advice = None;
        self.set_mode(scene, ClickMode::Obvious);
    }

    /// Takes back the last thing that the player did. Returns false if there was nothing.
    pub fn step_back(&mut self, scene: &Scene) -> bool {
        if self.step != DraftStep::Pointing {
            self.step = DraftStep::Pointing;
        } else if self.mode != ClickMode::Obvious {
            self.set_mode(scene, ClickMode::Obvious);
        } else if !self.given.is_empty() {
            self.given.pop();
            self.set_mode(scene, ClickMode::Obvious);
        } else if self.advice.is_some() {
            self.advice = None;
        } else {
            return false;
        }
        true
    }

    /// Asks the computer what it would do. If its advice is already showing, gives those orders.
    pub fn ask_or_follow_advice(&mut self, scene: &Scene) {
        if let Some(advice) = self.advice.take() {
            self.given.clear();
            for order in advice.orders {
                self.give(scene, order);
            }
            self.complete = true;
        } else {
            self.set_mode(scene, ClickMode::Obvious);
            self.advice = Some(tactics::advise(scene.seen_to_declare(self.actor), self.actor));
        }
    }

    /// Where the keyboard cursor starts: at the end of the move being made, or else on the fighter.
    pub fn cursor_home(&self, scene: &Scene) -> Cell {
        let end = if let DraftStep::Facing(order) = &self.step { order.cell() } else { None };
        end.unwrap_or(scene.fighter(self.actor).at())
    }

    /// The cells that the "next target" key goes through: the order's targets, or else every enemy.
    pub fn target_cells(&self, scene: &Scene) -> Vec<Cell> {
        match self.mode {
            ClickMode::AtFighter(_) | ClickMode::AtCell(_) => {
                self.options.targets.iter().map(|&(id, _)| scene.fighter(id).at()).collect()
            }
            ClickMode::Obvious | ClickMode::Move => {
                self.declarer(scene).enemies().into_iter().map(Fighter::at).collect()
            }
        }
    }

    /// Where the keyboard cursor should jump, so that Enter alone does the likeliest thing.
    pub fn suggested_cell(&self, scene: &Scene, pointed: Option<Cell>) -> Option<Cell> {
        match (&self.step, &self.mode) {
            (DraftStep::Facing(_), _) => Some(self.cursor_home(scene)),
            (DraftStep::Pointing, ClickMode::AtFighter(_)) => {
                let cells = self.target_cells(scene);
                pointed.filter(|cell| cells.contains(cell)).or(cells.first().copied())
            }
            _ => None,
        }
    }
}
