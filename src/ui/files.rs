//! Opening and saving: through the system's dialog, a typed path, or a file dropped on the window.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use rfd::AsyncFileDialog;

use super::{
    Screen,
    battle::{Arrival, Table, session_of},
    desk::Request,
    dialogs::Dialog,
    notices::Notices,
    settings::Settings,
};
use crate::{
    chronicle::{self, Style, Voice},
    language::{Language, say},
    scenario::{BadFile, Scenario, write},
};

/// Nobody dismisses a dialog this fast, so there was none to show.
const TOO_SOON_FOR_A_PERSON: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choosing>().add_systems(
        Update,
        (take_dropped_files, ask_the_system, hear_the_system, open, save).chain(),
    );
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Open,
    Save,
}

impl Errand {
    pub fn title(self, l: Language) -> String {
        match self {
            Self::Open => say!(l, "open-title"),
            Self::Save => say!(l, "save-title"),
        }
    }

    /// The ending that the file should have, if it is to be written.
    pub fn writes(self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save => Some("ron"),
        }
    }
}

/// The system's dialog, while it is open.
#[derive(Resource, Default)]
struct Choosing(Option<Task<Option<Request>>>);

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut requests: MessageWriter<Request>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.write(Request::Do(Errand::Open, path_buf.clone()));
        }
    }
}

/// A file's name that every platform allows.
fn file_name(title: &str, ending: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    format!("{}.{ending}", if stem.is_empty() { env!("CARGO_PKG_NAME") } else { &stem })
}

fn ask_the_system(
    mut requests: MessageReader<Request>,
    mut choosing: ResMut<Choosing>,
    table: Option<Res<Table>>,
    settings: Res<Settings>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    for request in requests.read() {
        let (&Request::Choose(errand), None) = (request, &choosing.0) else { continue };
        let l = settings.language;
        let title = table.as_ref().map(|it| Voice::new(&it.session.scenario, l).title());
        let name = errand.writes().map(|ending| file_name(&title.unwrap_or_default(), ending));
        let ending = errand.writes().unwrap_or("ron");
        let dialog =
            AsyncFileDialog::new().set_title(errand.title(l)).add_filter(ending, &[ending]);
        let event_loop = (*event_loop).clone();
        choosing.0 = Some(IoTaskPool::get().spawn(async move {
            let asked = Instant::now();
            let file = match &name {
                Some(name) => dialog.set_file_name(name).save_file().await,
                None => dialog.pick_file().await,
            };
            // If the window has gone, so has the need to wake it.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
            let typed = || Request::Dialog(Dialog::Path(errand, name.unwrap_or_default()));
            let chosen = file.map(|file| Request::Do(errand, file.path().to_owned()));
            chosen.or_else(|| (asked.elapsed() < TOO_SOON_FOR_A_PERSON).then(typed))
        }));
    }
}

fn hear_the_system(mut choosing: ResMut<Choosing>, mut requests: MessageWriter<Request>) {
    if let Some(answer) = choosing.0.as_mut().and_then(check_ready) {
        choosing.0 = None;
        requests.write_batch(answer);
    }
}

/// Brings a battle to the table, or says what is wrong with its file and leaves all as it was.
#[derive(SystemParam)]
struct Usher<'w, 's> {
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl Usher<'_, '_> {
    fn seat(&mut self, scenario: Result<Scenario, BadFile>, autosave: Option<PathBuf>) {
        let request = match scenario.and_then(session_of) {
            Ok(session) => {
                self.commands.insert_resource(Arrival::new(session, autosave));
                Request::Show(Screen::Battle)
            }
            Err(bad) => {
                let report = chronicle::render(&bad, self.settings.language, Style::Plain);
                Request::Dialog(Dialog::BadFile(report))
            }
        };
        self.commands.write_message(request);
    }
}

fn open(mut requests: MessageReader<Request>, mut usher: Usher) {
    for request in requests.read() {
        match request {
            Request::Play(scenario) => usher.seat(Ok(Scenario::clone(scenario)), None),
            Request::Do(Errand::Open, path) => usher.seat(Scenario::open(path), None),
            Request::Continue(path) => usher.seat(Scenario::open(path), Some(path.clone())),
            _ => {}
        }
    }
}

fn save(
    mut requests: MessageReader<Request>,
    table: Option<Res<Table>>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    let l = settings.language;
    for request in requests.read() {
        let (Request::Do(Errand::Save, path), Some(table)) = (request, &table) else { continue };
        let Some(save) = table.session.save() else {
            notices.warn(say!(l, "save-too-large"));
            continue;
        };
        write_and_tell(path, save.text.as_bytes(), l, &mut notices);
        if save.dropped_rounds {
            notices.warn(say!(l, "save-dropped-rounds"));
        }
    }
}

pub fn write_and_tell(path: &Path, bytes: &[u8], l: Language, notices: &mut Notices) {
    match write::atomically(path, bytes) {
        Ok(()) => notices.tell(say!(l, "saved", file = path.to_string_lossy().as_ref())),
        Err(error) => notices.failed_to_write(l, path, &error),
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
