//! Several dice in one text, as people type them or as a forum's roller prints them.

use std::{collections::VecDeque, sync::LazyLock};

use regex::Regex;

use crate::rules::{Die, Face};

/// `'d6' :`, `1d100:` or `2d6 =`.
static LABEL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i)\b[0-9]*d([0-9]+)\s*['’"”]?\s*[:=]"#).expect("a pattern"));
/// The faces that follow a label.
static FACES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\s*[0-9]+(?:(?:\s*[,;]\s*| )[0-9]+\b)*").expect("a pattern"));

/// The faces that have yet to be used, each with its die if the text names one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastedDice {
    faces: VecDeque<(Option<Die>, String)>,
    /// Whether the last face used was a d100's.
    after_a_test: bool,
}

impl PastedDice {
    /// The most characters that are read.
    pub const LONGEST: usize = 4_000;

    /// `None` if the text is neither labelled dice nor only numbers, or if a die lacks its face.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers = |list: &str| {
            let parts = list.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
            parts.filter(|part| !part.is_empty()).map(str::to_owned).collect::<Vec<_>>()
        };
        let mut faces = VecDeque::new();
        for (label, after) in LABEL.captures_iter(text).zip(LABEL.split(text).skip(1)) {
            let die = Die(label[1].parse().ok()?);
            for face in numbers(FACES.find(after)?.as_str()) {
                die.face_written(&face)?;
                faces.push_back((Some(die), face));
            }
        }
        if faces.is_empty() {
            for face in numbers(text) {
                face.parse::<u16>().ok()?;
                faces.push_back((None, face));
            }
        }
        Some(Self { faces, after_a_test: false })
    }

    pub fn count(&self) -> usize {
        self.faces.len()
    }

    /// The next face, if it is one of this die's. A player rolls the damage with the blow, so
    /// where a d100 follows a d100, the labelled dice between the two are passed over.
    pub fn take(&mut self, die: Die) -> Option<Face> {
        let is_spare = |(label, _): &(Option<Die>, String)| label.is_some_and(|it| it != die);
        while self.after_a_test && die == Die::PERCENT && self.faces.front().is_some_and(is_spare) {
            self.faces.pop_front();
        }
        let (_, written) = self.faces.front().filter(|face| !is_spare(face))?;
        let face = die.face_written(written)?;
        self.faces.pop_front();
        self.after_a_test = die == Die::PERCENT;
        Some(face)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(text: &str, dice: &[i32]) -> Vec<Option<i32>> {
        let mut pasted = PastedDice::parse(text).expect("dice");
        dice.iter().map(|&faces| pasted.take(Die(faces)).map(|face| face.0)).collect()
    }

    #[test]
    fn every_usual_spelling_reads_the_same() {
        for text in [
            "37 4 2",
            "37, 4; 2\n",
            "'d100' : 37\n'd6' : 4, 2",
            "O membro 'Ana 7' realizou a seguinte ação: Lançar dados\r\n\r\n#1 'D100' : 37\r\n-----\r\n#2 ‘d6’\u{a0}: 4, 2",
            "I shoot! (1d100: 37, 2d6: 4, 2.)",
            "d100=37 2d6 = 4 2",
        ] {
            assert_eq!(taken(text, &[100, 6, 6, 6]), [Some(37), Some(4), Some(2), None], "{text}");
        }
    }

    #[test]
    fn the_damage_of_a_miss_goes_to_nobody() {
        let text = "'d100' : 90 'd6' : 4 'd100' : 00 'd10' : 0";
        assert_eq!(taken(text, &[100, 100, 10]), [Some(90), Some(100), Some(10)]);
    }

    #[test]
    fn a_face_is_never_taken_for_another_die() {
        assert_eq!(taken("'d6' : 4", &[100, 10, 6]), [None, None, Some(4)]);
        assert_eq!(taken("37", &[6]), [None]);
    }

    #[test]
    fn what_is_not_dice_is_refused() {
        for text in ["I hit for 4", "'d6' : 7", "'d6' :", "-3", "d99999999999: 1"] {
            assert_eq!(PastedDice::parse(text), None, "{text}");
        }
    }
}
