//! The scenarios that are built into the program.

use include_dir::{Dir, File, include_dir};

static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenarios");

/// What the window opens when it is given no file.
pub const DEFAULT: &str = "toll-bridge";

/// A file's scenario name and text. Files are named `<two-digit position>-<name>.ron`.
fn entry(file: &'static File) -> Option<(&'static str, &'static str)> {
    let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
    Some((name, file.contents_utf8()?))
}

/// Each scenario's name and text, in the order in which they are offered.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut files: Vec<_> = SCENARIOS.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(entry)
}

pub fn text(name: &str) -> Option<&'static str> {
    all().find(|&(known, _)| known == name).map(|(_, text)| text)
}
