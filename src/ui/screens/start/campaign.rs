//! The dialog that begins a campaign.

use egui::Context;

use crate::{
    campaign::{Campaign, Journey},
    language::say,
    ui::{
        kit::{
            theme,
            widgets::{default_button, dialog, dialog_buttons, small_print},
        },
        services::{context::UiContext, navigation::GoTo, seed::random_seed},
    },
};

pub struct CampaignDialog {
    campaign: Campaign,
    free_undo: bool,
}

impl CampaignDialog {
    pub fn new(campaign: Campaign) -> Self {
        Self { campaign, free_undo: false }
    }

    /// Returns true when the dialog is closed.
    pub fn show(
        &mut self,
        ctx: &Context,
        cx: &mut UiContext,
        journey: &mut Option<Journey>,
    ) -> bool {
        let l = cx.language();
        let mut closed = false;
        let dismissed = dialog(ctx, "campaign", 540.0, |ui| {
            ui.heading(self.campaign.name(l));
            ui.label(self.campaign.description(l));
            ui.add_space(8.0);
            ui.checkbox(&mut self.free_undo, say!(l, "campaign-free-undo"));
            ui.label(small_print(say!(l, "campaign-free-undo-explained")));
            if let Some(under_way) = journey.as_ref().filter(|it| !it.is_won()) {
                ui.colored_label(
                    theme::BAD,
                    say!(l, "campaign-replaces", name = under_way.campaign().name(l)),
                );
            }
            dialog_buttons(ui, |ui| {
                if default_button(ui, say!(l, "begin")) {
                    *journey = Some(Journey::begin(&self.campaign, random_seed(), self.free_undo));
                    cx.send(GoTo::Camp);
                    closed = true;
                }
                closed |= ui.button(say!(l, "cancel")).clicked();
            });
        });
        dismissed || closed
    }
}
