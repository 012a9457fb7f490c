//! The title, the round, the stage that is running, and the commands.

use egui::{Align, Align2, Label, Layout, RichText, Sense, Ui, WidgetType, vec2};
use egui_phosphor::fill as icon;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::screen::BattleUi;
use crate::{
    combat::Phase,
    language::{Term, say},
    ui::{
        explain::Explained,
        keys::Command,
        theme,
        widgets::{named, strong, switch},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Initiative,
    Declaration,
    Resolution,
    Damage,
}

impl Term for Stage {
    const FAMILY: &'static str = "stage";
}

pub fn show(ui: &mut Ui, screen: &mut BattleUi) {
    let (l, wide) = (screen.language(), ui.available_width() > 1340.0);
    ui.horizontal_centered(|ui| {
        ui.scope(|ui| {
            let (width, size) = if wide { (262.0, 17.0) } else { (204.0, 15.0) };
            ui.set_width(width);
            let title = screen.voice().title();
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
            ui.label(strong(say!(l, "round", number = screen.round())).size(15.0));
        });
        ui.spacing_mut().item_spacing.x = 5.0;
        Stage::iter().for_each(|stage| pill(ui, screen, stage));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| commands(ui, screen));
    });
}

fn running(screen: &BattleUi) -> Option<Stage> {
    let landed = screen.shown.motion.as_ref().is_some_and(|motion| motion.landed().is_some());
    Some(match screen.table.phase_shown(screen.shown) {
        Phase::BetweenRounds => Stage::Initiative,
        Phase::Orders | Phase::Defenses => Stage::Declaration,
        Phase::Beat(_) if !landed => Stage::Resolution,
        Phase::Beat(_) | Phase::Upkeep => Stage::Damage,
        Phase::Over(_) => return None,
    })
}

fn pill(ui: &mut Ui, screen: &BattleUi, stage: Stage) {
    let (l, lit) = (screen.language(), running(screen) == Some(stage));
    let (rect, response) = ui.allocate_exact_size(vec2(94.0, 26.0), Sense::hover());
    let (fill, ink, font) = if lit {
        (theme::GOLD, theme::TABLE, theme::bold(12.5))
    } else {
        (theme::RAISED, theme::MUTED, theme::plain(12.5))
    };
    ui.painter().rect_filled(rect, 13, fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, l.term(stage), font, ink);
    named(response, WidgetType::Label, &l.term(stage)).explains(l, stage);
}

fn commands(ui: &mut Ui, screen: &mut BattleUi) {
    let (l, labelled) = (screen.language(), ui.available_width() > 620.0);
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = if labelled { 8.0 } else { 6.0 };
    for (mark, command) in [
        (icon::GEAR, Command::Menu),
        (icon::QUESTION, Command::Help),
        (icon::FLOPPY_DISK, Command::Save),
        (icon::FEATHER, Command::Narrator),
        (icon::FLASK, Command::Lab),
        (icon::FILM_STRIP, Command::Replay),
        (icon::ARROW_U_UP_RIGHT, Command::Redo),
        (icon::ARROW_U_UP_LEFT, Command::Undo),
    ] {
        let label = (labelled
            && !matches!(command, Command::Menu | Command::Help | Command::Undo | Command::Redo))
        .then(|| command.name(l));
        let lit = command == Command::Narrator && screen.table.session.is_narrated();
        if switch(ui, mark, label.as_deref(), &command.tip(l), screen.can(command), lit) {
            screen.obey(command);
        }
    }
}
