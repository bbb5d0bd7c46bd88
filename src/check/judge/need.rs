//! A kind of move that a maze may need. Without it, a right search has another answer.

use super::student::Student;
use crate::maze::{Cell, Maze, Order, State};
use crate::rules::{Direction, MoveName, Offset, Problem, Rule, Tile};

/// A kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// A step in any of these directions.
    Step(&'static [Direction]),
    Move(MoveName),
    Jump(MoveName, Offset),
    /// One onto this tile, which has a letter of a set.
    Gate(Tile),
    // These are about the move that enters a wall at the cost of a count.
    BreakBackwards,
    BreakOnBorder,
    BreaksInARow,
    BreakByStart,
    BreakByGoal,
    StepOnStart,
}

impl Need {
    /// Those that a maze of a problem can have, the widest first.
    pub fn all(problem: &Problem) -> Vec<Self> {
        use Direction::{Left, Up};
        let mut all = Vec::from_iter(problem.main_move().map(Self::Move));
        all.extend([&[Up, Left][..], &[Up], &[Left]].map(Self::Step));
        all.push(Self::StepOnStart);
        for rule in problem.rules.iter().filter(|rule| rule.name != MoveName::STEP) {
            let is_of_note = !rule.conditions.is_empty() || rule.only_stays();
            if is_of_note && !all.contains(&Self::Move(rule.name)) {
                all.push(Self::Move(rule.name));
            }
        }
        all.extend(problem.jumps().into_iter().map(|(name, by)| Self::Jump(name, by)));
        all.extend(
            problem.letters().iter().filter_map(|tiles| tiles.get(1).copied()).map(Self::Gate),
        );
        if problem.breaking().is_some() {
            all.extend([Self::BreakOnBorder, Self::BreakBackwards, Self::BreaksInARow]);
            all.extend([Self::BreakByStart, Self::BreakByGoal]);
        }
        all
    }

    /// Whether it is what a rule does between two states.
    pub fn is_met_by(self, maze: &Maze, from: State, into: State, rule: &Rule) -> bool {
        let by = Offset::between(from.cell, into.cell);
        let is_break = || maze.is_wall(into.cell) && maze.problem().breaking() == Some(rule.name);
        let is_on_border = |cell: Cell| maze.neighbours(cell).count() < Direction::ALL.len();
        match self {
            Self::Step(directions) => by.direction().is_some_and(|way| directions.contains(&way)),
            Self::Move(name) => rule.name == name,
            Self::Jump(_, jump) => by == jump,
            Self::Gate(gate) => maze.tile(into.cell) == Some(gate),
            Self::BreakBackwards => is_break() && (by.down < 0 || by.right < 0),
            Self::BreakOnBorder => is_break() && is_on_border(into.cell),
            Self::BreaksInARow => is_break() && maze.is_wall(from.cell),
            Self::BreakByStart => is_break() && into.cell.moves_to(maze.start()) == 1,
            Self::BreakByGoal => is_break() && into.cell.moves_to(maze.goal()) == 1,
            Self::StepOnStart => maze.is_start(into.cell) && by != Offset::STAY,
        }
    }

    /// The answer of a right search that never makes such a move.
    pub fn answer_without(self, maze: &Maze) -> Option<u32> {
        let student = Student { avoids: Some(self), ..Student::RIGHT };
        student.answer(maze, &maze.moves(Order::default()), usize::MAX).distance()
    }

    /// Its name in a report.
    pub fn name(self, problem: &Problem) -> String {
        let what = match self {
            Self::Step(directions) => {
                let words: Vec<String> = directions.iter().map(|way| format!("{way:?}")).collect();
                &format!("step-{}", words.join("-or-").to_lowercase())
            }
            // A move through doors is known by them.
            Self::Move(name) => {
                let enters =
                    |gate: &Tile| problem.rules_named(name).any(|rule| rule.onto.has(*gate));
                let gate =
                    problem.letters().iter().filter_map(|tiles| tiles.get(1).copied()).find(enters);
                gate.map_or(problem.move_name(name), |gate| &problem.kind_of(gate).name)
            }
            Self::Jump(name, _) => &format!("certain-{}", problem.move_name(name)),
            Self::Gate(gate) => &format!("certain-{}", problem.kind_of(gate).name),
            Self::BreakBackwards => "break-up-or-left",
            Self::BreakOnBorder => "break-on-border",
            Self::BreaksInARow => "breaks-in-a-row",
            Self::BreakByStart => "break-by-start",
            Self::BreakByGoal => "break-by-goal",
            Self::StepOnStart => "start-again",
        };
        format!("needs-{what}").replace(' ', "-")
    }
}
