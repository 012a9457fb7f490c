//! Each battle keeps an autosave of its own, from its first order on.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use super::{
    battle::{ActiveBattle, BattleUpdate},
    notices::Notices,
    schedule::AddUiMessage,
    settings::UserSettings,
    storage::{AppFolders, fresh_path, is_from_a_later_version, set_aside, write_text},
};
use crate::{
    combat::Phase,
    language::{Language, say},
    play::Session,
    scenario::Scenario,
};

pub(super) fn plugin(app: &mut App) {
    let write_in_play = (follow_battle, write.run_if(is_between_moves)).chain();
    app.add_ui_message::<DeleteAutosave>().add_systems(Update, delete).add_systems(
        Last,
        (write_in_play, write_before_closing.run_if(on_message::<AppExit>))
            .chain()
            .run_if(resource_exists::<Autosave>),
    );
}

/// The open battle's autosave.
#[derive(Resource, Default)]
pub struct Autosave {
    /// None until it is first written.
    path: Option<PathBuf>,
    /// Whether a branch goes to the same file too.
    is_pinned: bool,
    status: AutosaveStatus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum AutosaveStatus {
    #[default]
    UpToDate,
    Due,
    /// The player has been warned. It is tried again at the next change, and on closing.
    Failed,
    /// Due after a failure. Another failure gives no second warning.
    Retrying,
}

/// An autosave on the disk, which can be continued.
pub struct SavedBattle {
    pub path: PathBuf,
    pub scenario: Scenario,
    /// Its age when it was listed, which tells two branches of one battle apart.
    pub age: Duration,
}

#[derive(Message, Debug)]
pub struct DeleteAutosave(pub PathBuf);

pub fn folder(folders: &AppFolders) -> Option<PathBuf> {
    folders.data_path("autosaves")
}

impl Autosave {
    /// Goes on writing to an existing autosave.
    pub fn continuing(path: PathBuf) -> Self {
        Self { path: Some(path), ..default() }
    }

    /// Writes to this file, and never to another.
    pub fn pinned(path: PathBuf) -> Self {
        Self { is_pinned: true, ..Self::continuing(path) }
    }

    fn on_update(&mut self, update: BattleUpdate) {
        match update {
            BattleUpdate::InputAccepted | BattleUpdate::PlayedOn | BattleUpdate::Edited => {
                self.mark_due()
            }
            // The later rounds stay in the old file, and the branch gets a new one.
            BattleUpdate::Branched if !self.is_pinned => self.path = None,
            BattleUpdate::Branched
            | BattleUpdate::ChoiceWanted
            | BattleUpdate::DieWanted
            | BattleUpdate::Ended
            | BattleUpdate::Heard(_) => {}
        }
    }

    fn mark_due(&mut self) {
        self.status = match self.status {
            AutosaveStatus::UpToDate | AutosaveStatus::Due => AutosaveStatus::Due,
            AutosaveStatus::Failed | AutosaveStatus::Retrying => AutosaveStatus::Retrying,
        };
    }

    fn write_if_due(
        &mut self,
        session: &Session,
        folder: &Path,
        l: Language,
        notices: &mut Notices,
    ) {
        let failed_before = match self.status {
            AutosaveStatus::UpToDate | AutosaveStatus::Failed => return,
            AutosaveStatus::Due => false,
            AutosaveStatus::Retrying => true,
        };
        let Some(save) = session.save() else {
            notices.warn(say!(l, "save-too-large"));
            self.status =
                if failed_before { AutosaveStatus::Failed } else { AutosaveStatus::UpToDate };
            return;
        };
        let path = self.path.get_or_insert_with(|| fresh_path(folder));
        self.status = match write_text(path, &save.text) {
            Ok(()) => AutosaveStatus::UpToDate,
            Err(error) => {
                if !failed_before {
                    notices.failed_to_write(l, path, &error);
                }
                AutosaveStatus::Failed
            }
        };
    }
}

fn follow_battle(mut updates: MessageReader<BattleUpdate>, mut autosave: ResMut<Autosave>) {
    for &update in updates.read() {
        autosave.on_update(update);
    }
}

/// Saving waits for these moments, so that it never makes an animation stutter.
fn is_between_moves(battle: Option<Res<ActiveBattle>>) -> bool {
    battle.is_some_and(|battle| {
        let phase = battle.playback().frame(battle.session()).phase();
        battle.playback().is_at_rest() || matches!(phase, Phase::BetweenRounds | Phase::Upkeep)
    })
}

fn write(
    mut autosave: ResMut<Autosave>,
    battle: Res<ActiveBattle>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    if let Some(folder) = folder(&folders) {
        autosave.write_if_due(battle.session(), &folder, settings.language, &mut notices);
    }
}

/// Also repeats a write that failed, since the disk may have room by now.
pub fn write_before_closing(
    mut autosave: ResMut<Autosave>,
    battle: Res<ActiveBattle>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    notices: ResMut<Notices>,
) {
    if autosave.status == AutosaveStatus::Failed {
        autosave.mark_due();
    }
    write(autosave, battle, folders, settings, notices);
}

fn delete(
    mut requests: MessageReader<DeleteAutosave>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    for DeleteAutosave(path) in requests.read() {
        if let Err(error) = fs::remove_file(path) {
            notices.failed_to_write(settings.language, path, &error);
        }
    }
}

/// The autosaves, the latest first. One that is damaged is set aside, with a notice.
pub fn list_saved(
    folders: &AppFolders,
    l: Language,
    notices: &mut Notices,
) -> impl Iterator<Item = SavedBattle> {
    let entries = folder(folders).and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
    paths.sort_by_cached_key(|path| Reverse(modified_at(path)));
    paths.into_iter().filter_map(move |path| read(&path, l, notices))
}

fn modified_at(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|it| it.modified()).ok()
}

fn read(path: &Path, l: Language, notices: &mut Notices) -> Option<SavedBattle> {
    let bad = match Scenario::open(path) {
        Ok(scenario) => {
            let age = modified_at(path).and_then(|it| it.elapsed().ok()).unwrap_or_default();
            return Some(SavedBattle { path: path.to_owned(), scenario, age });
        }
        Err(bad) => bad,
    };
    if !is_from_a_later_version(&bad) {
        let aside = set_aside(path);
        notices.warn(say!(l, "autosave-damaged", file = aside.to_string_lossy().as_ref()));
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::bundled;

    #[test]
    fn a_failed_write_is_tried_again_only_after_a_change() -> std::io::Result<()> {
        let data = tempfile::tempdir()?;
        let folder = data.path().join("autosaves");
        let session =
            Session::new(Scenario::open(bundled::DEFAULT).expect("a battle")).expect("a session");
        let write = |autosave: &mut Autosave| {
            autosave.write_if_due(&session, &folder, Language::English, &mut Notices::default());
            autosave.status
        };
        let mut autosave = Autosave::default();
        fs::write(&folder, "a file in the folder's way")?;
        autosave.on_update(BattleUpdate::InputAccepted);
        assert_eq!(write(&mut autosave), AutosaveStatus::Failed);
        fs::remove_file(&folder)?;
        assert_eq!(write(&mut autosave), AutosaveStatus::Failed);
        autosave.on_update(BattleUpdate::PlayedOn);
        assert_eq!(write(&mut autosave), AutosaveStatus::UpToDate);
        assert_eq!(folder.read_dir()?.count(), 1);
        Ok(())
    }

    #[test]
    fn a_damaged_autosave_is_set_aside_and_the_others_are_offered() -> std::io::Result<()> {
        let data = tempfile::tempdir()?;
        let folders = AppFolders { data: Some(data.path().to_owned()), ..AppFolders::default() };
        let folder = folder(&folders).expect("a home");
        let sound = bundled::text(bundled::DEFAULT).expect("a bundled scenario");
        write_text(&folder.join("1.ron"), sound)?;
        write_text(&folder.join("2.ron"), &sound[..40])?;
        let mut notices = Notices::default();
        let offered: Vec<_> = list_saved(&folders, Language::English, &mut notices).collect();
        assert_eq!(Vec::from_iter(offered.iter().map(|it| &it.path)), [&folder.join("1.ron")]);
        assert_eq!(fs::read_to_string(folder.join("2.damaged-1"))?, sound[..40]);
        Ok(())
    }
}
