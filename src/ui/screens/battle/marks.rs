//! What is marked on the board during a battle: arrows, rings, rear arcs and tags.

use egui::Painter;
use egui_phosphor::fill as icon;

use crate::{
    board::{Cell, Path},
    combat::Phase,
    rules::{DeclaredOrder, Fighter, FighterId, Order, Scene, Stance, View, danger, legality},
    ui::{
        kit::theme::{BACKGROUND, BAD, GOLD, TEXT},
        panels::board::labels,
        services::battle::{BattleView, DraftStep, OrderDraft},
    },
    view::{ArrowStyle, BoardCamera, BoardMark, Rgba8, art::Portrait, order_marks, rear_arc_marks},
};

/// The fighters that the initiative list picks out.
#[derive(Clone, Copy)]
pub struct Highlights {
    pub hovered_card: Option<FighterId>,
    pub inspected: Option<FighterId>,
}

impl Highlights {
    /// The fighter under the pointer, in the list or on the board.
    pub fn hovered<'a>(self, view: View<'a>, pointed: Option<Cell>) -> Option<&'a Fighter> {
        let on_board = pointed.and_then(|cell| view.living_at(cell));
        self.hovered_card.and_then(|id| view.fighter(id)).or(on_board)
    }
}

pub fn board_marks(
    battle: BattleView,
    pointed: Option<Cell>,
    highlights: Highlights,
) -> Vec<BoardMark> {
    let view = battle.shown.view();
    let hovered = highlights.hovered(view, pointed);
    let actor = battle.actor().and_then(|id| view.fighter(id));
    let mut marks = declared_marks(battle);

    let selected = hovered.or(highlights.inspected.and_then(|id| view.fighter(id))).or(actor);
    let turning = battle.order_draft().is_some_and(|it| matches!(it.step, DraftStep::Facing(_)));
    if let Some(fighter) = selected
        && fighter.is_conscious()
        && battle.shown.animation.is_none()
        && !turning
    {
        marks.extend(rear_arc_marks(view, fighter.at(), fighter.stance.facing));
    }
    marks.extend(actor.map(|actor| BoardMark::Ring(actor.at(), Rgba8::GOLD)));
    let cursor = highlights.hovered_card.and(hovered).map(Fighter::at).or(pointed);
    marks.extend(cursor.map(|cell| BoardMark::Cursor(cell, Rgba8::PARCHMENT.faded(0.8))));
    if let Some(draft) = battle.order_draft() {
        marks.extend(draft_marks(battle.shown.scene(), draft, pointed));
    }
    marks
}

/// The orders that have yet to be carried out, and the aims that are being held.
fn declared_marks(battle: BattleView) -> Vec<BoardMark> {
    let (view, moving) = (battle.shown.view(), battle.shown.animation.is_some());
    let pending = |fighter: &Fighter| match battle.phase_shown() {
        Phase::Orders | Phase::Defenses => true,
        Phase::Beat(beat) => {
            fighter.initiative_total().is_some_and(|it| it < beat || (it == beat && !moving))
        }
        Phase::BetweenRounds | Phase::Upkeep | Phase::Over(_) => false,
    };
    let mut marks = Vec::new();
    for fighter in view.fighters().filter(|it| it.is_conscious()) {
        let colour = Rgba8::of_side(fighter.side());
        for declared in view.orders_of(fighter).filter(|_| pending(fighter)) {
            // A charge's path is found again, since its target may have moved.
            let charges = declared.victim().is_some() && declared.path.moves();
            let current = charges.then(|| legality::recheck(view, fighter, &[], declared));
            let lost = DeclaredOrder { path: Path::staying(fighter.at()), ..declared.clone() };
            let shown = current.map_or(declared.clone(), |verdict| verdict.unwrap_or(lost));
            marks.extend(order_marks(view, &shown, ArrowStyle::Dashed, colour));
        }
        let ritual_target = fighter.status.ritual.as_ref().and_then(|work| work.order.target());
        marks.extend(
            ritual_target
                .and_then(|&id| view.fighter(id))
                .map(|it| BoardMark::Reticle(it.at(), Rgba8::MAGIC)),
        );
        if let Some(target) = fighter.status.aim.and_then(|aim| view.fighter(aim.target)) {
            marks.push(BoardMark::Reticle(target.at(), colour));
            marks.push(BoardMark::Arrow(
                vec![fighter.at(), target.at()],
                ArrowStyle::Solid,
                colour.faded(0.3),
            ));
        }
    }
    marks
}

/// The orders that are given, advised or being pointed at.
fn draft_marks(scene: &Scene, draft: &OrderDraft, pointed: Option<Cell>) -> Vec<BoardMark> {
    let declarer = draft.declarer(scene);
    let (view, fighter) = (declarer.view, declarer.fighter);
    let advised =
        draft.advice.as_ref().and_then(|it| legality::check_all(view, fighter, &it.orders).ok());
    let settled = draft.given.iter().chain(advised.iter().flatten());
    let mut marks: Vec<_> =
        settled.flat_map(|it| order_marks(view, it, ArrowStyle::Solid, Rgba8::GOLD)).collect();

    let mut propose = |order: &Order| {
        let Ok(declared) = declarer.check(order) else { return };
        marks.extend(order_marks(view, &declared, ArrowStyle::Solid, Rgba8::PARCHMENT));
    };
    match &draft.step {
        DraftStep::Facing(order) => {
            propose(order);
            let Stance { at: end, facing } = declarer.stance_after(order, pointed);
            marks.extend(rear_arc_marks(view, end, facing));
            marks.push(BoardMark::Ghost(Portrait::of(fighter, view.things()), end, facing));
        }
        DraftStep::Part(order, _) => propose(order),
        _ => {}
    }
    if let Some(proposal) = draft.proposal() {
        if let Ok(declared) = &proposal.verdict {
            marks.extend(order_marks(view, declared, ArrowStyle::Solid, Rgba8::PARCHMENT));
        }
        marks.extend(
            proposal
                .chargers
                .iter()
                .map(|&id| BoardMark::Ring(scene.fighter(id).at(), Rgba8::BLOOD)),
        );
    }
    marks
}

/// The chance to hit each target, the blows coming at the actor, how far each ritual has got, and
/// the name of who is pointed at, unless the odds card has it.
pub fn paint_tags(
    painter: &Painter,
    camera: &BoardCamera,
    battle: BattleView,
    hovered: Option<&Fighter>,
) {
    let (scene, view) = (battle.shown.scene(), battle.shown.view());
    let mut tags = labels::TokenTags::new(painter, camera, battle.shown);
    if let Some(draft) = battle.order_draft() {
        let actor = scene.fighter(draft.actor);
        let incoming = draft.proposal().and_then(|it| it.incoming.clone()).unwrap_or_else(|| {
            danger::incoming(view, actor).iter().map(|(_, odds)| odds.chance).collect()
        });
        if !incoming.is_empty() {
            let chances: String = incoming.iter().take(3).map(|it| format!(" {it}%")).collect();
            tags.add(actor, &format!("{}{chances}", icon::WARNING), [BACKGROUND, BAD]);
        }
        for (id, chance) in
            draft.options.targets.iter().filter(|_| draft.step == DraftStep::Pointing)
        {
            let text = chance.map_or(icon::CROSSHAIR.to_owned(), |chance| format!("{chance}%"));
            tags.add(scene.fighter(*id), &text, [GOLD, BACKGROUND]);
        }
    }
    for caster in view.fighters() {
        let Some(work) = &caster.status.ritual else { continue };
        let Some(power) = work.order.instrument().and_then(|it| caster.profile.power(it)) else {
            continue;
        };
        let progress = format!("{} {}/{}", icon::FLAME, work.done, power.takes);
        tags.add(caster, &progress, [BACKGROUND, Rgba8::MAGIC.into()]);
    }
    let proposal = battle.order_draft().and_then(OrderDraft::proposal);
    let named_on_card = proposal.is_some_and(|it| it.forecast.is_some());
    if let Some(fighter) = hovered.filter(|_| !named_on_card) {
        tags.add(fighter, &battle.voice.word(fighter.name()), [BACKGROUND, TEXT]);
    }
}
