//! The command line as a script meets it, with no display.

#[cfg(target_os = "linux")]
mod limits;
mod mines;
mod pacman;
mod pinned;
mod sharing;
#[cfg(target_os = "linux")]
mod stored;
mod sudoku;
mod text;
mod usage;

use std::io::{Seek, Write};
use std::process::Command;

fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_salagiochi"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The exit status, standard output and standard error. The input is both `game.txt` and standard input.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (Option<i32>, String, String) {
    let (folder, mut stdin) = (tempfile::tempdir().unwrap(), tempfile::tempfile().unwrap());
    std::fs::write(folder.path().join("game.txt"), &input).unwrap();
    stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
    let mut command = program(arguments);
    let output = command.current_dir(&folder).env("SALAGIOCHI_DATA_DIR", folder.path()).stdin(stdin).output().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "a tool stores nothing");
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

/// The output of a run that must go well.
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let (status, out, error) = run(arguments, input);
    assert_eq!((status, error.as_str()), (Some(0), ""), "{arguments}");
    out
}
