//! What the page and the worksheet share: one file that fetches nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::text::{Lang, Voice};

/// The browser itself then refuses to fetch anything.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// `html!` escapes all that it is given, so titles and notes stay text.
pub(super) fn document(voice: Voice, title: &str, style: &'static str, body: &Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(if voice.lang == Lang::Korean { "ko" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    document.into_string() + "\n"
}
