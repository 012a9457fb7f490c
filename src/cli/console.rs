//! Standard output for results, standard error for everything else, and the exit status.

use std::io::{self, Write};

use crate::{
    chronicle::{self, Style},
    language::{Language, Mishap, say},
    scenario::BadFile,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
}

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

    /// A reader that has gone, as `head` does, is no error.
    pub fn print(&self, line: &str) -> Result<(), Failure> {
        match writeln!(anstream::stdout(), "{line}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                let cause = Mishap::from(&error).told(self.language);
                Err(say!(self.language, "cannot-print", cause = cause).into())
            }
            _ => Ok(()),
        }
    }

    pub fn report(&self, failure: &Failure) -> Status {
        self.notice(&match failure {
            Failure::File(bad) => chronicle::render(bad, self.language, Style::Coloured),
            Failure::Message(text) => format!("{}: {text}", say!(self.language, "error")),
        });
        Status::BadInput
    }

    pub fn notice(&self, text: &str) {
        // With standard error gone there is nowhere left to complain to.
        let _ = writeln!(anstream::stderr(), "{text}");
    }
}
