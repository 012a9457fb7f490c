//! Dice expressions, and the keyed generator that gives each die its face.

use std::{fmt, str::FromStr};

use derive_more::Display;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::{Round, Skill};

/// The number from which all of a battle's dice follow.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

/// A die, by its number of faces.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[display("d{_0}")]
#[serde(transparent)]
pub struct Die(pub i32);

/// The number that a die shows.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Face(pub i32);

impl Face {
    /// Whether a roll of 1d100 makes this chance.
    pub(crate) fn makes(self, chance: Skill) -> bool {
        self.0 <= chance.0
    }
}

/// All that a die's face depends on, so that nobody's choice shifts anybody else's luck.
#[derive(Clone, Copy, Debug)]
pub struct DieKey<'a> {
    pub seed: Seed,
    pub round: Round,
    /// A name rather than a position, so that reordering a file changes no roll.
    pub fighter: &'a str,
    /// 0 for initiative, then counting up through the round.
    pub ordinal: usize,
}

impl Die {
    pub(crate) const INITIATIVE: Self = Self(10);
    pub(crate) const PERCENT: Self = Self(100);

    pub(crate) fn has(self, face: Face) -> bool {
        (1..=self.0).contains(&face.0)
    }

    /// A face as people write it down: a d10 shows 10 as 0, and a pair of them 100 as 00.
    pub(crate) fn face_written(self, text: &str) -> Option<Face> {
        let face = match text.trim() {
            "00" if self == Self::PERCENT => Face(100),
            "0" if self == Self(10) => Face(10),
            digits => Face(digits.parse().ok()?),
        };
        self.has(face).then_some(face)
    }

    pub(crate) fn roll(self, key: DieKey) -> Face {
        let stir =
            |state: u64, word: u64| Xoshiro256PlusPlus::seed_from_u64(state ^ word).next_u64();
        let moment = (key.round.0 as u64) << 32 | key.ordinal as u64;
        let bits = [key.seed.0, fnv1a(key.fighter), moment].into_iter().fold(0, stir);
        // Mapped here rather than by `rand`, whose ranges may change between releases.
        Face(((u128::from(bits) * self.0 as u128) >> 64) as i32 + 1)
    }
}

/// A hash that, unlike the standard library's, is the same in every release.
fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// An expression such as `2d6+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dice {
    pub count: i32,
    pub die: Die,
    pub bonus: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceError {
    Malformed,
    TooLarge,
}

impl Dice {
    pub const MOST_DICE: i32 = 100;
    pub const MOST_FACES: i32 = 1_000;
    pub const LARGEST_BONUS: i32 = 10_000;

    pub const fn new(count: i32, faces: i32) -> Self {
        Self { count, die: Die(faces), bonus: 0 }
    }

    pub fn total(self, faces: &[Face]) -> i32 {
        faces.iter().map(|face| face.0).sum::<i32>() + self.bonus
    }

    /// Each total with its probability, from the lowest up.
    pub fn totals(self) -> impl Iterator<Item = (i32, f64)> {
        let faces = self.die.0 as usize;
        let mut shares: SmallVec<[f64; 20]> = smallvec![1.0];
        for _ in 0..self.count {
            let mut next = smallvec![0.0; shares.len() + faces - 1];
            let last = next.len() - 1;
            let mut window = 0.0;
            // The curve is symmetric. Summing only its rising half keeps the tails exact.
            for total in 0..=last / 2 {
                window += shares.get(total).unwrap_or(&0.0);
                window -= total.checked_sub(faces).map_or(0.0, |left| shares[left]);
                next[total] = window / faces as f64;
                next[last - total] = next[total];
            }
            shares = next;
        }
        (self.count + self.bonus..).zip(shares)
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let text = text.to_lowercase().replace(['−', '–'], "-");
        let (count, rest) = text.split_once('d').ok_or(DiceError::Malformed)?;
        let (faces, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let count = match count.trim() {
            "" => 1,
            count => number(count, Self::MOST_DICE)?,
        };
        let faces = number(faces, Self::MOST_FACES)?;
        let bonus = match bonus.split_at_checked(1) {
            Some(("-", digits)) => -number(digits, Self::LARGEST_BONUS)?,
            Some((_, digits)) => number(digits, Self::LARGEST_BONUS)?,
            None => 0,
        };
        if count == 0 || faces == 0 {
            return Err(DiceError::Malformed);
        }
        Ok(Self { count, die: Die(faces), bonus })
    }
}

fn number(digits: &str, most: i32) -> Result<i32, DiceError> {
    let digits = digits.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(DiceError::Malformed);
    }
    digits.parse().ok().filter(|&value| value <= most).ok_or(DiceError::TooLarge)
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.count, self.die)?;
        match self.bonus {
            0 => Ok(()),
            bonus => write!(f, "{bonus:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noughts_are_the_highest_face() {
        let faces = ["00", " 07 ", "0", "101"].map(|text| Die::PERCENT.face_written(text));
        assert_eq!(faces, [Some(Face(100)), Some(Face(7)), None, None]);
        assert_eq!(["0", "00"].map(|text| Die(10).face_written(text)), [Some(Face(10)), None]);
    }

    fn roll(die: Die, seed: u64, round: i32, fighter: &str, ordinal: usize) -> i32 {
        die.roll(DieKey { seed: Seed(seed), round: Round(round), fighter, ordinal }).0
    }

    /// Seeds in users' files mean these faces for good.
    #[test]
    fn faces_are_pinned() {
        let faces: Vec<_> = (0..8).map(|n| roll(Die::PERCENT, 7, 1, "Ana", n)).collect();
        assert_eq!(faces, [3, 59, 50, 50, 10, 66, 95, 66]);
    }

    #[test]
    fn every_part_of_the_key_spreads_faces_evenly() {
        let die = Die(6);
        let sweeps: [&dyn Fn(i32) -> i32; 4] = [
            &|n| roll(die, n as u64, 1, "Ana", 1),
            &|n| roll(die, 0, n, "Ana", 1),
            &|n| roll(die, 0, 1, &format!("Guard {n}"), 1),
            &|n| roll(die, 0, 1, "Ana", n as usize),
        ];
        for sweep in sweeps {
            let mut counts = [0; 6];
            (0..6_000).for_each(|n| counts[sweep(n) as usize - 1] += 1);
            assert!(counts.iter().all(|count| (880..1_120).contains(count)), "{counts:?}");
        }
    }

    #[test]
    fn expressions_read_as_people_write_them() {
        for text in ["1d6+2", "1D6 + 2", "d6+2", " 1 d 6 +2 "] {
            assert_eq!(text.parse::<Dice>().map(|dice| dice.to_string()), Ok("1d6+2".into()));
        }
        assert_eq!("2d4 − 1".parse::<Dice>().map(|dice| dice.bonus), Ok(-1));
        for text in ["", "5", "d", "0d6", "1d0", "1d6+", "1d6+-2", "1d6+1d4", "1d6 2", "é"] {
            assert_eq!(text.parse::<Dice>(), Err(DiceError::Malformed), "{text}");
        }
        for text in ["101d6", "1d1001", "1d6+10001", "99999999999d6"] {
            assert_eq!(text.parse::<Dice>(), Err(DiceError::TooLarge), "{text}");
        }
    }

    #[test]
    fn two_dice_make_a_triangle() {
        let in_36ths: Vec<_> = Dice::new(2, 6)
            .totals()
            .map(|(total, share)| (total, (share * 36.0).round()))
            .collect();
        assert_eq!(in_36ths[0], (2, 1.0));
        assert_eq!(in_36ths[5], (7, 6.0));
        assert_eq!(in_36ths[10], (12, 1.0));
    }
}
