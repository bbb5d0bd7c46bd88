//! A figure as an SVG, a PNG or a GIF.

use super::args::{ExportArgs, PictureFormat};
use super::file::ExportedFile;
use crate::console::{CommandError, Console, words};

use crate::export::drawing::Paper;
use crate::export::figure::{Timeline, slide, strip, two_searchers_slide};
use crate::export::paint::{Fonts, Painter, Still, gif, svg_file};
use crate::export::words::export as says;
use crate::maze::Entry;
use crate::story::TwoSearchers;
use crate::story::words::why;
use crate::text::{Lang, Voice};

pub(super) fn make(
    args: &ExportArgs,
    format: PictureFormat,
    mut entry: Entry,
    console: &mut Console,
) -> Result<ExportedFile, CommandError> {
    let voice = console.voice;
    let replay = args.record(&entry, args.strategy, voice)?;
    let is_gif = format == PictureFormat::Gif;
    let (two, timeline, steps) = if args.why {
        let two = replay.two_searchers();
        let two = two.ok_or_else(|| says::no_two_searchers(voice, &entry.name, &replay))?;
        let timeline = Timeline::of_walk(two);
        (Some(two), timeline, if is_gif { args.sample(timeline) } else { vec![timeline.last] })
    } else {
        let series = args.series(&entry, &replay, voice);
        (None, series.timeline(), args.steps(&series, is_gif)?)
    };
    let paper = if args.dark { Paper::Dark } else { Paper::Light };
    let width = args.width.unwrap_or(if format == PictureFormat::Png { 1920 } else { 1280 });
    let mut painter = Painter { fonts: Fonts::default(), paper, width };
    let written_in = match format {
        PictureFormat::Svg => voice,
        PictureFormat::Png | PictureFormat::Gif => {
            keep_to_fonts(&mut entry, &mut painter.fonts, console)
        }
    };
    let series = args.series(&entry, &replay, written_in);
    let draw = |step| match two {
        Some(two) => {
            let beat = (step < timeline.last).then_some(step);
            two_searchers_slide(&series, TwoSearchers { beat, ..two })
        }
        None => slide(&series, step),
    };
    let still = || if let [step] = steps[..] { draw(step) } else { strip(&series, &steps) };
    let bytes = match format {
        PictureFormat::Svg => Ok(svg_file(&still(), &series.title(), paper, width).into()),
        PictureFormat::Png => painter.png(&still()),
        PictureFormat::Gif => {
            let delay = |step| delay(timeline, step, steps.len());
            let still = |&step: &usize| Still { drawing: draw(step), delay: delay(step) };
            gif(&mut painter, steps.iter().map(still))
        }
    };
    let bytes = bytes.map_err(|error| words::cannot_write(voice, &args.name(), &error))?;
    let contents = if args.why && !is_gif {
        voice.say(why::TITLE).to_owned()
    } else {
        says::frames(voice, steps.len(), timeline.last + 1)
    };
    Ok(ExportedFile { bytes, contents })
}

/// How long one of so many steps stays. The first, the failure and the last are pauses.
fn delay(timeline: Timeline, step: usize, count: usize) -> u16 {
    // In hundredths of a second. The steps between the pauses share `RUNNING`.
    const AT_START: u16 = 200;
    const AT_PAUSE: u16 = 500;
    const RUNNING: usize = 1400;
    if step == timeline.last || Some(step) == timeline.failure {
        AT_PAUSE
    } else if step == 0 {
        AT_START
    } else {
        (RUNNING / count).clamp(4, 90) as u16
    }
}

/// The language that there are letters for. Takes out what there are none for, and says so.
fn keep_to_fonts(entry: &mut Entry, fonts: &mut Fonts, console: &mut Console) -> Voice {
    let mut voice = console.voice;
    if voice.lang == Lang::Korean && !fonts.can_write(says::KOREAN_LETTERS) {
        console.tell(words::NOTE, voice.say(says::NO_KOREAN_FONT));
        voice.lang = Lang::English;
    }
    if !fonts.can_write(&says::own_words(voice, entry)) {
        console.tell(words::NOTE, &says::left_out(console.voice, &entry.name));
        entry.case.fields.retain(|field| fonts.can_write(&field.value));
        if !fonts.can_write(&entry.name) {
            entry.path = None;
        }
    }
    voice
}
