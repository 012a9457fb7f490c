//! The scenarios that are built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

use super::Scenario;

static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenarios");
static LAB_SET_UPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lab");

/// What the window opens when it is given no file.
pub const DEFAULT: &str = "toll-bridge";

/// A file's scenario name and text. Files are named `<two-digit position>-<name>.ron`.
fn entry(file: &'static File) -> Option<(&'static str, &'static str)> {
    let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
    Some((name, file.contents_utf8()?))
}

fn entries(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut files: Vec<_> = folder.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(entry)
}

/// Each battle's name and text, in the order in which they are offered.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(&SCENARIOS)
}

/// The lab's examples, which open by name too, but are not offered as battles.
pub fn lab_set_ups() -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(&LAB_SET_UPS)
}

pub fn text(name: &str) -> Option<&'static str> {
    all().chain(lab_set_ups()).find(|&(known, _)| known == name).map(|(_, text)| text)
}

/// The place among the battles of the one that a scenario was begun from. It goes by the title, so
/// that a save is known too.
pub fn position_of(scenario: &Scenario) -> Option<usize> {
    static TITLES: LazyLock<Vec<Option<String>>> = LazyLock::new(|| {
        all().map(|(name, text)| Scenario::parse(name, text).ok()?.file.name).collect()
    });
    TITLES.iter().position(|title| *title == scenario.file.name)
}
