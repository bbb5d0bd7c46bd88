//! Breaks, jumps, keys, doors and waits, and what stands in their way, in any puzzle.

use crate::maze::{Cell, Maze, State};
use crate::rules::{Feat, Obstacle, Tile};
use crate::story::failure::Exploit;
use crate::story::route::{Stair, stairs};
use crate::text::{JUMPS, Phrase, Voice, WALLS};

/// More stairs than these are counted, and not listed.
const MOST_LISTED: usize = 3;

fn letter(maze: &Maze, cell: Cell) -> char {
    maze.tile(cell).map_or('?', Tile::letter)
}

/// Its name in a legend.
pub(crate) fn name(feat: Feat) -> Phrase {
    match feat {
        Feat::Break => Phrase("break", "벽 부수기"),
        Feat::Jump => Phrase("jump", "점프"),
        Feat::Key => Phrase("takes a key", "열쇠 줍기"),
        Feat::Door => Phrase("door", "문"),
        Feat::Wait => Phrase("wait", "기다리기"),
    }
}

/// So many of the things that it is done to or with: `2 walls`.
pub(super) fn count(voice: Voice, feat: Feat, count: usize) -> String {
    let (noun, korean) = match feat {
        Feat::Break => (WALLS, "벽"),
        Feat::Jump => (JUMPS, "점프"),
        Feat::Key => (Phrase("key", "개"), "열쇠"),
        Feat::Door => (Phrase("door", "개"), "문"),
        Feat::Wait => (Phrase("wait", "번"), "대기"),
    };
    let count = voice.count(count, noun);
    say!(voice, "{count}", "{korean} {count}")
}

/// What a searcher does by a move into a cell. The Korean leads on to another verb.
pub(super) fn does(voice: Voice, maze: &Maze, feat: Feat, into: Cell) -> String {
    let (cell, letter) = (voice.cell(into), letter(maze, into));
    match feat {
        Feat::Break => say!(voice, "breaks the wall at {cell}", "{cell} 벽을 부수고"),
        Feat::Jump => say!(voice, "jumps to {cell}", "{cell} 칸으로 점프해"),
        Feat::Key => {
            say!(voice, "takes key {letter} at {cell}", "{cell} 칸에서 열쇠 {letter}를 줍고")
        }
        Feat::Door => {
            say!(voice, "opens door {letter} at {cell}", "{cell} 칸의 {letter} 문을 열고")
        }
        Feat::Wait => say!(voice, "waits on {cell}", "{cell} 칸에서 기다리고"),
    }
}

/// What a searcher has done, anywhere: after `has`, and after a subject. The Korean stands before
/// a noun, and leads on to another verb.
pub(super) fn done(feat: Feat) -> [Phrase; 2] {
    match feat {
        Feat::Break => {
            [Phrase("broken a wall", "벽을 부순"), Phrase("broke a wall", "벽을 부수고")]
        }
        Feat::Jump => [Phrase("jumped", "점프를 한"), Phrase("jumped", "점프했다가")],
        Feat::Key => [Phrase("taken a key", "열쇠를 주운"), Phrase("took a key", "열쇠를 줍고")],
        Feat::Door => [Phrase("opened a door", "문을 연"), Phrase("opened a door", "문을 열고")],
        Feat::Wait => [Phrase("waited", "기다린"), Phrase("waited", "기다렸다가")],
    }
}

/// What only one of two searchers could do. The Korean stands before `수 있는`.
pub(crate) fn could_do(voice: Voice, maze: &Maze, exploit: Exploit) -> String {
    let (cell, letter) = (voice.cell(exploit.into), letter(maze, exploit.into));
    match exploit.obstacle {
        Obstacle::Night => say!(voice, "break {cell} by day", "낮에 {cell} 벽을 부술"),
        Obstacle::NoJumpLeft => say!(voice, "jump to {cell}", "{cell} 칸으로 점프할"),
        Obstacle::Locked => {
            say!(voice, "open door {letter} at {cell}", "{cell} 칸의 {letter} 문을 열")
        }
        Obstacle::NoBreakLeft | Obstacle::Wall | Obstacle::OffGrid => {
            say!(voice, "break {cell}", "{cell} 벽을 부술")
        }
    }
}

/// Why a searcher, `who`, cannot enter a cell.
pub(super) fn cannot(
    voice: Voice,
    maze: &Maze,
    who: &str,
    obstacle: Obstacle,
    into: Cell,
) -> String {
    let (cell, letter) = (voice.cell(into), letter(maze, into));
    match obstacle {
        Obstacle::NoJumpLeft => say!(
            voice,
            "{who} cannot jump to {cell}: it has no jump left.",
            "{who}는 {cell} 칸으로 점프할 수 없습니다. 기회를 다 썼기 때문입니다."
        ),
        Obstacle::Locked => say!(
            voice,
            "{who} cannot open door {letter} at {cell}.",
            "{who}는 {cell} 칸의 {letter} 문을 열 수 없습니다."
        ),
        Obstacle::Night => say!(
            voice,
            "{who} cannot break {cell} yet: walls break by day only.",
            "{who}는 아직 {cell} 벽을 부술 수 없습니다. 벽은 낮에만 부술 수 있습니다."
        ),
        Obstacle::NoBreakLeft | Obstacle::Wall | Obstacle::OffGrid => say!(
            voice,
            "{who} cannot get through the wall at {cell}: it has no break left.",
            "{who}는 {cell} 벽을 지나갈 수 없습니다. 기회를 다 썼기 때문입니다."
        ),
    }
}

/// A move that was queued, in a table.
pub(super) fn queued(feat: Option<Feat>) -> Phrase {
    match feat {
        None => Phrase("queued", "큐에 넣음"),
        Some(Feat::Break) => Phrase("broke the wall", "벽을 부숨"),
        Some(Feat::Jump) => Phrase("jumped", "점프함"),
        Some(Feat::Key) => Phrase("took the key", "열쇠를 주움"),
        Some(Feat::Door) => Phrase("opened the door", "문을 엶"),
        Some(Feat::Wait) => Phrase("waited", "기다림"),
    }
}

/// A move that the rules forbid, in a table.
pub(super) fn forbidden(obstacle: Obstacle) -> Phrase {
    match obstacle {
        Obstacle::OffGrid => Phrase("off the grid", "범위 밖"),
        Obstacle::Wall => Phrase("a wall", "벽"),
        Obstacle::NoBreakLeft => Phrase("a wall, and no break left", "벽, 남은 기회 없음"),
        Obstacle::NoJumpLeft => Phrase("no jump left", "남은 점프 없음"),
        Obstacle::Locked => Phrase("a door, and no key", "문, 열쇠 없음"),
        Obstacle::Night => Phrase("a wall, at night", "벽, 밤이라 못 부숨"),
    }
}

/// What a shortest route does besides walking.
pub(crate) fn of_route(voice: Voice, maze: &Maze, route: &[State]) -> String {
    let said = of_stairs(voice, maze, &stairs(maze, route));
    let waits = route.array_windows().filter(|[from, into]| from.cell == into.cell).count();
    let times = voice.count(waits, Phrase("time", "번"));
    match waits {
        0 => said,
        1 => say!(voice, "{said} It waits once.", "{said} 도중에 한 번 기다립니다."),
        2 => say!(voice, "{said} It waits twice.", "{said} 도중에 두 번 기다립니다."),
        _ => say!(voice, "{said} It waits {times}.", "{said} 도중에 {times} 기다립니다."),
    }
}

fn of_stairs(voice: Voice, maze: &Maze, stairs: &[Stair]) -> String {
    let Some(first) = stairs.first() else {
        return voice.say(maze.words().plain_route).to_owned();
    };
    let place = |stair: &Stair| match stair.feat {
        Feat::Key => letter(maze, stair.into.cell).to_string(),
        _ => voice.cell(stair.into.cell),
    };
    let list = || stairs.iter().map(place).collect::<Vec<_>>().join(", ");
    match (first.feat, stairs.len()) {
        (feat, 1) => {
            let does = does(voice, maze, feat, first.into.cell);
            say!(
                voice,
                "The route goes down a layer where it {does}.",
                "최단 경로는 {does} 다음 층으로 내려갑니다."
            )
        }
        (Feat::Key, _) => {
            let list = list();
            say!(
                voice,
                "The route goes down a layer at each key it takes: {list}.",
                "최단 경로는 열쇠 {list}를 주울 때마다 다른 층으로 내려갑니다."
            )
        }
        (Feat::Jump, ..=MOST_LISTED) => {
            let list = list();
            say!(
                voice,
                "The route goes down a layer at each jump, to {list}.",
                "최단 경로는 {list} 칸으로 점프할 때마다 한 층씩 내려갑니다."
            )
        }
        (Feat::Jump, count) => {
            say!(voice, "The route makes {count} jumps.", "최단 경로는 {count}번 점프합니다.")
        }
        (_, ..=MOST_LISTED) => {
            let list = list();
            say!(
                voice,
                "The route goes down a layer at each wall it breaks: {list}.",
                "최단 경로는 {list} 벽을 부술 때마다 한 층씩 내려갑니다."
            )
        }
        (_, count) => {
            let walls = voice.count(count, WALLS);
            say!(voice, "The route breaks {walls}.", "최단 경로는 벽을 {walls} 부숩니다.")
        }
    }
}
