//! The real Windows program, under Wine. `.ci/windows` sets that up and runs these tests.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod console;
mod programs;
mod wine;
