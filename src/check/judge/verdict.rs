//! What a program did with one maze, and what a judge says to that.

/// A judge's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
        }
    }
}

/// What a program did with one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// It ended well, and printed this, without the white space around it.
    Printed(String),
    /// It printed without end; this is how that began.
    Flooded(String),
    /// It ended badly: how, and what it had written by then.
    Crashed {
        status: String,
        printed: String,
        stderr: String,
    },
    OutOfTime,
    OutOfMemory,
}

impl Reply {
    pub fn verdict(&self, expected: &str) -> Verdict {
        match self {
            Self::Printed(text) if text == expected => Verdict::Accepted,
            Self::Printed(_) | Self::Flooded(_) => Verdict::WrongAnswer,
            Self::Crashed { .. } => Verdict::RuntimeError,
            Self::OutOfTime => Verdict::TimeLimit,
            Self::OutOfMemory => Verdict::MemoryLimit,
        }
    }

    /// Whether two runs came to the same, apart from the words of a crash.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Printed(text), Self::Printed(other)) => text == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Whether it was stopped.
    pub(super) fn is_unfinished(&self) -> bool {
        matches!(self, Self::Flooded(_) | Self::OutOfTime | Self::OutOfMemory)
    }

    /// What stood on stdout, if it ended or flooded.
    pub fn output(&self) -> Option<&str> {
        match self {
            Self::Printed(text) | Self::Flooded(text) => Some(text),
            _ => None,
        }
    }
}

/// Something worth pointing out that is not a mistake in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    ReadsFile,
    /// A command reads such a file in the user's folder, in place of its maze.
    ReadsFileHere,
    WritesFile,
    /// More than the answer stands on stdout.
    DebugOutput,
    /// It prints the answer, and then crashes for want of more input.
    ReadsPastInput,
    CrashAfterAnswer,
    Flood,
    NoOutput,
    Recursion,
    /// A function is right on each maze alone, but not on one after another.
    KeepsState,
}

impl Hint {
    pub fn name(self) -> &'static str {
        match self {
            Self::ReadsFile | Self::ReadsFileHere => "reads-a-file",
            Self::WritesFile => "writes-a-file",
            Self::DebugOutput => "debug-output",
            Self::ReadsPastInput => "reads-past-input",
            Self::CrashAfterAnswer => "crash-after-answer",
            Self::Flood => "endless-output",
            Self::NoOutput => "no-output",
            Self::Recursion => "deep-recursion",
            Self::KeepsState => "keeps-state",
        }
    }
}
