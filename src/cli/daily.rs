//! `salagiochi daily`: the codes of a day's games.

use super::tool::{self, Stop, Tool};
use crate::date::{self, Day};
use crate::storage::games::{self, GAMES};
use crate::storage::share;
use crate::{app, platform};
use clap::Args;
use nanoserde::SerJson;
use std::time::UNIX_EPOCH;

#[derive(Args)]
pub struct Arguments {
    /// The day [default: today, by the local clock]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    date: Option<Day>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Line {
    date: String,
    game: String,
    code: String,
    link: Option<String>,
}

fn day(text: &str) -> Result<Day, String> {
    date::from_iso(text).ok_or_else(|| "a date is a day from 1970 to 9999, such as 2026-12-25".into())
}

pub fn run(Arguments { date, json }: Arguments, tool: &mut Tool) -> Result<(), Stop> {
    let day = date.unwrap_or_else(|| {
        date::local_day(UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()), platform::utc_offset())
    });
    for game in &GAMES {
        let code = app::daily_code(game, day).ok_or_else(|| Stop::Refused(format!("{}: no code", game.name)))?;
        let link = share::link(platform::site(), &code);
        let text = if json {
            let (date, link) = (date::iso(day), Some(link).filter(|link| *link != code));
            Line { date, game: game.name.into(), code, link }.serialize_json()
        } else {
            format!("{}, {}: {link}", games::say(tool.lang, game, "name"), (game.daily_name)(day, tool.lang))
        };
        tool::print(tool, &(text + "\n"))?;
    }
    Ok(())
}
