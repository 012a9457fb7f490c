//! Corrupted text is refused with a message, or else plays and saves like any other.

use std::{ops::Range, sync::LazyLock};

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use regex::Regex;

use super::{cases, saves::saved, skirmish::skirmishes};
use crate::{
    chronicle::{self, Style, Voice, post},
    lab,
    language::Language,
    play::{self, Opening},
    rules::Round,
    scenario::{BadFile, Controller, Scenario},
};

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "3",
    "-1",
    "-5",
    "101",
    "10000",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
];
const SCRAPS: &[&str] =
    &["", "(", ")", "[", "]", "{", ",", ":", "\"", "“", "\\", "/*", "//", "\n", "\0", "é", "🗡"];

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"-?\d+").expect("a pattern"));
static TEXT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""[^"]*""#).expect("a pattern"));
static LINE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r".*\n").expect("a pattern"));
static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+|\S").expect("a pattern"));

/// Most kinds keep the syntax valid, so that the corruption gets past the parser.
#[derive(Clone, Debug)]
enum Corruption {
    Number(&'static str),
    /// One quoted text becomes another of the file's.
    Text(Index),
    LineLost,
    LineRepeated,
    Token(&'static str),
    CutShort,
}

fn corruptions() -> impl Strategy<Value = Vec<(Corruption, Index)>> {
    let kind = prop_oneof![
        6 => select(NUMBERS).prop_map(Corruption::Number),
        3 => any::<Index>().prop_map(Corruption::Text),
        2 => Just(Corruption::LineLost),
        1 => Just(Corruption::LineRepeated),
        2 => select(SCRAPS).prop_map(Corruption::Token),
        1 => Just(Corruption::CutShort),
    ];
    vec((kind, any::<Index>()), 1..3)
}

fn one_of(pattern: &Regex, text: &str, which: Index) -> Range<usize> {
    let found: Vec<_> = pattern.find_iter(text).map(|it| it.range()).collect();
    if found.is_empty() { 0..0 } else { which.get(&found).clone() }
}

fn corrupted(text: &str, corruptions: &[(Corruption, Index)]) -> String {
    corruptions.iter().fold(text.to_owned(), |text, (kind, place)| {
        let at = |pattern: &Regex| one_of(pattern, &text, *place);
        let (bytes, new) = match *kind {
            Corruption::Number(number) => (at(&NUMBER), number),
            Corruption::Text(other) => (at(&TEXT), &text[one_of(&TEXT, &text, other)]),
            Corruption::LineLost => (at(&LINE), ""),
            Corruption::LineRepeated => (at(&LINE).end..at(&LINE).end, &text[at(&LINE)]),
            Corruption::Token(scrap) => (at(&TOKEN), scrap),
            Corruption::CutShort => (at(&TOKEN).start..text.len(), ""),
        };
        [&text[..bytes.start], new, &text[bytes.end..]].concat()
    })
}

/// What `run --save` and `check` do, for two more rounds.
fn use_file(text: &str) -> Result<(), BadFile> {
    let scenario = Scenario::parse("damaged.ron", text)?;
    let opening = Opening::of(&scenario);
    let mut transcript = opening.transcript();
    let mut battle = opening.play(None, &mut |battle| transcript.watch(battle))?;
    let control = vec![Controller::Simple; scenario.control.len()];
    let last = battle.scene().round;
    play::play_out_watched(&mut battle, &control, Some(last + Round(2)), |it| transcript.watch(it));

    let voice = Voice::new(&scenario, Language::Portuguese);
    let post = post::write(voice, post::PostOptions::default(), battle.events(), battle.scene());
    assert!(post.starts_with(voice.title().trim()));
    let save = transcript.save(&scenario, &battle).expect("a small save").text;
    if let Err(bad) = Scenario::parse("save.ron", &save) {
        panic!("wrote a save that it refuses: {bad}");
    }
    lab::check::failures(&scenario).map(drop)
}

fn assert_usable_or_explained(text: &str) {
    if let Err(bad) = use_file(text) {
        for language in Language::ALL {
            let message = chronicle::render(&bad, language, Style::Plain);
            assert!(message.contains("damaged.ron"), "{message}");
        }
    }
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn a_corrupted_scenario_never_panics(skirmish in skirmishes(), ways in vec(corruptions(), 1..16)) {
        for corruptions in ways {
            assert_usable_or_explained(&corrupted(&skirmish.0, &corruptions));
        }
    }

    #[test]
    fn a_corrupted_save_never_panics(
        skirmish in skirmishes(),
        moment: Index,
        ways in vec(corruptions(), 1..12),
    ) {
        let (_, save) = saved(&skirmish, moment);
        let (history, state) = save.split_at(save.rfind("state:").expect("a state"));
        for corruptions in ways {
            assert_usable_or_explained(&corrupted(&save, &corruptions));
            assert_usable_or_explained(&[history, &corrupted(state, &corruptions)].concat());
        }
    }
}
