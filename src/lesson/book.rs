//! What the chapters are written with.

use std::rc::Rc;

use super::page::{Figure, Idea, Illustration, Page};
use crate::maze::{Order, library};
use crate::search::Strategy;
use crate::story::{Replay, Show};

/// A step past the end stands for the last.
pub(super) const LAST: usize = usize::MAX;

/// A library maze, searched by the layers and a rival. `breaks` replaces the K of its file.
pub(super) fn replay(name: &str, breaks: Option<u32>, rival: Strategy) -> Option<Rc<Replay>> {
    let maze = library::case(name)?.maze;
    let breaks = breaks.unwrap_or(maze.k());
    Replay::of(maze.with_k(breaks), Order::default(), rival).ok().map(Rc::new)
}

/// The pages so far, and the chapter that new ones go into.
pub(super) struct Book {
    pub pages: Vec<Page>,
    pub chapter: usize,
}

impl Book {
    pub fn add(&mut self, idea: Idea) -> &mut Page {
        self.pages.push_mut(Page {
            chapter: self.chapter,
            idea,
            illustration: None,
            aside: None,
            question: None,
        })
    }

    pub fn show(&mut self, idea: Idea, replay: &Rc<Replay>, show: Show, step: usize) -> &mut Page {
        let page = self.add(idea);
        page.illustration = Some(Illustration {
            replay: Rc::clone(replay),
            show,
            step,
            is_narrated: false,
            is_veiled: false,
            figure: Figure::Search,
        });
        page
    }

    /// One page for each of these steps, with the viewer's narration.
    pub fn step_through(
        &mut self,
        idea: Idea,
        replay: &Rc<Replay>,
        show: Show,
        steps: impl IntoIterator<Item = usize>,
    ) {
        for step in steps {
            self.show(idea, replay, show, step).narrate();
        }
    }
}
