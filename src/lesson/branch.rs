//! Where the pages branch: the choice of a mark is followed by four searches, of which the learner
//! sees the chosen one. Pages are named by their index.

use std::collections::HashMap;

use super::page::{Idea, Page};
use super::question::{Offer, Response};

/// The page that asks for the mark whose search a later page shows.
pub(crate) fn question_before(pages: &[Page], at: usize) -> Option<usize> {
    pages[..at].iter().rposition(|page| page.idea == Idea::ChooseMark)
}

/// The first page after a choice of marks that does not depend on it.
pub(crate) fn page_after_searches(pages: &[Page], question: usize) -> Option<usize> {
    (question + 1..pages.len()).find(|&at| pages[at].candidate().is_none())
}

/// Whether a page shows the search of a mark that is not the chosen one.
pub(crate) fn is_unchosen(pages: &[Page], responses: &HashMap<usize, Response>, at: usize) -> bool {
    match pages[at].candidate() {
        Some(candidate) => chosen_before(pages, responses, at) != Some(Offer::Mark(candidate)),
        None => false,
    }
}

fn chosen_before(pages: &[Page], responses: &HashMap<usize, Response>, at: usize) -> Option<Offer> {
    let asked = question_before(pages, at)?;
    let choice = pages[asked].question.as_ref()?.chosen(responses.get(&asked)?)?;
    Some(choice.offer)
}
