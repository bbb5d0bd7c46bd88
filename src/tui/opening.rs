//! Opens mazes. Recording runs on another thread, so that it can show progress and be cancelled.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use crossterm::event::{Event, KeyEvent};

use super::app::{App, Mode};
use super::dialog::Dialog;
use super::task::Task;
use crate::maze::{Caveat, Entry, source};
use crate::replay::{Cursor, Progress, Replay, Setup, Show, Unrecorded};
use crate::search::Strategy;
use crate::text::input::{self, Remark};
use crate::text::label;

/// A recording that ends within this time shows no progress.
const BLINK: Duration = Duration::from_millis(80);

/// A recording under way. The viewer changes only once it has succeeded.
pub(super) struct Job {
    pub progress: Arc<Progress>,
    /// The last key that was pressed meanwhile, which is acted on afterwards.
    pub key: Option<KeyEvent>,
    task: Task<(), Result<Replay, Unrecorded>>,
    entry: Entry,
    /// A new playlist, if there is one, and the maze's place in the playlist.
    place: Option<(Option<Vec<Entry>>, usize)>,
    step: usize,
    show: Show,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl App {
    /// Opens a maze of a new playlist, or of the current one, at a step.
    pub(super) fn open(&mut self, playlist: Option<Vec<Entry>>, index: usize, step: usize) {
        let Some(entry) = playlist.as_ref().unwrap_or(&self.playlist).get(index).cloned() else {
            return;
        };
        let setup = self.options.setup(&entry);
        let show = match self.viewer.is_presenting && self.has_opened {
            true if step == 0 => Show::Rival,
            true => Show::Both,
            false => self.viewer.show,
        };
        self.record(entry, setup, Some((playlist, index)), step, show);
    }

    /// Opens the next maze of the playlist, or the one before, at a step.
    pub(super) fn open_neighbour(&mut self, forward: bool, step: usize) {
        match self.playlist.len() {
            ..=1 => self.notify(label::ONLY_MAZE),
            count => {
                self.open(None, (self.index + if forward { 1 } else { count - 1 }) % count, step)
            }
        }
    }

    pub(super) fn open_path(&mut self, path: &Path) -> Result<(), String> {
        let voice = self.appearance.voice;
        let loaded = if path.is_dir() {
            source::load_folder(path)
        } else {
            source::load(path).map(|entries| (entries, Vec::new()))
        };
        let (entries, errors) = loaded.map_err(|error| input::load_error(voice, &error))?;
        self.open(Some(entries), 0, 0);
        self.report(&errors);
        Ok(())
    }

    /// Shows the errors of the files of a folder that were left out of the playlist.
    pub fn report(&mut self, errors: &[source::LoadError]) {
        if !errors.is_empty() {
            let texts: Vec<String> = errors
                .iter()
                .map(|error| input::load_error(self.appearance.voice, error))
                .collect();
            self.dialog = Some(Dialog::Message(texts.join("\n\n")));
        }
    }

    /// A pasted text is a maze, unless a prompt is waiting for text.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog
            && !text.trim().contains(['\n', '\r'])
        {
            return prompt.insert(text.trim());
        }
        self.dialog = None;
        match (
            source::from_reader(self.appearance.voice.say(label::PASTED), text.as_bytes()),
            &mut self.editor,
        ) {
            (Err(error), _) => self.report(&[error]),
            (Ok(mut entries), Some(editor)) if self.mode == Mode::Editor && entries.len() == 1 => {
                let entry = entries.remove(0);
                editor.change(entry.clone());
                self.notice = self.doubts(&entry, None);
            }
            (Ok(entries), _) => {
                self.mode = Mode::Viewer;
                self.open(Some(entries), 0, 0);
            }
        }
    }

    /// What the editor, or else the viewer, is searching.
    pub(super) fn setup(&self) -> Setup {
        match self.editor.as_ref().filter(|_| self.mode == Mode::Editor) {
            Some(editor) => editor.setup(),
            None => Setup {
                maze: self.viewer.replay.maze.clone(),
                order: self.viewer.replay.order,
                rival: self.viewer.replay.rival.strategy,
            },
        }
    }

    /// Changes the order, the rival or K on the spot.
    pub(super) fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        let (mut setup, old_rival) = (self.setup(), self.viewer.replay.rival.strategy);
        change(&mut setup);
        self.options.order = setup.order;
        if let Some(editor) = self.editor.as_mut().filter(|_| self.mode == Mode::Editor) {
            return editor.set_up(setup);
        }
        // A new rival starts from the beginning, where the narration says what it does.
        let (step, show) = match (setup.rival == old_rival, self.viewer.show) {
            (true, show) => (self.viewer.step(), show),
            (false, Show::Rival) => (0, Show::Rival),
            (false, _) => (0, Show::Both),
        };
        self.record(self.viewer.entry.clone(), setup, None, step, show);
    }

    pub(super) fn record(
        &mut self,
        entry: Entry,
        setup: Setup,
        place: Option<(Option<Vec<Entry>>, usize)>,
        step: usize,
        show: Show,
    ) {
        let progress = Arc::<Progress>::default();
        let watched = Arc::clone(&progress);
        let task = Task::start(move |_| Replay::record(setup, &watched));
        self.job = Some(Job { progress, key: None, task, entry, place, step, show });
        self.await_job(BLINK);
    }

    /// What the reader was not sure of, and whether the stated answer is wrong: a line each.
    fn doubts(&self, entry: &Entry, replay: Option<&Replay>) -> Option<String> {
        let (voice, case) = (self.appearance.voice, &entry.case);
        // `-k` applies to what the viewer records, and not to what is pasted into the editor.
        let is_set = self.options.breaks.is_some() && replay.is_some();
        let is_open = |caveat: &&Caveat| !(is_set && caveat.is_about_breaks());
        let say = |&caveat: &Caveat| input::caveat(voice, case, caveat, input::WITH_KEY);
        let mut lines: Vec<String> = case.caveats.iter().filter(is_open).map(say).collect();
        if let Some(replay) = replay.filter(|replay| replay.maze == case.maze)
            && let Some(Remark::Warning(_)) = input::stated(voice, entry, replay.truth)
        {
            lines.extend(case.stated.map(|stated| label::stated_wrongly(voice, stated.answer)));
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Waits at most this long for the recording, and shows it if it is done.
    pub(super) fn await_job(&mut self, patience: Duration) {
        let Some(mut job) = self.job.take() else { return };
        match job.task.wait(patience) {
            Err(RecvTimeoutError::Timeout) => return self.job = Some(job),
            Err(RecvTimeoutError::Disconnected) | Ok(Err(Unrecorded::Cancelled)) => {
                self.notify(label::CANCELLED)
            }
            Ok(Err(Unrecorded::TooBig(states))) => {
                // Move on in the playlist all the same, so that the mazes after it can be reached.
                self.index = job
                    .place
                    .as_ref()
                    .filter(|(playlist, _)| playlist.is_none())
                    .map_or(self.index, |&(_, index)| index);
                self.dialog = Some(Dialog::Message(format!(
                    "{}: {}",
                    job.entry.name,
                    label::too_big(self.appearance.voice, states)
                )));
            }
            Ok(Ok(replay)) => {
                if let Some((playlist, index)) = job.place.take() {
                    if let Some(playlist) = playlist {
                        self.playlist = playlist;
                        if let Some(editor) = &mut self.editor {
                            editor.place = None;
                        }
                    }
                    self.index = index;
                    self.notice = self.doubts(&job.entry, Some(&replay));
                }
                self.viewer.show = job.show;
                self.viewer.load(job.entry.clone(), replay, Cursor::at(job.step));
                job.key.into_iter().for_each(|key| self.handle(Event::Key(key)));
            }
        }
        self.has_opened = true;
    }
}

impl super::Options {
    /// How a maze is searched when it is opened: as the user said, or else as its file suggests.
    pub fn setup(&self, entry: &Entry) -> Setup {
        let rival = match self.rival.unwrap_or_else(|| Strategy::suggested_by(&entry.case)) {
            Strategy::Layered => Strategy::Single,
            rival => rival,
        };
        let maze = entry.case.maze.clone();
        Setup {
            maze: maze.with_breaks(self.breaks.unwrap_or(entry.case.maze.breaks())),
            order: self.order,
            rival,
        }
    }
}
