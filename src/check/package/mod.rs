//! `wallbreak generate --suite`: test data, in the [`layout`] that a judge imports.

mod command;
mod icpc;
mod layout;
mod validator;

pub(crate) use command::{SuiteArgs, write_suite};
