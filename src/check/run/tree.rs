//! Looks at a process together with all that it has started.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Going through every process of the machine is slow, so it is done only this often.
const SURVEY_EVERY: Duration = Duration::from_millis(100);

/// A process and its descendants.
pub(super) struct Tree {
    system: System,
    /// The root comes first.
    members: Vec<Pid>,
    /// Those that are not counted as members, nor are their descendants.
    strangers: Vec<Pid>,
    surveyed: Instant,
    /// The processor time of each member that has been seen, though it may have ended since.
    spent: HashMap<Pid, Duration>,
}

/// What the members of a tree use together.
pub(super) struct Usage {
    /// The memory that they hold now.
    pub bytes: u64,
    /// The processor time that they have had so far.
    pub processor: Duration,
}

impl Tree {
    /// `None` on a system whose processes cannot be looked at.
    pub fn new(root: u32) -> Option<Self> {
        Some(Self {
            system: System::new().ok()?,
            members: vec![Pid::from_u32(root)],
            strangers: Vec::new(),
            surveyed: Instant::now(),
            spent: HashMap::new(),
        })
    }

    /// This process, and whatever it starts from now on. The shell may have given it children
    /// already, as `> >(tee log)` does, and those are none of its business.
    pub fn from_now_on() -> Option<Self> {
        let mut tree = Self::new(std::process::id())?;
        tree.survey();
        tree.strangers = tree.members.split_off(1);
        Some(tree)
    }

    pub fn usage(&mut self) -> Usage {
        if self.surveyed.elapsed() > SURVEY_EVERY {
            self.survey();
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.members),
            true,
            wanted,
        );
        let mut bytes = 0;
        for process in self.members.iter().filter_map(|&pid| self.system.process(pid)) {
            bytes += process.memory();
            self.spent.insert(process.pid(), Duration::from_millis(process.accumulated_cpu_time()));
        }
        Usage { bytes, processor: self.spent.values().sum() }
    }

    /// Kills every descendant, and any that they start meanwhile.
    pub fn kill_descendants(&mut self) {
        for _ in 0..200 {
            self.survey();
            let descendants = self.members[1..].iter().filter_map(|&pid| self.system.process(pid));
            if descendants
                .filter(|process| process.status() != ProcessStatus::Zombie)
                .filter(|process| process.kill())
                .count()
                == 0
            {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn survey(&mut self) {
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            ProcessRefreshKind::nothing().without_tasks(),
        );
        self.members.truncate(1);
        let mut next = 0;
        while let Some(&parent) = self.members.get(next) {
            // A process older than its "parent" names an earlier holder of that number.
            let born = self.system.process(parent).map_or(u64::MAX, sysinfo::Process::start_time);
            let children =
                self.system.processes().values().filter(|process| {
                    process.parent() == Some(parent) && process.start_time() >= born
                });
            let children: Vec<Pid> = children
                .map(sysinfo::Process::pid)
                .filter(|pid| !self.members.contains(pid) && !self.strangers.contains(pid))
                .collect();
            self.members.extend(children);
            next += 1;
        }
        self.surveyed = Instant::now();
    }
}
