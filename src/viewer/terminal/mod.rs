//! All that knows crossterm: taking the terminal, its events, and the loop that draws.

pub(crate) mod events;
mod guard;
mod paste;
mod session;
mod waiting;
mod width;

pub(crate) use session::run;
