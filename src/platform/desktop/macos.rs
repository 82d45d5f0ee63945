//! macOS.

use super::files::Choice;
use super::{News, bit_if};
use crate::platform::{CALM, CONTRAST, LIGHT};
use macroquad::miniquad::{conf, window};
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSApplicationPresentationOptions};
use std::process::Command;
use std::sync::mpsc::Sender;

const OPEN_SCRIPT: &str = "activate\nPOSIX path of (choose file)";
const SAVE_SCRIPT: &str =
    "on run argv\nactivate\nPOSIX path of (choose file name default name (item 1 of argv))\nend run";
/// The end of AppleScript's message when the player cancels.
const CANCELLED: &str = "(-128)";

pub struct System {
    /// What miniquad was last told. It flips the window whenever this changes, whoever made it full screen.
    flipped: bool,
}

pub fn check_display() -> Result<(), String> {
    Ok(())
}

pub fn prepare(_: &mut conf::Conf) {}

pub fn open(_: &Sender<News>) -> System {
    System { flipped: false }
}

pub fn size_unit() -> f32 {
    window::dpi_scale()
}

/// The system is asked, since the title bar's green button also makes the window full screen.
pub fn floats(_: &System) -> bool {
    let options = MainThreadMarker::new().map(|main| NSApplication::sharedApplication(main).presentationOptions());
    options.is_some_and(|options| !options.contains(NSApplicationPresentationOptions::FullScreen))
}

pub fn toggle_fullscreen(system: &mut System) {
    system.flipped = !system.flipped;
    window::set_fullscreen(system.flipped);
}

/// Another process shows the dialog. Ours could do so only on the main thread, in the middle of a frame.
pub fn choose_file(name: Option<&str>) -> Choice {
    let script = if name.is_some() { SAVE_SCRIPT } else { OPEN_SCRIPT };
    match Command::new("/usr/bin/osascript").args(["-e", script]).args(name).output() {
        Ok(answer) if answer.status.success() => {
            Choice::File(String::from_utf8_lossy(&answer.stdout).trim_end_matches('\n').into())
        }
        Ok(answer) if String::from_utf8_lossy(&answer.stderr).contains(CANCELLED) => Choice::Cancelled,
        _ => Choice::NoDialog,
    }
}

pub fn preferences() -> Option<u32> {
    let read = |domain, key| Command::new("/usr/bin/defaults").args(["read", domain, key]).output().ok();
    let is_on = |key| read("com.apple.universalaccess", key).is_some_and(|answer| answer.stdout.starts_with(b"1"));
    // In the light appearance this key does not exist.
    let light = !read("-g", "AppleInterfaceStyle")?.stdout.starts_with(b"Dark");
    Some(bit_if(light, LIGHT) | bit_if(is_on("increaseContrast"), CONTRAST) | bit_if(is_on("reduceMotion"), CALM))
}

/// There is no waiting on miniquad's input here, so the loop naps.
pub fn wait_for_input(_: &System, _: std::time::Duration) -> Option<bool> {
    None
}
