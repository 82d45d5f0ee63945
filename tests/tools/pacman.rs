//! Pac-Man's tools, and replay files on the command line, as a script meets them.

use super::output;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn command(arguments: &str) -> Command {
    super::program(&format!("pacman {arguments}"))
}

fn run(arguments: &str, replay: &str) -> (Option<i32>, String, String) {
    super::run(&format!("pacman {arguments}"), replay)
}

fn trace(arguments: &str, replay: &str) -> String {
    super::output(&format!("pacman trace {arguments}"), replay)
}

#[test]
fn the_first_line_has_every_field() {
    let expected = concat!(
        r#"{"tick":0,"phase":"play","level":1,"score":0,"lives":3,"dots":244,"fruit":null,"mode":"scatter","#,
        r#""frightened":0,"pacman":{"x":111,"y":188,"tile":[13,23],"dir":"left"},"ghosts":["#,
        r#"{"name":"blinky","x":112,"y":92,"tile":[14,11],"dir":"left","state":"roaming","target":[25,-4]},"#,
        r#"{"name":"pinky","x":112,"y":116,"tile":[14,14],"dir":"up","state":"leaving","target":null},"#,
        r#"{"name":"inky","x":96,"y":116,"tile":[12,14],"dir":"up","state":"house","target":null},"#,
        r#"{"name":"clyde","x":128,"y":116,"tile":[16,14],"dir":"up","state":"house","target":null}]}"#,
        "\n",
    );
    assert_eq!([trace("--ticks 1", ""), trace("--ticks 1 --json --lang it", "")], [expected; 2]);
}

#[test]
fn a_trace_ends_at_game_over_or_after_its_ticks() {
    let whole = trace("", "");
    assert_eq!(whole.matches("game-over").count(), 1);
    assert!(whole.lines().last().unwrap().contains(r#""phase":"game-over","level":1"#));
    assert_eq!(trace("--ticks 18446744073709551615", ""), whole);
    assert_eq!([0, 7].map(|ticks| trace(&format!("--ticks {ticks}"), "").lines().count()), [0, 7]);
}

#[test]
fn a_press_lands_on_its_tick_and_standard_input_is_read_only_when_named() {
    let played = trace("--ticks 5 game.txt", "3 right");
    let turned: Vec<bool> = played.lines().map(|line| line.contains(r#""dir":"right"},"ghosts""#)).collect();
    assert_eq!(turned, [false, false, false, true, true]);
    assert_eq!(trace("--ticks 5 -", "3 right"), played);
    assert_eq!(trace("--ticks 5", "3 right"), trace("--ticks 5", ""));
}

#[test]
fn flags_override_the_file() {
    // These keys lead to a pellet, after which the seed shows.
    let keys = "33 down\n54 left\n84 up\n105 left\n135 down\n";
    let play = |flags: &str, head: &str| trace(&format!("--ticks 900 {flags} game.txt"), &format!("{head}\n{keys}"));
    let plain = play("", "level 2\nseed 5");
    assert!(play("--level 2 --seed 5", "level 9\nseed 1") == plain);
    assert!(play("--level 3", "level 2\nseed 5") != plain);
    assert!(play("--seed 6", "level 2\nseed 5") != plain);
}

#[test]
fn the_autopilot_clears_a_level_and_repeats_itself() {
    let flown = trace("--autopilot --seed 3 --ticks 5000", "");
    assert!(flown.contains(r#""level":2"#));
    assert!(flown == trace("--autopilot --seed 3 --ticks 5000", ""));
}

#[test]
fn a_bad_file_is_refused_before_any_tick_or_window() {
    for (arguments, start) in [
        ("trace game.txt", "game.txt: line 2: \"sideways\""),
        ("trace --ticks 0 -", "<stdin>: line 2: "),
        ("trace --lang it game.txt", "game.txt: riga 2: "),
        ("trace missing.txt", "missing.txt: "),
        ("trace .", ".: "),
        ("game.txt", "game.txt: line 2: "),
        ("--level 3 missing.txt", "missing.txt: "),
    ] {
        let (status, out, error) = run(arguments, "5 up\n9 sideways\n");
        assert_eq!((status, out.as_str(), error.lines().count()), (Some(1), "", 1), "{arguments}: {error}");
        assert!(error.starts_with(&format!("salagiochi: {start}")), "{arguments}: {error}");
    }
}

#[test]
fn wrong_usage_exits_2() {
    for arguments in [
        "trace --level 0",
        "trace --level 0 missing.txt",
        "trace --autopilot game.txt",
        "trace --ticks -1",
        "--level 0 game.txt",
        "--autopilot game.txt",
        "--level 2 trace",
    ] {
        let (status, out, error) = run(arguments, "5 up");
        assert_eq!((status, out.as_str()), (Some(2), ""), "{arguments}: {error}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("trace --autopilot").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn mazes_are_listed_generated_and_checked_as_text_or_json() {
    let listed = output("pacman mazes --json", "");
    assert!(listed.lines().count() == 6 && listed.starts_with(r#"{"name":"classic","rows":["#));
    let made = output("pacman generate --seed 4 --count 9 --json --threads 2", "");
    assert_eq!(made, output("pacman generate --seed 4 --count 9 --json --threads 1", ""));
    let checked = made.replace("]}", r#"],"dots":240,"pellets":4}"#);
    assert_eq!(output("pacman check --json", &made), checked);
    assert_eq!(output("pacman check --json game.txt", output("pacman generate --seed 4 --count 9", "")), checked);
    assert_eq!(output("pacman check", output("pacman mazes", "")).lines().count(), 6);
}

#[test]
fn a_bad_maze_is_refused_and_the_rest_are_still_checked() {
    let text = output("pacman mazes", "").replacen("#.###.###.#", "#.#.#.###.#", 1);
    let (status, out, error) = super::run("pacman check game.txt", &text);
    assert_eq!((status, out.lines().count()), (Some(1), 5));
    assert!(error.contains("game.txt: line 4: row 2, column 3 (from 0): the path has a dead end"), "{error}");
    for (arguments, input, status, cause) in [
        ("pacman trace --maze game.txt", &*text, 1, "dead end"),
        ("pacman check", "", 1, "there is no maze"),
        ("pacman trace --maze nowhere", "", 1, "classic, tunnels"),
        ("pacman trace --mode hard", "", 2, "arcade, tour, easy, turbo"),
        ("pacman trace -", "mode hard", 1, "line 1"),
        ("pacman trace -", "maze nowhere", 1, "classic, tunnels"),
    ] {
        let (found, out, error) = super::run(arguments, input);
        assert!(found == Some(status) && out.is_empty() && error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn a_replay_names_its_mode_and_maze_and_the_options_override_them() {
    let trace =
        |options: &str, head: &str| output(&format!("pacman trace --ticks 600 {options} -"), format!("{head}\n9 up"));
    let named = trace("", "MODE Turbo\nmaze citadel");
    assert_eq!(named, trace("--mode turbo --maze citadel", "mode easy\nmaze avenues"));
    assert!(named != trace("", "mode turbo") && named != trace("", "maze citadel"));
    assert_eq!(trace("--mode tour --level 3", ""), trace("--maze tunnels --level 3", ""));
    assert_eq!(trace("--mode tour --level 3 --maze classic", ""), trace("--level 3", ""));
}

#[test]
fn a_row_too_many_spoils_its_maze_but_two_whole_mazes_need_no_gap() {
    let maze = include_str!("../../assets/pacman/mazes/classic.txt");
    assert_eq!(output("pacman check", maze.repeat(3)).lines().count(), 3);
    for arguments in ["pacman check game.txt", "pacman trace --maze game.txt"] {
        let (status, out, error) = super::run(arguments, format!("{maze}{}", &maze[..29]));
        assert!(status == Some(1) && out.is_empty() && error.contains("this one has 32"), "{arguments}: {error}");
    }
}
