//! The window's interface. Each floor imports only from those below it:
//!
//! | Floor | Holds |
//! |---|---|
//! | `app` | The launch, the `Screen` state, and the routing between screens |
//! | `screens` | One folder for each screen. None imports another |
//! | `panels` | What screens share: the board, the sheet, the editor's forms, dialogs |
//! | `services` | Settings, files, keys, notices, and the battle that is open |
//! | `kit` | The theme and the widgets |
//!
//! Screens and panels are plain functions of an [`egui::Ui`], so they are tested with no window.

mod app;
mod kit;
mod panels;
mod screens;
mod services;
#[cfg(test)]
mod tests;

pub use app::{FirstScreen, LaunchOptions, new_session, run};
