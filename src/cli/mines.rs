//! `salagiochi mines`.

use super::tool::Stop;
use super::{open_window, size};
use crate::app::{Launch, Request};
use crate::minesweeper;
use clap::Args;

#[derive(Args)]
pub struct Arguments {
    /// Columns and rows, each from 1 to 255
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// How many mines, from 0 to one less than the cells
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<u32>,
    /// What the first click finds: `opening` (an open area) or `safe` (no mine)
    #[arg(long)]
    deal: Option<String>,
    /// The same seed and first click give the same board
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
}

pub fn run(arguments: Arguments, launch: Launch) -> Result<(), Stop> {
    let request = match &arguments {
        Arguments { size: None, mines: None, deal: None, seed: None } => Request::Continue("mines"),
        Arguments { size, mines, deal, .. } => {
            Request::Minesweeper(minesweeper::setup(*size, *mines, deal.as_deref()).map_err(Stop::Usage)?)
        }
    };
    open_window(Launch { request, seed: arguments.seed, ..launch })
}
