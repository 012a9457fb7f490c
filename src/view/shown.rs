//! The moment of the battle that is on the board, which may lag behind the rules.

use bevy::prelude::*;

use super::{Motion, centre, heading};
use crate::rules::{Condition, Fighter, Scene, SideId, View};

#[derive(Resource)]
pub struct Shown {
    /// Before the motion, if there is one.
    scene: Scene,
    /// Whose knowledge the screen is limited to.
    pub viewer: Option<SideId>,
    pub motion: Option<Motion>,
}

/// Where a token is at this instant.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub place: Vec2,
    pub way: Vec2,
    /// From 0, upright, to 1, on the ground.
    pub slump: f32,
    /// From 1, as a wound lands, to 0.
    pub flinch: f32,
}

impl Pose {
    pub(super) fn at_rest(fighter: &Fighter) -> Self {
        let lying = !fighter.is_conscious() || fighter.is(Condition::Prone);
        let (place, way) = (centre(fighter.at()), heading(fighter.stance.facing));
        Self { place, way, slump: f32::from(u8::from(lying)), flinch: 0.0 }
    }
}

impl Shown {
    pub fn still(scene: Scene, viewer: Option<SideId>) -> Self {
        Self { scene, viewer, motion: None }
    }

    /// As it was until the motion's blows land, and from then on as they left it.
    pub fn scene(&self) -> &Scene {
        self.motion.as_ref().and_then(Motion::landed).unwrap_or(&self.scene)
    }

    pub fn view(&self) -> View<'_> {
        self.scene().seen_by(self.viewer)
    }

    pub fn pose(&self, fighter: &Fighter) -> Pose {
        match &self.motion {
            Some(motion) => {
                motion.pose(self.scene.fighters.get(fighter.id.0).unwrap_or(fighter), fighter)
            }
            None => Pose::at_rest(fighter),
        }
    }

    pub(super) fn tremor(&self) -> Vec2 {
        self.motion.as_ref().map_or(Vec2::ZERO, Motion::tremor)
    }
}
