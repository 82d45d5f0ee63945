//! The rules of `docs/architecture.md`, checked on the source.

use std::path::Path;

const GAMES: [&str; 3] = ["minesweeper", "pacman", "sudoku"];

/// Each source file outside the tests: its path below `src`, and its code without comments.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        if name.contains("test") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if name.ends_with(".rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            found.push((
                name,
                text.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
            ));
        }
    }
    found
}

fn forbid(applies: impl Fn(&str) -> bool, words: &[&str]) {
    let files: Vec<_> = sources(Path::new("src")).into_iter().filter(|(name, _)| applies(name)).collect();
    assert!(!files.is_empty());
    for (name, code) in files {
        assert_eq!(words.iter().find(|&word| code.contains(word)), None, "in src/{name}");
    }
}

fn in_a_game(name: &str) -> bool {
    GAMES.iter().any(|game| name.starts_with(game))
}

#[test]
fn games_are_free_functions_over_plain_data() {
    forbid(in_a_game, &["\nimpl", "trait ", "dyn ", "RefCell", "static mut", "thread_local", "Mutex"]);
}

#[test]
fn games_reach_neither_the_outside_nor_each_other() {
    forbid(in_a_game, &["macroquad", "platform::", "std::fs", "std::time"]);
    for game in GAMES {
        forbid(
            |name| (in_a_game(name) || name.starts_with("ui/")) && !name.starts_with(game),
            &[&format!("crate::{game}")],
        );
    }
}

#[test]
fn rules_know_nothing_of_the_screen() {
    forbid(
        |name| in_a_game(name) && !name.contains("/view") && name.split('/').nth(1) != Some("mod.rs"),
        &["crate::ui"],
    );
}

#[test]
fn only_platform_code_asks_what_the_target_is() {
    forbid(|name| !name.starts_with("platform/") && name != "lib.rs", &["target_os", "target_arch = \"wasm32\""]);
}
