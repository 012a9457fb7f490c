//! What each command does, from a key or a button alike.

use egui::Context;

use super::{
    Export, Intent,
    draft::Step,
    narrator::Narration,
    replay,
    screen::BattleUi,
    table::{Pointing, Prompt},
};
use crate::{
    play::Turn,
    ui::{
        self,
        desk::Request,
        keys::{Command, take_commands},
    },
    view::centre,
};

impl BattleUi<'_> {
    pub fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.table.session.can_undo(),
            Command::Redo => self.table.session.can_redo(),
            Command::GoOn => {
                !self.table.replaying
                    && self.table.prompt.is_some()
                    && matches!(self.table.session.turn(), Turn::Declaring | Turn::RoundOver)
            }
            // The dice that are yet to be typed would all be rolled.
            Command::Narrator => !matches!(self.table.prompt, Some(Prompt::Die(..))),
            Command::Pause => self.table.replaying || self.table.is_watched(),
            _ => true,
        }
    }

    pub fn obey(&mut self, command: Command) {
        let (lens, replaying) = (&mut self.desk.lens, self.table.replaying);
        let intent = match command {
            Command::ZoomIn => return lens.zoom_in(),
            Command::ZoomOut => return lens.zoom_out(),
            Command::WholeFight => return lens.frame(self.shown.view()),
            Command::Save => return Export::Save.of(self.table, self.desk),
            Command::Lab if self.table.is_from_the_lab() => {
                return self.desk.ask(Request::Show(ui::Screen::Lab));
            }
            Command::Lab => return Export::Moment.of(self.table, self.desk),
            Command::Open | Command::Help | Command::Menu => {
                return self.desk.requests.extend(command.request());
            }
            Command::Replay | Command::Cancel if replaying => Intent::LeaveReplay,
            Command::Cursor(way) if replaying => Intent::Seek(replay::step(self.table, way)),
            Command::Confirm if replaying => Intent::PlayFromHere,
            Command::Skip if replaying || self.table.paused => Intent::TogglePause,
            Command::Narrator => {
                Intent::Narrator(Narration::Seated(!self.table.session.is_narrated()))
            }
            Command::GoOn => Intent::Narrator(Narration::GoOn),
            Command::Confirm if matches!(self.table.prompt, Some(Prompt::GoOn)) => {
                Intent::Narrator(Narration::GoOn)
            }
            Command::Replay => Intent::Replay,
            Command::Skip => Intent::Skip,
            Command::Pause => Intent::TogglePause,
            Command::Undo => Intent::Undo,
            Command::Redo => Intent::Redo,
            Command::Defenses => Intent::ToggleDefenses,
            _ => return self.point_or_order(command),
        };
        if self.can(command) {
            self.intents.push(intent);
        }
    }

    fn point_or_order(&mut self, command: Command) {
        let (scene, view) = (self.shown.scene(), self.shown.view());
        let Pointing { cell: pointed, by_keys } = self.table.pointing;
        let draft = match &mut self.table.prompt {
            Some(Prompt::Orders(draft)) if draft.finished().is_none() => Some(draft),
            _ => None,
        };
        let home = draft.as_ref().map(|draft| draft.home(scene));
        let cursor = match (command, draft) {
            (Command::Cursor(way), _) => {
                let from = pointed.or(home).or(view.fighters().next().map(|it| it.at()));
                from.map(|from| from.step(way)).filter(|&cell| view.map().contains(cell))
            }
            (Command::NextTarget, draft) => {
                let cells: Vec<_> = match draft {
                    Some(draft) => draft.stops(scene),
                    None => view.fighters().map(|it| it.at()).collect(),
                };
                let next = cells.iter().position(|&it| Some(it) == pointed).map_or(0, |it| it + 1);
                cells.get(next).or(cells.first()).copied()
            }
            (Command::Order(button), Some(draft)) => {
                draft.press(scene, button);
                draft.first_stop(scene, pointed).filter(|_| by_keys)
            }
            (Command::Confirm, Some(draft)) => {
                draft.choose(scene, pointed);
                draft.first_stop(scene, pointed).filter(|_| by_keys)
            }
            (Command::Advice, Some(draft)) => {
                draft.consult(scene);
                // The card under the pointer would speak of another order.
                return self.table.pointing = Pointing { cell: None, by_keys: true };
            }
            (Command::Cancel, draft) => {
                if !draft.is_some_and(|draft| draft.cancel(scene)) {
                    self.obey(Command::Menu);
                }
                return;
            }
            _ => None,
        };
        if let Some(cell) = cursor {
            self.table.pointing.cell = Some(cell);
            self.desk.lens.reveal(centre(cell));
        }
    }
}

pub fn obey_keys(ctx: &Context, screen: &mut BattleUi) {
    use Command::{Confirm, Cursor, Lab, Order, Redo, Replay, Save, Undo};
    let modal = ctx.memory(|memory| memory.top_modal_layer().is_some());
    let ended = matches!(screen.table.prompt, Some(Prompt::Over { dismissed: false, .. }));
    // A list or a form that is open has its own use for these.
    let listing = match &screen.table.prompt {
        Some(Prompt::Orders(draft)) => matches!(draft.step, Step::More(_) | Step::Part(..)),
        Some(Prompt::Defenses(_)) => true,
        _ => false,
    };
    let wanted = |command| match command {
        Undo | Redo | Save | Replay | Lab => !modal || ended,
        Order(_) if matches!(screen.table.prompt, Some(Prompt::Defenses(_))) => false,
        Cursor(_) | Confirm => !modal && !listing,
        _ => !modal,
    };
    for command in take_commands(ctx, wanted) {
        screen.table.pointing.by_keys |=
            matches!(command, Order(_) | Cursor(_) | Command::NextTarget);
        screen.obey(command);
    }
}
