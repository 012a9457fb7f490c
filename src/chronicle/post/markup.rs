//! Renders a post's blocks in each format. All escaping happens here.

use strum::EnumIter;

use crate::chronicle::Tone;

/// The markup of a post. Names and other text from a scenario are escaped in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
#[non_exhaustive]
pub enum PostFormat {
    /// None.
    #[default]
    Text,
    /// For Discord and the like.
    Markdown,
    /// For forums.
    BbCode,
}

pub enum Block {
    Title(String),
    Heading(String),
    Subheading(String),
    Paragraph(String),
    /// A paragraph whose sentences each have a tone.
    Story(Vec<ListItem>),
    Lines(Vec<ListItem>),
    /// A header and rows.
    Table(Vec<String>, Vec<Vec<String>>),
    Spoiler(String, Vec<ListItem>),
    /// Monospaced text. It cannot be escaped, so it never holds users' text.
    Grid(Vec<String>),
}

pub struct ListItem {
    pub text: String,
    pub tone: Tone,
}

impl From<String> for ListItem {
    fn from(text: String) -> Self {
        Self { text, tone: Tone::Plain }
    }
}

/// A zero-width space. It breaks up what no escape can: BBCode tags, bare links and smilies.
const BREAK: char = '\u{200b}';

impl PostFormat {
    pub(super) fn render(self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect::<Vec<_>>().join("\n\n")
    }

    fn block(self, block: &Block) -> String {
        use PostFormat::{BbCode, Markdown, Text};
        let around = |before, text, after| format!("{before}{}{after}", self.escape(text));
        match (block, self) {
            (Block::Title(text), Markdown) => around("# ", text, ""),
            (Block::Title(text), BbCode) => around("[b][u]", text, "[/u][/b]"),
            (Block::Heading(text), Text) => format!("{text}\n{}", "-".repeat(text.chars().count())),
            (Block::Heading(text), Markdown) => around("## ", text, ""),
            (Block::Heading(text), BbCode) => around("[b]", text, "[/b]"),
            (Block::Subheading(text), Markdown) => around("### ", text, ""),
            (Block::Subheading(text), BbCode) => around("[u]", text, "[/u]"),
            (Block::Title(text) | Block::Subheading(text), Text) | (Block::Paragraph(text), _) => {
                self.escape(text)
            }
            (Block::Story(items), _) => {
                items.iter().map(|item| self.sentence(item)).collect::<Vec<_>>().join(" ")
            }
            (Block::Lines(items), _) => self.lines(items),
            (Block::Table(header, rows), _) => self.table(header, rows),
            (Block::Spoiler(title, items), _) => {
                let title = self.escape(title);
                let lines = self.lines(items);
                match self {
                    Text => format!("{title}:\n{lines}"),
                    Markdown => {
                        format!("<details>\n<summary>{title}</summary>\n\n{lines}\n\n</details>")
                    }
                    BbCode => format!("{title}:\n[spoiler]\n{lines}\n[/spoiler]"),
                }
            }
            (Block::Grid(rows), Text) => rows.join("\n"),
            (Block::Grid(rows), Markdown) => format!("```\n{}\n```", rows.join("\n")),
            (Block::Grid(rows), BbCode) => format!("[code]\n{}\n[/code]", rows.join("\n")),
        }
    }

    fn sentence(self, item: &ListItem) -> String {
        let (before, after) = match (self, item.tone) {
            (Self::Markdown, Tone::Grave) => ("**", "**"),
            (Self::Markdown, Tone::Prose) => ("*", "*"),
            (Self::BbCode, Tone::Grave) => ("[b]", "[/b]"),
            (Self::BbCode, Tone::Prose) => ("[i]", "[/i]"),
            _ => ("", ""),
        };
        format!("{before}{}{after}", self.escape(&item.text))
    }

    fn lines(self, items: &[ListItem]) -> String {
        let mark = match self {
            Self::Text => "  ",
            Self::Markdown => "- ",
            Self::BbCode => "",
        };
        items
            .iter()
            .map(|item| format!("{mark}{}", self.sentence(item)))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn table(self, header: &[String], rows: &[Vec<String>]) -> String {
        let cells = |row: &[String], before: &str, after: &str| -> String {
            row.iter().map(|cell| format!("{before}{}{after}", self.escape(cell))).collect()
        };
        if self == Self::BbCode {
            // On one line, since a forum turns each line break in a table into a blank line.
            let header = cells(header, "[td][b]", "[/b][/td]");
            let rows = rows.iter().map(|row| format!("[tr]{}[/tr]", cells(row, "[td]", "[/td]")));
            return format!("[table][tr]{header}[/tr]{}[/table]", rows.collect::<String>());
        }
        let line = |row: &[String]| format!("|{}", cells(row, " ", " |"));
        let rule = format!("|{}", "---|".repeat(header.len()));
        let lines = [line(header), rule].into_iter().chain(rows.iter().map(|row| line(row)));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Escapes one line, so that none of it is interpreted as markup.
    pub(super) fn escape(self, text: &str) -> String {
        let text = text.trim();
        let numbering = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        let mut out = String::with_capacity(text.len());
        for (at, c) in text.char_indices() {
            let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
            let opens_list = (at == 0 && matches!(c, '-' | '+'))
                || (at == numbering && at > 0 && matches!(c, '.' | ')'));
            match (self, c) {
                (Self::Markdown, '<') => out.push_str("&lt;"),
                (Self::Markdown, '>') => out.push_str("&gt;"),
                (Self::Markdown, '&') => out.push_str("&amp;"),
                (Self::Markdown, _) if opens_list || "\\`*_[]#~|$^".contains(c) => {
                    out.extend(['\\', c]);
                }
                _ => out.push(c),
            }
            if self.starts_markup(before, c, after) {
                out.push(BREAK);
            }
        }
        out
    }

    /// Whether a forum would make a tag, a link, a mention or a smiley of what begins here.
    fn starts_markup(self, before: &str, mark: char, after: &str) -> bool {
        let joined = after.starts_with(|next: char| !next.is_whitespace());
        let is_www = || {
            let start = before.len().checked_sub(2).and_then(|start| before.get(start..));
            start.is_some_and(|start| start.eq_ignore_ascii_case("ww"))
        };
        match (self, mark) {
            (Self::Text, _) => false,
            (_, ':' | ';' | '@') => joined,
            (_, 'w' | 'W') => after.starts_with('.') && is_www(),
            (_, '8') => after.starts_with(')') || after.starts_with("-)"),
            (_, '=') => after.starts_with([')', '(', 'D', 'P']),
            // No tag begins with a digit, and the faces of dice do.
            (Self::BbCode, '[') => !after.starts_with(|next: char| next.is_ascii_digit()),
            (Self::BbCode, '<' | '&') => joined,
            _ => false,
        }
    }
}
