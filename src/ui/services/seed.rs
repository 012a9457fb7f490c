//! Seeds that differ from one run to the next.

use rand::{TryRng, rngs::SysRng};

use crate::rules::Seed;

/// Short enough to be typed again.
pub fn random_seed() -> Seed {
    Seed(SysRng.try_next_u32().unwrap_or_default().into())
}
