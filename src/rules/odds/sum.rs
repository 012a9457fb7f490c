//! An attack, a defence or a chance as it is worked out, step by step.

use smallvec::SmallVec;

use super::{OddsStep, Reason};
use crate::rules::{Percent, Skill};

pub type Steps = SmallVec<[OddsStep; 6]>;

/// A value being worked out.
pub struct Sum<'a> {
    pub value: Skill,
    /// What one point of the value adds to the chance.
    sign: i32,
    /// Where each change is written down, unless only the value is wanted.
    steps: Option<&'a mut Steps>,
}

impl<'a> Sum<'a> {
    pub fn of_attack(value: Skill, steps: Option<&'a mut Steps>) -> Self {
        Self { value, sign: 1, steps }
    }

    pub fn of_defense(steps: Option<&'a mut Steps>) -> Self {
        Self { value: Skill::ZERO, sign: -1, steps }
    }

    pub fn set(&mut self, reason: Reason, value: Skill) {
        if let Some(steps) = &mut self.steps {
            steps.push(OddsStep { reason, change: Skill((value - self.value).0 * self.sign) });
        }
        self.value = value;
    }

    pub fn add(&mut self, reason: Reason, amount: Skill) {
        self.set(reason, (self.value + amount).max(Skill::ZERO));
    }

    pub fn add_if(&mut self, applies: bool, reason: Reason, amount: Skill) {
        if applies {
            self.add(reason, amount);
        }
    }

    pub fn scale_if(&mut self, applies: bool, reason: Reason, share: Percent) {
        if applies {
            self.set(reason, self.value.scaled(share));
        }
    }

    pub fn halve_if(&mut self, applies: bool, reason: Reason) {
        self.scale_if(applies, reason, Percent::HALF);
    }
}
