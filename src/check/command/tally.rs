//! Groups the programs of a class by their mistakes, and finds each group a maze.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::judging::Judged;
use super::marks::StudentResult;
use crate::check::error::JudgeError;
use crate::check::judge::{Budget, Finding, Likeness, RunSettings, Trial, failed_by_all};
use crate::check::run::Supervisor;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::text::Voice;

/// A maze with more cells than this is of no use on a projector.
const MOST_SHOWN_CELLS: usize = 400;

/// The programs for one problem that have one mistake.
pub(super) struct Group<'m> {
    pub label: String,
    pub what: String,
    pub problem: &'static Problem,
    pub members: Vec<(&'m str, &'m Judged)>,
    /// Whether it shows on the mazes that were found, as a habit such as debug lines need not.
    has_mazes: bool,
}

/// A maze that all of a group fail.
pub(super) struct Example {
    /// That of the first member.
    pub trial: Trial,
    pub likeness: Option<Likeness>,
}

/// The commonest first. A program whose mistake has no name is in no group, as like symptoms may
/// have any number of causes.
pub(super) fn groups(marks: &[StudentResult], voice: Voice) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    for mark in marks {
        let Ok(judged) = &mark.outcome else { continue };
        for fault in mark.faults(voice) {
            let (label, problem, member) =
                (fault.label, judged.problem, (mark.name.as_str(), judged));
            let Some(what) = fault.what else { continue };
            match groups
                .iter_mut()
                .find(|it| (&it.label, &it.what, it.problem) == (&label, &what, problem))
            {
                Some(group) => {
                    group.members.push(member);
                    group.has_mazes |= fault.has_mazes;
                }
                None => groups.push(Group {
                    label,
                    what,
                    problem,
                    members: vec![member],
                    has_mazes: fault.has_mazes,
                }),
            }
        }
    }
    groups.sort_by_key(|group| Reverse(group.members.len()));
    groups
}

impl Group<'_> {
    /// The smallest maze that one member is known to fail and that the others then fail too.
    pub fn example(&self, supervisor: &Supervisor) -> Result<Option<Example>, JudgeError> {
        let findings = self.members.iter().filter_map(|(_, judged)| judged.report.finding.as_ref());
        let findings: Vec<&Finding> = findings.filter(|_| self.has_mazes).collect();
        let shown = findings.iter().map(|finding| &finding.trial.maze);
        let mut mazes: Vec<&Maze> = shown.collect();
        if self.members.len() > 1 {
            mazes.extend(findings.iter().flat_map(|finding| &finding.failed));
        }
        let mut known = HashSet::new();
        mazes.retain(|&maze| maze.area() <= MOST_SHOWN_CELLS && known.insert(maze));
        mazes.sort_by_key(|maze| maze.area());

        let budget = Budget::from_now(Budget::USUAL);
        let on_progress = &|_, _, _| {};
        let settings = |limits| RunSettings {
            supervisor,
            limits,
            budget,
            jobs: 1,
            follows: false,
            on_progress,
            on_own_mazes: &|_| {},
        };
        let programs: Vec<_> = self
            .members
            .iter()
            .map(|(_, judged)| (&judged.program, settings(judged.limits)))
            .collect();
        let Some(trial) = failed_by_all(&programs, self.problem, &mazes)? else { return Ok(None) };
        let likeness =
            findings.iter().find_map(|it| it.likeness().filter(|it| it.fails(&trial.maze)));
        Ok(Some(Example { trial, likeness }))
    }
}
