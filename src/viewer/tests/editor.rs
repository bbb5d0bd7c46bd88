use super::*;
use crate::maze::{Dice, scattered};
use crate::source;
use crate::viewer::app::Request;
use crate::viewer::draw::Theme;

impl App {
    fn edited(&self) -> String {
        source::inline(self.editor().maze()).unwrap()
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
    let grid =
        app.keys("e").editor().screen().parts(Theme::default(), Rect::new(0, 0, 80, 24)).grid;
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
    assert!(app.viewer().replay().maze.area() <= 20);
}

#[test]
fn unsaved_work_is_dropped_only_when_the_user_says_so() {
    for leave in ["Esc", "q", "q q q", "Ctrl+c", "Enter q", "Enter o Enter e"] {
        let mut app = app("classic");
        app.keys("e Down Space").keys(leave).shows("is not saved").keys("Enter");
        assert!(matches!(app.modes().active(), Mode::Editor(_)), "{leave}");
        assert_eq!(app.take_request(), None, "{leave}");
        assert!(app.has_unsaved_work(), "{leave}");
    }
    assert_eq!(app("classic").keys("e Down Space q End Enter").take_request(), Some(Request::Quit));
    app("classic").keys("e Down Space Enter e Esc End Enter End").shows("The answer is 21.");
}

#[test]
fn a_new_start_has_no_title_or_note_until_they_are_typed() {
    for start in ["b", "g"] {
        let mut app = app("smallest");
        assert!(!app.keys("e").shows("Ten cells").keys(start).says("Ten cells"));
        assert_eq!(app.editor().entry().case.fields, []);
        app.keys("t 가 x Enter a h i Enter").shows("Editing 가x").keys("Enter t").shows("hi");
        app.keys("e t ! Enter").shows("가x!").keys("u u u u").shows("Ten cells");
    }
}

#[test]
fn a_title_is_typed_in_the_language_on_show() {
    let mut app = app("smallest");
    app.keys("e F2 t ! Enter").shows("10칸짜리 미로!").keys("F2").shows("Ten cells 2x5");
    assert!(app.has_unsaved_work());
}

#[test]
fn a_long_note_is_seen_whole_while_it_is_typed() {
    let note = format!("Start {} end", "and on ".repeat(9));
    let mut app = pasted(&format!("1 2\n00\nnote: {note}"), Lang::English);
    app.keys("e a").shows("Start and on").shows("on end");
}

#[test]
fn an_edited_maze_keeps_its_place_and_its_notes() {
    let mut app = app_with(&["classic", "smallest", "garden"], Lang::English, Options::default());
    let shown = |app: &mut App| {
        (app.playlist().place(), source::inline(&app.viewer().replay().maze).unwrap())
    };
    assert_eq!(shown(app.keys("] e Down Space Enter")), (1, "00110/00010".to_owned()));
    assert_eq!(shown(app.keys("] [")), (1, "00110/00010".to_owned()));
    app.keys("t").shows("Note:");
    assert_eq!(shown(app.keys("] e End Enter Esc [")), (1, "00110/10010".to_owned()));
}

/// The app in the editor, on a maze whose answers take long. They are still under way.
fn at_work() -> App {
    let maze = scattered(1500, 1500, 10, &mut Dice::new(1));
    let mut app = app("classic");
    app.keys("e").send_without_waiting(Event::Paste(maze.to_string()));
    app
}

#[test]
fn the_editor_takes_keys_while_it_works_and_esc_stops_the_work() {
    let mut app = at_work();
    app.shows("Working out the answers").shows("layers: ?").shows("Esc stop");
    app.send_without_waiting(Event::Resize(160, 45));
    assert_eq!(app.text().matches("Esc").count(), 1, "{}", app.text());
    app.send_without_waiting(key("Right"));
    app.shows("(1,2)").send_without_waiting(key("m"));
    app.shows("Still at work").send_without_waiting(key("Esc"));
    app.shows("Stopped.").keys("r 2 x 3 Enter b").shows("layers: 4");
}

#[test]
fn a_maze_is_saved_without_waiting_for_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("big.txt");
    let mut app = at_work();
    for event in [key("w"), Event::Paste(path.display().to_string()), key("Enter")] {
        app.send_without_waiting(event);
    }
    let saved = source::load(&path, None).unwrap().remove(0).case;
    assert_eq!((&saved.maze, saved.stated), (app.editor().maze(), None));
}

#[test]
fn a_shrink_leaves_a_counterexample_and_undoes_as_one() {
    let mut app = app("garden");
    let before = app.keys("e").edited();
    app.send_without_waiting(key("m"));
    if app.is_editor_at_work() {
        app.send_without_waiting(key("Esc"));
    }
    app.keys("Right").shows("A counterexample!");
    assert_eq!(app.keys("m u u").edited(), before);
}
