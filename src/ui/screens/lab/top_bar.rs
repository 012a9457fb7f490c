//! The lab's tabs and command buttons.

use egui::{Align, Button, Layout, RichText, Ui};
use egui_phosphor::fill as icon;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{new_map, workbench::Workbench};
use crate::{
    board::Map,
    language::{Language, Term, say},
    scenario::file::ScenarioFile,
    ui::{
        kit::{
            theme,
            widgets::{gold_button, strong, tool_button},
        },
        services::{keys::UiCommand, navigation::OpenBattle},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LabTab {
    SetUp,
    #[default]
    Overlays,
    Odds,
    Simulate,
    Tests,
}

impl Term for LabTab {
    const FAMILY: &'static str = "tab";
}

impl LabTab {
    pub fn has_board(self) -> bool {
        matches!(self, Self::SetUp | Self::Overlays)
    }
}

pub enum LabBarAction {
    Switch(LabTab),
    Open(OpenBattle),
    Command(UiCommand),
    /// A set-up with this map and nobody on it.
    New(Map),
}

pub fn show(ui: &mut Ui, l: Language, current: LabTab, bench: &Workbench) -> Option<LabBarAction> {
    let mut action = None;
    ui.horizontal_centered(|ui| {
        ui.label(RichText::new(say!(l, "lab")).font(theme::serif(17.0)));
        ui.add_space(14.0);
        ui.spacing_mut().item_spacing.x = 5.0;
        for tab in LabTab::iter() {
            let button = if tab == current {
                Button::new(strong(l.term(tab)).size(12.5).color(theme::BACKGROUND))
                    .fill(theme::GOLD)
            } else {
                Button::new(RichText::new(l.term(tab)).size(12.5))
            };
            if ui.add(button.corner_radius(13).min_size([72.0, 26.0].into())).clicked() {
                action = Some(LabBarAction::Switch(tab));
            }
        }
        let buttons = ui
            .with_layout(Layout::right_to_left(Align::Center), |ui| command_buttons(ui, l, bench));
        if buttons.inner.is_some() {
            action = buttons.inner;
        }
    });
    action
}

fn command_buttons(ui: &mut Ui, l: Language, bench: &Workbench) -> Option<LabBarAction> {
    let wide = ui.available_width() > 850.0;
    let playable = bench.playable();
    let mut action = None;
    if gold_button(ui, say!(l, "lab-play"), playable.is_some()) {
        action = playable.map(|it| LabBarAction::Open(OpenBattle::Play(it.clone().into())));
    }
    if ui.add_enabled(playable.is_some(), Button::new(say!(l, "narrate"))).clicked() {
        action = playable.map(|it| LabBarAction::Open(OpenBattle::Narrate(it.clone().into())));
    }
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 8.0;
    for (symbol, command, enabled) in [
        (icon::GEAR, UiCommand::Menu, true),
        (icon::FLOPPY_DISK, UiCommand::Save, playable.is_some()),
        (icon::FOLDER_OPEN, UiCommand::Open, true),
        (icon::ARROW_U_UP_RIGHT, UiCommand::Redo, bench.can_redo()),
        (icon::ARROW_U_UP_LEFT, UiCommand::Undo, bench.can_undo()),
    ] {
        let label = wide.then(|| command.name(l));
        if tool_button(ui, symbol, label.as_deref(), &command.tip(l), enabled) {
            action = Some(LabBarAction::Command(command));
        }
    }
    let blank = || Map::open(ScenarioFile::BLANK_SIZE.0, ScenarioFile::BLANK_SIZE.1);
    ui.add_space(4.0);
    new_map::menu(ui, l, say!(l, "lab-new"), blank).map(LabBarAction::New).or(action)
}
