//! One fighter's orders, as the player puts them together.

use strum::IntoEnumIterator;

use super::{
    messages::{BattleRequest, NarratorRequest},
    options::OrderOptions,
};
use crate::{
    board::Cell,
    combat::{Input, Phase},
    play::{ClickMode, Declarer, Preview, Proposal},
    rules::{DeclaredOrder, Fighter, FighterId, Order, OrderKind, Part, Scene, legality},
    scenario::file::RulingFile,
    tactics::{self, Advice},
    ui::services::order_button::OrderButton,
};

pub struct OrderDraft {
    pub actor: FighterId,
    phase: Phase,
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
    /// Whether a called shot asks for its part.
    pub asks_for_part: bool,
    /// The order that the pointer is on, with its facing, and the round as it would then go.
    supposed: Option<Order>,
    preview: Preview,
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
    pub(super) fn new(scene: &Scene, phase: Phase, actor: FighterId) -> Self {
        let mode = ClickMode::Obvious;
        let declarer = Declarer { phase, ..Declarer::new(scene, actor, &[], false) };
        let options = OrderOptions::new(declarer, &mode);
        Self {
            actor,
            phase,
            given: Vec::new(),
            mode,
            step: DraftStep::Pointing,
            options,
            advice: None,
            forcing: false,
            pointed: None,
            asks_for_part: false,
            supposed: None,
            preview: declarer.preview(None),
            complete: false,
        }
    }

    pub fn declarer<'a>(&'a self, scene: &'a Scene) -> Declarer<'a> {
        Declarer {
            phase: self.phase,
            ..Declarer::new(scene, self.actor, &self.given, self.forcing)
        }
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
        self.asks_for_part = false;
        self.supposed = None;
        self.preview = self.declarer(scene).preview(None);
    }

    /// Starts again, with or without regard to the rules.
    pub(super) fn set_forcing(&mut self, scene: &Scene, forcing: bool) {
        self.forcing = forcing;
        self.given.clear();
        self.set_mode(scene, ClickMode::Obvious);
    }

    /// Works out the [`proposal`](Self::proposal) and the [`preview`](Self::preview) for a cell,
    /// unless it is the same cell as before.
    pub fn point_at(&mut self, scene: &Scene, cell: Option<Cell>) {
        if cell.is_some() && self.pointed.as_ref().map(|&(last, _)| last) == cell {
            return;
        }
        if let Some(holder) =
            cell.and_then(|cell| self.declarer(scene).view.living_at(cell)).map(Fighter::id)
        {
            self.options.prefer_charges_at(holder);
        }
        let (declarer, options) = (self.declarer(scene), &self.options);
        let proposal = cell.and_then(|cell| {
            Proposal::new(declarer, options.walk.as_ref(), &options.charge_ends, &self.mode, cell)
        });
        let order = match &self.step {
            DraftStep::Pointing => proposal.as_ref().map(|it| match it.order.takes_a_facing() {
                true => declarer.with_facing_toward(it.order.clone(), None),
                false => it.order.clone(),
            }),
            // With the pointer off the board, the last facing stays.
            DraftStep::Facing(_) if cell.is_none() && self.supposed.is_some() => {
                self.supposed.clone()
            }
            DraftStep::Facing(order) => Some(declarer.with_facing_toward(order.clone(), cell)),
            DraftStep::Part(order, _) => Some(order.clone()),
            DraftStep::More(_) | DraftStep::Form(_) => None,
        };
        let advised =
            self.advice.as_ref().filter(|_| self.given.is_empty()).and_then(|it| it.orders.first());
        let order = order.or(advised.cloned());
        self.pointed = cell.map(|cell| (cell, proposal));
        self.suppose(scene, order);
    }

    /// Previews a button's order. False if the button only says what a click on the board will do.
    pub fn point_at_button(&mut self, scene: &Scene, button: OrderButton) -> bool {
        let Some(order) = self.options.whole_order(button).cloned() else { return false };
        self.pointed = None;
        if self.supposed.as_ref().is_none_or(|it| it.kind() != order.kind()) {
            let order = self.declarer(scene).with_facing_toward(order, None);
            self.suppose(scene, Some(order));
        }
        true
    }

    fn suppose(&mut self, scene: &Scene, order: Option<Order>) {
        if self.supposed != order {
            let declarer = self.declarer(scene);
            let declared = order.as_ref().and_then(|order| declarer.check(order).ok());
            self.preview = declarer.preview(declared.as_ref());
            self.supposed = order;
        }
    }

    /// The round as it would go with the orders given so far, and the one that is pointed at.
    pub fn preview(&self) -> &Preview {
        &self.preview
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
            let pressed_again = *mode == self.mode && !self.asks_for_part;
            self.set_mode(scene, mode.clone());
            self.asks_for_part = pressed_again && button == OrderButton::CalledShot;
        } else if let Some(order) = self.options.whole_order(button) {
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
        self.pointed = None;
        if order.takes_a_facing() {
            self.step = DraftStep::Facing(order);
        } else if let Some(previewed) = order.part().filter(|_| self.asks_for_part) {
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

    pub fn can_step_back(&self) -> bool {
        self.step != DraftStep::Pointing
            || self.mode != ClickMode::Obvious
            || !self.given.is_empty()
            || self.advice.is_some()
    }

    /// Takes back the last thing that the player did. Returns false if there was nothing.
    pub fn step_back(&mut self, scene: &Scene) -> bool {
        if self.step != DraftStep::Pointing {
            self.step = DraftStep::Pointing;
            self.pointed = None;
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
            ClickMode::AtFighter(_) | ClickMode::AtCell(_) | ClickMode::AllOut => {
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
            (DraftStep::Pointing, ClickMode::AtFighter(_) | ClickMode::AllOut) => {
                let cells = self.target_cells(scene);
                pointed.filter(|cell| cells.contains(cell)).or(cells.first().copied())
            }
            _ => None,
        }
    }
}
