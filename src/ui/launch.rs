//! Opens the window.

use std::{path::PathBuf, sync::mpsc};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowResizeConstraints,
};

use super::{Screen, Trouble, battle::Arrival, screenshot::ScreenshotPlugin, settings::Home};
use crate::{language::Language, play::Session, view};

pub struct Launch {
    /// With none, the window opens on the start screen.
    pub session: Option<Session>,
    /// One that was asked for, which wins over the one remembered.
    pub language: Option<Language>,
    pub screenshot: Option<PathBuf>,
}

/// Runs until the window is closed.
pub fn run(launch: Launch) -> Result<(), Trouble> {
    let (attended, language) = (launch.screenshot.is_none(), launch.language);
    let home = Home { language, ..if attended { Home::of_user() } else { Home::default() } };
    let (complain, complaints) = mpsc::channel();
    Trouble::hush_the_foreseen();
    let ran = Trouble::catch(&home, || app(launch, home.clone(), complain).run());
    if let Err(trouble) = &ran
        && attended
    {
        trouble.announce(language.unwrap_or_else(Language::of_system));
    }
    ran.and_then(|_| complaints.try_recv().map_or(Ok(()), Err))
}

/// Only errors, in no colour, and none about a desktop service that the program can do without.
fn quiet_log() -> LogPlugin {
    LogPlugin {
        level: Level::ERROR,
        filter: "rfd=off,sctk_adwaita=off".into(),
        fmt_layer: |_| Some(Box::new(fmt::layer().with_ansi(false).with_writer(std::io::stderr))),
        ..default()
    }
}

fn app(launch: Launch, home: Home, complain: mpsc::Sender<Trouble>) -> App {
    let window = Window {
        name: Some(env!("CARGO_PKG_NAME").into()),
        title: super::desk::PRODUCT.into(),
        resolution: (1440, 810).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 400.0,
            ..default()
        },
        ..default()
    };
    // Frames are drawn only when asked for, so each must be whole, and shown at once.
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(quiet_log())
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();

    let mut app = App::new();
    app.add_plugins(plugins)
        .insert_resource(home)
        .insert_state(if launch.session.is_some() { Screen::Battle } else { Screen::Start })
        .add_plugins((view::plugin, super::plugin));
    if let Some(path) = launch.screenshot {
        app.add_plugins(ScreenshotPlugin { path, complain });
    }
    if let Some(session) = launch.session {
        app.insert_resource(Arrival::new(session, None));
    }
    app
}
