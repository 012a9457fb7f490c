//! The lab's tabs, commands and keys.

use egui::{Align, Button, Key, Layout, RichText, Ui};
use egui_phosphor::fill as icon;
use strum::IntoEnumIterator;

use super::{
    canvas::Brush,
    screen::{Lab, Tab},
};
use crate::{
    board::Facing,
    chronicle::Voice,
    language::say,
    scenario::write,
    ui::{
        desk::{Desk, Request},
        files::Errand,
        keys::{Command, take_commands},
        theme,
        widgets::{gold, pressed, strong, tool},
    },
};

impl Lab {
    pub(super) fn bar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let l = desk.language();
        ui.horizontal_centered(|ui| {
            ui.label(RichText::new(say!(l, "lab")).font(theme::serif(17.0)));
            ui.add_space(14.0);
            ui.spacing_mut().item_spacing.x = 5.0;
            for tab in Tab::iter() {
                let button = match tab == self.tab {
                    true => Button::new(strong(l.term(tab)).size(12.5).color(theme::TABLE))
                        .fill(theme::GOLD),
                    false => Button::new(RichText::new(l.term(tab)).size(12.5)),
                };
                if ui.add(button.corner_radius(13).min_size([72.0, 26.0].into())).clicked() {
                    (self.tab, self.brush) = (tab, Brush::Hand);
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.commands(ui, desk));
        });
    }

    fn commands(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (l, labelled) = (desk.language(), ui.available_width() > 800.0);
        let playable = self.bench.playable();
        if gold(ui, say!(l, "lab-play"), playable.is_some()) {
            desk.requests.extend(playable.map(|it| Request::Play(it.clone().into())));
        }
        if ui.add_enabled(playable.is_some(), Button::new(say!(l, "narrate"))).clicked() {
            desk.requests.extend(playable.map(|it| Request::Narrate(it.clone().into())));
        }
        ui.add_space(6.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for (mark, command, enabled) in [
            (icon::GEAR, Command::Menu, true),
            (icon::FLOPPY_DISK, Command::Save, playable.is_some()),
            (icon::FOLDER_OPEN, Command::Open, true),
            (icon::ARROW_U_UP_RIGHT, Command::Redo, self.bench.can_redo()),
            (icon::ARROW_U_UP_LEFT, Command::Undo, self.bench.can_undo()),
        ] {
            let label = labelled.then(|| command.name(l));
            if tool(ui, mark, label.as_deref(), &command.tip(l), enabled) {
                self.obey(command, desk);
            }
        }
    }

    fn obey(&mut self, command: Command, desk: &mut Desk) {
        let (l, lens) = (desk.language(), &mut desk.lens);
        match command {
            Command::Undo => self.bench.undo(),
            Command::Redo => self.bench.redo(),
            Command::ZoomIn => lens.zoom_in(),
            Command::ZoomOut => lens.zoom_out(),
            Command::WholeFight => self.reframes = true,
            Command::Cancel if self.brush != Brush::Hand => self.brush = Brush::Hand,
            Command::Cancel => self.obey(Command::Menu, desk),
            Command::Open => desk.ask(Request::Choose(Errand::Edit)),
            // The program never writes a file that it would refuse.
            Command::Save => {
                desk.ask(match self.bench.playable().map(|it| write::text(&it.file)) {
                    Some(Some(text)) => {
                        Request::to_write(&Voice::new(&self.bench.read, l).title(), "ron", text)
                    }
                    Some(None) => Request::Warn(say!(l, "save-too-large")),
                    None => Request::Warn(say!(l, "lab-mend-first")),
                })
            }
            _ => desk.requests.extend(command.request()),
        }
    }

    pub(super) fn obey_keys(&mut self, ui: &Ui, desk: &mut Desk) {
        use Command::*;
        if ui.memory(|memory| memory.top_modal_layer().is_some())
            || ui.any_popup_open()
            || ui.text_edit_focused()
        {
            return;
        }
        let wanted = |it| {
            matches!(
                it,
                Undo | Redo | ZoomIn | ZoomOut | WholeFight | Cancel | Open | Save | Help | Menu
            )
        };
        take_commands(ui, wanted).into_iter().for_each(|command| self.obey(command, desk));
        if !matches!(self.tab, Tab::SetUp | Tab::Overlays) {
            return;
        }
        for (key, eighths) in [(Key::E, 1), (Key::Q, 7)] {
            while let Some(fighter) =
                self.bench.file.fighters.get_mut(self.selected).filter(|_| pressed(ui, key))
            {
                fighter.facing =
                    Facing::ALL[(fighter.facing as usize + eighths) % Facing::ALL.len()];
            }
        }
        if pressed(ui, Key::D) {
            self.copy_selected();
        }
        if pressed(ui, Key::Delete) {
            self.remove_selected();
        }
    }
}
