//! Where each token is, and how it holds itself, at one instant of an animation.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{BeatAnimation, FLINCH, Reaction, Response, Strike, Stroke, WIND_UP};
use crate::{rules::Fighter, view::shown::Pose};

impl BeatAnimation {
    pub(in crate::view) fn pose(&self, before: &Fighter, now: &Fighter) -> Pose {
        let mut pose = Pose::at_rest(now);
        let settled = ((self.elapsed - self.lands) / FLINCH).clamp(0.0, 1.0);
        pose.slump = Pose::at_rest(before).slump.lerp(pose.slump, settled);
        let walk = self.walks.iter().find(|(who, _)| *who == now.id);
        if let Some((_, route)) =
            walk.filter(|_| self.elapsed >= self.sets_out && self.landed().is_none())
        {
            (pose.position, pose.direction) = route.at(self.walked() * route.length());
        }
        for strike in self.strikes.iter().filter(|strike| strike.by == now.id) {
            self.strike(strike, &mut pose);
        }
        for response in self.responses.iter().filter(|response| response.by == now.id) {
            self.respond(response, &mut pose);
        }
        pose
    }

    fn strike(&self, strike: &Strike, pose: &mut Pose) {
        let direction = (strike.to - strike.from).normalize_or(pose.direction);
        if self.elapsed >= strike.starts && self.landed().is_none() {
            pose.direction = direction;
        }
        let Some(share) = self.through(strike.starts, 2.0 * WIND_UP) else { return };
        // It draws back slowly to -1, is at 1 as the blow lands, and recovers.
        let force = match share {
            ..0.34 => -(share / 0.34),
            ..0.5 => -1.0 + 2.0 * (share - 0.34) / 0.16,
            _ => (2.0 - 2.0 * share).powi(2),
        };
        let step = match strike.stroke {
            Stroke::Swing | Stroke::Thrust => 0.2,
            Stroke::Lunge => 0.42,
            Stroke::Shot | Stroke::Casting => 0.04,
        };
        pose.position += direction * step * force.max(force * 0.4);
        match strike.stroke {
            Stroke::Swing => pose.swing = -1.05 * force,
            Stroke::Thrust => {
                pose.thrust = 0.2 * force;
                pose.swing = -0.2 * force.max(0.0);
            }
            Stroke::Casting => pose.swing = 0.5 * force,
            Stroke::Lunge | Stroke::Shot => {}
        }
    }

    fn respond(&self, response: &Response, pose: &mut Pose) {
        // A defence begins before the blow is there.
        let early =
            if matches!(response.reaction, Reaction::Flinch | Reaction::Reel) { 0.0 } else { 0.15 };
        let Some(share) = self.through(response.at - early, FLINCH + 2.0 * early) else { return };
        let (swell, away) = ((share * PI).sin(), response.direction);
        match response.reaction {
            Reaction::Parry => pose.swing = -1.3 * swell,
            Reaction::Brace => {
                pose.swing = 1.2 * swell;
                pose.position += away * 0.08 * swell;
            }
            Reaction::Sidestep => pose.position += (away.perp() * 0.42 + away * 0.12) * swell,
            Reaction::Flinch | Reaction::Reel => {
                pose.flinch = 1.0 - share;
                pose.position +=
                    away * swell * if response.reaction == Reaction::Reel { 0.32 } else { 0.14 };
            }
        }
    }

    /// The camera's offset, as a critical hit or a fall shakes the board.
    pub(in crate::view) fn shake(&self) -> Vec2 {
        let heavy = self.responses.iter().filter(|it| it.reaction == Reaction::Reel);
        let fresh =
            heavy.filter_map(|it| Some(1.0 - self.through(it.at, FLINCH)?)).fold(0.0, f32::max);
        Vec2::from_angle(fresh * 25.0) * fresh * 0.11
    }
}
