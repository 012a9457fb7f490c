//! The house rule `morale`: a computer's side that has lost half its number may give up.

use super::{
    Attribute, Fighter, Scene, SideId, Skill,
    skill_test::{self, Difficulty, Test},
};

/// The sides whose fighters test their morale at this upkeep.
pub fn shaken_sides(scene: &Scene) -> Vec<SideId> {
    let is_shaken = |&side: &SideId| {
        let members = || {
            scene
                .fighters
                .iter()
                .filter(|it| it.side() == side && (!it.is_removed() || it.is_to_come()))
        };
        let down = members().filter(|it| !it.is_in_the_running()).count();
        let has_enemies =
            scene.fighters.iter().any(|it| it.side() != side && it.is_in_the_running());
        2 * down >= members().count() && has_enemies && !scene.setting.steadfast.contains(&side)
    };
    scene.sides().filter(|_| scene.setting.rules.morale).filter(is_shaken).collect()
}

/// Its chance to fight on. `None` for one who makes no test.
pub fn chance(scene: &Scene, fighter: &Fighter) -> Option<Skill> {
    let tests = fighter.is_conscious() && !fighter.health.lifeless;
    let will = Test::Attribute(Attribute::Will).value_for(fighter).filter(|_| tests)?;
    Some(skill_test::chance(will, Difficulty::Normal, &scene.setting.rules))
}
