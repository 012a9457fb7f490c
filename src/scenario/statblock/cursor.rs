//! A position in the text. Each parser returns the position after what it read, so backtracking is
//! free.

use super::{
    markup::{HYPHEN_BREAK, TAG_BREAK},
    scans,
    vocabulary::is_among,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// No larger than [`HUGE`].
    Number(i64),
    /// `2d6`, `d6` or a scanned `ld6`, without any bonus.
    Dice(&'a str),
    /// Every dash is `-`.
    Mark(char),
    Break {
        blank_line: bool,
    },
    End,
}

/// Above every limit, but small enough that a sum cannot overflow.
const HUGE: i64 = i32::MAX as i64;

#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    text: &'a str,
    pub at: usize,
    pub line: usize,
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | TAG_BREAK)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the leading word, including hyphens and apostrophes between its letters.
fn word_length(text: &str) -> usize {
    let joins = |at: usize, c: char| {
        matches!(c, '-' | '\'' | '’') && text[at + c.len_utf8()..].starts_with(char::is_alphabetic)
    };
    let ends = |&(at, c): &(usize, char)| !c.is_alphabetic() && c != HYPHEN_BREAK && !joins(at, c);
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

fn lex(text: &str) -> (Token<'_>, usize) {
    let Some(first) = text.chars().next() else { return (Token::End, 0) };
    let count = digits(text);
    let faces = text[count..].strip_prefix(['d', 'D']).map_or(0, digits);
    if let Some(length) = scans::dice_length(text) {
        (Token::Dice(&text[..length]), length)
    } else if faces > 0 {
        (Token::Dice(&text[..count + 1 + faces]), count + 1 + faces)
    } else if count > 0 {
        (Token::Number(text[..count].parse().map_or(HUGE, |number| HUGE.min(number))), count)
    } else if is_break(first) {
        let length = text.len() - text.trim_start().len();
        (Token::Break { blank_line: text[..length].matches('\n').nth(1).is_some() }, length)
    } else if first.is_alphabetic() && !matches!(first, 'º' | 'ª') {
        let length = word_length(text);
        (Token::Word(&text[..length]), length)
    } else {
        (Token::Mark(if "‐‑–—−".contains(first) { '-' } else { first }), first.len_utf8())
    }
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1 }
    }

    pub fn rest(self) -> &'a str {
        &self.text[self.at..]
    }

    /// The position so many bytes on, within the line.
    pub fn advanced(self, bytes: usize) -> Self {
        Self { at: self.at + bytes, ..self }
    }

    /// The word just before here, if only spaces part them.
    pub fn word_before(self) -> Option<&'a str> {
        let before = self.text[..self.at].trim_end_matches([' ', '\t']);
        let word = &before[before.trim_end_matches(char::is_alphabetic).len()..];
        (!word.is_empty()).then_some(word)
    }

    /// Consumes the next word if it is in a list of folded words, separated by commas.
    pub fn one_of(self, list: &str) -> Option<Self> {
        self.word().filter(|(word, _)| is_among(word, list)).map(|(_, after)| after)
    }

    /// Consumes the next word if it is in the list, and otherwise stays.
    pub fn maybe(self, list: &str) -> Self {
        self.one_of(list).unwrap_or(self)
    }

    /// The text from here to a later position.
    pub fn until(self, end: Self) -> &'a str {
        &self.text[self.at..end.at]
    }

    /// Skips the spaces before the next token.
    pub fn skip_spaces(self) -> Self {
        let rest = self.rest().trim_start_matches(|c: char| c.is_whitespace() && !is_break(c));
        Self { at: self.text.len() - rest.len(), ..self }
    }

    /// Whether the next token follows with no space.
    pub fn is_adjacent(self) -> bool {
        self.rest().starts_with(|c: char| !c.is_whitespace())
    }

    pub fn token(self) -> (Token<'a>, Self) {
        let start = self.skip_spaces();
        let (token, length) = lex(start.rest());
        let breaks = start.rest()[..length].matches(['\n', HYPHEN_BREAK]).count();
        (token, Self { text: self.text, at: start.at + length, line: self.line + breaks })
    }

    pub fn peek(self) -> Token<'a> {
        self.token().0
    }

    pub fn word(self) -> Option<(&'a str, Self)> {
        let (Token::Word(word), after) = self.token() else { return None };
        Some((word, after))
    }

    pub fn number(self) -> Option<(i64, Self)> {
        let (Token::Number(number), after) = self.token() else { return None };
        Some((number, after))
    }

    /// Consumes the next token if it is one of `marks`.
    pub fn mark(self, marks: &str) -> Option<Self> {
        let (token, after) = self.token();
        matches!(token, Token::Mark(mark) if marks.contains(mark)).then_some(after)
    }

    /// Skips a run of `marks`, up to the length of a dotted leader.
    pub fn skip(self, marks: &str) -> Self {
        const LONGEST_RUN: usize = 60;
        let run = std::iter::successors(Some(self), |cursor| cursor.mark(marks));
        run.take(LONGEST_RUN).last().unwrap_or(self)
    }

    pub fn line_break(self) -> Option<Self> {
        let (token, after) = self.token();
        matches!(token, Token::Break { .. }).then_some(after)
    }

    /// Skips a run of `marks`, and continues across one line break.
    pub fn skip_wrapping(self, marks: &str) -> Self {
        let end = self.skip(marks);
        end.line_break().map_or(end, |next| next.skip(marks))
    }

    pub fn is_at_line_end(self) -> bool {
        matches!(self.peek(), Token::Break { .. } | Token::End)
    }
}
