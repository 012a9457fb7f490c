//! The left panel: everyone in order of initiative with what each has declared, and one sheet.

use std::cmp::Reverse;

use egui::{
    Align2, CornerRadius, Panel, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType, pos2,
    vec2,
};

use super::{incoming, top_bar::StageLabel};
use crate::{
    chronicle::{dotted, post},
    combat::Phase,
    language::say,
    rules::{Fighter, FighterId, FighterState, Score, danger},
    ui::{
        kit::{
            explain::Explained,
            theme::{self, BAD, FAINT, GOLD, MUTED, TEXT},
            widgets::{
                fixed_panel, inline_portrait, paint_elided, paint_gauge, paint_portrait,
                section_title, value_row, with_label,
            },
        },
        panels::{board::labels, odds_card, sheet},
        services::battle::{BattleView, Prompt},
    },
    view::art::Miniature,
};

const GAP: f32 = 5.0;

/// Whose cards the pointer is on.
#[derive(Default)]
pub struct InitiativeResponse {
    pub hovered: Option<FighterId>,
    pub clicked: Option<FighterId>,
}

/// The sheet is that of `sheet_of`, or else of the actor, or else of the first in the list.
pub fn show(ui: &mut Ui, battle: BattleView, sheet_of: Option<FighterId>) -> InitiativeResponse {
    let (l, view) = (battle.language(), battle.shown.view());
    let mut fighters: Vec<_> = view.fighters().collect();
    // By name within a beat, as the story tells it.
    fighters.sort_by_key(|&it| {
        (!it.is_conscious(), Reverse(it.initiative_total()), it.initiative.map(|_| it.name()))
    });

    let subject = sheet_of.or(battle.actor());
    let subject = subject.and_then(|id| view.fighter(id)).or(fighters.first().copied());
    let height = (ui.available_height() * 0.36).clamp(190.0, 280.0);
    let under = fixed_panel(Panel::bottom("sheet"), height);
    under.frame(theme::panel(4)).show(ui, |ui| subject.map(|it| show_sheet(ui, battle, it)));

    section_title(ui, &l.term(StageLabel::Initiative))
        .explains(battle.voice, StageLabel::Initiative);
    ui.spacing_mut().item_spacing.y = GAP;
    let height = (ui.available_height() / fighters.len() as f32 - GAP).clamp(44.0, 58.0).floor();
    let mut list = ScrollArea::vertical().auto_shrink(false);
    let acting = fighters.iter().position(|it| is_acting(battle, it));
    // Scrolls to the acting fighter, but only when that changes, so the list can still be scrolled.
    let wanted = (acting, ui.available_height());
    let followed =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), wanted));
    if let Some(row) = acting.filter(|_| followed != wanted) {
        let middle = (row as f32 + 0.5) * (height + GAP) - ui.available_height() / 2.0;
        let last = fighters.len() as f32 * (height + GAP) - GAP - ui.available_height();
        list = list.vertical_scroll_offset(middle.min(last).max(0.0));
    }
    let (mut response, marks) = (InitiativeResponse::default(), post::marks(battle.voice, view));
    list.show_rows(ui, height, fighters.len(), |ui, rows| {
        let ties = |a: usize, b: usize| {
            let totals =
                [a, b].map(|row| fighters.get(row).and_then(|it| shown_initiative(battle, it)));
            a != b && totals[0].is_some() && totals[0] == totals[1]
        };
        for row in rows {
            let fighter = fighters[row];
            let tie = Tie { above: ties(row.saturating_sub(1), row), below: ties(row, row + 1) };
            let card = card(ui, battle, fighter, height, tie);
            if let Some(&(mark, _)) = marks.iter().find(|(_, it)| it.id == fighter.id) {
                labels::paint_mark(
                    ui.painter(),
                    card.rect.left_center() + vec2(39.0, 13.0),
                    7.0,
                    mark,
                    fighter.side(),
                );
            }
            if card.hovered() {
                response.hovered.get_or_insert(fighter.id);
            }
            if card.clicked() {
                response.clicked = Some(fighter.id);
            }
        }
    });
    response
}

/// Whether a fighter shares its beat with its neighbours in the list. Their cards are then joined.
#[derive(Clone, Copy)]
struct Tie {
    above: bool,
    below: bool,
}

fn shown_initiative(battle: BattleView, fighter: &Fighter) -> Option<Score> {
    fighter
        .initiative_total()
        .filter(|_| fighter.is_conscious() && battle.round_being_rolled().is_none())
}

fn is_acting(battle: BattleView, fighter: &Fighter) -> bool {
    match battle.phase_shown() {
        Phase::Beat(_) => battle.frame_shown().acts_next(fighter.id) && fighter.is_conscious(),
        _ => battle.actor() == Some(fighter.id),
    }
}

/// A card's second line: what the fighter has declared, or why it has declared nothing.
fn status_line(battle: BattleView, fighter: &Fighter) -> String {
    let l = battle.language();
    let voice = battle.voice;
    let view = battle.shown.view();
    let mut declared: Vec<_> = view.orders_of(fighter).map(|it| voice.intent(it)).collect();
    let count = declared.len();
    declared.dedup();
    let declaring = battle.phase_shown() == Phase::Orders;
    let session = battle.session;
    let left = session.is_narrated() && session.is_left_to_computer(fighter.id);
    match declared.as_slice() {
        _ if !fighter.is_conscious() => {
            dotted(FighterState::shown_for(fighter).map(|it| voice.state_of(fighter, it)))
        }
        _ if battle.round_being_rolled().is_some() => String::new(),
        [] if battle.actor() == Some(fighter.id) => say!(l, "card-your-order"),
        [] if declaring && left => say!(l, "card-left-to-computer"),
        [] if declaring && session.is_narrated() && !battle.playback.is_replay() => {
            say!(l, "card-by-default", order = l.term(session.default_order(fighter.id).kind()))
        }
        [] if declaring => say!(l, "card-yet-to-declare"),
        [only] if count > 1 => format!("{only} ×{count}"),
        _ => declared.join(", "),
    }
}

fn card(
    ui: &mut Ui,
    battle: BattleView,
    fighter: &Fighter,
    height: f32,
    tie: Tie,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let (painter, standing) = (ui.painter(), fighter.is_conscious());
    let (name, status_line) = (battle.voice.fighter(fighter.id), status_line(battle, fighter));
    let [top, bottom] = [tie.above, tie.below].map(|joined| if joined { 0 } else { 8 });
    let corners = CornerRadius { nw: top, ne: top, sw: bottom, se: bottom };
    let block = rect.with_max_y(rect.bottom() + if tie.below { GAP } else { 0.0 });
    painter.rect_filled(block, corners, theme::RAISED);
    if response.hovered() {
        painter.rect_filled(rect, corners, theme::HOVERED);
    }
    if tie.above || tie.below {
        let (from, to) = (block.top() + f32::from(top), block.bottom() - f32::from(bottom));
        painter.vline(block.right() - 3.0, from..=to, Stroke::new(2.0, GOLD));
    }
    if is_acting(battle, fighter) {
        painter.rect_stroke(rect, 8, Stroke::new(1.5, GOLD), StrokeKind::Inside);
    }
    let face = Rect::from_center_size(rect.left_center() + vec2(25.0, 0.0), vec2(46.0, 46.0));
    paint_portrait(painter, face, Miniature::of(fighter, battle.shown.view().things()));

    let text = Rect::from_min_max(
        pos2(rect.left() + 50.0, rect.center().y - 20.0),
        pos2(rect.right() - 9.0, rect.center().y + 19.0),
    );
    paint_elided(
        painter,
        text.min,
        text.width() - 28.0,
        &name,
        theme::bold(13.0),
        if standing { TEXT } else { FAINT },
    );
    let asked = battle.actor() == Some(fighter.id);
    paint_elided(
        painter,
        text.min + vec2(0.0, 17.0),
        text.width(),
        &status_line,
        theme::plain(theme::SMALL),
        if asked { GOLD } else { MUTED },
    );
    if standing {
        paint_gauge(painter, text.with_min_y(text.bottom() - 4.0), fighter.health.share());
    }
    if let Some(total) = shown_initiative(battle, fighter) {
        let total = if tie.above { "=".to_owned() } else { total.to_string() };
        painter.text(text.right_top(), Align2::RIGHT_TOP, total, theme::bold(14.5), GOLD);
    }
    let tied = (tie.above || tie.below).then(|| say!(battle.language(), "card-tied"));
    let said = dotted([name, status_line, tied.unwrap_or_default()]);
    with_label(response, WidgetType::Button, &said).on_hover_text(said)
}

fn show_sheet(ui: &mut Ui, battle: BattleView, fighter: &Fighter) {
    let l = battle.language();
    let voice = battle.voice;
    let view = battle.shown.view();
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        inline_portrait(ui, Miniature::of(fighter, view.things()));
        section_title(ui, &dotted([voice.fighter(fighter.id), voice.side(fighter.side())]));
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        // While defences are being shared out, their card has the chances.
        let sharing_out =
            matches!(battle.prompt, Some(Prompt::Defenses(it)) if it.fighter == fighter.id);
        if !sharing_out && matches!(battle.phase_shown(), Phase::Orders | Phase::Defenses) {
            match battle.order_draft() {
                Some(draft) => incoming::show(ui, voice, draft.preview(), fighter.id),
                None => show_declared_blows(ui, battle, fighter),
            }
            for _ in view.nameless_blows_at(fighter) {
                value_row(ui, &say!(l, "unseen-blow"), "?", [BAD; 2]);
            }
        }
        sheet::show(ui, voice, view, fighter);
    });
}

fn show_declared_blows(ui: &mut Ui, battle: BattleView, fighter: &Fighter) {
    let voice = battle.voice;
    for (threat, odds) in danger::incoming(battle.shown.view(), fighter) {
        let blow =
            say!(voice.language, "sheet-incoming", who = voice.the_fighter(threat.id.attacker));
        value_row(ui, &blow, &format!("{}%", odds.chance), [BAD; 2]).on_hover_ui(|ui| {
            ui.set_width(odds_card::WIDTH);
            odds_card::steps(ui, voice, threat.blow.declared, &odds);
        });
    }
}
