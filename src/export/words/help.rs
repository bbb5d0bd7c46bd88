//! The text of `wallbreak export --help`.

use crate::console::CommandHelp;
use crate::text::Phrase;

pub(crate) const EXPORT: CommandHelp = CommandHelp {
    name: "export",
    about: Phrase(
        "Write a figure, a page for students or a worksheet",
        "그림, 학생용 웹 페이지, 학습지를 만듭니다",
    ),
    examples: &[
        (
            "wallbreak export classic -o failure.png",
            Phrase("the failure, for a slide", "틀리는 순간을 슬라이드용으로"),
        ),
        ("wallbreak export two-keys -o why.png --why", Phrase("why it fails", "틀리는 이유")),
        (
            "wallbreak export classic -o floors.svg --floors",
            Phrase("the layers, stacked", "층을 위아래로 쌓아서"),
        ),
        ("wallbreak export classic -o search.gif", Phrase("the whole search", "탐색 전체")),
        (
            "wallbreak export classic garden -o class.html",
            Phrase("a page for students", "학생용 웹 페이지"),
        ),
        (
            "wallbreak export classic --worksheet -o sheet.html",
            Phrase("a sheet to print", "인쇄용 학습지"),
        ),
    ],
    arguments: &[&[
        (
            "mazes",
            Phrase(
                "Files, folders, library names, or piped input (the default). Only .html takes several",
                "파일, 폴더, 내장 미로 이름, 파이프 입력(기본값). 여러 개는 .html에만 담을 수 있습니다",
            ),
        ),
        (
            "strategy",
            Phrase("The strategy to show beside the layers", "올바른 탐색 옆에 보여 줄 방식"),
        ),
        (
            "why",
            Phrase(
                "Draw the two searchers that share a mark. A GIF walks their routes",
                "방문 처리가 겹치는 두 탐색자를 그립니다. GIF에서는 경로를 한 칸씩 따라갑니다",
            ),
        ),
        (
            "at",
            Phrase(
                "The step to draw, or several with commas (default: the failure)",
                "그릴 거리. 쉼표로 여러 개도 됩니다(기본값: 틀리는 순간)",
            ),
        ),
        ("zero_based", Phrase("Count rows and columns from 0", "행과 열을 0부터 셉니다")),
        (
            "output",
            Phrase(
                "The file to write, ending in .svg, .png, .gif or .html",
                "저장할 파일(.svg, .png, .gif, .html)",
            ),
        ),
        (
            "strip",
            Phrase(
                "Several steps in one SVG or PNG, for a handout",
                "유인물용으로 여러 단계를 SVG나 PNG 한 장에 담습니다",
            ),
        ),
        (
            "frames",
            Phrase(
                "The most steps to draw (default: 60 in a GIF or a page, 6 in a strip)",
                "그릴 단계의 최대 개수(기본값: GIF와 웹 페이지 60, --strip 6)",
            ),
        ),
        (
            "floors",
            Phrase(
                "Stack the layers, with a stair for each change of state",
                "층을 위아래로 쌓고, 상태가 바뀌는 이동을 계단으로 그립니다",
            ),
        ),
        (
            "width",
            Phrase(
                "The width of a picture (default: 1920 for a PNG, or else 1280)",
                "그림의 가로 픽셀 수(기본값: PNG 1920, 그 밖에는 1280)",
            ),
        ),
        (
            "worksheet",
            Phrase(
                "A sheet for each maze, to fill in by hand, and then the key",
                "미로마다 손으로 푸는 학습지를 한 장씩 만들고, 끝에 정답지를 붙입니다",
            ),
        ),
        ("dark", Phrase("A dark background", "어두운 배경")),
        ("force", Phrase("Replace a file that exists", "파일이 있으면 덮어씁니다")),
    ]],
};
