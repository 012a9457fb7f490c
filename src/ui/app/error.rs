//! Why the window could not open or go on, in words for someone who may have no terminal.

use std::{
    any::Any,
    io::{self, IsTerminal},
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use crate::{
    language::{IoFault, Language, say},
    ui::services::{
        autosave,
        storage::{AppFolders, PRODUCT},
    },
};

#[derive(Debug, PartialEq)]
pub enum WindowError {
    NoDisplay,
    NoGraphics,
    NoKeyboardLibrary,
    CannotWrite { path: PathBuf, cause: IoFault },
    Crashed { autosaves: Option<PathBuf> },
}

impl WindowError {
    /// Turns a panic in `work` into what the player should be told.
    pub(super) fn catch<T>(folders: &AppFolders, work: impl FnOnce() -> T) -> Result<T, Self> {
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
            Self::from_panic(&*payload)
                .unwrap_or(Self::Crashed { autosaves: autosave::folder(folders) })
        })
    }

    /// Silences the panics that are reported as errors. Any other is a bug, and keeps its backtrace.
    pub(super) fn silence_known_panics() {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if Self::from_panic(info.payload()).is_none() {
                report(info);
            }
        }));
    }

    /// Recognises the failures that Bevy and winit report only by panicking.
    fn from_panic(payload: &(dyn Any + Send)) -> Option<Self> {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or_else(|| payload.downcast_ref::<&str>().copied())?;
        let signs = [
            ("Failed to build event loop", Self::NoDisplay),
            ("Unable to find a GPU", Self::NoGraphics),
            ("Failed to create wgpu surface", Self::NoGraphics),
            ("RequestDeviceError", Self::NoGraphics),
            ("Library libxkbcommon", Self::NoKeyboardLibrary),
        ];
        signs.into_iter().find(|(sign, _)| message.contains(sign)).map(|(_, error)| error)
    }

    pub fn explain(&self, l: Language) -> String {
        match self {
            Self::NoDisplay => say!(l, "no-display"),
            Self::NoGraphics => say!(l, "no-graphics"),
            Self::NoKeyboardLibrary => say!(l, "no-keyboard-library"),
            Self::CannotWrite { path, cause } => {
                say!(
                    l,
                    "cannot-write",
                    file = path.to_string_lossy().as_ref(),
                    cause = cause.describe(l)
                )
            }
            Self::Crashed { autosaves: Some(folder) } => {
                say!(l, "crashed", folder = folder.to_string_lossy().as_ref())
            }
            Self::Crashed { autosaves: None } => say!(l, "crashed-homeless"),
        }
    }

    /// Shows the error in a message box, if there is no terminal to read it in.
    pub(super) fn show_message_box(&self, l: Language) {
        if *self != Self::NoDisplay && !io::stderr().is_terminal() {
            let told = format!("{}: {}", say!(l, "error"), self.explain(l));
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title(PRODUCT).set_description(told).show();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;

    use super::*;

    #[test]
    fn a_panic_in_a_system_names_the_autosaves() {
        fn faulty() {
            panic!("a fault of ours");
        }
        let folders = AppFolders { data: Some("kept".into()), ..AppFolders::default() };
        let crash =
            WindowError::catch(&folders, || App::new().add_systems(Update, faulty).update());
        let folder = PathBuf::from("kept").join("autosaves");
        for language in Language::ALL {
            let told = crash.as_ref().expect_err("a crash").explain(language);
            assert!(told.contains(&*folder.to_string_lossy()), "{told}");
        }
    }
}
