//! Figures, decoded again.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use roxmltree::{Document, Node};
use tiny_skia::Pixmap;

use crate::common::{command, export, finish, has_every_tool, run};

const ALARM: [u8; 4] = [0xc4, 0x11, 0x6b, 0xff];
/// A maze for each kind of problem.
const OF_EACH_PROBLEM: [&str; 5] =
    ["classic", "three-breaks", "last-jump", "two-keys", "two-nights"];

pub fn svg(line: &str, stdin: &str) -> String {
    String::from_utf8(export(line, "out.svg", stdin)).unwrap()
}

fn png(line: &str) -> Pixmap {
    Pixmap::decode_png(&export(line, "out.png", "")).unwrap()
}

pub fn words(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|part| part.text()).collect()
}

/// Each line of text in an SVG.
pub fn texts(line: &str, stdin: &str) -> Vec<String> {
    let svg = svg(line, stdin);
    let document = Document::parse(&svg).unwrap();
    document.descendants().filter(|node| node.has_tag_name("text")).map(words).collect()
}

/// Where the last text in bold with these words stands.
fn place_of(svg: &str, text: &str) -> [u32; 2] {
    let document = Document::parse(svg).unwrap();
    let mut bold = document.descendants().filter(|node| node.has_attribute("font-weight"));
    let node = bold.rfind(|&node| words(node) == text).unwrap();
    ["x", "y"].map(|name| node.attribute(name).unwrap().parse::<f32>().unwrap() as u32)
}

/// It has only what slide programs import, is 16:9, and has nothing beyond its edges.
pub fn assert_is_a_plain_slide(line: &str, stdin: &str) {
    let svg = svg(line, stdin);
    assert!(svg.len() < 2_000_000 && !svg.contains("NaN"), "{line}");
    let document = Document::parse(&svg).unwrap();
    assert_eq!(document.root_element().attribute("viewBox"), Some("0 0 1280 720"), "{line}");
    for node in document.root_element().descendants().skip(1).filter(Node::is_element) {
        let tag = node.tag_name().name();
        assert!(["title", "rect", "circle", "path", "text", "tspan"].contains(&tag), "{tag}");
        assert!(!node.has_attribute("style") && !node.has_attribute("class"), "{line}");
        let has_spans = node.children().any(|child| child.has_tag_name("tspan"));
        assert!(!(has_spans && node.has_attribute("text-anchor")), "{line}: {node:?}");
        for (name, most) in [("x", 1280.0), ("cx", 1280.0), ("y", 720.0), ("cy", 720.0)] {
            let place = node.attribute(name).map_or(0.0, |place| place.parse().unwrap());
            assert!((0.0..=most).contains(&place), "{line}: {node:?}");
        }
    }
}

#[test]
fn every_problem_and_strategy_fits_a_slide() {
    for maze in OF_EACH_PROBLEM {
        for row in run(&format!("compare --json {maze}")).json() {
            let strategy = row["strategy"].as_str().unwrap();
            for flags in ["", "--floors --at 3", "--strip"] {
                assert_is_a_plain_slide(&format!("{maze} --strategy {strategy} {flags}"), "");
            }
        }
    }
}

#[test]
fn a_maze_of_any_shape_fits_a_slide() {
    for size in ["1x1", "1x300", "300x1", "2x40", "25x25", "400x400"] {
        let maze = run(&format!("generate --size {size} --breaks 3")).out;
        for flags in ["-", "- --floors", "- --strip --dark"] {
            assert_is_a_plain_slide(flags, &maze);
        }
    }
}

#[test]
fn a_figure_shows_the_failure_a_step_or_a_strip() {
    let distances = |line| -> Vec<u32> {
        let texts = texts(line, "");
        texts.iter().filter_map(|text| text.split_once("distance ")?.1.parse().ok()).collect()
    };
    assert_eq!(distances("classic"), [9]);
    assert_eq!(distances("classic --at 4"), [4]);
    assert_eq!(distances("classic --at 2,21"), [2, 21]);
    assert_eq!(distances("walkthrough --strip"), [1, 3, 6, 7, 9, 12]);
    assert!(texts("classic", "").concat().contains("marked (5,3) first, at 7"));
    assert!(texts("classic --at 21", "").contains(&"answer -1: WRONG".to_owned()));
}

#[test]
fn a_strip_has_one_title_and_one_legend() {
    let texts = texts("classic --strip", "");
    for once in ["Down, up and across", "Two layers", "wall", "refused"] {
        assert_eq!(texts.iter().filter(|text| *text == once).count(), 1, "{once}");
    }
}

#[test]
fn floors_stand_one_above_the_other() {
    let (flat, floors) = (svg("classic", ""), svg("classic --floors", ""));
    // The two searchers on (5,3): the one at 9 is in the first layer, and the one at 7 in the second.
    let drop = |svg| place_of(svg, "7")[1] - place_of(svg, "9")[1];
    assert!(drop(&flat) == 0 && drop(&floors) > 100);
}

#[test]
fn some_of_many_layers_begin_with_the_first_if_the_failure_is_near_it() {
    for line in ["vaults --strip", "vaults --floors"] {
        assert!(texts(line, "").join(" ").contains("No key"), "{line}");
    }
}

#[test]
fn the_dots_of_a_legend_have_a_colour_of_those_on_the_boards() {
    for maze in ["classic", "garden", "sword-aside"] {
        let svg = svg(maze, "");
        let document = Document::parse(&svg).unwrap();
        let is_meaning =
            |node: &Node| node.has_tag_name("text") && words(*node).starts_with("the way on");
        let sample =
            document.descendants().find(is_meaning).unwrap().prev_sibling_element().unwrap();
        let is_dot_on_a_board = |node: Node| {
            node.has_tag_name("circle")
                && node.attribute("fill") == sample.attribute("fill")
                && node.attribute("cy") != sample.attribute("cy")
                && node.attribute("r").unwrap().parse::<f32>().unwrap() < 6.0
        };
        assert!(document.descendants().any(is_dot_on_a_board), "{maze}");
    }
}

#[test]
fn labels_tell_the_failure_in_place_of_the_legend() {
    for maze in OF_EACH_PROBLEM {
        let texts = texts(maze, "");
        assert!(
            texts.join(" ").contains("turned away") && texts.contains(&"first".into()),
            "{maze}"
        );
        assert!(!texts.contains(&"refused".into()), "{maze}");
    }
}

#[test]
fn of_many_layers_the_failure_shows_two_and_the_result_one_board() {
    let captions = |line| {
        let is_caption = |text: &String| {
            ["No key", "Key", "The shortest"].iter().any(|start| text.starts_with(start))
        };
        texts(line, "").into_iter().filter(is_caption).collect::<Vec<_>>()
    };
    assert_eq!(captions("two-keys"), ["Key a", "Key b"]);
    assert_eq!(captions("two-keys --at 7"), ["The shortest route"]);
    assert!(captions("two-keys --floors").contains(&"No key".into()));
}

#[test]
fn a_collision_has_the_distances_of_its_searchers() {
    let texts = texts("two-keys --view single", "");
    assert!(texts.contains(&"2*".into()) && texts.contains(&"3*".into()), "{texts:?}");
}

#[test]
fn a_layer_keeps_its_place_and_has_a_colour_of_its_own() {
    let corridor = "1 12 10\n011111111110";
    let mut places = BTreeMap::new();
    for at in 7..12 {
        let svg = svg(&format!("- --view layers --at {at}"), corridor);
        let document = Document::parse(&svg).unwrap();
        let is_caption = |node: &Node| {
            let text = words(*node);
            node.has_tag_name("text") && text.ends_with(" used") && text.split(' ').count() == 3
        };
        let mut colours = BTreeSet::new();
        for caption in document.descendants().filter(is_caption) {
            let place = place_of(&svg, &words(caption));
            assert_eq!(*places.entry(words(caption)).or_insert(place), place, "{at}");
            colours.insert(caption.attribute("fill"));
        }
        assert_eq!(colours.len(), 6, "{at}");
    }
    assert!(places.len() > 6);
}

#[test]
fn the_start_is_on_one_layer_and_the_goal_is_faint_where_no_route_ends() {
    let svg = svg("past-the-exit --view layers --at 0", "");
    let document = Document::parse(&svg).unwrap();
    let inks = |letter| -> Vec<_> {
        let letters = document.descendants().filter(|node| node.text() == Some(letter));
        letters.filter_map(|node| node.attribute("fill")).collect()
    };
    assert_eq!(inks("G"), ["#a8aeb8", "#1f2328"]);
    // On the first layer, its distance stands there.
    assert!(inks("S").is_empty());
    assert_eq!(texts("two-breaks", "").iter().filter(|text| *text == "S").count(), 1);
}

#[test]
fn a_title_stays_text() {
    let texts = texts("-", "1 2\n00\ntitle: <script>a & \"b\"</script> 미로");
    assert_eq!(texts[0], "<script>a & \"b\"</script> 미로");
}

#[test]
fn a_png_is_as_wide_as_asked() {
    let size = |line| (png(line).width(), png(line).height());
    assert_eq!(["classic", "classic --width 640"].map(size), [(1920, 1080), (640, 360)]);
}

#[test]
fn in_greyscale_the_refused_cell_is_like_no_wall() {
    let (svg, picture) = (svg("classic", ""), png("classic --width 1280"));
    // On the last board, (5,2) holds 6* and (5,3) holds 7*. Beside them, (5,5) is a wall.
    let ([before, _], [refused, y]) = (place_of(&svg, "6*"), place_of(&svg, "7*"));
    let side = refused - before;
    let lightness = |x: u32| {
        let pixels =
            (0..side * side).map(|at| (x - side / 2 + at % side, y - side * 5 / 8 + at / side));
        let grey = |(x, y)| u32::from(picture.pixel(x, y).unwrap().green());
        pixels.map(grey).sum::<u32>() / (side * side)
    };
    assert!(lightness(refused) > lightness(refused + 2 * side) + 40);
}

/// What matters of one frame of a GIF.
pub struct Frame {
    /// In hundredths of a second.
    pub delay: u16,
    /// Whether it paints anything in the colour of a refusal.
    pub shows_refusal: bool,
}

pub fn frames(bytes: &[u8]) -> Vec<Frame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(bytes).unwrap().into_iter().map(Result::unwrap);
    frames
        .map(|frame| Frame {
            delay: frame.delay,
            shows_refusal: frame.buffer.chunks(4).any(|pixel| pixel == ALARM),
        })
        .collect()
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
    let snake = run("generate --style snake --size 200x200").out;
    assert_eq!(frames(&export("- --frames 12 --width 320", "out.gif", &snake)).len(), 12);
}

/// Fontconfig can be told that there are no fonts.
#[cfg(target_os = "linux")]
#[test]
fn without_any_font_korean_falls_back_to_english_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let [config, picture] = ["fonts.conf", "out.png"].map(|name| folder.path().join(name));
    fs::write(&config, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display()))
        .unwrap();
    let paint = |lang, has_fonts: bool| {
        let mut export = command();
        export.args(["export", "classic", "--force", "--width", "640", "--lang", lang, "-o"]);
        export.arg(&picture).envs((!has_fonts).then_some(("FONTCONFIG_FILE", &config)));
        let says_so = finish(&mut export).err.contains("한글 글꼴이 설치되어 있지 않아");
        (fs::read(&picture).unwrap(), says_so)
    };
    let (english, _) = paint("en", true);
    assert!(paint("en", false) == (english.clone(), false));
    assert!(paint("ko", false) == (english.clone(), true));

    let (korean, has_no_font) = paint("ko", true);
    assert_eq!(korean == english, has_no_font);
    assert!(!has_no_font || !has_every_tool());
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

#[test]
fn what_does_not_go_together_is_named_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (line, words) in [
        ("classic -o a.pdf", "must end in .svg, .png, .gif or .html"),
        ("classic smallest -o a.png", "one maze, and 2 are given"),
        ("classic --worksheet -o a.png", "must end in .html"),
        ("classic --strip -o a.html", "--strip is for pictures"),
        ("classic --why -o a.html", "#step=why"),
        ("classic --why --frames 5 -o a.png", "only in a .gif"),
        ("classic --why --floors -o a.png", "--floors"),
        ("classic --why --at 3 -o a.png", "--at"),
        ("armoury --why -o a.png", "does not fail on this maze"),
        ("armoury --why --lang ko -o a.png", "틀리지 않으므로"),
        ("one-hammer --why -o a.png", "no mark is to blame"),
        ("classic --width 10 -o a.png", "160"),
        ("- --worksheet -o a.html", "too small to write in"),
    ] {
        let mut export = command();
        export.current_dir(folder.path()).arg("export").args(line.split(' '));
        let ran = finish(export.write_stdin(run("generate --size 30x30").out));
        assert!(ran.code == 2 && ran.err.contains(words), "{line}: {ran:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
