//! What `check`, `watch` and `practice` say.

pub(crate) mod advice;
pub(crate) mod cause;
pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod destination;
pub(crate) mod diagnosis;
pub(crate) mod fault;
pub(crate) mod growth;
mod help;
mod narrator;
pub(crate) mod output;
pub(crate) mod pattern;
pub(crate) mod practice;
pub(crate) mod question;
pub(crate) mod starter;
pub(crate) mod suite;
pub(crate) mod watch;

pub(crate) use help::{CHECK, PRACTICE, WATCH};
