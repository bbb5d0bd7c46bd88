//! Bytes become text here, and nowhere else.
//!
//! All the encodings that people save in spell digits alike, apart from UTF-16, which has its mark.
//! So a wrong guess can spoil a title or a remark, but never a grid.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::voice::Lang;

/// The detector is slow, so it is shown only lines that are not ASCII, and so many bytes of them.
const SAMPLE: usize = 64 << 10;

/// The text of a file. A short title says little, so the system's language is what is expected.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes, Lang::of_system(), true).decode(bytes).0
}

/// A file's name, or what a program has written. It may end within a letter, and a byte order mark
/// is a character that a judge would see.
pub(crate) fn decode_fragment(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes, Lang::Korean, false).decode_without_bom_handling(bytes).0
}

fn encoding_of(bytes: &[u8], expected: Lang, is_whole: bool) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, is_whole && sample.len() < SAMPLE);
    let country = (expected == Lang::Korean).then_some(&b"kr"[..]);
    detector.guess(country, Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, UTF_8, WINDOWS_1252};

    use super::*;

    #[test]
    fn titles_read_as_they_were_saved() {
        let korean = ["미로", "예제 입력 1", "1번 문제", "정답", "내 미로", "벽 부수고 이동하기"];
        let short = ["벽", "한 칸", "예제 1", "답: 4", "K는 2", "똠방각하"];
        let western = ["Café", "Größe", "it’s", "a\u{a0}– “b”", "Labyrinthe à clés", "3×6"];
        for (lang, saved_as, titles) in [
            (Lang::Korean, EUC_KR, korean),
            (Lang::Korean, EUC_KR, short),
            (Lang::English, EUC_KR, korean),
            (Lang::English, WINDOWS_1252, western),
        ] {
            for text in titles.map(|title| format!("1 1\r\n0\r\ntitle: {title}")) {
                let marked = format!("\u{feff}{text}");
                let utf16 =
                    |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
                let files: [Vec<u8>; 5] = [
                    saved_as.encode(&text).0.into(),
                    text.clone().into(),
                    marked.clone().into(),
                    utf16(u16::to_le_bytes),
                    utf16(u16::to_be_bytes),
                ];
                for bytes in files {
                    assert_eq!(encoding_of(&bytes, lang, true).decode(&bytes).0, text);
                }
            }
        }
    }

    #[test]
    fn output_that_is_cut_within_a_letter_loses_only_that() {
        for encoding in [UTF_8, EUC_KR] {
            let bytes = encoding.encode("정답은\n없습니다").0;
            assert_eq!(decode_fragment(&bytes[..bytes.len() - 1]), "정답은\n없습니\u{fffd}");
        }
    }

    #[test]
    fn a_name_of_one_syllable_is_korean() {
        for name in ["김.py", "이.py", "박.py", "김철수.py"] {
            assert_eq!(decode_fragment(&EUC_KR.encode(name).0), name);
        }
    }

    #[test]
    fn a_byte_order_mark_in_output_stays() {
        assert_eq!(decode_fragment("\u{feff}15".as_bytes()), "\u{feff}15");
    }
}
