//! The card beside the pointer: what a click there would order, and what to expect of it.

use egui::{Context, Ui};

use super::incoming;
use crate::{
    board::{Cell, Metres, Terrain},
    chronicle::Voice,
    language::say,
    play::{Declarer, Preview, Proposal},
    rules::{
        Condition, DeclaredOrder, Order, RunningLoses, View, defense, forecast::Forecast,
        legality::Refusal, maneuvers::power, senses, zone,
    },
    ui::{
        kit::{
            theme::{BAD, GOLD, GOOD, MUTED},
            widgets::{capitalised, small_print, strong},
        },
        panels::{board::CellCard, odds_card},
        services::battle::{BattleView, DraftStep, OrderDraft},
    },
    view::BoardCamera,
};

const NARROW: f32 = 220.0;

pub fn show(ctx: &Context, camera: &BoardCamera, battle: BattleView, cell: Cell) {
    let (voice, view) = (battle.voice, battle.shown.view());
    let draft = battle.order_draft();
    if draft.is_some_and(|draft| draft.step != DraftStep::Pointing) {
        return;
    }
    let proposed = draft.and_then(|draft| Some((draft, draft.proposal()?)));
    let terrain = notable_terrain(view, cell);
    if proposed.is_none() && (terrain.is_none() || battle.shown.animation.is_some()) {
        return;
    }
    let is_a_blow = proposed.is_some_and(|(_, proposal)| proposal.forecast.is_some());
    let card = CellCard {
        camera,
        view,
        cell,
        avoid: &proposed
            .map_or_else(Vec::new, |(draft, proposal)| cells_described(view, draft, proposal)),
        width: if is_a_blow { odds_card::WIDTH } else { NARROW },
        // Holding Shift keeps the card still, so that its rows can be hovered.
        interactive: ctx.input(|input| input.modifiers.shift),
    };
    card.show(ctx, "proposal", |ui| {
        if let Some((draft, proposal)) = proposed {
            describe(ui, voice, draft.declarer(battle.shown.scene()), proposal, draft.preview());
        }
        if let Some(terrain) = terrain.filter(|_| !is_a_blow) {
            if proposed.is_some() {
                ui.separator();
            }
            ui.label(strong(capitalised(&voice.language.term(terrain))).size(12.5));
            ui.label(small_print(voice.explanation(terrain)));
        }
    });
}

/// None for the kinds of floor that differ only in looks.
fn notable_terrain(view: View, cell: Cell) -> Option<Terrain> {
    use Terrain::{Darkness, Flagstones, Ground, Planks, Road};
    match view.map().contains(cell).then(|| view.map().terrain(cell))? {
        Ground | Road | Planks | Flagstones => view.is_dark(cell).then_some(Darkness),
        terrain => Some(terrain),
    }
}

/// The fighter, its path and its target, and those who would strike it.
fn cells_described(view: View, draft: &OrderDraft, proposal: &Proposal) -> Vec<Cell> {
    let path = proposal.verdict.iter().flat_map(|declared| declared.path.cells());
    let attackers = draft.preview().blows_at(draft.actor).map(|blow| blow.attacker);
    let named = [draft.actor].into_iter().chain(proposal.order.target().copied()).chain(attackers);
    path.chain(named.filter_map(|id| Some(view.fighter(id)?.at()))).collect()
}

fn describe(ui: &mut Ui, voice: Voice, declarer: Declarer, proposal: &Proposal, preview: &Preview) {
    let (l, Declarer { view, fighter, given, .. }) = (voice.language, declarer);
    let declared = match &proposal.verdict {
        Ok(declared) => declared,
        Err(why) => {
            ui.label(strong(l.term(proposal.order.kind())).color(MUTED));
            ui.label(small_print(say!(l, "not-now", why = voice.refusal(why))).color(BAD));
            return;
        }
    };
    if let Some((forecast, target)) = proposal.forecast.as_ref().zip(declared.victim()) {
        // The forecast does not know of a faster fighter's orders, which the Narrator may have typed.
        let earlier = given.iter().filter(|order| order.victim().is_some()).count();
        let struck =
            preview.blows_by(fighter.id).nth(earlier).filter(|it| it.report.target == target);
        let expected = struck.map_or(&forecast.expected, |blow| &blow.report.odds).clone();
        let forecast = Forecast { expected, ..forecast.clone() };
        odds_card::show(ui, voice, view, declared, declarer.scene.fighter(target), &forecast);
        if struck.is_none() {
            ui.label(small_print(say!(l, "card-blow-fails")).color(BAD));
        }
        incoming::show(ui, voice, preview, fighter.id);
        return;
    }
    ui.label(strong(capitalised(&voice.intent(declared))));
    incoming::show(ui, voice, preview, fighter.id);
    if declared.path.moves() {
        move_notes(ui, voice, declarer, proposal, declared, preview);
    } else if let Some(spec) = power::effect_of(view, fighter, declared) {
        ui.label(small_print(capitalised(&voice.effect(&spec.effect))));
    } else {
        ui.label(small_print(voice.explanation(declared.order.kind())));
    }
}

/// What a move gives up, which blows it escapes, whose back it reaches, and who could charge next.
fn move_notes(
    ui: &mut Ui,
    voice: Voice,
    declarer: Declarer,
    proposal: &Proposal,
    declared: &DeclaredOrder,
    preview: &Preview,
) {
    const MOST_NAMES: usize = 4;
    let l = voice.language;
    let Declarer { view, fighter, .. } = declarer;
    let (after, end) = (preview.after.whole(), preview.after.fighter(fighter.id).at());
    let names = |ids: &[_]| {
        let named = ids.iter().take(MOST_NAMES).map(|&id| voice.the_fighter(id));
        let others = ids.len().checked_sub(MOST_NAMES).filter(|&others| others > 0);
        voice.all_of(named.chain(others.map(|count| say!(l, "card-others", count = count))))
    };
    let seen = || after.conscious_enemies_of(fighter).any(|it| senses::finds(after, it, end));
    let hiding = declarer.fighter.is(Condition::Hidden).then(|| match seen() {
        true => (say!(l, "card-seen"), BAD),
        false => (say!(l, "card-unseen"), GOOD),
    });
    let backs = after.conscious_enemies_of(fighter).filter(|enemy| {
        view.map().in_reach(end, enemy.at()) && senses::is_behind(view, enemy, end)
    });
    let backs: Vec<_> = backs.map(|enemy| enemy.id).collect();
    let runs = matches!(declared.order, Order::Run { .. });
    let strikes = |id| preview.blows_at(fighter.id).any(|blow| blow.attacker == id);
    let mut escaped: Vec<_> =
        defense::threats(view, fighter).iter().map(|it| it.id.attacker).collect();
    escaped.dedup();
    escaped.retain(|&id| !strikes(id));
    let mut chargers = preview.chargers_of(fighter.id);
    let is_safe = chargers.is_empty() && preview.blows_at(fighter.id).next().is_none();
    chargers.retain(|&id| !strikes(id));
    let in_a_zone =
        zone::controlled_cells(view, fighter, Metres::UNLIMITED).any(|cell| cell == end);
    let falls_short = match &proposal.no_charge {
        None | Some(Refusal::OutOfReach) => say!(l, "card-too-far"),
        Some(why) => say!(l, "card-no-charge", why = voice.refusal(why)),
    };
    let notes = [
        (declared.path.end() != proposal.cell).then_some((falls_short, MUTED)),
        (declared.path.end() != end).then(|| (say!(l, "card-stops-short", cell = end), GOLD)),
        hiding,
        runs.then(|| (running_cost(voice, view.rules().running_loses), GOLD)),
        (!escaped.is_empty()).then(|| (say!(l, "card-escapes", names = names(&escaped)), GOOD)),
        (!backs.is_empty()).then(|| (say!(l, "card-behind", names = names(&backs)), GOOD)),
        in_a_zone.then(|| (say!(l, "card-zone"), MUTED)),
        (!chargers.is_empty()).then(|| (say!(l, "card-chargers", names = names(&chargers)), BAD)),
        is_safe.then(|| (say!(l, "card-no-chargers"), MUTED)),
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
