//! Fighters as painted miniatures, seen from above and facing east. One unit is a cell.

mod base;
mod beasts;
mod brush;
mod fallen;
mod fliers;
mod folk;
mod guess;
mod held;
mod miniature;
mod monsters;

use self::brush::Brush;
pub use self::miniature::Miniature;
pub(super) use self::{base::base, beasts::horse, held::weapon};
use super::canvas::Canvas;
use crate::rules::Figure;

/// All of a miniature but its base and the weapon in its hand, which move apart from it.
pub(super) fn body(canvas: &mut Canvas, miniature: Miniature) {
    let brush = &mut Brush(canvas);
    if miniature.is_lying && miniature.is_upright_kind() {
        return fallen::sprawled(brush, miniature);
    }
    let coat = miniature.skin();
    if miniature.is_lying {
        fallen::legs_out(brush, miniature);
    }
    match miniature.figure {
        Figure::Person | Figure::Rogue | Figure::Mage | Figure::Priest => {
            folk::human(brush, miniature)
        }
        Figure::Goblin | Figure::Orc => folk::greenskin(brush, miniature),
        Figure::Ogre | Figure::Troll => monsters::giant(brush, miniature),
        Figure::Skeleton => monsters::skeleton(brush, miniature),
        Figure::Zombie | Figure::Ghoul => monsters::corpse(brush, miniature),
        Figure::Golem => monsters::golem(brush, coat),
        Figure::Wraith => fliers::wraith(brush),
        Figure::Rat => beasts::rat(brush, coat),
        Figure::Wolf => beasts::wolf(brush, coat),
        Figure::Boar => beasts::boar(brush, coat),
        Figure::Lion => beasts::lion(brush, coat),
        Figure::Bear => beasts::bear(brush, coat),
        Figure::Spider => beasts::spider(brush, coat, miniature.is_lying),
        Figure::Bat => fliers::bat(brush, coat),
        Figure::Wyvern => fliers::drake(brush, coat, false),
        Figure::Dragon => fliers::drake(brush, coat, true),
    }
    if miniature.has_shield && miniature.is_upright_kind() {
        held::shield(brush, miniature);
    }
}
