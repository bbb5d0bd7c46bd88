//! A text that is told under the boards.

/// A headline and some sentences. Later sentences matter less, and may have to wait for another page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Narration {
    pub headline: String,
    pub mood: Mood,
    pub sentences: Vec<String>,
    /// Words of the sentences that are about one layer, and take its colour.
    pub tints: Vec<(String, u16)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Alarm,
    Success,
}

impl Narration {
    pub fn new(
        mood: Mood,
        headline: String,
        sentences: impl IntoIterator<Item = Option<String>>,
    ) -> Self {
        let sentences = sentences.into_iter().flatten().collect();
        Self { headline, mood, sentences, tints: Vec::new() }
    }

    /// Gives these words the colour of a layer wherever they stand, and hands them back.
    pub fn tint(&mut self, layer: u16, words: String) -> String {
        self.tints.push((words.clone(), layer));
        words
    }
}

/// The keys that the screen speaks of.
pub(crate) struct KeyNames {
    pub next: String,
    pub lesson: String,
    pub by_hand: String,
    pub failure: String,
    /// Turns the page of the story.
    pub more: String,
    pub numbers: String,
}
