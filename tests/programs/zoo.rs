//! Many solutions in one program, right and wrong; the argument says which. `src/check/judge/tests`
//! has the verdict of each. They share no code with wallbreak.

use std::collections::VecDeque;
use std::io::{Read, Write};

struct Maze {
    n: usize,
    m: usize,
    k: usize,
    wall: Vec<Vec<bool>>,
}

const UDLR: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const RDLU: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Maze {
    fn read(mode: &str, text: &str) -> Self {
        let (header, rows) = text.split_once('\n').unwrap();
        let numbers: Vec<usize> = header.split(' ').map(|word| word.parse().unwrap()).collect();
        let (n, m) = match mode {
            "swapped" => (numbers[1], numbers[0]),
            "one-digit" => (numbers[0].to_string()[..1].parse().unwrap(), numbers[1]),
            _ => (numbers[0], numbers[1]),
        };
        let wall = rows.lines().map(|row| row.bytes().map(|cell| cell == b'1').collect()).collect();
        Self { n, m, k: numbers.get(2).copied().unwrap_or(1), wall }
    }

    fn around(&self, r: usize, c: usize, order: &[(i32, i32)]) -> Vec<(usize, usize)> {
        let moved = order.iter().map(|(dr, dc)| ((r as i32 + dr) as usize, (c as i32 + dc) as usize));
        moved.filter(|&(r, c)| r < self.n && c < self.m).collect()
    }
}

/// The usual solution, with the slip that `mode` names.
fn search(maze: &Maze, mode: &str) -> i64 {
    let is = |name| mode.split('+').any(|part| part == name);
    let k = if is("never") { 0 } else { maze.k + usize::from(is("more")) - usize::from(is("fewer")) };
    let last_layer = if is("two-layers") { 1 } else { k };
    assert!(!is("hundred") || maze.n.max(maze.m) <= 100);
    let order: &[_] = if is("no-up") { &UDLR[1..] } else if is("single") { &RDLU } else { &UDLR };
    let one_array = is("single") || is("global") || is("late");
    let slot = |r: usize, c: usize, b: usize| {
        ((if is("shared") { 0 } else { r }) * maze.m + c) * (k + 1) + if one_array { 0 } else { b.min(last_layer) }
    };
    let (late, dfs, global, unlimited) = (is("late"), is("dfs"), is("global"), is("unlimited"));
    let (only_forward, only_inner, only_apart) = (is("forward"), is("inner"), is("apart"));
    let (only_sideways, resets, spreads) = (is("sideways"), is("resets"), is("spreads"));
    let (wrong_layer, one_layer, pruned) = (is("wrong-layer"), is("one-layer"), is("pruned"));
    let mut mark = vec![0; maze.n * maze.m * (k + 1)];
    let (mut queue, mut used) = (VecDeque::from([(0, 0, 0, 1)]), 0);
    mark[0] = 1;
    if is("forgets") && maze.n * maze.m == 1 {
        return -1;
    }
    while let Some((r, c, mut b, carried)) = if dfs { queue.pop_back() } else { queue.pop_front() } {
        let d = if wrong_layer { mark[slot(r, c, b)] } else { carried };
        if late {
            mark[slot(r, c, b)] = d;
        }
        if (r, c) == (maze.n - 1, maze.m - 1) && (b == k || !one_layer) {
            return d;
        }
        for (y, x) in maze.around(r, c, order) {
            let wall = maze.wall[y][x];
            let nb = if resets && !wall { 0 } else { b + usize::from(wall && !unlimited) };
            let is_thin = || maze.around(y, x, &UDLR).iter().filter(|&&(y, x)| !maze.wall[y][x]).count() < 2;
            if nb > k || wall && (global && used == k || pruned && is_thin()) || mark[slot(y, x, nb)] != 0 {
                continue;
            }
            let is_on_border = || maze.around(y, x, &UDLR).len() < 4;
            if wall && (only_forward && y + x < r + c || only_inner && is_on_border() || maze.wall[r][c] && (only_apart || only_sideways && y != r)) {
                continue;
            }
            used += usize::from(wall);
            if !late {
                mark[slot(y, x, if wrong_layer { b } else { nb })] = d + 1;
            }
            queue.push_back((y, x, nb, d + 1));
            if spreads {
                b = nb;
            }
        }
    }
    -1
}

/// Right, though it has one 2D array.
fn fewest_breaks(maze: &Maze) -> i64 {
    let mut fewest = vec![vec![maze.k + 1; maze.m]; maze.n];
    let mut queue = VecDeque::from([(0, 0, 0, 1)]);
    while let Some((r, c, b, d)) = queue.pop_front() {
        if (r, c) == (maze.n - 1, maze.m - 1) {
            return d;
        }
        for (y, x) in maze.around(r, c, &RDLU) {
            let nb = b + usize::from(maze.wall[y][x]);
            if nb < fewest[y][x] {
                fewest[y][x] = nb;
                queue.push_back((y, x, nb, d + 1));
            }
        }
    }
    -1
}

/// Right, though it never breaks a wall while it searches; wrong if it only goes straight through.
fn two_ends(maze: &Maze, only_straight: bool) -> i64 {
    const FAR: i64 = 1 << 40;
    let map = |from: (usize, usize)| {
        let (mut distance, mut queue) = (vec![vec![FAR; maze.m]; maze.n], VecDeque::from([from]));
        distance[from.0][from.1] = 1;
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in maze.around(r, c, &UDLR) {
                if !maze.wall[y][x] && distance[y][x] == FAR {
                    distance[y][x] = distance[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
        distance
    };
    let (near, far) = (map((0, 0)), map((maze.n - 1, maze.m - 1)));
    let mut best = far[0][0];
    for (r, c) in (0..maze.n).flat_map(|r| (0..maze.m).map(move |c| (r, c))) {
        let sides = maze.around(r, c, &UDLR);
        for (a, z) in sides.iter().flat_map(|a| sides.iter().map(move |z| (a, z))) {
            if !only_straight || a.0 == z.0 || a.1 == z.1 {
                best = best.min(near[a.0][a.1] + 1 + far[z.0][z.1]);
            }
        }
    }
    if best < FAR { best } else { -1 }
}

fn sleep() -> ! {
    loop {
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let mode = args[1].as_str();
    match mode {
        "deaf" => return println!("1"),
        "noisy" => eprintln!("thinking \u{1b}[31mhard"),
        "sleep" => sleep(),
        "flood" => while writeln!(std::io::stdout(), "{}", "again ".repeat(1000)).is_ok() {},
        "hog" => {
            let _kept: Vec<Vec<u8>> = (0..400).map(|_| std::hint::black_box(vec![1; 1 << 20])).collect();
            sleep();
        }
        // Starts two children that never end, one of them in a process group of its own.
        #[cfg(unix)]
        "parent" | "stuck-parent" => {
            use std::os::unix::process::CommandExt;
            let child = || std::process::Command::new(&args[0]);
            let children = [child().arg("sleep").spawn(), child().arg("sleep").process_group(0).spawn()];
            let ids = children.map(|child| child.unwrap().id()).map(|id| format!("{id} ")).concat();
            std::fs::write(&args[2], format!("{ids}{}", std::process::id())).unwrap();
            if mode == "stuck-parent" {
                sleep();
            }
        }
        _ => {}
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", output(mode, &input));
}

/// What a solution prints.
pub fn output(mode: &str, input: &str) -> String {
    if mode == "deaf" {
        return "1\n".to_owned();
    }
    let maze = Maze::read(mode, input);
    let answer = match mode {
        "fewest" => fewest_breaks(&maze),
        "two-ends" | "straight" => two_ends(&maze, mode == "straight"),
        _ => search(&maze, mode),
    };
    match mode {
        "moves" if answer > 0 => format!("{}\n", answer - 1),
        "zero" | "inner+zero" => format!("{}\n", answer.max(0)),
        "short" => format!("{}\n", answer as u16 as i64 * answer.signum().max(0) + answer.min(0)),
        "debug" => format!("n = {}\n{answer}\n", maze.n),
        "panics" if answer < 0 => panic!("no way out"),
        "noisy" => format!("{answer}  \r\n\n"),
        _ => format!("{answer}\n"),
    }
}
