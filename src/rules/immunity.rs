//! The kinds of damage, and the lasting effects, that can do nothing to a fighter.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::damage::DamageKind;

#[derive(Debug, EnumSetType, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Immunity {
    Kinetic,
    Ballistic,
    Fire,
    Gas,
    Electric,
    Acid,
    Cold,
    Pressure,
    Fall,
    /// Both the damage and the effect.
    Poison,
    Blindness,
    /// It sees through conjured darkness.
    Darkness,
    Modifier,
    Ward,
    Haste,
    Mark,
}

impl From<DamageKind> for Immunity {
    fn from(kind: DamageKind) -> Self {
        match kind {
            DamageKind::Kinetic => Self::Kinetic,
            DamageKind::Ballistic => Self::Ballistic,
            DamageKind::Fire => Self::Fire,
            DamageKind::Gas => Self::Gas,
            DamageKind::Electric => Self::Electric,
            DamageKind::Acid => Self::Acid,
            DamageKind::Cold => Self::Cold,
            DamageKind::Pressure => Self::Pressure,
            DamageKind::Fall => Self::Fall,
            DamageKind::Poison => Self::Poison,
        }
    }
}
