//! Recognises the usual slips in a number, which the parser would report only as a missing comma.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::Fault;
use crate::language::meant;

/// A way of writing a number that files do not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    /// `40%`
    Percent,
    /// `40/30`
    Pair,
    /// `40.5` or `40,5`
    Fraction,
    /// `"40"`
    Quoted,
    /// `1d6`
    BareDice,
}

static SLIP: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x) (?:(?<field>\w+) \s*:\s*)? (?<value>
          (?<dice> \d*[dD]\d+ (?:\s*[+-]\s*\d+)? ) \b
        | (?<first>\d+) %? \s*/\s* (?<second>\d+) %?
        | (?<whole>-?\d+) \. (?<tenths>\d) \d*
        | (?<percent>-?\d+) \s*%
        | " (?<quoted>-?\d+) %? " )"#;
    Regex::new(pattern).expect("a valid pattern")
});

static DECIMAL_COMMA: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?<field>\w+)\s*:\s*(?<value>(?<whole>-?\d+),(?<tenths>\d)\d*)";
    Regex::new(pattern).expect("a valid pattern")
});

/// The slip that the parser stumbled over at `offset`, with its right spelling.
pub fn at(text: &str, offset: usize) -> Option<(Range<usize>, Fault)> {
    const AROUND: usize = 80;
    let start = text.floor_char_boundary(offset.saturating_sub(AROUND));
    let near = &text[start..text.ceil_char_boundary(offset + AROUND)];
    let span = |found: &regex::Captures| {
        found.name("value").map(|it| start + it.start()..start + it.end())
    };
    let mut all = SLIP.captures_iter(near).chain(DECIMAL_COMMA.captures_iter(near));
    let found = all.find(|found| span(found).is_some_and(|span| span.contains(&offset)))?;
    let part = |name| found.name(name).map(|it| it.as_str());
    let field = part("field").map(|field| format!("{field}: ")).unwrap_or_default();
    let (slip, right) = if let Some(dice) = part("dice") {
        (Slip::BareDice, format!("{field}\"{dice}\""))
    } else if let Some((first, second)) = part("first").zip(part("second")) {
        let is_skills = part("field")
            .is_some_and(|field| meant(field, ["attack", "defense", "brawl"], |it| it).is_some());
        let skills = format!("attack: {first}, defense: {second}");
        let right = match part("field") {
            Some(name) if meant(name, ["brawl"], |it| it).is_some() => format!("{field}({skills})"),
            _ if is_skills => skills,
            _ => format!("{field}({first}, {second})"),
        };
        (Slip::Pair, right)
    } else if let Some((whole, tenths)) = part("whole").zip(part("tenths")) {
        let whole: i64 = whole.parse().ok()?;
        let rounded = whole.checked_add(i64::from(tenths >= "5" && whole >= 0))?;
        (Slip::Fraction, format!("{field}{rounded}"))
    } else if let Some(number) = part("percent") {
        (Slip::Percent, format!("{field}{number}"))
    } else {
        (Slip::Quoted, format!("{field}{}", part("quoted")?))
    };
    Some((span(&found)?, Fault::Slip { slip, found: part("value")?.to_owned(), right }))
}
