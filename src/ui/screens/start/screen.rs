//! The start screen's state and layout.

use std::time::Duration;

use bevy::prelude::*;
use egui::{Align, CentralPanel, Layout, RichText, ScrollArea, Ui};
use egui_phosphor::fill as icon;

use super::{
    briefing, campaign::CampaignDialog, gallery::Gallery, lead::Lead, skirmish::SkirmishDialog,
};
use crate::{
    campaign::{Campaign, Journey},
    chronicle::{Voice, dotted},
    language::{Language, say},
    rules::Round,
    scenario::Scenario,
    ui::{
        kit::{
            theme,
            widgets::{choice_row, muted, section_title, small_print},
        },
        services::{
            autosave::{DeleteAutosave, SavedBattle},
            context::UiContext,
            keys::{UiCommand, run_global_keys},
            navigation::{GoTo, Offer, OpenBattle},
            records::Records,
            storage::PRODUCT,
        },
    },
};

/// Older autosaves stay in their folder, and come up as later ones are removed.
const MOST_AUTOSAVES: usize = 30;
const FIRST_AUTOSAVES: usize = 3;

#[derive(Resource, Default)]
pub struct StartScreen {
    gallery: Gallery,
    autosaves: Vec<SavedBattle>,
    shows_every_autosave: bool,
    /// The autosave whose bin has been clicked once. A second click deletes it.
    confirming_delete: Option<usize>,
    dialog: Option<StartDialog>,
    skirmish: SkirmishDialog,
}

enum StartDialog {
    /// With the battle's index in the gallery.
    Briefing(usize, Box<Scenario>),
    Skirmish,
    Campaign(CampaignDialog),
}

impl StartScreen {
    pub(super) fn set_autosaves(&mut self, latest_first: impl Iterator<Item = SavedBattle>) {
        self.autosaves = latest_first.take(MOST_AUTOSAVES).collect();
        self.confirming_delete = None;
    }
    pub fn offer(&mut self, offer: Offer) {
        self.dialog = Some(match offer {
            Offer::Battle(index) => {
                StartDialog::Briefing(index, self.gallery.scenario(index).clone().into())
            }
            Offer::Skirmish => StartDialog::Skirmish,
            Offer::Campaign(campaign) => StartDialog::Campaign(CampaignDialog::new(campaign)),
        });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        journey: &mut Option<Journey>,
        records: &Records,
    ) {
        let l = cx.language();
        CentralPanel::no_frame().frame(egui::Frame::new().fill(theme::BACKGROUND)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let margin = ((ui.available_width() - 1360.0) / 2.0).max(28.0);
                let column = ui.available_rect_before_wrap().shrink2(egui::vec2(margin, 0.0));
                ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                    header(ui, cx);
                    self.show_leads(ui, cx, journey.as_ref());
                    self.show_autosaves(ui, cx);
                    section_title(ui, &say!(l, "battles"));
                    if let Some(chosen) = self.gallery.show(ui, l, records) {
                        self.offer(Offer::Battle(chosen));
                        ui.memory_mut(|memory| memory.stop_text_input());
                    }
                    ui.add_space(10.0);
                    ui.label(small_print(say!(l, "credits")));
                    ui.add_space(16.0);
                });
            });
        });
        let closed = match &mut self.dialog {
            Some(StartDialog::Briefing(index, scenario)) => {
                briefing::show(ui, cx, scenario, self.gallery.picture(*index))
            }
            Some(StartDialog::Skirmish) => self.skirmish.show(ui, cx),
            Some(StartDialog::Campaign(dialog)) => dialog.show(ui, cx, journey),
            None => false,
        };
        if closed {
            self.dialog = None;
        }
        run_global_keys(ui, cx);
    }

    fn show_leads(&mut self, ui: &mut Ui, cx: &mut UiContext, journey: Option<&Journey>) {
        let l = cx.language();
        let unfinished = self
            .autosaves
            .iter()
            .find(|it| it.scenario.saved.as_ref().is_none_or(|saved| saved.outcome.is_none()));
        let count = if unfinished.is_some() { 3.0 } else { 2.0 };
        let width = ((ui.available_width() + Lead::GAP) / count - Lead::GAP).floor();
        let under_way = journey.filter(|it| !it.is_won());
        let mut offer = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = Lead::GAP;
            if let Some(saved) = unfinished {
                let detail = autosave_label(&saved.scenario, saved.age, l);
                if (Lead { symbol: icon::PLAY, title: say!(l, "continue"), detail })
                    .show(ui, width, true)
                {
                    cx.send(OpenBattle::Continue(saved.path.clone()));
                }
            }
            let detail = match under_way {
                Some(it) => {
                    dotted([it.campaign().name(l), say!(l, "campaign-battles-won", count = it.won)])
                }
                None => say!(l, "campaign-explained"),
            };
            let campaign = Lead { symbol: icon::CAMPFIRE, title: say!(l, "campaign"), detail };
            if campaign.show(ui, width, unfinished.is_none()) {
                match under_way {
                    Some(_) => cx.send(GoTo::Camp),
                    None => offer = Some(Offer::Campaign(Campaign::bundled())),
                }
            }
            let skirmish = Lead {
                symbol: icon::SWORD,
                title: say!(l, "skirmish"),
                detail: say!(l, "skirmish-explained"),
            };
            if skirmish.show(ui, width, false) {
                offer = Some(Offer::Skirmish);
            }
        });
        ui.add_space(12.0);
        if let Some(offer) = offer {
            self.offer(offer);
        }
    }

    fn show_autosaves(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        if self.autosaves.is_empty() {
            return;
        }
        let l = cx.language();
        section_title(ui, &say!(l, "autosaves"));
        let shown = if self.shows_every_autosave { usize::MAX } else { FIRST_AUTOSAVES };
        let mut removed = None;
        ui.horizontal_wrapped(|ui| {
            for (index, SavedBattle { path, scenario, age }) in
                self.autosaves.iter().enumerate().take(shown)
            {
                let label = egui::Button::new(format!(
                    "{} {}",
                    icon::PLAY,
                    autosave_label(scenario, *age, l)
                ));
                ui.spacing_mut().item_spacing.x = 2.0;
                if ui.add(label.truncate()).clicked() {
                    cx.send(OpenBattle::Continue(path.clone()));
                }
                ui.spacing_mut().item_spacing.x = 14.0;
                let asked = self.confirming_delete == Some(index);
                let remove = if asked { say!(l, "forget-confirm") } else { icon::TRASH.to_owned() };
                let remove =
                    RichText::new(remove).color(if asked { theme::BAD } else { theme::FAINT });
                if ui.button(remove).on_hover_text(say!(l, "forget")).clicked() {
                    if asked {
                        removed = self.confirming_delete.take();
                    } else {
                        self.confirming_delete = Some(index);
                    }
                }
            }
            if self.autosaves.len() > shown && ui.button(say!(l, "continue-more")).clicked() {
                self.shows_every_autosave = true;
            }
        });
        if let Some(index) = removed {
            cx.send(DeleteAutosave(self.autosaves.remove(index).path));
        }
        ui.add_space(14.0);
    }
}

fn autosave_label(scenario: &Scenario, age: Duration, l: Language) -> String {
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

fn header(ui: &mut Ui, cx: &mut UiContext) {
    let l = cx.language();
    ui.add_space(22.0);
    ui.horizontal(|ui| {
        ui.label(RichText::new(PRODUCT).font(theme::serif(42.0)).color(theme::GOLD));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (symbol, command) in [
                (icon::GEAR, UiCommand::Menu),
                (icon::QUESTION, UiCommand::Help),
                (icon::FOLDER_OPEN, UiCommand::Open),
                (icon::FLASK, UiCommand::Lab),
            ] {
                if ui.button(format!("{symbol} {}", command.name(l))).clicked() {
                    command.run_global(cx);
                }
            }
            ui.add_space(12.0);
            let languages = Language::ALL.map(|it| (it, say!(it, "language-name")));
            choice_row(ui, &mut cx.settings.language, languages.into_iter().rev());
        });
    });
    ui.label(muted(say!(l, "tagline")).size(15.0));
    ui.add_space(18.0);
}
