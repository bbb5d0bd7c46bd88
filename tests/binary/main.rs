//! The real binary, with pipes and in a pseudo-terminal. These are one test program, so that they
//! are linked once and all run side by side.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod check;
mod commands;
mod common;
mod export;
mod golden;
mod inputs;
mod problems;
mod terminal;
