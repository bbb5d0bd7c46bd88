//! What is said on each step.

use super::narration::{Mood, Narration};
use super::result::result;
use super::step::step;
use super::strategy;
use crate::story::event::Event;
use crate::story::failure::Failure;
use crate::story::scene::Scene;
use crate::text::Voice;

/// The narration of a scene's event. A dequeue has a table in its place: see [`crate::story::words::dequeue`].
pub(crate) fn narrate(voice: Voice, scene: &Scene, event: &Event) -> Narration {
    match event {
        Event::Start => start(voice, scene),
        Event::Dequeue => Narration::default(),
        Event::Failure(found) => {
            let mut story = scene.replay.narrator.failure(voice, scene.replay, scene.show, found);
            // A failure on the last step must tell the result too.
            if scene.is_result() && !matches!(found, Failure::Arrived(_) | Failure::Misread(_)) {
                story.sentences.insert(0, result(voice, scene).headline);
            }
            story
        }
        Event::Result => result(voice, scene),
        Event::Step(news) => step(voice, scene, news),
    }
}

/// The first step is for someone who knows only plain BFS.
fn start(voice: Voice, scene: &Scene) -> Narration {
    let maze = &scene.replay.maze;
    let mut story = Narration::new(Mood::Calm, maze.rules().task(voice), []);
    story.sentences = if scene.show.has_rival() {
        scene.replay.narrator.introduction(voice, scene.replay)
    } else {
        vec![strategy::marks(voice, maze)]
    };
    story
}
