//! The moment of the battle that is on the board, which may lag behind the rules.

use bevy::prelude::*;

use super::{BeatAnimation, centre, heading, litter::Litter};
use crate::rules::{Condition, Fighter, FighterId, Scene, SideId, View};

#[derive(Resource)]
pub struct ShownScene {
    /// The scene before the animation, if there is one.
    scene: Scene,
    /// Whose knowledge the screen is limited to.
    pub viewer: Option<SideId>,
    pub animation: Option<BeatAnimation>,
    /// What earlier beats have left.
    pub litter: Vec<Litter>,
    /// The fighter for whom a person is choosing.
    pub actor: Option<FighterId>,
    /// Whether tokens keep still, and the board never shakes.
    pub is_calm: bool,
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
    /// How far the weapon is turned to the right, in radians, and how far it is held out.
    pub swing: f32,
    pub thrust: f32,
}

impl Pose {
    pub(super) fn at_rest(fighter: &Fighter) -> Self {
        let lying =
            (!fighter.is_conscious() && !fighter.health.yielded) || fighter.is(Condition::Prone);
        let (position, direction) = (centre(fighter.at()), heading(fighter.stance.facing));
        Self {
            position,
            direction,
            slump: f32::from(u8::from(lying)),
            flinch: 0.0,
            swing: 0.0,
            thrust: 0.0,
        }
    }
}

impl ShownScene {
    pub fn still(scene: Scene, viewer: Option<SideId>) -> Self {
        Self { scene, viewer, animation: None, litter: Vec::new(), actor: None, is_calm: false }
    }

    /// The scene before the animation until its blows land, and the scene after it from then on.
    pub fn scene(&self) -> &Scene {
        self.animation.as_ref().and_then(BeatAnimation::landed).unwrap_or(&self.scene)
    }

    pub fn view(&self) -> View<'_> {
        self.scene().seen_by(self.viewer)
    }

    pub fn pose(&self, fighter: &Fighter) -> Pose {
        match self.moving() {
            Some(animation) => {
                animation.pose(self.scene.fighters.get(fighter.id.0).unwrap_or(fighter), fighter)
            }
            None => Pose::at_rest(fighter),
        }
    }

    pub(super) fn shake(&self) -> Vec2 {
        self.moving().map_or(Vec2::ZERO, BeatAnimation::shake)
    }

    fn moving(&self) -> Option<&BeatAnimation> {
        self.animation.as_ref().filter(|_| !self.is_calm)
    }

    pub(super) fn litter(&self) -> impl Iterator<Item = &Litter> {
        let fresh =
            self.animation.iter().filter(|it| it.landed().is_some()).flat_map(|it| &it.litter);
        self.litter.iter().chain(fresh)
    }

    pub(super) fn is_acting(&self, id: FighterId) -> bool {
        self.actor == Some(id) || self.animation.as_ref().is_some_and(|it| it.involves(id))
    }

    /// What must be in view, and what should be too if there is room.
    pub fn action(&self) -> Option<[Vec2; 2]> {
        let view = self.view();
        let of_actor = || {
            let actor = view.fighter(self.actor?)?;
            let nearest = view
                .conscious_enemies_of(actor)
                .min_by_key(|it| it.at().distance_squared(actor.at()));
            Some([actor, nearest.unwrap_or(actor)].map(|it| centre(it.at())))
        };
        self.animation.as_ref().map_or_else(of_actor, BeatAnimation::action)
    }
}
