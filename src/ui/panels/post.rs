//! The forum post: its options, its preview, and copying it.

use bevy::prelude::*;
use egui::{Context, Label, RichText, ScrollArea, Ui};
use strum::IntoEnumIterator;

use super::map_image::MapImage;
use crate::{
    chronicle::{
        Voice, dotted,
        post::{self, PostFormat},
    },
    language::{Language, say},
    play::Session,
    rules::SideId,
    ui::{
        kit::{
            fields::labelled,
            theme,
            widgets::{choice_row, default_button, dialog, dialog_buttons},
        },
        services::{
            battle::BattleView, context::UiContext, files::ChooseFile, notices::Notify,
            schedule::AddUiMessage,
        },
    },
    view::ShownScene,
};

/// The preview stops here. Copying takes the whole post.
const PREVIEWED_LINES: usize = 150;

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
        ctx.copy_text(self.text(battle));
        cx.send(Notify::Info(say!(battle.language(), "post-copied")));
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut UiContext, battle: BattleView) {
        if !self.open {
            return;
        }
        let l = battle.language();
        let mut closed = false;
        let dismissed = dialog(ctx, "post", 760.0, |ui| {
            ui.heading(say!(l, "post-title"));
            self.show_options(ui, battle);
            self.show_preview(ui, battle);
            dialog_buttons(ui, |ui| {
                if default_button(ui, say!(l, "post-copy")) {
                    self.copy(ui, cx, battle);
                }
                if ui.button(say!(l, "post-save-map")).clicked() {
                    self.save_map(ui, cx, battle);
                }
                closed = ui.button(say!(l, "close")).clicked();
            });
        });
        self.open = !(dismissed || closed);
    }

    fn show_options(&mut self, ui: &mut Ui, battle: BattleView) {
        let l = battle.language();
        let scopes =
            [PostScope::Round, PostScope::WholeBattle].map(|it| (it, scope_name(battle, it)));
        labelled(ui, &say!(l, "post-what"), |ui| choice_row(ui, &mut self.scope, scopes));
        let formats = PostFormat::iter().rev().map(|it| (it, format_name(it, l)));
        labelled(ui, &say!(l, "post-format"), |ui| choice_row(ui, &mut self.format, formats));
        if battle.shown.viewer.is_none() {
            let sides = battle.shown.scene().sides().map(Some).chain([Some(SideId::PUBLIC), None]);
            let audiences = sides.map(|it| (it, audience_name(battle.voice, it)));
            labelled(ui, &say!(l, "post-audience"), |ui| {
                choice_row(ui, &mut self.audience, audiences)
            })
            .on_hover_text(say!(l, "post-audience-explained"));
        }
    }

    fn show_preview(&self, ui: &mut Ui, battle: BattleView) {
        let preview =
            self.text(battle).lines().take(PREVIEWED_LINES).collect::<Vec<_>>().join("\n");
        theme::panel(8).fill(theme::BACKGROUND).corner_radius(6).show(ui, |ui| {
            let height = (ui.content_rect().height() - 330.0).min(420.0);
            let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            area.auto_shrink(false).show(ui, |ui| {
                ui.add(Label::new(RichText::new(preview).monospace()).wrap());
            });
        });
    }

    /// A player's post is always that player's version, so it tells no more than the screen does.
    fn effective_audience(&self, shown: &ShownScene) -> Option<SideId> {
        // Undo may have removed the side that was chosen.
        let exists = |side| shown.scene().sides().any(|it| it == side);
        let chosen = self.audience.map(|side| if exists(side) { side } else { SideId::PUBLIC });
        shown.viewer.or(chosen)
    }

    fn text(&self, battle: BattleView) -> String {
        let scene = battle.shown.scene();
        let events = match self.scope {
            PostScope::Round => post::events_of(scene.round, battle.events_shown()),
            PostScope::WholeBattle => battle.events_shown(),
        };
        post::write(battle.voice, self.format, events, scene, self.effective_audience(battle.shown))
    }

    fn save_map(&self, ctx: &Context, cx: &mut UiContext, battle: BattleView) {
        let title = dotted([battle.voice.title(), scope_name(battle, PostScope::Round)]);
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
        PostScope::Round => say!(l, "round", number = battle.shown.scene().round),
        PostScope::WholeBattle => say!(l, "post-whole-battle"),
    }
}
