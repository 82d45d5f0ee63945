//! Games going to and from other programs.

use super::*;
use std::io::Write;
use std::process::Stdio;

pub const CLASSIC: &str = "......1.9...253847873..1....1....9.3.459.678.2.7....5....1..596186539...5.9......";
/// Buttons of the Copy or open dialog, in a window of 900 by 650.
const SAVE_FILE: (f32, f32) = (538.0, 368.0);
const OPEN_FILE: (f32, f32) = (538.0, 466.0);
/// On the Share dialog's button, where the other dialog has none.
const SHARE_BUTTON: (f32, f32) = (450.0, 335.0);

fn clipboard(desk: &Desk) -> String {
    let output = command(desk, "xclip", "-out -selection clipboard").output().expect("xclip is installed");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// Puts text on the clipboard, for as long as the result is kept.
fn offer(desk: &Desk, text: &str) -> Running {
    let mut xclip = command(desk, "xclip", "-in -quiet -selection clipboard");
    let mut owner = Running(xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    wait_for("xclip", || (clipboard(desk) == text).then_some(()));
    owner
}

/// A puzzle is saved by its first move, so this tries one in the first cell until it shows.
fn wait_for_classic(desk: &Desk) {
    wait_for("the new puzzle", || {
        keys(desk, "4");
        field(desk, "sudoku", "givens").filter(|now| now == CLASSIC)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sudoku_is_copied_and_pasted() {
    let mut desk = desk();
    launch(&mut desk, &format!("sudoku --rules latin {EXAMPLE}"));
    // Nobody owns the clipboard yet, which must not stop the program.
    keys(&desk, "ctrl+v ctrl+c");
    wait_for("the copy", || (clipboard(&desk) == EXAMPLE).then_some(()));

    std::fs::remove_file(slot(&desk, "sudoku")).ok();
    launch(&mut desk, "");
    let _owner = offer(&desk, CLASSIC);
    keys(&desk, "ctrl+v");
    wait_for_classic(&desk);
}

/// Presses a key with Ctrl as a hand does, for many frames.
fn hold_with_ctrl(desk: &Desk, key: char) {
    let steps = format!("keydown ctrl sleep .1 keydown {key} sleep .3 keyup {key} sleep .1 keyup ctrl sleep .2");
    xdotool(desk, &steps).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn held_keys_never_empty_the_clipboard() {
    let mut desk = desk();
    launch(&mut desk, &format!("sudoku --rules latin {EXAMPLE}"));
    let _owner = offer(&desk, "kept");
    hold_with_ctrl(&desk, 'x');
    assert_eq!(clipboard(&desk), "kept");
    hold_with_ctrl(&desk, 'c');
    wait_for("the copy", || (clipboard(&desk) == EXAMPLE).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_copied_in_a_file_manager_is_pasted() {
    let (mut desk, file) = (desk(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, CLASSIC).unwrap();
    launch(&mut desk, "");
    let _owner = offer(&desk, &format!("file://{}", file.path().display()));
    keys(&desk, "ctrl+v");
    wait_for_classic(&desk);
}

/// The most memory that the program has held, in MB.
fn peak_memory(desk: &Desk) -> u32 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", desk.program.as_ref().unwrap().0.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<u32>().unwrap() / 1024
}

#[test]
#[ignore = "needs Xvfb"]
fn a_huge_paste_is_not_read_and_a_long_one_comes_whole() {
    let (mut desk, huge) = (desk(), tempfile::NamedTempFile::new().unwrap());
    launch(&mut desk, "");
    huge.as_file().set_len(300 << 20).unwrap();
    let mut xclip = command(&desk, "xclip", "-in -quiet -loops 1 -selection clipboard");
    let mut owner = Running(xclip.arg(huge.path()).stderr(Stdio::null()).spawn().unwrap());
    wait_for("xclip to have given all of it", || {
        keys(&desk, "ctrl+v");
        std::thread::sleep(std::time::Duration::from_millis(500));
        owner.0.try_wait().unwrap()
    });

    let _owner = offer(&desk, &format!("{}{CLASSIC}", "# a long heading\n".repeat(200_000)));
    keys(&desk, "ctrl+v");
    wait_for_classic(&desk);
    assert!(peak_memory(&desk) < 256);
}

#[test]
#[ignore = "needs Xvfb"]
#[cfg(target_os = "linux")]
fn a_dropped_file_opens_and_a_huge_one_is_not_read() {
    let (mut desk, folder) = (desk(), tempfile::tempdir().unwrap());
    let (film, puzzle) = (folder.path().join("film"), folder.path().join("my puzzle.txt"));
    std::fs::File::create(&film).unwrap().set_len(1 << 30).unwrap();
    std::fs::write(&puzzle, CLASSIC).unwrap();
    launch(&mut desk, "");
    for file in [&film, folder.path(), "/dev/zero".as_ref(), &puzzle] {
        drag::drop_file(&desk, file);
    }
    wait_for_classic(&desk);
    assert!(peak_memory(&desk) < 256);
}

/// Goes from a Sudoku to one of its file dialogs, and answers it.
fn choose(desk: &Desk, way_to_share: &str, button: (f32, f32), path: &str) {
    keys(desk, &format!("Escape {way_to_share} Return"));
    wait_for("the dialog to hide the game", || {
        (colour_at(desk, (700.0, 30.0)) == colour_at(desk, (5.0, 5.0))).then_some(())
    });
    // That is Share, whose last button leads on to the files.
    let before = colour_at(desk, SHARE_BUTTON);
    keys(desk, "Down Return");
    wait_for("the next dialog", || (colour_at(desk, SHARE_BUTTON) != before).then_some(()));
    click(desk, button, 1);
    let zenity = || xdotool(desk, "getactivewindow getwindowname").filter(|name| name != "Salagiochi");
    wait_for("zenity", zenity);
    // The path is pasted, since the dialog loses letters that are typed quickly.
    let _owner = offer(desk, path);
    keys(desk, "ctrl+l");
    wait_for("zenity to take the path", || {
        for step in ["ctrl+a ctrl+v", "Return"] {
            keys(desk, step);
            std::thread::sleep(std::time::Duration::from_millis(500));
        }
        zenity().is_none().then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sudoku_is_saved_to_a_file_and_opened_again() {
    let (mut desk, folder) = (desk(), tempfile::tempdir().unwrap());
    let file = folder.path().join("puzzle.txt").display().to_string();
    launch(&mut desk, &format!("sudoku {CLASSIC} --window 900x650"));
    choose(&desk, "Down Down Down Right", SAVE_FILE, &file);
    assert_eq!(wait_for("the file", || std::fs::read_to_string(&file).ok()).trim(), CLASSIC);

    desk = super::desk();
    // A dealt puzzle has no clues to edit, and gives way with no question.
    launch(&mut desk, "sudoku --rules latin --seed 1 --window 900x650");
    choose(&desk, "Down Down Down", OPEN_FILE, &file);
    wait_for_classic(&desk);
}
