//! I/O errors, described in the user's language.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use super::{Language, say};

/// An `io::Error` that can be cloned, compared and translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoFault {
    kind: ErrorKind,
    /// The operating system's message, shown for kinds that have no translation.
    text: String,
    is_read_only_file: bool,
}

/// The cause of an `io::Error` for a file that its owner has protected.
#[derive(Debug, derive_more::Display)]
#[display("read-only file")]
pub struct ReadOnlyFile;

impl std::error::Error for ReadOnlyFile {}

impl From<&io::Error> for IoFault {
    fn from(error: &io::Error) -> Self {
        let is_read_only_file = error.get_ref().is_some_and(|cause| cause.is::<ReadOnlyFile>());
        Self { kind: error.kind(), text: error.to_string(), is_read_only_file }
    }
}

impl IoFault {
    /// The message for a failure to write `path`.
    pub fn describe_failed_save(&self, path: &Path, l: Language) -> String {
        say!(l, "save-failed", file = path.to_string_lossy().as_ref(), cause = self.describe(l))
    }

    /// The cause alone, as a clause.
    pub fn describe(&self, l: Language) -> String {
        match self.kind {
            _ if self.is_read_only_file => say!(l, "mishap-read-only-file"),
            ErrorKind::NotFound | ErrorKind::NotADirectory => say!(l, "mishap-no-folder"),
            ErrorKind::PermissionDenied => say!(l, "mishap-not-allowed"),
            ErrorKind::ReadOnlyFilesystem => say!(l, "mishap-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(l, "mishap-full"),
            ErrorKind::FileTooLarge => say!(l, "mishap-too-large"),
            ErrorKind::IsADirectory => say!(l, "mishap-is-folder"),
            ErrorKind::InvalidFilename => say!(l, "mishap-bad-name"),
            _ => self.text.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_common_cause_is_translated_and_a_rare_one_is_kept() {
        let describe = |error: io::Error| IoFault::from(&error).describe(Language::Portuguese);
        assert_eq!(describe(ErrorKind::StorageFull.into()), "o disco está cheio");
        assert_eq!(describe(io::Error::other("cable cut")), "cable cut");
    }
}
