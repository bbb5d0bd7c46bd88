//! `check`, `watch`, `practice` and `generate --suite`, with the real toolchains.

mod built;
mod causes;
mod class;
mod kept_files;
mod practice;
mod problem_files;
mod sources;
mod starters;
mod suite;
mod verdicts;
mod watch;
