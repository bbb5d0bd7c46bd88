//! What a reader is asked to predict before a search is shown.

use super::cursor::{Show, Side};
use super::replay::Replay;
use crate::maze::as_printed;

const CHOICES: usize = 4;

/// The answer of one search, among others that it might be taken to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prediction {
    /// The layers stand for the true answer.
    pub side: Side,
    /// In rising order.
    pub choices: Vec<i64>,
    pub right: i64,
}

impl Prediction {
    /// The true answer, and what the rival prints if it is shown and prints something.
    pub fn all(replay: &Replay, show: Show) -> Vec<Self> {
        let maze = &replay.maze;
        let truth = as_printed(replay.truth);
        let got = replay.rival.run.answer.number().filter(|_| show.has_rival());
        let direct = i64::from(maze.distance_after(maze.start().moves_to(maze.goal()) as usize));
        // Which neighbours are offered depends on the maze, so the right choice has no usual place.
        let near = if maze.walls().count().is_multiple_of(2) { [2, 4, 6] } else { [-2, 2, 4] };
        let likely = replay.truth.map_or(direct, i64::from);
        let mut choices = Vec::new();
        for number in [truth, got.unwrap_or(-1), -1]
            .into_iter()
            .chain(near.map(|by| likely + by))
            .chain([direct, likely + 8])
        {
            let is_possible = number == -1 || number >= i64::from(maze.distance_after(0));
            if is_possible && !choices.contains(&number) && choices.len() < CHOICES {
                choices.push(number);
            }
        }
        choices.sort_unstable();
        let of = |side, right| Self { side, choices: choices.clone(), right };
        [Some(of(Side::Layers, truth)), got.map(|got| of(Side::Rival, got))]
            .into_iter()
            .flatten()
            .collect()
    }
}
