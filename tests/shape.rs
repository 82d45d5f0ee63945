//! The rules of `docs/architecture.md` and `docs/requirements.md`, checked on the source.

use std::path::Path;

const GAMES: [&str; 3] = ["minesweeper", "pacman", "sudoku"];

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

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
            let text = read(&path);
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
fn the_rest_implements_only_what_a_library_asks_for() {
    forbid(
        |name| !in_a_game(name),
        &["\ntrait ", " trait ", "Box<dyn ", "&dyn ", "mut dyn ", "Rc<RefCell", "static mut"],
    );
    for (name, code) in sources(Path::new("src")) {
        // With no trait of our own, whatever is implemented `for` a type is a library's.
        let methods = code.lines().find(|line| line.starts_with("impl") && !line.contains(" for "));
        assert_eq!(methods, None, "in src/{name}");
    }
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
        &["crate::ui", "view::"],
    );
}

#[test]
fn the_layers_around_the_games_keep_to_their_places() {
    forbid(|name| name.starts_with("cli/"), &["macroquad", "ui::"]);
    forbid(|name| ["history/", "share", "sound/"].iter().any(|start| name.starts_with(start)), &["platform"]);
    let knows_no_game = |name: &str| ["platform/", "sound/", "store"].iter().any(|start| name.starts_with(start));
    forbid(knows_no_game, &["minesweeper::", "pacman::", "sudoku::"]);
}

#[test]
fn only_platform_code_asks_what_the_target_is() {
    forbid(|name| !name.starts_with("platform/") && name != "lib.rs", &["target_os", "target_arch = \"wasm32\""]);
}

#[test]
fn minesweeper_opens_with_its_three_constants() {
    let code = read("src/minesweeper/mod.rs");
    let after_imports = code.rsplit_once("\nuse ").and_then(|(_, rest)| rest.split_once(';')).unwrap().1;
    let items = after_imports.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    let first: Vec<_> = items.take(3).filter_map(|line| line.split(':').next()).collect();
    assert_eq!(first, ["pub const SIZEX", "pub const SIZEY", "pub const MINES"]);
}

#[test]
fn it_is_one_package_on_the_three_libraries() {
    let manifest = read("Cargo.toml");
    for start in ["[package]", "macroquad =", "quad-rand =", "nanoserde =", "[workspace]"] {
        assert_eq!(manifest.lines().any(|line| line.starts_with(start)), start != "[workspace]", "{start}");
    }
    for name in ["src", "assets", "tests", "build-wasm.sh", "README.md"] {
        assert!(Path::new(name).exists(), "{name}");
    }
}

#[test]
fn each_game_is_played_in_its_rules_file() {
    for (game, step) in GAMES.into_iter().zip(["play", "tick", "play"]) {
        let code = read(format!("src/{game}/rules.rs"));
        for item in ["struct Game ", "fn new_game(", &format!("fn {step}(")] {
            assert!(code.contains(item), "src/{game}/rules.rs lacks {item}");
        }
    }
}

#[test]
fn one_loop_awaits_frames_and_one_enum_holds_the_scenes() {
    let code: String = sources(Path::new("src")).into_iter().map(|(_, code)| code + "\n").collect();
    for once in ["async fn", ".await;", "next_frame()", "enum Scene {"] {
        assert_eq!(code.matches(once).count(), 1, "{once}");
    }
}

fn all_rust_in(folder: &Path) -> String {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let wanted = paths.filter(|path| path.is_dir() || path.extension().is_some_and(|ending| ending == "rs"));
    wanted.map(|path| if path.is_dir() { all_rust_in(&path) } else { read(path) }).collect()
}

#[test]
fn every_test_in_the_table_of_requirements_exists() {
    let code = all_rust_in(Path::new("src")) + &all_rust_in(Path::new("tests"));
    let tests: Vec<_> = code.split("#[test]").filter_map(|rest| rest.split_once("fn ")?.1.split('(').next()).collect();
    let page = read("docs/requirements.md");
    let last_cells = page.lines().filter_map(|row| row.strip_suffix('|')?.rsplit('|').next());
    let names: Vec<_> = last_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(!names.is_empty());
    for name in names {
        let found = if name.contains('/') { Path::new(name).is_file() } else { tests.contains(&name) };
        assert!(found, "docs/requirements.md names {name}, which does not exist");
    }
}
