//! Every command that a key or a toolbar button gives, with its name and its key.

use egui::{Context, Event, Key, Modifiers};
use strum::IntoEnumIterator;

use super::{
    context::UiContext,
    files::{ChooseFile, FileAction},
    navigation::{GoTo, OpenDialog},
    notices::Notify,
    order_button::OrderButton,
};
use crate::{
    board::Facing,
    language::{Language, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiCommand {
    Order(OrderButton),
    Cursor(Facing),
    NextTarget,
    Confirm,
    Cancel,
    Advice,
    Defenses,
    WaitAll,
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
    Sight,
    Danger,
    FoldList,
    FoldStory,
    Mute,
    Help,
    Menu,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CONTROL: Modifiers = Modifiers::COMMAND;

/// The first key of a command is the one that is shown.
const KEYS: [(UiCommand, Modifiers, Key); 32] = [
    (UiCommand::Cursor(Facing::North), PLAIN, Key::ArrowUp),
    (UiCommand::Cursor(Facing::East), PLAIN, Key::ArrowRight),
    (UiCommand::Cursor(Facing::South), PLAIN, Key::ArrowDown),
    (UiCommand::Cursor(Facing::West), PLAIN, Key::ArrowLeft),
    (UiCommand::NextTarget, PLAIN, Key::N),
    (UiCommand::Confirm, PLAIN, Key::Enter),
    (UiCommand::Cancel, PLAIN, Key::Escape),
    (UiCommand::Advice, PLAIN, Key::H),
    (UiCommand::Defenses, PLAIN, Key::F),
    (UiCommand::WaitAll, PLAIN, Key::Z),
    (UiCommand::Skip, PLAIN, Key::Space),
    (UiCommand::Pause, PLAIN, Key::P),
    (UiCommand::Redo, CONTROL, Key::Y),
    (UiCommand::Undo, CONTROL, Key::Z),
    (UiCommand::Replay, PLAIN, Key::R),
    (UiCommand::Lab, CONTROL, Key::L),
    (UiCommand::Narrator, CONTROL, Key::N),
    (UiCommand::GoOn, PLAIN, Key::G),
    (UiCommand::Save, CONTROL, Key::S),
    (UiCommand::Open, CONTROL, Key::O),
    (UiCommand::ZoomIn, PLAIN, Key::Plus),
    (UiCommand::ZoomIn, PLAIN, Key::Equals),
    (UiCommand::ZoomOut, PLAIN, Key::Minus),
    (UiCommand::WholeFight, PLAIN, Key::Num0),
    (UiCommand::WholeFight, PLAIN, Key::Home),
    (UiCommand::Sight, PLAIN, Key::V),
    (UiCommand::Danger, PLAIN, Key::X),
    (UiCommand::FoldList, PLAIN, Key::F2),
    (UiCommand::FoldStory, PLAIN, Key::F3),
    (UiCommand::Mute, CONTROL, Key::M),
    (UiCommand::Help, PLAIN, Key::F1),
    (UiCommand::Menu, PLAIN, Key::F10),
];

impl UiCommand {
    fn bindings() -> impl Iterator<Item = (Self, Modifiers, Key)> {
        KEYS.into_iter().chain(OrderButton::all().map(|it| (Self::Order(it), PLAIN, it.key())))
    }

    fn of_key(key: Key, held: Modifiers) -> Option<Self> {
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
            _ if matches!(self, Self::Order(OrderButton::Power(_))) => {
                format!("1–{}", OrderButton::POWER_KEYS.len())
            }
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
            Self::WaitAll => say!(l, "command-wait-all"),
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
            Self::Sight => say!(l, "overlay-sight"),
            Self::Danger => say!(l, "overlay-danger"),
            Self::FoldList => say!(l, "command-fold-list"),
            Self::FoldStory => say!(l, "command-fold-story"),
            Self::Mute => say!(l, "command-mute"),
            Self::Help => say!(l, "help"),
            Self::Menu => say!(l, "menu"),
        }
    }

    pub fn tip(self, l: Language) -> String {
        format!("{} ({})", self.name(l), self.key(l))
    }

    /// Whether it works on every screen.
    pub fn is_global(self) -> bool {
        matches!(self, Self::Open | Self::Lab | Self::Mute | Self::Help | Self::Menu)
    }

    /// Carries out a global command, and ignores any other.
    pub fn run_global(self, cx: &mut UiContext) {
        match self {
            Self::Open => cx.send(ChooseFile(FileAction::Play)),
            Self::Lab => cx.send(GoTo::Lab),
            Self::Mute => {
                cx.settings.sound.muted ^= true;
                let l = cx.language();
                cx.send(Notify::Info(if cx.settings.sound.muted {
                    say!(l, "sound-off")
                } else {
                    say!(l, "sound-on")
                }));
            }
            Self::Help => cx.send(OpenDialog::Help),
            Self::Menu => cx.send(OpenDialog::Menu),
            _ => {}
        }
    }
}

/// For the help card: headings, each over its commands and their keys.
pub fn key_list(l: Language) -> [(String, Vec<(String, String)>); 3] {
    use UiCommand::*;
    let listed =
        |commands: &[UiCommand]| Vec::from_iter(commands.iter().map(|it| (it.name(l), it.key(l))));
    let orders: Vec<_> =
        OrderButton::iter().map(Order).chain([WaitAll, Advice, Defenses]).collect();
    let mut board = listed(&[
        Cursor(Facing::North),
        NextTarget,
        Confirm,
        Cancel,
        ZoomIn,
        ZoomOut,
        WholeFight,
        Sight,
        Danger,
        FoldList,
        FoldStory,
    ]);
    board.extend([
        (say!(l, "help-pan"), say!(l, "help-drag")),
        (say!(l, "help-zoom"), say!(l, "help-wheel")),
        (say!(l, "help-hold-card"), say!(l, "key-shift")),
    ]);
    let battle = listed(&[
        Skip, Pause, Undo, Redo, Replay, Lab, Narrator, GoOn, Save, Open, Mute, Help, Menu,
    ]);
    [
        (say!(l, "help-orders"), listed(&orders)),
        (say!(l, "help-board"), board),
        (say!(l, "help-battle"), battle),
    ]
}

/// The field in which a die is typed. It always has the focus, so chords such as Ctrl+S are still
/// taken as commands there.
pub fn die_field_id() -> egui::Id {
    "die".into()
}

/// Takes the frame's commands, in the order in which their keys were pressed.
pub fn take_commands(ctx: &Context, wanted: impl Fn(UiCommand) -> bool) -> Vec<UiCommand> {
    let mut commands = Vec::new();
    let typing_a_die = ctx.memory(|memory| memory.has_focus(die_field_id()));
    if (typing_a_die || !ctx.text_edit_focused()) && !egui::Popup::is_any_open(ctx) {
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let &Event::Key { key, pressed: true, modifiers, .. } = event else { return true };
                let command = UiCommand::of_key(key, modifiers)
                    .filter(|&it| wanted(it) && (!typing_a_die || modifiers.command));
                commands.extend(command);
                command.is_none()
            });
        });
    }
    commands
}

/// Handles the keys of a screen that has no commands of its own.
pub fn run_global_keys(ctx: &Context, cx: &mut UiContext) {
    for command in take_commands(ctx, UiCommand::is_global) {
        command.run_global(cx);
    }
}
