use super::*;
use crate::maze::{Cell, Maze, MazeSpec};
use crate::rules::Problem;
use crate::search::{Strategy, Target, defeat};
use crate::story::Show;
use crate::viewer::app::Request;

#[test]
fn it_opens_paused_and_gives_nothing_away() {
    let mut app = app("classic");
    for _ in 0..8 {
        assert!(
            !["21", "-1", "!", "X", "WRONG", "fails"]
                .iter()
                .any(|spoiler| app.text().contains(spoiler)),
            "{}",
            app.text()
        );
        assert_eq!(app.patience(), None);
        app.keys("Right");
    }
    app.shows("This is where one array fails.");
}

#[test]
fn order_breaks_and_strategy_change_on_the_spot() {
    app("too-long")
        .keys("End")
        .shows("That is luck")
        .keys("n End Enter End")
        .shows("order RLDU")
        .shows("One array says 9");
    app("sample-1").keys("k 2 Enter End").shows("The answer is 9.");
    app("two-breaks").keys("s Down Down Down Enter").shows("The two-way search needs K <= 1");
}

#[test]
fn autoplay_stops_at_the_failure_and_at_the_end() {
    let mut app = app("classic");
    for step in [8, 20] {
        app.keys("Enter").tick(Duration::from_secs(60));
        assert_eq!((app.viewer().step(), app.patience()), (step, None));
    }
}

#[test]
fn the_mouse_inspects_and_seeks() {
    app("classic")
        .keys("f")
        .click((11, 12))
        .shows("Cell (5,3)")
        .shows("marked at 9 with no break used; route D5 R2 U1");
    app("classic").click((78, 18)).shows("The answer is 21.");
}

#[test]
fn a_paste_is_a_maze_and_never_keys() {
    let mut app = app("classic");
    app.send(Event::Paste("quit\r2 2\r0q\r00".to_owned()))
        .shows("`q` is not a cell")
        .keys("Esc")
        .shows("classic");
    app.send(Event::Paste("q\n1 2\n00\n\n1 3\n010".to_owned()))
        .shows("maze 1/2")
        .keys("] End")
        .shows("The answer is 3.");
    assert_eq!(app.take_request(), None);
}

#[test]
fn a_korean_input_method_still_works_the_keys() {
    app("classic").keys("ㄹ").shows("This is where").shows("Korean input is on");
    assert_eq!(app("classic").keys("바").take_request(), None);
    assert_eq!(app("classic").keys("ㅂ").take_request(), Some(Request::Quit));
}

#[test]
fn a_clicker_goes_from_the_failure_to_the_fix_to_the_next_maze() {
    let mut app = app_with(
        &["smallest", "classic"],
        Lang::English,
        Options { show: Show::Rival, is_presenting: true, ..Options::default() },
    );
    assert!(!app.keys("PgDn PgDn").shows("This is where").says("Two layers"));
    let why = app.keys("PgDn").shows("Two searchers reach (2,2)").text();
    assert_eq!(app.keys("PgDn PgUp").text(), why);
    app.keys("PgUp").shows("This is where").keys("PgDn");
    app.keys("PgDn").shows("The layers keep both").keys("PgDn PgDn PgDn").shows("The answer is 6.");
    assert!(!app.keys("PgDn").shows("classic").says("Two layers"));
    app.keys("PgUp").shows("The answer is 6.");
    assert_eq!(app.keys("Esc F5 . Esc").take_request(), None);
}

#[test]
fn a_big_maze_opens_whole_and_the_failure_comes_into_view() {
    let spec = MazeSpec { problem: Problem::walls(), rows: 8, cols: 8, k: 1, seed: 1 };
    let core = defeat(spec, Target { strategy: Strategy::Single, order: None }, 1_000_000).unwrap();
    // A long corridor down the left edge and along, with the trap at its far end.
    let is_wall = |cell: Cell| match (cell.row().checked_sub(192), cell.col().checked_sub(192)) {
        (Some(row), Some(col)) => core.is_wall(Cell::new(row, col)),
        _ => !(cell.col() == 0 && cell.row() <= 192 || cell.row() == 192),
    };
    let mut app = app("classic");
    app.send(Event::Paste(Maze::from_fn(200, 200, is_wall).to_string()));
    assert!(
        app.viewer()
            .boards(app.appearance(), app.area())
            .viewport
            .shows_all(&app.viewer().replay().maze)
    );
    let refused = app.viewer().replay().failure.as_ref().unwrap().fatal_move().unwrap().into.cell;
    let is_in_view =
        |app: &App| app.viewer().boards(app.appearance(), app.area()).viewport.contains(refused);
    assert!(is_in_view(app.keys("f")));
    let (boards, buffer) = (app.viewer().boards(app.appearance(), app.area()), app.buffer());
    let mut crosses = buffer.area.positions().filter(|&at| buffer[at].symbol() == "X");
    assert!(crosses.any(|at| boards.cell_at(at).is_some()), "{}", app.text());
    assert!(boards.tells(app.viewer().replay().failure.as_ref().unwrap().fatal_move().unwrap()));
    assert!(!boards.viewport.zoom.is_overview());
    assert!(!is_in_view(app.keys("Shift+Left Shift+Left Shift+Left Shift+Left Shift+Left")));
    assert!(is_in_view(app.keys("m")));
}

#[test]
fn a_search_too_big_to_record_keeps_the_current_maze() {
    let maze = Maze::from_fn(400, 400, |_| true).with_k(1000);
    app("classic")
        .send(Event::Paste(maze.to_string()))
        .shows("too big to record")
        .keys("Esc End")
        .shows("The answer is 21.");
}

#[test]
fn a_k_that_is_not_sure_is_told_until_it_is_set() {
    let text = "grid = [[0,1,1,0],[0,1,1,0]]\nprint(solve(grid, 2))\nans: 9";
    pasted(text, Lang::English)
        .shows("K = 2 is used, as read from the text around the maze. Press k to set it.")
        .shows("the file says the answer is 9");
    pasted("[[0,1],[0,0]]", Lang::Korean).shows("K가 없어 K = 1 기준으로 풉니다. k 키로");
    let options = Options { k: Some(3), ..Options::default() };
    let mut app = app_with(&["classic"], Lang::English, options);
    assert_eq!(app.send(Event::Paste(text.to_owned())).notice(), None);
    app.keys("e").send(Event::Paste(text.to_owned())).shows("K = 2 is used");
}

#[test]
fn a_first_maze_that_is_too_big_leaves_the_classic_one_and_the_rest_of_the_playlist() {
    let maze = Maze::from_fn(400, 400, |_| true).with_k(1000);
    let entries = vec![Entry::new("huge", maze.into()), Entry::built_in("smallest").unwrap()];
    let mut app = App::new(Appearance::default(), Lesson::at_cover, entries, Options::default());
    app.send(Event::Resize(80, 24)).shows("too big to record");
    app.keys("Esc End").shows("The answer is 21.").keys("] End").shows("The answer is 6.");
}
