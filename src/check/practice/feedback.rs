//! What an attempt comes to: a verdict, perhaps a maze, and the hints that are held back.

use super::attempt::Exercise;
use crate::check::command::{Depth, Judged, MOST_PRINTED_CELLS, explanation};
use crate::check::error::JudgeError;
use crate::check::judge::{Finding, Likeness, Rejection, Trial, Verdict};
use crate::check::program::{Form, testcase};
use crate::check::words::{check, practice as says, question};
use crate::maze::{Cell, Maze, Order, State};
use crate::search::solver;
use crate::story::{Mood, Replay};
use crate::text::{Lang, Voice, capitalised};

/// The words are made at once in both languages, so that the built program need not be kept.
pub(super) struct Feedback {
    pub mood: Mood,
    english: Told,
    korean: Told,
    pub failure: Option<FailedMaze>,
}

/// Paragraphs. Those that begin with a space are code.
pub(super) struct Told {
    pub headline: String,
    /// What stands for all of it under the statement.
    pub gist: String,
    /// What is said without being asked.
    pub notes: Vec<String>,
    /// A question, what the program did, and the fix, as far as those are known.
    pub hints: Vec<Vec<String>>,
}

/// A maze that the program fails, and that is small enough to show.
pub(super) struct FailedMaze {
    pub maze: Maze,
    /// What the program was given.
    pub input: String,
    /// A shortest one, or empty if there is none.
    pub route: Vec<State>,
    /// The cell that the question is about.
    pub cell: Option<Cell>,
    /// The program's own search, if it was followed.
    pub replay: Option<Replay>,
    pub likeness: Option<Likeness>,
    /// Whether rows and columns count from 0, as they do in the program.
    pub zero_based: bool,
}

impl Feedback {
    pub fn told(&self, voice: Voice) -> &Told {
        if voice.lang == Lang::English { &self.english } else { &self.korean }
    }

    fn new(mood: Mood, zero_based: bool, tell: impl Fn(Voice) -> Told) -> Self {
        let [english, korean] =
            [Lang::English, Lang::Korean].map(|lang| tell(Voice { lang, zero_based }));
        Self { mood, english, korean, failure: None }
    }

    /// For a file that is still its starter.
    pub fn of_starter(exercise: &Exercise) -> Self {
        Self::new(Mood::Calm, false, |voice| Told::only(says::begin(voice, &exercise.file)))
    }

    pub fn of_error(error: &JudgeError) -> Self {
        Self::new(Mood::Alarm, false, |voice| {
            let text = check::judge_error(voice, error);
            let mut lines = text.lines().map(str::to_owned);
            let first = lines.next().unwrap_or_default();
            let names_a_file =
                matches!(error, JudgeError::Unreadable(..) | JudgeError::CannotRun(..));
            let headline = if names_a_file { first } else { capitalised(first) };
            Told {
                headline,
                gist: says::gist(voice, says::NOT_JUDGED),
                notes: lines.collect(),
                hints: Vec::new(),
            }
        })
    }

    pub fn of(mut judged: Judged, exercise: &Exercise) -> Self {
        let zero_based = exercise.counts_from_zero(judged.report.finding.as_ref());
        if let Some(rejection) = &judged.report.rejection {
            let feedback =
                Self::new(Mood::Alarm, false, |voice| rejected(voice, rejection, &judged));
            return Self {
                failure: FailedMaze::of(&rejection.trial, &judged, zero_based),
                ..feedback
            };
        }
        let Some(finding) = &judged.report.finding else {
            return Self::new(Mood::Success, false, |voice| accepted(voice, &judged, exercise));
        };
        if explanation::is_unfinished(finding, &judged) {
            return Self::new(Mood::Calm, false, |voice| {
                Told::only(voice.say(check::NO_SEARCH_YET).to_owned())
            });
        }
        let feedback =
            Self::new(Mood::Alarm, zero_based, |voice| failed(voice, finding, &judged, exercise));
        let (bare, cell) =
            (FailedMaze::of(&finding.trial, &judged, zero_based), question::cell(finding));
        let likeness = finding.likeness();
        let followed = judged.report.finding.take().and_then(|finding| finding.search?.ok());
        let replay = followed.map(|followed| followed.replay);
        let failure = bare.map(|bare| FailedMaze { cell, replay, likeness, ..bare });
        Self { failure, ..feedback }
    }
}

impl Told {
    fn only(sentence: String) -> Self {
        Self { headline: sentence.clone(), gist: sentence, notes: Vec::new(), hints: Vec::new() }
    }

    fn of_failure(voice: Voice, trial: &Trial, form: Form, notes: Vec<String>) -> Self {
        Self {
            headline: check::headline(voice, trial, form, is_shown(trial)),
            gist: says::gist(voice, check::verdict(trial.verdict())),
            notes,
            hints: Vec::new(),
        }
    }
}

impl FailedMaze {
    fn of(trial: &Trial, judged: &Judged, zero_based: bool) -> Option<Self> {
        let maze = Some(&trial.maze).filter(|_| is_shown(trial))?.clone();
        let input = match judged.form {
            Form::Program => judged.problem.input_of(&maze),
            Form::Function => judged.report.mazes_up_to(trial).map(testcase).collect(),
        };
        let route = trial.truth.and_then(|answer| solver::route(&maze, Order::default(), answer));
        let route = route.unwrap_or_default();
        Some(Self { maze, input, route, cell: None, replay: None, likeness: None, zero_based })
    }
}

fn is_shown(trial: &Trial) -> bool {
    trial.maze.area() <= MOST_PRINTED_CELLS
}

fn accepted(voice: Voice, judged: &Judged, exercise: &Exercise) -> Told {
    let mut notes = check::reservations(voice, &judged.report, judged.limits, judged.scope);
    notes.push(String::new());
    notes.extend(says::next(voice, exercise.problem, &exercise.file));
    let gist = says::gist(voice, check::verdict(Verdict::Accepted));
    Told { headline: check::accepted(voice, judged.report.runs), gist, notes, hints: Vec::new() }
}

fn rejected(voice: Voice, Rejection { trial, hints, .. }: &Rejection, judged: &Judged) -> Told {
    let told = hints.iter().map(|&hint| voice.say(check::hint(hint)).to_owned());
    let notes = told.chain(check::long_answers(voice, trial, false)).collect();
    Told::of_failure(voice, trial, judged.form, notes)
}

fn failed(voice: Voice, finding: &Finding, judged: &Judged, exercise: &Exercise) -> Told {
    let (trial, paragraphs) = (&finding.trial, explanation::of(voice, finding, judged));
    let at = |depth: Depth| -> Vec<String> {
        paragraphs.iter().filter(|it| it.depth == depth).map(|it| it.text.clone()).collect()
    };
    let mut notes = Vec::from_iter(check::long_answers(voice, trial, finding.crash_site.is_some()));
    notes.extend(at(Depth::Verdict));
    if !is_shown(trial) {
        notes.extend(says::to_get_the_maze(voice, exercise.problem, &exercise.file));
    }
    let question = Vec::from_iter(question::ask(voice, finding, is_shown(trial)));
    let mut hints = vec![question, at(Depth::Seen), at(Depth::Fix)];
    hints.retain(|hint| !hint.is_empty());
    Told { hints, ..Told::of_failure(voice, trial, judged.form, notes) }
}
