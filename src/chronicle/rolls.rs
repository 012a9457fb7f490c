//! Tests that nobody resists, as lines of the story.

use super::{StoryLine, Voice, dotted};
use crate::{
    combat::{ResistReport, RollResult, TestReport},
    language::say,
    rules::{
        Attribute, Effect, Face, Order, Skill,
        skill_test::{Difficulty, Test},
    },
};

impl Voice<'_> {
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
