//! Keeps each side's secrets when several people share one screen.

use super::{Session, Turn};
use crate::rules::{Condition, DeclarationRule, Scene, SideId};

/// Who is at the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct HotSeat {
    /// None while anyone may be looking.
    at_screen: Option<SideId>,
}

/// What it takes to give a side its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Done,
    /// The side has secrets, and others may be looking. See [`HotSeat::lift_curtain`].
    NeedsCurtain,
}

impl HotSeat {
    /// The side whose knowledge the screen is limited to. None shows everything: to the Narrator, to
    /// someone watching the computer, and once the battle is over.
    pub fn viewer(self, session: &Session) -> Option<SideId> {
        if session.is_narrated() || matches!(session.turn(), Turn::Over(_)) {
            return None;
        }
        let mut human_sides = session.human_sides();
        let first = human_sides.next();
        let shared = human_sides.next().is_some();
        if shared { Some(self.at_screen.unwrap_or(SideId::PUBLIC)) } else { first }
    }

    /// Gives the screen to a side, unless that would show its secrets to another.
    pub fn hand_over(&mut self, session: &Session, side: SideId) -> Handover {
        let others_may_look = self.viewer(session).is_some_and(|viewer| viewer != side);
        if others_may_look && has_secrets(session.scene(), side) {
            self.vacate();
            Handover::NeedsCurtain
        } else {
            self.at_screen = Some(side);
            Handover::Done
        }
    }

    /// Records that this side's player is alone with the screen.
    pub fn lift_curtain(&mut self, side: SideId) {
        self.at_screen = Some(side);
    }

    /// Records that anyone may be looking.
    pub fn vacate(&mut self) {
        self.at_screen = None;
    }
}

impl Session {
    /// Whether the computer plays every side, with no Narrator.
    pub fn is_computer_only(&self) -> bool {
        !self.is_narrated() && self.human_sides().next().is_none()
    }
}

fn has_secrets(scene: &Scene, side: SideId) -> bool {
    scene.setting.rules.declaration == DeclarationRule::Blind
        || scene.fighters.iter().any(|it| it.side() == side && it.is(Condition::Hidden))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    const BLUES: SideId = SideId(0);
    const REDS: SideId = SideId(1);

    /// Only the Reds have a secret.
    fn session(reds: &str) -> Session {
        let text = format!(
            r#"(size: (12, 3), control: {{"Blues": Human, "Reds": {reds}}}, fighters: [
                (name: "Ana", side: "Blues", at: (0, 1)),
                (name: "Lurker", side: "Reds", at: (11, 1), conditions: [Hidden])])"#
        );
        Session::new(Scenario::parse("test", &text).expect("a scenario")).expect("a session")
    }

    #[test]
    fn only_a_side_with_secrets_needs_the_curtain() {
        let session = session("Human");
        let mut seat = HotSeat::default();
        assert_eq!(seat.hand_over(&session, BLUES), Handover::Done);
        assert_eq!(seat.viewer(&session), Some(BLUES));
        assert_eq!(seat.hand_over(&session, REDS), Handover::NeedsCurtain);
        assert_eq!(seat.viewer(&session), Some(SideId::PUBLIC));
        seat.lift_curtain(REDS);
        assert_eq!(seat.hand_over(&session, REDS), Handover::Done);
        assert_eq!(seat.viewer(&session), Some(REDS));
    }

    #[test]
    fn a_lone_player_keeps_one_view_and_the_narrator_sees_everything() {
        let mut session = session("Simple");
        assert_eq!(HotSeat::default().viewer(&session), Some(BLUES));
        session.narrate(true);
        assert_eq!(HotSeat::default().viewer(&session), None);
    }
}
