//! Enemies who are out of view, pinned to the board's edge where they can be pointed at.

use egui::{Painter, Pos2, Rect, Vec2, vec2};

use crate::{
    board::Cell,
    rules::FighterId,
    ui::{
        kit::{
            theme,
            widgets::{paint_pill, paint_portrait},
        },
        panels::board::{area_of, point_of},
        services::battle::BattleView,
    },
    view::{BoardCamera, art::Miniature, centre},
};

const SIZE: Vec2 = vec2(44.0, 52.0);
const MOST: usize = 8;

pub struct FarTargets(Vec<(Rect, FighterId, Cell)>);

impl FarTargets {
    /// The nearest enemies of the fighter whose orders are being given.
    pub fn new(camera: &BoardCamera, battle: BattleView) -> Self {
        let (area, mut pins) = (area_of(camera), Vec::<(Rect, FighterId, Cell)>::new());
        // Clear of the coordinates, and of the buttons along the bottom.
        let edge = Rect::from_min_max(area.min + vec2(24.0, 20.0), area.max - vec2(4.0, 44.0))
            .shrink2(SIZE / 2.0);
        let enemies =
            battle.order_draft().map(|draft| draft.declarer(battle.shown.scene()).enemies());
        let far = enemies
            .into_iter()
            .flatten()
            .filter(|it| !area.shrink(6.0).contains(point_of(camera, centre(it.at()))));
        for enemy in far.take(MOST).filter(|_| edge.is_positive()) {
            let wanted = edge.clamp(point_of(camera, centre(enemy.at())));
            let along =
                if wanted.x == edge.left() || wanted.x == edge.right() { Vec2::Y } else { Vec2::X };
            let shifts = (0..=2 * MOST as i8)
                .map(|step| f32::from(if step % 2 == 0 { step / 2 } else { -(step + 1) / 2 }));
            let mut places = shifts.map(|shift| {
                Rect::from_center_size(
                    edge.clamp(wanted + along * (SIZE + Vec2::splat(2.0)) * shift),
                    SIZE,
                )
            });
            let free =
                places.find(|place| pins.iter().all(|(other, ..)| !other.intersects(*place)));
            pins.extend(free.map(|place| (place, enemy.id, enemy.at())));
        }
        Self(pins)
    }

    pub fn cell_under(&self, pointer: Pos2) -> Option<Cell> {
        self.0.iter().find(|(rect, ..)| rect.contains(pointer)).map(|&(.., cell)| cell)
    }

    /// Each with the chance to hit it, or else its distance.
    pub fn paint(&self, painter: &Painter, battle: BattleView, pointed: Option<Cell>) {
        let (scene, Some(draft)) = (battle.shown.scene(), battle.order_draft()) else { return };
        for &(rect, id, cell) in &self.0 {
            let edge = if pointed == Some(cell) { theme::GOLD } else { theme::FAINT };
            painter.rect(rect, 8, theme::PANEL, (1.0, edge), egui::StrokeKind::Inside);
            let face =
                Rect::from_center_size(rect.center_top() + vec2(0.0, 19.0), Vec2::splat(38.0));
            paint_portrait(painter, face, Miniature::of(scene.fighter(id), &scene.setting.things));
            let chance = draft
                .options
                .targets
                .iter()
                .find(|&&(target, _)| target == id)
                .and_then(|&(_, chance)| chance);
            let (text, colours) = match chance {
                Some(chance) => (format!("{chance}%"), [theme::GOLD, theme::BACKGROUND]),
                None => (
                    battle.voice.metres(cell.metres_to(scene.fighter(draft.actor).at()).round()),
                    [theme::PANEL, theme::TEXT],
                ),
            };
            paint_pill(painter, rect.center_bottom() - vec2(0.0, 9.0), &text, 9.0, colours);
        }
    }
}
