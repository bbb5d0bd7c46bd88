//! What the viewer and the editor say beside the story of a search.

pub(crate) mod editor;
mod help;
pub(crate) mod keys;
pub(crate) mod program;
pub(crate) mod terminal;

pub(crate) use editor::EditorStatus;
pub(crate) use help::VIEWER;
pub(crate) use keys::Meaning;
