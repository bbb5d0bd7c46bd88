//! Drawings as an animated GIF. A frame holds only the pixels that differ from the one before.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io;

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::raster::Painter;
use crate::export::drawing::Drawing;
use gif::{Encoder, Frame, Repeat};

/// The index that means "as in the frame before". The other 255 are colours.
const UNCHANGED: u8 = 0;

type Rgb = [u8; 3];

/// One frame of an animation.
pub(crate) struct Still {
    pub drawing: Drawing,
    /// How long it stays, in hundredths of a second.
    pub delay: u16,
}

pub(crate) fn gif(
    painter: &mut Painter,
    stills: impl Iterator<Item = Still>,
) -> io::Result<Vec<u8>> {
    let mut frames = Vec::new();
    let mut before = None;
    for Still { drawing, delay } in stills {
        let pixels = painter.pixels(&drawing)?;
        let mut frame = Frame { delay, ..changes(&pixels, before.as_ref()) };
        frame.make_lzw_pre_encoded();
        frames.push(frame);
        before = Some(pixels);
    }
    encode(&frames).map_err(io::Error::other)
}

fn encode(frames: &[Frame]) -> Result<Vec<u8>, gif::EncodingError> {
    let (width, height) = frames.first().map_or((0, 0), |frame| (frame.width, frame.height));
    let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    for frame in frames {
        encoder.write_lzw_pre_encoded_frame(frame)?;
    }
    encoder.into_inner()
}

/// The frame that turns one picture into the next.
fn changes(pixels: &Pixmap, before: Option<&Pixmap>) -> Frame<'static> {
    let rgb = |pixel: PremultipliedColorU8| [pixel.red(), pixel.green(), pixel.blue()];
    let mut changed: Vec<(usize, Rgb)> = Vec::new();
    for (place, &pixel) in pixels.pixels().iter().enumerate() {
        if before.is_none_or(|before| before.pixels().get(place) != Some(&pixel)) {
            changed.push((place, rgb(pixel)));
        }
    }
    let mut counts: BTreeMap<Rgb, usize> = BTreeMap::new();
    for run in changed.chunk_by(|(_, colour), (_, next)| colour == next) {
        *counts.entry(run[0].1).or_default() += run.len();
    }
    let palette = palette(&counts);
    let indices: HashMap<Rgb, u8> =
        counts.keys().map(|&colour| (colour, nearest(&palette, colour))).collect();
    let mut buffer = vec![UNCHANGED; pixels.pixels().len()];
    for (place, colour) in changed {
        buffer[place] = indices[&colour];
    }
    Frame {
        width: pixels.width() as u16,
        height: pixels.height() as u16,
        buffer: Cow::Owned(buffer),
        palette: Some(palette.concat()),
        transparent: Some(UNCHANGED),
        ..Frame::default()
    }
}

/// The commonest colours, without those that are all but the same as a commoner one.
///
/// A picture has few flat colours, and this keeps each exactly. A quantiser for photographs would
/// shift them a little in every frame, which flickers.
fn palette(counts: &BTreeMap<Rgb, usize>) -> Vec<Rgb> {
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| Reverse(counts[colour]));
    let mut palette = vec![Rgb::default()];
    for colour in colours {
        let is_new = palette[1..].iter().all(|&taken| difference(taken, colour) > 150);
        if is_new && palette.len() < 256 {
            palette.push(colour);
        }
    }
    palette
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let index = (1..palette.len()).min_by_key(|&index| difference(palette[index], colour));
    index.map_or(UNCHANGED, |index| index as u8)
}

fn difference(one: Rgb, other: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}
