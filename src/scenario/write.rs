//! Serialises scenario files, and writes them to disk.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use ron::ser::PrettyConfig;

use super::{Limit, SourceText, parse};
use crate::language::ReadOnlyFile;

/// The file as RON. `None` if it would be too large to open again.
pub fn text(file: &impl serde::Serialize) -> Option<String> {
    let text = escaped(pretty(file).ok()?) + "\n";
    (text.len() <= Limit::FileSize.max()).then_some(text)
}

/// Escapes all non-ASCII characters if reading would normalise any, so that names survive a round
/// trip.
fn escaped(text: String) -> String {
    if SourceText::from_text("", &text).text == text {
        return text;
    }
    let escape =
        |c: char| if c.is_ascii() { c.to_string() } else { c.escape_unicode().to_string() };
    text.chars().map(escape).collect()
}

/// Any part of a file, laid out as in a save.
pub fn pretty(value: &impl serde::Serialize) -> ron::Result<String> {
    // This depth puts each field of a fighter or a round on its own line.
    let layout = PrettyConfig::new().depth_limit(3).new_line("\n");
    parse::options().to_string_pretty(value, layout)
}

/// Replaces a file in one step, so that a full disk or a kill leaves the old one whole.
pub fn atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Resolve symbolic links, so that the target is replaced and the link is kept.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    check_replaceable(&path)?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let mut temporary = temporary_beside(&path)?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(path).map(drop).map_err(|refused| refused.error)
}

/// Fails for a folder, and for a read-only file, which renaming over it would not respect.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, ReadOnlyFile))
        }
        _ => Ok(()),
    }
}

/// Finds out before long work whether its result could be written.
pub fn check_writable(path: &Path) -> io::Result<()> {
    check_replaceable(path)?;
    if path.exists() { Ok(()) } else { temporary_beside(path).map(drop) }
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| {
        path.canonicalize()
            .ok()
            .or_else(|| Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?)))
    };
    resolved(a).is_some_and(|a| Some(a) == resolved(b))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

fn temporary_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_no_temporary_file_is_left() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("ação.ron");
        atomically(&path, b"old")?;
        atomically(&path, b"new")?;
        assert_eq!(fs::read(&path)?, b"new");
        assert_eq!(folder.path().read_dir()?.count(), 1);
        Ok(())
    }
}
