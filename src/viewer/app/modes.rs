//! The viewer, the editor, the lesson and practice: one of them active, and the others set aside.

use ratatui::layout::{Position, Rect};

use crate::rules::Direction;
use crate::viewer::draw::Appearance;
use crate::viewer::editor::Editor;
use crate::viewer::effect::Effect;
use crate::viewer::keys::{Action, Context};
use crate::viewer::lesson::{LessonMode, NewLesson};
use crate::viewer::practice::PracticeMode;
use crate::viewer::viewing::Viewer;

/// What fills the screen, with its state.
#[derive(Default)]
pub(crate) enum Mode {
    /// There is no viewer until the first recording has ended.
    #[default]
    Blank,
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
    Lesson(Box<dyn LessonMode>),
    Practice(Box<dyn PracticeMode>),
}

impl Mode {
    pub fn context(&self) -> Context {
        match self {
            Self::Blank => Context::Viewer,
            Self::Viewer(viewer) => viewer.context(),
            Self::Editor(editor) => editor.context(),
            Self::Lesson(lesson) => lesson.context(),
            Self::Practice(practice) => practice.context(),
        }
    }

    pub fn act(&mut self, action: Action, appearance: Appearance, area: Rect) -> Option<Effect> {
        match self {
            Self::Blank => None,
            Self::Viewer(viewer) => viewer.act(action, appearance, area),
            Self::Editor(editor) => editor.act(action, appearance.voice),
            Self::Lesson(lesson) => lesson.act(action, appearance, area),
            Self::Practice(practice) => practice.act(action, appearance, area),
        }
    }

    pub fn press(&mut self, at: Position, appearance: Appearance, area: Rect) -> Option<Effect> {
        match self {
            Self::Blank | Self::Practice(_) => {}
            Self::Viewer(viewer) => viewer.press(at, appearance, area),
            Self::Editor(editor) => editor.press(at, appearance.theme, area),
            Self::Lesson(lesson) => return lesson.press(at, appearance, area),
        }
        None
    }

    pub fn drag(&mut self, to: Position, appearance: Appearance, area: Rect) {
        match self {
            Self::Viewer(viewer) => viewer.drag(to, appearance, area),
            Self::Editor(editor) => editor.drag(to, appearance.theme, area),
            Self::Blank | Self::Lesson(_) | Self::Practice(_) => {}
        }
    }

    /// The action that the wheel stands for.
    pub fn scroll_action(&self, direction: Direction) -> Option<Action> {
        match self {
            Self::Viewer(_) => Some(Action::Pan(direction)),
            Self::Editor(_) => Some(Action::Move(direction)),
            Self::Blank | Self::Lesson(_) | Self::Practice(_) => None,
        }
    }
}

/// The active mode, and those that are set aside so that going back finds them as they were.
/// A mode is moved from one place to the other, so it cannot be active without its state.
#[derive(Default)]
pub(crate) struct Modes {
    active: Mode,
    viewer_aside: Option<Box<Viewer>>,
    editor_aside: Option<Box<Editor>>,
    lesson_aside: Option<Box<dyn LessonMode>>,
    practice_aside: Option<Box<dyn PracticeMode>>,
}

impl Modes {
    pub fn active(&self) -> &Mode {
        &self.active
    }

    pub fn active_mut(&mut self) -> &mut Mode {
        &mut self.active
    }

    /// The viewer, whether it is active or set aside.
    pub fn viewer(&self) -> Option<&Viewer> {
        match &self.active {
            Mode::Viewer(viewer) => Some(viewer),
            _ => self.viewer_aside.as_deref(),
        }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        match &mut self.active {
            Mode::Viewer(viewer) => Some(viewer),
            _ => self.viewer_aside.as_deref_mut(),
        }
    }

    /// The editor, whether it is active or set aside.
    pub fn editor(&self) -> Option<&Editor> {
        match &self.active {
            Mode::Editor(editor) => Some(editor),
            _ => self.editor_aside.as_deref(),
        }
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        match &mut self.active {
            Mode::Editor(editor) => Some(editor),
            _ => self.editor_aside.as_deref_mut(),
        }
    }

    /// The lesson, whether it is active or set aside.
    pub fn lesson_mut(&mut self) -> Option<&mut dyn LessonMode> {
        match &mut self.active {
            Mode::Lesson(lesson) => Some(lesson.as_mut()),
            _ => self.lesson_aside.as_deref_mut(),
        }
    }

    /// Takes in the first viewer. It waits its turn if another mode is active.
    pub fn add_viewer(&mut self, viewer: Viewer) {
        match self.active {
            Mode::Blank | Mode::Viewer(_) => self.active = Mode::Viewer(Box::new(viewer)),
            _ => self.viewer_aside = Some(Box::new(viewer)),
        }
    }

    pub fn show_viewer(&mut self) {
        self.set_active_aside();
        if let Some(viewer) = self.viewer_aside.take() {
            self.active = Mode::Viewer(viewer);
        }
    }

    /// Goes back to the editor, if there is one.
    pub fn show_editor(&mut self) {
        if let Some(editor) = self.editor_aside.take() {
            self.set_active_aside();
            self.active = Mode::Editor(editor);
        }
    }

    /// Shows a new editor in place of any other.
    pub fn start_editor(&mut self, editor: Editor) {
        self.set_active_aside();
        self.editor_aside = None;
        self.active = Mode::Editor(Box::new(editor));
    }

    /// Takes the editor away for good. If it was active, the viewer is now.
    pub fn remove_editor(&mut self) -> Option<Box<Editor>> {
        if let Mode::Editor(_) = self.active {
            self.show_viewer();
        }
        self.editor_aside.take()
    }

    /// Goes back to the lesson, or to its cover if it has not been started.
    pub fn show_lesson(&mut self, new_lesson: NewLesson) {
        self.set_active_aside();
        let lesson = self.lesson_aside.take().unwrap_or_else(new_lesson);
        self.active = Mode::Lesson(lesson);
    }

    /// Shows a new lesson in place of any other.
    pub fn start_lesson(&mut self, lesson: Box<dyn LessonMode>) {
        self.set_active_aside();
        self.lesson_aside = None;
        self.active = Mode::Lesson(lesson);
    }

    pub fn start_practice(&mut self, practice: Box<dyn PracticeMode>) {
        self.set_active_aside();
        self.active = Mode::Practice(practice);
    }

    /// Goes back to the practice screen, if there is one.
    pub fn show_practice(&mut self) {
        if let Some(practice) = self.practice_aside.take() {
            self.start_practice(practice);
        }
    }

    pub fn is_practising(&self) -> bool {
        matches!(self.active, Mode::Practice(_))
    }

    pub fn has_practice(&self) -> bool {
        self.is_practising() || self.practice_aside.is_some()
    }

    /// The practice screen, whether it is active or set aside.
    pub fn practice_mut(&mut self) -> Option<&mut (dyn PracticeMode + 'static)> {
        match &mut self.active {
            Mode::Practice(practice) => Some(practice.as_mut()),
            _ => self.practice_aside.as_deref_mut(),
        }
    }

    /// Ends any drag, also one that a key has left behind in another mode.
    pub fn release_mouse(&mut self) {
        if let Some(viewer) = self.viewer_mut() {
            viewer.release();
        }
        if let Some(editor) = self.editor_mut() {
            editor.release();
        }
    }

    fn set_active_aside(&mut self) {
        match std::mem::take(&mut self.active) {
            Mode::Blank => {}
            Mode::Viewer(viewer) => self.viewer_aside = Some(viewer),
            Mode::Editor(editor) => self.editor_aside = Some(editor),
            Mode::Lesson(lesson) => self.lesson_aside = Some(lesson),
            Mode::Practice(practice) => self.practice_aside = Some(practice),
        }
    }
}
