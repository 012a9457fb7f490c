//! Checks the tests and loose dice that the Narrator rolls.

use super::RulingReader;
use crate::{
    combat::{CheckReport, RollResult, RulingKind},
    rules::{
        Die, Face, Fighter, Skill,
        skill_test::{self, Adjustment, Difficulty, Test},
    },
    scenario::{Fault, Limit, ValuePath, file::CheckFile},
};

impl RulingReader<'_, '_> {
    pub(super) fn adjustment(
        &mut self,
        difficulty: Difficulty,
        modifier: i64,
        place: &ValuePath,
    ) -> Adjustment {
        let max = Limit::Number.max() as i64;
        let modifier = self.checker.between(modifier, -max, max, || place.field("modifier"));
        Adjustment { difficulty, modifier: Skill(modifier) }
    }

    pub(super) fn check(&mut self, raw: &CheckFile, place: &ValuePath) -> Option<CheckReport> {
        let fighter = self.present(&raw.fighter, place.field("fighter"))?;
        let (test, value) = self.test(fighter, &raw.test, place.field("test"))?;
        let against = match &raw.against {
            Some((name, test)) => {
                let other = self.present(name, place.field("against").nth(0))?;
                let (test, value) = self.test(other, test, place.field("against").nth(1))?;
                Some((other.id, test, value))
            }
            None => None,
        };
        let adjustment = self.adjustment(raw.difficulty, raw.modifier, place);
        let rules = &self.scene.setting.rules;
        let chance = match against {
            Some((_, _, resistance)) => {
                skill_test::opposed_chance(value, resistance, adjustment, rules)
            }
            None => skill_test::ruled_chance(value, Difficulty::Normal, adjustment, rules),
        };
        let roll = self.face(Die::PERCENT, raw.roll, place.field("roll"));
        let result = RollResult::of(roll, chance, value.critical_index());
        Some(CheckReport {
            fighter: fighter.id,
            test,
            value,
            adjustment,
            against,
            chance,
            roll,
            result,
        })
    }

    pub(super) fn dice(
        &mut self,
        by: Option<&str>,
        dice: &str,
        faces: &[Face],
        place: &ValuePath,
    ) -> Option<RulingKind> {
        let by = match by {
            Some(name) => Some(self.present(name, place.field("fighter"))?.id),
            None => None,
        };
        let (dice, list) = (self.checker.dice(dice, place.field("dice")), place.field("faces"));
        if faces.len() != dice.count as usize {
            return self.refuse(list, Fault::FaceCount { dice, found: faces.len() });
        }
        let faces = faces
            .iter()
            .enumerate()
            .map(|(index, &face)| self.face(dice.die, face, list.nth(index)));
        Some(RulingKind::Dice { by, dice, faces: faces.collect() })
    }

    fn face(&mut self, die: Die, face: Face, place: ValuePath) -> Face {
        Face(self.checker.between(face.0.into(), 1, die.0.into(), || place))
    }

    /// The test under its usual name, and the fighter's value for it.
    fn test(&mut self, fighter: &Fighter, raw: &Test, place: ValuePath) -> Option<(Test, Skill)> {
        let test = match raw {
            Test::Skill(name) => Test::Skill(self.names().name(name, place.clone())),
            Test::Value(value) => {
                Test::Value(Skill(self.checker.number(value.0.into(), place.clone())))
            }
            Test::Attribute(_) => raw.clone(),
        };
        match test.value_for(fighter) {
            Some(value) => Some((test, value)),
            None => self.refuse(place, Fault::LacksSkill(fighter.name().to_owned())),
        }
    }
}
