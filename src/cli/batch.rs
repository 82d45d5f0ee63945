//! Running a stream of jobs on every core, with the output in the input's order.

use super::tool::{self, Stop, Tool};
use clap::Args;
use rayon::prelude::*;
use std::time::{Duration, Instant};

const MOST_THREADS: i64 = 1024;
/// Jobs are taken a chunk at a time, so memory is flat. A chunk grows until it is this large or takes this long.
const LARGEST_CHUNK: usize = 4096;
const CHUNK_TIME: Duration = Duration::from_millis(200);
const CHUNK_BYTES: usize = 4 << 20;

/// The options that every tool has.
#[derive(Args, Clone, Copy)]
pub struct Output {
    /// Print one JSON object a line, and nothing else
    #[arg(long)]
    pub json: bool,
    /// How many threads to use [default: every core]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

/// Does `work` for each job, and hands the results in order to `report`, which returns the text to print.
pub fn run<Job: Send, Done: Send>(
    tool: &mut Tool,
    output: Output,
    mut jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
    mut report: impl FnMut(&mut Tool, Done) -> Result<String, Stop>,
) -> Result<(), Stop> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(output.threads.map_or(0, usize::from)).build();
    let threads = threads.map_err(|error| Stop::Refused(error.to_string()))?;
    let (total, mut done, mut length) =
        (jobs.size_hint().1.map(|total| total as u64), 0, threads.current_num_threads());
    loop {
        let (chunk, began) = (jobs.by_ref().take(length).collect::<Vec<_>>(), Instant::now());
        if chunk.is_empty() {
            return Ok(());
        }
        done += chunk.len() as u64;
        let mut bytes = 0;
        for result in threads.install(|| chunk.into_par_iter().map(&work).collect::<Vec<_>>()) {
            let text = report(tool, result)?;
            bytes += text.len();
            tool::print(tool, &text)?;
        }
        tool::progress(tool, done, total);
        if began.elapsed() < CHUNK_TIME && bytes < CHUNK_BYTES {
            length = (2 * length).min(LARGEST_CHUNK);
        }
    }
}
