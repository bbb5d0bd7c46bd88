//! A program as the narrator of its own search.

use super::{cause, fault, watch};
use crate::check::fault::ProgramRun;
use crate::maze::Maze;
use crate::search::Answer;
use crate::story::words::label;
use crate::story::{Failure, KeyNames, Narration, Narrator, QueueEntry, Replay, Show, SourceCode};
use crate::text::{Phrase, Voice};

impl Narrator for ProgramRun {
    fn name(&self, voice: Voice) -> &'static str {
        voice.say(Phrase("your program", "내 프로그램"))
    }

    fn subject(&self, voice: Voice) -> String {
        say!(voice, "Your program", "내 프로그램")
    }

    fn titles(&self, voice: Voice) -> Vec<String> {
        let (yours, name) = (self.subject(voice), &self.listing.name);
        let named = (!name.is_empty()).then(|| format!("{yours}: {name}"));
        named.into_iter().chain([yours]).collect()
    }

    fn caption(&self, voice: Voice, _: &Maze) -> String {
        say!(voice, "All that it queued", "큐에 넣은 상태")
    }

    fn introduction(&self, voice: Voice, _: &Replay) -> Vec<String> {
        [watch::introduction(voice, self)]
            .into_iter()
            .chain(watch::other_count(voice, self))
            .collect()
    }

    fn invitation(&self, voice: Voice, KeyNames { next, failure, .. }: &KeyNames) -> String {
        say!(
            voice,
            "Press {next} to step, or {failure} to go to the failure.",
            "{next} 키로 한 단계씩 보거나, {failure} 키로 틀리는 순간으로 가세요."
        )
    }

    fn ending(&self, voice: Voice, _: &Replay) -> String {
        watch::ending(voice, &self.outcome)
    }

    fn failure(&self, voice: Voice, replay: &Replay, _: Show, failure: &Failure) -> Narration {
        let mut story = fault::of_search(voice, replay, self, failure);
        let line = self.cause.get().and_then(|cause| cause.line());
        let quoted = line.map(|line| cause::quote(&[line])).unwrap_or_default();
        story.sentences.extend(quoted.iter().map(|line| format!("\n{}", line.trim_start())));
        story
    }

    fn no_failure(&self, replay: &Replay) -> Phrase {
        if self.is_right(replay) { label::NO_FAILURE } else { watch::NO_FAULT }
    }

    fn result(&self, voice: Voice, replay: &Replay, _: Show) -> Narration {
        watch::result(voice, replay, self)
    }

    fn is_right(&self, replay: &Replay) -> bool {
        self.outcome.is_right(replay)
    }

    fn failure_badge(&self, voice: Voice, failure: &Failure) -> Option<String> {
        fault::badge(voice, failure)
    }

    fn answer_badge(&self, voice: Voice, _: &Maze, _: Answer, is_right: Option<bool>) -> String {
        watch::badge(voice, &self.outcome, is_right)
    }

    fn unqueued(&self) -> Option<Phrase> {
        Some(if self.trace.has_pushes {
            Phrase("not queued", "넣지 않음")
        } else {
            Phrase("not seen", "출력 없음")
        })
    }

    fn source(&self) -> Option<SourceCode<'_>> {
        let (lines, last_push) = (&self.listing.lines, self.trace.repertoire.last_line());
        let at_fault = self.cause.get().and_then(|cause| cause.line()).map(|line| line.number);
        (!lines.is_empty()).then_some(SourceCode { lines, last_push, at_fault })
    }

    fn entries(&self, pass: usize) -> &[QueueEntry] {
        self.trace.searches.get(pass).map_or(&[], |search| &search.entries)
    }
}
