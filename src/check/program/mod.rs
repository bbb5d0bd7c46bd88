//! Turns a source file or a command into something that can be run.

mod build;
mod build_c;
mod files;
pub(crate) mod java;
mod language;
mod leetcode;
mod logger;
mod parts;
mod proof;
mod runnable;
mod runner;
mod source;
mod startup;
#[cfg(test)]
mod tests;
mod toolchain;

pub(crate) use language::{Language, command_for, line_to_add};
pub(crate) use leetcode::testcase;
pub(crate) use runnable::Program;
pub(crate) use runner::{ProcessKind, Runner};
pub(crate) use source::{Form, Source};
pub(crate) use startup::check_crash;
