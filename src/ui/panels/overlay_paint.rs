//! Turns each overlay's values into colours, with a legend.

use egui::{Align2, Color32, Label, Painter, RichText, Sense, StrokeKind, Ui, vec2};
use strum::{EnumIter, IntoStaticStr};

use super::board::{area_of, point_of};
use crate::{
    board::Cell,
    chronicle::Voice,
    lab::overlay::{self, BlowQuery, Gait, Hiding, Sight},
    language::{Term, say},
    rules::{OrderKind, Scene, View, legality::Refusal},
    ui::kit::{theme, widgets::capitalised},
    view::{BoardCamera, CellTint, Rgba8, centre},
};

/// From dark to light, so that the order shows without colour too.
const HEAT: [u32; 5] = [0x2a1a5e, 0x1f5f9e, 0x1fa187, 0x9bd23c, 0xffe94d];
const FIRE: [u32; 5] = [0x3a1450, 0x8f1f5a, 0xdd3a2f, 0xf98e1e, 0xffe27a];
/// From light to dark, since deep red reads as the worst.
const PERIL: [u32; 5] = [0xffeeaa, 0xfbb040, 0xf0641e, 0xc81e28, 0x6e0a28];
const YES: u32 = 0x62d97a;
const MOST_BANDS: usize = 8;
/// Cells narrower than this, in points, have no room for a number.
const LEGIBLE: f32 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OverlayKind {
    #[default]
    Chance,
    Damage,
    Aim,
    Sight,
    Hiding,
    Range,
    Danger,
}

impl Term for OverlayKind {
    const FAMILY: &'static str = "overlay";
}

impl Term for Sight {
    const FAMILY: &'static str = "sight";
}

#[derive(Default)]
pub struct OverlayPaint {
    pub tint: CellTint,
    pub legend: Vec<(Rgba8, String)>,
    /// The numbers to write in the cells, where there is room.
    pub numbers: Vec<(Cell, String)>,
}

impl OverlayPaint {
    pub fn show_legend(&self, ui: &mut Ui) {
        for (colour, meaning) in &self.legend {
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 16.0;
                ui.horizontal(|ui| {
                    let (swatch, _) = ui.allocate_exact_size(vec2(22.0, 15.0), Sense::hover());
                    let border = (1.0, theme::BORDER);
                    ui.painter().rect(swatch, 3, colour.opaque(), border, StrokeKind::Outside);
                    ui.add(Label::new(RichText::new(meaning).size(12.5)).wrap());
                });
            });
        }
    }

    /// Writes each cell's value in it, if the cells are wide enough.
    pub fn write_numbers(&self, painter: &Painter, camera: &BoardCamera, view: View) {
        if camera.zoom() < LEGIBLE {
            return;
        }
        let font = theme::plain((camera.zoom() * 0.36).min(15.0));
        for ((cell, value), (_, under)) in self.numbers.iter().zip(self.tint.cells.iter()) {
            let at = point_of(camera, centre(*cell));
            if area_of(camera).contains(at) && view.living_at(*cell).is_none() {
                painter.text(at, Align2::CENTER_CENTER, value, font.clone(), ink_on(*under));
            }
        }
    }
}

impl OverlayKind {
    pub fn paint(self, voice: Voice, scene: &Scene, query: &BlowQuery) -> OverlayPaint {
        let (l, BlowQuery { attacker, target, .. }) = (voice.language, query);
        let prospects = |value: fn(&overlay::BlowEstimate) -> f64| {
            let map = overlay::blow_map(scene, query);
            Vec::from_iter(
                map.iter().filter_map(|(cell, it)| Some((cell, value(it.as_ref().ok()?)))),
            )
        };
        match self {
            Self::Chance => by_value(prospects(|it| it.chance.0.into()), Some(100.0), HEAT, |it| {
                format!("{it:.0}%")
            }),
            Self::Damage => by_value(prospects(|it| it.damage), None, HEAT, |it| l.decimals(it, 1)),
            Self::Danger => {
                let map = overlay::danger_map(scene, *attacker);
                let struck = map.iter().filter_map(|(cell, it)| {
                    Some((cell, it.as_ref().ok().filter(|it| it.enemies > 0)?.damage))
                });
                by_value(struck.collect(), None, PERIL, |it| l.decimals(it, 1))
            }
            Self::Aim => {
                let map = overlay::aim_map(scene, query);
                let free = map.iter().filter(|(_, it)| **it != Err(Refusal::Occupied));
                by_category(
                    free.map(|(cell, it)| {
                        (cell, it.as_ref().err().map(std::mem::discriminant), it)
                    }),
                    |it| aim(voice, it),
                )
            }
            Self::Sight => {
                let map = overlay::sight_map(scene, *target);
                by_category(map.iter().map(|(cell, it)| (cell, it.sight, it.sight)), |it| {
                    (sight(it), l.term(it))
                })
            }
            Self::Hiding => {
                let map = overlay::sight_map(scene, *target);
                let safe = map
                    .iter()
                    .map(|(cell, it)| (cell, it.hiding == Hiding::Safe, it.hiding == Hiding::Safe));
                by_category(safe, |safe| {
                    if safe {
                        (YES, say!(l, "hiding-safe"))
                    } else {
                        (FIRE[1], say!(l, "hiding-found"))
                    }
                })
            }
            Self::Range => {
                let map = overlay::range_map(scene, *attacker);
                let paces =
                    map.iter().filter_map(|(cell, it)| Some((cell, kind_of(*it.as_ref().ok()?))));
                by_category(paces.map(|(cell, it)| (cell, it, it)), |it| {
                    (if it == OrderKind::Walk { 0x74c0f2 } else { 0xa8641c }, l.term(it))
                })
            }
        }
    }
}

fn kind_of(gait: Gait) -> OrderKind {
    if matches!(gait, Gait::Walk(_)) { OrderKind::Walk } else { OrderKind::Run }
}

fn sight(sight: Sight) -> u32 {
    match sight {
        Sight::Blocked => 0x0c0a14,
        Sight::Blind | Sight::Dark => HEAT[0],
        Sight::Behind => HEAT[1],
        Sight::Brush => HEAT[2],
        Sight::Clear => 0xf3e3a0,
    }
}

/// The colour and the legend for an aim. The legend leaves out distances, which differ by cell.
fn aim(voice: Voice, verdict: &Result<(), Refusal>) -> (u32, String) {
    let l = voice.language;
    match verdict {
        Ok(()) => (YES, say!(l, "aim-allowed")),
        Err(Refusal::FightNearby { needed, .. }) => {
            (FIRE[3], say!(l, "aim-fight-nearby", needed = needed.0))
        }
        Err(Refusal::OutOfRange { maximum, .. }) => {
            (HEAT[1], say!(l, "aim-out-of-range", maximum = maximum.0))
        }
        Err(why @ Refusal::NoSight) => (0x0c0a14, capitalised(&voice.refusal(why))),
        Err(why @ Refusal::AimerEngaged) => (FIRE[2], capitalised(&voice.refusal(why))),
        Err(why) => (FIRE[1], capitalised(&voice.refusal(why))),
    }
}

/// The colour of a share from 0 to 1, from dark to light.
pub fn heat(share: f64) -> Rgba8 {
    blend(HEAT.map(Rgba8::hex), share)
}

fn blend(scale: [Rgba8; 5], share: f64) -> Rgba8 {
    let along = share.clamp(0.0, 0.999) as f32 * (scale.len() - 1) as f32;
    scale[along as usize].mixed(scale[along as usize + 1], along.fract())
}

/// Black or white, whichever can be read on a colour.
pub fn ink_on(colour: Rgba8) -> Color32 {
    if colour.lightness() > 0.66 { Color32::BLACK } else { Color32::WHITE }
}

/// The board blends in linear light, where a pale colour hides the ground sooner than a dark one.
/// So the paler a colour is, the more transparent it is made.
fn translucent(rgb: u32) -> Rgba8 {
    let colour = Rgba8::hex(rgb);
    colour.faded(0.72 - 0.5 * colour.lightness())
}

/// Paints cells by category. A category's first cell gives it its colour and its legend.
fn by_category<K: PartialEq, T>(
    cells: impl Iterator<Item = (Cell, K, T)>,
    look: impl Fn(T) -> (u32, String),
) -> OverlayPaint {
    let mut kinds = Vec::new();
    let mut legend = Vec::<(Rgba8, String)>::new();
    let mut colour_of = |(cell, kind, value)| {
        let index = kinds.iter().position(|known| *known == kind).unwrap_or_else(|| {
            let (colour, meaning) = look(value);
            kinds.push(kind);
            legend.push((translucent(colour), meaning));
            legend.len() - 1
        });
        (cell, legend[index].0)
    };
    let cells = cells.map(&mut colour_of).collect();
    legend.sort_by_key(|(Rgba8([_, green, ..]), _)| std::cmp::Reverse(*green));
    OverlayPaint { tint: CellTint { cells, ..CellTint::default() }, legend, numbers: Vec::new() }
}

/// Paints cells by value, on a scale from 0 to `top`, or else to the greatest value.
fn by_value(
    cells: Vec<(Cell, f64)>,
    top: Option<f64>,
    scale: [u32; 5],
    spell: impl Fn(f64) -> String,
) -> OverlayPaint {
    let mut values: Vec<_> = cells.iter().map(|&(_, value)| value).collect();
    values.sort_by(|a, b| b.total_cmp(a));
    values.dedup();
    values.dedup_by(|a, b| spell(*a) == spell(*b));
    let top = top.or(values.first().copied()).unwrap_or_default().max(f64::EPSILON);
    let colour = |value: f64| blend(scale.map(translucent), value / top);
    let bands = values.iter().step_by(values.len().div_ceil(MOST_BANDS).max(1));
    OverlayPaint {
        tint: CellTint {
            cells: cells.iter().map(|&(cell, value)| (cell, colour(value))).collect(),
            ..CellTint::default()
        },
        legend: bands.map(|&value| (colour(value), spell(value))).collect(),
        numbers: cells.iter().map(|&(cell, value)| (cell, spell(value).replace('%', ""))).collect(),
    }
}
