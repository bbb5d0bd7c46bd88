use super::*;
use crate::maze::source;
use crate::tui::app::{Mode, Request};

impl App {
    fn edited(&self) -> String {
        source::inline(&self.editor.as_ref().unwrap().maze)
    }

    pub(super) fn save_as(&mut self, path: &std::path::Path) -> &mut Self {
        self.keys("w").send(Event::Paste(path.display().to_string())).keys("Enter")
    }
}

#[test]
fn both_answers_follow_every_change_and_undo() {
    let mut app = app("smallest");
    app.keys("e").shows("A counterexample!").keys("Down Space").shows("Not a counterexample");
    assert_eq!(app.keys("u").shows("one array: -1").edited(), "00110/10010");
    assert_eq!(app.keys("y Shift+Down Shift+Left").edited(), "0011/0001/0000");
    assert_eq!(app.keys("r 1 x 3 Enter b").edited(), "000");
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_undoes_as_one() {
    let mut app = app("open-field");
    let grid = app
        .keys("e")
        .editor
        .as_ref()
        .unwrap()
        .screen()
        .parts(view::Theme::default(), Rect::new(0, 0, 80, 24))
        .grid;
    let y = grid.y + grid.height / 2;
    app.point(MouseEventKind::Down(MouseButton::Left), (grid.x, y))
        .point(MouseEventKind::Drag(MouseButton::Left), (grid.right() - 1, y));
    assert_eq!(app.edited(), "000000/111111/000000");
    assert_eq!(app.keys("u").edited(), "000000/000000/000000");
}

#[test]
fn one_key_shrinks_and_one_runs() {
    let mut app = app("garden");
    app.keys("e m").shows("Shrunk from 192 cells").keys("Enter End").shows("which is wrong");
    assert!(app.viewer.replay.maze.area() <= 20);
}

#[test]
fn unsaved_work_is_dropped_only_when_the_user_says_so() {
    for leave in ["Esc", "q", "q q q", "Ctrl+c", "Enter q", "Enter o Enter e"] {
        let mut app = app("classic");
        app.keys("e Down Space").keys(leave).shows("is not saved").keys("Enter");
        assert_eq!(
            (app.mode, app.request, app.has_unsaved_work()),
            (Mode::Editor, None, true),
            "{leave}"
        );
    }
    assert_eq!(app("classic").keys("e Down Space q End Enter").request, Some(Request::Quit));
    app("classic").keys("e Down Space Enter e Esc End Enter End").shows("The answer is 21.");
}

#[test]
fn saving_keeps_the_notes_asks_first_and_survives_failure() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    std::fs::write(&path, "precious").unwrap();
    let mut app = app("smallest");
    app.keys("e b")
        .save_as(&folder.path().join("missing/mine.txt"))
        .shows("Not saved: no such file or folder")
        .keys("Esc");
    app.save_as(&path).shows("This file exists").keys("Esc");
    assert!(app.has_unsaved_work() && std::fs::read_to_string(&path).unwrap() == "precious");
    assert!(!app.save_as(&path).keys("Down Enter").has_unsaved_work());
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with(
            "2 5\n00000\n00000\nans: 6\ntitle: Ten cells\ntitle.ko: 10칸짜리 미로\nnote: "
        ),
        "{saved}"
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
