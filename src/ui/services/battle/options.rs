//! What a fighter can do from where it stands: its buttons, its range and its targets.

use crate::{
    board::Reachable,
    play::{ClickMode, Declarer},
    rules::{AvailableOrder, FighterId, Order, Skill, legality::Refusal},
    ui::services::order_button::OrderButton,
    view::{CellTint, Rgba8},
};

/// Farther targets can still be clicked, but get no tag.
const MOST_TARGETS: usize = 24;

/// Worked out once for each change to the draft, rather than in every frame.
pub struct OrderOptions {
    buttons: Vec<ButtonOption>,
    /// Where a walk can end, unless the fighter cannot walk.
    pub walk: Option<Reachable>,
    /// The cells to tint as within a walk or a run.
    pub move_range: CellTint,
    /// The fighters that a click can be on, nearest first, with the chance to hit if it is a blow.
    pub targets: Vec<(FighterId, Option<Skill>)>,
}

/// What a button of the order bar stands for.
struct ButtonOption {
    button: OrderButton,
    order: Order,
    /// None if the order needs no click on the board.
    mode: Option<ClickMode>,
    refusal: Option<Refusal>,
}

impl OrderOptions {
    pub(super) fn new(declarer: Declarer, mode: &ClickMode) -> Self {
        let available = declarer.available_orders();
        let buttons = available.iter().filter_map(|it| ButtonOption::of(declarer, it)).collect();
        let walk = declarer.walk_range();
        let moves = match mode {
            ClickMode::Obvious | ClickMode::Move => true,
            ClickMode::AtCell(order) => order.takes_a_facing(),
            ClickMode::AtFighter(_) => false,
        };
        let move_range =
            if moves { move_range(declarer, walk.as_ref()) } else { CellTint::default() };
        let attack = Order::Attack { target: declarer.fighter.id, weapon: None };
        let targets = match mode {
            ClickMode::Obvious => declarer.targets(&attack).take(MOST_TARGETS).collect(),
            ClickMode::AtFighter(order) => declarer.targets(order).take(MOST_TARGETS).collect(),
            ClickMode::Move | ClickMode::AtCell(_) => Vec::new(),
        };
        Self { buttons, walk, move_range, targets }
    }

    /// Why a button is disabled, if it is.
    pub fn refusal(&self, button: OrderButton) -> Option<&Refusal> {
        self.button(button)?.refusal.as_ref()
    }

    /// What a click on the board orders after a button is pressed.
    pub fn click_mode(&self, button: OrderButton) -> Option<&ClickMode> {
        self.button(button)?.mode.as_ref()
    }

    pub(super) fn order(&self, button: OrderButton) -> Option<&Order> {
        Some(&self.button(button)?.order)
    }

    fn button(&self, button: OrderButton) -> Option<&ButtonOption> {
        self.buttons.iter().find(|option| option.button == button)
    }
}

impl ButtonOption {
    /// None for an order that is listed under "More".
    fn of(declarer: Declarer, available: &AvailableOrder) -> Option<Self> {
        let button = OrderButton::of(&available.order)?;
        let mode = match button {
            OrderButton::Move => Some(ClickMode::Move),
            _ => ClickMode::to_complete(available),
        };
        // "Wait" also ends a fighter's orders, so it is never disabled.
        let refusal =
            declarer.check_available(available).err().filter(|_| button != OrderButton::Wait);
        Some(Self { button, order: available.order.clone(), mode, refusal })
    }
}

fn move_range(declarer: Declarer, walk: Option<&Reachable>) -> CellTint {
    let view = declarer.view;
    let run = declarer.run_range();
    let walked = walk.into_iter().flat_map(Reachable::cells).map(|(cell, _)| (cell, Rgba8::WALK));
    let ran = run.iter().flat_map(Reachable::cells).map(|(cell, _)| (cell, Rgba8::RUN));
    let beyond_a_walk = ran.filter(|&(cell, _)| walk.is_none_or(|walk| walk.cost(cell).is_none()));
    let is_open = |cell| view.map().is_walkable(cell) && view.living_at(cell).is_none();
    let mut tint = CellTint::of_regions(walked.chain(beyond_a_walk), is_open);
    // Even a faint tint would make darkness look lit.
    tint.cells = tint.cells.iter().copied().filter(|&(cell, _)| !view.is_dark(cell)).collect();
    tint
}
