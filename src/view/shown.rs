//! The moment of the battle that is on the board, which may lag behind the rules.

use bevy::prelude::*;

use super::{BeatAnimation, centre, heading};
use crate::rules::{Condition, Fighter, Scene, SideId, View};

#[derive(Resource)]
pub struct ShownScene {
    /// The scene before the animation, if there is one.
    scene: Scene,
    /// Whose knowledge the screen is limited to.
    pub viewer: Option<SideId>,
    pub animation: Option<BeatAnimation>,
}

/// Where a token is at this instant.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub position: Vec2,
    pub direction: Vec2,
    /// From 0, upright, to 1, on the ground.
    pub slump: f32,
    /// From 1, as a wound lands, to 0.
    pub flinch: f32,
}

impl Pose {
    pub(super) fn at_rest(fighter: &Fighter) -> Self {
        let lying = !fighter.is_conscious() || fighter.is(Condition::Prone);
        let (position, direction) = (centre(fighter.at()), heading(fighter.stance.facing));
        Self { position, direction, slump: f32::from(u8::from(lying)), flinch: 0.0 }
    }
}

impl ShownScene {
    pub fn still(scene: Scene, viewer: Option<SideId>) -> Self {
        Self { scene, viewer, animation: None }
    }

    /// The scene before the animation until its blows land, and the scene after it from then on.
    pub fn scene(&self) -> &Scene {
        self.animation.as_ref().and_then(BeatAnimation::landed).unwrap_or(&self.scene)
    }

    pub fn view(&self) -> View<'_> {
        self.scene().seen_by(self.viewer)
    }

    pub fn pose(&self, fighter: &Fighter) -> Pose {
        match &self.animation {
            Some(animation) => {
                animation.pose(self.scene.fighters.get(fighter.id.0).unwrap_or(fighter), fighter)
            }
            None => Pose::at_rest(fighter),
        }
    }

    pub(super) fn shake(&self) -> Vec2 {
        self.animation.as_ref().map_or(Vec2::ZERO, BeatAnimation::shake)
    }
}
