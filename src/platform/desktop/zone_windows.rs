//! The time zone of Windows' own settings.

/// `TIME_ZONE_INFORMATION`. A bias is in minutes behind UTC, and each period has a name and a date before its own.
#[repr(C)]
struct Zone {
    bias: i32,
    standard: [u16; 40],
    standard_bias: i32,
    daylight: [u16; 40],
    daylight_bias: i32,
}

const STANDARD: u32 = 1;
const DAYLIGHT: u32 = 2;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetTimeZoneInformation(zone: &mut Zone) -> u32;
}

/// Seconds by which the local clock is now ahead of UTC.
pub fn utc_offset() -> i32 {
    let mut zone = Zone { bias: 0, standard: [0; 40], standard_bias: 0, daylight: [0; 40], daylight_bias: 0 };
    let seasonal = match GetTimeZoneInformation(&mut zone) {
        STANDARD => zone.standard_bias,
        DAYLIGHT => zone.daylight_bias,
        _ => 0,
    };
    -60 * (zone.bias + seasonal)
}

/// Windows keeps no copy of the zone in the process.
pub fn reload() {}
