//! Windows. The program is a console one, so that pipes and exit statuses work.

use super::{News, bit_if, window_size};
use crate::platform::{CALM, CONTRAST, LIGHT};
use macroquad::miniquad::{conf, window};
use std::sync::mpsc::Sender;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Accessibility::{HCF_HIGHCONTRASTON, HIGHCONTRASTW};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, SPI_GETCLIENTAREAANIMATION, SPI_GETHIGHCONTRAST, SystemParametersInfoW,
};

pub use super::files::choose_file;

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
        // SAFETY: the call takes nothing, and writing to a console that has gone only fails.
        unsafe { FreeConsole() };
    }
}

pub fn show_without_console(line: &str) {
    if console_users() == 0 {
        let dialog = rfd::MessageDialog::new().set_title("Salagiochi").set_level(rfd::MessageLevel::Error);
        dialog.set_description(line).show();
    }
}

/// miniquad ends the program when a folder or a locked file is dropped on it.
extern "system" fn refuse_drops(window: HWND, _: isize) -> i32 {
    // SAFETY: Windows has just passed this handle.
    unsafe { DragAcceptFiles(window, 0) };
    1
}

pub fn open(_: &Sender<News>) -> System {
    // SAFETY: the callback has the signature that Windows expects, and ignores the last argument.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(refuse_drops), 0) };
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

pub fn preferences() -> Option<u32> {
    let theme = windows_registry::CURRENT_USER.open(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize");
    let light = theme.and_then(|theme| theme.get_u32("AppsUseLightTheme")).is_ok_and(|light| light != 0);
    let mut contrast = HIGHCONTRASTW { cbSize: size_of::<HIGHCONTRASTW>() as u32, ..Default::default() };
    let mut animated = 1_i32;
    // SAFETY: each call is given a place of the type and size that it writes.
    unsafe {
        SystemParametersInfoW(SPI_GETHIGHCONTRAST, contrast.cbSize, (&raw mut contrast).cast(), 0);
        SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animated).cast(), 0);
    }
    let contrasted = contrast.dwFlags & HCF_HIGHCONTRASTON != 0;
    Some(bit_if(light, LIGHT) | bit_if(contrasted, CONTRAST) | bit_if(animated == 0, CALM))
}

/// There is no waiting on miniquad's input here, so the loop naps.
pub fn wait_for_input(_: &System, _: std::time::Duration) -> Option<bool> {
    None
}
