//! The problem files that are built into the program, and the extras that some of them have.

use std::sync::OnceLock;

use super::file;
use super::moves::Moves;
use super::problem::Problem;

/// A solver that knows one problem by heart, and is faster than the one that solves any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OwnSolver {
    /// These problems also have the strategies that only make sense with walls.
    Walls,
    Knight,
    Keys,
    Night,
}

struct BuiltIn {
    name: &'static str,
    text: &'static str,
    own_solver: Option<OwnSolver>,
    /// It is read when it is first asked for.
    read: OnceLock<Problem>,
}

macro_rules! built_in {
    ($name:literal, $own_solver:expr) => {
        BuiltIn {
            name: $name,
            text: include_str!(concat!("../../problems/", $name, ".toml")),
            own_solver: $own_solver,
            read: OnceLock::new(),
        }
    };
}

static ALL: [BuiltIn; 11] = [
    built_in!("2206", Some(OwnSolver::Walls)),
    built_in!("14442", Some(OwnSolver::Walls)),
    built_in!("1293", Some(OwnSolver::Walls)),
    built_in!("1600", Some(OwnSolver::Knight)),
    built_in!("1194", Some(OwnSolver::Keys)),
    built_in!("16933", Some(OwnSolver::Night)),
    built_in!("17836", None),
    built_in!("1726", None),
    built_in!("864", None),
    built_in!("159993", None),
    built_in!("abc420d", None),
];

impl BuiltIn {
    #[expect(
        clippy::expect_used,
        reason = "no input can change these files, and a test reads them all"
    )]
    fn problem(&'static self) -> &'static Problem {
        self.read.get_or_init(|| {
            let problem = file::parse(self.name, self.text).expect("a built-in problem is valid");
            Problem { own_solver: self.own_solver, ..problem }
        })
    }
}

impl Problem {
    /// The marks that the built-in problems are compared with. Every command line offers them, and
    /// should not have to read each file for that.
    pub const BUILT_IN_MARKS: [&str; 3] = ["used-or-not", "key-count", "no-clock"];

    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        ALL.iter().map(|built_in| built_in.name)
    }

    /// Every built-in problem. Each is read only when its turn comes.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        ALL.iter().map(BuiltIn::problem)
    }

    /// The same, with one for all three about walls.
    pub fn families() -> impl Iterator<Item = &'static Self> + Clone {
        Self::all().filter(|&problem| problem.family() == problem)
    }

    /// Those whose site calls a function with a name that tells the problem.
    pub fn known_by_their_calls() -> impl Iterator<Item = &'static Self> {
        let with_a_call = ALL.iter().filter(|built_in| built_in.text.contains("\ncall = "));
        with_a_call.map(BuiltIn::problem).filter(|problem| problem.is_known_by_its_call())
    }

    /// Programmers calls the function of every problem `solution`.
    pub fn is_known_by_its_call(&self) -> bool {
        self.path.is_none()
            && self.input.call.as_ref().is_some_and(|call| call.function != "solution")
    }

    pub fn built_in(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|built_in| built_in.name == name).map(BuiltIn::problem)
    }

    /// The problem of a maze that names none.
    pub fn walls() -> &'static Self {
        ALL[1].problem()
    }

    /// The same without a K in its input.
    pub fn one_break() -> &'static Self {
        ALL[0].problem()
    }

    pub fn is_one_break(&self) -> bool {
        self.is_walls() && self.k.is_none()
    }

    /// Whether it is one of the three problems that share their mazes.
    pub fn is_walls(&self) -> bool {
        self.own_solver == Some(OwnSolver::Walls)
    }

    /// The problem that stands for all whose mazes it can take.
    pub fn family(&'static self) -> &'static Self {
        if self.is_walls() { Self::walls() } else { self }
    }

    /// The problem that its mazes belong to. A maze with one break is just one with K = 1.
    pub fn of_mazes(&'static self) -> &'static Self {
        if self.is_one_break() { Self::walls() } else { self }
    }

    pub(super) fn keeps_to_its_judge(&self) -> bool {
        self.own_solver.is_some() && !self.is_walls()
    }

    /// The same problem with a change to its rules. It has no extras.
    pub fn edited(&self, edit: impl FnOnce(&mut Self)) -> Self {
        let mut problem = Self { own_solver: None, ..self.clone() };
        edit(&mut problem);
        Self { moves: Moves::new(&problem.rules), ..problem }
    }
}
