//! Sharing a fighter's defences out by hand, with each blow's chance as it changes.

use egui::{Align2, Area, Context, Grid, RichText, ScrollArea, Slider, Ui};

use crate::{
    chronicle::Voice,
    combat::Input,
    language::say,
    play::Session,
    rules::{
        FighterId, Scene, Skill,
        defense::{self, BlowId, DefensePool, Split, Threat},
        odds::odds,
    },
    ui::{
        board::{area_of, point_of},
        theme::{self, BAD, GOLD},
        widgets::{actions, choice, primary, small_print, strong},
    },
    view::{Lens, centre},
};

pub struct Allotment {
    pub fighter: FighterId,
    /// One for each defence that there is a blow for, even if it has no part yet.
    splits: Vec<Split>,
    by_default: Vec<Split>,
    /// The defence whose sliders are showing.
    open: usize,
}

impl Allotment {
    pub fn new(session: &Session, fighter: FighterId) -> Self {
        let (view, defender) = (session.scene().whole(), session.scene().fighter(fighter));
        let resources = DefensePool::of(view, defender);
        let mut splits = session.default_defenses(fighter);
        let useful = resources.count.min(defense::threats(view, defender).len());
        if let Some(best) = resources.means.iter().max_by_key(|it| it.guard.value) {
            splits.resize(useful, Split { with: best.guard.with, parts: Default::default() });
        }
        Self { fighter, by_default: splits.clone(), splits, open: 0 }
    }

    /// Gives a blow so much of one defence, taking from that defence's other blows what it must.
    fn allot(&mut self, defense: usize, blow: BlowId, value: Skill, whole: Skill) {
        self.splits.iter_mut().for_each(|split| split.parts.retain(|(id, _)| *id != blow));
        let parts = &mut self.splits[defense].parts;
        parts.insert(0, (blow, value));
        fit(parts, whole);
    }
}

/// Cuts the last parts down until they all come to no more than `whole`.
fn fit(parts: &mut smallvec::SmallVec<[(BlowId, Skill); 2]>, whole: Skill) {
    let mut left = whole;
    for (_, value) in parts.iter_mut() {
        *value = left.min(*value);
        left -= *value;
    }
    parts.retain(|(_, value)| *value > Skill::ZERO);
}

pub fn show(
    ctx: &Context,
    lens: &Lens,
    voice: Voice,
    scene: &Scene,
    allotment: &mut Allotment,
) -> Option<Input> {
    let (l, area, mut input) = (voice.language, area_of(lens).shrink(8.0), None);
    let fighter = scene.fighter(allotment.fighter);
    // On whichever half of the board the fighter is not.
    let low = point_of(lens, centre(fighter.at())).y < area.center().y;
    let pivot = if low { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
    Area::new("defenses".into()).pivot(pivot).fixed_pos(pivot.pos_in_rect(&area)).show(ctx, |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(470.0);
            ui.label(
                strong(say!(l, "defenses-title", who = voice.the_fighter(fighter.id))).size(15.0),
            );
            let count = allotment.splits.len();
            if count > 1 {
                choice(
                    ui,
                    &mut allotment.open,
                    (0..count).map(|it| (it, say!(l, "defenses-nth", nth = it + 1))),
                );
            }
            let room = area.height() - 160.0;
            ScrollArea::vertical().min_scrolled_height(room).max_height(room).show(ui, |ui| {
                let defense = allotment.open;
                if defense < count {
                    ui.push_id(defense, |ui| one_defense(ui, voice, scene, allotment, defense));
                }
            });
            let verdict = defense::check(scene.whole(), fighter, &allotment.splits);
            if let Err(why) = &verdict {
                ui.label(small_print(say!(l, "not-now", why = voice.refusal(why))).color(BAD));
            }
            actions(ui, |ui| {
                if ui.add_enabled_ui(verdict.is_ok(), |ui| primary(ui, say!(l, "confirm"))).inner {
                    input = Some(Input::Defenses(fighter.id, Some(allotment.splits.clone())));
                }
                if ui.button(say!(l, "defenses-default")).clicked() {
                    allotment.splits.clone_from(&allotment.by_default);
                }
            });
        });
    });
    input
}

fn one_defense(
    ui: &mut Ui,
    voice: Voice,
    scene: &Scene,
    allotment: &mut Allotment,
    defense: usize,
) {
    let (l, fighter) = (voice.language, scene.fighter(allotment.fighter));
    let view = scene.seen_by(Some(fighter.side()));
    let (resources, threats) = (DefensePool::of(view, fighter), defense::threats(view, fighter));
    let split = &mut allotment.splits[defense];
    let means = resources
        .means
        .iter()
        .map(|it| (it.guard.with, format!("{} {}", l.term(it.guard.with), it.guard.value)));
    ui.separator();
    let changed = choice(ui, &mut split.with, means);
    let with = split.with;
    let whole = resources.with(with).map_or(Skill::ZERO, |it| it.guard.value);
    let meets = |threat: &Threat| with.meets(view, threat.blow);
    if changed {
        split.parts.retain(|(id, _)| threats.iter().all(|it| it.id != *id || meets(it)));
        fit(&mut split.parts, whole);
    }

    let named = threats.iter().map(|threat| (threat.id, Some(threat)));
    let nameless = view.nameless_blows_at(fighter).into_iter().map(|id| (id, None));
    Grid::new("blows").num_columns(4).show(ui, |ui| {
        for (id, threat) in named.chain(nameless) {
            let name =
                threat.map_or_else(|| say!(l, "unseen-blow"), |_| voice.fighter(id.attacker));
            ui.scope(|ui| {
                ui.set_width(120.0);
                ui.add(egui::Label::new(name).truncate());
            });
            let mut value = allotment.splits[defense].guard_against(id).map_or(0, |it| it.value.0);
            ui.spacing_mut().slider_width = 150.0;
            let slider =
                ui.add_enabled(threat.is_none_or(meets), Slider::new(&mut value, 0..=whole.0));
            if slider.on_disabled_hover_text(say!(l, "defenses-cannot-meet")).changed() {
                allotment.allot(defense, id, Skill(value), whole);
            }
            let guard = allotment.splits.iter().find_map(|split| split.guard_against(id));
            let chance = threat
                .map_or("?".to_owned(), |it| format!("{}%", odds(view, it.blow, guard).chance));
            ui.label(RichText::new(chance).font(theme::bold(15.0)).color(GOLD))
                .on_hover_text(say!(l, "defenses-chance"));
            let meeting = allotment.splits.iter().position(|it| it.guard_against(id).is_some());
            if let Some(other) = meeting.filter(|&other| other != defense) {
                ui.label(small_print(say!(l, "defenses-nth", nth = other + 1)));
            }
            ui.end_row();
        }
    });
}
