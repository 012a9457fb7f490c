//! The lab: an editor of set-ups, and the questions that can be put to one.

mod bar;
mod canvas;
mod checks;
mod inquiry;
mod job;
mod odds;
mod overlays;
mod paints;
mod parts;
mod results;
mod screen;
mod set_up;
mod trials;
mod workbench;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use screen::Lab;

use super::{
    Draw, Screen,
    desk::{Request, Surface},
    dialogs::Dialog,
    files::Errand,
    notices::Notices,
    settings::{Home, Settings},
    store,
};
use crate::{
    language::{Language, say},
    scenario::{Scenario, file::ScenarioFile},
    view::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>()
        .add_systems(Startup, recall)
        .add_systems(Update, take_in)
        .add_systems(OnEnter(Screen::Lab), enter)
        .add_systems(OnExit(Screen::Lab), leave)
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(in_state(Screen::Lab)),
        )
        .add_systems(Last, keep);
}

fn path(home: &Home) -> Option<PathBuf> {
    Some(home.data.as_ref()?.join("lab.ron"))
}

fn recall(
    mut lab: ResMut<Lab>,
    home: Res<Home>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    if let Some(file) =
        path(&home).and_then(|it| store::read_draft(&it, settings.language, &mut notices))
    {
        lab.bench.resume(file);
    }
}

/// After every edit, so that quitting or a crash loses none.
fn keep(
    mut lab: ResMut<Lab>,
    exits: MessageReader<AppExit>,
    home: Res<Home>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    if !exits.is_empty() {
        lab.bench.settle(false);
    }
    if let Some(path) = path(&home).filter(|_| std::mem::take(&mut lab.bench.unsaved)) {
        store::keep_draft(&path, &lab.bench.file, settings.language, &mut notices);
    }
}

fn take_in(
    mut requests: MessageReader<Request>,
    mut lab: ResMut<Lab>,
    home: Res<Home>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let l = settings.language;
    for request in requests.read() {
        let displaced = matches!(request, Request::Edit(_) | Request::Do(Errand::Edit, _))
            .then(|| lab.bench.own_work().cloned());
        let taken = match request {
            Request::Edit(file) => Ok(lab.load(ScenarioFile::clone(file))),
            Request::Do(Errand::Edit, path) => ScenarioFile::open(path).and_then(|file| {
                // With no map to show, the checker's own report is all that can be offered.
                if lab.load(file) { Ok(true) } else { Scenario::open(path).map(|_| false) }
            }),
            Request::Do(Errand::Check, folder) => {
                lab.check(folder.clone());
                Ok(false)
            }
            _ => continue,
        };
        match taken {
            Ok(replaced) => {
                commands.write_message(Request::Show(Screen::Lab));
                if let Some(work) = displaced.flatten().filter(|_| replaced) {
                    shelve(&work, &home, l, &mut notices);
                }
            }
            Err(bad) => _ = commands.write_message(Request::Dialog(Dialog::bad_file(&bad, l))),
        }
    }
}

/// Undo does not outlast the program, so work that is displaced gets a file of its own.
fn shelve(work: &ScenarioFile, home: &Home, l: Language, notices: &mut Notices) {
    let Some(data) = &home.data else { return notices.tell(say!(l, "lab-replaced")) };
    let path = store::fresh_path(&data.join("set-ups"));
    notices.tell(say!(l, "lab-shelved", file = path.to_string_lossy().as_ref()));
    store::keep_draft(&path, work, l, notices);
}

fn enter(mut lab: ResMut<Lab>, mut commands: Commands) {
    lab.reframes = true;
    commands.insert_resource(Shown::still(lab.bench.scene().clone(), None));
}

fn leave(mut lab: ResMut<Lab>, mut commands: Commands) {
    lab.bench.settle(false);
    commands.remove_resource::<Shown>();
}

fn draw(mut surface: Surface, mut lab: ResMut<Lab>, mut shown: ResMut<Shown>) -> Result {
    surface.screen(|ui, desk| lab.show(ui, desk, &mut shown))
}
