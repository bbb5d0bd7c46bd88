//! `check`, `watch` and `generate --suite`, with the real toolchains.

mod built;
mod causes;
mod class;
mod kept_files;
mod problem_files;
mod sources;
mod suite;
mod verdicts;
mod watch;
