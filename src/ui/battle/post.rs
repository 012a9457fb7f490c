//! The forum post: what goes in it, a look at it, and the click that copies it.

use egui::{Context, Label, RichText, ScrollArea};
use strum::IntoEnumIterator;

use super::screen::BattleUi;
use crate::{
    chronicle::{
        dotted,
        post::{self, Format},
    },
    language::{Language, say},
    play::Session,
    rules::SideId,
    ui::{
        desk::Request,
        editor::labelled,
        export::Plate,
        theme,
        widgets::{actions, choice, dialog, primary},
    },
};

/// Of the text that is shown. All of it is copied.
const PREVIEWED_LINES: usize = 150;

#[derive(Clone, Copy, PartialEq)]
pub struct PostOptions {
    pub open: bool,
    whole_battle: bool,
    format: Format,
    /// None is the Narrator's own version.
    audience: Option<SideId>,
}

impl PostOptions {
    /// What is safe to paste in front of the players.
    pub fn for_the_players(session: &Session) -> Self {
        let audience = session.human_sides().next().or(Some(SideId::PUBLIC));
        Self { open: false, whole_battle: false, format: Format::BbCode, audience }
    }
}

fn format_name(format: Format, l: Language) -> String {
    match format {
        Format::Text => say!(l, "post-format-text"),
        Format::Markdown => say!(l, "post-format-markdown"),
        Format::BbCode => say!(l, "post-format-bbcode"),
    }
}

/// A player learns no more from a post than from the screen.
fn audience(screen: &BattleUi) -> Option<SideId> {
    // Undo may have taken back the side that was chosen.
    let standing =
        |side| screen.shown.scene().sides().find(|&it| it == side).unwrap_or(SideId::PUBLIC);
    screen.shown.viewer.or(screen.table.post.audience.map(standing))
}

fn audience_name(screen: &BattleUi, audience: Option<SideId>) -> String {
    let l = screen.language();
    match audience {
        None => say!(l, "narrator"),
        Some(SideId::PUBLIC) => say!(l, "post-anyone"),
        Some(side) => screen.voice().side(side),
    }
}

fn scope_name(screen: &BattleUi, whole_battle: bool) -> String {
    let l = screen.language();
    if whole_battle {
        say!(l, "post-whole-battle")
    } else {
        say!(l, "round", number = screen.shown.scene().round)
    }
}

pub fn summary(screen: &BattleUi) -> String {
    let PostOptions { whole_battle, format, .. } = screen.table.post;
    let (l, audience) = (screen.language(), audience_name(screen, audience(screen)));
    dotted([
        scope_name(screen, whole_battle),
        format_name(format, l),
        say!(l, "post-for", audience = audience),
    ])
}

fn text(screen: &BattleUi) -> String {
    let (options, scene, told) =
        (screen.table.post, screen.shown.scene(), screen.table.told(screen.shown));
    let events = if options.whole_battle { told } else { post::events_of(scene.round, told) };
    post::write(screen.voice(), options.format, events, scene, audience(screen))
}

pub fn copy(ctx: &Context, screen: &mut BattleUi) {
    ctx.copy_text(text(screen));
    let l = screen.language();
    screen.desk.ask(Request::Tell(say!(l, "post-copied")));
}

fn save_map(ctx: &Context, screen: &mut BattleUi) {
    let title = dotted([screen.voice().title(), scope_name(screen, false)]);
    let plate = Plate {
        title: title.clone(),
        scene: screen.shown.scene(),
        viewer: audience(screen),
        wash: &[],
        legend: &[],
    };
    let png = plate.png(ctx, screen.voice());
    screen.desk.requests.extend(png.map(|png| Request::to_write(&title, "png", png)));
}

pub fn show(ctx: &Context, screen: &mut BattleUi) {
    let (l, mut options) = (screen.language(), screen.table.post);
    if !options.open {
        return;
    }
    let dismissed = dialog(ctx, "post", 760.0, |ui| {
        ui.heading(say!(l, "post-title"));
        let scopes = [false, true].map(|whole| (whole, scope_name(screen, whole)));
        labelled(ui, &say!(l, "post-what"), |ui| _ = choice(ui, &mut options.whole_battle, scopes));
        let formats = Format::iter().rev().map(|it| (it, format_name(it, l)));
        labelled(ui, &say!(l, "post-format"), |ui| _ = choice(ui, &mut options.format, formats));
        if screen.shown.viewer.is_none() {
            let audiences = screen
                .shown
                .scene()
                .sides()
                .map(Some)
                .chain([Some(SideId::PUBLIC), None])
                .map(|it| (it, audience_name(screen, it)));
            labelled(ui, &say!(l, "post-audience"), |ui| {
                _ = choice(ui, &mut options.audience, audiences)
            })
            .on_hover_text(say!(l, "post-audience-explained"));
        }
        theme::panel(8).fill(theme::TABLE).corner_radius(6).show(ui, |ui| {
            let room = (ui.content_rect().height() - 330.0).min(420.0);
            ScrollArea::vertical()
                .min_scrolled_height(room)
                .max_height(room)
                .auto_shrink(false)
                .show(ui, |ui| {
                    let shown =
                        text(screen).lines().take(PREVIEWED_LINES).collect::<Vec<_>>().join("\n");
                    ui.add(Label::new(RichText::new(shown).monospace()).wrap());
                });
        });
        actions(ui, |ui| {
            if primary(ui, say!(l, "post-copy")) {
                copy(ui, screen);
            }
            if ui.button(say!(l, "post-save-map")).clicked() {
                save_map(ui, screen);
            }
            options.open = !ui.button(say!(l, "close")).clicked();
        });
    });
    screen.table.post = PostOptions { open: options.open && !dismissed, ..options };
}
