//! Opens the window, and says why if it cannot be opened.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::mpsc,
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowResizeConstraints,
};

use super::{Screen, autosave, battle::Arrival, screenshot::ScreenshotPlugin, settings::Home};
use crate::{
    language::{Language, say},
    play::Session,
    view,
};

pub struct Launch {
    /// With none, the window opens on the start screen.
    pub session: Option<Session>,
    /// One that was asked for, which wins over the one remembered.
    pub language: Option<Language>,
    pub screenshot: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Trouble {
    NoDisplay,
    NoGraphics,
    CannotWrite { path: PathBuf, cause: String },
}

/// Runs until the window is closed.
pub fn run(launch: Launch) -> Result<(), Trouble> {
    let (report_panic, language) =
        (panic::take_hook(), launch.language.unwrap_or_else(Language::of_system));
    panic::set_hook(Box::new(move |info| {
        if trouble_in(info.payload()).is_none() {
            report_panic(info);
        }
    }));
    let (complain, complaints) = mpsc::channel();
    match panic::catch_unwind(AssertUnwindSafe(|| app(launch, complain).run())) {
        Ok(_) => complaints.try_recv().map_or(Ok(()), Err),
        Err(payload) => Err(trouble_in(&*payload).unwrap_or_else(|| {
            if let Some(folder) = autosave::folder(&Home::of_user()) {
                eprintln!(
                    "{}",
                    say!(language, "crashed", folder = folder.to_string_lossy().as_ref())
                );
            }
            panic::resume_unwind(payload)
        })),
    }
}

/// Bevy can report these two only by panicking.
fn trouble_in(payload: &(dyn Any + Send)) -> Option<Trouble> {
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or_else(|| payload.downcast_ref::<&str>().copied())?;
    if message.contains("Failed to build event loop") {
        Some(Trouble::NoDisplay)
    } else {
        let no_driver = ["Unable to find a GPU", "Failed to create wgpu surface"];
        no_driver.iter().any(|sign| message.contains(sign)).then_some(Trouble::NoGraphics)
    }
}

fn app(launch: Launch, complain: mpsc::Sender<Trouble>) -> App {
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
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();

    let home = if launch.screenshot.is_some() { Home::default() } else { Home::of_user() };

    let mut app = App::new();
    app.add_plugins(plugins)
        .insert_resource(Home { language: launch.language, ..home })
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
