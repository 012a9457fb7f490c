//! What a fighter can do from where it stands: its buttons, its range and its targets.

use std::collections::BTreeMap;

use crate::{
    board::{Cell, Metres, Reachable},
    play::{ChargeEnd, ClickMode, Declarer},
    rules::{AvailableOrder, FighterId, Order, Skill, Using, legality::Refusal, zone},
    ui::services::order_button::OrderButton,
    view::{CellTint, Rgba8},
};

/// Farther targets can still be clicked, but get no tag.
const MOST_TARGETS: usize = 24;

/// Worked out once for each change to the draft, rather than in every frame.
pub struct OrderOptions {
    buttons: Vec<ButtonOption>,
    /// The buttons that the bar has room for. The keys of the others still work.
    pub bar: Vec<OrderButton>,
    /// Where a walk can end, unless the fighter cannot walk.
    pub walk: Option<Reachable>,
    /// The cells within a walk or a run, and the enemies' zones of control.
    pub tint: CellTint,
    /// In the all-out mode. Of two on one cell, a click gives the first.
    pub charge_ends: Vec<ChargeEnd>,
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
        let powers = available.iter().filter(|it| matches!(it.using, Using::Power(_)));
        let powers = OrderButton::all().zip(powers).take(OrderButton::POWER_KEYS.len());
        let others = available.iter().filter_map(|it| Some((OrderButton::of(&it.order)?, it)));
        let buttons: Vec<_> = powers
            .chain(others)
            .map(|(button, it)| ButtonOption::new(declarer, button, it))
            .collect();
        let walk = declarer.walk_range();
        let moves = match mode {
            ClickMode::Obvious | ClickMode::Move => true,
            ClickMode::AtCell(order) => order.takes_a_facing(),
            ClickMode::AtFighter(_) | ClickMode::AllOut => false,
        };
        let range = if moves { move_range(declarer, walk.as_ref()) } else { BTreeMap::new() };
        let tint = with_zones(declarer, range);
        let charge_ends =
            if *mode == ClickMode::AllOut { declarer.charge_ends() } else { Vec::new() };
        let all_out = Order::AllOut { target: declarer.fighter.id, weapon: None };
        let attack = Order::Attack { target: declarer.fighter.id, weapon: None };
        let targets = match mode {
            ClickMode::Obvious => declarer.targets(&attack).take(MOST_TARGETS).collect(),
            ClickMode::AtFighter(order) => declarer.targets(order).take(MOST_TARGETS).collect(),
            ClickMode::AllOut => declarer.targets(&all_out).take(MOST_TARGETS).collect(),
            ClickMode::Move | ClickMode::AtCell(_) => Vec::new(),
        };
        let view = declarer.view;
        let shoots = view.weapon(declarer.fighter.first_weapon(view.things())).range.is_some();
        let bar = bar(&buttons, shoots);
        Self { buttons, bar, walk, tint, charge_ends, targets }
    }

    /// Makes each cell beside this enemy stand for a charge at it, and not at a neighbour.
    pub(super) fn prefer_charges_at(&mut self, target: FighterId) {
        self.charge_ends.sort_by_key(|end| end.target != target);
    }

    /// The charge that a click on each cell would give.
    pub fn offered_charge_ends(&self) -> impl Iterator<Item = ChargeEnd> {
        let by_cell: BTreeMap<_, _> =
            self.charge_ends.iter().rev().map(|&end| (end.cell, end)).collect();
        by_cell.into_values()
    }

    /// The order that a button stands for, which may lack its target.
    pub fn order(&self, button: OrderButton) -> Option<&Order> {
        Some(&self.button(button)?.order)
    }

    /// Why a button is disabled, if it is.
    pub fn refusal(&self, button: OrderButton) -> Option<&Refusal> {
        self.button(button)?.refusal.as_ref()
    }

    /// What a click on the board orders after a button is pressed.
    pub fn click_mode(&self, button: OrderButton) -> Option<&ClickMode> {
        self.button(button)?.mode.as_ref()
    }

    /// The order that a button gives with no click on the board, if it is allowed.
    pub(super) fn whole_order(&self, button: OrderButton) -> Option<&Order> {
        let option = self.button(button).filter(|it| it.mode.is_none() && it.refusal.is_none())?;
        Some(&option.order)
    }

    fn button(&self, button: OrderButton) -> Option<&ButtonOption> {
        self.buttons.iter().find(|option| option.button == button)
    }
}

impl ButtonOption {
    fn new(declarer: Declarer, button: OrderButton, available: &AvailableOrder) -> Self {
        let mode = match button {
            OrderButton::Move => Some(ClickMode::Move),
            _ => ClickMode::to_complete(available),
        };
        // "Wait" also ends a fighter's orders, so it is never disabled.
        let refusal =
            declarer.check_available(available).err().filter(|_| button != OrderButton::Wait);
        Self { button, order: available.order.clone(), mode, refusal }
    }
}

/// An archer has Aim in place of Disarm, and a caster its powers in place of the finer blows.
fn bar(buttons: &[ButtonOption], shoots: bool) -> Vec<OrderButton> {
    let has = |button| buttons.iter().any(|it| it.button == button);
    let casts = has(OrderButton::Power(0));
    let is_shown = |&button: &OrderButton| match button {
        OrderButton::Power(_) => has(button),
        OrderButton::Throw => has(button) && !casts,
        OrderButton::Aim => shoots,
        OrderButton::Disarm | OrderButton::Shove => !shoots && !casts,
        OrderButton::CalledShot => !casts,
        _ => true,
    };
    OrderButton::all().filter(is_shown).collect()
}

fn move_range(declarer: Declarer, walk: Option<&Reachable>) -> BTreeMap<Cell, Rgba8> {
    let run = declarer.run_range();
    // A flier passes over cells on which it cannot end.
    let ran = run.iter().flat_map(Reachable::cells).map(|(cell, _)| (cell, Rgba8::RUN));
    let walked = walk.into_iter().flat_map(Reachable::cells).map(|(cell, _)| (cell, Rgba8::WALK));
    ran.chain(walked).filter(|&(cell, _)| declarer.view.map().is_walkable(cell)).collect()
}

fn with_zones(declarer: Declarer, mut cells: BTreeMap<Cell, Rgba8>) -> CellTint {
    let view = declarer.view;
    let zones = zone::controlled_cells(view, declarer.fighter, Metres::UNLIMITED);
    cells
        .extend(zones.filter(|&cell| view.map().is_walkable(cell)).map(|cell| (cell, Rgba8::ZONE)));
    let is_open = |cell| view.map().is_walkable(cell) && view.living_at(cell).is_none();
    let mut tint = CellTint::of_regions(cells, is_open);
    // Even a faint tint would make darkness look lit.
    tint.cells = tint.cells.iter().copied().filter(|&(cell, _)| !view.is_dark(cell)).collect();
    tint
}
