//! Reads a file's text, in any common encoding.

use std::{
    borrow::Cow,
    fs::File,
    io::{ErrorKind, Read},
    ops::Range,
    path::Path,
};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::{BadFile, Fault, Limit, Place, Problem, bundled};
use crate::language::nearest;

/// A file's text, and what to call it in messages.
#[derive(Debug)]
pub struct SourceText {
    pub name: String,
    pub text: String,
}

impl SourceText {
    /// Normalises the byte-order mark, line endings, non-breaking spaces and accents.
    pub fn from_text(name: &str, text: &str) -> Self {
        let mut text = text.trim_start_matches('\u{feff}').to_owned();
        for (odd, plain) in
            [("\r\n", "\n"), ("\r", "\n"), ("\u{a0}", " "), ("\u{2007}", " "), ("\u{202f}", " ")]
        {
            if text.contains(odd) {
                text = text.replace(odd, plain);
            }
        }
        if !text.is_ascii() && is_nfc_quick(text.chars()) != IsNormalized::Yes {
            text = text.nfc().collect();
        }
        Self { name: name.to_owned(), text }
    }

    /// The size check for text that was not read from a file. It counts characters, so that text
    /// decoded from a file within the limit always passes.
    pub fn is_too_large(&self) -> bool {
        self.text.chars().count() > Limit::FileSize.max()
    }

    /// The bytes of a line, counted from 1.
    pub fn line(&self, number: usize) -> Range<usize> {
        let before = self.text.split_inclusive('\n').take(number.saturating_sub(1));
        let start = before.map(str::len).sum();
        start..start + self.text[start..].lines().next().map_or(0, str::len)
    }

    /// The file's name, without its folder and extension.
    pub fn title(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(&self.name)
    }

    /// Reads a scenario file, or failing that the bundled scenario of that name.
    pub fn open(path: &Path) -> Result<Self, BadFile> {
        let name = path.to_string_lossy();
        if let Some(text) = bundled::text(&name).filter(|_| !path.is_file()) {
            return Ok(Self::from_text(&name, text));
        }
        Self::load(path, || {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let nearest_bundled = nearest(&stem, bundled::all().map(|(name, _)| name));
            Fault::NoSuchFile { nearest_bundled: nearest_bundled.unwrap_or_default() }
        })
    }

    /// Reads any other text file.
    pub fn read(path: &Path) -> Result<Self, BadFile> {
        Self::load(path, || Fault::NoSuchTextFile)
    }

    fn load(path: &Path, missing: impl FnOnce() -> Fault) -> Result<Self, BadFile> {
        let name = path.to_string_lossy();
        let source = bytes(path, missing).and_then(|it| Ok(Self::from_text(&name, &decode(&it)?)));
        source.map_err(|fault| {
            let problem = Problem { place: Place::File, fault };
            BadFile::new(Self::from_text(&name, "").into(), vec![problem])
        })
    }
}

fn bytes(path: &Path, missing: impl FnOnce() -> Fault) -> Result<Vec<u8>, Fault> {
    if path.is_dir() {
        return Err(Fault::IsFolder);
    }
    let max = Limit::FileSize.max();
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(max as u64 + 1).read_to_end(&mut bytes)) {
        Ok(size) if size > max => Err(Fault::OverLimit(Limit::FileSize)),
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(missing()),
        Err(error) => Err(Fault::Unreadable((&error).into())),
    }
}

/// Decodes by the byte-order mark if there is one, and otherwise by a guess.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (text, _, malformed) = unmarked_encoding(bytes).decode(bytes);
    let is_document = ["%PDF-", "{\\rtf"].iter().any(|signature| text.starts_with(signature));
    if malformed || is_document || text.contains('\0') { Err(Fault::NotText) } else { Ok(text) }
}

/// Guesses the encoding. In UTF-16, most byte pairs of a Latin text have a zero on the same side.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero = |side: usize| {
        bytes.chunks_exact(2).filter(|pair| pair[side] == 0).count() > bytes.len() / 4
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
