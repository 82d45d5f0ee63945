//! Running a stream of jobs on every core, with the output in the input's order.
//!
//! Each worker reads a chunk of jobs for itself while the others work, and the first thread prints.

use super::tool::{self, Stop, Tool};
use clap::Args;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const MOST_THREADS: i64 = 1024;
/// A chunk grows until it is this large or takes this long, so memory is flat and the workers end together.
const LARGEST_CHUNK: usize = 2048;
const CHUNK_TIME: Duration = Duration::from_millis(10);
/// How many chunks for each worker may wait behind a slow one.
const CHUNKS_AHEAD: usize = 8;
const KEPT_BYTES: usize = 4 << 20;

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
pub fn run<Job, Done: Send>(
    tool: &mut Tool,
    output: Output,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    report: impl FnMut(&mut Tool, Done) -> Result<String, Stop>,
) -> Result<(), Stop> {
    run_chunks(tool, output, jobs, |chunk| chunk.drain(..).map(&work).collect(), report)
}

/// The same for work that takes many jobs at once, and gives any number of results for them.
pub fn run_chunks<Job, Done: Send>(
    tool: &mut Tool,
    output: Output,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(&mut Vec<Job>) -> Vec<Done> + Sync,
    mut report: impl FnMut(&mut Tool, Done) -> Result<String, Stop>,
) -> Result<(), Stop> {
    let threads = output.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
    let (total, mut done, mut jobs) = (jobs.size_hint().1.map(|total| total as u64), 0, jobs.fuse());
    let mut print = |(count, results): (usize, Vec<Done>)| {
        for result in results {
            let text = report(tool, result)?;
            tool::print(tool, &text)?;
        }
        done += count as u64;
        tool::progress(tool, done, total);
        Ok(())
    };
    let paced = |chunk: &mut Vec<Job>, length: &mut usize| {
        let (count, began) = (chunk.len(), Instant::now());
        let results = work(chunk);
        *length = next_length(*length, began.elapsed());
        (count, results)
    };
    if threads == 1 {
        let (mut chunk, mut length) = (Vec::new(), 1);
        while refill(&mut chunk, &mut jobs, length) {
            print(paced(&mut chunk, &mut length))?;
        }
        return Ok(());
    }
    // glibc keeps freed memory up to twice the largest block yet freed. Without this one, it gives back the chunks' text
    // as it is printed, and the workers lose a tenth of their time to page faults.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(KEPT_BYTES)));
    // A chunk's place in the queue is booked as it is read, and filled when it is done.
    let (book, queue) = mpsc::sync_channel(CHUNKS_AHEAD * threads);
    let (jobs, paced) = (&Mutex::new(jobs), &paced);
    thread::scope(|scope| {
        for book in std::iter::repeat_n(book, threads) {
            let worker = move || -> Option<()> {
                let (mut chunk, mut length) = (Vec::new(), 1);
                loop {
                    let (fill, place) = mpsc::sync_channel(1);
                    let mut jobs = jobs.lock().ok()?;
                    book.send(place).ok()?;
                    if !refill(&mut chunk, &mut *jobs, length) {
                        return None;
                    }
                    drop(jobs);
                    fill.send(paced(&mut chunk, &mut length)).ok()?;
                }
            };
            thread::Builder::new().spawn_scoped(scope, worker).map_err(|error| Stop::Refused(error.to_string()))?;
        }
        queue.into_iter().map_while(|place| place.recv().ok()).try_for_each(print)
    })
}

fn refill<Job>(chunk: &mut Vec<Job>, jobs: &mut impl Iterator<Item = Job>, length: usize) -> bool {
    chunk.clear();
    chunk.extend(jobs.take(length));
    !chunk.is_empty()
}

fn next_length(length: usize, took: Duration) -> usize {
    if took < CHUNK_TIME {
        (2 * length).min(LARGEST_CHUNK)
    } else if took > 4 * CHUNK_TIME {
        length.div_ceil(2)
    } else {
        length
    }
}
