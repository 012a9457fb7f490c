//! Corrupted or random text is refused with a message, or gives fighters that a scenario accepts.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::cases;
use crate::{
    board::Cell,
    chronicle::{self, Style},
    language::Language,
    scenario::{
        Scenario, SourceText,
        file::{FighterFile, ScenarioFile},
        statblock, write,
    },
};

const SAMPLES: &[&str] = &[
    include_str!("../../tests/statblocks/plain.txt"),
    include_str!("../../tests/statblocks/ranges.txt"),
    include_str!("../../tests/statblocks/run-together.txt"),
    include_str!("../../tests/statblocks/beast.txt"),
    include_str!("../../tests/statblocks/two-in-one.txt"),
    include_str!("../../tests/statblocks/forum-post.txt"),
    include_str!("../../tests/statblocks/english.txt"),
    include_str!("../../tests/statblocks/table.txt"),
];

const SCRAPS: &[&str] = &[
    "",
    " ",
    "\n",
    "\n\n",
    "-\n",
    ",",
    ":",
    ".",
    "/",
    "-",
    "+",
    "%",
    "(",
    ")",
    "[",
    "]",
    "[b]",
    "[*]",
    "º",
    "ç",
    "🗡",
    "\u{ad}",
    "\u{301}",
    "\u{1b}",
    "0",
    "1",
    "12",
    "10000",
    "99999999999999999999",
    "d",
    "1d6",
    "0d0",
    "CON ",
    "FR ",
    "DEX ",
    "PV ",
    "Nome",
    "Perícias",
    "ataques ",
    "dano ",
    "alcance ",
    "Defesa ",
    "Briga ",
    "Espada ",
    "Faca ",
    "Knife ",
    "de ",
    "Zé ",
];

fn assert_usable_or_explained(text: &str) {
    let imported = match statblock::import(SourceText::from_text("pasted", text), Language::English)
    {
        Ok(imported) => imported,
        Err(bad) => {
            let message = chronicle::render(&bad, Language::Portuguese, Style::Plain);
            assert!(message.contains("pasted"), "{message}");
            return;
        }
    };
    for remark in imported.iter().flat_map(|it| &it.remarks) {
        assert!(Language::ALL.iter().all(|&l| !chronicle::remark(remark, l).is_empty()));
    }
    let placed = imported.into_iter().zip(0..).map(|(it, x)| FighterFile {
        side: "Red".into(),
        at: Cell::new(x, 0),
        ..it.fighter
    });
    let file =
        ScenarioFile { size: Some((99, 1)), fighters: placed.collect(), ..ScenarioFile::default() };
    match Scenario::parse("saved", &write::text(&file).expect("a small file")) {
        Ok(scenario) => assert_eq!(scenario.file, file),
        Err(bad) => panic!("{text:?} gave a fighter that is refused: {bad}"),
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_corrupted_stat_block_never_panics(
        sample in select(SAMPLES),
        edits in vec((any::<Index>(), 0..4_usize, select(SCRAPS)), 1..12),
    ) {
        let mut letters: Vec<_> = sample.chars().collect();
        for (place, lost, scrap) in edits {
            let start = place.index(letters.len());
            letters.splice(start..letters.len().min(start + lost), scrap.chars());
        }
        assert_usable_or_explained(&String::from_iter(letters));
    }

    #[test]
    fn random_scraps_never_panic(scraps in vec(select(SCRAPS), 0..80), noise in ".{0,40}") {
        assert_usable_or_explained(&format!("{noise}{}", scraps.concat()));
        assert_usable_or_explained(&format!("{noise}\nCON 9 FR 9 {}", scraps.concat()));
    }
}
