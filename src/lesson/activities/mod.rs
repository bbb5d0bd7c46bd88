//! What the lesson's pages show and let the learner do, beside what the viewer offers by hand.

mod build;
mod code;
mod question;
mod quiz;
mod set_example;
mod still;
mod table;
mod two_searchers;

pub(super) use build::Build;
pub(super) use code::{Code, CodeChoice};
pub(super) use question::{Choice, Fix, Offer, Question};
pub(super) use quiz::Quiz;
pub(super) use set_example::SetExample;
pub(super) use still::Still;
pub(super) use table::Table;
pub(super) use two_searchers::TwoSearchersWalk;
