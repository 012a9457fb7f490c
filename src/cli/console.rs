//! Standard output for results, standard error for everything else, and the exit status.

use std::{
    cell::RefCell,
    io::{self, Write},
    path::Path,
};

use crate::{
    chronicle::{self, Style},
    language::{IoFault, Language, say},
    scenario::{BadFile, write},
};

/// The program's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CliStatus {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
}

/// An error that ends a command.
#[derive(Debug, derive_more::From)]
pub enum CliError {
    File(BadFile),
    Message(String),
}

pub struct Console {
    pub language: Language,
    /// What has been printed, while it is being kept for a file.
    kept: RefCell<Option<String>>,
}

impl Console {
    pub fn new(language: Language) -> Self {
        Self { language, kept: RefCell::default() }
    }

    /// Runs a command, and writes what it prints to a file. If it fails, the file is left alone.
    pub fn redirected(
        &self,
        path: &Path,
        command: impl FnOnce() -> Result<CliStatus, CliError>,
    ) -> Result<CliStatus, CliError> {
        let failed = |error| IoFault::from(&error).describe_failed_save(path, self.language);
        write::check_writable(path).map_err(failed)?;
        self.kept.replace(Some(String::new()));
        let status = command()?;
        write::atomically(path, self.kept.take().unwrap_or_default().as_bytes()).map_err(failed)?;
        Ok(status)
    }

    /// Prints a line on standard output. A closed pipe, as after `head`, is not an error.
    pub fn print(&self, line: &str) -> Result<(), CliError> {
        if let Some(kept) = &mut *self.kept.borrow_mut() {
            kept.extend([line, "\n"]);
            return Ok(());
        }
        match writeln!(anstream::stdout(), "{line}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                let cause = IoFault::from(&error).describe(self.language);
                Err(say!(self.language, "cannot-print", cause = cause).into())
            }
            _ => Ok(()),
        }
    }

    /// Prints an error on standard error, and returns the exit status for it.
    pub fn report(&self, failure: &CliError) -> CliStatus {
        self.notice(&match failure {
            CliError::File(bad) => chronicle::render(bad, self.language, Style::Coloured),
            CliError::Message(text) => format!("{}: {text}", say!(self.language, "error")),
        });
        CliStatus::BadInput
    }

    pub fn notice(&self, text: &str) {
        // If standard error is closed, there is nowhere to report that.
        let _ = writeln!(anstream::stderr(), "{text}");
    }
}
