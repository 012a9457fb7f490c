//! Loads set-ups into the lab, and keeps the lab's work between runs.

use std::path::Path;

use bevy::prelude::*;

use super::screen::LabScreen;
use crate::{
    language::{Language, say},
    scenario::{BadFile, Scenario, file::ScenarioFile},
    ui::services::{
        navigation::{GoTo, OpenDialog, OpenInLab},
        notices::Notices,
        settings::UserSettings,
        storage::{self, AppFolders},
    },
};

const FILE_NAME: &str = "lab.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, resume).add_systems(Update, open_requested).add_systems(Last, save);
}

fn resume(
    mut lab: ResMut<LabScreen>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    if let Some(path) = folders.data_path(FILE_NAME)
        && let Some(file) = storage::read_draft(&path, settings.language, &mut notices)
    {
        lab.editor.bench.resume(file);
    }
}

/// Saves after every edit, so that neither quitting nor a crash loses one.
fn save(
    mut lab: ResMut<LabScreen>,
    exits: MessageReader<AppExit>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    let bench = &mut lab.editor.bench;
    if !exits.is_empty() {
        bench.commit();
    }
    if bench.unsaved
        && let Some(path) = folders.data_path(FILE_NAME)
    {
        bench.unsaved = false;
        storage::write_draft(&path, &bench.file, settings.language, &mut notices);
    }
}

fn open_requested(
    mut requests: MessageReader<OpenInLab>,
    mut lab: ResMut<LabScreen>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let l = settings.language;
    for request in requests.read() {
        let own_work = lab.editor.bench.own_work().cloned();
        let replaced = match request {
            OpenInLab::SetUp(file) => Ok(lab.load(ScenarioFile::clone(file))),
            OpenInLab::File(path) => load_file(&mut lab, path),
            OpenInLab::Tests(folder) => {
                lab.run_tests(folder.clone());
                Ok(false)
            }
        };
        match replaced {
            Ok(replaced) => {
                lab.ask_example(l);
                commands.write_message(GoTo::Lab);
                if replaced && let Some(work) = own_work {
                    back_up(&work, &folders, l, &mut notices);
                }
            }
            Err(bad) => {
                commands.write_message(OpenDialog::bad_file(&bad, l));
            }
        }
    }
}

/// Returns whether the set-up was replaced. A file with no map to show gives the checker's report.
fn load_file(lab: &mut LabScreen, path: &Path) -> Result<bool, BadFile> {
    let loaded = lab.load(ScenarioFile::open(path)?);
    if !loaded {
        Scenario::open(path)?;
    }
    Ok(loaded)
}

/// Undo does not outlast the program, so work that is replaced gets a file of its own.
fn back_up(work: &ScenarioFile, folders: &AppFolders, l: Language, notices: &mut Notices) {
    let Some(folder) = folders.data_path("set-ups") else {
        notices.info(say!(l, "lab-replaced"));
        return;
    };
    let path = storage::fresh_path(&folder);
    notices.info(say!(l, "lab-shelved", file = path.to_string_lossy().as_ref()));
    storage::write_draft(&path, work, l, notices);
}
