//! The time zone as the C library has it, which honours `TZ`.

unsafe extern "C" {
    fn tzset();
}

/// Seconds by which the local clock is now ahead of UTC.
pub fn utc_offset() -> i32 {
    // SAFETY: zeroes are a valid `tm`, both pointers outlive the call, and this program never changes its environment.
    unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut local);
        local.tm_gmtoff as i32
    }
}

/// `localtime_r` need not notice that the system has moved to another zone.
pub fn reload() {
    // SAFETY: it takes the same lock as `localtime_r`, and this program never changes its environment.
    unsafe { tzset() }
}
