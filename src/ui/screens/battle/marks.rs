//! What is marked on the board during a battle: arrows, rings, rear arcs and tags.

use egui::Painter;
use egui_phosphor::fill as icon;

use crate::{
    board::{Cell, Path},
    rules::{DeclaredOrder, Fighter, FighterId, Order, Scene, Stance, View, legality, senses},
    ui::{
        kit::theme::{BACKGROUND, BAD, GOLD, GOOD, TEXT},
        panels::board::labels,
        services::{
            battle::{BattleView, DraftStep, OrderDraft},
            order_button::OrderButton,
        },
    },
    view::{
        ArrowStyle, BoardCamera, BoardMark, Rgba8, art::Miniature, goal_marks, order_marks,
        rear_arc_marks,
    },
};

/// What the pointer is on, or has picked out, beside the board.
#[derive(Clone, Copy)]
pub struct Highlights {
    pub hovered_card: Option<FighterId>,
    pub inspected: Option<FighterId>,
    pub hovered_button: Option<OrderButton>,
}

impl Highlights {
    /// Whom an overlay is about: the fighter picked out in the list, or else the one to choose for.
    pub fn subject(self, battle: BattleView) -> Option<FighterId> {
        let first = || battle.shown.view().fighters().find(|it| it.is_conscious()).map(Fighter::id);
        self.hovered_card.or(self.inspected).or(battle.actor()).or_else(first)
    }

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
    let mut marks = match battle.order_draft() {
        Some(draft) => previewed_marks(view, draft, hovered.map(Fighter::id)),
        None => declared_marks(battle, hovered.map(Fighter::id)),
    };
    marks.extend(aim_and_ritual_marks(view));
    marks.extend(goal_marks(view));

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
        marks.extend(draft_marks(battle.shown.scene(), draft));
    }
    marks
}

/// An order's colour: bold if it is by or at a fighter `in_hand`, and otherwise faint.
fn emphasis(by: &Fighter, target: Option<FighterId>, in_hand: &[Option<FighterId>]) -> Rgba8 {
    let matters = in_hand.iter().flatten().any(|&id| id == by.id || Some(id) == target);
    Rgba8::of_side(by.side()).faded(if matters { 1.0 } else { 0.28 })
}

/// The others' orders, as they would turn out after the order that is pointed at.
fn previewed_marks(view: View, draft: &OrderDraft, hovered: Option<FighterId>) -> Vec<BoardMark> {
    let preview = draft.preview();
    let colour =
        |id, target| emphasis(preview.after.fighter(id), target, &[Some(draft.actor), hovered]);
    let walk = |id, target, path: &Path| {
        path.moves().then(|| {
            BoardMark::Arrow(path.cells().collect(), ArrowStyle::Dotted, colour(id, target))
        })
    };
    let moves = preview.moves.iter().filter(|(id, _)| *id != draft.actor);
    let mut marks: Vec<_> = moves.filter_map(|(id, path)| walk(*id, None, path)).collect();
    for blow in preview.blows.iter().filter(|blow| blow.attacker != draft.actor) {
        let path = &blow.report.declared.path;
        marks.extend(walk(blow.attacker, Some(blow.report.target), path));
        marks.push(BoardMark::Arrow(
            vec![path.end(), blow.lands_on],
            ArrowStyle::Dashed,
            colour(blow.attacker, Some(blow.report.target)),
        ));
    }
    for other in view.fighters().filter(|it| it.is_conscious() && it.id != draft.actor) {
        let rest = view.orders_of(other).filter(|it| it.victim().is_none() && !it.path.moves());
        marks.extend(rest.flat_map(|it| {
            order_marks(view, it, ArrowStyle::Dashed, colour(other.id, it.order.target().copied()))
        }));
    }
    marks
}

/// The orders that have yet to be carried out.
fn declared_marks(battle: BattleView, hovered: Option<FighterId>) -> Vec<BoardMark> {
    let (view, frame) = (battle.shown.view(), battle.frame_shown());
    let is_pending = |fighter: &&Fighter| {
        let is_acting = battle.shown.animation.is_some() && frame.acts_next(fighter.id);
        frame.phase().is_before_the_beat_of(fighter) && !is_acting
    };
    let mut marks = Vec::new();
    for fighter in view.fighters().filter(is_pending) {
        for declared in view.orders_of(fighter) {
            let colour =
                emphasis(fighter, declared.order.target().copied(), &[battle.actor(), hovered]);
            // A charge's path is found again, since its target may have moved.
            let charges = declared.victim().is_some() && declared.path.moves();
            let current = charges.then(|| legality::recheck(view, fighter, &[], declared));
            let lost = DeclaredOrder { path: Path::staying(fighter.at()), ..declared.clone() };
            let shown = current.map_or(declared.clone(), |verdict| verdict.unwrap_or(lost));
            marks.extend(order_marks(view, &shown, ArrowStyle::Dashed, colour));
        }
    }
    marks
}

fn aim_and_ritual_marks(view: View) -> Vec<BoardMark> {
    let mut marks = Vec::new();
    for fighter in view.fighters().filter(|it| it.is_conscious()) {
        let colour = Rgba8::of_side(fighter.side());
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
fn draft_marks(scene: &Scene, draft: &OrderDraft) -> Vec<BoardMark> {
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
            let Stance { at: end, facing } = draft.preview().after.fighter(draft.actor).stance;
            marks.extend(rear_arc_marks(view, end, facing));
            marks.push(BoardMark::Ghost(Miniature::of(fighter, view.things()), end, facing));
        }
        DraftStep::Part(order, _) => propose(order),
        _ => {}
    }
    if let Some(Ok(declared)) = draft.proposal().map(|it| &it.verdict) {
        marks.extend(order_marks(view, declared, ArrowStyle::Solid, Rgba8::PARCHMENT));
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
    let named_by_goals = view.goals().iter().filter_map(|goal| view.fighter(goal.kind.fighter()?));
    let mut named_by_goals: Vec<_> = named_by_goals.filter(|it| it.is_conscious()).collect();
    named_by_goals.dedup_by_key(|it| it.id);
    if let Some(draft) = battle.order_draft() {
        let actor = scene.fighter(draft.actor);
        for end in draft.options.offered_charge_ends() {
            let behind = senses::is_behind(view, scene.fighter(end.target), end.cell);
            let colours = if behind { [GOOD, BACKGROUND] } else { [BACKGROUND, GOLD] };
            tags.add_on_cell(end.cell, &end.chance.to_string(), colours);
        }
        let incoming: Vec<_> =
            draft.preview().blows_at(actor.id).map(|it| it.report.odds.chance).collect();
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
    for fighter in named_by_goals {
        tags.add(fighter, icon::FLAG_BANNER, [BACKGROUND, GOLD]);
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
        tags.add(fighter, &battle.voice.word(fighter.shown_name()), [BACKGROUND, TEXT]);
    }
}
