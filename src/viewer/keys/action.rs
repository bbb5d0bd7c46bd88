//! Everything that a key can ask for.

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    // Anywhere.
    Quit,
    Suspend,
    /// Take the text on the clipboard, where the terminal has left that to the program.
    Paste,
    Help,
    Language,
    Close,
    Confirm,
    /// Moves whatever cursor there is.
    Move(Direction),
    Digit(u8),

    // Through a search, a list or the lesson.
    Next,
    Back,
    First,
    Last,
    NextDequeue,
    BackDequeue,
    Play,
    Faster,
    Slower,
    Failure,
    GoTo,
    /// The next page of the narration and the notes.
    More,

    // What the viewer shows.
    View,
    Inspect,
    Code,
    Present,
    ZoomIn,
    ZoomOut,
    Whole,
    Pan(Direction),
    Follow,
    NextLayer,
    BackLayer,

    // What is searched, and how.
    Open,
    NextMaze,
    BackMaze,
    Order,
    Strategy,
    K,
    /// Build the watched program again, and run it on this maze.
    Rerun,
    Edit,
    Lesson,
    ByHand,
    Walk,

    // The editor.
    Toggle,
    /// Put a key, a door or an end on the cursor's cell.
    Place,
    Stretch(Direction),
    Resize,
    Blank,
    Random,
    Undo,
    Redo,
    Shrink,
    /// Ends the work under way.
    Stop,
    Title,
    Note,
    Save,

    // The lesson.
    Skip,
    NextChapter,
    BackChapter,

    // Practice.
    Hint,
    Watch,
}
