//! Choosing a file, through the system's dialog or by dropping it on the window, and writing one.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use rfd::AsyncFileDialog;

use super::{Screen, desk::Request, dialogs::Dialog, notices::Notices, settings::Settings};
use crate::{
    language::{Language, say},
    scenario::write,
};

/// Nobody dismisses a dialog this fast, so there was none to show.
const TOO_SOON_FOR_A_PERSON: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choosing>()
        .add_systems(Update, (take_dropped_files, ask_the_system, hear_the_system, write).chain());
}

/// What a file is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Play,
    Edit,
    /// A folder of rule tests.
    Check,
    Write(Arc<Document>),
}

/// Something that lacks only a place on the disk.
#[derive(Debug, PartialEq)]
pub struct Document {
    name: String,
    ending: &'static str,
    bytes: Vec<u8>,
}

impl Request {
    /// Asks where to write something, offering a name made from its title.
    pub fn to_write(title: &str, ending: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        let document = Document { name: file_name(title, ending), ending, bytes: bytes.into() };
        Self::Choose(Errand::Write(document.into()))
    }
}

impl Errand {
    pub fn title(&self, l: Language) -> String {
        match self {
            Self::Play | Self::Edit | Self::Check => say!(l, "open-title"),
            Self::Write(_) => say!(l, "save-title"),
        }
    }

    /// What opening a file means on a screen.
    pub fn open_on(screen: Screen) -> Self {
        if screen == Screen::Lab { Self::Edit } else { Self::Play }
    }
}

/// The system's dialog, while it is open.
#[derive(Resource, Default)]
struct Choosing(Option<Task<Option<Request>>>);

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut requests: MessageWriter<Request>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let errand = if path_buf.is_dir() { Errand::Check } else { Errand::open_on(**screen) };
            requests.write(Request::Do(errand, path_buf.clone()));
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
    settings: Res<Settings>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    for request in requests.read() {
        let (Request::Choose(errand), None) = (request.clone(), &choosing.0) else { continue };
        let dialog = AsyncFileDialog::new().set_title(errand.title(settings.language));
        let event_loop = (*event_loop).clone();
        choosing.0 = Some(IoTaskPool::get().spawn(async move {
            let (asked, mut offered) = (Instant::now(), String::new());
            let file = match &errand {
                Errand::Play | Errand::Edit => dialog.add_filter("RON", &["ron"]).pick_file().await,
                Errand::Check => dialog.pick_folder().await,
                Errand::Write(document) => {
                    offered.clone_from(&document.name);
                    let dialog =
                        dialog.add_filter(document.ending.to_uppercase(), &[document.ending]);
                    dialog.set_file_name(&offered).save_file().await
                }
            };
            // If the window has gone, so has the need to wake it.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
            match file {
                Some(file) => Some(Request::Do(errand, file.path().to_owned())),
                None if asked.elapsed() > TOO_SOON_FOR_A_PERSON => None,
                None => Some(Request::Dialog(Dialog::Path(errand, offered))),
            }
        }));
    }
}

fn hear_the_system(mut choosing: ResMut<Choosing>, mut requests: MessageWriter<Request>) {
    if let Some(answer) = choosing.0.as_mut().and_then(check_ready) {
        choosing.0 = None;
        requests.write_batch(answer);
    }
}

fn write(
    mut requests: MessageReader<Request>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    let l = settings.language;
    for request in requests.read() {
        let Request::Do(Errand::Write(document), path) = request else { continue };
        match write::atomically(path, &document.bytes) {
            Ok(()) => notices.tell(say!(l, "saved", file = path.to_string_lossy().as_ref())),
            Err(error) => notices.failed_to_write(l, path, &error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_played_or_in_the_lab_edited() {
        for (screen, errand) in [(Screen::Battle, Errand::Play), (Screen::Lab, Errand::Edit)] {
            let mut app = App::new();
            app.add_message::<FileDragAndDrop>()
                .add_message::<Request>()
                .insert_resource(State::new(screen));
            let (window, path_buf) = (Entity::PLACEHOLDER, "fight.ron".into());
            app.add_systems(Update, take_dropped_files)
                .world_mut()
                .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
            app.update();
            let asked = app.world_mut().resource_mut::<Messages<Request>>().drain().next();
            assert!(
                matches!(asked, Some(Request::Do(to, path)) if to == errand && path.ends_with("fight.ron"))
            );
        }
    }

    #[test]
    fn a_title_makes_a_harmless_file_name() {
        assert_eq!(file_name("A Ponte do Pedágio", "ron"), "a-ponte-do-pedágio.ron");
        assert_eq!(file_name("../<>:?", "png"), "zephyrus.png");
    }
}
