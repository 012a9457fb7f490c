//! The "More" list: every available order that has no button. One that is not allowed says why.

use egui::{Align2, Area, Context, ScrollArea, vec2};

use crate::{
    chronicle::{Voice, dotted},
    language::say,
    play::{ClickMode, Declarer},
    rules::{
        AvailableOrder, Missing, OrderKind, Power, PowerKind, Scene, Using, View, legality::Refusal,
    },
    ui::{
        kit::{
            list::{ListRow, show_list},
            theme,
            widgets::capitalised,
        },
        panels::board::area_of,
        services::{
            battle::{DraftStep, OrderDraft},
            order_button::OrderButton,
        },
    },
    view::BoardCamera,
};

pub fn show(
    ctx: &Context,
    camera: &BoardCamera,
    voice: Voice,
    scene: &Scene,
    draft: &mut OrderDraft,
) {
    let DraftStep::More(mut selected) = draft.step else { return };
    // Borrowing a copy leaves the draft free to be changed.
    let given = draft.given.clone();
    let (orders, rows) = entries(
        voice,
        Declarer::new(scene, draft.actor, &given, draft.forcing),
        &draft.options.bar,
    );
    let area = area_of(camera).shrink(8.0);
    let corner =
        Area::new("more".into()).pivot(Align2::RIGHT_BOTTOM).fixed_pos(area.right_bottom());
    let height = (area.height() - 20.0).min(520.0);
    let mut chosen = None;
    corner.default_size(vec2(360.0, height)).fade_in(false).show(ctx, |ui| {
        theme::card().inner_margin(8).show(ui, |ui| {
            ui.set_width(360.0);
            let list = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            chosen = list.show(ui, |ui| show_list(ui, &rows, &mut selected)).inner;
        });
    });

    let Some(available) = chosen.and_then(|row| orders.into_iter().nth(row)) else {
        draft.step = DraftStep::More(selected);
        return;
    };
    match ClickMode::to_complete(&available) {
        Some(mode) => draft.set_mode(scene, mode),
        None if available.missing == Missing::Details => {
            draft.step = DraftStep::Form(available.order)
        }
        None => draft.begin(scene, available.order),
    }
}

/// The orders with a row each, the allowed ones first. Rows with no order follow.
fn entries<'a>(
    voice: Voice,
    declarer: Declarer<'a>,
    bar: &[OrderButton],
) -> (Vec<AvailableOrder<'a>>, Vec<ListRow>) {
    let mut entries: Vec<(AvailableOrder, ListRow)> = Vec::new();
    for available in declarer.available_orders() {
        let is_on_bar = OrderButton::of(&available.order).is_some_and(|it| bar.contains(&it));
        if is_on_bar && available.order.instrument().is_none() {
            continue;
        }
        let row = row_for(voice, declarer, &available);
        // Two potions of the same name are one choice.
        if entries.iter().all(|(_, listed)| listed.title != row.title) {
            entries.push((available, row));
        }
    }
    entries.sort_by_key(|(_, row)| !row.allowed);
    let (orders, mut rows): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let l = voice.language;
    for (kind, why) in what_each_needs(voice) {
        if orders.iter().all(|listed| listed.order.kind() != kind) {
            rows.push(ListRow {
                title: l.term(kind),
                detail: say!(l, "not-now", why = why),
                allowed: false,
            });
        }
    }
    (orders, rows)
}

fn row_for(voice: Voice, declarer: Declarer, available: &AvailableOrder) -> ListRow {
    let (l, kind) = (voice.language, available.order.kind());
    let title = match subject(voice, declarer.view, available) {
        Some(subject) => format!("{}: {subject}", l.term(kind)),
        None => l.term(kind),
    };
    let verdict = declarer.check_available(available);
    let detail = match &verdict {
        Ok(()) => effect(voice, declarer.view, available)
            .map_or_else(|| voice.explanation(kind), |it| capitalised(&it)),
        Err(why) => say!(l, "not-now", why = voice.refusal(why)),
    };
    ListRow { title, detail, allowed: verdict.is_ok() }
}

/// What tells an order from others of its kind: its thing, its power or its cell.
fn subject(voice: Voice, view: View, available: &AvailableOrder) -> Option<String> {
    let (l, order) = (voice.language, &available.order);
    match available.using {
        Using::Thing(id) => Some(voice.thing(id)),
        Using::Power(power) => Some(voice.name(&power.name)),
        Using::Ritual => Some(say!(l, "more-carry-on")),
        Using::Nothing => {
            let cell = order.cell().filter(|_| available.missing == Missing::Nothing)?;
            let is_door = matches!(order.kind(), OrderKind::Open | OrderKind::Close);
            Some(if is_door {
                format!("{} {cell}", l.term(view.map().terrain(cell)))
            } else {
                cell.to_string()
            })
        }
    }
}

/// What the power or the item that an order uses does, and what that costs.
fn effect(voice: Voice, view: View, available: &AvailableOrder) -> Option<String> {
    match available.using {
        Using::Power(power) => Some(power_in_brief(voice, power)),
        Using::Thing(id) => {
            // Drawing or dropping an item does not set it off.
            let item = view
                .thing(id)
                .item()
                .filter(|it| OrderKind::from(it.kind) == available.order.kind())?;
            item.spec.as_ref().map(|spec| voice.effect_spec(spec))
        }
        Using::Ritual | Using::Nothing => None,
    }
}

/// What a power does, and what it costs.
pub fn power_in_brief(voice: Voice, power: &Power) -> String {
    let l = voice.language;
    let cost = match power.kind {
        PowerKind::Miracle => say!(l, "cost-faith", points = power.cost),
        PowerKind::Spell => say!(l, "cost-magic", points = power.cost),
        PowerKind::Ritual => say!(l, "cost-ritual", points = power.cost, rounds = power.takes),
    };
    dotted([voice.effect_spec(&power.spec), cost])
}

/// The kinds that are listed even when the fighter lacks the means, so that players learn of them.
fn what_each_needs(voice: Voice) -> [(OrderKind, String); 12] {
    let l = voice.language;
    [
        (OrderKind::Open, voice.refusal(&Refusal::NothingToOpen)),
        (OrderKind::Close, voice.refusal(&Refusal::NothingToClose)),
        (OrderKind::Mount, voice.refusal(&Refusal::NoHorseNear)),
        (OrderKind::PickUp, say!(l, "lacks-thing-near")),
        (OrderKind::Draw, say!(l, "lacks-thing-in-pack")),
        (OrderKind::Drop, say!(l, "lacks-thing-in-hand")),
        (OrderKind::Drink, say!(l, "lacks-item")),
        (OrderKind::Use, say!(l, "lacks-item")),
        (OrderKind::Read, say!(l, "lacks-item")),
        (OrderKind::Spell, say!(l, "lacks-power")),
        (OrderKind::Ritual, say!(l, "lacks-power")),
        (OrderKind::Miracle, say!(l, "lacks-power")),
    ]
}
