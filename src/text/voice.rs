//! The language, and the small words that all sentences share.

use std::io;
use std::time::Duration;

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    English,
    Korean,
}

impl Lang {
    /// The language of a locale such as `ko_KR.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        match locale.split(['_', '-', '.']).next() {
            Some("ko") => Self::Korean,
            _ => Self::English,
        }
    }

    pub fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Korean } else { Self::English }
    }
}

/// A fixed text: the English, then the Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub &'static str, pub &'static str);

/// How to speak to this user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Voice {
    pub lang: Lang,
    /// Whether rows and columns count from 0.
    pub zero_based: bool,
}

impl Voice {
    pub fn say(self, Phrase(english, korean): Phrase) -> &'static str {
        if self.lang == Lang::English { english } else { korean }
    }

    /// The number that is shown for a row or a column.
    pub fn number(self, index: usize) -> usize {
        index + usize::from(!self.zero_based)
    }

    /// `1 wall` or `2 walls`; in Korean the number with its counting word.
    pub fn count(self, count: usize, Phrase(noun, counter): Phrase) -> String {
        let (number, plural) = (thousands(count), if count == 1 { "" } else { "s" });
        say!(self, "{number} {noun}{plural}", "{number}{counter}")
    }

    pub fn time(self, time: Duration) -> String {
        match time.as_secs_f64() {
            seconds if seconds >= 1.0 => format!("{seconds:.1} s"),
            seconds if seconds >= 0.01 => format!("{:.0} ms", seconds * 1e3),
            seconds => format!("{:.3} ms", seconds * 1e3),
        }
    }

    pub fn bytes(self, bytes: usize) -> String {
        match bytes {
            ..1024 => format!("{bytes} B"),
            1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
            _ => format!("{:.1} MiB", bytes as f64 / 1024.0 / 1024.0),
        }
    }
}

pub(crate) const SEARCHERS: Phrase = Phrase("searcher", "명");
pub(crate) const STATES: Phrase = Phrase("state", "개");
pub(crate) const MAZES: Phrase = Phrase("maze", "개");

/// `1234567` as `1,234,567`.
pub(crate) fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// The common reasons in the user's language, and any other in the system's words.
pub(crate) fn io_error(voice: Voice, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => {
            say!(voice, "no such file or folder", "그런 파일이나 폴더가 없습니다")
        }
        io::ErrorKind::PermissionDenied => say!(voice, "permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => say!(voice, "it is a folder", "파일이 아니라 폴더입니다"),
        io::ErrorKind::StorageFull => say!(voice, "the disk is full", "디스크가 가득 찼습니다"),
        _ => error.to_string(),
    }
}
