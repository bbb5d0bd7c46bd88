//! Why a source gave no maze.

use std::io;

use super::load::{LoadCause, LoadError};
use crate::maze::words::read_error::read_error;
use crate::text::{Voice, io_error};

pub(crate) fn load_error(voice: Voice, LoadError { name, cause }: &LoadError) -> String {
    match cause {
        LoadCause::Read(error) => format!("{name}: {}", read_error(voice, error)),
        LoadCause::Unknown(Some(near)) => say!(
            voice,
            "{name}: no such file or library maze. Did you mean `{near}`?",
            "{name}: 그런 파일이나 내장 미로가 없습니다. 혹시 `{near}` 아닌가요?"
        ),
        LoadCause::Unknown(None) => say!(
            voice,
            "{name}: no such file or library maze. `wallbreak list` shows the library.",
            "{name}: 그런 파일이나 내장 미로가 없습니다. 내장 미로는 `wallbreak list` 명령으로 볼 수 있습니다."
        ),
        LoadCause::IsFolder => say!(
            voice,
            "{name}: this is a folder. Name a file in it.",
            "{name}: 폴더입니다. 그 안의 파일을 지정하세요."
        ),
        LoadCause::EmptyFolder => say!(
            voice,
            "{name}: this folder has no maze file (.txt, .in, .maze, .csv or .json).",
            "{name}: 이 폴더에는 미로 파일(.txt, .in, .maze, .csv, .json)이 없습니다."
        ),
        LoadCause::Io(error) => cannot_read(voice, name, error),
    }
}

pub(crate) fn cannot_read(voice: Voice, name: &str, error: &io::Error) -> String {
    let why = io_error(voice, error);
    say!(voice, "{name}: cannot be read: {why}", "{name}: 읽을 수 없습니다: {why}")
}
