//! The yardstick: `duel.ron` in plain integers, with both initiatives, the d100 and the damage.

use std::cmp::Ordering;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const HIT_POINTS: i32 = 15;
const IP: i32 = 1;

struct Sabre {
    chance: i32,
    critical: i32,
}

const PIRATE: Sabre = Sabre { chance: 50, critical: 10 };
const SAILOR: Sabre = Sabre { chance: 55, critical: 8 };

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn roll(&mut self, faces: u64) -> i32 {
        (((self.0.next_u64() >> 32) * faces) >> 32) as i32 + 1
    }

    fn blow(&mut self, sabre: &Sabre) -> i32 {
        let roll = self.roll(100);
        if roll > sabre.chance {
            return 0;
        }
        let damage = self.roll(6) + 2;
        damage + if roll <= sabre.critical { (damage + 1) / 2 } else { 0 } - IP
    }
}

/// The pirate's victories, the sailor's, and the draws.
pub fn play(runs: u32) -> [u32; 3] {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(0));
    let mut endings = [0; 3];
    for _ in 0..runs {
        let (mut pirate, mut sailor) = (HIT_POINTS, HIT_POINTS);
        while pirate > 0 && sailor > 0 {
            match dice.roll(10).cmp(&dice.roll(10)) {
                Ordering::Greater => {
                    sailor -= dice.blow(&PIRATE);
                    pirate -= if sailor > 0 { dice.blow(&SAILOR) } else { 0 };
                }
                Ordering::Less => {
                    pirate -= dice.blow(&SAILOR);
                    sailor -= if pirate > 0 { dice.blow(&PIRATE) } else { 0 };
                }
                Ordering::Equal => {
                    sailor -= dice.blow(&PIRATE);
                    pirate -= dice.blow(&SAILOR);
                }
            }
        }
        endings[[pirate > 0, sailor > 0].iter().position(|&stands| stands).unwrap_or(2)] += 1;
    }
    endings
}
