//! The program's own files, none of which may stop it from starting.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use super::notices::Notices;
use crate::{
    language::{Language, say},
    scenario::{BadFile, Fault, file::ScenarioFile, write},
};

/// Renames a damaged file so that it is neither lost nor met again, and says where it now is.
pub fn set_aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|copy| path.with_extension(format!("damaged-{copy}")));
    let aside = names.find(|name| !name.exists()).filter(|name| fs::rename(path, name).is_ok());
    aside.unwrap_or_else(|| path.to_owned())
}

/// That version will want its file back, so it is neither set aside nor overwritten.
pub fn is_from_a_later_version(bad: &BadFile) -> bool {
    bad.problems.iter().any(|problem| matches!(problem.fault, Fault::NewerVersion(_)))
}

/// A name that sorts by when it was made.
pub fn fresh_path(folder: &Path) -> PathBuf {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    folder.join(format!("{}.ron", now.as_millis()))
}

/// Writes one of the program's own files, whose folder may not exist yet.
pub fn keep(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write::atomically(path, text.as_bytes())
}

/// A scenario file that need not be a playable one. One that cannot be read is set aside.
pub fn read_draft(path: &Path, l: Language, notices: &mut Notices) -> Option<ScenarioFile> {
    let read = path.exists().then(|| ScenarioFile::open(path))?;
    if read.as_ref().is_err_and(|bad| !is_from_a_later_version(bad)) {
        notices.warn(say!(l, "file-damaged", file = set_aside(path).to_string_lossy().as_ref()));
    }
    read.ok()
}

pub fn keep_draft(path: &Path, file: &ScenarioFile, l: Language, notices: &mut Notices) {
    if ScenarioFile::open(path).is_err_and(|bad| is_from_a_later_version(&bad)) {
        return notices.warn(say!(l, "file-newer", file = path.to_string_lossy().as_ref()));
    }
    match write::text(file).map(|text| keep(path, &text)) {
        Some(Ok(())) => {}
        Some(Err(error)) => notices.failed_to_write(l, path, &error),
        None => notices.warn(say!(l, "save-too-large")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_versions_file_is_left_as_it_is() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let (path, mut notices) = (folder.path().join("lab.ron"), Notices::default());
        fs::write(&path, "(version: 99, moons: 2)")?;
        assert_eq!(read_draft(&path, Language::English, &mut notices), None);
        keep_draft(&path, &ScenarioFile::default(), Language::English, &mut notices);
        assert_eq!(fs::read_to_string(path)?, "(version: 99, moons: 2)");
        Ok(())
    }
}
