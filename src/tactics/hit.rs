//! What one hit does to a fighter, with the hit points that it has left.

use std::{
    cell::RefCell,
    hash::{Hash, Hasher},
};

use rustc_hash::FxHashMap;

use super::worth::DamageSpread;
use crate::rules::{Fighter, Hp, damage::DamageSpec};

/// A battle has a few hundred different hits. With more than this, all are forgotten.
const MOST_REMEMBERED: usize = 2_048;

thread_local! {
    /// Each follows from its key alone, so remembering it changes no order.
    static KNOWN: RefCell<FxHashMap<HitCase, HitEstimate>> = RefCell::default();
}

#[derive(PartialEq, Eq)]
struct HitCase {
    harm: DamageSpec,
    left: Hp,
}

/// Only the figures that tell most hits apart, as one number, since hashing each field is slow.
impl Hash for HitCase {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { harm, left } = self;
        let figures =
            [left.0, harm.ip.0, harm.dice.die.0, harm.dice.bonus, harm.bonus().0, harm.added.0];
        state.write_u64(figures.into_iter().fold(0, |bits, it| bits << 10 ^ it as u64));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct HitEstimate {
    pub ordinary: DamageSpread,
    pub critical: DamageSpread,
    /// That of an ordinary hit.
    pub loss: f64,
}

impl HitEstimate {
    pub const HARMLESS: Self =
        Self { ordinary: DamageSpread::NONE, critical: DamageSpread::NONE, loss: 0.0 };

    pub fn of(harm: DamageSpec, victim: &Fighter) -> Self {
        // Heroic points count as hit points, or else the first blows at a hero would seem wasted.
        let left = victim.hp() + harm.heroic;
        let case = HitCase { harm, left };
        KNOWN.with_borrow(|known| known.get(&case).copied()).unwrap_or_else(|| Self::learn(case))
    }

    #[cold]
    fn learn(case: HitCase) -> Self {
        let [ordinary, critical] =
            [false, true].map(|is| DamageSpread::of(case.harm.outcomes(is), case.left));
        let estimate = Self { ordinary, critical, loss: ordinary.loss() };
        KNOWN.with_borrow_mut(|known| {
            if known.len() > MOST_REMEMBERED {
                known.clear();
            }
            known.insert(case, estimate);
        });
        estimate
    }
}
