//! The flags of `wallbreak export`, and what they ask for.

use std::path::PathBuf;

use crate::console::{RuleFlags, args, whole_number};
use crate::export::figure::{Series, Timeline};
use crate::export::words::export;
use crate::maze::Entry;
use crate::search::Strategy;
use crate::story::words::label;
use crate::story::{Progress, Replay, Setup, Show};
use crate::text::{Voice, shown};

/// The most steps, unless `--frames` says otherwise.
const STEPS_IN_TURN: u16 = 60;
const STEPS_IN_STRIP: u16 = 6;

#[derive(clap::Args)]
pub(crate) struct ExportArgs {
    #[arg(value_name = "MAZE")]
    pub(super) mazes: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: PathBuf,
    #[command(flatten)]
    pub(super) rules: RuleFlags,
    #[arg(long, value_name = "NAME", value_parser = args::strategy())]
    pub(super) strategy: Option<Strategy>,
    #[arg(long, value_parser = args::show())]
    view: Option<Show>,
    #[arg(long, conflicts_with_all = ["view", "at", "strip", "floors", "worksheet"])]
    pub(super) why: bool,
    #[arg(long, value_name = "DISTANCE", value_delimiter = ',', conflicts_with_all = ["strip", "frames"])]
    at: Vec<u32>,
    #[arg(long)]
    strip: bool,
    #[arg(long, value_name = "N", value_parser = whole_number::<u16>(3..=500))]
    frames: Option<u16>,
    #[arg(long)]
    floors: bool,
    #[arg(long, value_name = "PIXELS", value_parser = whole_number::<u32>(160..=7680))]
    pub(super) width: Option<u32>,
    #[arg(long)]
    pub(super) dark: bool,
    #[arg(long, conflicts_with_all = ["strategy", "view", "at", "strip", "frames", "floors", "width", "dark"])]
    worksheet: bool,
    #[arg(long)]
    pub(super) force: bool,
}

/// What is to be made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Picture(PictureFormat),
    Page,
    Worksheet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PictureFormat {
    Svg,
    Png,
    Gif,
}

impl ExportArgs {
    /// The name of the file, safe to print.
    pub(super) fn name(&self) -> String {
        shown(&self.output)
    }

    /// Fails if the file's name does not tell, or the flags do not go with it.
    pub(super) fn format(&self, voice: Voice) -> Result<Format, String> {
        let ending = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let for_pictures =
            [("--strip", self.strip), ("--width", self.width.is_some()), ("--dark", self.dark)];
        match ending.as_str() {
            "html" | "htm" if self.worksheet => Ok(Format::Worksheet),
            _ if self.worksheet => Err(export::worksheet_is_html(voice, &self.name())),
            "html" | "htm" if self.why => Err(voice.say(export::PAGE_HAS_WHY).to_owned()),
            "svg" | "png" if self.why && self.frames.is_some() => {
                Err(voice.say(export::WHY_IS_ONE_PICTURE).to_owned())
            }
            "html" | "htm" => match for_pictures.into_iter().find(|&(_, is_given)| is_given) {
                Some((flag, _)) => Err(export::only_for_pictures(voice, flag)),
                None => Ok(Format::Page),
            },
            "svg" => Ok(Format::Picture(PictureFormat::Svg)),
            "png" => Ok(Format::Picture(PictureFormat::Png)),
            "gif" => Ok(Format::Picture(PictureFormat::Gif)),
            _ => Err(export::unknown_format(voice, &self.name())),
        }
    }

    /// The layers beside a rival, or else beside the one that the maze's file suggests.
    pub(super) fn record(
        &self,
        entry: &Entry,
        rival: Option<Strategy>,
        voice: Voice,
    ) -> Result<Replay, String> {
        Replay::record(Setup::of_case(&entry.case, self.rules.order, rival), &Progress::default())
            .map_err(|why| format!("{}: {}", entry.name, label::unrecorded(voice, why)))
    }

    pub(super) fn series<'a>(
        &self,
        entry: &'a Entry,
        replay: &'a Replay,
        voice: Voice,
    ) -> Series<'a> {
        let show = self.view.unwrap_or(Show::usual_for(self.strategy));
        Series { entry, replay, show, voice, has_floors: self.floors }
    }

    /// The steps that are drawn, one after another or else all in one picture.
    pub(super) fn steps(&self, series: &Series, is_in_turn: bool) -> Result<Vec<usize>, String> {
        let (maze, last) = (&series.replay.maze, series.last_step());
        let distances = maze.distance_after(0)..=maze.distance_after(last);
        if let Some(&distance) = self.at.iter().find(|distance| !distances.contains(distance)) {
            let reason = export::not_in_search(series.voice, distance, &distances);
            return Err(format!("{}: {reason}", series.entry.name));
        }
        let timeline = series.timeline();
        Ok(match self.frames {
            _ if !self.at.is_empty() => self.at.iter().map(|&at| maze.moves_at(at)).collect(),
            None if !is_in_turn && self.strip => timeline.sample(STEPS_IN_STRIP.into()),
            None if !is_in_turn => vec![timeline.failure.unwrap_or(last)],
            _ => self.sample(timeline),
        })
    }

    /// As many steps as `--frames` allows.
    pub(super) fn sample(&self, timeline: Timeline) -> Vec<usize> {
        timeline.sample(self.frames.unwrap_or(STEPS_IN_TURN).into())
    }
}
