//! The parts of a statement that are the same for every problem: input, output and limits.

use super::Writer;
use crate::rules::{Argument, Count, Holds, Kind, Number, Role, Site, Variable};
use crate::statement::markup::Block;
use crate::text::{Phrase, listed, thousands};

impl Writer<'_> {
    pub(super) fn input(self) -> Vec<Block> {
        let Self { voice, problem, .. } = self;
        let (above, below) = (self.lines(&problem.input.above), self.lines(&problem.input.below));
        let spaces = voice.say(if problem.input.is_spaced {
            Phrase("with spaces between them", "공백으로 구분되어")
        } else {
            Phrase("with no spaces between them", "공백 없이")
        });
        let mut form = say!(
            voice,
            "The first line has {above}. The grid follows in N lines, each a row of M cells {spaces}.",
            "첫째 줄에 {above} 값이 주어집니다. 이어지는 N개의 줄에는 한 줄에 칸 M개가 {spaces} 주어집니다."
        );
        if !below.is_empty() {
            form += &say!(
                voice,
                " The line after it has {below}.",
                " 그 아래 줄에 {below} 값이 주어집니다."
            );
        }
        form += &say!(voice, " A cell is one of these:", " 칸의 종류는 다음과 같습니다.");
        let kinds = problem.kinds.iter().enumerate().map(|(place, kind)| self.kind(place, kind));
        let mut blocks = vec![Block::Paragraph(form), Block::List(kinds.collect())];
        let promises = self.promises();
        blocks.extend((!promises.is_empty()).then(|| Block::Paragraph(promises.join(" "))));
        blocks
    }

    /// Some lines of numbers, by their names.
    fn lines(self, lines: &[Vec<usize>]) -> String {
        let name = |&place: &usize| self.problem.input.numbers[place].name.as_str();
        let line = |places: &Vec<usize>| {
            self.markup.code(&places.iter().map(name).collect::<Vec<_>>().join(" "))
        };
        let between = self.voice.say(Phrase(", and the next ", ", 다음 줄에 "));
        lines.iter().map(line).collect::<Vec<_>>().join(between)
    }

    /// How a kind of tile is spelt, and how many cells have it.
    fn kind(self, place: usize, kind: &Kind) -> String {
        let Self { voice, markup, problem } = self;
        let spelt: Vec<String> =
            kind.tiles.iter().map(|tile| markup.code(&problem.spell(tile).to_string())).collect();
        let end = [problem.start.site, problem.goal.site]
            .into_iter()
            .find(|site| site.tiles() == kind.tiles);
        let how_many = voice.say(match end {
            _ if problem.input.once.contains(&place) => Phrase(" (exactly one)", "(하나만 있음)"),
            Some(site) if site.may_be_several() => Phrase(" (one or more)", "(하나 이상 있음)"),
            Some(_) => Phrase(" (exactly one)", "(하나만 있음)"),
            None => Phrase("", ""),
        });
        format!("{} {}{how_many}", spelt.join(" "), markup.text(&problem.kind_name(voice, kind)))
    }

    fn promises(self) -> Vec<String> {
        let Self { voice, markup, problem } = self;
        let name = |place: usize| markup.text(&problem.kind_name(voice, &problem.kinds[place]));
        let floor = name(0);
        let (start, goal) = (problem.start.site, problem.goal.site);
        let mut promises = self.meanings();
        if matches!((start, goal), (Site::At(_), Site::At(_))) {
            promises.push(say!(
                voice,
                "The start and the goal are always on {floor}.",
                "시작 칸과 도착 칸은 항상 {floor}입니다."
            ));
        }
        if [start, goal].iter().any(|site| matches!(site, Site::At(_)))
            && !problem.has_corner_ends()
        {
            promises.push(say!(
                voice,
                "Rows and columns count from 1, at the top left.",
                "행과 열은 왼쪽 위에서 1부터 셉니다."
            ));
        }
        if let Some([first, second]) = problem.input.paired.map(|kinds| kinds.map(name)) {
            promises.push(say!(
                voice,
                "Only the first few letters are in use, at least one, and each of them has exactly one {first} and one {second}.",
                "글자는 첫 글자부터 차례로 한 종류 이상 쓰이고, 종류마다 {first} 칸과 {second} 칸이 하나씩 있습니다."
            ));
        }
        if problem.input.is_always_solvable {
            promises.push(say!(voice, "There is always a route.", "경로는 항상 있습니다."));
        }
        promises
    }

    pub(super) fn output(self) -> String {
        let Self { voice, markup, problem } = self;
        let length = voice.say(match problem.counts {
            Count::Cells => Phrase(
                "Print the number of cells on a shortest route, counting its first and its last.",
                "최단 경로가 지나는 칸의 수를 출력합니다. 시작 칸과 도착 칸도 셉니다.",
            ),
            Count::Moves => Phrase(
                "Print the number of moves of a shortest route.",
                "최단 경로의 이동 횟수를 출력합니다.",
            ),
        });
        if problem.input.is_always_solvable {
            return length.to_owned();
        }
        let none = markup.code(&problem.none);
        say!(
            voice,
            "{length} If there is no route, print {none}.",
            "{length} 경로가 없을 때의 출력은 {none}입니다."
        )
    }

    /// The least and the greatest of each number.
    pub(super) fn ranges(self) -> Vec<String> {
        let range = |(place, number): (usize, &Number)| {
            let (least, most) = self.problem.judged_range(place).into_inner();
            let most = match number.role {
                Role::Row if number.limits.is_none() => "N".to_owned(),
                Role::Col if number.limits.is_none() => "M".to_owned(),
                _ => thousands(most as usize),
            };
            self.markup.text(&format!("{} ≤ {} ≤ {most}", thousands(least as usize), number.name))
        };
        self.problem.input.numbers.iter().enumerate().map(range).collect()
    }

    /// What the numbers stand for that no other sentence explains.
    fn meanings(self) -> Vec<String> {
        let Self { voice, markup, problem } = self;
        let numbers = || problem.input.numbers.iter().enumerate();
        let names = |role: Role| {
            let own = numbers().filter(|(_, number)| number.role == role);
            listed(voice, own.map(|(_, number)| number.name.clone()))
        };
        let mut meanings = Vec::new();
        for (variable, Variable { holds, .. }) in problem.variables.iter().enumerate() {
            let names = names(Role::Choice(variable));
            if let (Holds::OneOf(values), false) = (holds, names.is_empty()) {
                let value = |place: usize| {
                    let word = problem.value_word(voice, variable, place as u16, &["state"]);
                    let number = place + 1;
                    say!(voice, "{number} is {word}", "{number} = {word}")
                };
                let values = (0..values.len()).map(value).collect::<Vec<_>>().join(", ");
                meanings.push(say!(voice, "In {names}, {values}.", "{names} 값의 뜻: {values}."));
            }
        }
        let unused = names(Role::Unused);
        if !unused.is_empty() {
            meanings.push(say!(
                voice,
                "The answer does not depend on {unused}.",
                "{unused} 값은 답과 관계없습니다."
            ));
        }
        meanings.iter().map(|meaning| markup.text(meaning)).collect()
    }

    pub(super) fn time_and_memory(self) -> String {
        let (seconds, megabytes) = (self.problem.seconds, self.problem.megabytes);
        say!(
            self.voice,
            "A program in C++ has {seconds} s and {megabytes} MB. Java and Python get more.",
            "C++ 기준으로 시간은 {seconds}초, 메모리는 {megabytes} MB입니다. Java와 Python에는 추가 시간과 메모리가 주어집니다."
        )
    }

    /// The other way to hand a solution in, where the problem's site calls a function.
    pub(super) fn function(self) -> Option<String> {
        let input = &self.problem.input;
        let call = input.call.as_ref()?;
        let name = |argument: &Argument| match *argument {
            Argument::Grid => "grid",
            Argument::Number(place) => &input.numbers[place].name,
        };
        let arguments: Vec<&str> = call.arguments.iter().map(name).collect();
        let call = self.markup.code(&format!("{}({})", call.function, arguments.join(", ")));
        let rows = self.voice.say(if self.problem.has_digits() {
            Phrase("lists of numbers", "정수 리스트")
        } else {
            Phrase("strings", "문자열")
        });
        Some(say!(
            self.voice,
            "Or your file may read no input, and only define a function {call} that returns the answer. The rows of its grid are {rows}.",
            "입력을 읽지 않고, 답을 반환하는 {call} 함수만 정의해도 됩니다. 이때 격자의 각 행은 {rows}입니다."
        ))
    }
}
