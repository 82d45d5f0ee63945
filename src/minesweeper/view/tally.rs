//! What there is to say of a finished game: its figures, and the coach's verdict.

use super::{State, coach};
use crate::minesweeper::attempt;
use crate::minesweeper::coach::proof::Proof;
use crate::minesweeper::coach::review::{self, Verdict};
use crate::minesweeper::coach::sentences::{self, Telling};
use crate::minesweeper::engine::position;
use crate::minesweeper::figures::{self, Bbbv, Make};
use crate::minesweeper::rules::{self, Act, Face, Game, Status};
use crate::shell;
use crate::words::{self, Lang, say};

/// The faces that the result explains, each with its key among the words.
pub const LEGEND: [(Face, &str); 4] =
    [(Face::Cleared, "cleared"), (Face::FatalMine, "fatal"), (Face::Mine, "unflagged"), (Face::WrongFlag, "wrong")];

#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub bbbv: Bbbv,
    pub make: Make,
}

#[derive(Clone, Debug)]
pub struct Tally {
    pub figures: Figures,
    /// The flag to blame, if it was lost by opening around a number.
    pub wrong_flag: Option<rules::Cell>,
    /// Whether the player had flagged every mine, which a win does anyway.
    pub has_all_flags: bool,
    /// The review's verdict on the move that lost.
    verdict: Option<Verdict>,
    /// A safe cell that could have been opened instead, or why the wrong flag could be known to be wrong.
    pub missed: Option<Proof>,
    /// How many cells show each face of the [`LEGEND`].
    pub faces: [usize; 4],
}

/// After a loss whether it could have been avoided, and after a win its rank. The sentences are marked.
pub struct Remark {
    pub heading: String,
    pub brief: String,
    /// The same with its proof, where it has one.
    pub full: String,
}

pub fn count(game: &Game) -> Figures {
    Figures { bbbv: figures::bbbv(game), make: game.board.as_ref().map(figures::make).unwrap_or_default() }
}

pub fn of(game: &Game) -> Option<Tally> {
    let last = game.moves.last().filter(|_| rules::is_over(game))?;
    let verdict = (game.status == Status::Lost).then(|| {
        let mut job = review::start(game, game.moves.len() - 1);
        while !review::is_done(&job, game) {
            review::advance(&mut job, game);
        }
        job.verdicts[0]
    });
    let before = review::after(game, game.moves.len() - 1);
    let is_wrong = |&cell: &rules::Cell| last.act == Act::Chord && rules::face(game, cell) == Face::WrongFlag;
    let wrong_flag = rules::neighbours(game.size, last.cell).find(is_wrong);
    let missed = match (wrong_flag, verdict) {
        (Some(flag), _) => coach::proof_of_safety(&position::seen(&before), flag),
        (_, Some(Verdict::Needless(_))) => coach::safe_hint(&position::seen(&before), last.cell),
        _ => None,
    };
    let mut faces = [0; 4];
    let shown = rules::cells(game.size).map(|cell| rules::face(game, cell));
    for line in shown.filter_map(|face| LEGEND.iter().position(|line| line.0 == face)) {
        faces[line] += 1;
    }
    let has_all_flags = before.flags == game.size.mines;
    Some(Tally { figures: count(game), wrong_flag, has_all_flags, verdict, missed, faces })
}

pub fn share_cleared(game: &Game) -> f32 {
    game.safe_opened as f32 / rules::safe_cells(game.size) as f32
}

/// Rounded down, so that it says 100% only of a cleared board.
pub fn cleared_in_words(game: &Game, lang: Lang) -> String {
    let percent = game.safe_opened * 100 / rules::safe_cells(game.size);
    words::fill(lang, "mines.cleared", &[("percent", &percent.to_string())])
}

/// The result's title, and the line under it.
pub fn headline(game: &Game, lang: Lang) -> (String, String) {
    if game.status == Status::Won {
        let time = words::precise_clock(lang, game.clock_ms.into());
        (say(lang, "won"), words::fill(lang, "mines.won.detail", &[("time", &time)]))
    } else {
        (say(lang, "mines.lost"), cleared_in_words(game, lang))
    }
}

/// Time, 3BV, 3BV/s, clicks and efficiency, each after its label.
pub fn figures(game: &Game, bbbv: Bbbv, lang: Lang) -> [(String, String); 5] {
    let solved = if game.status == Status::Won { String::new() } else { format!("{}/", bbbv.cleared) };
    [
        ("time", words::precise_clock(lang, game.clock_ms.into())),
        ("mines.bbbv", format!("{solved}{}", bbbv.total)),
        ("mines.speed", figures::speed(game, bbbv).map_or("–".to_owned(), |speed| words::decimal(lang, speed, 2))),
        ("mines.clicks", words::number(lang, game.moves.len() as i64)),
        ("mines.efficiency", format!("{:.0}%", 100.0 * figures::efficiency(game, bbbv))),
    ]
    .map(|(key, value)| (say(lang, key), value))
}

/// The figures that have no well of their own, on one line. With `all`, the others too.
pub fn in_a_line(game: &Game, counted: Figures, all: bool, lang: Lang) -> String {
    let [_, bbbv, speed, _, efficiency] = figures(game, counted.bbbv, lang);
    let pace =
        [bbbv, speed, efficiency].into_iter().filter(|_| all).map(|(label, value)| format!("{label} {value} · "));
    String::from_iter(pace) + &sentences::make_in_words(counted.make, lang)
}

/// See [`sentences::sentence`] for `spoken`.
pub fn remark(state: &State, tally: &Tally, spoken: Option<bool>, lang: Lang) -> Option<Remark> {
    let (key, value) = match (tally.verdict, state.shell.tag.rank) {
        _ if tally.wrong_flag.is_some() => ("misflagged", String::new()),
        (Some(Verdict::Needless(_)), _) if tally.missed.is_some() => ("avoidable", String::new()),
        (Some(Verdict::Forced(risk)), _) if risk < 1.0 => ("unlucky", words::percent(risk)),
        (Some(Verdict::Forced(_)), _) => ("doomed", String::new()),
        (Some(_), _) => return None,
        (None, Some(rank)) => {
            let (heading, sentence) = shell::time_rank(rank, lang);
            return Some(Remark { heading, brief: sentence.clone(), full: sentence });
        }
        (None, None) if attempt::is_helped(&state.attempt) => ("helped", String::new()),
        (None, None) => return None,
    };
    let mut brief = words::fill(lang, &format!("mines.remark.{key}.detail"), &[("value", &value)]);
    let telling = if tally.wrong_flag.is_some() { Telling::WrongFlag } else { Telling::Whole };
    let mut full = tally.missed.as_ref().map_or(brief.clone(), |hint| sentences::sentence(hint, telling, spoken, lang));
    if tally.wrong_flag.is_some() && tally.missed.is_none() {
        full += &format!(" {}", say(lang, "mines.remark.unproved"));
    } else if tally.wrong_flag.is_none() && tally.verdict == Some(Verdict::Needless(1.0)) {
        [brief, full] = [brief, full].map(|sentence| format!("{} {sentence}", say(lang, "mines.remark.proven")));
    }
    Some(Remark { heading: say(lang, &format!("mines.remark.{key}")), brief, full })
}

pub fn spoken(state: &State, tally: &Tally, turned: bool, lang: Lang) -> String {
    let (title, detail) = headline(&state.attempt.game, lang);
    let remark = remark(state, tally, Some(turned), lang);
    let remark = remark.map_or(String::new(), |remark| format!("{}. {}", remark.heading, remark.full));
    format!("{title}{} {detail}. {remark}", if title.ends_with('!') { "" } else { "." })
}
