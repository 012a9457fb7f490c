//! Two fighters' odds: every maneuver side by side, aiming against shooting twice, and distance.

use egui::{Grid, ScrollArea, Ui};
use egui_plot::Line;

use super::workbench::Workbench;
use crate::{
    chronicle::Voice,
    lab::{
        output::ranges,
        overlay::{self, AimOrShoot, AtDistance, BlowEstimate, BlowQuery, ManeuverOdds, Volley},
    },
    language::{Language, say},
    rules::{Fighter, RuleName, legality::Refusal},
    ui::{
        kit::{
            explain::Explained,
            plots::{percent_plot, plot_legend, still_plot},
            theme::{BAD, GOLD, GOOD, MUTED, TEXT},
            widgets::{capitalised, muted, section_title, small_print, strong, tile, value_row},
        },
        panels::{editor::house_rules::house_rules, odds_card},
    },
    view::Rgba8,
};

/// The page caches its numbers, which are slow to work out.
#[derive(Default)]
pub struct OddsPage {
    numbers: Option<OddsNumbers>,
}

struct OddsNumbers {
    /// The question, and the workbench's revision.
    worked_for: (BlowQuery, u64),
    maneuvers: Vec<ManeuverOdds>,
    volleys: Result<AimOrShoot, Refusal>,
    distances: Vec<AtDistance>,
}

/// The house rules that hold the figures of a blow's odds.
const FIGURES: [RuleName; 12] = [
    RuleName::AimPercent,
    RuleName::AimBonus,
    RuleName::LongRangeAttack,
    RuleName::RearDefense,
    RuleName::FlankDefense,
    RuleName::AllOutAttack,
    RuleName::AllOutDamage,
    RuleName::AllOutImpact,
    RuleName::CalledShotAttack,
    RuleName::CalledShotDamage,
    RuleName::CriticalDamage,
    RuleName::BlindPercent,
];

impl OddsPage {
    pub fn show_figures(ui: &mut Ui, l: Language, bench: &mut Workbench) {
        ui.add_space(6.0);
        section_title(ui, &say!(l, "lab-house-rules"));
        house_rules(
            ui,
            Voice::new(&bench.checked, l),
            FIGURES,
            &bench.checked,
            &mut bench.file.rules,
        );
    }

    pub fn show(&mut self, ui: &mut Ui, l: Language, bench: &Workbench, query: &BlowQuery) {
        let scene = bench.scene();
        let wanted = (query.clone(), bench.revision);
        self.numbers.take_if(|numbers| numbers.worked_for != wanted);
        let numbers = self.numbers.get_or_insert_with(|| OddsNumbers {
            maneuvers: overlay::side_by_side(scene, query),
            volleys: overlay::aim_or_shoot(scene, query),
            distances: overlay::by_distance(scene, query),
            worked_for: wanted,
        });
        let (voice, target) = (Voice::new(&bench.checked, l), scene.fighter(query.target));
        ScrollArea::vertical().id_salt("odds").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 10.0;
            if let Some(verdict) = ranges::where_aim_pays(voice, &numbers.distances) {
                tile(ui, |ui| aim_by_distance(ui, l, verdict, &numbers.distances));
            }
            let across = [4, 2]
                .into_iter()
                .find(|&it| ui.available_width() >= it as f32 * 290.0)
                .unwrap_or(1);
            let mut maneuvers: Vec<_> = numbers.maneuvers.iter().collect();
            maneuvers.sort_by_key(|it| it.blow.is_err());
            if across < maneuvers.len() && maneuvers.iter().any(|it| it.blow.is_ok()) {
                tile(ui, |ui| summary(ui, voice, &maneuvers, target));
            }
            for maneuvers in maneuvers.chunks(across) {
                ui.columns(across, |columns| {
                    for (ui, odds) in columns.iter_mut().zip(maneuvers) {
                        tile(ui, |ui| maneuver(ui, voice, odds, target));
                    }
                });
            }
            if let Ok(volleys) = &numbers.volleys {
                tile(ui, |ui| aim_or_shoot(ui, voice, volleys));
            }
            if numbers.distances.iter().any(|at| at.from_front.is_ok() || at.from_behind.is_ok()) {
                tile(ui, |ui| {
                    let maneuver = l.term(query.order().kind());
                    ui.label(strong(say!(l, "odds-by-distance", maneuver = maneuver)));
                    distances(ui, voice, &numbers.distances);
                });
            }
        });
    }
}

/// A table that compares the maneuvers, for when their cards do not fit side by side.
fn summary(ui: &mut Ui, voice: Voice, maneuvers: &[&ManeuverOdds], target: &Fighter) {
    let l = voice.language;
    Grid::new("summary").min_row_height(18.0).spacing([14.0, 2.0]).show(ui, |ui| {
        for heading in
            [String::new(), say!(l, "odds-chance"), say!(l, "odds-damage"), say!(l, "odds-to-fell")]
        {
            ui.label(small_print(heading));
        }
        ui.end_row();
        for blow in maneuvers.iter().filter_map(|it| it.blow.as_ref().ok()) {
            let damage = blow.odds.damage();
            ui.label(l.term(blow.declared.order.kind()));
            ui.label(strong(format!("{}%", blow.odds.chance)).color(GOLD));
            ui.label(l.decimals(damage.expected(), 1));
            ui.label(voice.sim_share(damage.chance_of_at_least(target.hp())));
            ui.end_row();
        }
    });
}

fn maneuver(ui: &mut Ui, voice: Voice, odds: &ManeuverOdds, target: &Fighter) {
    let (l, kind) = (voice.language, odds.maneuver.kind());
    match &odds.blow {
        Ok(blow) => {
            ui.set_min_height(200.0);
            odds_card::headline(ui, l.term(kind), blow.odds.chance).explains(voice, kind);
            odds_card::steps(ui, voice, &blow.declared, &blow.odds);
            ui.separator();
            odds_card::damage(ui, voice, &blow.odds, target);
        }
        Err(why) => {
            ui.label(strong(l.term(kind)).size(14.5).color(MUTED)).explains(voice, kind);
            ui.label(muted(capitalised(&voice.refusal(why))));
        }
    }
    if let Some(cell) = odds.as_if_at {
        ui.label(small_print(say!(l, "odds-as-if", cell = cell)).color(GOLD));
    }
}

fn aim_or_shoot(ui: &mut Ui, voice: Voice, AimOrShoot { aimed, twice, aim_refused }: &AimOrShoot) {
    let l = voice.language;
    section_title(ui, &say!(l, "odds-two-rounds"));
    ui.spacing_mut().item_spacing.x = 30.0;
    ui.columns_const(|[left, right]| {
        for (ui, title, volley, other) in [
            (left, say!(l, "odds-aim-and-shoot"), aimed, twice),
            (right, say!(l, "odds-shoot-twice"), twice, aimed),
        ] {
            let Volley { shots, damage, fells } = volley;
            let better = |is: bool| [MUTED, if is { GOOD } else { TEXT }];
            let chances: Vec<_> =
                shots.iter().take(6).map(|shot| format!("{}%", shot.chance)).collect();
            ui.label(strong(title));
            value_row(ui, &say!(l, "odds-chance"), &chances.join(", "), [MUTED, TEXT]);
            value_row(
                ui,
                &say!(l, "overlay-damage"),
                &l.decimals(*damage, 2),
                better(*damage > other.damage),
            );
            value_row(
                ui,
                &say!(l, "odds-to-fell"),
                &voice.sim_share(*fells),
                better(*fells > other.fells),
            );
        }
    });
    if let Some(why) = aim_refused {
        ui.label(small_print(say!(l, "odds-aim-refused", why = voice.refusal(why))).color(BAD));
    }
}

/// The damage of one aimed shot beside that of two plain ones.
fn aim_by_distance(ui: &mut Ui, l: Language, verdict: String, distances: &[AtDistance]) {
    let line = |name: &str, damage: fn(&AtDistance) -> Option<f64>| {
        let points = distances.iter().map(|at| [at.distance.0.into(), damage(at).unwrap_or(0.0)]);
        Line::new(name, points.collect::<Vec<[f64; 2]>>()).width(2.5)
    };
    let (aimed, twice) = (say!(l, "odds-aim-and-shoot"), say!(l, "odds-shoot-twice"));
    ui.label(strong(say!(l, "odds-damage-by-distance")));
    plot_legend(ui, [(aimed.clone(), GOOD), (twice.clone(), TEXT)]);
    still_plot("aim", l, say!(l, "odds-metres"), "").height(170.0).include_x(0.0).show(
        ui,
        |plot| {
            let dashed = egui_plot::LineStyle::dashed_loose();
            plot.line(line(&twice, |at| Some(at.two_rounds?.plain)).color(TEXT).style(dashed));
            plot.line(line(&aimed, |at| Some(at.two_rounds?.aimed?.1)).color(GOOD));
        },
    );
    ui.colored_label(GOLD, verdict);
}

fn distances(ui: &mut Ui, voice: Voice, distances: &[AtDistance]) {
    let l = voice.language;
    let line = |name, side: fn(&AtDistance) -> &Result<BlowEstimate, Refusal>| {
        let point = |it: &AtDistance| {
            [it.distance.0.into(), side(it).as_ref().map_or(0, |it| it.chance.0).into()]
        };
        Line::new(name, distances.iter().map(point).collect::<Vec<[f64; 2]>>()).width(2.5)
    };
    plot_legend(
        ui,
        [
            (say!(l, "odds-from-front"), Rgba8::WALK.opaque().into()),
            (say!(l, "odds-from-behind"), GOLD),
        ],
    );
    percent_plot("distance", l, say!(l, "odds-metres")).include_x(0.0).show(ui, |plot| {
        plot.line(
            line(say!(l, "odds-from-behind"), |it| &it.from_behind)
                .color(GOLD)
                .style(egui_plot::LineStyle::dashed_loose()),
        );
        plot.line(
            line(say!(l, "odds-from-front"), |it| &it.from_front).color(Rgba8::WALK.opaque()),
        );
    });
}
