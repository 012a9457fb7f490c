//! Converts a `Fighter` back to a `FighterFile`, leaving out default values.

use strum::IntoEnumIterator;

use super::{
    Limit,
    armoury::{ARMOURY, default_look},
    file::{DEFAULT_ATTRIBUTE, FighterFile, OnHitFile, Pairs, SkillPair, WeaponFile},
};
use crate::rules::{
    Attribute, Condition, Fighter, Hp, Scene, Skill, ThingId, WeaponRange, damage::DamageKind,
};

fn unless<T: PartialEq>(value: T, default: T) -> Option<T> {
    (value != default).then_some(value)
}

/// A fighter's conditions, in the order in which files list them.
pub(super) fn condition_list(fighter: &Fighter) -> Vec<Condition> {
    Condition::iter().filter(|&condition| fighter.status.conditions.contains(condition)).collect()
}

impl FighterFile {
    /// Everything about a fighter that a set-up can express.
    pub fn of(scene: &Scene, fighter: &Fighter) -> Self {
        let Fighter { health, status, gear, .. } = fighter;
        let things = &scene.setting.things[..];
        let name = |id| scene.thing(id).name.to_string();
        let is_item = |id: &ThingId| scene.thing(*id).item().is_some();
        let holding = gear.held.iter().copied().find(is_item);
        let has_shield = gear.carried().any(|id| scene.thing(id).is_shield());
        let weapons =
            gear.carried().filter_map(|id| WeaponFile::of(scene, fighter, id).zip(Some(id)));
        let mut is_first = true;
        let weapons = weapons.map(|(weapon, id)| {
            let held = gear.held.contains(&id);
            let first = !weapon.natural && std::mem::take(&mut is_first);
            WeaponFile {
                off_hand: held && !first && !weapon.natural,
                stowed: !held && first,
                ..weapon
            }
        });
        let shoots = fighter.held_weapons(things).any(|(_, weapon)| weapon.range.is_some());
        let aimed_at = status.aim.filter(|aim| aim.ready && shoots).map(|aim| aim.target);
        let lost = i64::from(health.maximum.0) - i64::from(health.current.0);
        Self {
            facing: fighter.stance.facing,
            wounds: lost.min(Limit::Number.max() as i64),
            weapons: weapons.collect(),
            shield: has_shield.then_some(fighter.defense.shield.0.into()),
            shield_stowed: has_shield && fighter.held_shield(things).is_none(),
            conditions: condition_list(fighter),
            aiming_at: (aimed_at.map(|id| scene.fighter(id)))
                .filter(|target| target.is_enemy_of(fighter) && !target.is_removed())
                .map(|target| target.name().to_owned()),
            magic: status.magic.0.into(),
            faith: status.faith.0.into(),
            heroic: status.heroic.0.into(),
            items: gear
                .carried()
                .filter(|id| is_item(id) && Some(*id) != holding)
                .map(name)
                .collect(),
            holding: holding.map(name),
            horse: status.horse.map(Into::into),
            arrives: status.arrives.map(|round| (round - scene.round).0.max(1).into()),
            ..Self::fixed_stats_of(scene, fighter)
        }
    }

    /// An entry for a save's `cast`: the fighter's fixed stats, and every weapon that it is trained
    /// in.
    pub fn cast_entry(scene: &Scene, fighter: &Fighter) -> Self {
        let starting_things = fighter.attack.weapons.trained.iter();
        let weapons = starting_things.filter_map(|&(id, _)| WeaponFile::of(scene, fighter, id));
        Self {
            weapons: weapons
                .map(|weapon| WeaponFile { stowed: !weapon.natural, ..weapon })
                .collect(),
            ..Self::fixed_stats_of(scene, fighter)
        }
    }

    /// A fighter's fixed stats, without wounds, conditions or gear.
    fn fixed_stats_of(scene: &Scene, fighter: &Fighter) -> Self {
        let Fighter { profile, attack, defense, ip, .. } = fighter;
        let [con, str, dex, agi, int, will, per, cha] =
            profile.unarmored.0.map(|score| unless(score.0.into(), DEFAULT_ATTRIBUTE));
        let trained = |skill: Skill, attribute: Attribute| {
            unless(skill.0, profile.attributes[attribute].0).map(i64::from)
        };
        let armor = profile.armor.as_ref().and_then(|name| ARMOURY.armor(name.as_str()));
        let wards = DamageKind::iter().map(|kind| (kind, ip.wards[kind as usize].0.into()));
        let skills = profile.skills.iter().map(|(name, skill)| (name.to_string(), skill.0.into()));
        let hp_by_formula = profile.attributes.hit_points(profile.level).max(Hp(1));
        Self {
            name: profile.name.clone(),
            known_as: profile.known_as.clone(),
            side: scene.side_name(profile.side).to_owned(),
            at: fighter.at(),
            gender: profile.noun.gender,
            article: profile.noun.article,
            con,
            str,
            dex,
            agi,
            int,
            will,
            per,
            cha,
            level: unless(profile.level.into(), 1),
            hp: unless(fighter.health.maximum, hp_by_formula).map(|hp| hp.0.into()),
            armor: armor.map(|armor| armor.name.clone()),
            ip: unless(ip.plain.0, armor.map_or(0, |armor| armor.ip)).map(i64::from),
            wards: Pairs(wards.filter(|&(_, ip)| ip != 0).collect()),
            shield: trained(defense.shield, Attribute::Dex),
            dodge: defense.dodge.map(|skill| skill.0.into()),
            brawl: SkillPair {
                attack: trained(attack.weapons.brawl, Attribute::Dex),
                defense: trained(defense.parry.brawl, Attribute::Dex),
            },
            attacks: unless(attack.blows as i64, 1),
            figure: profile.figure,
            blind_fighting: profile.blind_fighting,
            regenerates: profile.regenerates.0.into(),
            immune: profile.immune.iter().collect(),
            lifeless: fighter.health.lifeless,
            flies: profile.flies,
            first_aid: trained(profile.first_aid, Attribute::Int),
            skills: Pairs(skills.collect()),
            powers: profile.powers.iter().map(|power| power.name.to_string()).collect(),
            ..Self::default()
        }
    }
}

impl WeaponFile {
    /// A weapon with the fighter's skill at it. `None` if the thing is not a weapon.
    pub(super) fn of(scene: &Scene, fighter: &Fighter, id: ThingId) -> Option<Self> {
        let thing = scene.thing(id);
        let unknown = Self::default();
        let weapon = thing.weapon()?;
        let known = ARMOURY.weapon(thing.name.as_str()).unwrap_or(&unknown);
        let ranged = weapon.range.is_some();
        let dex = i64::from(fighter.profile.attributes[Attribute::Dex].0);
        let things = &scene.setting.things;
        let trained = |skill: Skill| unless(skill.0.into(), dex);
        let pair = |range: WeaponRange| (range.normal.0.into(), range.maximum.0.into());
        let range = weapon.range.map(pair);
        let look = known.look.unwrap_or(default_look(thing.name.as_str(), weapon.natural, ranged));
        Some(Self {
            name: thing.name.to_string(),
            attack: trained(fighter.attack.weapons.with(Some(id), things)),
            defense: trained(fighter.defense.parry.with(Some(id), things)),
            damage: unless(Some(weapon.damage.to_string()), known.damage.clone()).flatten(),
            range: unless(range, known.range).flatten(),
            kind: unless(weapon.kind, known.kind.unwrap_or_default()),
            strength: unless(weapon.adds_strength, !ranged),
            two_handed: unless(weapon.two_handed, ranged || known.two_handed == Some(true)),
            look: unless(weapon.look, look),
            natural: weapon.natural,
            thrown: weapon.thrown.map(pair),
            ammo: weapon.ammo.map(Into::into),
            on_hit: weapon.on_hit.as_ref().map(|on_hit| OnHitFile {
                effect: on_hit.effect.map_dice(ToString::to_string),
                resist: on_hit.resist,
            }),
            ..Self::default()
        })
    }
}
