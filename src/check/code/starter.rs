//! A program that reads the input and prints an answer, and leaves `search` to the student.

use super::reader::{Reader, comment, quoted};
use crate::check::program::Language;
use crate::check::words::starter as says;
use crate::rules::Problem;
use crate::statement::heading;
use crate::text::{Voice, wrap};

/// `None` for a language that has no starter.
pub(crate) fn starter(voice: Voice, problem: &Problem, language: Language) -> Option<String> {
    let reader = Reader::new(problem);
    let notes = says::notes(voice, problem, |tile| reader.literal(tile));
    let notes = |lead: &str| -> String {
        let lines = notes.iter().flat_map(|note| wrap(note, 80));
        lines.map(|line| comment(lead, &line) + "\n").collect()
    };
    // Without the stop, a title that ends in a backslash would take in the next line.
    let title = |lead: &str| comment(lead, &format!("{}.", heading(voice, problem)));
    let none = Some(quoted(&problem.none)).filter(|_| problem.none != "-1");
    Some(match language {
        Language::Python | Language::PyPy => {
            let printing = match none {
                Some(none) => {
                    format!("answer = search()\nprint({none} if answer == -1 else answer)")
                }
                None => "print(search())".to_owned(),
            };
            format!(
                "{}\n\n{}\n\ndef search():\n{}    return -1\n\n\n{printing}\n",
                title("#"),
                reader.in_python(),
                notes("    #")
            )
        }
        Language::Cpp => format!(
            "{}

#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

{}
int search() {{
{}    return -1;
}}

int main() {{
    read_input();
    {}
}}
",
            title("//"),
            reader.in_cpp(),
            notes("    //"),
            printing_in_cpp(problem)
        ),
        Language::Java => {
            let printing = match none {
                Some(none) => format!(
                    "int answer = search();\n        System.out.println(answer == -1 ? {none} : \"\" + answer);"
                ),
                None => "System.out.println(search());".to_owned(),
            };
            format!(
                "{}

import java.io.*;
import java.util.*;

class Main {{
{}
    static int search() {{
{}        return -1;
    }}

    public static void main(String[] args) throws IOException {{
        readInput();
        {printing}
    }}
}}
",
                title("//"),
                reader.in_java(),
                notes("        //")
            )
        }
        _ => return None,
    })
}

/// Prints what `search()` returns, with the problem's own word for -1.
pub(super) fn printing_in_cpp(problem: &Problem) -> String {
    if problem.none == "-1" {
        return "cout << search() << '\\n';".to_owned();
    }
    let none = quoted(&problem.none);
    format!(
        "int answer = search();\n    cout << (answer == -1 ? {none} : to_string(answer)) << '\\n';"
    )
}
