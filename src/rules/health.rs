//! Hit points: falling, bleeding and dying.

use super::{Hp, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vitality {
    Conscious,
    /// It has lost heart, and is out of the fight.
    Yielded,
    Unconscious,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    pub maximum: Hp,
    pub current: Hp,
    /// It bleeds at the end of each round after this one.
    pub bleeding_since: Option<Round>,
    /// First aid works once for each.
    pub untreated_wounds: u32,
    /// Taken out of the battle by the Narrator, or yet to join it. Every rule passes it over, as it does the dead.
    pub removed: bool,
    pub yielded: bool,
    /// It is destroyed at 0, and so never bleeds.
    pub lifeless: bool,
}

impl Health {
    const DEAD_AT: Hp = Hp(-5);
    /// The count stops where a save could no longer hold it.
    pub const MOST_WOUNDS: u32 = i32::MAX.unsigned_abs();

    pub fn new(maximum: Hp, lost: Hp, lifeless: bool) -> Self {
        let mut health = Self {
            maximum,
            current: maximum,
            bleeding_since: None,
            untreated_wounds: 0,
            removed: false,
            yielded: false,
            lifeless,
        };
        health.wound(lost, Round(0));
        health
    }

    pub fn vitality(&self) -> Vitality {
        if self.removed {
            Vitality::Dead
        } else if self.current > Hp::ZERO {
            if self.yielded { Vitality::Yielded } else { Vitality::Conscious }
        } else if self.current > Self::DEAD_AT && !self.lifeless {
            Vitality::Unconscious
        } else {
            Vitality::Dead
        }
    }

    pub fn is_conscious(&self) -> bool {
        self.vitality() == Vitality::Conscious
    }

    pub fn is_alive(&self) -> bool {
        self.vitality() != Vitality::Dead
    }

    pub fn is_bleeding(&self) -> bool {
        self.vitality() == Vitality::Unconscious && self.bleeding_since.is_some()
    }

    /// The share of its hit points that is left, from 0 to 1.
    pub fn share(&self) -> f32 {
        (self.current.0 as f32 / self.maximum.0 as f32).clamp(0.0, 1.0)
    }

    pub fn wound(&mut self, damage: Hp, round: Round) {
        if damage > Hp::ZERO {
            self.current = Hp(self.current.0.saturating_sub(damage.0));
            self.untreated_wounds = (self.untreated_wounds + 1).min(Self::MOST_WOUNDS);
            if self.current <= Hp::ZERO && !self.lifeless {
                self.bleeding_since.get_or_insert(round);
            }
        }
    }

    pub fn heal(&mut self, amount: Hp) {
        self.current = (self.current + amount).min(self.maximum);
        if self.current > Hp::ZERO {
            self.bleeding_since = None;
        }
        if self.current == self.maximum {
            self.untreated_wounds = 0;
        }
    }

    /// Takes on other figures, as one wound or one healing would.
    pub fn become_as(&mut self, other: Self, round: Round) {
        self.maximum = other.maximum;
        self.current = self.current.min(self.maximum);
        if other.current < self.current {
            self.wound(self.current - other.current, round);
        } else {
            self.current = other.current;
            self.heal(Hp::ZERO);
        }
    }

    pub fn treat(&mut self) {
        self.bleeding_since = None;
        self.untreated_wounds = self.untreated_wounds.saturating_sub(1);
    }

    pub fn bleeds_after(&self, round: Round) -> bool {
        self.is_bleeding() && self.bleeding_since.is_some_and(|since| since < round)
    }

    pub fn bleed(&mut self) {
        self.current -= Hp(1);
    }
}
