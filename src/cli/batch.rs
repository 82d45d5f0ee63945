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
/// The address space that glibc asks for to give a thread its own heap.
const THREAD_ROOM: usize = 128 << 20;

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

/// The options of a tool that deals or plays many games.
#[derive(Args)]
pub struct Many {
    /// How many
    #[arg(long, value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
    pub count: u64,
    #[command(flatten)]
    pub output: Output,
}

/// Does `work` for each number below the count, and hands the results in order to `report`, which returns the text to print.
pub fn run<Done: Send>(
    tool: &mut Tool,
    many: &Many,
    work: impl Fn(u64) -> Done + Sync,
    report: impl FnMut(&mut Tool, Done) -> Result<String, Stop>,
) -> Result<(), Stop> {
    let mut numbers = 0..many.count;
    let take = |chunk: &mut Vec<u64>, length| chunk.extend(numbers.by_ref().take(length));
    run_chunks(tool, many.output, Some(many.count), take, |chunk| chunk.drain(..).map(&work).collect(), report)
}

/// Runs work that takes many jobs at once and gives any number of results, and reports those in order.
///
/// `take` adds up to so many jobs to an empty chunk, and none only at the end.
pub fn run_chunks<Job, Done: Send>(
    tool: &mut Tool,
    output: Output,
    total: Option<u64>,
    mut take: impl FnMut(&mut Vec<Job>, usize) + Send,
    work: impl Fn(&mut Vec<Job>) -> Vec<Done> + Sync,
    mut report: impl FnMut(&mut Tool, Done) -> Result<String, Stop>,
) -> Result<(), Stop> {
    let threads = output.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
    let (threads, mut done) = (affordable(threads), 0);
    let mut refill = |chunk: &mut Vec<Job>, length| {
        chunk.clear();
        take(chunk, length);
        !chunk.is_empty()
    };
    let mut print = |(count, results): (usize, Vec<Done>)| {
        for result in results {
            let text = report(tool, result)?;
            tool::print(tool, &text)?;
        }
        done += count as u64;
        tool::progress(tool, done, total);
        // The output is flushed, since the next chunk may be long in coming.
        tool::flush(tool)
    };
    let paced = |chunk: &mut Vec<Job>, length: &mut usize| {
        let (count, began) = (chunk.len(), Instant::now());
        let results = work(chunk);
        *length = next_length(*length, began.elapsed());
        (count, results)
    };
    if threads > 1 {
        return run_on_workers(threads, refill, paced, print);
    }
    let (mut chunk, mut length) = (Vec::new(), 1);
    while refill(&mut chunk, length) {
        print(paced(&mut chunk, &mut length))?;
    }
    Ok(())
}

/// `refill` says whether it found any job. `paced` does a chunk, and sets the length of the next.
fn run_on_workers<Job, Done: Send>(
    threads: usize,
    refill: impl FnMut(&mut Vec<Job>, usize) -> bool + Send,
    paced: impl Fn(&mut Vec<Job>, &mut usize) -> Done + Sync,
    print: impl FnMut(Done) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // glibc keeps freed memory up to twice the largest block yet freed. Without this one, it gives back the chunks' text
    // as it is printed, and the workers lose a tenth of their time to page faults.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(KEPT_BYTES)));
    // A chunk's place in the queue is booked as it is read, and filled when it is done.
    let (book, queue) = mpsc::sync_channel(CHUNKS_AHEAD * threads);
    let (refill, paced) = (&Mutex::new(refill), &paced);
    thread::scope(|scope| {
        for book in std::iter::repeat_n(book, threads) {
            let worker = move || -> Option<()> {
                let (mut chunk, mut length) = (Vec::new(), 1);
                loop {
                    let (fill, place) = mpsc::sync_channel(1);
                    let mut refill = refill.lock().ok()?;
                    book.send(place).ok()?;
                    if !refill(&mut chunk, length) {
                        return None;
                    }
                    drop(refill);
                    fill.send(paced(&mut chunk, &mut length)).ok()?;
                }
            };
            thread::Builder::new().spawn_scoped(scope, worker).map_err(|error| Stop::Refused(error.to_string()))?;
        }
        queue.into_iter().map_while(|place| place.recv().ok()).try_for_each(print)
    })
}

/// As many of the threads as a cap on the address space leaves room for. The room is only reserved, never touched.
fn affordable(threads: usize) -> usize {
    // One share of the room is kept for the first thread.
    let mut shares = vec![Vec::<u8>::new(); threads + 1];
    let reserved = shares.iter_mut().map_while(|room| room.try_reserve_exact(THREAD_ROOM).ok()).count();
    std::hint::black_box(shares);
    reserved.saturating_sub(1).max(1)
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
