//! What the player has chosen, remembered in the platform's usual folder.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{
    notices::Notices,
    storage::{self, AppFolders, read_or_set_aside},
};
use crate::language::{Language, Term, say};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let path = world.resource::<AppFolders>().config_path(FILE_NAME);
    let loaded = path.as_deref().map_or(Ok(SettingsFile::default()), read_or_set_aside);
    let file = loaded.as_ref().copied().unwrap_or_default();
    let language = world
        .resource::<LanguageOverride>()
        .0
        .or(file.language)
        .unwrap_or_else(Language::of_system);
    if let Err(aside) = loaded {
        let warning = say!(language, "settings-damaged", file = aside.to_string_lossy().as_ref());
        world.resource_mut::<Notices>().warn(warning);
    }
    let SettingsFile { speed, size, less_motion, sound, no_tables, .. } = file;
    app.insert_resource(UserSettings { language, speed, size, less_motion, sound, no_tables })
        .insert_resource(file)
        .add_systems(Update, save.run_if(resource_changed::<UserSettings>));
}

const FILE_NAME: &str = "settings.ron";

/// A language for this run only, which wins over the saved one.
#[derive(Resource)]
pub struct LanguageOverride(pub Option<Language>);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct UserSettings {
    pub language: Language,
    pub speed: AnimationSpeed,
    pub size: UiSize,
    pub less_motion: bool,
    pub sound: SoundSettings,
    /// Whether the Narrator's forum lacks tables.
    pub no_tables: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SoundSettings {
    /// In percent.
    pub volume: u8,
    pub muted: bool,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { volume: 70, muted: false }
    }
}

impl SoundSettings {
    /// What samples are multiplied by. It is squared, so that the slider's steps sound even.
    pub fn gain(self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume.min(100)) / 100.0).powi(2) }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum AnimationSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Term for AnimationSpeed {
    const FAMILY: &'static str = "speed";
}

impl AnimationSpeed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 2.2,
            Self::Instant => f32::INFINITY,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumIter)]
pub enum UiSize {
    Small,
    #[default]
    Normal,
    Large,
    Largest,
}

impl UiSize {
    pub fn factor(self) -> f32 {
        match self {
            Self::Small => 0.85,
            Self::Normal => 1.0,
            Self::Large => 1.25,
            Self::Largest => 1.5,
        }
    }
}

/// The settings as they are saved. With no language, the system's is used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SettingsFile {
    language: Option<Language>,
    speed: AnimationSpeed,
    size: UiSize,
    less_motion: bool,
    sound: SoundSettings,
    no_tables: bool,
}

/// Does nothing on its first run, when the settings have only been loaded.
fn save(
    settings: Res<UserSettings>,
    folders: Res<AppFolders>,
    mut file: ResMut<SettingsFile>,
    mut before: Local<Option<UserSettings>>,
    mut notices: ResMut<Notices>,
) -> Result {
    let (Some(before), Some(path)) = (before.replace(*settings), folders.config_path(FILE_NAME))
    else {
        return Ok(());
    };
    let UserSettings { language, speed, size, less_motion, sound, no_tables } = *settings;
    // A language is saved only once it has been chosen.
    let chosen = (language != before.language).then_some(language).or(file.language);
    *file = SettingsFile { language: chosen, speed, size, less_motion, sound, no_tables };
    if let Err(error) = storage::write_text(&path, &ron::ser::to_string_pretty(&*file, default())?)
    {
        notices.failed_to_write(language, &path, &error);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use super::*;

    #[test]
    fn the_settings_of_format_1_open_whole() {
        let kept = include_str!("../../../tests/formats/1/home/settings.ron");
        let wanted = SettingsFile { speed: AnimationSpeed::Fast, ..default() };
        assert_eq!(ron::from_str(kept), Ok(wanted));
    }

    #[test]
    fn a_damaged_file_is_set_aside_whole_and_not_met_again() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("settings.ron");
        fs::write(&path, "(speed: Fa")?;
        let aside = read_or_set_aside::<SettingsFile>(&path).expect_err("half a file");
        assert_eq!(fs::read_to_string(aside)?, "(speed: Fa");
        assert_eq!(read_or_set_aside::<SettingsFile>(&path), Ok(SettingsFile::default()));
        fs::write(&path, "\u{feff}(speed: Fast, from_a_later_version: 1)\r\n")?;
        assert_eq!(
            read_or_set_aside::<SettingsFile>(&path).map(|file| file.speed),
            Ok(AnimationSpeed::Fast)
        );
        Ok(())
    }
}
