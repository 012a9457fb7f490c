//! First aid: stops bleeding and heals a little, once for each wound.

use super::prelude::*;
use crate::{
    combat::RollResult,
    rules::{
        FighterId,
        maneuvers::first_aid::HEALING,
        skill_test::{self, Difficulty},
    },
};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<FirstAid, _>(resolve);
}

pub struct FirstAid {
    pub target: Option<FighterId>,
}

fn resolve(mut orders: MessageReader<Ordered<FirstAid>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, aid) in orders.read() {
        let healer = now.fighter(action.actor);
        let patient = aid.target.map_or(healer, |id| now.fighter(id));
        let skill = healer.profile.first_aid;
        let ruled = healer.status.this_round.ruled;
        let chance = skill_test::ruled_chance(skill, Difficulty::Normal, ruled, &now.setting.rules);
        let result = resolver.test(&now, action, chance, skill.critical_index());
        if result != RollResult::Miss {
            let mut healing = resolver.roll_healing(healer, patient, HEALING);
            if result == RollResult::Critical {
                healing.most += healing.most;
            }
            resolver.change(Change::Health(patient.id, HealthChange::Treated(healing)));
        }
    }
}
