//! What a block says of a creature in words: its gender, its immunities, its poison.

use super::{
    cursor::{Cursor, Token},
    numbers::Amount,
    phrase::LONGEST_NAME,
    vocabulary::{Label, StatField, is_among},
};
use crate::{
    language::Gender,
    rules::{Attribute, Dice, Immunity},
};

#[derive(Debug)]
pub enum Trait {
    Gender(Gender),
    Regenerates(Amount),
    Immune(Vec<Immunity>),
    Lifeless,
    Flies,
    Poison(PrintedPoison),
}

/// As much as the text says.
#[derive(Debug, Default)]
pub struct PrintedPoison {
    pub dice: Option<Dice>,
    pub rounds: Option<i64>,
    pub resist: Option<Attribute>,
}

const ROUNDS: &str = "rodada,rodadas,turno,turnos,round,rounds,turn,turns";

impl Cursor<'_> {
    pub fn creature_trait(self) -> Option<(Trait, Self)> {
        if self
            .word_before()
            .is_some_and(|word| is_among(word, "nao,sem,nem,contra,not,no,cannot,against"))
        {
            return None;
        }
        self.gender()
            .or_else(|| self.regeneration())
            .or_else(|| self.immunities())
            .or_else(|| self.poison())
            .or_else(|| self.nature())
    }

    /// This position, and the one after each word of the name that begins here.
    pub fn within_name(self) -> impl Iterator<Item = Self> {
        let next = |at: &Self| at.word().filter(|_| at.stat().is_none()).map(|(_, after)| after);
        std::iter::successors(Some(self), next).take(LONGEST_NAME + 1)
    }

    pub fn traits_in_name(self) -> impl Iterator<Item = Trait> {
        self.within_name().filter_map(|at| Some(at.skip_spaces().creature_trait()?.0))
    }

    fn gender(self) -> Option<(Trait, Self)> {
        let labelled = self.one_of("sexo,genero,sex,gender").map(|after| after.skip(":=-"));
        let [masculine, feminine] = match labelled {
            Some(_) => [
                "masculino,masc,m,homem,macho,male,man",
                "feminino,fem,f,mulher,femea,female,woman",
            ],
            None => ["masculino,male", "feminino,female"],
        };
        let start = labelled.unwrap_or(self);
        let found = |list, gender| Some((Trait::Gender(gender), start.one_of(list)?));
        // Unlabelled, the word counts only on its own, since it may be a part of a name.
        found(masculine, Gender::Masculine)
            .or(found(feminine, Gender::Feminine))
            .filter(|(_, end)| labelled.is_some() || end.word().is_none())
    }

    /// `Regenera 2 PVs por rodada`. Any other period is no part of a fight.
    fn regeneration(self) -> Option<(Trait, Self)> {
        let start = self
            .one_of("regenera,regeneram,regeneracao,regenerates,regenerate,regeneration")?
            .skip(":=(-");
        let (amount, end) =
            start.mean_of_dice().or_else(|| start.scanned_number()).or_else(|| start.amount())?;
        let end = end
            .skip_label(Label::Stat(StatField::Hp))
            .unwrap_or_else(|| end.maybe("ponto,pontos,point,points"));
        let period = end
            .mark("/")
            .or_else(|| end.maybe("a").one_of("por,cada,per,each,every"))
            .or_else(|| end.one_of("a"));
        let end = period.map_or(Some(end), |period| period.one_of(ROUNDS))?;
        end.mark("%").is_none().then_some((Trait::Regenerates(amount), end.skip(")")))
    }

    fn immunities(self) -> Option<(Trait, Self)> {
        let mut end =
            self.one_of("imune,imunes,imunidade,imunidades,immune,immunity,immunities")?;
        let mut found = Vec::new();
        while found.len() < enumset::EnumSet::<Immunity>::variant_count() as usize {
            let start = end.skip(":,/(").maybe("e,ou,and,or").maybe("a,ao,aos,contra,to");
            let blindness = || Some((Immunity::Blindness, start.one_of("cegueira,blindness")?));
            let Some((immunity, after)) =
                start.damage_kind().map(|(kind, after)| (kind.into(), after)).or_else(blindness)
            else {
                break;
            };
            found.push(immunity);
            end = after;
        }
        (!found.is_empty()).then_some((Trait::Immune(found), end))
    }

    /// The word, and the bracket or the clause after it if that gives its figures.
    fn poison(self) -> Option<(Trait, Self)> {
        const LONGEST: usize = 30;
        let word_end = self.one_of("veneno,peconha,toxina,poison,venom")?;
        if word_end.skip_separator().number().is_some_and(|(_, after)| after.mark("%/").is_some()) {
            return None;
        }
        let (mut poison, mut end) = (PrintedPoison::default(), word_end);
        let bracketed = word_end.mark("([").is_some();
        let mut next = word_end;
        for _ in 0..LONGEST {
            let (token, after) = next.token();
            let begins_an_entry = !bracketed
                && next.word().is_some_and(|(word, _)| word.starts_with(char::is_uppercase));
            next = match (token, next.label()) {
                (Token::End | Token::Break { .. }, _) => break,
                (Token::Mark(')' | ']'), _) => return Some((Trait::Poison(poison), after)),
                (Token::Mark('.' | ';'), _) if !bracketed => break,
                (_, Some((Label::Stat(StatField::Attribute(attribute)), after)))
                    if after.skip_separator().number().is_none()
                        && !matches!(token, Token::Word("for" | "per")) =>
                {
                    poison.resist = Some(attribute);
                    end = after;
                    after
                }
                (Token::Dice(_), _) if let Some((printed, after)) = next.dice() => {
                    poison.dice = poison.dice.or(printed.dice.parse().ok());
                    end = after;
                    after
                }
                (Token::Number(rounds), _) if let Some(after) = after.one_of(ROUNDS) => {
                    poison.rounds = Some(rounds);
                    end = after;
                    after
                }
                (Token::Word(word), _) if begins_an_entry && !is_among(word, "teste,test") => break,
                _ => after,
            };
        }
        Some((Trait::Poison(poison), end))
    }

    fn nature(self) -> Option<(Trait, Self)> {
        let undead = self
            .one_of("mortovivo,mortaviva,undead,constructo,construct")
            .or_else(|| self.one_of("morto,morta")?.one_of("vivo,viva"));
        let flies = self.maybe("pode,podem,can").one_of("voa,voam,voar,voo,flies,fly,flight");
        undead.map(|end| (Trait::Lifeless, end)).or(flies.map(|end| (Trait::Flies, end)))
    }
}
