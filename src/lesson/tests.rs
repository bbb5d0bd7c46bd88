use crossterm::event::Event;

use super::candidate::{Candidate, Grade};
use super::chapters::{CHAPTERS, SECOND_PART, SHORT_PATH};
use super::mode::Course;
use super::page::Idea;
use super::question::{Offer, Question, Response};
use super::words::{self, Exhibit};

use crate::search::{self, Strategy};
use crate::story::words::tell::narrate;
use crate::text::Lang;
use crate::viewer::App;
use crate::viewer::tests::{LANGS, lesson};

impl App {
    pub fn page(&self) -> super::page::Page {
        self.lesson().page().clone()
    }

    /// Checks that all of the page is on screen, and says how its response was marked.
    fn check_page(&mut self) -> Option<bool> {
        let page = self.page();
        let voice = self.appearance().voice;
        let screen = self.lesson().screen();
        let prose = words::prose(voice, &page);
        assert!(
            !prose.headline.is_empty()
                && prose.headline.is_ascii() == (voice.lang == Lang::English),
            "{:?}",
            page.idea
        );
        let mut stories = vec![prose];
        let mut texts = Vec::new();
        let mut mark = None;
        let boards = screen.parts(self.appearance(), self.area()).boards;
        if let Some((scene, boards)) = &boards {
            assert!(
                boards.viewport.shows_all(&scene.replay.maze) && boards.viewport.shows_numbers(),
                "{}",
                self.text()
            );
        }
        if let Some(question) = &page.question {
            texts.push(words::question(voice, page.idea));
            texts.extend(question.choices().iter().map(|choice| words::offer(voice, choice.offer)));
            if let Some(response) = screen.response {
                stories.push(words::feedback(
                    voice,
                    &page,
                    &boards.as_ref().unwrap().0,
                    question,
                    response,
                ));
                mark = question.mark(response);
            }
        } else if page
            .illustration
            .as_ref()
            .is_some_and(|illustration| illustration.is_narrated && !illustration.is_veiled)
        {
            let scene = &boards.as_ref().unwrap().0;
            stories.push(narrate(voice, scene, &scene.event()));
        }
        if let Idea::Graded(candidate) = page.idea {
            stories.push(words::verdict(voice, candidate));
            texts.push(words::ways_on(voice, candidate));
        }
        match words::exhibit_of(voice, page.idea) {
            Some(Exhibit::Table(rows)) => texts.extend(rows.iter().map(|row| row.concat())),
            Some(Exhibit::Code(code)) => texts.push(code.to_owned()),
            None => {}
        }
        texts.extend(
            stories.into_iter().flat_map(|story| [story.headline, story.sentences.concat()]),
        );
        for text in &texts {
            self.shows(text);
        }
        mark
    }

    /// Presses next until a chosen mark has its grade, and checks every page on the way.
    fn watch_search(&mut self) -> Candidate {
        loop {
            self.check_page();
            match self.page().idea {
                Idea::Searching(_) => self.keys("PgDn"),
                Idea::Graded(candidate) => return candidate,
                _ => panic!("no search is on show in\n{}", self.text()),
            };
        }
    }
}

const NEW_PROBLEM_CHAPTERS: [usize; 3] = [10, 11, 12];

/// The page of a chapter that asks for the mark.
fn mark_question(lang: Lang, chapter: usize) -> App {
    let mut app = lesson(lang, chapter, Course::Whole);
    app.check_page();
    assert_eq!(app.keys("PgDn").page().idea, Idea::ChooseMark);
    app
}

/// The marks that the open page offers, each with the key that chooses it.
fn offered_marks(app: &App) -> Vec<(String, Strategy)> {
    let mut marks = Vec::new();
    for (choice, key) in app.page().question.unwrap().choices().iter().zip(1..) {
        let Offer::Mark(candidate) = choice.offer else { panic!("{}", app.text()) };
        marks.push((format!("{key}"), candidate.strategy()));
    }
    marks
}

#[test]
fn every_page_fits_with_wrong_answers_and_right_ones() {
    for lang in LANGS {
        let mut app = lesson(lang, 0, Course::Whole);
        let mut questions = 0;
        while app.page().idea != Idea::Check {
            assert_eq!(app.check_page(), None);
            let tries: Vec<(String, bool)> = match &app.page().question {
                None => Vec::new(),
                Some(Question::Choose(choices)) => choices
                    .iter()
                    .zip(1..)
                    .map(|(choice, key)| (format!("{key}"), choice.is_right))
                    .collect(),
                Some(Question::Pick(_)) => {
                    let wrong = ["Enter", "Right Enter", "Right Enter"]
                        .map(|keys| (keys.to_owned(), false));
                    wrong.into_iter().chain([("Down Enter".to_owned(), true)]).collect()
                }
                Some(Question::Build(_)) => {
                    let build = "Enter r 2 x 5 Enter Down Space Right Right Right Space Up Space Left Space Enter";
                    vec![("Enter Enter".to_owned(), false), (build.to_owned(), true)]
                }
            };
            questions += usize::from(!tries.is_empty());
            assert_eq!(tries.iter().filter(|(_, is_right)| *is_right).count(), tries.len().min(1));
            for (keys, is_right) in tries
                .iter()
                .filter(|(_, is_right)| !is_right)
                .chain(tries.iter().filter(|(_, is_right)| *is_right))
            {
                assert_eq!(app.keys(keys).check_page(), Some(*is_right), "{}", app.text());
            }
            app.keys("PgDn");
        }
        assert_eq!((app.check_page(), questions), (None, 6));
    }
}

#[test]
fn a_clicker_alone_gets_through_and_back() {
    for (lang, course) in [
        (Lang::English, Course::Whole),
        (Lang::Korean, Course::Whole),
        (Lang::English, Course::Short),
    ] {
        let mut app = lesson(lang, 1, course);
        let mut chapters = Vec::new();
        while app.notice().is_none() {
            chapters.push(app.page().chapter);
            app.check_page();
            app.keys("Esc F5 . PgDn");
        }
        let clicks = chapters.len();
        chapters.dedup();
        assert_eq!(
            chapters,
            if course == Course::Short { SHORT_PATH.to_vec() } else { (1..=CHAPTERS).collect() }
        );
        for _ in 0..clicks {
            app.keys("PgUp");
        }
        assert_eq!((app.page().idea, app.take_request()), (Idea::Cover, None));
    }
}

#[test]
fn either_end_of_the_refused_move_counts_and_neither_is_shown_before() {
    for keys in ["Down Right Right Enter", "Down Down Right Right Enter"] {
        let mut app = lesson(Lang::English, 5, Course::Whole);
        while app.page().idea != Idea::Pick {
            assert!(!app.keys("Tab").says("is taken"));
        }
        app.keys(keys).shows("Right.").shows("X (2,3) is taken");
    }
}

#[test]
fn no_question_opens_with_the_cursor_on_its_answer() {
    let mut app = lesson(Lang::English, 1, Course::Whole);
    while app.page().idea != Idea::Check {
        let screen = app.lesson().screen();
        match &app.page().question {
            Some(Question::Choose(_)) => assert_eq!(screen.choice, None),
            Some(pick @ Question::Pick(_)) => {
                assert_eq!(pick.mark(&Response::Picked(screen.cell)), Some(false))
            }
            _ => {}
        }
        app.keys("Tab");
    }
}

#[test]
fn a_state_is_defined_where_the_word_first_comes() {
    for (lang, word, definition) in [
        (Lang::English, "state", "All that the search knows about a searcher is its state"),
        (Lang::Korean, "상태", "탐색자마다 기억하는 정보를 상태라고"),
    ] {
        for course in [Course::Whole, Course::Short] {
            let mut app = lesson(lang, 1, course);
            while !app.says(word) {
                app.keys("Tab");
            }
            app.shows(definition);
        }
    }
    lesson(Lang::English, 0, Course::Whole).shows("State is what a search must remember");
}

#[test]
fn every_page_of_every_mark_fits_and_leads_back_to_the_choice() {
    for lang in LANGS {
        for chapter in NEW_PROBLEM_CHAPTERS {
            let mut app = mark_question(lang, chapter);
            for (key, strategy) in offered_marks(&app) {
                assert_eq!(app.keys(&key).watch_search().strategy(), strategy);
                assert!(matches!(app.keys("PgDn").page().idea, Idea::Comparison(_)));
                app.check_page();
                assert_eq!(app.keys("PgUp").watch_search().strategy(), strategy);
                assert_eq!(app.keys("Enter").page().idea, Idea::ChooseMark);
                assert_eq!(app.check_page(), Some(strategy == Strategy::Layered));
            }
        }
    }
}

#[test]
fn each_mark_gets_the_verdict_that_its_search_earns() {
    for chapter in NEW_PROBLEM_CHAPTERS {
        let mut app = mark_question(Lang::English, chapter);
        let replay = app.page().illustration.unwrap().replay;
        let run = |strategy| search::run(&replay.maze, replay.order, strategy);
        let (truth, needed) = (replay.truth.unwrap(), run(Strategy::Layered).queued);
        for (key, strategy) in offered_marks(&app) {
            let (got, queued) = (run(strategy).answer.number().unwrap(), run(strategy).queued);
            let (headline, figures) = match strategy {
                Strategy::Layered => {
                    ("Right:", format!("answer, {truth}, and queues {queued} states"))
                }
                Strategy::WithDistance => (
                    "Right but wasteful:",
                    format!("queues {queued} states where {needed} are enough"),
                ),
                Strategy::Subtle("no-clock") => (
                    "whose waits skip the visited check",
                    format!("prints {got}, and the answer is {truth}"),
                ),
                _ => ("Wrong:", format!("prints {got}, and the answer is {truth}")),
            };
            let grade = app.keys(&key).watch_search().grade();
            app.shows(headline).shows(&figures);

            let mut has_shown_a_failure = false;
            while app.keys("PgUp").page().idea != Idea::ChooseMark {
                let illustration = app.page().illustration.unwrap();
                has_shown_a_failure |= illustration.scene().fatal_move_now().is_some();
            }
            assert_eq!(has_shown_a_failure, grade == Grade::Wrong, "{strategy}");
        }
    }
}

#[test]
fn the_choice_of_a_mark_opens_on_none_and_the_right_one_moves() {
    let mut right_keys = Vec::new();
    for chapter in NEW_PROBLEM_CHAPTERS {
        let mut app = mark_question(Lang::English, chapter);
        assert_eq!(app.lesson().screen().choice, None);
        let marks = offered_marks(&app);
        let (key, _) = marks.iter().find(|(_, mark)| *mark == Strategy::Layered).unwrap();
        assert!(!right_keys.contains(key));
        right_keys.push(key.clone());
        app.keys("Enter").shows("Choose an answer first");
    }
}

#[test]
fn next_reveals_the_right_mark_and_skip_passes_every_search() {
    for keys_before in ["Down", "1 PgUp"] {
        let mut app = mark_question(Lang::English, SECOND_PART);
        assert_eq!(app.keys(keys_before).keys("PgDn").watch_search().grade(), Grade::Right);

        let mut app = mark_question(Lang::English, SECOND_PART);
        assert!(matches!(app.keys(keys_before).keys("Tab").page().idea, Idea::Comparison(_)));
    }
}

#[test]
fn the_cover_offers_the_second_part_and_every_chapter() {
    for lang in LANGS {
        let mut app = lesson(lang, 0, Course::Whole);
        for chapter in 1..=CHAPTERS {
            let title = words::title(app.appearance().voice, chapter);
            app.shows(&title);
        }
        assert_eq!(app.keys("Down Down Enter").page().chapter, SECOND_PART);
        assert_eq!(app.keys("Home Up Enter").page().chapter, CHAPTERS);
    }
}

#[test]
fn the_layers_that_do_not_fit_can_be_brought_in() {
    let mut app = mark_question(Lang::English, 12);
    let first_layer = |app: &App| {
        let parts = app.lesson().screen().parts(app.appearance(), app.area());
        parts.boards.unwrap().1.layers.start
    };
    assert_eq!(first_layer(app.keys("PgDn")), 0);
    assert_eq!(first_layer(app.keys("}")), 1);
    assert_eq!(first_layer(app.keys("{ {")), 0);
}

#[test]
fn no_page_of_the_second_part_panics_in_a_small_window() {
    let mut app = lesson(Lang::Korean, SECOND_PART, Course::Whole);
    while app.notice().is_none() {
        for (width, height) in [(0, 0), (1, 1), (3, 24), (80, 3), (12, 12), (30, 16), (45, 20)] {
            app.send(Event::Resize(width, height)).keys("} {").buffer();
        }
        app.keys("PgDn");
    }
}

#[test]
fn the_pictures_of_a_wrong_mark() {
    for lang in LANGS {
        let mut app = lesson(lang, 11, Course::Whole);
        let mut pictures = vec![app.picture(), app.keys("PgDn").picture()];
        app.keys("4").watch_search();
        pictures.push(app.picture());
        pictures.push(app.keys("PgDn").picture());
        insta::assert_snapshot!(format!("wrong_mark_{lang:?}"), pictures.join("\n"));
    }
}
