//! The first part of a statement: the story, the moves, and where a route starts and ends.

use super::Writer;
use crate::rules::{Amount, Condition, Direction, Holds, Offset, Site, Variable};
use crate::statement::markup::Block;
use crate::text::{either, listed};

impl Writer<'_> {
    pub(super) fn task(self) -> Vec<Block> {
        let Self { voice, markup, problem } = self;
        let paragraph = |text: String| Block::Paragraph(markup.text(&text));
        let story = problem.story(voice);
        let has_story = !story.is_empty();
        let mut blocks: Vec<Block> = story.into_iter().map(paragraph).collect();
        if !has_story {
            blocks.push(paragraph(say!(
                voice,
                "Find the shortest route across a grid.",
                "격자에서 최단 경로를 찾는 문제입니다."
            )));
        }
        match problem.rules_given(voice) {
            Some(rules) if has_story => blocks.push(paragraph(rules)),
            Some(rules) => blocks.push(paragraph(rules + &self.allowances())),
            None => blocks.extend(self.moves()),
        }
        blocks.push(Block::Paragraph(self.route()));
        blocks
    }

    /// The moves of a file that has no words for them.
    fn moves(self) -> [Block; 2] {
        let Self { voice, markup, problem } = self;
        let mut lead = String::new();
        for (place, Variable { name, holds }) in problem.variables.iter().enumerate() {
            let Holds::OneOf(values) = holds else { continue };
            let (first, values) = (&values[0], values.join(", "));
            lead += &say!(
                voice,
                "The values of {name} are, in turn: {values}. ",
                "{name} 값은 차례로 {values}입니다. "
            );
            if problem.start.values.iter().all(|&(variable, _)| variable != place) {
                lead += &say!(voice, "At first it is {first}. ", "처음에는 {first}입니다. ");
            }
        }
        lead += &say!(voice, "A move is one of these:", "이동은 다음 중 하나입니다.");
        let each = problem.rules.iter().map(|rule| markup.text(&problem.describe(voice, rule)));
        [Block::Paragraph(markup.text(&lead)), Block::List(each.collect())]
    }

    /// The limits of the counts, which a story would have told.
    fn allowances(self) -> String {
        let Self { voice, problem, .. } = self;
        let mut text = String::new();
        for (place, variable) in problem.variables.iter().enumerate() {
            if let Holds::Count(limit) = variable.holds {
                let (name, most) =
                    (problem.variable_name(voice, place), problem.amount_name(limit));
                text += &say!(voice, " The {name} is at most {most}.", " {name}: 최대 {most}.");
            }
        }
        text
    }

    /// Where a route starts and ends, in a file that has no words for that.
    fn ends(self) -> String {
        let Self { voice, markup, problem } = self;
        let (start, goal) = (self.site(problem.start.site), self.site(problem.goal.site));
        let mut text = say!(
            voice,
            "The route starts {start} and ends {goal}.",
            "경로는 {start}에서 시작해 {goal}에서 끝납니다."
        );
        let values = problem.start.values.iter();
        let at_first = listed(voice, values.map(|&(variable, value)| self.value(variable, value)));
        if !at_first.is_empty() {
            text +=
                &markup.text(&say!(voice, " At the start: {at_first}.", " 시작할 때: {at_first}."));
        }
        let needed = listed(voice, problem.goal.conditions.iter().map(|it| self.condition(it)));
        if !needed.is_empty() {
            text += &markup.text(&say!(
                voice,
                " Needed at the end: {needed}.",
                " 끝날 때의 조건: {needed}."
            ));
        }
        text
    }

    fn route(self) -> String {
        let Self { voice, markup, problem } = self;
        let given = problem.route_given(voice).map(|given| markup.text(&given));
        let mut text = given.unwrap_or_else(|| self.ends());
        if let Some(most) = problem.at_most {
            let most = markup.text(&problem.amount_name(most));
            text += &say!(
                voice,
                " A route may have at most {most} moves.",
                " 이동은 {most}번까지만 할 수 있습니다."
            );
        }
        text += &say!(
            voice,
            " A route may pass a cell more than once, but never leaves the grid.",
            " 같은 칸을 여러 번 지나도 되지만, 격자 밖으로는 나갈 수 없습니다."
        );
        let steps = Direction::ALL.map(Offset::from);
        if problem.rules.iter().any(|rule| steps.iter().all(|step| rule.by.contains(step))) {
            // The Korean for such a move spells out the four directions.
            text += &say!(voice, " Neighbours share a side.", "");
        }
        text
    }

    fn site(self, site: Site) -> String {
        let Self { voice, markup, problem } = self;
        match site {
            _ if site == Site::top_left() => say!(voice, "on the top left cell", "맨 왼쪽 위 칸"),
            _ if site == Site::bottom_right() => {
                say!(voice, "on the bottom right cell", "맨 오른쪽 아래 칸")
            }
            Site::At(at) => {
                let [row, col] = at.map(|amount| markup.text(&problem.amount_name(amount)));
                say!(voice, "in row {row}, column {col}", "{row}행 {col}열")
            }
            Site::On { tiles, may_be_several } => {
                let spelt = tiles.iter().map(|tile| markup.code(&problem.spell(tile).to_string()));
                let tiles = either(voice, spelt);
                if may_be_several {
                    say!(voice, "on any cell that has {tiles}", "{tiles} 칸 중 아무 곳")
                } else {
                    say!(voice, "on the cell that has {tiles}", "{tiles} 칸")
                }
            }
            Site::Anywhere => say!(voice, "on any cell", "아무 칸"),
        }
    }

    fn condition(self, condition: &Condition) -> String {
        let Self { voice, problem, .. } = self;
        let variable = condition.variable();
        if let Condition::Is(_, values) = condition {
            either(voice, values.iter().map(|&value| self.value(variable, value)))
        } else if let Holds::Set { tiles, .. } = problem.variables[variable].holds
            && let Some(tile) = tiles.first()
        {
            let kind = problem.tile_name(voice, tile);
            say!(voice, "every {kind} of the grid", "격자에 있는 {kind} 전부")
        } else {
            problem.value_word(voice, variable, 1, &["state"])
        }
    }

    /// One value of a variable, or the number of the input that gives it.
    fn value(self, variable: usize, value: Amount) -> String {
        let Self { voice, problem, .. } = self;
        match value.number {
            Some(place) => {
                let name = problem.variable_name(voice, variable);
                format!("{name} = {}", problem.input.numbers[place].name)
            }
            None => problem.value_word(voice, variable, value.plus as u16, &["state"]),
        }
    }
}
