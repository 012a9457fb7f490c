//! The board during a battle: what the pointer does to it, and all that is marked on it.

use egui::{Painter, Ui};
use egui_phosphor::fill as icon;

use super::{
    Intent, cards, defenses,
    draft::{Draft, Step},
    forms, more,
    screen::BattleUi,
    table::{Pointing, Prompt},
};
use crate::{
    board::Path,
    chronicle::Voice,
    combat::Phase,
    rules::{DeclaredOrder, Fighter, FighterId, Order, danger, legality},
    ui::{
        board::{Board, Panning, labels},
        theme::{BAD, GOLD, TABLE, TEXT},
    },
    view::{Ink, Line, Mark, art::Portrait, centre, intent_marks, rear_arc_marks},
};

/// `listed` is the fighter whose card is under the pointer.
pub fn show(ui: &mut Ui, screen: &mut BattleUi, listed: Option<FighterId>) {
    let (shown, view) = (screen.shown, screen.shown.view());
    let board = Board::show(ui, &mut screen.desk.lens, view, Panning::AnyButton);
    follow_the_actor(ui, screen);
    point_and_click(ui, screen, &board);

    let pointed = screen.table.pointing.cell;
    let hovered =
        listed.and_then(|id| view.fighter(id)).or(pointed.and_then(|cell| view.living_at(cell)));
    let mut marks = declared_marks(screen);
    let actor = screen.table.actor().and_then(|id| view.fighter(id));
    let selected = hovered.or(screen.table.inspected.and_then(|id| view.fighter(id))).or(actor);
    let turning = matches!(&screen.table.prompt, Some(Prompt::Orders(it)) if matches!(it.step, Step::Facing(_)));
    if let Some(fighter) =
        selected.filter(|it| it.is_conscious() && shown.motion.is_none() && !turning)
    {
        marks.extend(rear_arc_marks(view, fighter.at(), fighter.stance.facing));
    }
    marks.extend(actor.map(|actor| Mark::Ring(actor.at(), Ink::GOLD)));
    let cursor = listed.and(hovered).map(Fighter::at).or(pointed);
    marks.extend(cursor.map(|cell| Mark::Cursor(cell, Ink::PARCHMENT.faded(0.8))));
    if let Some(Prompt::Orders(draft)) = &screen.table.prompt {
        marks.extend(draft_marks(screen, draft));
        screen.desk.wash = draft.choices.wash.clone();
    }
    screen.desk.marks.0 = marks;

    labels::coordinates(&board.painter, &screen.desk.lens, view.map());
    labels::states(&board.painter, &screen.desk.lens, shown);
    tags(&board.painter, screen, hovered);
    labels::callouts(&board.painter, &screen.desk.lens, shown, screen.voice());

    let (table, lens) = (&mut *screen.table, &screen.desk.lens);
    let voice = Voice::new(&table.session.scenario, screen.desk.settings.language);
    match &mut table.prompt {
        Some(Prompt::Orders(draft)) => {
            cards::show(ui, lens, voice, shown.scene(), draft);
            let before = draft.tool.clone();
            more::show(ui, lens, voice, shown.scene(), draft);
            forms::show(ui, lens, voice, shown.scene(), draft);
            if draft.tool != before && table.pointing.by_keys {
                table.pointing.cell = draft.first_stop(shown.scene(), pointed);
            }
        }
        Some(Prompt::Defenses(allotment)) => {
            screen.intents.extend(
                defenses::show(ui, lens, voice, shown.scene(), allotment).map(Intent::Submit),
            );
        }
        _ => {}
    }
}

/// Each fighter is brought into view as its turn comes.
fn follow_the_actor(ui: &Ui, screen: &mut BattleUi) {
    let actor = screen.table.actor().map(|id| screen.shown.scene().fighter(id).at());
    let followed = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default("followed".into()), actor));
    if let Some(cell) = actor.filter(|_| followed != actor) {
        screen.desk.lens.reveal(centre(cell));
    }
}

fn point_and_click(ui: &Ui, screen: &mut BattleUi, board: &Board) {
    let (scene, pointing) = (screen.shown.scene(), &mut screen.table.pointing);
    let (moved, holds_card) = ui.input(|input| {
        let moved = input.events.iter().any(|it| matches!(it, egui::Event::PointerMoved(_)));
        (moved, input.modifiers.shift)
    });
    let clicked = board.response.clicked();
    if clicked || (!holds_card && (moved || !pointing.by_keys)) {
        *pointing = Pointing { cell: board.pointed, by_keys: false };
    }
    match &mut screen.table.prompt {
        Some(Prompt::Orders(draft)) if draft.finished().is_none() => {
            if clicked {
                draft.choose(scene, pointing.cell);
            } else if board.response.secondary_clicked() {
                draft.cancel(scene);
            }
            draft.point_at(scene, pointing.cell);
        }
        None if clicked => screen.intents.push(Intent::Skip),
        _ => {}
    }
}

/// The orders that have yet to be carried out, and the aims that are being held.
fn declared_marks(screen: &BattleUi) -> Vec<Mark> {
    let (view, moving) = (screen.shown.view(), screen.shown.motion.is_some());
    let pending = |fighter: &Fighter| match screen.table.phase_shown(screen.shown) {
        Phase::Orders | Phase::Defenses => true,
        Phase::Beat(beat) => {
            fighter.initiative_total().is_some_and(|it| it < beat || (it == beat && !moving))
        }
        Phase::BetweenRounds | Phase::Upkeep | Phase::Over(_) => false,
    };
    let mut marks = Vec::new();
    for fighter in view.fighters().filter(|it| it.is_conscious()) {
        let ink = Ink::of_side(fighter.side());
        for declared in view.orders_of(fighter).filter(|_| pending(fighter)) {
            // A charge finds its way anew once its target has moved.
            let charges = declared.victim().is_some() && declared.path.moves();
            let current = charges.then(|| legality::recheck(view, fighter, &[], declared));
            let lost = DeclaredOrder { path: Path::staying(fighter.at()), ..declared.clone() };
            let shown = current.map_or(declared.clone(), |verdict| verdict.unwrap_or(lost));
            marks.extend(intent_marks(view, &shown, Line::Dashed, ink));
        }
        let doomed = fighter.status.ritual.as_ref().and_then(|work| work.order.target());
        marks.extend(
            doomed.and_then(|&id| view.fighter(id)).map(|it| Mark::Reticle(it.at(), Ink::MAGIC)),
        );
        if let Some(target) = fighter.status.aim.and_then(|aim| view.fighter(aim.target)) {
            marks.push(Mark::Reticle(target.at(), ink));
            marks.push(Mark::Arrow(vec![fighter.at(), target.at()], Line::Solid, ink.faded(0.3)));
        }
    }
    marks
}

fn draft_marks(screen: &BattleUi, draft: &Draft) -> Vec<Mark> {
    let scene = screen.shown.scene();
    let declarer = draft.declarer(scene);
    let (view, fighter) = (declarer.view, declarer.fighter);
    let advised =
        draft.advice.as_ref().and_then(|it| legality::check_all(view, fighter, &it.orders).ok());
    let settled = draft.given.iter().chain(advised.iter().flatten());
    let mut marks: Vec<_> =
        settled.flat_map(|it| intent_marks(view, it, Line::Solid, Ink::GOLD)).collect();

    let mut propose = |order: &Order| {
        let Ok(declared) = declarer.judge(order) else { return };
        marks.extend(intent_marks(view, &declared, Line::Solid, Ink::PARCHMENT));
    };
    match &draft.step {
        Step::Facing(order) => {
            propose(order);
            let (_, end, facing) = draft.faced(scene, order, screen.table.pointing.cell);
            marks.extend(rear_arc_marks(view, end, facing));
            marks.push(Mark::Ghost(Portrait::of(fighter, view.things()), end, facing));
        }
        Step::Part(order, _) => propose(order),
        _ => {}
    }
    if let Some(proposal) = draft.proposal() {
        if let Ok(declared) = &proposal.verdict {
            marks.extend(intent_marks(view, declared, Line::Solid, Ink::PARCHMENT));
        }
        marks.extend(
            proposal.chargers.iter().map(|&id| Mark::Ring(scene.fighter(id).at(), Ink::BLOOD)),
        );
    }
    marks
}

/// The chance to hit each target, the blows coming at the actor, how far each ritual has got, and
/// the name of who is pointed at, unless the odds card has it.
fn tags(painter: &Painter, screen: &BattleUi, hovered: Option<&Fighter>) {
    let (scene, view) = (screen.shown.scene(), screen.shown.view());
    let mut tags = labels::Tags::new(painter, &screen.desk.lens, screen.shown);
    if let Some(Prompt::Orders(draft)) = &screen.table.prompt {
        let actor = scene.fighter(draft.actor);
        let incoming = draft.proposal().and_then(|it| it.incoming.clone()).unwrap_or_else(|| {
            danger::incoming(view, actor).iter().map(|(_, odds)| odds.chance).collect()
        });
        if !incoming.is_empty() {
            let chances: String = incoming.iter().take(3).map(|it| format!(" {it}%")).collect();
            tags.add(actor, &format!("{}{chances}", icon::WARNING), [TABLE, BAD]);
        }
        for (id, chance) in draft.choices.targets.iter().filter(|_| draft.step == Step::Pointing) {
            let text = chance.map_or(icon::CROSSHAIR.to_owned(), |chance| format!("{chance}%"));
            tags.add(scene.fighter(*id), &text, [GOLD, TABLE]);
        }
    }
    for caster in view.fighters() {
        let Some(work) = &caster.status.ritual else { continue };
        let Some(power) = work.order.instrument().and_then(|it| caster.profile.power(it)) else {
            continue;
        };
        let progress = format!("{} {}/{}", icon::FLAME, work.done, power.takes);
        tags.add(caster, &progress, [TABLE, Ink::MAGIC.into()]);
    }
    let carded = matches!(&screen.table.prompt, Some(Prompt::Orders(draft))
        if draft.proposal().is_some_and(|it| it.forecast.is_some()));
    if let Some(fighter) = hovered.filter(|_| !carded) {
        tags.add(fighter, &screen.voice().word(fighter.name()), [TABLE, TEXT]);
    }
}
