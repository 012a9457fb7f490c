//! The camp's layout, and its story.

use bevy::prelude::Resource;
use egui::{Align, CentralPanel, Layout, Panel, RichText, ScrollArea, TextureHandle, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{band, maker::FighterMaker};
use crate::{
    campaign::{Campaign, Journey, Leg},
    chronicle::{Voice, dotted},
    language::{printable, say},
    rules::SideId,
    scenario::Scenario,
    ui::{
        kit::{
            theme,
            widgets::{fixed_panel, gold_button, muted, texture, tool_button},
        },
        panels::picture,
        services::{
            context::UiContext,
            keys::{UiCommand, run_global_keys},
            navigation::{GoTo, Offer, OpenBattle},
        },
    },
};

const STORY_WIDTH: f32 = 372.0;

#[derive(Resource, Default)]
pub struct CampScreen {
    staged: Option<Staged>,
    maker: Option<FighterMaker>,
}

/// The chapter's battle as the band would enter it, from which its sheets and names are read.
struct Staged {
    journey: Journey,
    scenario: Scenario,
    picture: TextureHandle,
}

impl CampScreen {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, journey: &mut Journey) {
        self.stage(ui, journey);
        let bar = fixed_panel(Panel::top("camp top"), 48.0).frame(theme::top_bar());
        bar.show(ui, |ui| top_bar(ui, cx, journey));
        run_global_keys(ui, cx);
        cx.caption = Some(journey.campaign().name(cx.language()));
        let Some(staged) = &self.staged else { return };

        let story =
            fixed_panel(Panel::left("camp story"), STORY_WIDTH + 32.0).frame(theme::panel(16));
        story.show(ui, |ui| show_story(ui, cx, staged, journey));
        let page = CentralPanel::no_frame().frame(theme::panel(0).fill(theme::BACKGROUND));
        let wants_a_maker = page.show(ui, |ui| {
            let area = ScrollArea::vertical().auto_shrink(false).content_margin(16);
            area.show(ui, |ui| band::show(ui, cx, &staged.scenario, journey)).inner
        });
        if wants_a_maker.inner {
            self.maker = Some(FighterMaker::new(cx.language()));
        }
        if self.maker.as_mut().is_some_and(|maker| maker.show(ui, cx, &staged.scenario, journey)) {
            self.maker = None;
        }
        if *journey != staged.journey {
            ui.request_repaint();
        }
    }

    fn stage(&mut self, ui: &Ui, journey: &Journey) {
        if self.staged.as_ref().is_some_and(|staged| staged.journey == *journey) {
            return;
        }
        let old = self.staged.take().filter(|old| {
            old.journey.chapter() == journey.chapter() && old.journey.leg == journey.leg
        });
        self.staged = journey.staged().map(|scenario| {
            let paint = || texture(ui, &picture::paint(&scenario.opening, SideId(0)));
            Staged {
                picture: old.map_or_else(paint, |old| old.picture),
                journey: journey.clone(),
                scenario,
            }
        });
    }
}

fn top_bar(ui: &mut Ui, cx: &mut UiContext, journey: &Journey) {
    let l = cx.language();
    ui.horizontal_centered(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if tool_button(ui, icon::GEAR, None, &UiCommand::Menu.tip(l), true) {
                UiCommand::Menu.run_global(cx);
            }
            if ui.button(say!(l, "battles")).clicked() {
                cx.send(GoTo::Start);
            }
            if ui.button(say!(l, "campaign-new")).clicked() {
                cx.send(Offer::Campaign(Campaign::bundled()));
            }
            ui.label(muted(say!(l, "campaign-battles-won", count = journey.won)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(
                    egui::Label::new(
                        RichText::new(journey.campaign().name(l)).font(theme::serif(17.0)),
                    )
                    .truncate(),
                );
            });
        });
    });
}

fn show_story(ui: &mut Ui, cx: &mut UiContext, staged: &Staged, journey: &mut Journey) {
    let l = cx.language();
    let (voice, chapter) = (Voice::new(&staged.scenario, l), staged.journey.chapter());
    let is_won = journey.leg == Leg::Victory;
    Panel::bottom("camp ways")
        .resizable(false)
        .show_separator_line(false)
        .frame(theme::panel(0))
        .show(ui, |ui| {
            ui.add_space(8.0);
            ui.vertical_centered_justified(|ui| show_ways(ui, cx, journey));
        });
    ScrollArea::vertical().id_salt(("story", &chapter.id, is_won)).auto_shrink(false).show(
        ui,
        |ui| {
            ui.add(
                picture::cropped(&staged.picture, 2.4)
                    .fit_to_exact_size(vec2(STORY_WIDTH, STORY_WIDTH / 2.4))
                    .corner_radius(8),
            );
            ui.add_space(4.0);
            ui.heading(voice.title());
            ui.label(
                RichText::new(if is_won { &chapter.after } else { &chapter.story }.text(l))
                    .size(14.5),
            );
            if is_won && !staged.journey.is_won() {
                let loot = chapter.loot.iter().map(|name| voice.spelt(name));
                let points = (chapter.points > 0)
                    .then(|| say!(l, "camp-points-won", points = chapter.points as usize));
                ui.colored_label(theme::GOLD, dotted(points.into_iter().chain(loot)));
            } else if staged.journey.defeats > 0 && staged.journey.leg == Leg::Camp {
                ui.colored_label(theme::BAD, say!(l, "camp-defeated"));
            }
        },
    );
}

/// The buttons that move the campaign on.
fn show_ways(ui: &mut Ui, cx: &mut UiContext, journey: &mut Journey) {
    let l = cx.language();
    ui.spacing_mut().button_padding.y = 9.0;
    match journey.leg {
        Leg::Camp => {
            if journey.is_short_handed() {
                ui.colored_label(theme::BAD, say!(l, "camp-short-handed"));
            } else {
                let reminders = [
                    (journey.can_enlist(), say!(l, "camp-place-open")),
                    (
                        journey.band.iter().any(|member| member.points > 1),
                        say!(l, "camp-points-left"),
                    ),
                    (journey.has_useful_loot(), say!(l, "camp-loot-left")),
                ];
                for (_, reminder) in reminders.into_iter().filter(|&(applies, _)| applies) {
                    ui.colored_label(theme::GOLD, reminder);
                }
            }
            if gold_button(ui, say!(l, "camp-march"), !journey.is_short_handed()) {
                journey.march();
                cx.send(OpenBattle::OfCampaign);
            }
        }
        Leg::Battle => {
            if gold_button(ui, say!(l, "camp-resume"), true) {
                cx.send(OpenBattle::OfCampaign);
            }
            if ui.button(say!(l, "camp-retreat")).clicked() {
                journey.retreat();
            }
        }
        Leg::Victory if journey.is_won() => {
            ui.label(
                RichText::new(say!(l, "camp-the-end")).font(theme::serif(24.0)).color(theme::GOLD),
            );
            if gold_button(ui, say!(l, "ending-skirmish"), true) {
                cx.send(Offer::Skirmish);
            }
        }
        Leg::Victory => {
            let choices: Vec<_> =
                journey.chapter().next.iter().map(|road| road.choice.text(l)).collect();
            for (road, choice) in choices.into_iter().enumerate() {
                if gold_button(
                    ui,
                    if choice.is_empty() { say!(l, "camp-go-on") } else { printable(&choice) },
                    true,
                ) {
                    journey.take_road(road);
                }
            }
        }
    }
}
