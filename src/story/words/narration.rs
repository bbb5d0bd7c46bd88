//! What the viewer says on each step.

use super::failure::failure;
use super::result::result;
use super::step::step;
use super::strategy;
use crate::check::words::watch;
use crate::search::Strategy;
use crate::story::cursor::Show;
use crate::story::event::Event;
use crate::story::failure::Failure;
use crate::story::scene::Scene;
use crate::text::Voice;

/// A headline and some sentences. Later sentences matter less, and may have to wait for another page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Narration {
    pub headline: String,
    pub mood: Mood,
    pub sentences: Vec<String>,
    /// Words of the sentences that are about one layer, and take its colour.
    pub tints: Vec<(String, u16)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Alarm,
    Success,
}

impl Narration {
    pub(crate) fn new(
        mood: Mood,
        headline: String,
        sentences: impl IntoIterator<Item = Option<String>>,
    ) -> Self {
        let sentences = sentences.into_iter().flatten().collect();
        Self { headline, mood, sentences, tints: Vec::new() }
    }

    /// Gives these words the colour of a layer wherever they stand, and hands them back.
    pub(crate) fn tint(&mut self, layer: u16, words: String) -> String {
        self.tints.push((words.clone(), layer));
        words
    }
}

/// The narration of a scene's event. A dequeue has a table in its place: see [`crate::story::words::dequeue`].
pub(crate) fn narrate(voice: Voice, scene: &Scene, event: &Event) -> Narration {
    match event {
        Event::Start => start(voice, scene),
        Event::Dequeue => Narration::default(),
        Event::Failure(found) => {
            let mut story = failure(voice, scene, found);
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
    let (maze, rival) = (&scene.replay.maze, &scene.replay.rival);
    let words = maze.words();
    let task = (words.task)(voice, maze.allowance());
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
    let marks = match maze.most_layers() {
        1 => say!(
            voice,
            "As in plain BFS, searchers spread from the top left and mark each cell with its distance.",
            "보통의 BFS처럼 탐색자들이 왼쪽 위에서 퍼져 나가며 칸마다 거리를 적습니다."
        ),
        _ => voice.say(words.marks).to_owned(),
    };
    if rival.strategy == Strategy::Single || !scene.show.has_rival() {
        return Narration::new(Mood::Calm, task, [one_maze, Some(marks)]);
    }
    if let Some(program) = &rival.program {
        return Narration::new(
            Mood::Calm,
            task,
            [Some(watch::introduction(voice, program)), watch::other_count(voice, program)],
        );
    }
    let summary = voice.say(strategy::about(maze.puzzle(), rival.strategy).summary).to_owned();
    let no_answer = strategy::no_answer(voice, rival.strategy, rival.run.answer)
        .filter(|_| rival.last_step() == 0);
    Narration::new(Mood::Calm, task, [one_maze, no_answer.or(Some(summary))])
}

/// What the first step ends with: the key that steps, and the key of the lesson.
pub(crate) fn invitation(voice: Voice, next: &str, lesson: &str) -> String {
    say!(
        voice,
        "Press {next} to step, or {lesson} (lesson) for the story in order.",
        "{next} 키로 한 단계씩 보거나, {lesson} 키로 처음부터 차례대로 배워 보세요."
    )
}
