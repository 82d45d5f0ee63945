//! Windows. The program is a console one, so that pipes and exit statuses work.

use super::{News, clipboard, window_size};
use macroquad::miniquad::{conf, window};
use std::ffi::c_void;
use std::io::Write;
use std::sync::mpsc::Sender;

pub use super::dialogs::choose_file;

type Handle = *mut c_void;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(list: *mut u32, length: u32) -> u32;
    safe fn FreeConsole() -> i32;
    safe fn GetCurrentThreadId() -> u32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn EnumThreadWindows(thread: u32, visit: extern "system" fn(Handle, isize) -> i32, extra: isize) -> i32;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragAcceptFiles(window: Handle, accept: i32);
}

pub struct System {
    /// While the window is full screen, the size that it had before.
    before: Option<(u32, u32)>,
}

pub fn check_display() -> Result<(), String> {
    Ok(())
}

fn console_users() -> u32 {
    let mut users = [0; 2];
    // SAFETY: the list is as long as the call is told.
    unsafe { GetConsoleProcessList(users.as_mut_ptr(), users.len() as u32) }
}

/// Closes a console that was opened for this program alone, as by a double click.
pub fn prepare(_: &mut conf::Conf) {
    if console_users() == 1 {
        FreeConsole();
    }
}

pub fn complain(line: &str) {
    writeln!(std::io::stderr(), "{line}").ok();
    if console_users() == 0 {
        rfd::MessageDialog::new()
            .set_title("Salagiochi")
            .set_level(rfd::MessageLevel::Error)
            .set_description(line)
            .show();
    }
}

/// miniquad ends the program when a folder or a locked file is dropped on it.
extern "system" fn refuse_drops(window: Handle, _: isize) -> i32 {
    // SAFETY: Windows has just passed this handle.
    unsafe { DragAcceptFiles(window, 0) };
    1
}

pub fn open() -> System {
    // SAFETY: the callback has the signature that Windows expects, and ignores the last argument.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), refuse_drops, 0) };
    System { before: None }
}

pub fn size_unit() -> f32 {
    1.0
}

pub fn floats(system: &System) -> bool {
    system.before.is_none()
}

pub fn toggle_fullscreen(system: &mut System) {
    window::set_fullscreen(system.before.is_none());
    match system.before.take() {
        // miniquad would leave the window as large as the screen.
        Some((width, height)) => window::set_window_size(width, height),
        None => system.before = Some(window_size()),
    }
}

pub fn copy(_: &mut System, text: &str) -> News {
    clipboard::copy(text)
}

pub fn paste(_: &System, report: Sender<News>) {
    clipboard::paste(&report);
}
