//! Exports, decoded again.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod common;

use std::fs;

use common::{command, finish};

fn export(line: &str, name: &str, stdin: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let ran = finish(
        command()
            .arg("export")
            .args(line.split_whitespace())
            .arg("-o")
            .arg(&path)
            .write_stdin(stdin),
    );
    assert_eq!(ran.code, 0, "{ran:?}");
    fs::read(path).unwrap()
}

/// The texts of an SVG, its title first.
fn texts(line: &str, stdin: &str) -> Vec<String> {
    let svg = String::from_utf8(export(line, "out.svg", stdin)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("title") || node.has_tag_name("text"))
        .map(|node| node.text().unwrap().to_owned())
        .collect()
}

/// What matters of one frame of a GIF.
struct Frame {
    /// In hundredths of a second.
    delay: u16,
    /// Whether it paints anything in the colour of a refusal.
    shows_refusal: bool,
}

fn frames(bytes: &[u8]) -> Vec<Frame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(bytes).unwrap().into_iter().map(Result::unwrap);
    frames
        .map(|frame| Frame {
            delay: frame.delay,
            shows_refusal: frame.buffer.chunks(4).any(|pixel| pixel == [215, 0, 135, 255]),
        })
        .collect()
}

#[test]
fn an_svg_shows_the_failure_a_step_or_a_strip() {
    let distances = |line| {
        texts(line, "")
            .into_iter()
            .filter_map(|text| text.strip_prefix("distance ")?.parse().ok())
            .collect::<Vec<u32>>()
    };
    let failure = texts("classic", "");
    for text in ["7*", "X", "X (5,3) is taken"] {
        assert!(failure.contains(&text.to_owned()), "{text} is not in {failure:?}");
    }
    assert_eq!(distances("classic"), [9]);
    assert_eq!(distances("classic --at 4"), [4]);
    assert_eq!(distances("classic --at 2,21"), [2, 21]);
    assert_eq!(distances("walkthrough --strip"), [1, 3, 6, 7, 9, 12]);
}

#[test]
fn the_title_is_escaped() {
    assert_eq!(
        texts("-", "1 2\n00\ntitle: <script>a & \"b\"</script> 미로")[0],
        "<script>a & \"b\"</script> 미로"
    );
}

#[test]
fn a_gif_is_small_and_pauses_on_the_failure_and_the_result() {
    let bytes = export("classic", "out.gif", "");
    let frames = frames(&bytes);
    assert!(bytes.len() < 1_000_000 && frames.len() == 21);
    assert_eq!(frames.iter().position(|frame| frame.shows_refusal), Some(8));
    assert_eq!((0..21).filter(|&frame| frames[frame].delay >= 300).collect::<Vec<_>>(), [8, 20]);
}

#[test]
fn a_long_search_is_sampled() {
    let snake = common::run("generate --style snake --size 200x200").out;
    assert_eq!(frames(&export("- --frames 12", "out.gif", &snake)).len(), 12);
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slide.svg");
    fs::write(&path, "precious").unwrap();
    let export = |flags: &[&str]| {
        finish(command().args(["export", "classic", "-o"]).arg(&path).args(flags)).code
    };
    assert_eq!(export(&[]), 2);
    assert_eq!(export(&["--force", "--at", "99"]), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(export(&["--force"]), 0);
    assert!(fs::read_to_string(&path).unwrap().starts_with("<svg"));
}
