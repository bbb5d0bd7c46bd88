//! The words that a problem's file gives.

use crate::text::{Lang, Voice};

/// Each text, under its keys from `words` down. All are safe to print.
#[derive(Clone, Debug, Default)]
pub(in crate::rules) struct FileWords(Vec<(Vec<String>, FileText)>);

/// In each language, a form for 0, for 1 and so on. The last serves for all greater numbers.
#[derive(Clone, Debug)]
pub(in crate::rules) struct FileText {
    pub english: Vec<String>,
    pub korean: Vec<String>,
}

impl FileWords {
    pub fn add(&mut self, path: &[&str], text: FileText) {
        self.0.push((path.iter().map(|&key| key.to_owned()).collect(), text));
    }

    /// A text in the language of a voice, if the file has it in that.
    pub(super) fn get(&self, voice: Voice, path: &[&str]) -> Option<String> {
        self.form(voice, path, 0)
    }

    /// The form of such a text for a number.
    pub(super) fn form(&self, voice: Voice, path: &[&str], number: usize) -> Option<String> {
        let forms = self.forms(voice, path);
        forms.get(number).or(forms.last()).cloned()
    }

    /// All its forms.
    pub(super) fn forms(&self, voice: Voice, path: &[&str]) -> &[String] {
        let Some((_, text)) = self.0.iter().find(|(own, _)| own == path) else { return &[] };
        if voice.lang == Lang::English { &text.english } else { &text.korean }
    }
}
