//! Scans the structure of a RON text, its brackets and commas, without parsing any value.

use std::ops::Range;

/// A key, if the value has one, and the value.
pub type OutlineEntry<'a> = (Option<&'a str>, &'a str);

/// Yields the first byte and the range of each string, and of each other byte outside spaces and
/// comments.
fn tokens(text: &str) -> impl Iterator<Item = (u8, Range<usize>)> {
    let bytes = text.as_bytes();
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at;
            let rest = &bytes[at..];
            let (length, is_token) = match rest {
                [] => return None,
                [b'/', b'/', ..] => (rest.iter().take_while(|&&byte| byte != b'\n').count(), false),
                [b'/', b'*', ..] => (block_comment_length(rest), false),
                [b'"', ..] => (string_length(rest), true),
                [b'r', b'"' | b'#', ..] => (raw_string_length(&text[at..]), true),
                [byte, ..] => (1, !byte.is_ascii_whitespace()),
            };
            at += length;
            if is_token {
                return Some((rest[0], start..at));
            }
        }
    })
}

fn block_comment_length(text: &[u8]) -> usize {
    let mut at = 2;
    let mut depth = 1;
    while depth > 0 && at < text.len() {
        match text[at..] {
            [b'/', b'*', ..] => {
                depth += 1;
                at += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    at
}

fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while text.get(at).is_some_and(|&byte| byte != b'"') {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

fn raw_string_length(text: &str) -> usize {
    let hashes = &text[1..text.len() - text[1..].trim_start_matches('#').len()];
    let opening = 1 + hashes.len();
    let Some(inside) = text[opening..].strip_prefix('"') else { return opening };
    let closing = format!("\"{hashes}");
    inside.find(&closing).map_or(text.len(), |end| opening + 1 + end + closing.len())
}

/// The first bracket that is nested more than `max` deep.
pub fn too_deep(text: &str, max: usize) -> Option<Range<usize>> {
    let mut depth = 0_usize;
    tokens(text).find_map(|(byte, bytes)| {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth > max).then_some(bytes)
    })
}

/// Yields each string, number and bare word at any depth, with its key if it has one.
pub fn leaves(text: &str) -> impl Iterator<Item = OutlineEntry<'_>> {
    let is_mark = |byte: &u8| b"([{}]),:".contains(byte);
    let mut tokens = tokens(text).peekable();
    let mut key = None;
    std::iter::from_fn(move || {
        loop {
            let (byte, mut span) = tokens.next()?;
            if is_mark(&byte) {
                key = None;
                continue;
            }
            while let Some((_, more)) = tokens.next_if(|(byte, _)| !is_mark(byte)) {
                span.end = more.end;
            }
            match tokens.next_if(|&(byte, _)| byte == b':') {
                Some(_) => key = text.get(span),
                None => return Some((key, text.get(span)?)),
            }
        }
    })
}

/// A file's one value, without the comments and `#![…]` attributes before it.
pub fn top(text: &str) -> &str {
    let mut tokens = tokens(text);
    while let Some((byte, bytes)) = tokens.next() {
        if byte != b'#' {
            return text[bytes.start..].trim_end();
        }
        tokens.find(|&(byte, _)| byte == b']');
    }
    text
}

/// Yields the comma-separated entries inside a value's outermost brackets.
pub fn children(value: &str) -> impl Iterator<Item = OutlineEntry<'_>> {
    let mut inside = tokens(value).skip_while(|(byte, _)| !b"([{".contains(byte)).skip(1).fuse();
    let mut depth = 1_usize;
    std::iter::from_fn(move || {
        let mut key = None;
        let mut span = None::<Range<usize>>;
        while depth > 0
            && let Some((byte, bytes)) = inside.next()
        {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth -= 1,
                _ => {}
            }
            match (byte, depth) {
                (_, 0) | (b',', 1) => break,
                (b':', 1) => key = span.take(),
                _ => span.get_or_insert(bytes.clone()).end = bytes.end,
            }
        }
        Some((key.and_then(|key| value.get(key)), value.get(span?)?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_and_comments_hide_their_brackets() {
        let text = r##"#![enable(implicit_some)] // (
            Scenario(a: "x\"),", /* ( /* , */ ] */ é: [1, (2, 3)], c: r#"",("#,)"##;
        let found: Vec<_> = children(top(text)).collect();
        let wanted = [("a", r#""x\"),""#), ("é", "[1, (2, 3)]"), ("c", r##"r#"",("#"##)];
        assert_eq!(found, wanted.map(|(key, value)| (Some(key), value)));
        assert_eq!((too_deep(text, 3), too_deep("[[[]]]", 2)), (None, Some(2..3)));
    }
}
