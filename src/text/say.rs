//! A sentence in both languages.

/// Formats a sentence in the language of a `Voice`.
macro_rules! say {
    ($voice:expr, $english:literal, $korean:literal $(,)?) => {
        match $voice.lang {
            $crate::text::Lang::English => format!($english),
            $crate::text::Lang::Korean => format!($korean),
        }
    };
}
