//! The words that label the parts of a stat block, in Portuguese and English.

use std::{collections::HashMap, sync::LazyLock};

use super::{cursor::Cursor, markup::HYPHEN_BREAK};
use crate::{language::fold, rules::Attribute};

/// A stat that a fighter has one number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatField {
    Attribute(Attribute),
    Hp,
    Ip,
    Attacks,
    Level,
    Magic,
    Faith,
    Heroic,
    Wounds,
    /// The hit points that are left.
    CurrentHp,
}

impl StatField {
    /// Sheets seldom have more than this, so a higher value may well be misread.
    pub(super) fn most_likely(self) -> i64 {
        match self {
            Self::Attacks => 8,
            Self::Ip | Self::Level => 30,
            Self::Attribute(_) | Self::Magic | Self::Faith => 70,
            Self::Hp | Self::Heroic | Self::Wounds | Self::CurrentHp => 300,
        }
    }
}

/// A skill that has a field of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInSkill {
    Dodge,
    Shield,
    Brawl,
    FirstAid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Stat(StatField),
    BuiltInSkill(BuiltInSkill),
    BlindFighting,
    Name,
    Skills,
    Equipment,
    /// Any other heading.
    Heading,
    Attack,
    Defense,
    Damage,
    Range,
    Thrown,
    /// The strength bonus, after dice.
    Bonus,
}

const fn attribute(attribute: Attribute) -> Label {
    Label::Stat(StatField::Attribute(attribute))
}

/// Each label's spellings, separated by commas, without accents or capitals.
pub const SPELLINGS: &[(Label, &str)] = &[
    (attribute(Attribute::Con), "con,cons,const,constituicao,constitution"),
    (attribute(Attribute::Str), "fr,for,forca,forca fisica,str,strength"),
    (attribute(Attribute::Dex), "dex,des,dest,destreza,dexterity"),
    (attribute(Attribute::Agi), "agi,agil,agilidade,agility"),
    (attribute(Attribute::Int), "int,inteligencia,intelligence"),
    (
        attribute(Attribute::Will),
        "will,wil,von,vontade,forca de vontade,fv,fdv,willpower,will power",
    ),
    (attribute(Attribute::Per), "per,perc,percepcao,perception"),
    (attribute(Attribute::Cha), "car,carisma,cha,charisma"),
    (
        Label::Stat(StatField::Hp),
        "pv,pvs,pv's,p v,vida,pontos de vida,pts de vida,hp,hps,hit points,life points,pv maximo,pvs maximos,pv max,pv total,max hp",
    ),
    (Label::Stat(StatField::Ip), "ip,i p,indice de protecao,protection index"),
    (
        Label::Stat(StatField::Attacks),
        "ataques,att,atq,atqs,atks,attacks,nº de ataques,nº ataques,numero de ataques,ataques por rodada,ataques por turno,number of attacks,attacks per round",
    ),
    (Label::Stat(StatField::Level), "nivel,nv,nvl,level,lvl"),
    (Label::Stat(StatField::Magic), "pm,pms,pontos de magia,mp,magic points"),
    (Label::Stat(StatField::Faith), "pf,pfs,fe,pontos de fe,faith,faith points"),
    (Label::Stat(StatField::Heroic), "ph,phs,pontos heroicos,pts heroicos,heroic points"),
    (Label::Stat(StatField::Wounds), "ferimentos,dano sofrido,wounds"),
    (Label::Stat(StatField::CurrentHp), "pv atual,pv atuais,pvs atuais,vida atual,current hp"),
    (
        Label::Equipment,
        "equipamento,equipamentos,itens,inventario,pertences,mochila,posses,armadura,equipment,gear,items,inventory,armour,armor",
    ),
    (Label::Thrown, "arremesso,arremessada,arremessavel,thrown,throw"),
    (Label::BuiltInSkill(BuiltInSkill::Dodge), "esquiva,esquivar,dodge"),
    (
        Label::BuiltInSkill(BuiltInSkill::Shield),
        "escudo,escudos,escudo pequeno,escudo medio,escudo grande,shield,small shield,large shield",
    ),
    (Label::BuiltInSkill(BuiltInSkill::Brawl), "briga,brawl,brawling"),
    (Label::BuiltInSkill(BuiltInSkill::FirstAid), "primeiros socorros,primeirossocorros,first aid"),
    (
        Label::BlindFighting,
        "luta as cegas,lutar as cegas,combate as cegas,blind fighting,blindfighting",
    ),
    (Label::Name, "nome,nome do personagem,personagem,name,character"),
    (
        Label::Skills,
        "pericias,pericias de combate,pericias principais,outras pericias,skills,combat skills",
    ),
    (
        Label::Heading,
        "atributos,atributo,valor,armas,arma,combate,ficha,manobras,aprimoramentos,attributes,attribute,value,weapons,weapon,combat,stats",
    ),
    (Label::Attack, "ataque,attack,atk"),
    (Label::Defense, "defesa,def,defense,defence"),
    (Label::Damage, "dano,damage,dmg"),
    (Label::Range, "alcance,alc,range"),
    (
        Label::Bonus,
        "bonus,bonus de forca,bonus de fr,bonus de dano,bonus fr,fr bonus,str bonus,strength bonus,bf",
    ),
];

/// Maps each spelling to its label, and each leading part of a spelling of several words to `None`.
static LABELS: LazyLock<HashMap<&str, Option<Label>>> = LazyLock::new(|| {
    let mut labels = HashMap::new();
    for &(label, spellings) in SPELLINGS {
        for spelling in spellings.split(',') {
            labels.insert(spelling, Some(label));
            for (space, _) in spelling.match_indices(' ') {
                labels.entry(&spelling[..space]).or_default();
            }
        }
    }
    labels
});

/// Normalises a word for lookup in these lists. A word too long to be in them becomes empty.
fn key(word: &str) -> String {
    const LONGEST: usize = 40;
    match word.len() {
        LONGEST.. => String::new(),
        _ if word.bytes().all(|byte| byte.is_ascii_alphabetic()) => word.to_ascii_lowercase(),
        _ => fold(word).replace(HYPHEN_BREAK, "").replace('’', "'"),
    }
}

pub fn is_among(word: &str, list: &str) -> bool {
    let key = key(word);
    list.split(',').any(|listed| listed == key)
}

/// Whether a word is a preposition or the like. No name ends in one, and a label after one is
/// prose.
pub fn is_connective(word: &str) -> bool {
    is_among(
        word,
        "a,ao,com,contra,da,de,do,e,em,na,no,para,por,against,and,at,in,of,on,the,to,with",
    )
}

pub fn is_ordinal_ending(word: &str) -> bool {
    is_among(word, "o,st,nd,rd,th")
}

pub fn is_metres(word: &str) -> bool {
    is_among(word, "m,metros,metres,meters")
}

/// Whether a word names a race or a class. A line that starts with one usually describes a fighter.
pub fn is_description(word: &str) -> bool {
    let races = "humano,humana,elfo,elfa,meioelfo,anao,halfling,human,elf,dwarf";
    let classes = "guerreiro,guerreira,mercenario,mercenaria,ladrao,ladra,ladino,mago,maga,clerigo,cleriga,paladino,bardo,ranger,barbaro,druida,soldado,warrior,fighter,mercenary,thief,rogue,wizard,mage,cleric,paladin,bard,barbarian,druid,soldier";
    is_among(word, races) || is_among(word, classes)
}

/// Whether a word begins the title of a page, and not the name of a fighter.
pub fn is_page_title(word: &str) -> bool {
    is_among(
        word,
        "bestiario,capitulo,apendice,fichas,npcs,pdms,monstros,criaturas,personagens,inimigos,bestiary,chapter,appendix,monsters,creatures,characters,enemies",
    )
}

impl Cursor<'_> {
    /// The longest label that begins here. It may wrap, and have dots in it.
    pub fn label(self) -> Option<(Label, Self)> {
        let mut spelling = String::new();
        let mut next = self;
        let mut longest = None;
        while let Some((word, after)) = next.word() {
            spelling += &key(word);
            let Some(found) = LABELS.get(spelling.as_str()) else { break };
            if let Some(label) = *found {
                longest = Some((label, after));
            }
            spelling.push(' ');
            next = after.skip_wrapping(".");
        }
        longest
    }

    /// Consumes the next label if it is `wanted`.
    pub fn skip_label(self, wanted: Label) -> Option<Self> {
        self.label().filter(|(label, _)| *label == wanted).map(|(_, after)| after)
    }

    /// Whether a sentence goes on from here, as after the 2 of "heals 2 a round".
    pub fn is_mid_sentence(self) -> bool {
        let lower_case = self.word().is_some_and(|(word, _)| word.starts_with(char::is_lowercase));
        lower_case && self.label().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_leads_to_its_own_label() {
        for &(label, spellings) in SPELLINGS {
            for spelling in spellings.split(',') {
                let end = Cursor::new(spelling).skip_label(label).map(|after| after.at);
                assert_eq!(end, Some(spelling.len()), "{spelling}");
            }
        }
    }
}
