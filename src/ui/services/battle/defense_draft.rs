//! One fighter's defences, as the player shares them out.

use crate::{
    play::Session,
    rules::{
        FighterId, Skill,
        defense::{self, BlowId, DefensePool, Split},
    },
};

pub struct DefenseDraft {
    pub fighter: FighterId,
    /// One for each defence that has a blow to meet, even if none of it is assigned yet.
    pub splits: Vec<Split>,
    by_default: Vec<Split>,
    /// The defence whose sliders are showing.
    pub open: usize,
}

impl DefenseDraft {
    pub fn new(session: &Session, fighter: FighterId) -> Self {
        let (view, defender) = (session.scene().whole(), session.scene().fighter(fighter));
        let pool = DefensePool::of(view, defender);
        let mut splits = session.default_defenses(fighter);
        let useful = pool.count.min(defense::threats(view, defender).len());
        if let Some(best) = pool.available().max_by_key(|it| it.guard.value) {
            splits.resize(useful, Split { with: best.guard.with, parts: Default::default() });
        }
        Self { fighter, by_default: splits.clone(), splits, open: 0 }
    }

    /// Goes back to the automatic shares.
    pub fn reset(&mut self) {
        self.splits.clone_from(&self.by_default);
    }

    /// Gives a blow `value` of one defence, and takes from that defence's other blows if it must.
    pub fn assign(&mut self, defense: usize, blow: BlowId, value: Skill, whole: Skill) {
        for split in &mut self.splits {
            split.parts.retain(|(id, _)| *id != blow);
        }
        let parts = &mut self.splits[defense].parts;
        parts.insert(0, (blow, value));
        self.fit(defense, whole);
    }

    /// Cuts a defence's last parts down until they all come to no more than `whole`.
    pub fn fit(&mut self, defense: usize, whole: Skill) {
        let parts = &mut self.splits[defense].parts;
        let mut left = whole;
        for (_, value) in parts.iter_mut() {
            *value = left.min(*value);
            left -= *value;
        }
        parts.retain(|(_, value)| *value > Skill::ZERO);
    }
}
