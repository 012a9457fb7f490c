//! From text to the raw file structs, with `ron`'s errors turned into typed problems.

use std::ops::Range;

use ron::{
    Error, Options,
    error::{Position, SpannedError},
    extensions::Extensions,
};
use serde::Deserialize;

use super::{
    Fault, Kind, Limit, Place, Problem, Token, Trail,
    file::{ScenarioFile, VERSION},
};

pub fn options() -> Options {
    Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(Limit::Nesting.most())
}

/// All that must be read of a file from a newer program, whose other fields mean nothing here.
#[derive(Deserialize)]
#[serde(rename = "Scenario")]
struct Header {
    version: i64,
}

pub fn scenario(text: &str) -> Result<ScenarioFile, Problem> {
    if text.trim().is_empty() {
        return Err(Problem { place: Place::File, fault: Fault::Empty });
    }
    let parsed = options().from_str::<ScenarioFile>(text);
    let version = match &parsed {
        Ok(file) => file.version,
        Err(_) => options().from_str::<Header>(text).ok().map(|header| header.version),
    };
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(Fault::NewerVersion(version).at(Trail::top("version")));
    }
    parsed.map_err(|error| problem(text, error))
}

fn problem(text: &str, SpannedError { code, span }: SpannedError) -> Problem {
    let (start, end) = (offset(text, span.start), offset(text, span.end));
    let fault = fault(code);
    // An error about a name or a number covers it. One about syntax stops just before the offender.
    let covers = !matches!(fault, Fault::Expected(token) if token != Token::SmallerInteger);
    let bytes = match fault {
        Fault::MissingField(_) | Fault::WrongLength { .. } => word_at(text, end),
        _ if covers && start < end => start..end,
        _ => word_at(text, end),
    };
    let fault = match fault {
        Fault::Expected(_) if text[bytes.start..].starts_with(['“', '”', '‘', '’', '„']) => {
            Fault::CurlyQuotes
        }
        Fault::Expected(token)
            if bytes.is_empty()
                && !matches!(token, Token::CloseComment | Token::SmallerInteger) =>
        {
            Fault::EndsTooSoon
        }
        other => other,
    };
    Problem { place: Place::Text(bytes), fault }
}

fn offset(text: &str, Position { line, col }: Position) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    line_start
        + text[line_start..].chars().take(col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}

/// The word or the single mark at an offset; at the end of the text, nothing after its last mark.
fn word_at(text: &str, offset: usize) -> Range<usize> {
    let rest = text[offset..].trim_start();
    let Some(first) = rest.chars().next() else {
        return text.trim_end().len()..text.trim_end().len();
    };
    let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
    let start = text.len() - rest.len();
    start..start + word.max(first.len_utf8())
}

fn fault(error: Error) -> Fault {
    let token = match error {
        Error::NoSuchStructField { expected, found, .. } => {
            return Fault::unknown(Kind::Field, &found, expected.iter().copied());
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            return Fault::unknown(Kind::Word, &found, expected.iter().copied());
        }
        Error::MissingStructField { field, .. } => return Fault::MissingField(field),
        Error::DuplicateStructField { field, .. } => return Fault::GivenTwice(field.to_owned()),
        Error::ExpectedDifferentLength { found, .. } => return Fault::WrongLength { found },
        Error::ExceededRecursionLimit => return Fault::OverLimit(Limit::Nesting),
        Error::Eof => return Fault::EndsTooSoon,
        Error::ExpectedComma => Token::Comma,
        Error::ExpectedMapColon => Token::Colon,
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => Token::OpenParen,
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => Token::CloseParen,
        Error::ExpectedArray => Token::OpenList,
        Error::ExpectedArrayEnd => Token::CloseList,
        Error::ExpectedMap => Token::OpenMap,
        Error::ExpectedMapEnd => Token::CloseMap,
        Error::ExpectedString => Token::Text,
        Error::ExpectedStringEnd => Token::CloseQuote,
        Error::InvalidEscape(_) => Token::Escape,
        Error::UnclosedBlockComment => Token::CloseComment,
        Error::ExpectedInteger
        | Error::InvalidIntegerDigit { .. }
        | Error::UnderscoreAtBeginning => Token::Integer,
        Error::IntegerOutOfBounds => Token::SmallerInteger,
        Error::InvalidValueForType { expected, .. } if expected.contains("integer") => {
            Token::SmallerInteger
        }
        Error::ExpectedBoolean => Token::Boolean,
        Error::ExpectedIdentifier
        | Error::InvalidIdentifier(_)
        | Error::SuggestRawIdentifier(_) => Token::Word,
        Error::TrailingCharacters => Token::End,
        _ => Token::Value,
    };
    Fault::Expected(token)
}
