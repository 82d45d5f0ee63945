//! A seeded monkey at the real window. `MONKEY_EVENTS` chooses a longer run.

use super::*;
use quad_rand::RandGenerator;
use std::io::Read;
use std::process::Stdio;

const KEYS: &str =
    "Up Down Left Right Return space h h h f r y n p 1 5 9 0 plus minus Tab Escape F1 ctrl+z ctrl+c ctrl+v ctrl+s";

#[test]
#[ignore = "needs Xvfb"]
fn the_window_outlasts_the_monkey() {
    let events = std::env::var("MONKEY_EVENTS").map_or(200, |text| text.parse().expect("a whole number"));
    let (chance, names) = (RandGenerator::new(), KEYS.split(' ').collect::<Vec<_>>());
    let below = |n: usize| chance.rand() as usize % n;
    let mut desk = desk();
    for game in ["mines", "pacman", "sudoku"] {
        launch_with(&mut desk, &format!("{game} --window 500x400"), Stdio::piped());
        let window = xdotool(&desk, "getactivewindow").unwrap();
        let event = |_| match below(40) {
            0 => format!("windowsize {window} {} {} sleep 0.05", 400 + below(200), 330 + below(200)),
            1..16 => format!(
                "mousemove --window {window} {} {} click --delay 8 {}",
                below(400),
                below(330),
                [1, 1, 1, 2, 3, 4, 5][below(7)]
            ),
            _ => format!("key --delay 16 {}", names[below(names.len())]),
        };
        for _ in 0..events / 20 {
            xdotool(&desk, &(0..20).map(event).collect::<Vec<_>>().join(" "));
        }
        // The monkey may have opened a file dialog, which has the keyboard now. The program must still answer a key.
        let muted = field(&desk, "settings", "muted").unwrap_or("false".into());
        wait_for("an answer to M", || {
            xdotool(&desk, &format!("windowactivate --sync {window} key Escape m sleep 0.4"));
            field(&desk, "settings", "muted").filter(|now| *now != muted)
        });
        let mut program = desk.program.take().unwrap();
        let (mut errors, mut said) = (program.0.stderr.take().unwrap(), String::new());
        xdotool(&desk, "search --class zenity windowkill");
        drop(program);
        errors.read_to_string(&mut said).unwrap();
        assert!(!said.contains("panicked"), "{said}");
    }
    let mut saves = slot(&desk, "mines").parent().unwrap().read_dir().unwrap();
    assert!(!saves.any(|file| file.unwrap().file_name().to_string_lossy().contains("kept")));
}
