//! The body that a fighter is drawn with. No rule reads it.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Figure {
    Person,
    Rogue,
    Mage,
    Priest,
    Goblin,
    Orc,
    Ogre,
    Troll,
    Skeleton,
    Zombie,
    Ghoul,
    Wraith,
    Golem,
    Rat,
    Wolf,
    Boar,
    Lion,
    Bear,
    Spider,
    Bat,
    Wyvern,
    Dragon,
}
