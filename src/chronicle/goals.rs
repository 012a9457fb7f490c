//! Goals in words: what each asks, how far it has got, and how it was met.

use super::Voice;
use crate::{
    board::Area,
    language::{say, sentence},
    rules::{Goal, GoalKind, Round, View},
};

impl Voice<'_> {
    /// "Fell the Ogre". An area is named by its corners, unless a board `shows_areas`.
    pub fn goal(self, goal: &Goal, shows_areas: bool) -> String {
        let l = self.language;
        let named = |area: Area| match area.corners() {
            _ if shows_areas => say!(l, "goal-marked-area"),
            (first, last) if first == last => say!(l, "goal-cell", cell = first),
            (first, last) => say!(l, "goal-area", first = first, last = last),
        };
        match goal.kind {
            GoalKind::Reach { who: Some(who), area } => {
                say!(l, "goal-escort", who = self.the_fighter(who), area = named(area))
            }
            GoalKind::Reach { who: None, area } => say!(l, "goal-reach", area = named(area)),
            GoalKind::Fell { who } => say!(l, "goal-fell", who = self.the_fighter(who)),
            GoalKind::Survive { rounds } => say!(l, "goal-survive", rounds = rounds),
            GoalKind::Hold { area, rounds } => {
                say!(l, "goal-hold", area = named(area), rounds = rounds)
            }
        }
    }

    /// How near it is, as far as the view knows. `played` counts the rounds that have ended.
    pub fn goal_progress(self, goal: &Goal, view: View, played: Round) -> Option<String> {
        let l = self.language;
        Some(match goal.kind {
            GoalKind::Reach { area, .. } => {
                let runners =
                    view.fighters().filter(|it| it.is_conscious() && goal.is_reached_by(it));
                let away = runners
                    .map(|it| it.at().metres_to(area.nearest_to(it.at())))
                    .min_by(f64::total_cmp)?;
                say!(l, "goal-away", metres = self.metres(away.round()))
            }
            GoalKind::Fell { who } => self.health_in_words(view.fighter(who)?),
            GoalKind::Survive { rounds } => {
                say!(l, "goal-so-far", done = played.min(rounds), all = rounds)
            }
            GoalKind::Hold { rounds, .. } => say!(l, "goal-so-far", done = goal.held, all = rounds),
        })
    }

    /// One sentence on how a side won by it.
    pub fn goal_met(self, goal: &Goal) -> String {
        let (l, side) = (self.language, self.side(goal.side));
        sentence(match goal.kind {
            GoalKind::Reach { who: Some(who), .. } => {
                say!(l, "goal-met-escort", who = self.the_fighter(who))
            }
            GoalKind::Reach { who: None, .. } => say!(l, "goal-met-reach", side = side),
            GoalKind::Fell { who } => say!(l, "goal-met-fell", who = self.the_fighter(who)),
            GoalKind::Survive { rounds } => {
                say!(l, "goal-met-survive", side = side, rounds = rounds)
            }
            GoalKind::Hold { rounds, .. } => say!(l, "goal-met-hold", side = side, rounds = rounds),
        })
    }
}
