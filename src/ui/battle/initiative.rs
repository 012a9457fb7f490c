//! The left panel: everyone in order of initiative with what each has declared, and one sheet.

use std::cmp::Reverse;

use egui::{
    Align2, Panel, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType, pos2, vec2,
};

use super::{Intent, narrator::Narration, screen::BattleUi, table::Prompt, top_bar::Stage};
use crate::{
    chronicle::dotted,
    combat::Phase,
    language::say,
    play::Turn,
    rules::{Fighter, FighterId, FighterState, danger},
    ui::{
        explain::Explained,
        sheet,
        theme::{self, BAD, FAINT, GOLD, MUTED, TEXT},
        widgets::{self, clipped, row, section},
    },
    view::{art::Portrait, centre},
};

const GAP: f32 = 5.0;

/// The fighter whose card is under the pointer.
pub fn show(ui: &mut Ui, screen: &mut BattleUi) -> Option<FighterId> {
    let (l, view) = (screen.language(), screen.shown.view());
    let mut fighters: Vec<_> = view.fighters().collect();
    fighters.sort_by_key(|it| (!it.is_conscious(), Reverse(it.initiative_total())));

    let sheet_id = ui.id().with("hovered card");
    let hovered_before = ui.data_mut(|data| data.remove_temp::<usize>(sheet_id)).map(FighterId);
    let pointed = screen.table.pointing.cell.and_then(|cell| view.living_at(cell)).map(Fighter::id);
    let subject = hovered_before.or(pointed).or(screen.table.inspected).or(screen.table.actor());
    let subject = subject.and_then(|id| view.fighter(id)).or(fighters.first().copied());
    let height = (ui.available_height() * 0.36).clamp(190.0, 280.0);
    let under = widgets::fixed(Panel::bottom("sheet"), height);
    under.frame(theme::panel(4)).show(ui, |ui| subject.map(|it| sheet_of(ui, screen, it)));

    section(ui, &l.term(Stage::Initiative)).explains(l, Stage::Initiative);
    ui.spacing_mut().item_spacing.y = GAP;
    let height = (ui.available_height() / fighters.len() as f32 - GAP).clamp(44.0, 58.0).floor();
    let mut list = ScrollArea::vertical().auto_shrink(false);
    let acting = fighters.iter().position(|it| is_acting(screen, it));
    let wanted = (acting, ui.available_height());
    let followed =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), wanted));
    if let Some(row) = acting.filter(|_| followed != wanted) {
        let middle = (row as f32 + 0.5) * (height + GAP) - ui.available_height() / 2.0;
        let last = fighters.len() as f32 * (height + GAP) - GAP - ui.available_height();
        list = list.vertical_scroll_offset(middle.min(last).max(0.0));
    }
    let mut hovered = None;
    list.show_rows(ui, height, fighters.len(), |ui, rows| {
        for fighter in &fighters[rows] {
            let response = card(ui, screen, fighter, height);
            hovered = hovered.or(response.hovered().then_some(fighter.id));
            if response.clicked() {
                if screen.table.session.turn() == Turn::Declaring && !screen.table.replaying {
                    screen.intents.push(Intent::Narrator(Narration::Call(fighter.id)));
                }
                screen.table.inspected = Some(fighter.id);
                screen.desk.lens.reveal(centre(fighter.at()));
            }
        }
    });
    if let Some(id) = hovered {
        ui.data_mut(|data| data.insert_temp(sheet_id, id.0));
    }
    hovered
}

fn is_acting(screen: &BattleUi, fighter: &Fighter) -> bool {
    match screen.table.phase_shown(screen.shown) {
        Phase::Beat(beat) => fighter.initiative_total() == Some(beat) && fighter.is_conscious(),
        _ => screen.table.actor() == Some(fighter.id),
    }
}

/// What it has declared, or why nothing.
fn doing(screen: &BattleUi, fighter: &Fighter) -> String {
    let (l, voice, view) = (screen.language(), screen.voice(), screen.shown.view());
    let mut declared: Vec<_> = view.orders_of(fighter).map(|it| voice.intent(it)).collect();
    let count = declared.len();
    declared.dedup();
    let declaring = screen.table.phase_shown(screen.shown) == Phase::Orders;
    let session = &screen.table.session;
    let left = session.is_narrated() && session.is_left_to_computer(fighter.id);
    match declared.as_slice() {
        _ if !fighter.is_conscious() => dotted(
            FighterState::shown_for(fighter).map(|it| l.term_for(it, fighter.profile.noun.gender)),
        ),
        _ if screen.table.round_being_rolled().is_some() => String::new(),
        [] if screen.table.actor() == Some(fighter.id) => say!(l, "card-your-order"),
        [] if declaring && left => say!(l, "card-left-to-computer"),
        [] if declaring && session.is_narrated() && !screen.table.replaying => {
            say!(l, "card-by-default", order = l.term(session.default_order(fighter.id).kind()))
        }
        [] if declaring => say!(l, "card-yet-to-declare"),
        [only] if count > 1 => format!("{only} ×{count}"),
        _ => declared.join(", "),
    }
}

fn card(ui: &mut Ui, screen: &BattleUi, fighter: &Fighter, height: f32) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let (painter, standing) = (ui.painter(), fighter.is_conscious());
    let (name, doing) = (screen.voice().fighter(fighter.id), doing(screen, fighter));
    painter.rect_filled(rect, 8, if response.hovered() { theme::HOVERED } else { theme::RAISED });
    if is_acting(screen, fighter) {
        painter.rect_stroke(rect, 8, Stroke::new(1.5, GOLD), StrokeKind::Inside);
    }
    let face = Rect::from_center_size(rect.left_center() + vec2(25.0, 0.0), vec2(42.0, 42.0));
    widgets::portrait(painter, face, Portrait::of(fighter, screen.shown.view().things()));

    let text = Rect::from_min_max(
        pos2(rect.left() + 50.0, rect.center().y - 20.0),
        pos2(rect.right() - 9.0, rect.center().y + 19.0),
    );
    clipped(
        painter,
        text.min,
        text.width() - 28.0,
        &name,
        theme::bold(13.0),
        if standing { TEXT } else { FAINT },
    );
    let asked = screen.table.actor() == Some(fighter.id);
    clipped(
        painter,
        text.min + vec2(0.0, 17.0),
        text.width(),
        &doing,
        theme::plain(theme::SMALL),
        if asked { GOLD } else { MUTED },
    );
    if standing {
        widgets::gauge(painter, text.with_min_y(text.bottom() - 4.0), fighter.health.share());
    }
    if let Some(total) = fighter
        .initiative_total()
        .filter(|_| standing && screen.table.round_being_rolled().is_none())
    {
        painter.text(text.right_top(), Align2::RIGHT_TOP, total, theme::bold(14.5), GOLD);
    }
    let said = dotted([name, doing]);
    widgets::named(response, WidgetType::Button, &said).on_hover_text(said)
}

fn sheet_of(ui: &mut Ui, screen: &BattleUi, fighter: &Fighter) {
    let (l, voice, view) = (screen.language(), screen.voice(), screen.shown.view());
    ui.add_space(4.0);
    section(ui, &dotted([voice.fighter(fighter.id), voice.side(fighter.side())]));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        // While defences are being shared out, their card has the chances.
        let allotting =
            matches!(&screen.table.prompt, Some(Prompt::Defenses(it)) if it.fighter == fighter.id);
        if !allotting
            && matches!(screen.table.phase_shown(screen.shown), Phase::Orders | Phase::Defenses)
        {
            for (threat, odds) in danger::incoming(view, fighter) {
                let blow = say!(l, "sheet-incoming", who = voice.the_fighter(threat.id.attacker));
                row(ui, &blow, &format!("{}%", odds.chance), [BAD; 2]).on_hover_ui(|ui| {
                    ui.set_width(crate::ui::odds_card::WIDTH);
                    crate::ui::odds_card::steps(ui, voice, threat.blow.declared, &odds);
                });
            }
            for _ in view.nameless_blows_at(fighter) {
                row(ui, &say!(l, "unseen-blow"), "?", [BAD; 2]);
            }
        }
        sheet::show(ui, voice, view, fighter);
    });
}
