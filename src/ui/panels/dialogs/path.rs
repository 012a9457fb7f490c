//! Asks for a typed path, on a system that has no file dialog.

use egui::{Context, Key, TextEdit};

use crate::{
    language::{printable, say},
    ui::{
        kit::{
            theme,
            widgets::{dialog_buttons, form_dialog, gold_button, muted, small_print},
        },
        services::{
            context::UiContext,
            files::{FileAction, FileChosen},
        },
    },
};

pub struct PathDialog {
    action: FileAction,
    typed: String,
}

impl PathDialog {
    pub fn new(action: FileAction) -> Self {
        Self { typed: action.suggested_name().to_owned(), action }
    }

    /// Returns true when the dialog is closed.
    pub fn show(&mut self, ctx: &Context, cx: &mut UiContext) -> bool {
        let l = cx.language();
        let mut closed = false;
        let dismissed = form_dialog(ctx, "path", 520.0, |ui| {
            ui.heading(self.action.title(l));
            ui.label(muted(say!(l, "path-explained")));
            let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY);
            let field = ui.add(field.margin(6));
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !entered && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }

            let path = std::path::absolute(self.typed.trim()).ok();
            let writes = matches!(self.action, FileAction::Write(_));
            let exists = path.as_ref().is_some_and(|it| it.exists());
            let replaces = writes && exists;
            let full_path = path.as_ref().map(|it| it.to_string_lossy()).unwrap_or_default();
            ui.label(small_print(printable(&full_path)));
            if replaces {
                ui.colored_label(theme::GOLD, say!(l, "path-replaces"));
            } else if !writes && !exists && path.is_some() {
                ui.colored_label(theme::BAD, say!(l, "path-missing"));
            }

            dialog_buttons(ui, |ui| {
                let usable = path.filter(|_| writes || exists);
                let label = if replaces { say!(l, "path-replace") } else { self.action.title(l) };
                // Replacing a file takes a click, so that Enter cannot do it by accident.
                let confirmed = gold_button(ui, label, usable.is_some()) || (entered && !replaces);
                if let Some(path) = usable.filter(|_| confirmed) {
                    cx.send(FileChosen { action: self.action.clone(), path });
                    closed = true;
                }
                closed |= ui.button(say!(l, "cancel")).clicked();
            });
        });
        dismissed || closed
    }
}
