//! Asks for a file with the system's dialog, and writes the documents that screens export.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use rfd::AsyncFileDialog;

use super::{notices::Notices, schedule::AddUiMessage, settings::UserSettings};
use crate::{
    language::{Language, say},
    scenario::write,
};

/// A dialog that closes sooner than this was never shown: the system has none.
const TOO_SOON_FOR_A_PERSON: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemDialog>()
        .add_ui_message::<ChooseFile>()
        .add_ui_message::<FileChosen>()
        .add_ui_message::<AskForPath>()
        .add_systems(Update, (open_system_dialog, poll_system_dialog, write_documents).chain());
}

/// Asks the player for a file. Unless the player cancels, a [`FileChosen`] follows.
#[derive(Message, Clone, Debug)]
pub struct ChooseFile(pub FileAction);

#[derive(Message, Clone, Debug)]
pub struct FileChosen {
    pub action: FileAction,
    pub path: PathBuf,
}

/// The system has no file dialog, so the path has to be typed.
#[derive(Message, Clone, Debug)]
pub struct AskForPath(pub FileAction);

/// What is to be done with a file.
#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    Play,
    Edit,
    /// Runs a folder of rule tests.
    RunTests,
    Write(Arc<Document>),
}

/// A file's contents, waiting for a path.
#[derive(Debug, PartialEq)]
pub struct Document {
    name: String,
    extension: &'static str,
    bytes: Vec<u8>,
}

impl ChooseFile {
    /// Asks where to write something, suggesting a name made from its title.
    pub fn to_write(title: &str, extension: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        let document =
            Document { name: file_name(title, extension), extension, bytes: bytes.into() };
        Self(FileAction::Write(document.into()))
    }
}

impl FileAction {
    pub fn title(&self, l: Language) -> String {
        match self {
            Self::Play | Self::Edit | Self::RunTests => say!(l, "open-title"),
            Self::Write(_) => say!(l, "save-title"),
        }
    }

    pub fn suggested_name(&self) -> &str {
        if let Self::Write(document) = self { &document.name } else { "" }
    }
}

/// The system's file dialog, while it is open.
#[derive(Resource, Default)]
struct SystemDialog(Option<Task<DialogResult>>);

enum DialogResult {
    Chosen(FileChosen),
    Cancelled,
    Unavailable(FileAction),
}

/// A file name that every platform allows.
fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { env!("CARGO_PKG_NAME") } else { &stem })
}

fn open_system_dialog(
    mut requests: MessageReader<ChooseFile>,
    mut dialog: ResMut<SystemDialog>,
    settings: Res<UserSettings>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    for ChooseFile(action) in requests.read() {
        if dialog.0.is_some() {
            continue;
        }
        let asking = ask_system(action.clone(), settings.language);
        let event_loop = (*event_loop).clone();
        dialog.0 = Some(IoTaskPool::get().spawn(async move {
            let result = asking.await;
            // This fails only if the window has been closed.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
            result
        }));
    }
}

async fn ask_system(action: FileAction, l: Language) -> DialogResult {
    let dialog = AsyncFileDialog::new().set_title(action.title(l));
    let opened = Instant::now();
    let file = match &action {
        FileAction::Play | FileAction::Edit => dialog.add_filter("RON", &["ron"]).pick_file().await,
        FileAction::RunTests => dialog.pick_folder().await,
        FileAction::Write(document) => {
            let dialog =
                dialog.add_filter(document.extension.to_uppercase(), &[document.extension]);
            dialog.set_file_name(&document.name).save_file().await
        }
    };
    match file {
        Some(file) => DialogResult::Chosen(FileChosen { action, path: file.path().to_owned() }),
        None if opened.elapsed() > TOO_SOON_FOR_A_PERSON => DialogResult::Cancelled,
        None => DialogResult::Unavailable(action),
    }
}

fn poll_system_dialog(mut dialog: ResMut<SystemDialog>, mut commands: Commands) {
    let Some(result) = dialog.0.as_mut().and_then(check_ready) else { return };
    dialog.0 = None;
    match result {
        DialogResult::Chosen(chosen) => commands.write_message(chosen),
        DialogResult::Unavailable(action) => commands.write_message(AskForPath(action)),
        DialogResult::Cancelled => return,
    };
}

fn write_documents(
    mut chosen: MessageReader<FileChosen>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    let l = settings.language;
    for FileChosen { action, path } in chosen.read() {
        let FileAction::Write(document) = action else { continue };
        match write::atomically(path, &document.bytes) {
            Ok(()) => notices.info(say!(l, "saved", file = path.to_string_lossy().as_ref())),
            Err(error) => notices.failed_to_write(l, path, &error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_makes_a_harmless_file_name() {
        assert_eq!(file_name("A Ponte do Pedágio", "ron"), "a-ponte-do-pedágio.ron");
        assert_eq!(file_name("../<>:?", "png"), "zephyrus.png");
    }
}
