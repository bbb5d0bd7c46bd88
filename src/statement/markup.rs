//! Writes a statement as plain text, as Markdown or as LaTeX.

use crate::text::wrap;

/// A part of a statement. Its text is in the [`Markup`] that it was made for.
pub(crate) enum Block {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    /// Input or output, which stays exactly as it is.
    Verbatim(String),
}

/// How a statement is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markup {
    Plain,
    Markdown,
    Latex,
}

impl Block {
    /// The lines of a plain block, for a terminal of this width.
    pub fn lines(&self, width: u16) -> Vec<String> {
        match self {
            Self::Heading(text) | Self::Paragraph(text) => wrap(text, width),
            Self::List(items) => {
                let lines = items.iter().flat_map(|item| wrap(item, width.saturating_sub(2)));
                lines.map(|line| format!("  {line}")).collect()
            }
            Self::Verbatim(text) => text.lines().map(str::to_owned).collect(),
        }
    }

    /// Whether an empty line stands between it and the next block, on a terminal.
    pub fn stands_apart_from(&self, next: &Self) -> bool {
        !matches!((self, next), (Self::Heading(_), _) | (Self::Paragraph(_), Self::List(_)))
    }
}

impl Markup {
    /// Any text, such as a name from a problem's file, so that it stays text.
    pub fn text(self, text: &str) -> String {
        let escaped = |letter: char| match (self, letter) {
            (Self::Markdown, _) if r"\`*_[]<>#|$~&".contains(letter) => format!("\\{letter}"),
            (Self::Latex, _) if "{}$&#_%".contains(letter) => format!("\\{letter}"),
            (Self::Latex, '\\') => r"\textbackslash{}".to_owned(),
            (Self::Latex, '^') => r"\textasciicircum{}".to_owned(),
            (Self::Latex, '~') => r"\textasciitilde{}".to_owned(),
            (Self::Latex, '≤') => r"$\le$".to_owned(),
            _ => letter.to_string(),
        };
        text.chars().map(escaped).collect()
    }

    /// Characters of the input or the output, within a sentence.
    pub fn code(self, text: &str) -> String {
        match self {
            Self::Markdown if text.contains('`') => {
                let fence = fence(text, 1);
                format!("{fence} {text} {fence}")
            }
            Self::Plain => text.to_owned(),
            Self::Markdown => format!("`{text}`"),
            Self::Latex => format!("\\texttt{{{}}}", self.text(text)),
        }
    }

    /// The whole text of some blocks.
    pub fn written(self, blocks: &[Block]) -> String {
        let mut text = String::new();
        for (place, block) in blocks.iter().enumerate() {
            if place > 0 && (self != Self::Plain || blocks[place - 1].stands_apart_from(block)) {
                text.push('\n');
            }
            text += &match self {
                Self::Plain => block.lines(78).join("\n"),
                Self::Markdown => in_markdown(block),
                Self::Latex => in_latex(block),
            };
            text.push('\n');
        }
        text
    }
}

fn in_markdown(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("## {text}"),
        Block::Paragraph(text) => text.clone(),
        Block::List(items) => format!("- {}", items.join("\n- ")),
        Block::Verbatim(text) => format!("{fence}\n{text}{fence}", fence = fence(text, 3)),
    }
}

fn in_latex(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("\\section*{{{text}}}"),
        Block::Paragraph(text) => text.clone(),
        Block::List(items) => {
            format!("\\begin{{itemize}}\n\\item{{}}{}\n\\end{{itemize}}", items.join("\n\\item{}"))
        }
        Block::Verbatim(text) => format!("\\begin{{verbatim}}\n{text}\\end{{verbatim}}"),
    }
}

/// More backticks than stand in a row anywhere in a text.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
