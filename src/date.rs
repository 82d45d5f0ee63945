//! Days of the Gregorian calendar.

use chrono::{Datelike, NaiveDate};

/// Days since 1 January 1970.
pub type Day = u32;

const SECONDS_IN_A_DAY: u64 = 86_400;
/// 31 December 9999.
const LAST: Day = 2_932_896;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    /// The month and the day are counted from 1.
    pub month: u32,
    pub day: u32,
}

/// The local day of a moment given in seconds since 1970, where clocks are `utc_offset` seconds ahead.
pub fn local_day(seconds: u64, utc_offset: i32) -> Day {
    (seconds.saturating_add_signed(utc_offset.into()) / SECONDS_IN_A_DAY).min(LAST.into()) as Day
}

/// The day of the week, from 0 for Monday.
pub fn weekday(day: Day) -> usize {
    (day as usize % 7 + 3) % 7
}

pub fn date_of(day: Day) -> Date {
    let date = NaiveDate::from_epoch_days(day.min(LAST) as i32).unwrap_or_default();
    Date { year: date.year() as u32, month: date.month(), day: date.day() }
}

/// `None` for a date that no calendar has, or that is out of range.
pub fn day_of(Date { year, month, day }: Date) -> Option<Day> {
    let days = NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?.to_epoch_days();
    Day::try_from(days).ok().filter(|&day| day <= LAST)
}

/// A day as in 2026-12-25.
pub fn iso(day: Day) -> String {
    let Date { year, month, day } = date_of(day);
    format!("{year}-{month:02}-{day:02}")
}

pub fn from_iso(text: &str) -> Option<Day> {
    let parts: Vec<u32> = text.trim().split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let &[year, month, day] = &parts[..] else { return None };
    day_of(Date { year, month, day })
}

pub fn first_of_month(day: Day) -> Day {
    day + 1 - date_of(day).day
}

pub fn first_of_next_month(day: Day) -> Day {
    first_of_month(first_of_month(day) + 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_days_have_their_dates() {
        let dates = [0, 11_016, 20_812, 47_541, LAST].map(date_of).map(|date| (date.year, date.month, date.day));
        assert_eq!(dates, [(1970, 1, 1), (2000, 2, 29), (2026, 12, 25), (2100, 3, 1), (9999, 12, 31)]);
        assert_eq!([0, 20_812, LAST].map(|day| day_of(date_of(day))), [0, 20_812, LAST].map(Some));
        assert_eq!(day_of(Date { year: 2026, month: 2, day: 29 }), None);
        assert_eq!([weekday(0), weekday(20_812)], [3, 4]);
        assert_eq!([first_of_month(11_016), first_of_next_month(11_016)], [10_988, 11_017]);
    }

    #[test]
    fn the_day_turns_at_local_midnight() {
        let half_past_eleven = 20_812 * SECONDS_IN_A_DAY + 84_600;
        assert_eq!([-3600, 0, 3600].map(|offset| local_day(half_past_eleven, offset)), [20_812, 20_812, 20_813]);
    }
}
