//! Why the window could not open or go on, for someone who may have no terminal.

use std::{
    any::Any,
    io::{self, IsTerminal},
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use super::{autosave, desk::PRODUCT, settings::Home};
use crate::language::{Language, Mishap, say};

#[derive(Debug, PartialEq)]
pub enum Trouble {
    NoDisplay,
    NoGraphics,
    NoKeyboardLibrary,
    CannotWrite { path: PathBuf, cause: Mishap },
    Crashed { autosaves: Option<PathBuf> },
}

impl Trouble {
    /// Turns a panic in `work` into what the player should be told.
    pub(super) fn catch<T>(home: &Home, work: impl FnOnce() -> T) -> Result<T, Self> {
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
            Self::foreseen(&*payload).unwrap_or(Self::Crashed { autosaves: autosave::folder(home) })
        })
    }

    /// Keeps the backtrace for the panics that are faults of ours.
    pub(super) fn hush_the_foreseen() {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if Self::foreseen(info.payload()).is_none() {
                report(info);
            }
        }));
    }

    /// Bevy and winit report these only by panicking.
    fn foreseen(payload: &(dyn Any + Send)) -> Option<Self> {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or_else(|| payload.downcast_ref::<&str>().copied())?;
        let signs = [
            ("Failed to build event loop", Self::NoDisplay),
            ("Unable to find a GPU", Self::NoGraphics),
            ("Failed to create wgpu surface", Self::NoGraphics),
            ("Library libxkbcommon", Self::NoKeyboardLibrary),
        ];
        signs.into_iter().find(|(sign, _)| message.contains(sign)).map(|(_, trouble)| trouble)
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
                    cause = cause.told(l)
                )
            }
            Self::Crashed { autosaves: Some(folder) } => {
                say!(l, "crashed", folder = folder.to_string_lossy().as_ref())
            }
            Self::Crashed { autosaves: None } => say!(l, "crashed-homeless"),
        }
    }

    /// After a double click, nobody reads standard error.
    pub(super) fn announce(&self, l: Language) {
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
        let home = Home { data: Some("kept".into()), ..Home::default() };
        let crash = Trouble::catch(&home, || App::new().add_systems(Update, faulty).update());
        let folder = PathBuf::from("kept").join("autosaves");
        for language in Language::ALL {
            let told = crash.as_ref().expect_err("a crash").explain(language);
            assert!(told.contains(&*folder.to_string_lossy()), "{told}");
        }
    }
}
