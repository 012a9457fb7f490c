//! The start screen: battles to continue, and a picture of each that can be begun.

mod briefing;
mod gallery;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::{Align, CentralPanel, Layout, RichText, ScrollArea, Ui};
use egui_phosphor::fill as icon;
use gallery::Gallery;

use super::{
    Draw, Screen,
    autosave::{self, Autosave},
    desk::{Desk, PRODUCT, Request, Surface},
    dialogs::Dialog,
    files::Errand,
    notices::Notices,
    settings::{Home, Settings},
    theme,
    widgets::{choice, muted, section, small_print},
};
use crate::{
    chronicle::{Voice, dotted},
    language::{Language, say},
    rules::Round,
    scenario::Scenario,
};

/// Older autosaves stay in their folder, and come up as later ones are removed.
const MOST_AUTOSAVES: usize = 30;
const FIRST_AUTOSAVES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Start>().add_systems(OnEnter(Screen::Start), recall_autosaves).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::Start)),
    );
}

#[derive(Resource, Default)]
pub struct Start {
    gallery: Gallery,
    autosaves: Vec<Autosave>,
    shows_every_autosave: bool,
    /// The autosave whose removal has been asked for once.
    doomed: Option<usize>,
    /// The battle whose briefing is open, and its place in the gallery.
    briefed: Option<(usize, Scenario)>,
}

fn recall_autosaves(
    mut start: ResMut<Start>,
    home: Res<Home>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    let recalled = autosave::recall(&home, settings.language, &mut notices);
    (start.autosaves, start.doomed) = (recalled.take(MOST_AUTOSAVES).collect(), None);
}

fn draw(mut surface: Surface, mut start: ResMut<Start>) -> Result {
    surface.screen(|ui, desk| start.show(ui, desk))
}

impl Start {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let l = desk.language();
        CentralPanel::no_frame().frame(egui::Frame::new().fill(theme::TABLE)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let margin = ((ui.available_width() - 1360.0) / 2.0).max(28.0);
                let column = ui.available_rect_before_wrap().shrink2(egui::vec2(margin, 0.0));
                ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                    masthead(ui, desk);
                    self.continuations(ui, desk);
                    section(ui, &say!(l, "battles"));
                    if let Some(chosen) = self.gallery.show(ui, l) {
                        self.briefed = Some((chosen, self.gallery.scenario(chosen).clone()));
                        ui.memory_mut(|memory| memory.stop_text_input());
                    }
                    ui.add_space(10.0);
                    ui.label(small_print(say!(l, "credits")));
                    ui.add_space(16.0);
                });
            });
        });
        if let Some((place, scenario)) = &mut self.briefed
            && briefing::show(ui, desk, scenario, self.gallery.picture(*place))
        {
            self.briefed = None;
        }
        super::keys::common_keys(ui, desk);
    }

    fn continuations(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.autosaves.is_empty() {
            return;
        }
        let l = desk.language();
        section(ui, &say!(l, "continue"));
        let shown = if self.shows_every_autosave { usize::MAX } else { FIRST_AUTOSAVES };
        let mut removed = None;
        ui.horizontal_wrapped(|ui| {
            for (index, Autosave { path, scenario, age }) in
                self.autosaves.iter().enumerate().take(shown)
            {
                let label = egui::Button::new(format!(
                    "{} {}",
                    icon::PLAY,
                    where_it_stands(scenario, *age, l)
                ));
                ui.spacing_mut().item_spacing.x = 2.0;
                if ui.add(label.truncate()).clicked() {
                    desk.ask(Request::Continue(path.clone()));
                }
                ui.spacing_mut().item_spacing.x = 14.0;
                let asked = self.doomed == Some(index);
                let remove = if asked { say!(l, "forget-confirm") } else { icon::TRASH.to_owned() };
                let remove =
                    RichText::new(remove).color(if asked { theme::BAD } else { theme::FAINT });
                if ui.button(remove).on_hover_text(say!(l, "forget")).clicked() {
                    (removed, self.doomed) = (asked.then_some(index), (!asked).then_some(index));
                }
            }
            if self.autosaves.len() > shown && ui.button(say!(l, "continue-more")).clicked() {
                self.shows_every_autosave = true;
            }
        });
        if let Some(index) = removed {
            desk.ask(Request::Forget(self.autosaves.remove(index).path));
        }
        ui.add_space(14.0);
    }
}

fn where_it_stands(scenario: &Scenario, age: Duration, l: Language) -> String {
    let (voice, saved) = (Voice::new(scenario, l), scenario.saved.as_ref());
    let progress = match saved.and_then(|saved| saved.outcome) {
        Some(_) => say!(l, "continue-finished"),
        None => say!(l, "round", number = saved.map_or(Round(0), |it| it.scene.round) + Round(1)),
    };
    let ago = match age.as_secs() / 60 {
        0 => say!(l, "ago-now"),
        minutes @ ..120 => say!(l, "ago-minutes", count = minutes as usize),
        minutes @ ..2880 => say!(l, "ago-hours", count = minutes as usize / 60),
        minutes => say!(l, "ago-days", count = minutes as usize / 1440),
    };
    dotted([voice.title(), progress, ago])
}

fn masthead(ui: &mut Ui, desk: &mut Desk) {
    let l = desk.language();
    ui.add_space(22.0);
    ui.horizontal(|ui| {
        ui.label(RichText::new(PRODUCT).font(theme::serif(42.0)).color(theme::GOLD));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (mark, label, request) in [
                (icon::GEAR, say!(l, "menu"), Request::Dialog(Dialog::Menu)),
                (icon::QUESTION, say!(l, "help"), Request::Dialog(Dialog::Help)),
                (icon::FOLDER_OPEN, say!(l, "open"), Request::Choose(Errand::Play)),
                (icon::FLASK, say!(l, "lab"), Request::Show(Screen::Lab)),
            ] {
                if ui.button(format!("{mark} {label}")).clicked() {
                    desk.ask(request);
                }
            }
            ui.add_space(12.0);
            let languages = Language::ALL.map(|it| (it, say!(it, "language-name")));
            choice(ui, &mut desk.settings.language, languages.into_iter().rev());
        });
    });
    ui.label(muted(say!(l, "tagline")).size(15.0));
    ui.add_space(18.0);
}
