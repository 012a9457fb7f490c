//! Lays the battle screen out.

use egui::{Panel, Ui};

use super::{
    Intent, Table, commands, ending, field, guide, initiative, narrator, order_bar, post, replay,
    rulings, story, table::Prompt, top_bar,
};
use crate::{
    chronicle::{Voice, dotted},
    language::{Language, say},
    rules::{Round, SideId},
    scenario::Scenario,
    ui::{
        desk::{Desk, Request},
        dialogs::Dialog,
        theme,
        widgets::{actions, dialog, fixed, primary},
    },
    view::Shown,
};

/// Below this the orders run on under the story, to keep their names whole.
const WIDE: f32 = 1380.0;

/// What a panel draws from, and where it leaves what was asked of it.
pub struct BattleUi<'a> {
    pub desk: &'a mut Desk,
    pub table: &'a mut Table,
    pub shown: &'a Shown,
    pub intents: Vec<Intent>,
}

impl BattleUi<'_> {
    pub fn language(&self) -> Language {
        self.desk.language()
    }

    pub fn scenario(&self) -> &Scenario {
        &self.table.session.scenario
    }

    pub fn round(&self) -> Round {
        self.table.round_being_rolled().unwrap_or(self.shown.scene().round).max(Round(1))
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice::new(self.scenario(), self.language())
    }
}

pub fn show(ui: &mut Ui, desk: &mut Desk, table: &mut Table, shown: &Shown) -> Vec<Intent> {
    let screen = &mut BattleUi { desk, table, shown, intents: Vec::new() };
    commands::obey_keys(ui, screen);

    let wide = ui.available_width() >= WIDE;

    let bar = theme::panel(0).inner_margin(egui::Margin::symmetric(14, 0));
    fixed(Panel::top("top"), 48.0).frame(bar).show(ui, |ui| top_bar::show(ui, screen));
    let left = fixed(Panel::left("initiative"), if wide { 244.0 } else { 216.0 });
    let listed = left.frame(theme::panel(10)).show(ui, |ui| initiative::show(ui, screen)).inner;
    let story = |ui: &mut Ui, screen: &mut BattleUi, width| {
        fixed(Panel::right("story"), width)
            .frame(theme::panel(12))
            .show(ui, |ui| story::show(ui, screen));
    };
    if wide {
        story(ui, screen, 316.0);
    }
    let under = theme::panel(8).fill(theme::TABLE);
    fixed(Panel::bottom("orders"), 112.0).frame(under).show(ui, |ui| {
        if screen.table.replaying { replay::show(ui, screen) } else { order_bar::show(ui, screen) }
    });
    if !wide {
        story(ui, screen, 250.0);
    }
    guide::show(ui, screen);
    narrator::show(ui, screen);
    field::show(ui, screen, listed);

    match &screen.table.prompt {
        Some(Prompt::Orders(draft)) => screen.intents.extend(draft.finished()),
        Some(Prompt::Curtain(side)) => curtain(ui, screen, *side),
        Some(Prompt::Over { outcome, dismissed: false }) => ending::show(ui, screen, *outcome),
        _ => {}
    }
    rulings::show(ui, screen);
    post::show(ui, screen);
    screen.desk.caption = Some(caption(screen));
    if !screen.intents.is_empty() {
        ui.request_repaint();
    }
    std::mem::take(&mut screen.intents)
}

/// The board behind it shows only what every side knows.
fn curtain(ui: &Ui, screen: &mut BattleUi, side: SideId) {
    let (l, name) = (screen.language(), screen.voice().side(side));
    dialog(ui, "curtain", 420.0, |ui| {
        ui.heading(say!(l, "curtain-title", side = name));
        ui.label(say!(l, "curtain-explained"));
        actions(ui, |ui| {
            if primary(ui, say!(l, "curtain-lift")) {
                screen.intents.push(Intent::LiftCurtain(side));
            }
            if ui.button(say!(l, "menu")).clicked() {
                screen.desk.ask(Request::Dialog(Dialog::Menu));
            }
        });
    });
}

/// For the title bar, and so for the task bar while the player is elsewhere.
fn caption(screen: &BattleUi) -> String {
    let (l, voice) = (screen.language(), screen.voice());
    let waiting = match (&screen.table.prompt, screen.table.actor()) {
        (Some(Prompt::Over { outcome, .. }), _) => voice.outcome(*outcome),
        (_, Some(actor)) => say!(l, "caption-turn", who = voice.the_fighter(actor)),
        _ if screen.table.replaying => say!(l, "replay"),
        _ => String::new(),
    };
    dotted([voice.title(), say!(l, "round", number = screen.round()), waiting])
}
