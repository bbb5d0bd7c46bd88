//! What is wrong with a command line, in Korean. The English is the parser's own.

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

/// `range` is written as in Rust, with its end.
pub(crate) fn bad_number(flag: &str, value: &str, range: Option<&str>) -> String {
    let wanted = match range.and_then(|range| range.split_once("..=")) {
        Some((least, most)) => format!("{least}부터 {most}까지의 정수"),
        None => "범위 안의 정수".to_owned(),
    };
    format!("{flag}: '{value}' 값은 쓸 수 없습니다. {wanted}여야 합니다.")
}
