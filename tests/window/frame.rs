//! The window itself: its size, full screen, and a display that cannot show it.

use super::*;

fn wait_for_size(desk: &Desk, size: &str) {
    wait_for(size, || xdotool(desk, "getactivewindow getwindowgeometry").filter(|facts| facts.ends_with(size)));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_size_survives_a_kill_and_is_never_the_screens() {
    let mut desk = desk();
    launch(&mut desk, &format!("sudoku --rules latin {EXAMPLE}"));
    select_last_cell(&desk);
    xdotool(&desk, "getactivewindow windowsize 900 650").unwrap();
    wait_until(&desk, "window", "width", "900");
    keys(&desk, "F11");
    wait_for_size(&desk, "1400x1000");
    // Longer than a size takes to be kept.
    std::thread::sleep(std::time::Duration::from_secs(1));
    keys(&desk, "9");
    wait_until(&desk, "sudoku", "position", "1");

    launch(&mut desk, "--window 500x400");
    wait_for_size(&desk, "500x400");
    launch(&mut desk, "");
    wait_for_size(&desk, "900x650");
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_is_entered_and_left_without_a_pause() {
    let mut desk = desk();
    launch(&mut desk, &format!("sudoku --rules latin {EXAMPLE} --window 1280x800"));
    select_last_cell(&desk);
    for (size, typed, moves) in [("1400x1000", "9", "1"), ("1280x800", "Left 5", "2")] {
        keys(&desk, "F11");
        wait_for_size(&desk, size);
        keys(&desk, typed);
        wait_until(&desk, "sudoku", "position", moves);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_opengl_it_says_so_in_one_line() {
    let desk = desk_with(&["-extension", "GLX"]);
    let output = command(&desk, PROGRAM, "").env("__EGL_VENDOR_LIBRARY_FILENAMES", "none").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.starts_with("salagiochi: cannot open a window: OpenGL") && said.lines().count() == 1, "{said}");
    assert_eq!(output.status.code(), Some(1));
}
