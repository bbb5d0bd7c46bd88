//! A figure as an SVG, a PNG or a GIF.

use super::args::{ExportArgs, PictureFormat};
use super::file::ExportedFile;
use crate::console::{CommandError, Console, words};

use crate::export::drawing::{Drawing, Paper};
use crate::export::figure::{Series, slide, strip};
use crate::export::paint::{Fonts, Painter, Still, gif, svg_file};
use crate::export::words::export as says;
use crate::maze::Entry;
use crate::text::{Lang, Voice};

pub(super) fn make(
    args: &ExportArgs,
    format: PictureFormat,
    mut entry: Entry,
    console: &mut Console,
) -> Result<ExportedFile, CommandError> {
    let voice = console.voice;
    let replay = args.record(&entry, args.strategy, voice)?;
    let steps = args.steps(&args.series(&entry, &replay, voice), format == PictureFormat::Gif)?;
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
    let bytes = match format {
        PictureFormat::Svg => {
            Ok(svg_file(&still(&series, &steps), &series.title(), paper, width).into())
        }
        PictureFormat::Png => painter.png(&still(&series, &steps)),
        PictureFormat::Gif => gif(&mut painter, stills(&series, &steps)),
    };
    let bytes = bytes.map_err(|error| words::cannot_write(voice, &args.name(), &error))?;
    Ok(ExportedFile { bytes, contents: says::frames(voice, steps.len(), series.last_step() + 1) })
}

fn still(series: &Series, steps: &[usize]) -> Drawing {
    match steps {
        &[step] => slide(series, step),
        _ => strip(series, steps),
    }
}

/// The steps, with a pause on the first, the failure and the result.
fn stills(series: &Series, steps: &[usize]) -> impl Iterator<Item = Still> {
    // In hundredths of a second. The steps between the pauses share `RUNNING`.
    const AT_START: u16 = 200;
    const AT_PAUSE: u16 = 500;
    const RUNNING: usize = 1400;
    steps.iter().map(|&step| {
        let delay = if step == series.last_step() || Some(step) == series.failure_step() {
            AT_PAUSE
        } else if step == 0 {
            AT_START
        } else {
            (RUNNING / steps.len()).clamp(4, 90) as u16
        };
        Still { drawing: slide(series, step), delay }
    })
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
