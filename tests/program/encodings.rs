//! `run` and `import` accept any common encoding, and explain why a file is not text.

use crate::sandbox::{Sandbox, assert_has};

const SCENARIO: &str = r#"(
    name: "Ação", size: (2, 1),
    fighters: [
        (name: "João", side: "A", at: (0, 0), weapons: [(name: "Lança", damage: "1d6+2")]),
        (name: "Inês", side: "B", at: (1, 0), weapons: [(name: "Espada longa")]),
    ],
)
"#;
const BLOCK: &str = include_str!("../statblocks/plain.txt");
const READERS: [(&str, &str); 2] = [("run", SCENARIO), ("import", BLOCK)];

fn output(command: &str, bytes: impl AsRef<[u8]>) -> String {
    let sandbox = Sandbox::new();
    let file = "Área de trabalho/ação 1.txt";
    sandbox.write(file, bytes);
    sandbox.zephyrus(&[command, file]).exits(0).out
}

#[test]
fn every_encoding_reads_the_same() {
    for (command, text) in READERS {
        let marked = format!("\u{feff}{text}");
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 6] = [
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            text.chars().map(|letter| u8::try_from(letter).expect("Latin-1")).collect(),
        ];
        let plain = output(command, text);
        for (index, bytes) in saved.iter().enumerate() {
            assert_eq!(output(command, bytes), plain, "{command} {index}");
        }
    }
}

#[test]
fn spacing_accents_and_the_spelling_of_dice_do_not_matter() {
    for (command, text) in READERS {
        let plain = output(command, text);
        for (old, new) in [
            ("\n", "\r\n"),
            ("\n", "\r"),
            ("\n", "\n\n"),
            (", ", ",\t"),
            (" ", "\u{a0}"),
            ("ã", "a\u{303}"),
            ("ç", "c\u{327}"),
            ("1d6+2", "1D6 + 2"),
            ("1d", "d"),
            ("1d", "1D"),
            ("Espada longa", "ESPADA LONGA"),
            ("Lança", "lanca"),
        ] {
            assert_eq!(output(command, text.replace(old, new)), plain, "{command} {new:?}");
        }
    }
}

#[test]
fn a_title_above_a_stat_block_changes_no_fighter() {
    for title in ["\n\n", "Fichas da campanha\n", "NPCs de 2024\n=====\n\n"] {
        assert_eq!(output("import", format!("{title}{BLOCK}")), output("import", BLOCK));
    }
}

#[test]
fn what_is_no_text_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "");
    sandbox.write("photo", b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01");
    sandbox.write("letter", r"{\rtf1 CON 12, FR 14}");
    sandbox.write("folder/file", "");
    for command in ["run", "import"] {
        for (file, cause) in [
            ("empty", "is empty"),
            ("photo", "not a text file"),
            ("letter", "not a text file"),
            ("folder", "is a folder"),
            ("missing", "no such file"),
        ] {
            assert_has(&sandbox.zephyrus(&[command, file]).refused(), &[file, cause]);
        }
    }
}

#[test]
fn even_one_curly_quote_is_named() {
    for name in ["“João”", "“João\"", "\"João”"] {
        let sandbox = Sandbox::new();
        sandbox.write("fight.ron", SCENARIO.replace("\"João\"", name));
        assert_has(&sandbox.run("run fight.ron").refused(), &["curly quotes", "fight.ron:4:"]);
    }
}
