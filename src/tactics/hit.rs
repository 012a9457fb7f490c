//! What one hit does to a fighter, with the hit points that it has left.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::worth::DamageSpread;
use crate::rules::{Fighter, Hp, damage::DamageSpec};

/// A battle has a few hundred different hits. With more than this, all are forgotten.
const MOST_REMEMBERED: usize = 2_048;

thread_local! {
    /// Each follows from its key alone, so remembering it changes no order.
    static KNOWN: RefCell<FxHashMap<(DamageSpec, Hp), HitEstimate>> = RefCell::default();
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
        KNOWN.with_borrow_mut(|known| {
            if known.len() > MOST_REMEMBERED {
                known.clear();
            }
            *known.entry((harm, left)).or_insert_with(|| {
                let [ordinary, critical] =
                    [false, true].map(|is| DamageSpread::of(harm.outcomes(is), left));
                Self { ordinary, critical, loss: ordinary.loss() }
            })
        })
    }
}
