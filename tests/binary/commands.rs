//! The commands that print. Their JSON fields and exit codes are a contract.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::common::{BINARY, run, run_with};

#[test]
fn solve() {
    assert_eq!(run("solve classic").out, "21\n");
    assert_eq!(run("solve mazes/sample-1.txt -k 2").out, "9\n");
    assert_eq!(run("solve too-long --strategy single --order RLDU").out, "9\n");
    assert_eq!(run_with("solve -", "1 3\n010").out, "3\n");
    assert_eq!(run("solve 0/1/1/0").out, "-1\n");
    assert_eq!(
        run("solve smallest --json").out,
        "{\"answer\":6,\"route\":[[1,1],[1,2],[2,2],[2,3],[2,4],[2,5]],\"broken\":[[2,4]]}\n"
    );
    assert_eq!(run("solve sample-2 --json").out, "{\"answer\":-1,\"route\":[],\"broken\":[]}\n");
}

#[test]
fn a_huge_k_still_gets_an_answer_and_a_route() {
    let maze = run("generate --size 600x600 --walls 60").out;
    let solution = run_with("solve -k 99999999999 --json", &maze).json().remove(0);
    assert_eq!(
        (&solution["answer"], solution["route"].as_array().unwrap().len()),
        (&json!(1199), 1199)
    );
    assert_eq!(run_with("explain -k 5000 --json", &maze).json()[0]["got"], 1199);
}

#[test]
fn trace() {
    let frontiers = run("trace smallest --json").json();
    assert_eq!(
        (frontiers.len(), &frontiers[1]),
        (6, &json!({"distance": 2, "states": [[2, 1, 1], [1, 2, 0]]}))
    );
    assert_eq!(
        run("trace 010 --strategy two-ends --json").json()[1],
        json!({"pass": 2, "distance": 1, "states": [[1, 3, 0]]})
    );
    assert_eq!(
        run("trace 010 --zero-based").out,
        "distance 1: (0,0)\ndistance 2: (0,1)*\ndistance 3: (0,0)* (0,2)*\nanswer 3\n"
    );
}

#[test]
fn explain() {
    let fatal = json!({"from": [6, 3], "into": [5, 3], "distance": 9, "marked_at": 7});
    assert_eq!(
        run("explain classic --json").json(),
        [json!({"answer": 21, "strategy": "single", "got": -1, "fatal": fatal})]
    );
    assert_eq!(
        run("explain one-hammer --strategy global-flag --json").json()[0]["fatal"],
        json!(null)
    );
    assert!(run("explain latecomer --strategy late-mark --json").json()[0]["fatal"].is_object());
    let stories = [
        "classic",
        "classic --lang ko",
        "too-long",
        "too-long --order RLDU",
        "sample-2",
        "thick-wall --strategy pruned",
    ];
    insta::assert_snapshot!(
        stories.map(|story| run(&format!("explain {story}")).out).join("\n========\n\n")
    );
}

#[test]
fn explain_fits_a_forum_post_for_the_busiest_library_mazes() {
    for name in ["garden", "three-keys", "vaults", "airlock", "which-first", "steeplechase"] {
        let story = run(&format!("explain {name}")).out;
        assert!(story.is_ascii() && story.lines().all(|line| line.len() <= 80), "{story}");
    }
}

#[test]
fn explain_prints_only_the_neighbourhood_of_a_big_failure() {
    let ran = run_with("explain", &run("generate --defeat single --size 300x300").out);
    assert!(
        ran.out.contains("3X visited: turned away")
            && ran.out.lines().count() <= 60
            && ran.out.lines().all(|line| line.len() <= 80),
        "{}",
        ran.out
    );
}

#[test]
fn every_strategy_works_in_every_command() {
    let rows = run("compare walkthrough --json").json();
    assert_eq!(rows.len(), 10);
    for row in rows {
        let flags = format!("walkthrough --strategy {}", row["strategy"].as_str().unwrap());
        assert_eq!(run(&format!("solve {flags}")).out.trim(), row["answer"].to_string());
        assert_eq!(run(&format!("explain {flags} --json")).json()[0]["got"], row["answer"]);
        assert!(
            run(&format!("trace {flags}")).out.ends_with(&format!("answer {}\n", row["answer"]))
        );
        assert!(run(&format!("explain {flags}")).out.contains("The answer is 12."));
    }
}

#[test]
fn each_maze_that_names_a_strategy_shows_it_wrong_or_costly() {
    for (maze, strategy) in [
        ("one-hammer", "global-flag"),
        ("latecomer", "late-mark"),
        ("thick-wall", "pruned"),
        ("deep-dive", "dfs"),
    ] {
        assert!(
            run(&format!("compare {maze} --json"))
                .json()
                .iter()
                .any(|row| row["strategy"] == strategy && row["verdict"] == "wrong")
        );
    }
    for (maze, strategy) in
        [("open-field", "no-visited"), ("plaza", "late-mark"), ("many-walls", "every-wall")]
    {
        let rows = run(&format!("compare {maze} --json")).json();
        let queued = |name| {
            rows.iter().find(|row| row["strategy"] == name).unwrap()["queued"].as_u64().unwrap()
        };
        assert!(queued(strategy) > 2 * queued("layered"), "{maze}");
    }
}

#[test]
fn compare() {
    let rows = run("compare classic --json").json();
    assert_eq!(
        ["strategy", "answer", "queued", "peak_queue"].map(|field| rows[1][field].clone()),
        [json!("single"), json!(-1), json!(24), json!(5)]
    );
    assert!(rows.iter().any(|row| row["strategy"] == "no-visited" && row["answer"].is_null()));
    let storages = run("compare --storage garden --json").json();
    assert!(storages.len() == 5 && storages.iter().all(|row| row["answer"] == 37));
}

#[test]
fn generate() {
    assert_eq!(
        run("generate --defeat single --smallest").out,
        "2 4\n0011\n1010\nans: 5\nstrategy: single\n"
    );
    assert!(run("generate --defeat single --smallest --every-order").out.starts_with("2 5\n"));
    assert_eq!(run("generate --seed 7").out, run("generate --seed 7").out);
    assert_ne!(run("generate --seed 7").out, run("generate --seed 8").out);
    assert!(
        run("generate --defeat single --size 2x3")
            .err
            .contains("no counterexample exists at this size")
    );
}

#[test]
fn a_command_offers_a_shared_flag_only_if_that_changes_what_it_prints() {
    for line in ["solve classic", "explain classic", "trace classic", "generate", "list"] {
        let help = run(&format!("{line} --help")).out;
        for flag in ["--zero-based", "--ascii"] {
            let [before, after] =
                [format!("{flag} {line}"), format!("{line} {flag}")].map(|line| run(&line));
            assert!(before.code == 0 && before.out == after.out, "{line} {flag}");
            assert_eq!(help.contains(flag), after.out != run(line).out, "{line} {flag}");
        }
    }
}

#[test]
fn the_man_page_has_every_command_with_its_flags() {
    let page = run("--man").out;
    let (_, from_check) = page.split_once(".SH \"wallbreak check\"").unwrap();
    let (check, _) = from_check.split_once(".SH \"wallbreak watch\"").unwrap();
    assert!(page.contains(".TH wallbreak 1") && check.contains(r"\-\-time\-limit"), "{page}");
}

#[test]
fn a_misused_command_line_is_explained_in_korean() {
    for (line, named) in [
        ("solve --jsno", "--json"),
        ("lesson 99", "1부터 13까지"),
        ("check", "SOURCE"),
        ("check a.py --open --json", "--open, --json"),
        ("solve classic --strategy x", "fewest-breaks"),
        ("solve -k", "값이 빠졌습니다"),
    ] {
        let ran = run(&format!("{line} --lang ko"));
        assert!(
            ran.code == 2 && ran.err.starts_with("오류: ") && ran.err.contains(named),
            "{ran:?}"
        );
    }
}

#[test]
fn what_is_nearly_a_maze_is_told_what_it_is() {
    assert!(run("chek a.py").err.contains("`wallbreak check`?"));
    assert!(run("solve classic --problem 1600").err.contains("Use `--problem 14442`"));
    assert!(run("solve 020/000").err.contains("`2` is not a cell"));
    assert!(run("tests/programs/right.py").err.contains("wallbreak check tests/programs/right.py"));
}

#[test]
fn list_and_completions() {
    assert_eq!(
        run("list --json").json()[0],
        json!({"name": "classic", "title": "Down, up and across", "answer": 21})
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&format!("completions {shell}")).out.contains("explain"));
    }
}

#[test]
fn what_cannot_be_done_exits_with_2_and_says_why() {
    for (line, why) in [
        ("solve classic --strategy no-visited", "budget of 1,000,000 states"),
        ("solve two-breaks --strategy every-wall", "needs K <= 1"),
        ("solve classic --order UDLL", "U, D, L and R"),
        ("solve classic -k two --lang ko", "--breaks <K>: 0 이상의 정수"),
        ("explain two-breaks --strategy two-ends", "needs K <= 1"),
        ("solve mazes", "this is a folder"),
        ("-k 2 solve classic", "the command comes first"),
        ("classic", "wallbreak explain"),
        ("lesson", "needs a terminal"),
        ("--by-hand --strategy dfs", "dfs is another kind of search"),
    ] {
        let ran = run(line);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(why), "{line}: {ran:?}");
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    for line in [
        "trace classic --strategy no-visited",
        "generate --size 900x900",
        "completions bash",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(BINARY)
            .args(line.split(' '))
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_chooses_the_language() {
    let output =
        Command::new(BINARY).arg("list").env_clear().env("LANG", "ko_KR.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("예제 1"));
}

#[test]
fn explain_tries_the_other_orders_or_says_that_it_did_not() {
    let said = |size: &str| {
        let maze = run(&format!("generate --size {size} --walls 0")).out;
        run_with("explain", &maze).out.replace('\n', " ")
    };
    let (small, big) = (said("300x300"), said("1300x1300"));
    assert!(small.contains("right in all 24") && !small.contains("not tried"), "{small}");
    assert!(
        big.contains("other 23 neighbour orders were not tried") && !big.contains("all 24"),
        "{big}"
    );
}
