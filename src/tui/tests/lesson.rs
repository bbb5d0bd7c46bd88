use super::*;
use crate::lesson::{CHAPTERS, Idea, Question, Response, SHORT_PATH};
use crate::text::lesson::{self as words, Exhibit};

impl App {
    pub(super) fn page(&self) -> crate::lesson::Page {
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
            stories.push(crate::text::narrate(voice, scene, &scene.event()));
        }
        match words::exhibit(voice, page.idea) {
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
