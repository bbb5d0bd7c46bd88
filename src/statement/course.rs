//! The order in which to solve the built-in problems.

use crate::rules::Problem;
use crate::text::Phrase;

const BAEKJOON: Phrase = Phrase("Baekjoon", "백준");
const LEETCODE: Phrase = Phrase("LeetCode", "LeetCode");
const PROGRAMMERS: Phrase = Phrase("Programmers", "프로그래머스");
const ATCODER: Phrase = Phrase("AtCoder", "AtCoder");

/// Each with the site that has its rules. Two layers come first, then a count, then a direction
/// and a set, and last two things at once.
const COURSE: [(&str, Phrase); 11] = [
    ("2206", BAEKJOON),
    ("17836", BAEKJOON),
    ("159993", PROGRAMMERS),
    ("abc420d", ATCODER),
    ("14442", BAEKJOON),
    ("1293", LEETCODE),
    ("1600", BAEKJOON),
    ("1726", BAEKJOON),
    ("1194", BAEKJOON),
    ("864", LEETCODE),
    ("16933", BAEKJOON),
];

/// The problems in that order, each with its site.
pub(super) fn course() -> impl Iterator<Item = (&'static Problem, Phrase)> {
    COURSE.into_iter().filter_map(|(name, site)| Some((Problem::built_in(name)?, site)))
}

/// `None` after the last, and for a problem that is not built in.
pub(crate) fn next_after(solved: &Problem) -> Option<&'static Problem> {
    course().map(|(problem, _)| problem).skip_while(|&problem| problem != solved).nth(1)
}
