//! Each battle keeps an autosave of its own, from its first order on.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use super::{
    Screen,
    battle::Table,
    desk::Request,
    notices::Notices,
    settings::{Home, Settings},
    store::{fresh_path, is_from_a_later_version, keep, set_aside},
};
use crate::{
    language::{Language, say},
    scenario::Scenario,
};

pub(super) fn plugin(app: &mut App) {
    let at_a_pause = |table: Res<Table>| table.is_at_rest() || table.is_between_rounds();
    let due = resource_exists::<Table>.and_then(at_a_pause.or_else(on_message::<AppExit>));
    let leaving = resource_exists::<Table>.and_then(on_message::<AppExit>);
    app.add_systems(Last, (try_again.run_if(leaving), write.run_if(due)).chain())
        .add_systems(OnExit(Screen::Battle), (try_again, write).chain().in_set(KeepBattle))
        .add_systems(Update, forget);
}

/// Runs while the battle that is being left is still on the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeepBattle;

/// A battle that can be continued.
pub struct Autosave {
    pub path: PathBuf,
    pub scenario: Scenario,
    /// When it was recalled. It tells two branches of one battle apart.
    pub age: Duration,
}

pub fn folder(home: &Home) -> Option<PathBuf> {
    Some(home.data.as_ref()?.join("autosaves"))
}

/// The disk may have room by now.
fn try_again(mut table: ResMut<Table>) {
    table.unsaved |= table.autosave_failed;
}

fn write(
    mut table: ResMut<Table>,
    home: Res<Home>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    let Some(folder) = folder(&home).filter(|_| std::mem::take(&mut table.unsaved)) else { return };
    let l = settings.language;
    let Some(save) = table.session.save() else { return notices.warn(say!(l, "save-too-large")) };
    let path = table.autosave.get_or_insert_with(|| fresh_path(&folder));
    match keep(path, &save.text) {
        Ok(()) => table.autosave_failed = false,
        // Once is enough, until it has worked again.
        Err(error) => {
            let path = path.clone();
            if !std::mem::replace(&mut table.autosave_failed, true) {
                notices.failed_to_write(l, &path, &error);
            }
        }
    }
}

fn forget(
    mut requests: MessageReader<Request>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        if let Request::Forget(path) = request
            && let Err(error) = fs::remove_file(path)
        {
            notices.failed_to_write(settings.language, path, &error);
        }
    }
}

/// The latest first. One that is damaged is set aside, with a notice.
pub fn recall(home: &Home, l: Language, notices: &mut Notices) -> impl Iterator<Item = Autosave> {
    let entries = folder(home).and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ron"));
    paths.sort_by_cached_key(|path| Reverse(written(path)));
    paths.into_iter().filter_map(move |path| read(&path, l, notices))
}

fn written(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|it| it.modified()).ok()
}

fn read(path: &Path, l: Language, notices: &mut Notices) -> Option<Autosave> {
    let bad = match Scenario::open(path) {
        Ok(scenario) => {
            let age = written(path).and_then(|it| it.elapsed().ok()).unwrap_or_default();
            return Some(Autosave { path: path.to_owned(), scenario, age });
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
    fn a_damaged_autosave_is_set_aside_and_the_others_are_offered() -> std::io::Result<()> {
        let data = tempfile::tempdir()?;
        let home = Home { data: Some(data.path().to_owned()), ..Home::default() };
        let folder = folder(&home).expect("a home");
        let sound = bundled::text(bundled::DEFAULT).expect("a bundled scenario");
        keep(&folder.join("1.ron"), sound)?;
        keep(&folder.join("2.ron"), &sound[..40])?;
        let mut notices = Notices::default();
        let offered: Vec<_> = recall(&home, Language::English, &mut notices).collect();
        assert_eq!(Vec::from_iter(offered.iter().map(|it| &it.path)), [&folder.join("1.ron")]);
        assert_eq!(fs::read_to_string(folder.join("2.damaged-1"))?, sound[..40]);
        Ok(())
    }
}
