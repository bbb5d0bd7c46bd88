//! `wallbreak export`: pictures for slides and handouts.

use std::io;
use std::path::PathBuf;

use super::args::{self, Input};
use super::console::{CommandResult, Console, Failure};
use super::view::default_show;
use crate::export::{self, Drawing, Fonts, Painter, Paper, Series, Still};
use crate::maze::{Entry, printable, source};
use crate::replay::{Progress, Replay, Show, Unrecorded};
use crate::search::Strategy;
use crate::text::{self, Lang, Voice, command, label};
use crate::tui::Options;

const ANIMATED_STEPS: u16 = 60;
const STRIP_STEPS: u16 = 6;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "NAME", value_parser = args::strategy())]
    strategy: Option<Strategy>,
    #[arg(long, value_parser = args::show())]
    view: Option<Show>,
    #[arg(long, value_name = "DISTANCE", value_delimiter = ',', conflicts_with_all = ["strip", "frames"])]
    at: Vec<u32>,
    #[arg(long)]
    strip: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(3..=500))]
    frames: Option<u16>,
    #[arg(long)]
    floors: bool,
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(160..=7680))]
    width: Option<u32>,
    #[arg(long)]
    dark: bool,
    #[arg(long)]
    force: bool,
}

/// What a file's name asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Svg,
    Png,
    Gif,
}

impl Args {
    fn format(&self) -> Option<Format> {
        match self.output.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Format::Svg),
            "png" => Some(Format::Png),
            "gif" => Some(Format::Gif),
            _ => None,
        }
    }

    fn record(&self, entry: &Entry, voice: Voice) -> Result<Replay, String> {
        let options =
            Options { order: self.input.rules.order, rival: self.strategy, ..Options::default() };
        Replay::record(options.setup(entry), &Progress::default()).map_err(|error| match error {
            Unrecorded::TooBig(states) => {
                format!("{}: {}", entry.name, label::too_big(voice, states))
            }
            Unrecorded::Cancelled => voice.say(label::CANCELLED).to_owned(),
        })
    }

    fn series<'a>(&self, entry: &'a Entry, replay: &'a Replay, voice: Voice) -> Series<'a> {
        let show = self.view.unwrap_or(default_show(self.strategy));
        Series { entry, replay, show, voice, has_floors: self.floors }
    }

    /// The steps that are drawn.
    fn steps(&self, series: &Series, format: Format, voice: Voice) -> Result<Vec<usize>, String> {
        let (maze, last) = (&series.replay.maze, series.last_step());
        let distances = maze.distance_after(0)..=maze.distance_after(last);
        if let Some(&distance) = self.at.iter().find(|distance| !distances.contains(distance)) {
            return Err(command::not_in_search(voice, distance, &distances));
        }
        Ok(match self.frames {
            _ if !self.at.is_empty() => self.at.iter().map(|&at| maze.moves_at(at)).collect(),
            Some(frames) => series.sample(frames.into()),
            None if format == Format::Gif => series.sample(ANIMATED_STEPS.into()),
            None if self.strip => series.sample(STRIP_STEPS.into()),
            None => vec![series.failure_step().unwrap_or(last)],
        })
    }

    fn name(&self) -> String {
        printable(&self.output.to_string_lossy())
    }
}

/// A file's bytes, and what to say that it holds.
struct Made {
    bytes: Vec<u8>,
    contents: String,
}

pub(super) fn run(args: &Args, console: &mut Console) -> CommandResult {
    let (voice, name) = (console.voice, args.name());
    let format = args.format().ok_or_else(|| command::unknown_format(voice, &name))?;
    if args.output.symlink_metadata().is_ok() && !args.force {
        return Err(command::exists(voice, &name).into());
    }
    let entry = Input::only(args.input.load(args.strategy, console)?)?;
    let Made { bytes, contents } = picture(args, format, entry, console)?;
    source::save(&args.output, &bytes)
        .map_err(|error| command::cannot_write(voice, &name, &error))?;
    console.tell(command::WROTE, &format!("{name} ({contents}, {})", voice.bytes(bytes.len())));
    Ok(())
}

fn picture(
    args: &Args,
    format: Format,
    mut entry: Entry,
    console: &mut Console,
) -> Result<Made, Failure> {
    let voice = console.voice;
    let replay = args.record(&entry, voice)?;
    let steps = args.steps(&args.series(&entry, &replay, voice), format, voice)?;
    let paper = if args.dark { Paper::Dark } else { Paper::Light };
    let width = args.width.unwrap_or(if format == Format::Png { 1920 } else { 1280 });
    let mut painter = Painter { fonts: Fonts::default(), paper, width };
    let written_in = match format {
        Format::Svg => voice,
        _ => keep_to_fonts(&mut entry, &mut painter.fonts, console),
    };
    let series = args.series(&entry, &replay, written_in);
    let bytes = match format {
        Format::Gif => export::gif(&mut painter, stills(&series, &steps)),
        Format::Png => painter.png(&still(&series, &steps)),
        Format::Svg => {
            Ok(export::svg(&still(&series, &steps), &series.title(), paper, width).into())
        }
    };
    let bytes =
        bytes.map_err(|error: io::Error| command::cannot_write(voice, &args.name(), &error))?;
    Ok(Made { bytes, contents: text::export::frames(voice, steps.len(), series.last_step() + 1) })
}

fn still(series: &Series, steps: &[usize]) -> Drawing {
    match steps {
        &[step] => export::slide(series, step),
        _ => export::strip(series, steps),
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
        Still { drawing: export::slide(series, step), delay }
    })
}

/// The language that there are letters for. Takes out what there are none for, and says so.
fn keep_to_fonts(entry: &mut Entry, fonts: &mut Fonts, console: &mut Console) -> Voice {
    let mut voice = console.voice;
    if voice.lang == Lang::Korean && !fonts.can_write(text::export::KOREAN_LETTERS) {
        console.tell(command::NOTE, voice.say(text::export::NO_KOREAN_FONT));
        voice.lang = Lang::English;
    }
    if !fonts.can_write(&text::export::own_words(voice, entry)) {
        console.tell(command::NOTE, &text::export::left_out(console.voice, &entry.name));
        entry.case.fields.retain(|field| fonts.can_write(&field.value));
        if !fonts.can_write(&entry.name) {
            entry.path = None;
        }
    }
    voice
}
