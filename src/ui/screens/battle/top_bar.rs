//! The title, the round, the stage that is running, and the commands.

use egui::{Align, Align2, Label, Layout, RichText, Sense, Ui, WidgetType, vec2};
use egui_phosphor::fill as icon;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::commands;
use crate::{
    combat::Phase,
    language::{Term, say},
    ui::{
        kit::{
            explain::Explained,
            theme,
            widgets::{strong, toggle_button, with_label},
        },
        services::{battle::BattleView, keys::UiCommand},
    },
};

/// The stages of a round, as the player is told of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StageLabel {
    Initiative,
    Declaration,
    Resolution,
    Damage,
}

impl Term for StageLabel {
    const FAMILY: &'static str = "stage";
}

/// Returns the command whose button was clicked.
pub fn show(ui: &mut Ui, battle: BattleView) -> Option<UiCommand> {
    let (l, wide) = (battle.language(), ui.available_width() > 1340.0);
    ui.horizontal_centered(|ui| {
        ui.scope(|ui| {
            let (width, size) = if wide { (262.0, 17.0) } else { (204.0, 15.0) };
            ui.set_width(width);
            let title = battle.voice.title();
            let natural =
                ui.painter().layout_no_wrap(title.clone(), theme::serif(size), theme::TEXT);
            let fitting = (size * (width - 4.0) / natural.size().x).clamp(12.0, size);
            ui.add(
                Label::new(RichText::new(title).font(theme::serif((fitting * 2.0).floor() / 2.0)))
                    .truncate(),
            );
        });
        ui.add_space(12.0);
        ui.scope(|ui| {
            ui.set_min_width(92.0);
            ui.label(strong(say!(l, "round", number = battle.round())).size(15.0));
        });
        ui.spacing_mut().item_spacing.x = 5.0;
        for stage in StageLabel::iter() {
            stage_pill(ui, battle, stage);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| command_buttons(ui, battle)).inner
    })
    .inner
}

fn running(battle: BattleView) -> Option<StageLabel> {
    let landed =
        battle.shown.animation.as_ref().is_some_and(|animation| animation.landed().is_some());
    Some(match battle.phase_shown() {
        Phase::BetweenRounds => StageLabel::Initiative,
        Phase::Orders | Phase::Defenses => StageLabel::Declaration,
        Phase::Beat(_) if !landed => StageLabel::Resolution,
        Phase::Beat(_) | Phase::Upkeep => StageLabel::Damage,
        Phase::Over(_) => return None,
    })
}

fn stage_pill(ui: &mut Ui, battle: BattleView, stage: StageLabel) {
    let (l, lit) = (battle.language(), running(battle) == Some(stage));
    let (rect, response) = ui.allocate_exact_size(vec2(94.0, 26.0), Sense::hover());
    let (fill, colour, font) = if lit {
        (theme::GOLD, theme::BACKGROUND, theme::bold(12.5))
    } else {
        (theme::RAISED, theme::MUTED, theme::plain(12.5))
    };
    ui.painter().rect_filled(rect, 13, fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, l.term(stage), font, colour);
    with_label(response, WidgetType::Label, &l.term(stage)).explains(battle.voice, stage);
}

fn command_buttons(ui: &mut Ui, battle: BattleView) -> Option<UiCommand> {
    let mut clicked = None;
    let (l, labelled) = (battle.language(), ui.available_width() > 620.0);
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = if labelled { 8.0 } else { 6.0 };
    for (symbol, command) in [
        (icon::GEAR, UiCommand::Menu),
        (icon::QUESTION, UiCommand::Help),
        (icon::FLOPPY_DISK, UiCommand::Save),
        (icon::FEATHER, UiCommand::Narrator),
        (icon::FLASK, UiCommand::Lab),
        (icon::FILM_STRIP, UiCommand::Replay),
        (icon::ARROW_U_UP_RIGHT, UiCommand::Redo),
        (icon::ARROW_U_UP_LEFT, UiCommand::Undo),
    ] {
        let label = (labelled
            && !matches!(
                command,
                UiCommand::Menu | UiCommand::Help | UiCommand::Undo | UiCommand::Redo
            ))
        .then(|| command.name(l));
        let lit = command == UiCommand::Narrator && battle.session.is_narrated();
        if toggle_button(
            ui,
            symbol,
            label.as_deref(),
            &command.tip(l),
            commands::is_enabled(battle, command),
            lit,
        ) {
            clicked = Some(command);
        }
    }
    clicked
}
