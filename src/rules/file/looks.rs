//! How the tiles of a problem look. A file does not say, so it is read off the rules.

use crate::rules::problem::Problem;
use crate::rules::rule::Rule;
use crate::rules::tile::{Kind, Look, Tile};

/// Boards use these for the ends, for a refused move and in a number.
const TAKEN: &str = "SGX*&";

/// The kind that mazes should be built of, if none is called `wall`: the first that nobody can
/// enter, or else the first that only some can.
pub(super) fn most_like_a_wall(problem: &Problem) -> Option<String> {
    if problem.has_wall() {
        return None;
    }
    let input = &problem.input;
    let mut kinds = Vec::new();
    for (place, Kind { name, tiles }) in problem.kinds.iter().enumerate().skip(1) {
        let is_counted =
            input.once.contains(&place) || input.paired.is_some_and(|pair| pair.contains(&place));
        if let [tile] = tiles.iter().collect::<Vec<_>>()[..]
            && !is_counted
            && !is_an_end(problem, tile)
            && is_gate(problem, tile)
        {
            kinds.push((problem.rules.iter().any(|rule| rule.enters(tile)), name));
        }
    }
    kinds.into_iter().min_by_key(|&(is_entered, _)| is_entered).map(|(_, name)| name.clone())
}

fn is_an_end(problem: &Problem, tile: Tile) -> bool {
    problem.start.site.tiles().has(tile) || problem.goal.site.tiles().has(tile)
}

/// Whether it takes more to enter than the floor does.
fn is_gate(problem: &Problem, tile: Tile) -> bool {
    let is_easy = |rule: &Rule| rule.conditions.is_empty() || rule.enters(Tile::OPEN);
    !problem.rules.iter().any(|rule| rule.enters(tile) && is_easy(rule))
}

/// Gives each tile its look.
pub(super) fn settle(problem: &mut Problem) {
    let mut used: Vec<char> = problem.tiles().map(|tile| problem.spell(tile)).collect();
    for tile in problem.tiles().collect::<Vec<_>>() {
        let look = if tile == Tile::WALL {
            Look::Wall
        } else if tile == Tile::OPEN || is_an_end(problem, tile) {
            Look::Floor
        } else {
            let letter = letter_for(problem, tile, &used);
            used.push(letter);
            if is_gate(problem, tile) { Look::Gate(letter) } else { Look::Item(letter) }
        };
        if let Some(facts) = &mut problem.tiles[tile.index()] {
            facts.look = look;
        }
    }
}

/// Its own character, unless that is wide or could be taken for a distance or a sign. Then it is a
/// letter that is not `used`, from its kind's name if possible.
fn letter_for(problem: &Problem, tile: Tile, used: &[char]) -> char {
    let (own, kind) = (problem.spell(tile), problem.kind_of(tile));
    let is_clear = !own.is_ascii_digit() && !TAKEN.contains(own);
    // Sentences call the letters of a set by their own names.
    if own.is_ascii_graphic() && (is_clear || kind.tiles.iter().count() > 1) {
        return own;
    }
    let mut letters = kind.name.chars().filter(char::is_ascii_lowercase).chain('a'..='z');
    letters.find(|letter| !used.contains(letter)).unwrap_or('?')
}
