//! The lines that read a problem's input into `N`, `M`, its other numbers and `grid`.

use regex::regex;

use crate::rules::{Problem, Tile};

/// What a cell of `grid` is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CellType {
    /// Every tile is a digit, which is read as its number.
    Number,
    Ascii,
    /// Some tile is more than a byte.
    Unicode,
}

/// Writes the code for one problem.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    problem: &'a Problem,
    cells: CellType,
}

/// A string that holds this text, in any of the three languages.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A sentence as a comment. Java would take a lone backslash for the start of an escape even there.
pub(super) fn comment(lead: &str, text: &str) -> String {
    format!("{lead} {}", text.replace('\\', r"\\"))
}

impl<'a> Reader<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let cells = if problem.has_digits() {
            CellType::Number
        } else if problem.tiles().all(|tile| problem.spell(tile).is_ascii()) {
            CellType::Ascii
        } else {
            CellType::Unicode
        };
        Self { problem, cells }
    }

    /// The variable for a number of the input. Any name but one like `K` or `R1` could be a keyword.
    pub fn name(self, place: usize) -> String {
        let name = &self.problem.input.numbers[place].name;
        if regex!(r"^[A-Z][0-9]?$").is_match(name) { name.clone() } else { format!("{name}_") }
    }

    fn names(self, places: &[usize]) -> Vec<String> {
        places.iter().map(|&place| self.name(place)).collect()
    }

    fn all_names(self) -> String {
        self.names(&Vec::from_iter(0..self.problem.input.numbers.len())).join(", ")
    }

    /// Whether some number does not fit an `int`.
    fn has_long_numbers(self) -> bool {
        let is_long = |place| i32::try_from(*self.problem.judged_range(place).end()).is_err();
        self.problem.input.others().any(is_long)
    }

    /// The reading of every line, in order.
    fn in_order(self, numbers: impl Fn(Vec<String>) -> String, grid: &str) -> String {
        let input = &self.problem.input;
        let lines = |lines: &[Vec<usize>]| -> String {
            lines.iter().map(|places| numbers(self.names(places)) + "\n").collect()
        };
        format!("{}{grid}\n{}", lines(&input.above), lines(&input.below))
    }

    /// What a cell is compared with, to ask whether it is this tile.
    pub fn literal(self, tile: Tile) -> String {
        match (self.cells, self.problem.spell(tile)) {
            (CellType::Number, digit) => digit.to_string(),
            (CellType::Ascii, sign @ ('\\' | '\'')) => format!("'\\{sign}'"),
            (CellType::Ascii, sign) => format!("'{sign}'"),
            (CellType::Unicode, sign) => quoted(&sign.to_string()),
        }
    }

    /// Statements at the top level.
    pub fn in_python(self) -> String {
        let row = match (self.cells, self.problem.input.is_spaced) {
            (CellType::Number, true) => "list(map(int, input().split()))",
            (CellType::Number, false) => "list(map(int, input().strip()))",
            (_, true) => "input().split()",
            (_, false) => "list(input().strip())",
        };
        let numbers = |names: Vec<String>| match &names[..] {
            [only] => format!("{only} = int(input())"),
            _ => format!("{} = map(int, input().split())", names.join(", ")),
        };
        self.in_order(numbers, &format!("grid = [{row} for _ in range(N)]"))
    }

    pub fn cpp_cell(self) -> &'static str {
        match self.cells {
            CellType::Number => "int",
            CellType::Ascii => "char",
            CellType::Unicode => "string",
        }
    }

    /// The globals, and the function `read_input`.
    pub fn in_cpp(self) -> String {
        let read_cell = match self.cells {
            CellType::Number => {
                "char digit;\n            cin >> digit;\n            cell = digit - '0';"
            }
            CellType::Ascii => "cin >> cell;",
            CellType::Unicode => {
                "cin >> ws;\n            do cell += char(cin.get());\n            while ((cin.peek() & 0xC0) == 0x80);"
            }
        };
        let cell = self.cpp_cell();
        let grid = format!(
            "    grid.assign(N, vector<{cell}>(M));
    for (auto& row : grid) {{
        for (auto& cell : row) {{
            {read_cell}
        }}
    }}"
        );
        let lines = self.in_order(|names| format!("    cin >> {};", names.join(" >> ")), &grid);
        let number = if self.has_long_numbers() { "long long" } else { "int" };
        format!(
            "{number} {};
vector<vector<{cell}>> grid;

void read_input() {{
    ios::sync_with_stdio(false);
{lines}}}
",
            self.all_names()
        )
    }

    /// The fields, and the method `readInput`.
    pub fn in_java(self) -> String {
        let (cell, row) = match self.cells {
            CellType::Number => ("int", "row.chars().map(digit -> digit - '0').toArray()"),
            CellType::Ascii => ("char", "row.toCharArray()"),
            CellType::Unicode => {
                ("String", "row.codePoints().mapToObj(Character::toString).toArray(String[]::new)")
            }
        };
        let spaces = if self.problem.input.is_spaced { r#"replace(" ", "")"# } else { "trim()" };
        let grid = format!(
            "        grid = new {cell}[N][];
        for (int r = 0; r < N; r++) {{
            String row = in.readLine().{spaces};
            grid[r] = {row};
        }}"
        );
        let is_long = |name: &str| self.has_long_numbers() && !matches!(name, "N" | "M");
        let numbers = |names: Vec<String>| {
            let mut text = "        words = new StringTokenizer(in.readLine());".to_owned();
            for name in names {
                let parse = if is_long(&name) { "Long.parseLong" } else { "Integer.parseInt" };
                text += &format!("\n        {name} = {parse}(words.nextToken());");
            }
            text
        };
        let fields = if self.has_long_numbers() {
            let others = self.names(&Vec::from_iter(self.problem.input.others())).join(", ");
            format!("static int N, M;\n    static long {others};")
        } else {
            format!("static int {};", self.all_names())
        };
        format!(
            "    {fields}
    static {cell}[][] grid;

    static void readInput() throws IOException {{
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, \"UTF-8\"));
        StringTokenizer words;
{}    }}
",
            self.in_order(numbers, &grid)
        )
    }
}
