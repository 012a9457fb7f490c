//! Where the program keeps its own files, and how. A damaged one never stops it from starting.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use bevy::prelude::Resource;
use directories::ProjectDirs;
use serde::de::DeserializeOwned;

use super::notices::Notices;
use crate::{
    language::{Language, say},
    scenario::{BadFile, Fault, SourceText, file::ScenarioFile, write},
};

pub const PRODUCT: &str = "Zephyrus";

/// Where things are kept between runs. By default nowhere, as for a screenshot.
#[derive(Resource, Clone, Default)]
pub struct AppFolders {
    pub config: Option<PathBuf>,
    pub data: Option<PathBuf>,
}

impl AppFolders {
    /// The platform's usual folders.
    pub fn of_user() -> Self {
        let folders = ProjectDirs::from("", "", PRODUCT);
        Self {
            config: folders.as_ref().map(|it| it.config_dir().to_owned()),
            data: folders.as_ref().map(|it| it.data_dir().to_owned()),
        }
    }

    pub fn config_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.config.as_ref()?.join(name))
    }

    pub fn data_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join(name))
    }
}

/// Renames a damaged file so that it is neither lost nor met again, and says where it now is.
pub fn set_aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|copy| path.with_extension(format!("damaged-{copy}")));
    let aside = names.find(|name| !name.exists()).filter(|name| fs::rename(path, name).is_ok());
    aside.unwrap_or_else(|| path.to_owned())
}

/// Such a file is neither set aside nor overwritten, so that the later version still finds it.
pub fn is_from_a_later_version(bad: &BadFile) -> bool {
    bad.problems.iter().any(|problem| matches!(problem.fault, Fault::NewerVersion(_)))
}

/// A new file's path, named by the time so that names sort by age.
pub fn fresh_path(folder: &Path) -> PathBuf {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    folder.join(format!("{}.ron", now.as_millis()))
}

/// Writes one of the program's own files, whose folder may not exist yet.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write::atomically(path, text.as_bytes())
}

/// Reads a small file of the program's own. A damaged one is set aside, and the error says where.
pub fn read_or_set_aside<T: DeserializeOwned + Default>(path: &Path) -> Result<T, PathBuf> {
    if !path.exists() {
        return Ok(T::default());
    }
    let file = SourceText::open(path).ok().and_then(|source| ron::from_str(&source.text).ok());
    file.ok_or_else(|| set_aside(path))
}

/// Reads a scenario file that need not be playable. A damaged one is set aside, with a warning.
pub fn read_draft(path: &Path, l: Language, notices: &mut Notices) -> Option<ScenarioFile> {
    let read = path.exists().then(|| ScenarioFile::open(path))?;
    if read.as_ref().is_err_and(|bad| !is_from_a_later_version(bad)) {
        notices.warn(say!(l, "file-damaged", file = set_aside(path).to_string_lossy().as_ref()));
    }
    read.ok()
}

/// Writes a scenario file that need not be playable, and warns if it cannot.
pub fn write_draft(path: &Path, file: &ScenarioFile, l: Language, notices: &mut Notices) {
    if !spares_a_later_version(path, l, notices) {
        write_or_warn(path, write::text(file), l, notices);
    }
}

/// Whether a file is not to be written, since a later version wrote it. It then warns.
pub fn spares_a_later_version(path: &Path, l: Language, notices: &mut Notices) -> bool {
    let is_later = ScenarioFile::open(path).is_err_and(|bad| is_from_a_later_version(&bad));
    if is_later {
        notices.warn(say!(l, "file-newer", file = path.to_string_lossy().as_ref()));
    }
    is_later
}

/// With no text, the file would have been too large to open.
pub fn write_or_warn(path: &Path, text: Option<String>, l: Language, notices: &mut Notices) {
    match text.map(|text| write_text(path, &text)) {
        Some(Ok(())) => {}
        Some(Err(error)) => notices.failed_to_write(l, path, &error),
        None => notices.warn(say!(l, "save-too-large")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_roster_and_the_lab_of_format_1_open_whole() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("kept.ron");
        for kept in [
            include_str!("../../../tests/formats/1/home/roster.ron"),
            include_str!("../../../tests/formats/1/home/lab.ron"),
        ] {
            fs::write(&path, kept)?;
            let file = read_draft(&path, Language::English, &mut Notices::default());
            assert_eq!(file.as_ref().and_then(write::text).as_deref(), Some(kept));
        }
        Ok(())
    }

    #[test]
    fn a_later_versions_file_is_left_as_it_is() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("lab.ron");
        let mut notices = Notices::default();
        fs::write(&path, "(version: 99, moons: 2)")?;
        assert_eq!(read_draft(&path, Language::English, &mut notices), None);
        write_draft(&path, &ScenarioFile::default(), Language::English, &mut notices);
        assert_eq!(fs::read_to_string(path)?, "(version: 99, moons: 2)");
        Ok(())
    }
}
