//! The whole interactive program. It hands each input to the part that it is meant for, and
//! carries out what that part wants done.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::doubts;
use super::modes::{Mode, Modes};
use super::playlist::Playlist;
use super::recorder::{Opening, PlaylistChange, Recorder, Start};
use crate::maze::words::input;
use crate::maze::{Entry, LoadError, source};
use crate::rules::{Direction, Limit};
use crate::story::words::label;
use crate::story::{Replay, Setup, Unrecorded};
use crate::text::{Phrase, Voice, shown};
use crate::viewer::dialog::{
    Choice, Dialog, DialogPopup, Entered, HeldUp, Menu, Prompt, Purpose, Reply,
};
use crate::viewer::draw::{Appearance, Footer};
use crate::viewer::editor::{Editor, Origin};
use crate::viewer::effect::{Effect, Version};
use crate::viewer::files;
use crate::viewer::keys::{Action, Context, Input, KeyPress, Mouse};
use crate::viewer::lesson::{LessonMode, NewLesson};
use crate::viewer::options::Options;
use crate::viewer::program::{NoReplay, WatchedProgram};
use crate::viewer::viewing::{LAST_STEP, Viewer};
use crate::viewer::words::{editor, program};

/// A recording that ends within this time shows no progress.
const BLINK: Duration = Duration::from_millis(80);
/// How long each frame waits for a recording. It hardly waits for keys then.
const RECORDING_FRAME: Duration = Duration::from_millis(30);
const RECORDING_PATIENCE: Duration = Duration::from_millis(1);

/// What the terminal is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    Suspend,
    Clipboard,
}

/// The state of the interactive program. Input goes to the recorder if there is one, else to the
/// dialog if there is one, and else to the active mode.
pub(crate) struct App {
    appearance: Appearance,
    area: Rect,
    options: Options,
    /// The program that can be the rival, and whether it is.
    program: Option<Arc<dyn WatchedProgram>>,
    is_watching: bool,
    playlist: Playlist,
    modes: Modes,
    new_lesson: NewLesson,
    dialog: Option<Dialog>,
    recorder: Option<Recorder>,
    /// Shown in place of the footer, until the next key.
    notice: Option<String>,
    request: Option<Request>,
}

// What the command line and the session call.
impl App {
    /// The viewer on the first of these mazes, or of the library if there are none.
    pub fn new(
        appearance: Appearance,
        new_lesson: NewLesson,
        entries: Vec<Entry>,
        options: Options,
    ) -> Self {
        let mut app = Self::blank(appearance, new_lesson, entries, options);
        app.open_place(app.playlist.place(), options.step);
        app
    }

    /// The viewer on a run of a program, which is run on any other maze that is opened too.
    pub fn watching(
        appearance: Appearance,
        new_lesson: NewLesson,
        program: Arc<dyn WatchedProgram>,
        entry: Entry,
        replay: Replay,
        options: Options,
    ) -> Self {
        let mut app = Self::blank(appearance, new_lesson, vec![entry.clone()], options);
        app.program = Some(program);
        app.is_watching = true;
        let start = Start { step: options.step, show: options.show };
        app.show_recorded(replay, Opening::new(entry, PlaylistChange::Stay, start));
        app
    }

    fn blank(
        appearance: Appearance,
        new_lesson: NewLesson,
        entries: Vec<Entry>,
        options: Options,
    ) -> Self {
        Self {
            appearance,
            area: Rect::ZERO,
            options,
            program: None,
            is_watching: false,
            playlist: Playlist::new(entries),
            modes: Modes::default(),
            new_lesson,
            dialog: None,
            recorder: None,
            notice: None,
            request: None,
        }
    }

    /// Shows a notice until the first key.
    pub fn announce(&mut self, notice: Option<String>) {
        self.notice = notice;
    }

    pub(crate) fn program(&self) -> Option<Arc<dyn WatchedProgram>> {
        self.program.clone()
    }

    pub fn teach(&mut self, lesson: Box<dyn LessonMode>) {
        self.modes.start_lesson(lesson);
    }

    /// Shows why these sources gave no maze, if there are any.
    pub fn report(&mut self, errors: &[LoadError]) {
        if !errors.is_empty() {
            let texts: Vec<String> =
                errors.iter().map(|error| input::load_error(self.voice(), error)).collect();
            self.dialog = Some(Dialog::Message(texts.join("\n\n")));
        }
    }

    pub(crate) fn handle(&mut self, input: Input) {
        match input {
            Input::Key(press) => self.key(press),
            Input::Mouse(mouse) => self.mouse(mouse),
            Input::Paste(text) => self.paste(&text),
            Input::Pasting => self.notify(label::PASTING),
            Input::Resize(size) => self.area = Rect::from((Position::ORIGIN, size)),
        }
    }

    /// Answers [`Request::Clipboard`]; `None` if no text could be had.
    pub(crate) fn take_clipboard(&mut self, text: Option<String>) {
        match text {
            Some(text) => self.paste(&text),
            None => self.notify(label::NO_CLIPBOARD),
        }
    }

    pub(crate) fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// How long nothing will change by itself; `None` is until the next input.
    pub(crate) fn patience(&self) -> Option<Duration> {
        if self.recorder.is_some() {
            return Some(RECORDING_PATIENCE);
        }
        match self.modes.active() {
            Mode::Viewer(viewer) if self.dialog.is_none() => viewer.patience(),
            Mode::Editor(editor) => editor.patience(),
            _ => None,
        }
    }

    /// Lets time pass.
    pub(crate) fn tick(&mut self, elapsed: Duration) {
        let is_covered = self.dialog.is_some() || self.recorder.is_some();
        if !is_covered && let Mode::Viewer(viewer) = self.modes.active_mut() {
            viewer.tick(elapsed);
        }
        self.await_recorder(RECORDING_FRAME);
        self.await_editor(Duration::ZERO);
    }

    /// Waits at most this long for the active editor's work, and takes in what has come of it.
    pub(crate) fn await_editor(&mut self, patience: Duration) {
        if let Mode::Editor(editor) = self.modes.active_mut()
            && let Some(effect) = editor.await_work(patience, self.appearance.voice)
        {
            self.apply(effect);
        }
    }

    /// Waits at most this long for the recording, and shows it if it is done.
    pub(crate) fn await_recorder(&mut self, patience: Duration) {
        let Some(recorder) = self.recorder.take() else { return };
        match recorder.wait(patience) {
            None => self.recorder = Some(recorder),
            Some(Ok(replay)) => self.show_recorded(replay, recorder.into_opening()),
            Some(Err(why)) => self.tell_why_not(why, recorder.into_opening()),
        }
    }
}

// From an input to the part that it is meant for.
impl App {
    /// What has the keyboard.
    fn context(&self) -> Context {
        if self.recorder.is_some() {
            Context::Recording
        } else if let Some(dialog) = &self.dialog {
            dialog.context()
        } else {
            self.modes.active().context()
        }
    }

    fn key(&mut self, press: KeyPress) {
        self.notice = None;
        if let Some(action) = press.key.and_then(|key| self.context().action(key)) {
            self.act(action);
        } else if let Some(recorder) = &mut self.recorder {
            recorder.hold_key(press);
        } else if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.type_key(press.typing);
            return;
        }
        if press.is_hangul && self.notice.is_none() {
            self.notify(label::INPUT_METHOD);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.quit(),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Paste => self.request = Some(Request::Clipboard),
            Action::Rerun => self.rerun(),
            Action::Language => self.appearance.voice.lang = self.voice().lang.other(),
            _ => {
                if self.recorder.is_some() {
                    self.cancel_recording();
                } else if let Some(dialog) = self.dialog.take() {
                    self.take_reply(dialog.act(action));
                } else {
                    self.act_in_mode(action);
                }
            }
        }
    }

    fn act_in_mode(&mut self, action: Action) {
        let voice = self.voice();
        let shows_program =
            matches!(self.modes.active(), Mode::Viewer(viewer) if viewer.shows_program());
        match action {
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::Order if shows_program => {
                self.notify(program::OWN_ORDER);
            }
            Action::Order if let Some(setup) = self.setup() => {
                self.offer(Menu::orders(voice, setup.order));
            }
            Action::Strategy if let Some(setup) = self.setup() => {
                let has_program =
                    self.program.is_some() && matches!(self.modes.active(), Mode::Viewer(_));
                let current = (!shows_program).then_some(setup.rival);
                self.offer(Menu::rivals(voice, setup.maze.puzzle(), current, has_program));
            }
            Action::Allowance if let Some(setup) = self.setup() => {
                let problem = setup.maze.problem();
                if problem.has_allowance() {
                    let allowance = setup.maze.allowance().to_string();
                    self.ask(Prompt::suggesting(Purpose::Allowance(problem), allowance));
                } else {
                    self.notice = Some(input::limit(voice, problem, Limit::Allowance));
                }
            }
            _ => {
                // In the editor the wheel ends a notice, as a key does anywhere.
                if let Mode::Editor(_) = self.modes.active() {
                    self.notice = None;
                }
                if let Some(effect) =
                    self.modes.active_mut().act(action, self.appearance, self.area)
                {
                    self.apply(effect);
                }
            }
        }
    }

    fn mouse(&mut self, mouse: Mouse) {
        if self.recorder.is_some() {
            return;
        }
        match mouse {
            Mouse::Press(at) => self.press(at),
            Mouse::Drag(_) if self.dialog.is_some() => {}
            Mouse::Drag(to) => self.modes.active_mut().drag(to, self.appearance, self.area),
            Mouse::Release => self.modes.release_mouse(),
            Mouse::Scroll(direction) => self.scroll(direction),
            Mouse::ZoomIn => self.act(Action::ZoomIn),
            Mouse::ZoomOut => self.act(Action::ZoomOut),
        }
    }

    fn press(&mut self, at: Position) {
        self.notice = None;
        self.modes.release_mouse();
        if let Some(dialog) = self.dialog.take() {
            self.take_reply(dialog.press(at, self.appearance, self.area));
        } else if let Some(effect) = self.modes.active_mut().press(at, self.appearance, self.area) {
            self.apply(effect);
        }
    }

    fn scroll(&mut self, direction: Direction) {
        if self.dialog.is_some() {
            self.act(Action::Move(direction));
        } else if let Some(action) = self.modes.active().scroll_action(direction) {
            self.act(action);
        }
    }

    /// A pasted text is a maze, unless it is one line and a prompt is waiting for one.
    fn paste(&mut self, text: &str) {
        self.notice = None;
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog
            && !text.trim().contains(['\n', '\r'])
        {
            prompt.insert(text.trim());
            return;
        }
        self.dialog = None;
        let shown = self.setup().map(|setup| setup.maze.problem());
        let read = |problem| {
            source::from_reader(self.voice().say(label::PASTED), text.as_bytes(), problem)
        };
        match source::guessing(shown.or(self.options.problem), read) {
            Ok(entries) => self.take_pasted(entries),
            Err(error) => self.report(&[error]),
        }
    }

    fn take_pasted(&mut self, entries: Vec<Entry>) {
        if let Mode::Editor(editor) = self.modes.active_mut()
            && let [only] = &entries[..]
        {
            editor.change(only.clone());
            self.notice = doubts::in_editor(self.voice(), &only.case);
        } else {
            self.modes.show_viewer();
            self.open_playlist(Playlist::new(entries));
        }
    }
}

// What the modes and the dialogs want done.
impl App {
    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Notify(notice) => self.notice = Some(notice),
            Effect::OpenDialog(dialog) => self.dialog = Some(dialog),
            Effect::OpenNextMaze => self.open_neighbour(self.playlist.next_place()),
            Effect::OpenPreviousMaze => self.open_neighbour(self.playlist.previous_place()),
            Effect::RewindToPreviousMaze => {
                if let Some(place) = self.playlist.place().checked_sub(1) {
                    self.open_place(place, LAST_STEP);
                }
            }
            Effect::ShowViewer => self.modes.show_viewer(),
            Effect::ShowLesson => self.modes.show_lesson(self.new_lesson),
            Effect::EditShownMaze => self.edit_shown_maze(),
            Effect::EditExercise => self.edit_exercise(),
            Effect::Run(version) => self.run(*version),
            Effect::LeaveEditor(version) => self.leave_editor(*version),
            Effect::HandIn(setup) => self.hand_in(setup),
            Effect::AskWhereToSave => self.ask_where_to_save(),
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::StillOpen(dialog) => self.dialog = Some(dialog),
            Reply::Closed => {}
            Reply::Chosen(choice) => self.choose(choice),
            Reply::Submitted(prompt) => {
                if let Err(error) = self.submit(&prompt) {
                    self.ask(prompt.with_error(error));
                }
            }
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::BuiltIn(puzzle, place) => {
                self.open_playlist(Playlist::library_at(puzzle, place))
            }
            Choice::Library(puzzle) => self.offer(Menu::library(self.voice(), puzzle)),
            Choice::Folder(folder) => match files::list(&folder) {
                Ok(listing) => self.offer(Menu::folder(self.voice(), &listing)),
                Err(error) => self.report(&[error]),
            },
            Choice::File(path) => {
                if let Err(error) = self.open_path(&path) {
                    self.report(&[error]);
                }
            }
            Choice::TypePath => self.ask(Prompt::empty(Purpose::Open)),
            Choice::Order(order) => self.change_setup(|setup| setup.order = order),
            Choice::Program => {
                self.is_watching = true;
                self.change_setup(|_| {});
            }
            Choice::Strategy(rival) => {
                self.is_watching = false;
                self.options.rival = Some(rival);
                self.change_setup(|setup| setup.rival = rival);
            }
            Choice::Overwrite(path) => {
                if let Err(error) = self.save(&path) {
                    let name = shown(&path);
                    self.ask(Prompt::suggesting(Purpose::SaveAs, name).with_error(error));
                }
            }
            Choice::SaveAs => {
                self.modes.show_editor();
                self.ask_where_to_save();
            }
            Choice::KeepEditing => self.modes.show_editor(),
            Choice::DropEdits(held_up) => self.drop_edits(held_up),
        }
    }

    /// Acts on the text of a prompt, or says what is wrong with it.
    fn submit(&mut self, prompt: &Prompt) -> Result<(), String> {
        let voice = self.voice();
        match prompt.entered(voice)? {
            Entered::Distance(distance) => {
                if let Some(viewer) = self.modes.viewer_mut() {
                    viewer.go_to_distance(distance);
                }
            }
            Entered::Allowance(allowance) => {
                self.change_setup(|setup| setup.maze.set_allowance(allowance))
            }
            Entered::Tiles(tiles) => {
                if let Some(editor) = self.modes.editor_mut()
                    && let Some(effect) = editor.place_tiles(&tiles, voice)
                {
                    self.apply(effect);
                }
            }
            Entered::Open(path) => {
                self.open_path(&path).map_err(|error| input::load_error(voice, &error))?;
            }
            Entered::SaveAs(path) => self.save_with_care(path)?,
            Entered::Size { rows, cols } => {
                if let Some(editor) = self.modes.editor_mut() {
                    editor.resize(rows, cols);
                }
            }
            Entered::Field(field, text) => {
                if let Some(editor) = self.modes.editor_mut() {
                    editor.set_field(field, &text, voice);
                }
            }
        }
        Ok(())
    }

    fn voice(&self) -> Voice {
        self.appearance.voice
    }

    fn notify(&mut self, phrase: Phrase) {
        self.notice = Some(self.voice().say(phrase).to_owned());
    }

    fn ask(&mut self, prompt: Prompt) {
        self.dialog = Some(Dialog::Prompt(prompt));
    }

    fn offer(&mut self, menu: Menu) {
        self.dialog = Some(Dialog::Menu(menu));
    }
}

// Opening a maze. The viewer and the playlist change only once it is recorded.
impl App {
    fn open_path(&mut self, path: &Path) -> Result<(), LoadError> {
        let loaded = files::load(path, self.options.problem)?;
        self.open_playlist(Playlist::new(loaded.entries));
        self.report(&loaded.skipped);
        Ok(())
    }

    fn open_playlist(&mut self, playlist: Playlist) {
        if let Some(entry) = playlist.current().cloned() {
            self.open(entry, PlaylistChange::Replace(playlist), 0);
        }
    }

    fn open_neighbour(&mut self, place: Option<usize>) {
        match place {
            Some(place) => self.open_place(place, 0),
            None => self.notify(label::ONLY_MAZE),
        }
    }

    fn open_place(&mut self, place: usize, step: usize) {
        if let Some(entry) = self.playlist.get(place).cloned() {
            self.open(entry, PlaylistChange::GoTo(place), step);
        }
    }

    fn open(&mut self, entry: Entry, change: PlaylistChange, step: usize) {
        let start = match self.modes.viewer() {
            Some(viewer) => viewer.start_of_other_maze(step),
            None => Start { step, show: self.options.show },
        };
        self.record(self.options.setup(&entry), Opening::new(entry, change, start));
    }

    /// What the active mode is searching.
    fn setup(&self) -> Option<Setup> {
        match self.modes.active() {
            Mode::Viewer(viewer) => Some(viewer.setup()),
            Mode::Editor(editor) => Some(editor.setup()),
            Mode::Blank | Mode::Lesson(_) => None,
        }
    }

    /// Changes the order, the rival or K on the spot.
    fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        let Some(mut setup) = self.setup() else { return };
        change(&mut setup);
        self.options.order = setup.order;
        match self.modes.active_mut() {
            Mode::Viewer(viewer) => {
                let start = viewer.start_beside((!self.is_watching).then_some(setup.rival));
                let opening = Opening::new(viewer.entry().clone(), PlaylistChange::Stay, start);
                self.record(setup, opening);
            }
            Mode::Editor(editor) => editor.set_up(setup),
            Mode::Blank | Mode::Lesson(_) => {}
        }
    }

    fn record(&mut self, setup: Setup, opening: Opening) {
        let voice = self.voice();
        self.recorder = Some(match self.program().filter(|_| self.is_watching) {
            None => Recorder::start(setup, opening),
            Some(program) => match program.refusal(voice, &setup.maze) {
                None => Recorder::follow(program, voice, setup.maze, opening),
                Some(reason) => return self.refuse(opening, &reason),
            },
        });
        self.await_recorder(BLINK);
    }

    /// The viewer stays on its step, so that a fix shows where the fault was.
    fn rerun(&mut self) {
        let Some(viewer) = self.modes.viewer() else { return };
        let (setup, entry) = (viewer.setup(), viewer.entry().clone());
        let start = viewer.place();
        self.dialog = None;
        self.record(setup, Opening::new(entry, PlaylistChange::Rerun, start));
    }

    fn show_recorded(&mut self, replay: Replay, opening: Opening) {
        let Opening { entry, playlist, start, held_key } = opening;
        match playlist {
            PlaylistChange::Stay => {}
            PlaylistChange::Rerun => self.notice = Some(program::ran_again(self.voice(), &replay)),
            _ => self.notice = doubts::in_viewer(self.voice(), &entry, &replay, &self.options),
        }
        match playlist {
            PlaylistChange::Stay | PlaylistChange::Rerun => {}
            PlaylistChange::GoTo(place) => self.playlist.go_to(place),
            PlaylistChange::Replace(playlist) => {
                self.playlist = playlist;
                if let Some(editor) = self.modes.editor_mut() {
                    editor.forget_place();
                }
            }
        }
        match self.modes.viewer_mut() {
            Some(viewer) => viewer.load(entry, replay, start),
            None => self.modes.add_viewer(Viewer::new(entry, replay, start, &self.options)),
        }
        if let Some(press) = held_key {
            self.key(press);
        }
    }

    fn tell_why_not(&mut self, why: NoReplay, opening: Opening) {
        match why {
            NoReplay::Unrecorded(Unrecorded::Cancelled) => self.cancel_recording(),
            NoReplay::Unrecorded(why) => {
                self.refuse(opening, &label::unrecorded(self.voice(), why))
            }
            NoReplay::Failed { title, text } => {
                self.dialog = Some(Dialog::FailedRun { title, text })
            }
        }
    }

    /// Says why a maze is not opened.
    fn refuse(&mut self, opening: Opening, reason: &str) {
        // Move on in the playlist all the same, so that the mazes after it can be reached.
        if let PlaylistChange::GoTo(place) = opening.playlist {
            self.playlist.go_to(place);
        }
        self.dialog = Some(Dialog::Message(format!("{}: {reason}", opening.entry.name)));
        self.fall_back_on_classic();
    }

    fn cancel_recording(&mut self) {
        self.recorder = None;
        self.notify(label::CANCELLED);
        self.fall_back_on_classic();
    }

    /// Leaves the user something to look at if the very first maze was not recorded.
    fn fall_back_on_classic(&mut self) {
        if self.modes.viewer().is_none()
            && let Some(viewer) = Viewer::of_classic(&self.options)
        {
            self.modes.add_viewer(viewer);
        }
    }
}

// The way into the editor and out of it, on which no work may be lost.
impl App {
    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.modes.editor().is_some_and(|editor| !editor.is_saved())
    }

    /// Asks first about unsaved work. While it asks, Ctrl-C quits all the same.
    fn quit(&mut self) {
        if self.has_unsaved_work() && self.context() != Context::Unsaved {
            self.recorder = None;
            self.offer(Menu::unsaved(self.voice(), HeldUp::Quit));
        } else {
            self.request = Some(Request::Quit);
        }
    }

    /// If the editor holds the viewer's maze already, it goes on with its history.
    fn edit_shown_maze(&mut self) {
        let Some(viewer) = self.modes.viewer() else { return };
        let entry = viewer.entry().clone();
        let setup = viewer.setup();
        let origin = match self.playlist.current() {
            Some(listed) if listed.name == entry.name => Origin::Playlist(self.playlist.place()),
            _ => Origin::Unlisted,
        };
        if let Some(editor) = self.modes.editor_mut()
            && editor.holds(&entry.name, &setup.maze)
        {
            editor.resume(setup, origin);
            self.modes.show_editor();
        } else if self.has_unsaved_work() {
            self.offer(Menu::unsaved(self.voice(), HeldUp::EditShownMaze));
        } else {
            self.modes.start_editor(Editor::new(entry, setup, origin));
        }
    }

    fn edit_exercise(&mut self) {
        if self.modes.editor().is_some_and(Editor::is_exercise) {
            self.modes.show_editor();
        } else if self.has_unsaved_work() {
            self.offer(Menu::unsaved(self.voice(), HeldUp::EditExercise));
        } else if let Some(lesson) = self.modes.lesson_mut() {
            let setup = lesson.blank_exercise();
            let name = self.voice().say(editor::YOUR_MAZE);
            let entry = Entry::new(name, setup.maze.clone().into());
            self.modes.start_editor(Editor::new(entry, setup, Origin::Exercise));
        }
    }

    /// The editor keeps the maze too, for another try.
    fn hand_in(&mut self, setup: Setup) {
        if self.modes.lesson_mut().is_some_and(|lesson| lesson.hand_in(setup)) {
            self.modes.show_lesson(self.new_lesson);
        } else {
            self.notify(editor::TOO_BIG_FOR_LESSON);
        }
    }

    fn leave_editor(&mut self, version: Version) {
        if self.modes.viewer().is_some_and(|viewer| viewer.shows(&version.entry)) {
            self.modes.show_viewer();
        } else {
            self.run(version);
        }
    }

    /// Shows a version of the edited maze in the viewer, at its place in the playlist.
    fn run(&mut self, Version { entry, setup, place }: Version) {
        if let Some(place) = place {
            self.playlist.replace(place, &entry);
            self.playlist.go_to(place);
        }
        self.modes.show_viewer();
        let show = self.modes.viewer().map_or(self.options.show, Viewer::show);
        self.record(setup, Opening::new(entry, PlaylistChange::Stay, Start { step: 0, show }));
    }

    fn drop_edits(&mut self, held_up: HeldUp) {
        let Some(editor) = self.modes.remove_editor() else { return };
        if let Some(place) = editor.place() {
            self.playlist.replace(place, editor.saved());
        }
        match held_up {
            HeldUp::Quit => self.quit(),
            HeldUp::LeaveEditor => self.apply(editor.leave_with(editor.saved())),
            HeldUp::EditShownMaze => self.edit_shown_maze(),
            HeldUp::EditExercise => self.edit_exercise(),
        }
    }

    fn ask_where_to_save(&mut self) {
        let own_file = self.modes.editor().and_then(Editor::own_file);
        self.ask(Prompt::suggesting(Purpose::SaveAs, files::safe_name(own_file)));
    }

    /// Saves at once if nothing can be lost, and asks first if something can.
    fn save_with_care(&mut self, path: PathBuf) -> Result<(), String> {
        let own_file = self.modes.editor().and_then(Editor::own_file);
        match files::at_stake(&path, own_file) {
            Some(contents) => self.offer(Menu::replace(self.voice(), path, &contents)),
            None => self.save(&path)?,
        }
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<(), String> {
        let voice = self.voice();
        let Some(editor) = self.modes.editor_mut() else { return Ok(()) };
        if let Err(error) = files::save(path, &editor.case_to_save()) {
            return Err(editor::not_saved(voice, &input::io_error(voice, &error)));
        }
        editor.mark_saved(path);
        if let Some(place) = editor.place() {
            self.playlist.replace(place, editor.saved());
        }
        self.playlist.replace_same_file(editor.saved());
        self.notice = Some(editor::saved(voice, &editor.saved().name));
        Ok(())
    }
}

impl Widget for &App {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let appearance = self.appearance;
        let mode = self.modes.active();
        match mode {
            Mode::Blank => {}
            Mode::Viewer(viewer) => {
                let mut screen = viewer.screen(appearance);
                if screen.status.is_empty() {
                    screen.status = self.playlist.status(appearance.voice).unwrap_or_default();
                }
                screen.draw(buffer, appearance, area);
            }
            Mode::Editor(editor) => editor.screen().draw(buffer, appearance, area),
            Mode::Lesson(lesson) => lesson.draw(buffer, appearance, area),
        }

        if let Some(recorder) = &self.recorder {
            recorder.popup(appearance).render(area, buffer);
        } else if let Some(dialog) = &self.dialog {
            DialogPopup { appearance, dialog, beneath: mode.context() }.render(area, buffer);
        }

        let context = self.context();
        let is_projected = matches!(context, Context::Viewer | Context::Watcher)
            && self.modes.viewer().is_some_and(Viewer::is_presenting);
        let hints = if is_projected { Vec::new() } else { context.footer(appearance) };
        Footer { appearance, hints: &hints, notice: self.notice.as_deref() }.render(area, buffer);
    }
}

// What the tests look at.
#[cfg(test)]
impl App {
    pub(crate) fn appearance(&self) -> Appearance {
        self.appearance
    }

    pub(crate) fn set_theme(&mut self, theme: crate::viewer::draw::Theme) {
        self.appearance.theme = theme;
    }

    pub(crate) fn area(&self) -> Rect {
        self.area
    }

    pub(crate) fn playlist(&self) -> &Playlist {
        &self.playlist
    }

    pub(crate) fn modes(&self) -> &Modes {
        &self.modes
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub(crate) fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }
}
