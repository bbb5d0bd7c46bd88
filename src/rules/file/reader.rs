//! Reads the parts of a file, each after those whose names it uses.

use super::error::{Expected, Fault, Flaw, Noun, Plenty};
use super::node::{Node, is_true, items};
use super::{carry, input, moves, words};
use crate::rules::ends::{Goal, Site, Start};
use crate::rules::input::{Input, Role};
use crate::rules::layers::Layers;
use crate::rules::limits::{MOST_LAYERS, MOST_STATES, MOST_TILES};
use crate::rules::moves::Moves;
use crate::rules::problem::{Count, Problem};
use crate::rules::tile::{Kind, Look, Tile, TileFacts, TileSet};
use crate::rules::words::FileWords;
use crate::text::printable;

const KEYS: [&str; 12] = [
    "title", "tiles", "once", "start", "goal", "input", "output", "carry", "move", "marks",
    "judge", "words",
];

/// The problem in a file, but for its name and the looks of its tiles. The kind that is called
/// `wall` becomes [`Tile::WALL`], if that is nothing else already.
pub(super) fn read(root: Node, wall: &str) -> Result<Problem, Flaw> {
    let [title, tiles, once, start, goal, form, output, variables, rules, marks, judge, texts] =
        root.fields(KEYS)?;
    let mut problem = blank();
    read_tiles(&mut problem, tiles.ok_or(root.flaw(Fault::Missing("tiles")))?, wall)?;
    input::read(&mut problem, form)?;
    for kind in items(once)? {
        let kind = kind_named(&problem, kind)?;
        problem.input.once.push(kind);
    }
    carry::read_variables(&mut problem, variables)?;
    moves::read(&mut problem, rules.ok_or(root.flaw(Fault::Missing("[[move]]")))?)?;
    start.map_or(Ok(()), |start| read_start(&mut problem, start))?;
    goal.map_or(Ok(()), |goal| read_goal(&mut problem, goal))?;
    output.map_or(Ok(()), |output| read_output(&mut problem, output))?;
    judge.map_or(Ok(()), |judge| read_judge(&mut problem, judge))?;
    carry::read_marks(&mut problem, marks)?;
    problem.words = words::read(&problem, title, texts)?;
    let limit = problem.input.numbers.iter().position(|number| number.role == Role::Limit);
    problem.k = problem.input.place_of("K").or(limit);
    check_room(&problem)
        .map_err(|plenty| variables.unwrap_or(root).flaw(Fault::TooMany(plenty)))?;
    Ok(problem)
}

/// What holds where a file says nothing.
fn blank() -> Problem {
    Problem {
        name: String::new(),
        path: None,
        text: String::new(),
        kinds: Vec::new(),
        tiles: Vec::new(),
        start: Start { site: Site::top_left(), values: Vec::new() },
        goal: Goal { site: Site::bottom_right(), conditions: Vec::new() },
        input: Input::default(),
        k: None,
        counts: Count::Moves,
        none: "-1".to_owned(),
        at_most: None,
        variables: Vec::new(),
        rules: Vec::new(),
        moves: Moves::default(),
        move_names: vec!["step".to_owned()],
        marks: Vec::new(),
        seconds: 2,
        megabytes: 256,
        words: FileWords::default(),
        own_solver: None,
    }
}

fn read_tiles(problem: &mut Problem, tiles: Node, wall: &str) -> Result<(), Flaw> {
    problem.tiles = vec![None; 2];
    for (kind, entry) in tiles.entries()?.into_iter().enumerate() {
        let is_plain = |text: &&str| {
            !text.is_empty() && printable(text) == *text && !text.contains(char::is_whitespace)
        };
        let spellings = entry.value.as_str().filter(is_plain);
        let mut own = TileSet::NONE;
        for spelling in spellings.ok_or_else(|| entry.value.expected(Expected::Characters))?.chars()
        {
            if problem.tile(spelling).is_some() {
                return Err(entry.value.flaw(Fault::Twice(Noun::Tile, spelling.into())));
            } else if problem.tiles().count() == MOST_TILES {
                return Err(entry.value.flaw(Fault::TooMany(Plenty::Tiles)));
            }
            let tile = match kind {
                0 if own == TileSet::NONE => Tile::OPEN,
                _ if own == TileSet::NONE && entry.key == wall => Tile::WALL,
                _ => Tile::at(problem.tiles.len()),
            };
            problem.tiles.resize(problem.tiles.len().max(tile.index() + 1), None);
            problem.tiles[tile.index()] = Some(TileFacts { spelling, kind, look: Look::Floor });
            own = own.with(tile);
        }
        problem.kinds.push(Kind { name: entry.name()?.to_owned(), tiles: own });
    }
    if problem.kinds.is_empty() { Err(tiles.expected(Expected::NotEmpty)) } else { Ok(()) }
}

/// The place of the kind that a node names.
pub(super) fn kind_named(problem: &Problem, node: Node) -> Result<usize, Flaw> {
    node.place_among(Noun::Kind, problem.kinds.iter().map(|kind| kind.name.as_str()))
}

/// The tiles of one kind or of several.
pub(super) fn tiles_named(problem: &Problem, node: Node) -> Result<TileSet, Flaw> {
    let mut tiles = TileSet::NONE;
    for kind in node.items()? {
        tiles = tiles.joined(problem.kinds[kind_named(problem, kind)?].tiles);
    }
    Ok(tiles)
}

fn read_start(problem: &mut Problem, start: Node) -> Result<(), Flaw> {
    let [on, at, several, when] = start.fields(["on", "at", "several", "when"])?;
    if on.is_some() && at.is_some() {
        return Err(start.flaw(Fault::OnlyOneOf("on, at")));
    }
    problem.start.site = site(problem, [on, at, several])?.unwrap_or(problem.start.site);
    problem.start.values = carry::first_values(problem, when)?;
    Ok(())
}

fn read_goal(problem: &mut Problem, goal: Node) -> Result<(), Flaw> {
    let [on, at, anywhere, several, when, needs] =
        goal.fields(["on", "at", "anywhere", "several", "when", "needs"])?;
    let is_anywhere = is_true(anywhere)?;
    if [on.is_some(), at.is_some(), is_anywhere].into_iter().filter(|&is_given| is_given).count()
        > 1
    {
        return Err(goal.flaw(Fault::OnlyOneOf("on, at, anywhere")));
    }
    let usual = if is_anywhere { Site::Anywhere } else { problem.goal.site };
    problem.goal.site = site(problem, [on, at, several])?.unwrap_or(usual);
    problem.goal.conditions = carry::conditions(problem, needs, when)?;
    Ok(())
}

fn site(problem: &mut Problem, [on, at, several]: [Option<Node>; 3]) -> Result<Option<Site>, Flaw> {
    let may_be_several = is_true(several)?;
    if let Some(on) = on {
        let tiles = tiles_named(problem, on)?;
        // Floors and walls are laid down with no thought for their number.
        let is_common = tiles.has(Tile::OPEN) || tiles.has(Tile::WALL);
        return Ok(Some(Site::On { tiles, may_be_several: may_be_several || is_common }));
    }
    let Some([row, col]) = at.map(|at| at.pair(r#"["R", "C"]"#)).transpose()? else {
        return Ok(None);
    };
    Ok(Some(Site::At([
        input::amount(problem, row, Role::Row)?,
        input::amount(problem, col, Role::Col)?,
    ])))
}

fn read_output(problem: &mut Problem, output: Node) -> Result<(), Flaw> {
    let [count, none, at_most] = output.fields(["count", "none", "at_most"])?;
    if let Some(count) = count {
        let place = count.place_among(Noun::Value, ["moves", "cells"].into_iter())?;
        problem.counts = [Count::Moves, Count::Cells][place];
    }
    if let Some(none) = none {
        let number = none.whole(i64::MIN..=i64::MAX).map(|number| number.to_string());
        problem.none = number.or_else(|_| none.name().map(str::to_owned))?;
    }
    problem.at_most =
        at_most.map(|most| input::amount(problem, most, Role::Deadline)).transpose()?;
    Ok(())
}

fn read_judge(problem: &mut Problem, judge: Node) -> Result<(), Flaw> {
    let [seconds, megabytes] = judge.fields(["seconds", "megabytes"])?;
    if let Some(seconds) = seconds {
        problem.seconds = seconds.whole(1..=60)? as u64;
    }
    if let Some(megabytes) = megabytes {
        problem.megabytes = megabytes.whole(16..=4096)? as u64;
    }
    Ok(())
}

/// Fails unless the judge's largest input can be held.
fn check_room(problem: &Problem) -> Result<(), Plenty> {
    let [rows, cols] = problem.judged_sides().map(|sides| *sides.end());
    let mut numbers = problem.usual_numbers(rows, cols);
    for place in problem.input.others() {
        numbers.0[place] = *problem.input.numbers[place].judged().end();
    }
    let sizes = problem.variables.iter().map(|variable| variable.size(&numbers));
    if sizes.fold(1, u64::saturating_mul) > MOST_LAYERS as u64 {
        Err(Plenty::Layers)
    } else if rows * cols * Layers::new(&problem.variables, &numbers).count() > MOST_STATES {
        Err(Plenty::States)
    } else {
        Ok(())
    }
}
