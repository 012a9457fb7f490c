//! What a weapon's name says of it.

use super::vocabulary::{is_among, is_connective};
use crate::scenario::armoury::{ARMOURY, natural_look};

/// The words for each sort of ranged weapon, with a guess at its ranges.
const RANGED: [(&str, (i64, i64)); 7] = [
    ("arco,arcos,flecha,flechas,bow,longbow,shortbow,arrow,arrows", (40, 100)),
    ("besta,balestra,virote,virotes,crossbow,arbalest", (40, 60)),
    ("funda,estilingue,atiradeira,zarabatana,sling,blowgun,blowpipe", (20, 40)),
    ("pistola,pistolas,revolver,garrucha,bacamarte,pistol,handgun,gun", (15, 40)),
    ("espingarda,escopeta,metralhadora,submetralhadora,shotgun,submachine,smg", (20, 50)),
    ("rifle,fuzil,carabina,mosquete,arcabuz,musket,carbine,arquebus", (50, 150)),
    ("sopro,baforada,bafo,cuspe,cusparada,breath,spit", (10, 15)),
];

const OTHER_BODY_PARTS: &str = "cauda,rabo,tentaculo,tentaculos,pancada,coice,coices,casco,cascos,asas,tromba,cabecada,soco,socos,chute,punho,punhos,sopro,baforada,bafo,cuspe,cusparada,tail,tentacle,tentacles,slam,hoof,hooves,kick,punch,fist,fists,breath,spit";
const OTHER_WEAPONS: &str = "espada,espadas,machado,machadinha,martelo,clava,cajado,bastao,foice,punhal,alabarda,cimitarra,chicote,tridente,sword,hammer,staff,scythe,halberd,whip";

/// The words of a name that say what the thing is: "Adaga de dente" is no tooth.
fn heads(name: &str) -> impl Iterator<Item = &str> {
    name.split_whitespace().take_while(|word| !is_connective(word))
}

pub fn is_natural(name: &str) -> bool {
    heads(name).any(|word| natural_look(word).is_some() || is_among(word, OTHER_BODY_PARTS))
}

/// A guess at the ranges, if it sounds like a ranged weapon.
pub fn usual_range(name: &str) -> Option<(i64, i64)> {
    let firearms = name.to_lowercase().ends_with("de fogo") && is_group(name);
    let named = heads(name).find_map(|word| RANGED.iter().find(|(words, _)| is_among(word, words)));
    named.map(|&(_, range)| range).or(firearms.then_some(RANGED[3].1))
}

pub fn is_a_bow(name: &str) -> bool {
    heads(name).any(|word| is_among(word, RANGED[0].0))
}

/// Whether a word can begin a weapon's name.
pub fn is_weapon_word(word: &str) -> bool {
    is_natural(word)
        || usual_range(word).is_some()
        || ARMOURY.weapon(word).is_some()
        || is_among(word, OTHER_WEAPONS)
}

/// Whether it names a skill with a whole family of weapons, such as "Armas Brancas".
pub fn is_group(name: &str) -> bool {
    name.split_whitespace().any(|word| is_among(word, "armas,arma,weapons,firearms"))
}
