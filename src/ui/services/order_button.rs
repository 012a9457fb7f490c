//! The buttons of the order bar, each with its key and its name.

use egui::Key;
use strum::{EnumIter, IntoEnumIterator};

use crate::{
    language::{Language, say},
    rules::{Order, OrderKind},
};

/// The buttons of the order bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum OrderButton {
    /// One of a caster's first powers, from 0.
    Power(usize),
    Attack,
    CalledShot,
    Disarm,
    Shove,
    AllOut,
    TotalDefense,
    Ready,
    Aim,
    Throw,
    Move,
    Wait,
    More,
}

impl OrderButton {
    pub const POWER_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

    /// In the order of the bar.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::POWER_KEYS.len()).map(Self::Power).chain(Self::iter().skip(1))
    }

    /// The button for an available order. One that has no button is listed under "More", as is a blow
    /// with a second weapon.
    pub fn of(order: &Order) -> Option<Self> {
        match order.kind() {
            OrderKind::Walk => Some(Self::Move),
            // What is thrown is often in the other hand.
            OrderKind::Throw => Some(Self::Throw),
            kind => Self::iter()
                .find(|it| it.kind() == Some(kind.maneuver()) && order.instrument().is_none()),
        }
    }

    pub fn key(self) -> Key {
        match self {
            Self::Power(slot) => Self::POWER_KEYS[slot],
            Self::Attack => Key::A,
            Self::CalledShot => Key::C,
            Self::Disarm => Key::D,
            Self::Shove => Key::S,
            Self::Throw => Key::L,
            Self::AllOut => Key::O,
            Self::TotalDefense => Key::T,
            Self::Ready => Key::E,
            Self::Aim => Key::I,
            Self::Move => Key::M,
            Self::Wait => Key::W,
            Self::More => Key::Tab,
        }
    }

    /// The order that it gives, if that is always of one kind.
    pub fn kind(self) -> Option<OrderKind> {
        match self {
            Self::Attack => Some(OrderKind::Attack),
            Self::CalledShot => Some(OrderKind::CalledShot),
            Self::Disarm => Some(OrderKind::Disarm),
            Self::AllOut => Some(OrderKind::AllOut),
            Self::TotalDefense => Some(OrderKind::TotalDefense),
            Self::Ready => Some(OrderKind::Ready),
            Self::Aim => Some(OrderKind::Aim),
            Self::Shove => Some(OrderKind::Shove),
            Self::Throw => Some(OrderKind::Throw),
            Self::Wait => Some(OrderKind::Wait),
            Self::Power(_) | Self::Move | Self::More => None,
        }
    }

    pub fn label(self, l: Language) -> String {
        match self.kind() {
            Some(kind) => l.term(kind),
            None if self == Self::Move => say!(l, "button-move"),
            None if self == Self::More => say!(l, "button-more"),
            None => say!(l, "figure-powers"),
        }
    }
}
