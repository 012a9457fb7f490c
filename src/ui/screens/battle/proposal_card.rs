//! The card beside the pointer: what a click there would order, and what to expect of it.

use egui::{Context, Ui};

use crate::{
    chronicle::Voice,
    language::say,
    play::{Declarer, Proposal},
    rules::{Condition, DeclaredOrder, Order, RunningLoses, Scene, maneuvers::power, senses},
    ui::{
        kit::{
            explain::explanation,
            theme::{BAD, GOLD, GOOD, MUTED},
            widgets::{capitalised, small_print, strong},
        },
        panels::{board::CellCard, odds_card},
        services::battle::OrderDraft,
    },
    view::BoardCamera,
};

const NARROW: f32 = 200.0;

pub fn show(ctx: &Context, camera: &BoardCamera, voice: Voice, scene: &Scene, draft: &OrderDraft) {
    let Some(proposal) = draft.proposal() else { return };
    let (l, declarer) = (voice.language, draft.declarer(scene));
    let width = if proposal.forecast.is_some() { odds_card::WIDTH } else { NARROW };
    // Holding Shift keeps the card still, so that its rows can be hovered.
    let interactive = ctx.input(|input| input.modifiers.shift);
    let card = CellCard {
        camera,
        view: declarer.view,
        cell: proposal.cell,
        avoid: declarer.fighter.at(),
        width,
        interactive,
    };
    card.show(ctx, "proposal", |ui| match (&proposal.verdict, &proposal.forecast) {
        (Ok(declared), Some(forecast)) => {
            if let Some(target) = declared.victim() {
                odds_card::show(ui, voice, declared, scene.fighter(target), forecast);
            }
        }
        (Ok(declared), None) => {
            ui.label(strong(capitalised(&voice.intent(declared))));
            if declared.path.moves() {
                move_notes(ui, voice, declarer, proposal, declared);
            } else if let Some(spec) = power::effect_of(declarer.view, declarer.fighter, declared) {
                ui.label(small_print(capitalised(&voice.effect(spec.effect))));
            } else {
                ui.label(small_print(explanation(l, declared.order.kind())));
            }
        }
        (Err(why), _) => {
            ui.label(strong(l.term(proposal.order.kind())).color(MUTED));
            ui.label(small_print(say!(l, "not-now", why = voice.refusal(why))).color(BAD));
        }
    });
}

/// Notes on a move: what it gives up, whose back it reaches, and who could charge where it ends.
fn move_notes(
    ui: &mut Ui,
    voice: Voice,
    declarer: Declarer,
    proposal: &Proposal,
    declared: &DeclaredOrder,
) {
    const MOST_NAMES: usize = 4;
    let l = voice.language;
    let view = declarer.view;
    let end = declared.path.end();
    let names = |ids: &[_]| {
        let named = ids.iter().take(MOST_NAMES).map(|&id| voice.the_fighter(id));
        let others = ids.len().checked_sub(MOST_NAMES).filter(|&others| others > 0);
        voice.all_of(named.chain(others.map(|count| say!(l, "card-others", count = count))))
    };
    let seen =
        || view.conscious_enemies_of(declarer.fighter).any(|it| senses::finds(view, it, end));
    let hiding = declarer.fighter.is(Condition::Hidden).then(|| match seen() {
        true => (say!(l, "card-seen"), BAD),
        false => (say!(l, "card-unseen"), GOOD),
    });
    let backs = view.conscious_enemies_of(declarer.fighter).filter(|enemy| {
        view.map().in_reach(end, enemy.at()) && senses::is_behind(view, enemy, end)
    });
    let backs: Vec<_> = backs.map(|enemy| enemy.id).collect();
    let runs = matches!(declared.order, Order::Run { .. });
    let notes = [
        (end != proposal.cell).then(|| (say!(l, "card-too-far"), MUTED)),
        hiding,
        runs.then(|| (running_cost(voice, view.rules().running_loses), GOLD)),
        (!backs.is_empty()).then(|| (say!(l, "card-behind", names = names(&backs)), GOOD)),
        Some(match proposal.chargers.as_slice() {
            [] => (say!(l, "card-no-chargers"), MUTED),
            chargers => (say!(l, "card-chargers", names = names(chargers)), BAD),
        }),
    ];
    for (note, colour) in notes.into_iter().flatten() {
        ui.label(small_print(note).color(colour));
    }
}

fn running_cost(voice: Voice, loses: RunningLoses) -> String {
    match loses {
        RunningLoses::Defense => say!(voice.language, "card-no-defense"),
        RunningLoses::Dodge => say!(voice.language, "card-no-dodge"),
    }
}
