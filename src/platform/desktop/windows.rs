//! Windows. The program is a console one, so that pipes and exit statuses work.

use super::{News, bit_if, clipboard, window_size};
use crate::platform::{CALM, CONTRAST, LIGHT};
use macroquad::miniquad::{conf, window};
use std::ffi::{c_char, c_void};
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
    fn SystemParametersInfoW(action: u32, size: u32, answer: *mut c_void, broadcast: u32) -> i32;
}

#[link(name = "advapi32")]
unsafe extern "system" {
    fn RegGetValueA(
        root: isize,
        key: *const c_char,
        name: *const c_char,
        kinds: u32,
        kind: *mut u32,
        value: *mut u32,
        size: *mut u32,
    ) -> i32;
}

/// `HIGHCONTRASTW`.
#[repr(C)]
struct HighContrast {
    size: u32,
    flags: u32,
    scheme: *mut u16,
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

pub fn open(_: &Sender<News>) -> System {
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

pub fn preferences() -> Option<u32> {
    const CURRENT_USER: isize = 0x8000_0001_u32 as i32 as isize;
    const ONLY_A_DWORD: u32 = 0x10;
    const GET_HIGH_CONTRAST: u32 = 0x42;
    const HIGH_CONTRAST_ON: u32 = 1;
    const GET_CLIENT_AREA_ANIMATION: u32 = 0x1042;
    let (key, name) = (cr"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize", c"AppsUseLightTheme");
    let (mut light, mut size, mut animated) = (0_u32, 4, 1_i32);
    let mut contrast = HighContrast { size: size_of::<HighContrast>() as u32, flags: 0, scheme: std::ptr::null_mut() };
    // SAFETY: each call is given a place of the type and size that it writes.
    let found = unsafe {
        SystemParametersInfoW(GET_HIGH_CONTRAST, contrast.size, (&raw mut contrast).cast(), 0);
        SystemParametersInfoW(GET_CLIENT_AREA_ANIMATION, 0, (&raw mut animated).cast(), 0);
        RegGetValueA(
            CURRENT_USER,
            key.as_ptr(),
            name.as_ptr(),
            ONLY_A_DWORD,
            std::ptr::null_mut(),
            &mut light,
            &mut size,
        ) == 0
    };
    let contrasted = contrast.flags & HIGH_CONTRAST_ON != 0;
    Some(bit_if(found && light != 0, LIGHT) | bit_if(contrasted, CONTRAST) | bit_if(animated == 0, CALM))
}

/// There is no waiting on miniquad's input here, so the loop naps.
pub fn wait_for_input(_: &System, _: std::time::Duration) -> Option<bool> {
    None
}
