//! The forum post: its options, its preview, and copying it.

use bevy::prelude::*;
use egui::{Checkbox, Context, ScrollArea, TextEdit, TextStyle, Ui};
use strum::IntoEnumIterator;

use super::map_image::MapImage;
use crate::{
    chronicle::{
        Voice, dotted,
        post::{self, PostFormat, PostOptions},
    },
    combat::Phase,
    language::{Language, say},
    play::Session,
    rules::{Round, SideId},
    ui::{
        kit::{
            fields::labelled,
            theme,
            widgets::{choice_row, dialog_buttons, form_dialog, gold_button, small_print},
        },
        services::{
            battle::BattleView, context::UiContext, files::ChooseFile, notices::Notify,
            schedule::AddUiMessage,
        },
    },
    view::ShownScene,
};

/// The most characters that a forum usually takes in one post.
const LONGEST_POST: usize = 60_000;

pub(super) fn plugin(app: &mut App) {
    app.add_ui_message::<OpenPost>().add_systems(
        Update,
        open_dialog.run_if(on_message::<OpenPost>.and_then(resource_exists::<PostDialog>)),
    );
}

/// Opens the [`PostDialog`] of the current battle.
#[derive(Message, Debug)]
pub struct OpenPost;

fn open_dialog(mut dialog: ResMut<PostDialog>) {
    dialog.open();
}

/// The options also apply while the dialog is closed, to the Narrator's copy button.
#[derive(Resource)]
pub struct PostDialog {
    open: bool,
    scope: PostScope,
    format: PostFormat,
    /// None is the Narrator's own version, which hides nothing.
    audience: Option<SideId>,
    edit: Option<EditedPost>,
}

/// It holds for as long as the battle and the options give the same `original`.
struct EditedPost {
    original: String,
    text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PostScope {
    Round,
    WholeBattle,
}

impl PostDialog {
    /// Starts with options that are safe to paste in front of the players.
    pub fn new(session: &Session) -> Self {
        let audience = session.human_sides().next().unwrap_or(SideId::PUBLIC);
        Self {
            open: false,
            scope: PostScope::Round,
            format: PostFormat::BbCode,
            audience: Some(audience),
            edit: None,
        }
    }

    pub fn open(&mut self) {
        self.open = true;
    }

    /// The options, in one line.
    pub fn summary(&self, battle: BattleView) -> String {
        let l = battle.language();
        let audience = audience_name(battle.voice, self.effective_audience(battle.shown));
        dotted([
            scope_name(battle, self.scope),
            format_name(self.format, l),
            say!(l, "post-for", audience = audience),
        ])
    }

    pub fn copy(&self, ctx: &Context, cx: &mut UiContext, battle: BattleView) {
        let (l, text) = (battle.language(), self.text(battle, !cx.settings.no_tables));
        cx.send(match too_long(&text, l) {
            Some(warning) => Notify::Warning(format!("{} {warning}", say!(l, "post-copied"))),
            None => Notify::Info(say!(l, "post-copied")),
        });
        ctx.copy_text(text);
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut UiContext, battle: BattleView) {
        if !self.open {
            return;
        }
        let l = battle.language();
        let mut closed = false;
        let dismissed = form_dialog(ctx, "post", 760.0, |ui| {
            ui.heading(say!(l, "post-title"));
            let original = self.original(battle, !cx.settings.no_tables);
            self.edit.take_if(|edit| edit.original != original);
            // Other options would write over the edits.
            ui.add_enabled_ui(self.edit.is_none(), |ui| self.show_options(ui, cx, battle));
            self.show_text(ui, l, original);
            dialog_buttons(ui, |ui| {
                if gold_button(ui, say!(l, "post-copy"), true) {
                    self.copy(ui, cx, battle);
                }
                if ui.button(say!(l, "post-save-map")).clicked() {
                    self.save_map(ui, cx, battle);
                }
                closed = ui.button(say!(l, "close")).clicked();
                if self.edit.is_some() && ui.button(say!(l, "post-discard")).clicked() {
                    self.edit = None;
                }
            });
        });
        self.open = !(dismissed || closed);
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &mut UiContext, battle: BattleView) {
        let l = battle.language();
        let scopes =
            [PostScope::Round, PostScope::WholeBattle].map(|it| (it, scope_name(battle, it)));
        labelled(ui, &say!(l, "post-what"), |ui| choice_row(ui, &mut self.scope, scopes));
        let formats = PostFormat::iter().rev().map(|it| (it, format_name(it, l)));
        labelled(ui, &say!(l, "post-format"), |ui| {
            choice_row(ui, &mut self.format, formats);
            let table = Checkbox::new(&mut cx.settings.no_tables, say!(l, "post-no-tables"));
            ui.add_enabled(self.format != PostFormat::Text, table)
                .on_hover_text(say!(l, "post-no-tables-explained"));
        });
        if battle.shown.viewer.is_none() {
            let sides = battle.shown.scene().sides().map(Some).chain([Some(SideId::PUBLIC), None]);
            let audiences = sides.map(|it| (it, audience_name(battle.voice, it)));
            labelled(ui, &say!(l, "post-audience"), |ui| {
                choice_row(ui, &mut self.audience, audiences)
            })
            .on_hover_text(say!(l, "post-audience-explained"));
        }
    }

    fn show_text(&mut self, ui: &mut Ui, l: Language, original: String) {
        let mut text = self.edit.take().map_or_else(|| original.clone(), |edit| edit.text);
        let height = (ui.content_rect().height() - 350.0).min(420.0);
        let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        area.auto_shrink(false).show(ui, |ui| {
            let field = TextEdit::multiline(&mut text).font(TextStyle::Monospace);
            ui.add(field.desired_width(f32::INFINITY).margin(8));
        });
        ui.label(match too_long(&text, l) {
            Some(warning) => small_print(warning).color(theme::BAD),
            None => small_print(say!(l, "post-editable", count = text.chars().count())),
        });
        self.edit = (text != original).then_some(EditedPost { original, text });
    }

    /// A player's post is always that player's version, so it tells no more than the screen does.
    fn effective_audience(&self, shown: &ShownScene) -> Option<SideId> {
        // Undo may have removed the side that was chosen.
        let exists = |side| shown.scene().sides().any(|it| it == side);
        let chosen = self.audience.map(|side| if exists(side) { side } else { SideId::PUBLIC });
        shown.viewer.or(chosen)
    }

    fn text(&self, battle: BattleView, table: bool) -> String {
        let original = self.original(battle, table);
        let edit = self.edit.as_ref().filter(|edit| edit.original == original);
        edit.map_or(original, |edit| edit.text.clone())
    }

    fn original(&self, battle: BattleView, table: bool) -> String {
        let events = match self.scope {
            PostScope::Round => post::events_from(round_told(battle), battle.events_shown()),
            PostScope::WholeBattle => battle.events_shown(),
        };
        let options = PostOptions {
            format: self.format,
            audience: self.effective_audience(battle.shown),
            table,
        };
        post::write(battle.voice, options, events, battle.shown.scene())
    }

    fn save_map(&self, ctx: &Context, cx: &mut UiContext, battle: BattleView) {
        let title = dotted([
            battle.voice.title(),
            say!(battle.language(), "round", number = round_told(battle)),
        ]);
        let image = MapImage {
            title: title.clone(),
            scene: battle.shown.scene(),
            viewer: self.effective_audience(battle.shown),
            tint: &[],
            legend: &[],
        };
        if let Some(png) = image.png(ctx, battle.voice) {
            cx.send(ChooseFile::to_write(&title, "png", png));
        }
    }
}

/// While a round's orders are awaited, the post tells the one before and ends with its initiative.
fn round_told(battle: BattleView) -> Round {
    let round = battle.shown.scene().round;
    if battle.phase_shown() == Phase::Orders && round > Round(1) { round - Round(1) } else { round }
}

fn too_long(text: &str, l: Language) -> Option<String> {
    let count = text.chars().count();
    (count > LONGEST_POST).then(|| say!(l, "post-too-long", count = count, most = LONGEST_POST))
}

fn format_name(format: PostFormat, l: Language) -> String {
    match format {
        PostFormat::Text => say!(l, "post-format-text"),
        PostFormat::Markdown => say!(l, "post-format-markdown"),
        PostFormat::BbCode => say!(l, "post-format-bbcode"),
    }
}

fn audience_name(voice: Voice, audience: Option<SideId>) -> String {
    match audience {
        None => say!(voice.language, "narrator"),
        Some(SideId::PUBLIC) => say!(voice.language, "post-anyone"),
        Some(side) => voice.side(side),
    }
}

fn scope_name(battle: BattleView, scope: PostScope) -> String {
    let l = battle.language();
    match scope {
        PostScope::Round if round_told(battle) < battle.shown.scene().round => {
            say!(l, "post-round-and-initiative", round = round_told(battle))
        }
        PostScope::Round => say!(l, "round", number = battle.shown.scene().round),
        PostScope::WholeBattle => say!(l, "post-whole-battle"),
    }
}
