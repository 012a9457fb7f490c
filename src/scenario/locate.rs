//! Finds a value's position in a file's text, from its path.

use std::{cell::OnceCell, collections::HashMap, ops::Range};

use super::outline::{self, OutlineEntry};
use crate::language::meant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PathSegment {
    Field(&'static str),
    Value(usize),
    Key(usize),
    Char(usize),
}

/// The path from the top of a file to one value, such as `fighters[2].at`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ValuePath(Box<[PathSegment]>);

impl ValuePath {
    pub fn top(field: &'static str) -> Self {
        Self::default().field(field)
    }

    /// The index into the top-level `list`, if the path goes through that list.
    pub fn entry_of(&self, list: &'static str) -> Option<usize> {
        match self.0[..] {
            [PathSegment::Field(field), PathSegment::Value(index), ..] if field == list => {
                Some(index)
            }
            _ => None,
        }
    }

    fn then(&self, segment: PathSegment) -> Self {
        Self(self.0.iter().copied().chain([segment]).collect())
    }

    /// The path to a value inside this one.
    pub fn joined(&self, inner: &Self) -> Self {
        Self(self.0.iter().chain(&inner.0).copied().collect())
    }

    pub fn field(&self, name: &'static str) -> Self {
        self.then(PathSegment::Field(name))
    }

    /// An element of a list or a tuple, or the value of an entry.
    pub fn nth(&self, index: usize) -> Self {
        self.then(PathSegment::Value(index))
    }

    /// The key of an entry.
    pub fn key(&self, index: usize) -> Self {
        self.then(PathSegment::Key(index))
    }

    /// A character of a string.
    pub fn char(&self, index: usize) -> Self {
        self.then(PathSegment::Char(index))
    }
}

/// Splits the text lazily, one level at a time, and caches each level for later lookups.
pub struct Locator<'a> {
    text: &'a str,
    /// The text without the comments around it.
    top: OnceCell<&'a str>,
    children: HashMap<usize, Vec<OutlineEntry<'a>>>,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, top: OnceCell::new(), children: HashMap::new() }
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The byte range of the value, or of its nearest ancestor if the file leaves it out.
    pub fn find(&mut self, value_path: &ValuePath) -> Range<usize> {
        let mut value = *self.top.get_or_init(|| outline::top(self.text));
        for &segment in &value_path.0 {
            match self.enter(value, segment) {
                Some(inner) => value = inner,
                None => break,
            }
        }
        self.offset(value)..self.offset(value) + value.len()
    }

    fn enter(&mut self, value: &'a str, segment: PathSegment) -> Option<&'a str> {
        let children = self
            .children
            .entry(self.offset(value))
            .or_insert_with(|| outline::children(value).collect());
        match segment {
            PathSegment::Field(name) => {
                let is_it = |key| key == name || meant(key, [name], |it| it).is_some();
                children.iter().find(|(key, _)| key.is_some_and(is_it)).map(|child| child.1)
            }
            PathSegment::Value(index) => children.get(index).map(|child| child.1),
            PathSegment::Key(index) => children.get(index)?.0,
            PathSegment::Char(index) => {
                let inside = value.strip_prefix('"')?;
                let (start, found) = inside.char_indices().nth(index)?;
                inside.get(start..start + found.len_utf8())
            }
        }
    }
}
