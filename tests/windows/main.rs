//! The real Windows program, under Wine. `.ci/windows` sets that up and runs these tests.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod commands;
#[path = "../binary/common/mod.rs"]
#[allow(dead_code, reason = "these tests use only a part")]
mod common;
mod console;
mod programs;
mod wine;
