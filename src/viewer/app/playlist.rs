//! The mazes that the viewer goes through.

use crate::maze::{Entry, library};
use crate::rules::Problem;
use crate::search::mazes_to_show;
use crate::story::words::label;
use crate::text::Voice;

/// Some mazes, and the place of the current one.
pub(crate) struct Playlist {
    entries: Vec<Entry>,
    place: usize,
}

impl Playlist {
    /// Starts at the first of these mazes, or of the library if there are none.
    pub fn new(entries: Vec<Entry>) -> Self {
        let entries =
            if entries.is_empty() { Entry::library_of(Problem::walls()) } else { entries };
        Self { entries, place: 0 }
    }

    pub fn library_at(voice: Voice, problem: &'static Problem, place: usize) -> Self {
        Self { entries: mazes_to_show(problem, voice.say(label::SAMPLE)), place }
    }

    pub fn get(&self, place: usize) -> Option<&Entry> {
        self.entries.get(place)
    }

    pub fn current(&self) -> Option<&Entry> {
        self.get(self.place)
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn go_to(&mut self, place: usize) {
        self.place = place;
    }

    /// After the last maze comes the first. `None` if there is no other maze.
    pub fn next_place(&self) -> Option<usize> {
        let count = self.entries.len();
        (count > 1).then(|| (self.place + 1) % count)
    }

    /// Before the first maze comes the last. `None` if there is no other maze.
    pub fn previous_place(&self) -> Option<usize> {
        let count = self.entries.len();
        (count > 1).then(|| (self.place + count - 1) % count)
    }

    /// The place of a maze, which is added at the end if it has none.
    pub fn include(&mut self, entry: &Entry) -> usize {
        self.entries.iter().position(|known| known == entry).unwrap_or_else(|| {
            self.entries.push(entry.clone());
            self.entries.len() - 1
        })
    }

    pub fn replace(&mut self, place: usize, entry: &Entry) {
        if let Some(old) = self.entries.get_mut(place) {
            old.clone_from(entry);
        }
    }

    /// Replaces every maze that came from the file to which this one has been saved.
    pub fn replace_same_file(&mut self, saved: &Entry) {
        for old in self.entries.iter_mut().filter(|old| old.path == saved.path) {
            old.clone_from(saved);
        }
    }

    /// Which maze of how many this is. Nothing is said of a lone maze, or of the library.
    pub fn status(&self, voice: Voice) -> Option<String> {
        let count = self.entries.len();
        let names = || self.entries.iter().map(|entry| entry.name.as_str());
        let is_library = self
            .current()
            .is_some_and(|entry| names().eq(library::names_of(entry.case.maze.problem())));
        (count > 1 && !is_library).then(|| label::playlist(voice, self.place + 1, count))
    }
}
