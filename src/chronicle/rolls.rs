//! Tests as lines of the story, and the dice that the Narrator is asked for.

use super::{StoryLine, Voice, dotted};
use crate::{
    combat::{CheckReport, DieRequest, Purpose, ResistReport, RollResult, TestReport},
    language::{say, sentence},
    rules::{
        Attribute, Effect, Face, Order, Skill,
        skill_test::{Difficulty, Test},
    },
};

impl Voice<'_> {
    /// "Ana's attack on the Brigand, d100".
    pub fn die_request(self, request: &DieRequest) -> String {
        let l = self.language;
        let who = self.the_fighter(request.fighter);
        let faces = request.die.0;
        sentence(match request.purpose {
            Purpose::Initiative => say!(l, "die-initiative", who = who, faces = faces),
            Purpose::Test => say!(l, "die-test", who = who, faces = faces),
            Purpose::Blow(id) => {
                say!(l, "die-blow", who = who, target = self.the_fighter(id), faces = faces)
            }
            Purpose::Damage(id) if id == request.fighter => {
                say!(l, "die-own-damage", who = who, faces = faces)
            }
            Purpose::Damage(id) => {
                say!(l, "die-damage", who = who, target = self.the_fighter(id), faces = faces)
            }
            Purpose::Healing(id) if id == request.fighter => {
                say!(l, "die-own-healing", who = who, faces = faces)
            }
            Purpose::Healing(id) => {
                say!(l, "die-healing", who = who, target = self.the_fighter(id), faces = faces)
            }
        })
    }

    /// Its detail has every figure, of both fighters if it is opposed.
    pub(super) fn check(self, check: &CheckReport) -> StoryLine {
        let (l, who) = (self.language, self.the_fighter(check.fighter));
        let verdict = <&str>::from(&check.result);
        let text = match (&check.against, &check.test) {
            (&Some((other, ..)), _) => {
                say!(
                    l,
                    "ruling-contest",
                    who = who,
                    other = self.the_fighter(other),
                    verdict = verdict
                )
            }
            (None, test) => {
                let doing = match test {
                    Test::Skill(name) => say!(l, "ruling-tests", what = self.name(name)),
                    Test::Attribute(attribute) => {
                        say!(l, "ruling-tests", what = l.term(*attribute))
                    }
                    Test::Value(_) => say!(l, "post-tests"),
                };
                say!(l, "story-tested", who = who, doing = doing, verdict = verdict)
            }
        };
        let valued = |test: &Test, value: Skill| match test {
            Test::Value(_) => self.test(test),
            _ => format!("{} = {value}", self.test(test)),
        };
        let against = check
            .against
            .as_ref()
            .map(|(_, test, value)| say!(l, "ruling-against", what = valued(test, *value)));
        let detail = dotted([
            valued(&check.test, check.value),
            self.adjustment(check.adjustment),
            against.unwrap_or_default(),
            say!(l, "story-needed", chance = check.chance),
        ]);
        StoryLine { detail, die: Some((check.roll, check.result)), ..StoryLine::plain(text) }
    }

    pub(super) fn morale(
        self,
        who: &str,
        chance: Skill,
        roll: Face,
        result: RollResult,
    ) -> StoryLine {
        let l = self.language;
        let text = match result {
            RollResult::Miss => say!(l, "story-loses-heart", who = who),
            RollResult::Hit | RollResult::Critical => say!(l, "story-keeps-heart", who = who),
        };
        let detail = dotted([
            self.test(&Test::Attribute(Attribute::Will)),
            say!(l, "story-needed", chance = chance),
        ]);
        StoryLine { detail, die: Some((roll, result)), ..StoryLine::plain(text) }
    }

    pub(super) fn resisted(self, who: &str, test: &ResistReport) -> StoryLine {
        let l = self.language;
        let is_poison = matches!(test.effect, Effect::Poison { .. });
        let text = match test.result {
            RollResult::Miss => say!(l, "story-succumbs", who = who),
            _ if is_poison => say!(l, "story-resists-poison", who = who),
            _ => say!(l, "story-resists", who = who),
        };
        let detail = dotted([
            self.test(&Test::Attribute(test.attribute)),
            say!(l, "story-needed", chance = test.chance),
        ]);
        StoryLine { detail, die: Some((test.roll, test.result)), ..StoryLine::plain(text) }
    }

    pub(super) fn tested(
        self,
        who: &str,
        TestReport { order, chance, roll, result }: &TestReport,
    ) -> StoryLine {
        let l = self.language;
        let result_key: &str = result.into();
        let text = say!(
            l,
            "story-tested",
            who = who,
            doing = self.order_phrase(order),
            verdict = result_key
        );
        let terms = if let Order::SkillTest { test, difficulty }
        | Order::Improvise { test, difficulty, .. } = order
        {
            let eased = (*difficulty != Difficulty::Normal).then(|| l.term(*difficulty));
            dotted([self.test(test), eased.unwrap_or_default()])
        } else {
            String::new()
        };
        let detail = dotted([terms, say!(l, "story-needed", chance = chance)]);
        StoryLine { detail, die: Some((*roll, *result)), ..StoryLine::plain(text) }
    }
}
