//! Opens the window.

use std::{path::PathBuf, sync::mpsc};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin, tracing_subscriber::fmt},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowResizeConstraints,
};

use super::{
    battle::NextBattle, error::WindowError, graphics, plugin, screen::Screen,
    screenshot::ScreenshotPlugin,
};
use crate::{
    campaign::Campaign,
    language::Language,
    play::Session,
    ui::services::{
        autosave::Autosave,
        battle::ActiveBattle,
        navigation::{Deploy, Offer},
        settings::LanguageOverride,
        storage::{AppFolders, PRODUCT},
    },
};

/// What the window opens on.
pub enum FirstScreen {
    Start,
    Battle(Box<Session>),
    Campaign(Campaign),
}

pub struct LaunchOptions {
    pub first: FirstScreen,
    /// Overrides the saved language for this run.
    pub language: Option<Language>,
    pub screenshot: Option<PathBuf>,
}

/// Runs until the window is closed.
pub fn run(options: LaunchOptions) -> Result<(), WindowError> {
    let attended = options.screenshot.is_none();
    let language = options.language;
    let folders = if attended { AppFolders::of_user() } else { AppFolders::default() };
    let (error_sender, errors) = mpsc::channel();
    WindowError::silence_known_panics();
    let result = WindowError::catch(&folders, || app(options, folders.clone(), error_sender).run());
    if let Err(error) = &result
        && attended
    {
        error.show_message_box(language.unwrap_or_else(Language::of_system));
    }
    result?;
    errors.try_recv().map_or(Ok(()), Err)
}

/// Logs only errors, without colour, and none about desktop services that are optional.
fn quiet_log() -> LogPlugin {
    LogPlugin {
        level: Level::ERROR,
        filter: "pulseaudio=off,rfd=off,sctk_adwaita=off".into(),
        fmt_layer: |_| Some(Box::new(fmt::layer().with_ansi(false).with_writer(std::io::stderr))),
        ..default()
    }
}

fn app(
    options: LaunchOptions,
    folders: AppFolders,
    error_sender: mpsc::Sender<WindowError>,
) -> App {
    let window = Window {
        name: Some(env!("CARGO_PKG_NAME").into()),
        title: PRODUCT.into(),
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
        .set(RenderPlugin {
            render_creation: graphics::working_settings().into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(quiet_log())
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();

    let deploys = |session: &Session| {
        options.screenshot.is_none() && session.scenario.open_deployments().next().is_some()
    };
    let to_battle = matches!(&options.first, FirstScreen::Battle(session) if !deploys(session));
    let mut app = App::new();
    app.add_plugins(plugins)
        .insert_resource(folders)
        .insert_resource(LanguageOverride(options.language))
        .insert_state(if to_battle { Screen::Battle } else { Screen::Start })
        .add_plugins((crate::view::plugin, plugin::plugin));
    if let Some(path) = options.screenshot {
        app.add_plugins(ScreenshotPlugin { path, error_sender });
    }
    let world = app.world_mut();
    match options.first {
        FirstScreen::Start => {}
        FirstScreen::Battle(session) if to_battle => world
            .insert_resource(NextBattle(Some((ActiveBattle::new(*session), Autosave::default())))),
        FirstScreen::Battle(session) => _ = world.write_message(Deploy(session.scenario.into())),
        FirstScreen::Campaign(campaign) => _ = world.write_message(Offer::Campaign(campaign)),
    }
    app
}
