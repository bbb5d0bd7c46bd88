//! Functions as programs. A process for each of a thousand mazes would make a table of programs take
//! minutes.

use std::panic::{RefUnwindSafe, catch_unwind};
use std::time::Duration;

use super::build::Launch;
use super::runnable::Program;
use crate::check::run::{Ending, Execution};

/// From an input to its output. It crashes by panicking.
pub(super) type Function = Box<dyn Fn(&str) -> String + RefUnwindSafe + Send + Sync>;

impl Program {
    pub fn function(
        output: impl Fn(&str) -> String + RefUnwindSafe + Send + Sync + 'static,
    ) -> Self {
        let mut program = Self::of(Launch::default(), None);
        program.function = Some(Box::new(output));
        program
    }

    pub fn run_as_function(&self, input: &str) -> Option<Execution> {
        let function = self.function.as_ref()?;
        let (ending, stdout) = match catch_unwind(|| function(input)) {
            Ok(stdout) => (Ending::Finished, stdout),
            Err(_) => (Ending::Crashed("a panic".to_owned()), String::new()),
        };
        let took = Duration::from_millis(1);
        Some(Execution { ending, took, has_read: true, stdout, stderr: String::new() })
    }
}
