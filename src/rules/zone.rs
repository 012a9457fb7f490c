//! Zones of control: the cells within an enemy's reach, where a move must end.

use super::{Condition, Fighter, View};
use crate::board::{Cell, Metres};

/// The cells that a mover cannot pass through, up to `radius` columns and rows from it. A cell comes
/// once for each enemy who controls it.
pub fn controlled_cells<'a>(
    view: View<'a>,
    mover: &'a Fighter,
    radius: Metres,
) -> impl Iterator<Item = Cell> {
    let applies = view.rules().zone_of_control && !mover.is(Condition::Hidden);
    let near = applies.then(|| view.living_around(mover.at(), radius.0.saturating_add(1)));
    let enemies = near.into_iter().flatten().filter(|it| it.is_enemy_of(mover) && has_a_zone(it));
    enemies.flat_map(move |enemy| {
        let reaches = move |&cell: &Cell| view.map().in_reach(enemy.at(), cell);
        enemy.at().neighbours().filter(reaches)
    })
}

/// Whether a fighter stops enemies who come within its reach, under that house rule.
pub fn has_a_zone(fighter: &Fighter) -> bool {
    fighter.is_conscious() && !fighter.is(Condition::Prone) && !fighter.is(Condition::Hidden)
}
