//! A strategy as the narrator of its own search.

use super::failure::failure;
use super::narration::{KeyNames, Narration};
use super::{label, result, strategy};
use crate::maze::Maze;
use crate::search::{Answer, Strategy};
use crate::story::cursor::Show;
use crate::story::failure::{Cause, Failure};
use crate::story::replay::{Narrator, Replay};
use crate::text::{Phrase, Voice, particle};

impl Narrator for Strategy {
    fn name(&self, voice: Voice) -> &'static str {
        strategy::short(voice, *self)
    }

    fn subject(&self, voice: Voice) -> String {
        strategy::subject(voice, *self)
    }

    fn titles(&self, voice: Voice) -> Vec<String> {
        let name = self.subject(voice);
        // Any other is given the name by which the command line and the menu know it.
        let full = match self {
            Self::Single => format!("{name}: visited[r][c]"),
            _ => format!("{name} ({self})"),
        };
        vec![full, name]
    }

    fn caption(&self, voice: Voice, maze: &Maze) -> String {
        strategy::caption(voice, maze.problem(), *self)
    }

    fn introduction(&self, voice: Voice, replay: &Replay) -> Vec<String> {
        if *self == Self::Single {
            let question =
                say!(voice, "Is one mark per cell enough?", "칸마다 한 번만 방문하면 될까요?");
            return vec![strategy::marks(voice, &replay.maze), question];
        }
        vec![match strategy::no_answer(voice, *self, replay.rival.run.answer) {
            Some(reason) if replay.rival.last_step() == 0 => reason,
            _ => strategy::about(voice, replay.maze.problem(), *self).summary,
        }]
    }

    fn invitation(
        &self,
        voice: Voice,
        KeyNames { next, by_hand, lesson, .. }: &KeyNames,
    ) -> String {
        say!(
            voice,
            "Press {next} to step, {by_hand} to try it, or {lesson} for the lesson.",
            "{next} 키는 다음 단계, {by_hand} 키는 손으로 탐색, {lesson} 키는 수업입니다."
        )
    }

    fn ending(&self, voice: Voice, replay: &Replay) -> String {
        let answer = replay.rival.run.answer;
        let (name, got) = (self.subject(voice), voice.answer(&replay.maze, answer));
        if let Some(reason) = strategy::no_answer(voice, *self, answer) {
            reason
        } else if answer == Answer::NoRoute && !replay.rival.is_out_of_time(&replay.maze) {
            let got_it = particle(&got, "을", "를");
            say!(
                voice,
                "{name} has nobody left to try, and answers {got}.",
                "{name}은 더 꺼낼 탐색자가 없어 {got_it} 출력합니다."
            )
        } else {
            say!(
                voice,
                "{name} is done: its answer is {got}.",
                "{name}은 탐색을 마쳤습니다. 답은 {got}입니다."
            )
        }
    }

    fn failure(&self, voice: Voice, replay: &Replay, show: Show, found: &Failure) -> Narration {
        failure(voice, *self, replay, show, found)
    }

    fn no_failure(&self, _: &Replay) -> Phrase {
        label::NO_FAILURE
    }

    fn result(&self, voice: Voice, replay: &Replay, show: Show) -> Narration {
        result::of_strategy(voice, *self, replay, show)
    }

    fn is_right(&self, replay: &Replay) -> bool {
        replay.rival.run.answer == replay.truth.into()
    }

    fn failure_badge(&self, voice: Voice, failure: &Failure) -> Option<String> {
        let fatal = failure.fatal_move()?;
        let cell = voice.cell(fatal.into.cell);
        Some(match fatal.cause {
            Cause::Marked(_) => say!(voice, "X {cell} is taken", "X {cell} 이미 방문"),
            Cause::CounterSpent { .. } => say!(voice, "X counter used up", "X 기회 소진"),
            Cause::Skipped | Cause::Unknown => {
                say!(voice, "X {cell} is skipped", "X {cell} 건너뜀")
            }
        })
    }

    fn answer_badge(
        &self,
        voice: Voice,
        maze: &Maze,
        answer: Answer,
        is_right: Option<bool>,
    ) -> String {
        label::answer(voice, maze, answer, is_right)
    }
}
