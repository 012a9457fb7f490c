//! Terms and explanations that quote the house rules' figures as they are in force.

use strum::IntoEnumIterator;

use super::{Voice, with_minus};
use crate::{
    language::{FluentArgs, Term, say},
    rules::{HouseRules, Percent, RuleName, Skill},
};

impl Voice<'_> {
    /// The words for a value, such as a step of the odds.
    pub fn term<T: Term>(self, value: T) -> String {
        self.with_figures(&format!("{}-{}", T::FAMILY, value.into()))
    }

    /// What a rule means, in a sentence or two.
    pub fn explanation<T: Term>(self, rule: T) -> String {
        self.with_figures(&format!("explain-{}-{}", T::FAMILY, rule.into()))
    }

    /// Each house rule that is a number is a variable of the message, under its own name.
    fn with_figures(self, id: &str) -> String {
        let rules = &self.scene.setting.rules;
        let mut args = FluentArgs::new();
        for rule in RuleName::iter() {
            if let Ok(number) = rules.get(rule).parse::<i32>() {
                args.set(<&str>::from(rule), number);
            }
        }
        args.set("all_out_attack", with_minus(&format!("{:+}", rules.all_out_attack.0)));
        args.set("aimed", self.aimed_attack(rules));
        self.language.message(id, Some(&args))
    }

    /// "twice the attack", or the sum that takes its place.
    fn aimed_attack(self, rules: &HouseRules) -> String {
        let l = self.language;
        match (rules.aim_bonus, rules.aim_percent) {
            (Skill::ZERO, Percent::DOUBLE) => say!(l, "aimed-doubled"),
            (Skill::ZERO, percent) => say!(l, "aimed-scaled", percent = percent),
            (bonus, Percent::WHOLE) => say!(l, "aimed-raised", bonus = bonus),
            (bonus, percent) => {
                say!(l, "aimed-raised-and-scaled", bonus = bonus, percent = percent)
            }
        }
    }
}

/// A house rule has only an explanation under this family. Its name is that of its knob.
impl Term for RuleName {
    const FAMILY: &'static str = "rule";
}
