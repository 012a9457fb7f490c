//! When the interface is drawn, and what makes it be drawn again.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::view::DrawBoard;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (DrawUi::Screen, DrawUi::Dialogs, DrawUi::Notices).chain(),
    )
    // So that sprites and the text over them move in the same frame.
    .configure_sets(PostUpdate, DrawBoard.after(EguiPostUpdateSet::EndPass));
}

/// The order in which one frame of the interface is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawUi {
    Screen,
    Dialogs,
    Notices,
}

pub trait AddUiMessage {
    /// Registers a message that wakes the window. The window sleeps between inputs, and a message's
    /// reader may not run until the next frame.
    fn add_ui_message<M: Message>(&mut self) -> &mut Self;
}

impl AddUiMessage for App {
    fn add_ui_message<M: Message>(&mut self) -> &mut Self {
        self.add_message::<M>().add_systems(Last, request_redraw.run_if(on_message::<M>))
    }
}

pub fn request_redraw(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
