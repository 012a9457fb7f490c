//! What the player has chosen, remembered in the platform's usual folder.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use directories::ProjectDirs;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{
    notices::Notices,
    store::{keep, set_aside},
};
use crate::{
    language::{Language, Term, say},
    scenario::Source,
};

pub(super) fn plugin(app: &mut App) {
    let home = app.world().resource::<Home>().clone();
    let recalled = home.settings.as_deref().map_or(Ok(Stored::default()), Stored::read);
    let stored = recalled.as_ref().copied().unwrap_or_default();
    let Stored { language, speed, size } = stored;
    let language = home.language.or(language).unwrap_or_else(Language::of_system);
    if let Err(aside) = recalled {
        let file = aside.to_string_lossy();
        let mut notices = app.world_mut().resource_mut::<Notices>();
        notices.warn(say!(language, "settings-damaged", file = file.as_ref()));
    }
    app.insert_resource(Settings { language, speed, size })
        .insert_resource(stored)
        .add_systems(Update, remember.run_if(resource_changed::<Settings>));
}

/// Where things are kept between runs. With no home, nothing is.
#[derive(Resource, Clone, Default)]
pub struct Home {
    pub settings: Option<PathBuf>,
    pub data: Option<PathBuf>,
    /// For this run only.
    pub language: Option<Language>,
}

impl Home {
    pub fn of_user() -> Self {
        let folders = ProjectDirs::from("", "", super::desk::PRODUCT);
        Self {
            settings: folders.as_ref().map(|it| it.config_dir().join("settings.ron")),
            data: folders.as_ref().map(|it| it.data_dir().to_owned()),
            language: None,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub speed: Speed,
    pub size: Size,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Term for Speed {
    const FAMILY: &'static str = "speed";
}

impl Speed {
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
pub enum Size {
    Small,
    #[default]
    Normal,
    Large,
    Largest,
}

impl Size {
    pub fn factor(self) -> f32 {
        match self {
            Self::Small => 0.85,
            Self::Normal => 1.0,
            Self::Large => 1.25,
            Self::Largest => 1.5,
        }
    }
}

/// The file. Until a language is chosen, the system's is followed.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    language: Option<Language>,
    speed: Speed,
    size: Size,
}

impl Stored {
    /// A damaged file is set aside, and the error says where.
    fn read(path: &Path) -> Result<Self, PathBuf> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let stored = Source::open(path).ok().and_then(|source| ron::from_str(&source.text).ok());
        stored.ok_or_else(|| set_aside(path))
    }
}

fn remember(
    settings: Res<Settings>,
    home: Res<Home>,
    mut stored: ResMut<Stored>,
    mut before: Local<Option<Settings>>,
    mut notices: ResMut<Notices>,
) -> Result {
    let (Some(before), Some(path)) = (before.replace(*settings), &home.settings) else {
        return Ok(());
    };
    let Settings { language, speed, size } = *settings;
    let chosen = (language != before.language).then_some(language).or(stored.language);
    *stored = Stored { language: chosen, speed, size };
    if let Err(error) = keep(path, &ron::ser::to_string_pretty(&*stored, default())?) {
        notices.failed_to_write(language, path, &error);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use super::*;

    #[test]
    fn a_damaged_file_is_set_aside_whole_and_not_met_again() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("settings.ron");
        fs::write(&path, "(speed: Fa")?;
        let aside = Stored::read(&path).expect_err("half a file");
        assert_eq!(fs::read_to_string(aside)?, "(speed: Fa");
        assert_eq!(Stored::read(&path), Ok(Stored::default()));
        fs::write(&path, "\u{feff}(speed: Fast, from_a_later_version: 1)\r\n")?;
        assert_eq!(Stored::read(&path).map(|stored| stored.speed), Ok(Speed::Fast));
        Ok(())
    }
}
