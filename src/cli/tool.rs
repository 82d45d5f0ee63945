//! What every tool shares: where it reads, how it prints, how it shows progress and how it ends.

use crate::codec::text::{self, Fault};
use crate::words::{self, Lang};
use either::Either;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufReader, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

pub const BUFFER_BYTES: usize = 1 << 16;
/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);

/// Why a tool stopped early.
pub enum Stop {
    /// The input was refused: status 1.
    Refused(String),
    /// The same, for a cause that is told in the player's language.
    Fault(Fault),
    /// Wrong usage: status 2.
    Usage(String),
    /// Nobody reads the output any more, which is no fault.
    PipeClosed,
}

pub struct Tool {
    pub lang: Lang,
    /// Whole lines not yet written, so that the bar never lands in the middle of one.
    out: String,
    /// A person sees each line as it comes.
    to_terminal: bool,
    bar: ProgressBar,
    /// Whether a record was refused while the others went on.
    blemished: bool,
}

/// Runs a tool, and turns the way it ended into a status. Wrong usage is left for the caller to report.
pub fn run(lang: Lang, work: impl FnOnce(&mut Tool) -> Result<(), Stop>) -> Result<ExitCode, String> {
    let to_terminal = io::stdout().is_terminal();
    let mut tool = Tool { lang, out: String::new(), to_terminal, bar: ProgressBar::hidden(), blemished: false };
    let ended = work(&mut tool);
    tool.bar.finish_and_clear();
    let flushed = flush(&mut tool);
    match ended.and(flushed) {
        Err(Stop::Usage(cause)) => return Err(cause),
        Err(Stop::Refused(cause)) => complain(&mut tool, &cause),
        Err(Stop::Fault(fault)) => complain(&mut tool, &words::fault(lang, &fault)),
        Ok(()) | Err(Stop::PipeClosed) => {}
    }
    Ok(if tool.blemished { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Prints text that ends in a newline.
pub fn print(tool: &mut Tool, text: &str) -> Result<(), Stop> {
    if text.len() >= BUFFER_BYTES {
        return flush(tool).and_then(|()| write(tool, text));
    }
    tool.out += text;
    if tool.to_terminal || tool.out.len() >= BUFFER_BYTES { flush(tool) } else { Ok(()) }
}

pub fn flush(tool: &mut Tool) -> Result<(), Stop> {
    let written = write(tool, &tool.out);
    tool.out.clear();
    written
}

fn write(tool: &Tool, text: &str) -> Result<(), Stop> {
    let write = || io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    if tool.to_terminal { tool.bar.suspend(write) } else { write() }.map_err(|error| unwritable(&error))
}

fn unwritable(error: &io::Error) -> Stop {
    if error.kind() == ErrorKind::BrokenPipe { Stop::PipeClosed } else { failed("output", error) }
}

/// Reports a bad record of that file. The tool goes on, and ends with status 1.
pub fn reject(tool: &mut Tool, name: &str, fault: &Fault) {
    complain(tool, &blame(name, fault, tool.lang));
}

fn complain(tool: &mut Tool, cause: &str) {
    tool.blemished = true;
    warn(tool, cause);
}

/// Says something on standard error that leaves the exit status as it is.
pub fn warn(tool: &mut Tool, cause: &str) {
    tool.bar.suspend(|| writeln!(io::stderr(), "salagiochi: {}", printable(cause)).ok());
}

/// Counts work done, of a total that may be unknown. After a second a bar appears, if standard error is a terminal.
pub fn progress(tool: &mut Tool, done: u64, total: Option<u64>) {
    let bar = &tool.bar;
    if bar.is_hidden() && bar.length().is_none() && bar.elapsed() > PATIENCE {
        let template =
            if total.is_some() { "{wide_bar} {human_pos}/{human_len} {eta}" } else { "{spinner} {human_pos}" };
        bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_length(total.unwrap_or(0));
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.set_position(done);
}

/// A file, or standard input for `-` or none.
pub struct Source {
    pub name: String,
    pub reader: BufReader<Either<File, io::Stdin>>,
}

/// Whether reading may have to wait for another program, or for a person.
pub fn may_wait(source: &Source) -> bool {
    !matches!(source.reader.get_ref(), Either::Left(file) if file.metadata().is_ok_and(|facts| facts.is_file()))
}

pub fn open(path: Option<&Path>) -> Result<Source, Stop> {
    let (name, reader) = match path.filter(|path| *path != Path::new("-")) {
        None => ("<stdin>".into(), Either::Right(io::stdin())),
        Some(path) => {
            let name = path.to_string_lossy().into_owned();
            let file = File::open(path).map_err(|error| failed(&name, &error))?;
            (name, Either::Left(file))
        }
    };
    Ok(Source { name, reader: BufReader::with_capacity(BUFFER_BYTES, reader) })
}

/// The file's name, the line and the cause.
fn blame(name: &str, fault: &Fault, lang: Lang) -> String {
    format!("{name}: {}", words::fault(lang, fault))
}

/// The system could not read or write that file.
pub fn failed(name: &str, error: &io::Error) -> Stop {
    Stop::Refused(format!("{name}: {error}"))
}

pub fn misplaced() -> Stop {
    Stop::Usage("a tool's options and FILE go after its name".into())
}

/// Reads up to one byte more than the limit, so that the caller can tell an input that is over it.
pub fn read_past(source: &mut Source, limit: usize) -> Result<Vec<u8>, Stop> {
    // A buffer that grew by doubling could take twice the limit.
    let mut bytes = Vec::with_capacity(limit + 1);
    let read = source.reader.by_ref().take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| failed(&source.name, &error))?;
    Ok(bytes)
}

/// Reads a whole input of at most `mebibytes`, and parses it.
pub fn read<T>(
    path: Option<&Path>,
    mebibytes: usize,
    lang: Lang,
    parse: impl Fn(&[u8]) -> Result<T, Fault>,
) -> Result<T, Stop> {
    let (mut source, limit) = (open(path)?, mebibytes << 20);
    let bytes = read_past(&mut source, limit)?;
    let too_large = || text::fault("fault.large", [("limit", format!("{mebibytes} MiB"))]);
    let parsed = if bytes.len() > limit { Err(too_large()) } else { parse(&bytes) };
    parsed.map_err(|fault| Stop::Refused(blame(&source.name, &fault, lang)))
}

/// A file's name or a link may hold anything, and must neither steer the terminal nor turn the line around.
pub fn printable(line: &str) -> String {
    let turns = |letter| matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    line.replace(|letter: char| letter.is_control() || turns(letter), "?")
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Stop> {
    std::fs::write(path, bytes).map_err(|error| failed(&path.to_string_lossy(), &error))
}

/// A random seed, for a tool that was given no `--seed`.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}
