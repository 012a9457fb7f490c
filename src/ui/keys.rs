//! Every command, with its name and its key.

use egui::{Context, Event, Key, Modifiers};
use strum::IntoEnumIterator;

use crate::{
    board::Facing,
    language::{Language, say},
    ui::{
        self,
        battle::{Button, die_field},
        desk::{Desk, Request},
        dialogs::Dialog,
        files::Errand,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Order(Button),
    Cursor(Facing),
    NextTarget,
    Confirm,
    Cancel,
    Advice,
    Defenses,
    Skip,
    Pause,
    Undo,
    Redo,
    Replay,
    Lab,
    Narrator,
    GoOn,
    Save,
    Open,
    ZoomIn,
    ZoomOut,
    WholeFight,
    Help,
    Menu,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CONTROL: Modifiers = Modifiers::COMMAND;

/// The first key of a command is the one that is shown.
const KEYS: [(Command, Modifiers, Key); 26] = [
    (Command::Cursor(Facing::North), PLAIN, Key::ArrowUp),
    (Command::Cursor(Facing::East), PLAIN, Key::ArrowRight),
    (Command::Cursor(Facing::South), PLAIN, Key::ArrowDown),
    (Command::Cursor(Facing::West), PLAIN, Key::ArrowLeft),
    (Command::NextTarget, PLAIN, Key::N),
    (Command::Confirm, PLAIN, Key::Enter),
    (Command::Cancel, PLAIN, Key::Escape),
    (Command::Advice, PLAIN, Key::H),
    (Command::Defenses, PLAIN, Key::F),
    (Command::Skip, PLAIN, Key::Space),
    (Command::Pause, PLAIN, Key::P),
    (Command::Redo, CONTROL, Key::Y),
    (Command::Undo, CONTROL, Key::Z),
    (Command::Replay, PLAIN, Key::R),
    (Command::Lab, CONTROL, Key::L),
    (Command::Narrator, CONTROL, Key::N),
    (Command::GoOn, PLAIN, Key::G),
    (Command::Save, CONTROL, Key::S),
    (Command::Open, CONTROL, Key::O),
    (Command::ZoomIn, PLAIN, Key::Plus),
    (Command::ZoomIn, PLAIN, Key::Equals),
    (Command::ZoomOut, PLAIN, Key::Minus),
    (Command::WholeFight, PLAIN, Key::Num0),
    (Command::WholeFight, PLAIN, Key::Home),
    (Command::Help, PLAIN, Key::F1),
    (Command::Menu, PLAIN, Key::F10),
];

impl Command {
    fn bindings() -> impl Iterator<Item = (Self, Modifiers, Key)> {
        KEYS.into_iter().chain(Button::iter().map(|it| (Self::Order(it), PLAIN, it.key())))
    }

    fn of(key: Key, held: Modifiers) -> Option<Self> {
        let mut bindings = Self::bindings();
        let (command, ..) =
            bindings.find(|&(_, wanted, bound)| bound == key && held.cmd_ctrl_matches(wanted))?;
        Some(if command == Self::Undo && held.shift { Self::Redo } else { command })
    }

    pub fn key(self, l: Language) -> String {
        let Some((_, held, key)) = Self::bindings().find(|&(command, ..)| command == self) else {
            return String::new();
        };
        let control = if cfg!(target_os = "macos") { "⌘" } else { "Ctrl+" };
        let key = match key {
            Key::Space => say!(l, "key-space"),
            Key::Escape => say!(l, "key-escape"),
            _ if matches!(self, Self::Cursor(_)) => "← ↑ ↓ →".to_owned(),
            _ => key.symbol_or_name().to_owned(),
        };
        format!("{}{key}", if held == CONTROL { control } else { "" })
    }

    pub fn name(self, l: Language) -> String {
        match self {
            Self::Order(button) => button.label(l),
            Self::Cursor(_) => say!(l, "command-cursor"),
            Self::NextTarget => say!(l, "command-next-target"),
            Self::Confirm => say!(l, "command-confirm"),
            Self::Cancel => say!(l, "command-cancel"),
            Self::Advice => say!(l, "command-advice"),
            Self::Defenses => say!(l, "command-defenses"),
            Self::Skip => say!(l, "command-skip"),
            Self::Pause => say!(l, "command-pause"),
            Self::Undo => say!(l, "undo"),
            Self::Redo => say!(l, "redo"),
            Self::Replay => say!(l, "replay"),
            Self::Lab => say!(l, "lab"),
            Self::Narrator => say!(l, "narrator"),
            Self::GoOn => say!(l, "command-go-on"),
            Self::Save => say!(l, "save"),
            Self::Open => say!(l, "open"),
            Self::ZoomIn => say!(l, "command-zoom-in"),
            Self::ZoomOut => say!(l, "command-zoom-out"),
            Self::WholeFight => say!(l, "command-whole-fight"),
            Self::Help => say!(l, "help"),
            Self::Menu => say!(l, "menu"),
        }
    }

    pub fn tip(self, l: Language) -> String {
        format!("{} ({})", self.name(l), self.key(l))
    }

    /// Those that mean the same on every screen.
    pub fn request(self) -> Option<Request> {
        Some(match self {
            Self::Open => Request::Choose(Errand::Play),
            Self::Lab => Request::Show(ui::Screen::Lab),
            Self::Help => Request::Dialog(Dialog::Help),
            Self::Menu => Request::Dialog(Dialog::Menu),
            _ => return None,
        })
    }
}

/// For the help card: headings, each over its commands and their keys.
pub fn key_list(l: Language) -> [(String, Vec<(String, String)>); 3] {
    use Command::*;
    let listed =
        |commands: &[Command]| Vec::from_iter(commands.iter().map(|it| (it.name(l), it.key(l))));
    let orders: Vec<_> = Button::iter().map(Order).chain([Advice, Defenses]).collect();
    let mut board =
        listed(&[Cursor(Facing::North), NextTarget, Confirm, Cancel, ZoomIn, ZoomOut, WholeFight]);
    board.extend([
        (say!(l, "help-pan"), say!(l, "help-drag")),
        (say!(l, "help-zoom"), say!(l, "help-wheel")),
        (say!(l, "help-hold-card"), say!(l, "key-shift")),
    ]);
    let battle =
        listed(&[Skip, Pause, Undo, Redo, Replay, Lab, Narrator, GoOn, Save, Open, Help, Menu]);
    [
        (say!(l, "help-orders"), listed(&orders)),
        (say!(l, "help-board"), board),
        (say!(l, "help-battle"), battle),
    ]
}

/// Takes the frame's commands, in the order in which their keys were pressed.
pub fn take_commands(ctx: &Context, wanted: impl Fn(Command) -> bool) -> Vec<Command> {
    let mut commands = Vec::new();
    // The field for a die always has the focus, and must not swallow saving or undo.
    let at_a_die = ctx.memory(|memory| memory.has_focus(die_field()));
    if (at_a_die || !ctx.text_edit_focused()) && !egui::Popup::is_any_open(ctx) {
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let &Event::Key { key, pressed: true, modifiers, .. } = event else { return true };
                let command = Command::of(key, modifiers)
                    .filter(|&it| wanted(it) && (!at_a_die || modifiers.command));
                commands.extend(command);
                command.is_none()
            });
        });
    }
    commands
}

pub fn common_keys(ctx: &Context, desk: &mut Desk) {
    let commands = take_commands(ctx, |command| command.request().is_some());
    desk.requests.extend(commands.into_iter().filter_map(Command::request));
}
