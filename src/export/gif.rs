//! A whole search as an animated GIF.

use std::borrow::Cow;
use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_9X18, FONT_9X18_BOLD};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::{
    DrawTarget, Drawable, GrayColor, OriginDimensions, Pixel, Point, Size,
};
use embedded_graphics::text::{Baseline, Text};
use gif::{Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::Buffer;

use super::Pictures;
use super::paint::{HEIGHT, MARGIN, Paint, Rectangle, WIDTH, pixel_size, rectangles, rgb};

/// Delays, in hundredths of a second. The steps between the pauses share [`RUNNING`].
const AT_START: u16 = 200;
const AT_PAUSE: u16 = 500;
const RUNNING: usize = 1400;
/// The theme uses no colour below 16, so this one is free to mean "as in the frame before".
const UNCHANGED: u8 = 0;

/// These steps, with a pause on the failure and on the result.
pub(crate) fn gif(pictures: &Pictures, steps: &[usize]) -> Result<Vec<u8>, EncodingError> {
    let area = pictures.area();
    let (width, height) = pixel_size(area);
    let palette: Vec<u8> = (0..=255).flat_map(rgb).collect();
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut before = vec![UNCHANGED; width * height];
    for &step in steps {
        let mut image = Image {
            width,
            pixels: vec![Paint::plain(pictures.is_dark).background; width * height],
        };
        image.paint(&pictures.draw(step, area), pictures.is_dark);
        let changes = image
            .pixels
            .iter()
            .zip(&before)
            .map(|(&new, &old)| if new == old { UNCHANGED } else { new });
        let is_pause = step == pictures.last_step() || Some(step) == pictures.failure_step();
        let delay = if is_pause {
            AT_PAUSE
        } else if step == 0 {
            AT_START
        } else {
            (RUNNING / steps.len()).clamp(4, 90) as u16
        };
        encoder.write_frame(&Frame {
            width: width as u16,
            height: height as u16,
            delay,
            buffer: Cow::Owned(changes.collect()),
            transparent: Some(UNCHANGED),
            ..Frame::default()
        })?;
        before = image.pixels;
    }
    encoder.into_inner()
}

/// Pixels that are indices into the palette. The font takes them for shades of grey.
struct Image {
    width: usize,
    pixels: Vec<u8>,
}

impl Image {
    fn paint(&mut self, buffer: &Buffer, is_dark: bool) {
        for (position, cell) in buffer.area.positions().zip(&buffer.content) {
            let x = MARGIN + usize::from(position.x) * WIDTH;
            let y = MARGIN + usize::from(position.y) * HEIGHT;
            let Paint { foreground, background, is_bold } = Paint::of(cell, is_dark);
            self.fill(Rectangle::CHARACTER.moved_by(x, y), background);
            let rectangles = rectangles(cell.symbol());
            for &rectangle in &rectangles {
                self.fill(rectangle.moved_by(x, y), foreground);
            }
            if rectangles.is_empty() && cell.symbol() != " " {
                let style = MonoTextStyle::new(
                    if is_bold { &FONT_9X18_BOLD } else { &FONT_9X18 },
                    Gray8::new(foreground),
                );
                let Ok(_) = Text::with_baseline(
                    cell.symbol(),
                    Point::new(x as i32, y as i32),
                    style,
                    Baseline::Top,
                )
                .draw(self);
            }
        }
    }

    fn fill(&mut self, rectangle: Rectangle, colour: u8) {
        for row in self.pixels.chunks_mut(self.width).skip(rectangle.y).take(rectangle.height) {
            row[rectangle.x..][..rectangle.width].fill(colour);
        }
    }
}

impl OriginDimensions for Image {
    fn size(&self) -> Size {
        Size::new(self.width as u32, (self.pixels.len() / self.width) as u32)
    }
}

impl DrawTarget for Image {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            if let Some(pixel) =
                self.pixels.get_mut(point.y as usize * self.width + point.x as usize)
            {
                *pixel = colour.luma();
            }
        }
        Ok(())
    }
}
