//! What is said while data for a judge is written.

use std::io;

use crate::rules::Problem;
use crate::text::{Phrase, Voice, io_error};

pub(crate) fn no_folder(voice: Voice, name: &str, error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::AlreadyExists {
        return say!(
            voice,
            "{name}: this is a file, not a folder.",
            "{name}: 폴더가 아니라 파일입니다."
        );
    }
    let why = io_error(voice, error);
    say!(
        voice,
        "{name}: the folder cannot be made: {why}",
        "{name}: 폴더를 만들 수 없습니다: {why}"
    )
}

pub(crate) fn written(voice: Voice, name: &str, problem: &Problem, count: usize) -> String {
    let (problem, cases) = (problem.called(voice), voice.count(count, Phrase("test case", "개")));
    say!(voice, "{name} ({cases} for {problem})", "{name} ({problem}의 테스트 케이스 {cases})")
}

pub(crate) fn other_inputs(voice: Voice, name: &str, count: usize) -> String {
    let files = voice.count(count, Phrase("other .in file", "개"));
    say!(
        voice,
        "{name} also holds {files}, left untouched. Remove any that the judge should not use.",
        "{name} 폴더에 있던 다른 .in 파일 {files}는 그대로 두었습니다. 채점에 쓰지 않을 파일은 지우세요."
    )
}
