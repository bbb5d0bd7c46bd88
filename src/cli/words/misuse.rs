//! What is wrong with a command line. Where only Korean is given, the English is the parser's own.

use crate::text::Voice;

pub(crate) const SEE_HELP: &str = "사용법은 --help 옵션으로 볼 수 있습니다.";

/// `similar` may be empty.
pub(crate) fn unknown(word: &str, similar: &str) -> String {
    let hint =
        if similar.is_empty() { String::new() } else { format!(" 비슷한 옵션: {similar}") };
    format!("{word}: 알 수 없는 인자입니다.{hint}")
}

pub(crate) fn missing(arguments: &str) -> String {
    format!("꼭 필요한 인자가 빠졌습니다: {arguments}")
}

pub(crate) fn conflict(flag: &str, others: &str) -> String {
    if flag == others {
        format!("{flag}: 한 번만 쓸 수 있습니다.")
    } else {
        format!("함께 쓸 수 없는 인자입니다: {flag}, {others}")
    }
}

/// `value` and `possible` may be empty.
pub(crate) fn bad_value(flag: &str, value: &str, possible: &str) -> String {
    let hint = if possible.is_empty() {
        String::new()
    } else {
        format!(" 쓸 수 있는 값: {possible}")
    };
    if value.is_empty() {
        format!("{flag}: 값이 빠졌습니다.{hint}")
    } else {
        format!("{flag}: '{value}' 값은 쓸 수 없습니다.{hint}")
    }
}

pub(crate) fn not_a_number(flag: &str, value: &str) -> String {
    format!("{flag}: '{value}' 값은 쓸 수 없습니다. 범위 안의 정수여야 합니다.")
}

pub(crate) fn is_like_a_command(voice: Voice, name: &str, meant: &str) -> String {
    say!(
        voice,
        "{name}: no such command or maze. Did you mean `wallbreak {meant}`?",
        "{name}: 그런 명령이나 미로가 없습니다. 혹시 `wallbreak {meant}` 아닌가요?"
    )
}
