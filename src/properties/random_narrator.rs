//! A Narrator who makes random rulings at random moments.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::IntoEnumIterator;

use super::random_player::RandomPlayer;
use crate::{
    board::Facing,
    board::{Metres, Terrain},
    combat::Input,
    play::{Session, Turn},
    rules::{Attribute, Dice, Effect, Round, skill_test::Test},
    rules::{Condition, Face, Fighter, FighterId, skill_test::Difficulty},
    scenario::file::{CheckFile, OutcomeFile},
    scenario::file::{FighterFile, RulingFile, WeaponFile},
};

#[derive(Clone)]
pub struct RandomNarrator(Xoshiro256PlusPlus);

impl RandomNarrator {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    fn pick<T>(&mut self, among: impl IntoIterator<Item = T>) -> Option<T> {
        let mut among: Vec<_> = among.into_iter().collect();
        (!among.is_empty()).then(|| among.swap_remove(self.below(among.len())))
    }

    fn fighter(&mut self, session: &Session) -> Option<FighterId> {
        self.pick(session.scene().present().map(Fighter::id))
    }

    /// Sometimes makes a ruling, changes a setting or undoes, and otherwise plays the turn.
    pub fn act(&mut self, session: &mut Session) {
        match (self.below(40), self.fighter(session)) {
            (0..10, Some(id)) => {
                if let Some(ruling) = self.ruling(session, id) {
                    // Many random rulings are invalid, and are refused.
                    let _ = session.rule(ruling);
                }
            }
            (10, Some(id)) => session.leave_to_computer(id, self.below(2) == 0),
            (11, Some(id)) => session.leave_dice_of(id, self.below(2) == 0),
            (12, _) => session.leave_dice_of_round(),
            (13, _) => session.undo(),
            _ => self.take_turn(session),
        }
    }

    pub fn take_turn(&mut self, session: &mut Session) {
        let player = RandomPlayer::of(&session.scenario);
        let scene = session.scene();
        let orders_for = |id| Input::Orders(id, player.chooser_in(scene, id).legal_orders());
        let input = match session.turn() {
            Turn::Over(_) => return,
            Turn::Computer => {
                session.play_on();
                return;
            }
            Turn::RoundOver | Turn::BeforeBeat => {
                session.go_on();
                return;
            }
            Turn::Declaring => {
                let phase = session.frames()[session.frames().len() - 1].phase();
                let acting = scene.present().filter(|it| phase.is_before_the_beat_of(it));
                match self.pick(acting).filter(|_| self.below(5) > 0) {
                    Some(fighter) => orders_for(fighter.id()),
                    None => {
                        session.close_declarations();
                        return;
                    }
                }
            }
            Turn::Orders(id) => orders_for(id),
            Turn::Defenses(id) => Input::Defenses(id, player.chooser_in(scene, id).defenses()),
            Turn::Die(request) => {
                let face = Face(1 + self.below(request.die.0 as usize) as i32);
                request.answered((self.below(4) > 0).then_some(face))
            }
        };
        assert_eq!(session.submit(input), Ok(()));
    }

    pub fn ruling(&mut self, session: &Session, id: FighterId) -> Option<RulingFile> {
        let scene = session.scene();
        let fighter = scene.fighter(id).name().to_owned();
        Some(match self.below(21) {
            0..6 => RulingFile::Sheet(Box::new(self.edited(session, session.sheet_of(id))?)),
            6 => RulingFile::Add(Box::new(FighterFile {
                name: format!("Extra {}", scene.fighters.len()),
                side: self.pick(["Red", "Blue", "Grey"])?.to_owned(),
                at: self.pick(scene.field.map.cells())?,
                ..session.sheet_of(id)
            })),
            7 => RulingFile::Remove(fighter),
            8 => RulingFile::EndEffect {
                fighter,
                source: self.pick(&scene.fighter(id).status.effects)?.source.clone(),
            },
            9 => RulingFile::Test {
                fighter,
                difficulty: self.pick(Difficulty::iter())?,
                modifier: self.pick([-500, -10, 0, 15])?,
            },
            10 => RulingFile::Line("Thunder \"rolls\".".to_owned()),
            14 => RulingFile::Told(
                self.pick(["", "So it goes."])?.to_owned(),
                self.ruling(session, id)?.into(),
            ),
            15 => {
                let rounds = Round(self.below(3) as i32);
                let effects = [
                    Effect::Poison { dice: "1d3".to_owned(), rounds },
                    Effect::Haste { rounds },
                    Effect::Blindness { rounds },
                    Effect::Darkness { radius: Metres(1), rounds },
                ];
                RulingFile::Affect { fighter, source: "Hex".into(), effect: self.pick(effects)? }
            }
            16 => RulingFile::Check(Box::new(CheckFile {
                against: self
                    .pick(scene.present())
                    .map(|it| (it.name().to_owned(), Test::Attribute(Attribute::Str))),
                fighter,
                test: Test::Attribute(Attribute::Agi),
                roll: session.loose_faces(Dice::new(1, 100))[0],
                difficulty: self.pick(Difficulty::iter())?,
                modifier: 0,
            })),
            17 => {
                let (corner, way) = (self.pick(scene.field.map.cells())?, self.pick(Facing::ALL)?);
                RulingFile::Paint(
                    (corner, corner.step(way)),
                    self.pick(Terrain::iter())?.glyph().to_string(),
                )
            }
            18 => self.pick([
                RulingFile::EndDarkness,
                RulingFile::Light,
                RulingFile::End(OutcomeFile::Draw),
            ])?,
            19 | 20 => {
                let order = RandomPlayer::of(&session.scenario).chooser_in(scene, id).any_order();
                RulingFile::change(scene, id, &[order])
            }
            _ => {
                let mut chooser = RandomPlayer::of(&session.scenario).chooser_in(scene, id);
                let mut orders: Vec<_> = (0..24).map(|_| chooser.any_order()).collect();
                orders.rotate_left(self.below(24));
                orders.truncate(self.below(5));
                RulingFile::force(scene, id, &orders)
            }
        })
    }

    fn edited(&mut self, session: &Session, mut sheet: FighterFile) -> Option<FighterFile> {
        let scene = session.scene();
        match self.below(12) {
            0 | 1 => sheet.wounds = self.pick([0, 3, 11, 40])?,
            2 | 3 => sheet.at = self.pick(scene.field.map.cells())?,
            4 => sheet.facing = self.pick(Facing::ALL)?,
            5 => sheet.conditions = self.pick(Condition::iter()).into_iter().collect(),
            6 => {
                sheet.dex = Some(14);
                sheet.agi = Some(3);
                sheet.hp = Some(9);
            }
            7 => sheet.side = self.pick(["Red", "Blue", "White"])?.to_owned(),
            8 => sheet.weapons.clear(),
            9 => {
                let name = "Cleaver".to_owned();
                let damage = Some(format!("1d{}", 4 + self.below(3)));
                sheet.weapons.insert(0, WeaponFile { name, damage, ..WeaponFile::default() });
            }
            10 => sheet.shield = self.pick([None, Some(20)])?,
            _ => sheet.items.push(self.pick(["Quicksilver", "Scroll of warding"])?.to_owned()),
        }
        Some(sheet)
    }
}
