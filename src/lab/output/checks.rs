//! What a rule test expected, and what it found.

use super::Voice;
use crate::{
    lab::check::FailedExpectation,
    language::{Language, say},
    scenario::{Fact, Locator, Scenario},
};

pub fn failures(scenario: &Scenario, failures: &[FailedExpectation], l: Language) -> Vec<String> {
    let text = &scenario.source.text;
    let mut locator = Locator::new(text);
    let describe = |failure: &FailedExpectation| {
        let bytes = locator.find(&failure.place);
        let line = text[..bytes.start].matches('\n').count() + 1;
        let expected = text[bytes].split_whitespace().collect::<Vec<_>>().join(" ");
        let actual = match (&failure.actual, &failure.refusal) {
            (_, Some(why)) => say!(l, "check-refused", why = Voice::new(scenario, l).refusal(why)),
            (Fact::Allowed(_), _) => say!(l, "check-allowed"),
            (Fact::Unfinished, _) => say!(l, "check-unfinished"),
            (Fact::Initiative(None), _) => say!(l, "check-no-initiative"),
            (fact, _) => fact.to_ron(),
        };
        say!(
            l,
            "check-failure",
            round = failure.round,
            line = line,
            expected = expected,
            actual = actual
        )
    };
    failures.iter().map(describe).collect()
}
