//! The shapes of a page's pictures. Steps have most of theirs in common, so each is written once.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};

use crate::export::drawing::Drawing;
use crate::export::paint::{Scheme, svg};

/// The number of each shape, by its SVG.
#[derive(Default)]
pub(super) struct Stock(HashMap<String, usize>);

impl Stock {
    /// A picture that refers to its shapes. One without a description is only an ornament.
    pub fn picture(&mut self, drawing: &Drawing, description: Option<&str>) -> Markup {
        let mut uses = String::new();
        for shape in &drawing.shapes {
            let next = self.0.len();
            let number =
                self.0.entry(svg::element(shape, Scheme::ByPage).into_string()).or_insert(next);
            uses += &format!("<use href=\"#s{number}\"/>");
        }
        html! {
            svg viewBox=(svg::view_box(drawing.size))
                role=(if description.is_some() { "img" } else { "presentation" })
                aria-label=[description] { (PreEscaped(uses)) }
        }
    }

    pub fn definitions(&self) -> Markup {
        let mut shapes: Vec<(&usize, &String)> =
            self.0.iter().map(|(svg, number)| (number, svg)).collect();
        shapes.sort();
        html! {
            svg.stock aria-hidden="true" {
                defs { @for (number, svg) in shapes { g id={ "s" (number) } { (PreEscaped(svg)) } "\n" } }
            }
        }
    }
}
