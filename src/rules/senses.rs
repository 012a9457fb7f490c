//! Seeing and being seen: darkness, backs, hiding, surprise and distraction.

use smallvec::SmallVec;

use super::{Condition, Fighter, Order, View};
use crate::board::{Cell, Metres, Terrain};

/// Whether a fighter has the use of its eyes, or as good, against someone on a cell.
pub fn can_see(view: View, viewer: &Fighter, cell: Cell) -> bool {
    let fights_blind = || viewer.profile.blind_fighting && !viewer.is(Condition::Deaf);
    !(viewer.is(Condition::Blind) || view.is_dark_to(viewer, cell)) || fights_blind()
}

pub fn is_behind(view: View, fighter: &Fighter, cell: Cell) -> bool {
    view.rules().rear_arc.contains(fighter.at(), fighter.stance.facing, cell)
}

/// Whether a cell is straight to one side of a fighter, and not behind it.
pub fn is_at_flank(view: View, fighter: &Fighter, cell: Cell) -> bool {
    fighter.stance.facing.is_abreast(fighter.at(), cell) && !is_behind(view, fighter, cell)
}

/// The conscious enemies that a fighter knows of up to so many columns and rows away, the nearest
/// first. Ties go by name, so that the order of a file decides nothing.
pub fn nearest_enemies<'a>(
    view: View<'a>,
    fighter: &Fighter,
    radius: Metres,
) -> SmallVec<[&'a Fighter; 8]> {
    let near = view.as_known_to(fighter).living_around(fighter.at(), radius.0);
    let mut enemies: SmallVec<[_; 8]> =
        near.filter(|other| other.is_conscious() && other.is_enemy_of(fighter)).collect();
    enemies.sort_unstable_by_key(|enemy| (enemy.at().distance_squared(fighter.at()), enemy.name()));
    enemies
}

pub fn in_close_combat(view: View, fighter: &Fighter) -> bool {
    view.living_around(fighter.at(), 1).any(|other| are_engaged(view, fighter, other))
}

/// Close combat is two conscious enemies, neither hidden, within reach of each other.
pub fn are_engaged(view: View, one: &Fighter, other: &Fighter) -> bool {
    let fights = |fighter: &Fighter| fighter.is_conscious() && !fighter.is(Condition::Hidden);
    view.map().in_reach(one.at(), other.at())
        && one.is_enemy_of(other)
        && fights(one)
        && fights(other)
}

/// Whether a blow struck from a cell takes its victim by surprise.
pub fn is_surprise(view: View, attacker: &Fighter, from: Cell, victim: &Fighter) -> bool {
    let hidden = attacker.is(Condition::Hidden);
    let unseen = || hidden || !can_see(view, victim, from);
    (hidden && !victim.is(Condition::Alert)) || (is_behind(view, victim, from) && unseen())
}

/// Whether a victim's mind is on something other than this attacker.
pub fn is_distracted<'a>(view: View<'a>, victim: &'a Fighter, attacker: &Fighter) -> bool {
    let orders = || view.orders_of(victim).map(|declared| &declared.order);
    victim.is(Condition::Distracted) || orders_distract(view, orders, attacker)
}

/// Whether these orders would take a fighter's mind off this attacker.
pub fn orders_distract<'a, Orders: Iterator<Item = &'a Order>>(
    view: View,
    orders: impl Fn() -> Orders,
    attacker: &Fighter,
) -> bool {
    let foes = || orders().filter(|order| order.kind().is_blow()).filter_map(Order::target);
    let fights_others = || foes().next().is_some() && foes().all(|&foe| foe != attacker.id);
    orders().any(|order| order.kind().rules().distracts)
        || (view.rules().fighting_distracts && fights_others())
}

pub fn conceals(view: View, cell: Cell) -> bool {
    view.is_dark(cell) || view.map().terrain(cell) == Terrain::Brush
}

/// Whether a seeker would notice someone hidden on a cell, at the end of a round.
pub fn finds(view: View, seeker: &Fighter, cell: Cell) -> bool {
    let map = view.map();
    !seeker.is(Condition::Blind)
        && !is_behind(view, seeker, cell)
        && (!conceals(view, cell) || seeker.at().touches(cell))
        && map.has_sight(seeker.at(), cell)
}

/// Whether any enemy notices a hidden fighter, at the end of a round.
pub fn is_found(view: View, hidden: &Fighter) -> bool {
    view.conscious_enemies_of(hidden).any(|seeker| finds(view, seeker, hidden.at()))
}
