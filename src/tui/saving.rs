//! Saving the edited maze, by which no file loses anything unless the user agrees.

use std::path::{Path, PathBuf};

use super::app::App;
use super::dialog::Purpose;
use super::menu::Menu;
use crate::maze::{Contents, Entry, printable, source};
use crate::text::{editor as says, input};

impl App {
    pub(super) fn ask_where_to_save(&mut self) {
        let names = (2..1000).map(|number| format!("maze-{number}.txt"));
        let is_free = |name: &String| Path::new(name).symlink_metadata().is_err();
        let name = match self.own_path() {
            Some(path) if self.is_unchanged(&Contents::of(path)) => {
                Some(printable(&path.to_string_lossy()))
            }
            _ => ["maze.txt".to_owned()].into_iter().chain(names).find(is_free),
        };
        self.ask(Purpose::SaveAs, name.unwrap_or_default());
    }

    /// The file that the edited maze was opened from or last saved to.
    fn own_path(&self) -> Option<&Path> {
        let editor = self.editor.as_ref()?;
        editor.saved.path.as_deref().filter(|_| editor.entry().path == editor.saved.path)
    }

    /// Whether a file holds the maze as it was last saved, and nothing else.
    fn is_unchanged(&self, contents: &Contents) -> bool {
        self.editor.as_ref().is_some_and(|editor| contents.is_only(&editor.saved.case))
    }

    /// Saves at once if nothing can be lost, and asks first if something can.
    pub(super) fn save_with_care(&mut self, path: PathBuf) -> Result<(), String> {
        if !path.is_file() {
            return self.save(&path);
        }
        let contents = Contents::of(&path);
        let is_same = |own: &Path| own.canonicalize().ok() == path.canonicalize().ok();
        if self.own_path().is_some_and(is_same) && self.is_unchanged(&contents) {
            return self.save(&path);
        }
        self.offer(Menu::replace(self.appearance.voice, path, &contents));
        Ok(())
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<(), String> {
        let voice = self.appearance.voice;
        let Some(editor) = &mut self.editor else { return Ok(()) };
        source::save(path, editor.case_to_save().to_string().as_bytes())
            .map_err(|error| says::not_saved(voice, &input::io_error(voice, &error)))?;
        let case = editor.entry().case.clone();
        let saved =
            Entry { path: Some(path.to_owned()), ..Entry::new(&path.to_string_lossy(), case) };
        editor.mark_saved(saved.clone());
        self.put_in_playlist(&saved);
        for entry in self.playlist.iter_mut().filter(|entry| entry.path == saved.path) {
            entry.clone_from(&saved);
        }
        self.notice = Some(says::saved(voice, &saved.name));
        Ok(())
    }
}
