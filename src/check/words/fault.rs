//! Where somebody's program goes wrong. It says only what was seen.

use super::{cause, watch};
use crate::check::cause::{DecidingTest, ProgramCause};
use crate::check::fault::ProgramRun;
use crate::check::fault::miscarried::{self, Miscarried};
use crate::check::follow::Seen;
use crate::maze::{Maze, State};
use crate::rules::{Denial, Offset};
use crate::story::words::label::place;
use crate::story::words::{moves, strategy};
use crate::story::{
    Breach, Cause, Failure, FatalMove, IllegalMove, Misreading, Mood, Narration, Omitted,
    Repetition, Replay,
};
use crate::text::{Phrase, Voice, particle, thousands};

/// All that is said of a followed program's fault. Nothing, if none was found.
pub(crate) fn sentences(voice: Voice, replay: &Replay, program: &ProgramRun) -> Vec<String> {
    match (&replay.failure, program.cause.get()) {
        (Some(failure), _) => of_search(voice, replay, program, failure).sentences,
        (None, Some(found)) => {
            let lead = matches!(found, ProgramCause::StoppedEarly(_)).then(|| {
                say!(
                    voice,
                    "Your program's search did not end on the goal.",
                    "내 프로그램의 탐색은 도착 칸이 아닌 곳에서 끝났습니다."
                )
            });
            lead.into_iter().chain(cause::explain(voice, &replay.maze, found)).collect()
        }
        (None, None) => Vec::new(),
    }
}

/// The same, of a program that has no search to show.
pub(crate) fn without_a_search(voice: Voice, maze: &Maze, found: &ProgramCause) -> Vec<String> {
    let lead = matches!(found, ProgramCause::StoppedEarly(_)).then(|| {
        say!(
            voice,
            "On this maze your program never begins its search.",
            "이 미로에서는 내 프로그램이 탐색을 시작하지도 않습니다."
        )
    });
    lead.into_iter().chain(cause::explain(voice, maze, found)).collect()
}

pub(crate) fn of_search(
    voice: Voice,
    replay: &Replay,
    program: &ProgramRun,
    failure: &Failure,
) -> Narration {
    let headline = match failure {
        Failure::Repeats(_) => {
            say!(voice, "The same work, over and over.", "같은 일을 반복하고 있습니다.")
        }
        Failure::Misread(_) => {
            say!(voice, "The search is right; the output is not.", "탐색은 맞지만 출력이 틀립니다.")
        }
        _ => say!(voice, "This is where your program fails.", "내 프로그램이 틀리는 순간입니다."),
    };
    let miscarried = miscarried::find(replay, program);
    let mut teller = Teller {
        voice,
        maze: &replay.maze,
        story: Narration::new(Mood::Alarm, headline, []),
        is_miscarried: miscarried.is_some(),
    };
    let found = program.cause.get();
    match failure {
        // What it made of another maze than this one says nothing.
        _ if matches!(found, Some(ProgramCause::MisreadInput(_))) => {}
        Failure::Stopped(fatal) => teller.lost_route(fatal, found),
        Failure::Illegal(illegal) => teller.illegal_move(illegal),
        Failure::Repeats(repetition) => teller.repetition(repetition, program),
        Failure::Misread(misreading) => teller.misreading(misreading, program),
        Failure::Arrived(_) => {}
    }
    teller.story.sentences.extend(found.and_then(|it| cause::explain(voice, &replay.maze, it)));
    if let (Failure::Stopped(fatal), Some(ProgramCause::Refused(Some(test)))) = (failure, found) {
        teller.mark_of_nobody(fatal, test, program);
    }
    if let Some(step) = miscarried.filter(|_| !matches!(found, Some(ProgramCause::MisreadInput(_))))
    {
        teller.miscarried(&step);
    }
    teller.story
}

/// The same in one sentence, for the last step.
pub(super) fn summary(voice: Voice, replay: &Replay, failure: &Failure) -> String {
    match failure {
        Failure::Stopped(fatal) => {
            let (from, into) = (voice.cell(fatal.from.cell), voice.cell(fatal.into.cell));
            say!(
                voice,
                "It lost its last shortest route between {from} and {into}.",
                "{from}에서 {into} 칸으로 가지 않아 최단 경로를 놓쳤습니다."
            )
        }
        Failure::Illegal(illegal) => {
            let (from, into) = (voice.cell(illegal.from.cell), place(voice, illegal.into));
            say!(
                voice,
                "Its move from {from} to {into} is against the rules.",
                "{from}에서 {into} 칸으로 간 이동이 규칙에 어긋납니다."
            )
        }
        Failure::Repeats(repetition) => {
            let state = voice.state(&replay.maze, repetition.commonest);
            let times = thousands(repetition.most_times);
            say!(
                voice,
                "It queued {state} {times} times.",
                "{state} 상태를 큐에 {times}번 넣었습니다."
            )
        }
        Failure::Misread(_) | Failure::Arrived(_) => {
            say!(voice, "Its search is right.", "탐색은 맞습니다.")
        }
    }
}

/// A few words for under its board.
pub(crate) fn badge(voice: Voice, failure: &Failure) -> Option<String> {
    match failure {
        Failure::Stopped(fatal) => {
            let cell = voice.cell(fatal.into.cell);
            Some(say!(voice, "X {cell} is lost", "X {cell} 놓침"))
        }
        Failure::Illegal(illegal) => {
            let into = place(voice, illegal.into);
            Some(say!(voice, "X {into} is not allowed", "X {into} 규칙 위반"))
        }
        Failure::Repeats(repetition) => {
            let (cell, times) = (voice.cell(repetition.into.cell), repetition.times);
            Some(say!(voice, "{cell} queued {times} times", "{cell} {times}번 넣음"))
        }
        _ => None,
    }
}

struct Teller<'a> {
    voice: Voice,
    maze: &'a Maze,
    story: Narration,
    /// Whether the entries on the way have stopped standing for their states, which explains more.
    is_miscarried: bool,
}

impl Teller<'_> {
    fn say(&mut self, sentence: String) {
        self.story.sentences.push(sentence);
    }

    /// What a searcher carries, in its layer's colour. The Korean stands before `상태`.
    fn carrying(&mut self, state: State) -> String {
        let (voice, maze) = (self.voice, self.maze);
        let words = maze.rules().arriving(voice, state.carried);
        self.story.tint(state.carried, words)
    }

    fn lost_route(&mut self, fatal: &FatalMove, found: Option<&ProgramCause>) {
        let (voice, maze) = (self.voice, self.maze);
        let (from, into) = (voice.cell(fatal.from.cell), voice.cell(fatal.into.cell));
        let carrying = self.carrying(fatal.from);
        let how = fatal.omission.map_or(Omitted::NotQueued, |omission| omission.how);
        let is_wait = fatal.from.cell == fatal.into.cell;
        let got_to = say!(
            voice,
            "Your program got to {from} {carrying}",
            "내 프로그램은 {carrying} 상태로 {from} 칸까지 왔지만"
        );
        let sentence = match how {
            Omitted::StillWaiting if is_wait => say!(
                voice,
                "{got_to}, but never took that out of its queue.",
                "{got_to}, 그 상태를 큐에서 꺼낸 적이 없습니다."
            ),
            Omitted::StillWaiting => say!(
                voice,
                "{got_to}, but never took that out of its queue, and so never went on to {into}.",
                "{got_to}, 그 상태를 큐에서 꺼낸 적이 없어 {into} 칸으로 가지 못했습니다."
            ),
            Omitted::Dropped => say!(
                voice,
                "{got_to}, and queued {into}, but never went on from there.",
                "{got_to}, {into} 칸을 큐에 넣고도 거기서 더 나아가지 않았습니다."
            ),
            Omitted::Overtaken => say!(
                voice,
                "{got_to}, and queued the goal, but ended before it took that out.",
                "{got_to}, 큐에 넣은 도착 칸을 꺼내기 전에 끝났습니다."
            ),
            _ if is_wait && let Some(rule) = maze.rule_between(fatal.from, fatal.into) => {
                let (verb, after) =
                    (maze.problem().verb(voice, rule.name), self.carrying(fatal.into));
                say!(
                    voice,
                    "{got_to}, and did not {verb} there to go on {after}.",
                    "{got_to} 그 자리에서 {verb}지 않아 {after} 상태가 되지 못했습니다."
                )
            }
            _ => say!(
                voice,
                "{got_to}, but not on to {into}, as a shortest route does.",
                "{got_to}, 최단 경로의 다음 칸인 {into} 칸으로는 가지 않았습니다."
            ),
        };
        self.say(sentence);
        match (how, &fatal.cause) {
            _ if self.is_miscarried => {}
            (_, Cause::Unknown) if found.is_some() => {}
            (Omitted::NeverGoes(by @ Offset { down, right }), _) if by.direction().is_none() => {
                self.say(say!(
                    voice,
                    "It was never seen to move by {down:+} in the row and {right:+} in the column.",
                    "행 {down:+}, 열 {right:+}만큼 가는 이동은 한 번도 없었습니다."
                ));
            }
            (Omitted::NeverGoes(by), _)
                if found.is_none()
                    && let Some(direction) = by.direction() =>
            {
                let direction = voice.direction(direction);
                self.say(say!(
                    voice,
                    "It was never seen to go {direction}.",
                    "{direction}으로 가는 이동은 한 번도 없었습니다."
                ));
            }
            (Omitted::NeverDoes(name), _) => {
                let verb = maze.problem().verb(voice, name);
                self.say(say!(
                    voice,
                    "It was never seen to {verb}.",
                    "한 번도 {verb}지 않았습니다."
                ));
            }
            (Omitted::Late(late), _) => {
                let due = fatal.distance;
                self.say(say!(
                    voice,
                    "It got there only by a longer way, at {late} in place of {due}.",
                    "거리 {due}에 갈 수 있는 그 칸에 돌아가느라 거리 {late}에야 도착했습니다."
                ));
            }
            (_, Cause::Marked(blocker)) if !is_wait => {
                let own = self.carrying(fatal.into);
                let other = self.carrying(blocker.searcher.state);
                let act = moves::could_do(voice, maze, blocker.obstacle);
                self.say(say!(
                    voice,
                    "It had already been there {other}.",
                    "그 칸에는 이미 {other} 상태로 간 적이 있습니다."
                ));
                self.say(say!(
                    voice,
                    "Only {own} could it {act}.",
                    "{act} 수 있는 것은 {own} 쪽뿐입니다."
                ));
            }
            _ => {}
        }
    }

    fn illegal_move(&mut self, illegal: &IllegalMove) {
        let voice = self.voice;
        let (from, into) = (voice.cell(illegal.from.cell), place(voice, illegal.into));
        let what = match illegal.breach {
            Breach::NoSuchMove => say!(
                voice,
                ", though no move leads there",
                "한 번의 이동으로는 갈 수 없는 칸입니다"
            ),
            Breach::Denied(Denial::OffGrid) => say!(voice, ", off the grid", "미로 밖입니다"),
            Breach::Denied(Denial::Tile) => {
                let tile = moves::denied(
                    voice,
                    self.maze,
                    Denial::Tile,
                    illegal.into.nearest_cell(self.maze),
                );
                say!(
                    voice,
                    ", though no such move may end on its tile: {tile}",
                    "그 이동으로는 들어갈 수 없는 칸입니다({tile})"
                )
            }
            Breach::Denied(denial) => {
                let why =
                    moves::denied(voice, self.maze, denial, illegal.into.nearest_cell(self.maze));
                say!(voice, " against the rules: {why}", "규칙상 갈 수 없는 칸입니다({why})")
            }
        };
        let sentence = match illegal.target {
            Some(target) if target.cell == illegal.from.cell && target != illegal.from => {
                let (before, after) = (self.carrying(illegal.from), self.carrying(target));
                say!(
                    voice,
                    "Your program stood on {from} {before}, and one move later {after}. No move does that.",
                    "내 프로그램은 {from} 칸에서 {before} 상태였다가 한 번 만에 {after} 상태가 되었습니다. 그런 이동은 없습니다."
                )
            }
            _ => say!(
                voice,
                "Your program went from {from} to {into}{what}.",
                "내 프로그램은 {from}에서 {into} 칸으로 갔습니다. 그곳은 {what}."
            ),
        };
        self.say(sentence);
        if !self.is_miscarried {
            let [before, after] = illegal.entries.each_ref().map(|entry| cause::compact(entry));
            self.say(say!(
                voice,
                "In its queue, `{before}` led to `{after}`.",
                "큐에서는 `{before}` 다음에 `{after}` 값이 들어갔습니다."
            ));
        }
        if let Some(distance) = illegal.arrival {
            self.say(say!(
                voice,
                "That route goes on to the goal, at distance {distance}.",
                "이 경로는 거리 {distance}에 도착 칸까지 이어집니다."
            ));
        }
    }

    /// Says so if the test has found a mark on a cell that was never queued.
    fn mark_of_nobody(&mut self, fatal: &FatalMove, test: &DecidingTest, program: &ProgramRun) {
        let is_set = |seen: &Seen| seen.may_be_a_mark() && seen.value.eq_ignore_ascii_case("true");
        let mut entries = program.trace.searches.iter().flat_map(|search| &search.entries);
        if test.exit.is_none()
            && test.seen.last().is_some_and(is_set)
            && entries.all(|entry| entry.place != fatal.into.cell.into())
        {
            let cell = self.voice.cell(fatal.into.cell);
            self.say(say!(
                self.voice,
                "Yet it had never queued {cell}.",
                "그런데 {cell} 칸을 큐에 넣은 적은 없습니다."
            ));
        }
    }

    fn miscarried(&mut self, step: &Miscarried) {
        let (voice, cell) = (self.voice, self.voice.cell(step.after.state.cell));
        let [before, after] = [step.before, step.after].map(|entry| cause::compact(&entry.text));
        let carrying = self.carrying(step.after.state);
        self.say(if step.has_changed() {
            say!(
                voice,
                "Earlier, `{before}` had led to `{after}`, though the move to {cell} changes nothing that is carried.",
                "그 전에 {cell} 칸으로 갈 때는 상태가 그대로여야 하는데, `{before}` 다음에 `{after}` 값이 들어갔습니다."
            )
        } else {
            say!(
                voice,
                "Earlier, `{before}` had led to `{after}`, which does not show that it is on {cell} {carrying}.",
                "그 전에 {cell} 칸에서 {carrying} 상태로 바뀌어야 하는데, `{before}` 다음에 `{after}` 값이 들어갔습니다."
            )
        });
    }

    fn repetition(&mut self, repetition: &Repetition, program: &ProgramRun) {
        let voice = self.voice;
        let (cell, carrying) = (voice.cell(repetition.into.cell), self.carrying(repetition.into));
        let (times, all) = (repetition.times, thousands(repetition.most_times));
        self.say(say!(
            voice,
            "Your program has now queued one state {times} times: {cell} {carrying}.",
            "내 프로그램은 {carrying} 상태의 {cell} 칸을 벌써 {times}번 큐에 넣었습니다."
        ));
        if repetition.most_times > times {
            let state = voice.state(self.maze, repetition.commonest);
            let at_least = voice.say(if program.trace.is_cut {
                Phrase("at least ", "적어도 ")
            } else {
                Phrase("", "")
            });
            self.say(say!(
                voice,
                "Its worst is {state}: {at_least}{all} times in all.",
                "가장 심한 {state} 상태는 {at_least}{all}번 들어갑니다."
            ));
        }
        let array = strategy::layers(voice, self.maze.problem());
        self.say(say!(
            voice,
            "The layers queue each state once.",
            "{array}은 상태마다 한 번만 넣습니다."
        ));
    }

    fn misreading(&mut self, misreading: &Misreading, program: &ProgramRun) {
        let voice = self.voice;
        let printed = watch::printed(voice, &program.outcome);
        let Some((&goal, earlier)) = misreading.route.split_last() else {
            let none = &self.maze.problem().none;
            let subject = particle(none, "이", "가");
            self.say(say!(
                voice,
                "Your program emptied its queue without reaching the goal, and then printed {printed} in place of {none}.",
                "내 프로그램은 도착 칸에 가지 못하고 큐를 비웠는데, 출력은 {subject} 아니라 {printed}입니다."
            ));
            return;
        };
        let length = voice.length(self.maze, self.maze.distance_after(earlier.len()));
        let carrying = self.carrying(goal);
        self.say(say!(
            voice,
            "Your program reached the goal {carrying}, by a shortest route of {length}, and then printed {printed}.",
            "내 프로그램은 최단 경로({length})를 따라 {carrying} 상태로 도착했는데, 출력은 {printed}입니다."
        ));
    }
}
