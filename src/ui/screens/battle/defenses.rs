//! The card on which a fighter's defences are shared out by hand, with each blow's chance.

use egui::{Align2, Area, Context, Grid, RichText, ScrollArea, Slider, Ui};

use crate::{
    chronicle::Voice,
    combat::Input,
    language::say,
    rules::{
        Scene, Skill,
        defense::{self, DefensePool, Threat},
        odds::odds,
    },
    ui::{
        kit::{
            theme::{self, BAD, GOLD},
            widgets::{choice_row, default_button, dialog_buttons, small_print, strong},
        },
        panels::board::{area_of, point_of},
        services::battle::DefenseDraft,
    },
    view::{BoardCamera, centre},
};

/// Returns the defences once they are confirmed.
pub fn show(
    ctx: &Context,
    camera: &BoardCamera,
    voice: Voice,
    scene: &Scene,
    draft: &mut DefenseDraft,
) -> Option<Input> {
    let l = voice.language;
    let area = area_of(camera).shrink(8.0);
    let mut input = None;
    let fighter = scene.fighter(draft.fighter);
    // On whichever half of the board the fighter is not.
    let low = point_of(camera, centre(fighter.at())).y < area.center().y;
    let pivot = if low { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
    Area::new("defenses".into()).pivot(pivot).fixed_pos(pivot.pos_in_rect(&area)).show(ctx, |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(470.0);
            ui.label(
                strong(say!(l, "defenses-title", who = voice.the_fighter(fighter.id))).size(15.0),
            );
            let count = draft.splits.len();
            if count > 1 {
                choice_row(
                    ui,
                    &mut draft.open,
                    (0..count).map(|it| (it, say!(l, "defenses-nth", nth = it + 1))),
                );
            }
            let room = area.height() - 160.0;
            ScrollArea::vertical().min_scrolled_height(room).max_height(room).show(ui, |ui| {
                let defense = draft.open;
                if defense < count {
                    ui.push_id(defense, |ui| one_defense(ui, voice, scene, draft, defense));
                }
            });
            let verdict = defense::check(scene.whole(), fighter, &draft.splits);
            if let Err(why) = &verdict {
                ui.label(small_print(say!(l, "not-now", why = voice.refusal(why))).color(BAD));
            }
            dialog_buttons(ui, |ui| {
                if ui
                    .add_enabled_ui(verdict.is_ok(), |ui| default_button(ui, say!(l, "confirm")))
                    .inner
                {
                    input = Some(Input::Defenses(fighter.id, Some(draft.splits.clone())));
                }
                if ui.button(say!(l, "defenses-default")).clicked() {
                    draft.reset();
                }
            });
        });
    });
    input
}

fn one_defense(ui: &mut Ui, voice: Voice, scene: &Scene, draft: &mut DefenseDraft, defense: usize) {
    let (l, fighter) = (voice.language, scene.fighter(draft.fighter));
    let view = scene.seen_by(Some(fighter.side()));
    let (pool, threats) = (DefensePool::of(view, fighter), defense::threats(view, fighter));
    let split = &mut draft.splits[defense];
    let kinds = pool
        .available()
        .map(|it| (it.guard.with, format!("{} {}", l.term(it.guard.with), it.guard.value)));
    ui.separator();
    let changed = choice_row(ui, &mut split.with, kinds);
    let with = split.with;
    let whole = pool.with(with).map_or(Skill::ZERO, |it| it.guard.value);
    let meets = |threat: &Threat| with.meets(view, threat.blow);
    if changed {
        split.parts.retain(|(id, _)| threats.iter().all(|it| it.id != *id || meets(it)));
        draft.fit(defense, whole);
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
            let mut value = draft.splits[defense].guard_against(id).map_or(0, |it| it.value.0);
            ui.spacing_mut().slider_width = 150.0;
            let slider =
                ui.add_enabled(threat.is_none_or(meets), Slider::new(&mut value, 0..=whole.0));
            if slider.on_disabled_hover_text(say!(l, "defenses-cannot-meet")).changed() {
                draft.assign(defense, id, Skill(value), whole);
            }
            let guard = draft.splits.iter().find_map(|split| split.guard_against(id));
            let chance = threat
                .map_or("?".to_owned(), |it| format!("{}%", odds(view, it.blow, guard).chance));
            ui.label(RichText::new(chance).font(theme::bold(15.0)).color(GOLD))
                .on_hover_text(say!(l, "defenses-chance"));
            let meeting = draft.splits.iter().position(|it| it.guard_against(id).is_some());
            if let Some(other) = meeting.filter(|&other| other != defense) {
                ui.label(small_print(say!(l, "defenses-nth", nth = other + 1)));
            }
            ui.end_row();
        }
    });
}
