use crossterm::event::Event;

use super::book::{CHAPTERS, Chapter, Shows, Text};
use super::contents::Course;
use super::mode::Lesson;
use crate::maze::{Entry, Order};
use crate::rules::Problem;
use crate::search::tests::oracle;
use crate::search::{self, Strategy};
use crate::text::Lang;
use crate::viewer::tests::random::assert_no_line_wraps;
use crate::viewer::tests::{LANGS, app_with, lesson, pasted};
use crate::viewer::{App, Context, Options, Task};

impl App {
    fn place(&self) -> (usize, usize) {
        self.lesson().place()
    }

    fn task(&self) -> Task {
        let Context::Lesson(task) = self.modes().active().context() else {
            panic!("{}", self.text())
        };
        task
    }

    /// The lines between the header and the footer.
    fn body(&self) -> Vec<String> {
        self.text().lines().take(23).skip(2).map(str::to_owned).collect()
    }

    /// Presses a clicker's key until the lesson ends, and looks at each screen.
    fn click_through(&mut self, mut look: impl FnMut(&mut Self)) {
        while self.notice().is_none() {
            look(self);
            self.keys("PgDn");
        }
    }

    /// Checks that the page's text is whole, and that no figure is missing from it.
    fn check_page(&mut self) {
        if let Some(prose) = self.lesson().prose(self.appearance().voice) {
            assert!(!prose.contains('{'), "{prose}");
            assert_eq!(prose.is_ascii(), self.appearance().voice.lang == Lang::English, "{prose}");
            self.shows(&prose);
        }
        if self.lesson().replay().is_some() {
            let goes_on =
                |line: &String| line.trim_end().ends_with(" >") || line.trim().starts_with("v ");
            assert!(!self.body().iter().any(goes_on), "the maze is cut in\n{}", self.text());
        }
    }
}

fn on_problem(lang: Lang, problem: &'static Problem) -> App {
    let mut app = app_with(&[], lang, Options::default());
    app.teach(Box::new(Lesson::on_problem(problem)));
    app
}

#[test]
fn every_page_opens_whole_at_80x24() {
    let chapters = Chapter::all();
    for lang in LANGS {
        let mut app = lesson(lang, 1, Course::Whole);
        let mut pages = Vec::new();
        app.click_through(|app| {
            app.check_page();
            let (chapter, page) = app.place();
            let text = &chapters[chapter - 1].pages[page - 1];
            assert!(text.maze.iter().all(|name| Entry::built_in(name).is_some()));
            if let Some((name, replay)) = text.rival.as_ref().zip(app.lesson().replay()) {
                assert_eq!(replay.rival.strategy.unwrap().name(), name);
            }
            if let Some(Text::Both { en, ko }) = text.ask.as_ref().map(|ask| &ask.text) {
                app.shows(if lang == Lang::English { en } else { ko }.rsplit('}').next().unwrap());
            }
            if let Shows::Table(rows) = &text.show {
                let voice = app.appearance().voice;
                app.shows(&rows.iter().flatten().map(|cell| cell.said(voice)).collect::<String>());
            }
            pages.push(app.place());
        });
        pages.dedup();
        assert_eq!(pages.len(), chapters.iter().map(|chapter| chapter.pages.len()).sum::<usize>());
    }
}

#[test]
fn the_short_lesson_is_short_and_has_something_to_do_on_every_third_screen() {
    for lang in LANGS {
        let (mut words, mut tasks, mut pictures) = (0, Vec::new(), Vec::new());
        lesson(lang, 1, Course::Short).click_through(|app| {
            // Code is not read aloud, and each of its lines counts as a word.
            let is_code = |line: &str| line.contains(['=', ';']) || line.contains("append(");
            let is_word = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() > 0;
            let count = |line: &String| {
                if is_code(line) { 1 } else { line.split(' ').filter(is_word).count() }
            };
            words += app.body().iter().map(count).sum::<usize>();
            tasks.push(app.task());
            pictures.push(app.picture());
        });
        insta::assert_snapshot!(format!("short_{lang:?}"), pictures.join("\n"));
        assert!(tasks.len() <= 28 && words <= 1100, "{} screens, {words} words", tasks.len());
        let is_idle = |task: &Task| matches!(task, Task::Read | Task::Retry);
        assert!(!tasks.windows(3).any(|three| three.iter().all(is_idle)), "{tasks:?}");
    }
}

#[test]
fn a_state_is_defined_where_the_word_first_comes() {
    for (lang, word, definition, in_contents) in [
        (Lang::English, "state", "Cell and colour are its state", "State is what a search must"),
        (Lang::Korean, "상태", "칸과 색이 탐색자의 상태입니다", "상태란 탐색이 경로마다"),
    ] {
        let mut app = lesson(lang, 1, Course::Short);
        while !app.says(word) {
            app.keys("PgDn");
        }
        app.shows(definition);
        lesson(lang, 0, Course::Whole).shows(in_contents);
    }
}

#[test]
fn one_array_does_pass_both_samples() {
    for name in ["sample-1", "sample-2"] {
        let maze = Entry::built_in(name).unwrap().case.maze;
        assert_eq!(
            search::run(&maze, Order::default(), Strategy::Single).answer,
            oracle(&maze).into()
        );
    }
}

#[test]
fn a_clicker_alone_gets_through_and_back() {
    for (course, expected) in
        [(Course::Whole, (1..=CHAPTERS).collect()), (Course::Short, vec![1, 5, 6, 7])]
    {
        let mut app = lesson(Lang::Korean, 1, course);
        let mut chapters = Vec::new();
        app.click_through(|app| chapters.push(app.keys("Esc").place().0));
        chapters.dedup();
        assert_eq!(chapters, expected);
        while app.place() != (0, 0) {
            app.keys("PgUp");
        }
        assert_eq!(app.take_request(), None);
    }
}

#[test]
fn the_keyboard_is_asked_every_move_up_to_the_fatal_one() {
    let mut app = lesson(Lang::English, 5, Course::Short);
    app.keys("PgDn");
    for (page, turning, score) in
        [((5, 2), "would have won", "Your choices"), ((7, 2), "goes through", "Your choices")]
    {
        while app.place() != page {
            app.keys("Tab");
        }
        let (mut asked, mut has_turned) = (0, false);
        while !app.says(score) {
            has_turned |= app.says(turning);
            let key = if app.task() == Task::Decide { "1" } else { "Enter" };
            asked += usize::from(key == "1");
            app.keys(key);
            for other in ["2", "3"] {
                if app.says("Not so.") {
                    app.keys(other);
                }
            }
        }
        assert!(has_turned && (12..40).contains(&asked), "{asked}");
        app.shows(&format!("of {asked} right"));
    }
}

#[test]
fn each_question_has_one_right_answer_and_opens_on_none() {
    let mut app = lesson(Lang::English, 1, Course::Whole);
    let mut right_places = Vec::new();
    while app.notice().is_none() {
        if app.task() == Task::Answer {
            app.keys("Enter").shows("Choose an answer first");
            let is_right = |key: &u8| app.keys(&key.to_string()).says("Right.");
            right_places.push((1..=4).find(is_right).unwrap());
        }
        app.keys("Tab");
    }
    assert_eq!(right_places, [3, 1, 2, 4]);
    lesson(Lang::English, 11, Course::Whole)
        .keys("Tab Tab PgDn")
        .shows("d is worth 8, and 5 + 8 = 13");
}

#[test]
fn the_language_is_asked_for_once() {
    let mut app = lesson(Lang::English, 7, Course::Short);
    app.keys("Tab Tab").shows("Which language");
    assert!(!app.says("visited"));
    app.keys(". . PgDn").shows("bool visited").keys("PgDn PgUp").shows("bool visited");
    app.keys("3").shows("new boolean");
}

#[test]
fn a_maze_that_is_built_is_marked() {
    let mut app = lesson(Lang::English, 9, Course::Whole);
    app.keys("Enter Enter").shows("Not quite. Both searches say");
    app.keys("Enter r 2 x 5 Enter Down Space Right Right Right Space Up Space Left Space Enter");
    app.shows("Right. Here the answer is 6 and one array says -1");
}

#[test]
fn the_ticked_mark_is_run_and_no_answer_is_shown_before() {
    let mut app = lesson(Lang::English, 11, Course::Whole);
    assert!(!app.says("visited") && !app.keys("Tab").says("[x]"));
    for (words, verdict) in [
        ("how many keys", "Too little: cell + how many keys it holds."),
        ("which keys", "It would do as well without how many keys it holds."),
        ("how many keys", "Just enough: cell + which keys it holds."),
        ("how many moves", "Too much: cell + which keys it holds + how many moves it has made."),
    ] {
        let at = app.place_of(words);
        app.click(at).keys("Enter").shows(verdict).keys("Enter");
    }
    app.keys("PgDn PgDn").shows("The answer: cell + which keys it holds.");
    assert_eq!(app.keys("PgDn").place(), (11, 3));
}

#[test]
fn a_clicker_can_tick_two_variables() {
    let mut app = on_problem(Lang::English, Problem::built_in("16933").unwrap());
    app.keys("PgDn PgDn");
    for variable in ["[ ] how many breaks", "[ ] which time of day"] {
        while !app.body().iter().any(|line| line.contains('>') && line.contains(variable)) {
            app.keys(".");
        }
        app.keys("F5");
    }
    app.keys("PgDn").shows("Just enough");
}

#[test]
fn any_problem_has_the_exercise() {
    for (problem, lang) in Problem::all().flat_map(|problem| LANGS.map(|lang| (problem, lang))) {
        let mut screens = Vec::new();
        on_problem(lang, problem).click_through(|app| {
            app.check_page();
            screens.push(app.text());
        });
        let verdicts = if lang == Lang::English {
            ["Too little", "The answer"]
        } else {
            ["부족합니다", "정답:"]
        };
        assert!(
            verdicts.iter().all(|verdict| screens.concat().contains(verdict)),
            "{}",
            screens.concat()
        );
    }
    for maze in crate::rules::tests::random_mazes(8) {
        on_problem(Lang::English, maze.problem()).click_through(|app| assert_no_line_wraps(app));
    }
}

#[test]
fn the_layers_that_do_not_fit_can_be_brought_in() {
    let mut app = on_problem(Lang::English, Problem::built_in("864").unwrap());
    app.send(Event::Resize(80, 18));
    let before = app.keys("Tab PgDn PgDn").shows("{ } for more").text();
    assert_ne!(app.keys("}").text(), before);
    assert_eq!(app.keys("{").text(), before);
}

#[test]
fn the_contents_offer_the_second_part_and_every_chapter() {
    for lang in LANGS {
        let mut app = lesson(lang, 0, Course::Whole);
        for chapter in Chapter::all() {
            app.shows(chapter.title.said(crate::text::Voice { lang, zero_based: false }));
        }
        assert_eq!(app.keys("Down Down Enter").place(), (10, 1));
        assert_eq!(app.keys("Home Up Enter").place(), (CHAPTERS, 1));
        assert_eq!(app.keys("[ [ ]").place(), (CHAPTERS - 1, 1));
    }
}

#[test]
fn the_viewer_opens_on_the_maze_on_show_and_keeps_the_users_own() {
    let mut app = pasted("1 3\n010\ntitle: Mine", Lang::English);
    app.keys("l l").shows("Mine");
    app.keys("l 3 l").shows("many-walls").shows("Brute force");
    app.keys("l").shows("But which?").keys("l [").shows("Mine");

    let mut app = lesson(Lang::English, 4, Course::Whole);
    app.keys("l").shows("One break counter").keys("Right l l").shows("distance 2");
    app.keys("l Tab l").shows("Shared by all");

    let mut app = lesson(Lang::English, 12, Course::Whole);
    let maze = app.keys("Tab Enter").lesson().replay().unwrap().maze.clone();
    assert_eq!(app.keys("l").playlist().current().unwrap().case.maze, maze);
}

#[test]
fn no_screen_panics_in_a_small_window() {
    let sizes = [
        (0, 0),
        (1, 1),
        (3, 24),
        (80, 3),
        (80, 7),
        (12, 12),
        (30, 16),
        (45, 20),
        (300, 90),
        (80, 24),
    ];
    lesson(Lang::Korean, 1, Course::Whole).click_through(|app| {
        for (width, height) in sizes {
            assert_no_line_wraps(app.send(Event::Resize(width, height)));
        }
    });
}

#[test]
fn the_pictures_of_the_second_part() {
    for lang in LANGS {
        let mut pictures = Vec::new();
        lesson(lang, 10, Course::Whole).click_through(|app| pictures.push(app.picture()));
        insta::assert_snapshot!(format!("second_part_{lang:?}"), pictures.join("\n"));
    }
}
