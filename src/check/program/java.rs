//! What must be known about a Java file to build it under any name.

/// The names that matter in a Java source.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Names {
    /// The name that the file must have, without `.java`.
    pub file: String,
    /// The class to run, with its package.
    pub main: String,
}

/// The names in some code that has no comments or strings.
pub(crate) fn names(code: &str) -> Names {
    let code = code.replace('{', " { ").replace('}', " } ").replace(';', " ; ");
    let words: Vec<&str> = code
        .split(|c: char| c.is_whitespace() || "(<".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let (mut package, mut public, mut main, mut class) = (String::new(), None, None, "Main");
    let (mut depth, mut is_public) = (0, false);
    for pair in words.windows(2) {
        match (depth, pair[0]) {
            (_, "{") => depth += 1,
            (_, "}") => depth -= 1,
            (0, "package") => package = format!("{}.", pair[1]),
            (0, "public") => is_public = true,
            (0, "class" | "interface" | "enum" | "record") => {
                class = pair[1];
                public = public.or(std::mem::take(&mut is_public).then_some(class));
            }
            // From Java 25 on, a file may be the inside of a class that takes the file's name.
            (0, "void") if pair[1] == "main" => {
                return Names { file: "Main".to_owned(), main: "Main".to_owned() };
            }
            (1, "void") if pair[1] == "main" && main != Some("Main") => main = Some(class),
            _ => {}
        }
    }
    let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
    let file = public.or(main).or(Some(class)).filter(is_name).unwrap_or("Main");
    Names { file: file.to_owned(), main: package + main.filter(is_name).unwrap_or("Main") }
}
