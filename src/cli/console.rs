//! Standard output for results, standard error for everything else, and the exit status.

use std::io::{self, Write};

use crate::{
    chronicle::{self, Style},
    language::{Language, Mishap, say},
    scenario::BadFile,
};

/// The program's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
}

/// An error that ends a command.
#[derive(Debug, derive_more::From)]
pub enum Failure {
    File(BadFile),
    Message(String),
}

pub struct Console {
    pub language: Language,
}

impl Console {
    pub fn new(language: Language) -> Self {
        Self { language }
    }

    /// Prints a line on standard output. A closed pipe, as after `head`, is not an error.
    pub fn print(&self, line: &str) -> Result<(), Failure> {
        match writeln!(anstream::stdout(), "{line}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                let cause = Mishap::from(&error).told(self.language);
                Err(say!(self.language, "cannot-print", cause = cause).into())
            }
            _ => Ok(()),
        }
    }

    /// Prints an error on standard error, and returns the exit status for it.
    pub fn report(&self, failure: &Failure) -> Status {
        self.notice(&match failure {
            Failure::File(bad) => chronicle::render(bad, self.language, Style::Coloured),
            Failure::Message(text) => format!("{}: {text}", say!(self.language, "error")),
        });
        Status::BadInput
    }

    pub fn notice(&self, text: &str) {
        // If standard error is closed, there is nowhere to report that.
        let _ = writeln!(anstream::stderr(), "{text}");
    }
}
