//! Parses text into the unchecked file structs, and turns `ron`'s errors into typed problems.

use std::{marker::PhantomData, ops::Range};

use ron::{
    Error, Options,
    error::{Position, SpannedError},
    extensions::Extensions,
};
use serde::de::DeserializeOwned;

use super::{
    ExpectedToken, Fault, Limit, NameKind, Place, Problem, SourceText, ValuePath,
    file::ScenarioFile, lenient::Lenient, outline, slips,
};
use crate::{
    language::{meant, nearest_spelling},
    rules::{Dice, DiceError, FormatVersion},
};

pub fn options() -> Options {
    Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(Limit::Nesting.max())
}

pub fn scenario(source: &SourceText) -> Result<ScenarioFile, Problem> {
    let mut file: ScenarioFile = source.parse().map_err(|problem| {
        let is_campaign = !source.is_too_large() && source.has_field("chapters");
        if is_campaign { Problem { place: Place::File, fault: Fault::IsCampaign } } else { problem }
    })?;
    file.settle_likes();
    Ok(file)
}

impl SourceText {
    /// Reads any of the program's kinds of file, which all have a `version` and the same limits.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let text = self.text.as_str();
        let whole = |fault| Problem { place: Place::File, fault };
        if text.trim().is_empty() {
            return Err(whole(Fault::Empty));
        }
        if self.is_too_large() {
            return Err(whole(Fault::OverLimit(Limit::FileSize)));
        }
        check_outline(text)?;
        options()
            .from_str_seed(text, Lenient::new(PhantomData::<T>))
            .map_err(|error| problem(text, error))
    }

    /// Whether its outermost brackets hold that field.
    pub fn has_field(&self, field: &'static str) -> bool {
        let mut keys = outline::children(outline::top(&self.text)).filter_map(|(key, _)| key);
        keys.any(|key| meant(key, [field], |it| it).is_some())
    }
}

/// Rejects a newer or oversized scenario from its outline, before anything is deserialised.
fn check_outline(text: &str) -> Result<(), Problem> {
    /// Each list, its limit, and the extra entries allowed: a save may end in an unfinished round.
    const LISTS: [(&str, Limit, usize); 4] = [
        ("chapters", Limit::Chapters, 0),
        ("map", Limit::MapSide, 0),
        ("fighters", Limit::Fighters, 0),
        ("rounds", Limit::Rounds, 1),
    ];
    let mut excess = outline::too_deep(text, Limit::Nesting.max()).map(|bracket| Problem {
        place: Place::Text(bracket),
        fault: Fault::OverLimit(Limit::Nesting),
    });
    for (key, value) in outline::children(outline::top(text)) {
        // A newer format may have other fields and limits, so this error comes before any other.
        if key.is_some_and(|key| meant(key, ["version"], |it| it).is_some())
            && let Some(version) =
                value.parse().ok().filter(|&version| version > FormatVersion::NEWEST.number())
        {
            return Err(Fault::NewerVersion(version).at(ValuePath::top("version")));
        }
        if let Some(&(field, limit, room)) = LISTS.iter().find(|(field, ..)| key == Some(field))
            && outline::children(value).nth(limit.max() + room).is_some()
        {
            excess.get_or_insert(Fault::OverLimit(limit).at(ValuePath::top(field)));
        }
    }
    excess.or_else(|| value_over_limit(text)).map_or(Ok(()), Err)
}

/// Finds a fighter's value that is over a limit, in large files only. The checker would find it
/// too, but only after seconds.
fn value_over_limit(text: &str) -> Option<Problem> {
    const LARGE: usize = 1 << 20;
    if text.len() <= LARGE {
        return None;
    }
    let mut fields = outline::children(outline::top(text));
    let (_, sheets) = fields.find(|&(key, _)| key == Some("fighters"))?;
    outline::leaves(sheets).find_map(|(key, value)| {
        let words = || options().from_str::<String>(value).ok();
        let over =
            |limit: Limit, found: usize| (found > limit.max()).then_some(Fault::OverLimit(limit));
        let fault = match (key, value.parse()) {
            (Some("attacks"), Ok(count)) => over(Limit::Attacks, count),
            (_, Ok(number)) => over(Limit::Number, number),
            (Some("damage"), _) => words()
                .filter(|dice| dice.parse::<Dice>() == Err(DiceError::TooLarge))
                .map(|dice| Fault::BadDice(dice, DiceError::TooLarge)),
            _ if value.len() > Limit::NameLength.max() => {
                over(Limit::NameLength, words()?.chars().count())
            }
            _ => None,
        }?;
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        Some(Problem { place: Place::Text(start..start + value.len()), fault })
    })
}

fn problem(text: &str, SpannedError { code, span }: SpannedError) -> Problem {
    let (start, end) = (offset(text, span.start), offset(text, span.end));
    let fault = fault(code);
    // The span of an error about a name or a number covers it. That of a syntax error ends just
    // before the offending token.
    let covers = !matches!(fault, Fault::Expected(token) if token != ExpectedToken::SmallerInteger);
    let bytes = match fault {
        Fault::MissingField(_) | Fault::WrongLength { .. } => word_at(text, end),
        _ if covers && start < end => start..end,
        _ => word_at(text, end),
    };
    if matches!(fault, Fault::Expected(_))
        && let Some((bytes, fault)) = slips::at(text, bytes.start)
    {
        return Problem { place: Place::Text(bytes), fault };
    }
    let fault = match fault {
        Fault::Expected(_) if has_curly_quote(text, bytes.start) => Fault::CurlyQuotes,
        Fault::Expected(token)
            if bytes.is_empty()
                && !matches!(
                    token,
                    ExpectedToken::CloseComment | ExpectedToken::SmallerInteger
                ) =>
        {
            Fault::EndsTooSoon
        }
        other => other,
    };
    Problem { place: Place::Text(bytes), fault }
}

/// Whether the offending token is a curly quote, or its line has one and an unpaired straight
/// quote.
fn has_curly_quote(text: &str, offender: usize) -> bool {
    let (before, after) = text.split_at(offender);
    let line =
        [before.rsplit('\n').next(), after.split('\n').next()].map(Option::unwrap_or_default);
    let unpaired = line.iter().map(|half| half.matches('"').count()).sum::<usize>() % 2 == 1;
    after.starts_with(['“', '”', '‘', '’', '„'])
        || (unpaired && line.iter().any(|half| half.contains(['“', '”'])))
}

fn offset(text: &str, Position { line, col }: Position) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    line_start
        + text[line_start..].chars().take(col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}

/// The word or punctuation mark at an offset. At the end of the text, an empty range after the last
/// token.
fn word_at(text: &str, offset: usize) -> Range<usize> {
    let rest = text[offset..].trim_start();
    let Some(first) = rest.chars().next() else {
        return text.trim_end().len()..text.trim_end().len();
    };
    let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
    let start = text.len() - rest.len();
    start..start + word.max(first.len_utf8())
}

/// The suggestion may be in Portuguese, since the nearest English word could mean the opposite.
fn unknown_word(kind: NameKind, found: &str, expected: &[&'static str]) -> Fault {
    let mut fault = Fault::unknown(kind, found, expected.iter().copied());
    if let Fault::Unknown { nearest, .. } = &mut fault {
        *nearest = nearest_spelling(found, expected);
    }
    fault
}

fn fault(error: Error) -> Fault {
    let token = match error {
        Error::NoSuchStructField { expected, found, .. } => {
            return unknown_word(NameKind::Field, &found, expected);
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            return unknown_word(NameKind::Word, &found, expected);
        }
        Error::MissingStructField { field, .. } => return Fault::MissingField(field),
        Error::DuplicateStructField { field, .. } => return Fault::GivenTwice(field.to_owned()),
        Error::ExpectedDifferentLength { found, .. } => return Fault::WrongLength { found },
        Error::ExceededRecursionLimit => return Fault::OverLimit(Limit::Nesting),
        Error::Eof => return Fault::EndsTooSoon,
        Error::ExpectedComma => ExpectedToken::Comma,
        Error::ExpectedMapColon => ExpectedToken::Colon,
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => ExpectedToken::OpenParen,
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => ExpectedToken::CloseParen,
        Error::ExpectedArray => ExpectedToken::OpenList,
        Error::ExpectedArrayEnd => ExpectedToken::CloseList,
        Error::ExpectedMap => ExpectedToken::OpenMap,
        Error::ExpectedMapEnd => ExpectedToken::CloseMap,
        Error::ExpectedString => ExpectedToken::Text,
        Error::ExpectedStringEnd => ExpectedToken::CloseQuote,
        Error::InvalidEscape(_) => ExpectedToken::Escape,
        Error::UnclosedBlockComment => ExpectedToken::CloseComment,
        Error::ExpectedInteger
        | Error::InvalidIntegerDigit { .. }
        | Error::UnderscoreAtBeginning => ExpectedToken::Integer,
        Error::IntegerOutOfBounds => ExpectedToken::SmallerInteger,
        Error::InvalidValueForType { expected, .. } if expected.contains("integer") => {
            ExpectedToken::SmallerInteger
        }
        Error::ExpectedBoolean => ExpectedToken::Boolean,
        Error::ExpectedIdentifier
        | Error::InvalidIdentifier(_)
        | Error::SuggestRawIdentifier(_) => ExpectedToken::Word,
        Error::TrailingCharacters => ExpectedToken::End,
        _ => ExpectedToken::Value,
    };
    Fault::Expected(token)
}
