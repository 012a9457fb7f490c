//! The icon in the title bar and the task bar. Wayland takes it from the desktop entry instead.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use tiny_skia::Pixmap;
use winit::window::Icon;

const PICTURE: &[u8] = include_bytes!("../../../assets/desktop/zephyrus.png");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// `NonSendMarker` keeps this on the main thread, which owns the system's windows.
fn set_icon(_: NonSendMarker) -> Result {
    let icon = icon()?;
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(Some(icon.clone()));
        }
    });
    Ok(())
}

fn icon() -> Result<Icon> {
    let picture = Pixmap::decode_png(PICTURE)?;
    let (width, height) = (picture.width(), picture.height());
    Ok(Icon::from_rgba(picture.take_demultiplied(), width, height)?)
}
