//! The editor waits for its answers, and for a maze that is being shrunk.

use std::time::Duration;

use super::history::UndoStep;
use super::state::Editor;
use super::work::Work;
use crate::search::Strategy;
use crate::text::Voice;
use crate::viewer::effect::Effect;
use crate::viewer::task::Waited;
use crate::viewer::words::editor as says;

/// The answers to a maze of at most this many cells are waited for a moment, or they would flicker.
const FEW_CELLS: usize = 250_000;

const BLINK: Duration = Duration::from_millis(50);

/// Work under way is looked at this often.
const FRAME: Duration = Duration::from_millis(40);

impl Editor {
    /// How long nothing will change by itself; `None` while there is no work under way.
    pub fn patience(&self) -> Option<Duration> {
        self.work.is_under_way().then_some(FRAME)
    }

    /// Waits at most this long for the work under way, and takes in what has come of it.
    pub fn await_work(&mut self, patience: Duration, voice: Voice) -> Option<Effect> {
        self.work.await_answers(patience);
        let Work::Shrinking { task, cells_before, undo_step } = &mut self.work else { return None };
        let cells_before = *cells_before;
        let waited = task.wait(patience);
        let smaller = task.progress.news().take();
        if let Some(smaller) = smaller {
            let this_step = std::mem::replace(undo_step, UndoStep::Same);
            self.replace_maze(smaller, this_step);
        }
        if let Waited::NotYet = waited {
            return None;
        }
        self.refresh();
        Some(Effect::Notify(says::shrunk(voice, cells_before, self.maze().area())))
    }

    pub(super) fn shrink(&mut self, voice: Voice) -> Option<Effect> {
        match self.work.verdict() {
            Some(verdict) if verdict.is_counterexample() => {
                self.work = Work::shrink(self.setup());
                self.await_work(BLINK, voice)
            }
            Some(_) => Some(Effect::notify(voice, says::NOT_A_COUNTEREXAMPLE)),
            None if self.work.is_under_way() => Some(Effect::notify(voice, says::STILL_AT_WORK)),
            None => {
                self.refresh();
                None
            }
        }
    }

    /// A maze that was being shrunk stays as small as it has got, and gets its answers.
    pub(super) fn stop(&mut self) {
        match self.work {
            Work::Shrinking { .. } => self.refresh(),
            _ => self.drop_work(),
        }
    }

    /// Gives up the work under way, and starts no other.
    pub(super) fn drop_work(&mut self) {
        if self.work.is_under_way() {
            self.work = Work::Stopped;
        }
    }

    /// Starts on both answers again.
    pub(super) fn refresh(&mut self) {
        self.keep_cursor_inside();
        // A paste, or undoing one, can bring a maze of another problem.
        if !self.rival.is_for(self.maze().problem()) {
            self.rival = Strategy::Single;
        }
        self.work = Work::answer(self.setup());
        if self.maze().area() <= FEW_CELLS {
            self.work.await_answers(BLINK);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::maze::Entry;
    use crate::viewer::editor::state::MazeOrigin;
    use crate::viewer::keys::Action;
    use crate::viewer::options::Options;
    use crate::viewer::task::Task;

    /// A real shrink may be over before it can be stopped, so this one takes its mazes from the test.
    #[test]
    fn a_shrink_that_is_stopped_keeps_its_smallest_maze_and_undoes_as_one() {
        let voice = Voice::default();
        let garden = Entry::built_in("garden").unwrap();
        let mut editor =
            Editor::new(garden.clone(), Options::default().setup(&garden), MazeOrigin::Unlisted);
        let (sender, receiver) = mpsc::channel();
        let task = Task::start(None, move |progress| {
            for maze in receiver {
                *progress.news() = Some(maze);
            }
        });
        editor.work = Work::Shrinking { task, cells_before: 192, undo_step: UndoStep::New };
        let smaller = ["classic", "smallest"].map(|name| Entry::built_in(name).unwrap().case.maze);
        for maze in &smaller {
            sender.send(maze.clone()).unwrap();
            let arrives = (0..60_000).any(|_| {
                assert!(editor.await_work(Duration::from_millis(1), voice).is_none());
                editor.maze() == maze
            });
            assert!(arrives);
        }

        editor.act(Action::Stop, voice);
        assert!(editor.await_work(Duration::from_secs(60), voice).is_none());
        assert_eq!(editor.maze(), &smaller[1]);
        assert!(editor.work.verdict().unwrap().is_counterexample());
        editor.act(Action::Undo, voice);
        assert_eq!(editor.maze(), &garden.case.maze);
    }
}
