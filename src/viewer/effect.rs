//! What a mode wants done that it cannot do itself.

use super::dialog::Dialog;
use super::practice::FailureToWatch;
use crate::maze::Entry;
use crate::story::Setup;
use crate::text::{Phrase, Voice};

/// A mode returns one, and the app carries it out.
pub(crate) enum Effect {
    /// Show this in place of the footer, until the next key.
    Notify(String),
    OpenDialog(Dialog),

    OpenNextMaze,
    OpenPreviousMaze,
    /// Go back to the last step of the maze before, unless this is the first maze.
    RewindToPreviousMaze,

    ShowViewer,
    /// Show a maze of the lesson there. It joins the playlist, so that no other is lost.
    ShowMaze(Box<Version>),
    ShowLesson,
    EditShownMaze,
    EditExercise,

    /// Record this version, and show it in the viewer.
    Run(Box<Version>),
    /// Go to the viewer, which stays where it is if it shows this version already.
    LeaveEditor(Box<Version>),
    /// Give the lesson the maze that it asked for.
    HandIn(Setup),
    AskWhereToSave,
    /// Run the student's program on a maze, and show that in the viewer.
    Watch(Box<FailureToWatch>),
}

/// A version of the edited maze, as the viewer is to get it.
pub(crate) struct Version {
    pub entry: Entry,
    pub setup: Setup,
    /// Its place in the playlist, if it has one.
    pub place: Option<usize>,
}

impl Effect {
    pub fn notify(voice: Voice, phrase: Phrase) -> Self {
        Self::Notify(voice.say(phrase).to_owned())
    }
}
