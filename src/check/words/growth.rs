//! How a program's time grows with the size of the maze.

use crate::check::judge::{Growth, Rate, Reply, Trial};
use crate::text::{Voice, thousands};

/// A table of the times, with a heading, that ends with the failure.
pub(crate) fn rows(voice: Voice, growth: &Growth, failure: &Trial) -> Vec<Vec<String>> {
    let row = |trial: &Trial| {
        let (maze, seconds) = (&trial.maze, trial.took.as_secs_f64());
        let time = if trial.reply == Reply::OutOfTime {
            say!(voice, "over {seconds:.1} s", "{seconds:.1}초 초과")
        } else {
            say!(voice, "{seconds:.2} s", "{seconds:.2}초")
        };
        vec![format!("{}x{}", maze.rows(), maze.cols()), thousands(maze.area()), time]
    };
    let heading =
        [say!(voice, "maze", "미로"), say!(voice, "cells", "칸 수"), say!(voice, "time", "시간")];
    let mut rows = vec![heading.to_vec()];
    rows.extend(growth.runs.iter().chain([failure]).map(row));
    rows
}

/// What the times show.
pub(crate) fn explain(voice: Voice, growth: &Growth) -> String {
    let mut text = match growth.rate {
        Rate::Linear(factor) => say!(
            voice,
            "Twice the cells take about {factor:.1} times the time, much as in one search. So it is each step that is slow: look at how it reads, how it takes from its queue, and what it copies. If this machine is slower than the judge, raise --time-limit.",
            "칸이 2배가 되면 시간은 약 {factor:.1}배로, 탐색 한 번과 비슷하게 늘어납니다. 한 단계 한 단계가 느린 것이니 입력을 읽는 방법, 큐에서 꺼내는 방법, 복사하는 값을 확인하세요. 이 컴퓨터가 채점 서버보다 느리다면 --time-limit 값을 늘리세요."
        ),
        Rate::Quadratic(factor) => say!(
            voice,
            "Twice the cells take about {factor:.1} times the time, where one search would take twice. Its time grows as the square of the cells, or somewhat faster: work on the whole maze, or on the whole queue, is done again and again.",
            "칸이 2배가 되면 시간은 약 {factor:.1}배가 됩니다. BFS를 한 번만 한다면 약 2배여야 합니다. 시간이 칸 수의 제곱 정도이거나 그보다 조금 빠르게 늘어나니, 미로 전체나 큐 전체를 훑는 일을 되풀이하고 있습니다."
        ),
        Rate::Explosive => say!(
            voice,
            "Its time grows much faster than the square of the cells. Look for a search that tries every route, or for states that are queued again and again because they are not marked when they are queued.",
            "시간이 칸 수의 제곱보다도 훨씬 빠르게 늘어납니다. 모든 경로를 다 시도하고 있는지, 큐에 넣을 때 방문 처리를 빠뜨려 같은 상태가 계속 들어가는지 확인하세요."
        ),
        Rate::Sudden => say!(
            voice,
            "The time does not follow the size of the maze. Look for a loop that never ends, a search that tries every route, or states that are queued again and again.",
            "시간이 미로 크기에 따라 서서히 늘어나는 것이 아닙니다. 무한 루프가 있는지, 모든 경로를 다 시도하고 있는지, 같은 상태가 큐에 계속 들어가는지 확인하세요."
        ),
    };
    if let Some(open) = &growth.without_walls {
        let (rows, cols, seconds) =
            (open.maze.rows(), open.maze.cols(), open.took.as_secs_f64().max(0.01));
        text += &say!(
            voice,
            " With no walls, {rows}x{cols} takes only {seconds:.2} s.",
            " 벽이 없으면 {rows}x{cols} 미로도 {seconds:.2}초밖에 걸리지 않습니다."
        );
    }
    text
}
