//! Moves that were turned down.

use ratatui::layout::Size;

use super::surface::Surface;
use super::viewport::CharPoint;
use crate::story::{Cross, CrossKind, Sign};

/// A refused step, on the border between its two cells. A fatal one bars that whole border.
/// `is_crowded` says that a key's or a door's letter stands at the left border of the later cell.
pub(super) fn gate(surface: &mut Surface, cross: &Cross, size: Size, is_crowded: bool) {
    let viewport = surface.viewport;
    let (earlier, later) = (cross.from.min(cross.into.cell), cross.from.max(cross.into.cell));
    let corner = viewport.corner(later);
    let anchor = viewport.anchor(later);
    let (middle, bar, extent) = if earlier.row() == later.row() {
        let thickness = if size.width > 3 { 2 } else { 1 };
        let bar = CharPoint { x: corner.x - i32::from(thickness / 2), y: corner.y };
        let y = anchor.y + i32::from(is_crowded && anchor.x == corner.x + 1);
        (CharPoint { x: corner.x, y }, bar, Size::new(thickness, size.height))
    } else {
        let bar = CharPoint { x: corner.x, y: corner.y - 1 };
        (CharPoint { x: anchor.x, y: bar.y }, bar, Size::new(size.width, 1))
    };
    if cross.is_fatal() {
        surface.fill(bar, extent, ' ', surface.theme.alarm());
    }
    at(surface, cross, middle);
}

/// A refused jump or wait crosses no border. It stands under the mark that refused it.
pub(super) fn under_mark(surface: &mut Surface, cross: &Cross, size: Size) {
    let anchor = surface.viewport.anchor(cross.into.cell);
    let point = CharPoint { y: anchor.y + 1, ..anchor };
    let before = match cross.kind {
        CrossKind::OffGrid(side) => surface.theme.arrow_glyph(side),
        _ => ' ',
    };
    if cross.is_fatal() && size.width >= 3 {
        surface.write(
            CharPoint { x: point.x - 1, ..point },
            &format!("{before}  "),
            surface.theme.alarm(),
        );
    }
    at(surface, cross, point);
}

/// A refused move where cells have no room between them: it takes the end of its target.
pub(super) fn on_cell(surface: &mut Surface, cross: &Cross, size: Size) {
    let corner = surface.viewport.corner(cross.into.cell);
    if cross.is_fatal() && !surface.viewport.shows_numbers() {
        surface.fill(corner, Size::new(size.width, 1), ' ', surface.theme.alarm());
    }
    at(surface, cross, corner);
}

pub(super) fn at(surface: &mut Surface, cross: &Cross, point: CharPoint) {
    if !surface.viewport.contains(cross.into.cell) {
        return;
    }
    if cross.is_fatal() {
        surface.put(point, 'X', surface.theme.alarm());
        let is_illegal = cross.kind != CrossKind::Fatal;
        surface.signs.insert(if is_illegal { Sign::IllegalMove } else { Sign::FatalMove });
    } else {
        surface.put(point, 'x', surface.theme.refused());
        surface.signs.insert(Sign::Refused);
    }
}
