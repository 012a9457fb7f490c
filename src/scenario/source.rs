//! From a path to text, however the file was saved.

use std::{
    fs::File,
    io::{ErrorKind, Read},
    path::Path,
};

use encoding_rs::{UTF_8, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::{BadFile, Fault, Limit, Place, Problem, bundled};
use crate::language::nearest;

/// A file's text, and what to call it in messages.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn from_text(name: &str, text: &str) -> Self {
        let unified = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let spaced = unified.replace(['\u{a0}', '\u{202f}'], " ");
        let text = if spaced.is_ascii() { spaced } else { spaced.nfc().collect() };
        Self { name: name.to_owned(), text }
    }

    /// The file's name, without its folder and ending.
    pub fn title(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(&self.name)
    }

    pub fn open(path: &Path) -> Result<Self, BadFile> {
        let name = path.to_string_lossy();
        if let Some(text) = bundled::text(&name).filter(|_| !path.is_file()) {
            return Ok(Self::from_text(&name, text));
        }
        match read(path).and_then(|bytes| decode(&bytes)) {
            Ok(text) => Ok(Self::from_text(&name, &text)),
            Err(fault) => Err(BadFile::new(
                Self::from_text(&name, "").into(),
                vec![Problem { place: Place::File, fault }],
            )),
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    if path.is_dir() {
        return Err(Fault::IsFolder);
    }
    let most = Limit::FileSize.most();
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes)) {
        Ok(size) if size > most => Err(Fault::OverLimit(Limit::FileSize)),
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let nearest_bundled =
                nearest(&name, bundled::all().map(|(name, _)| name)).unwrap_or_default();
            Err(Fault::NoSuchFile { nearest_bundled })
        }
        Err(error) => Err(Fault::Unreadable(error.to_string())),
    }
}

/// UTF-8 or UTF-16 by its mark, and otherwise UTF-8 if valid and Windows-1252 if not.
fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, _, malformed) = unmarked.decode(bytes);
    if malformed || text.contains('\0') { Err(Fault::NotText) } else { Ok(text.into_owned()) }
}
