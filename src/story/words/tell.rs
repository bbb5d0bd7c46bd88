//! What is said on each step.

use super::narration::{Mood, Narration};
use super::result::result;
use super::step::step;
use super::strategy;
use crate::story::cursor::Show;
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
    let task = maze.rules().task(voice);
    let layers = if scene.show.has_layers() { scene.layer_count() } else { 0 };
    let rivals = if scene.show.has_rival() { scene.replay.rival_boards().len() } else { 0 };
    let one_maze = if scene.show == Show::Both {
        Some(say!(
            voice,
            "All boards show one maze, searched in two ways.",
            "그림은 모두 같은 미로이고, 두 방식을 비교합니다."
        ))
    } else {
        (layers + rivals > 1)
            .then(|| say!(voice, "All boards show one maze.", "그림은 모두 같은 미로입니다."))
    };
    let mut story = Narration::new(Mood::Calm, task, []);
    story.sentences = if scene.show.has_rival() {
        scene.replay.narrator.introduction(voice, scene.replay, one_maze)
    } else {
        one_maze.into_iter().chain([strategy::marks(voice, maze)]).collect()
    };
    story
}
