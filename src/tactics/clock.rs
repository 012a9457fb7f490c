//! Whom the passing rounds favour, in a battle with goals.

use crate::rules::{Fighter, Goal, GoalKind, Round, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub is_ours: bool,
    /// The upkeeps until it decides the battle, this round's included. None if it never does.
    pub left: Option<Round>,
}

impl Clock {
    /// That of the goal which runs out first.
    pub fn of(view: View, me: &Fighter) -> Option<Self> {
        let clocks = view.goals().iter().filter_map(|goal| Self::of_goal(view, goal, me));
        clocks.min_by_key(|clock| (clock.left.is_none(), clock.left))
    }

    fn of_goal(view: View, goal: &Goal, me: &Fighter) -> Option<Self> {
        let is_mine = goal.side == me.side();
        let standing = || view.fighters().filter(|it| it.is_conscious());
        match goal.kind {
            GoalKind::Survive { rounds } => {
                Some(Self { is_ours: is_mine, left: Some(rounds - view.round() + Round(1)) })
            }
            GoalKind::Hold { area, rounds } => {
                let inside = || standing().filter(|it| area.contains(it.at()));
                let is_held =
                    inside().next().is_some() && inside().all(|it| it.side() == goal.side);
                is_held.then_some(Self { is_ours: is_mine, left: Some(rounds - goal.held) })
            }
            // Those who bar the way can wait for whoever must come through.
            GoalKind::Reach { .. } => standing()
                .any(|it| goal.is_reached_by(it))
                .then_some(Self { is_ours: !is_mine, left: None }),
            GoalKind::Fell { .. } => None,
        }
    }
}
