//! A proof as a sentence.

use super::odds::Odds;
use super::position::Position;
use super::proof::{self, Proof, Rule};
use super::rules::{self, Cell};
use crate::words::{self, Lang, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    /// The reason alone, which leaves the move to the player.
    Reason,
    /// The reason and the move, pointing at marks on the board.
    Whole,
    /// The same, for a safe cell that has a flag on it.
    WrongFlag,
    /// With coordinates in place of marks.
    Written,
}

/// A chance in whole percent. Only certainty is 0 or 100.
pub fn percent(chance: f64) -> u32 {
    let rounded = (chance * 100.0).round() as u32;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// A cell by its row and column, from 1. A `turned` board shows its rows as columns.
pub fn place((x, y): Cell, turned: bool, lang: Lang) -> String {
    let (column, row) = if turned { (y, x) } else { (x, y) };
    words::fill(lang, "mines.say.place", &[("row", &(row + 1).to_string()), ("column", &(column + 1).to_string())])
}

/// A marked sentence.
pub fn sentence(proof: &Proof, telling: Telling, lang: Lang) -> String {
    worded(proof, telling, None, lang)
}

/// The same. If it is `spoken`, which holds whether the board is turned, it names each cell by its [`place`].
pub fn worded(proof: &Proof, telling: Telling, spoken: Option<bool>, lang: Lang) -> String {
    let written = telling == Telling::Written || spoken.is_some();
    let listed = |cells: &[Cell]| {
        let name = |&(x, y): &Cell| spoken.map_or(format!("[{x}, {y}]"), |turned| place((x, y), turned, lang));
        cells.iter().map(name).collect::<Vec<_>>().join(if spoken.is_some() { "; " } else { ", " })
    };
    let places = |numbers: &[(Cell, u8)]| listed(&numbers.iter().map(|number| number.0).collect::<Vec<_>>());
    let phrase = |key: &str, n: usize, values: &[(&str, &str)]| {
        words::count(lang, &format!("mines.proof.{key}"), n as i64, values)
    };
    let line = |key: &str, values: &[(&str, &str)]| words::fill(lang, &format!("mines.proof.{key}"), values);
    let number = |number: Option<&(Cell, u8)>| {
        let Some(&(cell, digit)) = number else { return String::new() };
        // Italian elides its article before "uno" and "otto".
        let name = line(if matches!(digit, 1 | 8) { "the.vowel" } else { "the" }, &[("digit", &digit.to_string())]);
        if written { line("at", &[("name", &name), ("cell", &listed(&[cell]))]) } else { name }
    };
    let named = |key: &str, cells: String| {
        if written { line(&format!("{key}.at"), &[("cells", &cells)]) } else { line(key, &[]) }
    };
    let (first, second, cells) = (number(proof.numbers.first()), number(proof.numbers.get(1)), listed(&proof.cells));
    let zone = named("zone", listed(&proof.shared));
    let numbers = named("numbers", places(&proof.numbers));
    let source = match proof.sources.len() {
        1 if written => number(proof.sources.first()),
        1 => line("circled", &[("name", &number(proof.sources.first()))]),
        _ if written => named("numbers", places(&proof.sources)),
        _ => line("sources", &[]),
    };
    let proves = phrase("proves", proof.sources.len(), &[("source", &source)]);
    let values =
        [("proves", proves.as_str()), ("first", &first), ("second", &second), ("zone", &zone), ("numbers", &numbers)];
    let reason = match proof.rule {
        Rule::Crowded => phrase("crowded", proof.numbers[0].1.into(), &values),
        Rule::Full if proof.known.is_empty() => line("zero", &values),
        Rule::Full => phrase("full", proof.known.len(), &values),
        Rule::Pair { mines, .. } if proof.mines => phrase("limit", mines.into(), &values),
        Rule::Pair { mines, tight } => phrase(if tight { "tight" } else { "shares" }, mines.into(), &values),
        Rule::Several => line("several", &values),
        Rule::Total(0) => line("total.none", &[]),
        Rule::Total(left) => phrase("total", left, &[]),
        Rule::Counted => line("counted", &[]),
        Rule::Guess(_, exact) => line(if exact { "guess" } else { "guess.estimate" }, &[]),
    };
    let target = |key: &str| if written { cells.clone() } else { phrase(key, proof.cells.len(), &[]) };
    let mut ending = match (proof.rule, telling) {
        (_, Telling::Reason) => ".".to_owned(),
        (Rule::Guess(chance, exact), _) => line(
            if exact { "so.guess" } else { "so.estimate" },
            &[("cells", &target("ringed")), ("percent", &percent(chance).to_string())],
        ),
        (_, Telling::WrongFlag) if !written => phrase("so.wrong", proof.cells.len(), &[]),
        _ if proof.mines => phrase("so.mine", proof.cells.len(), &[("cells", &target("red"))]),
        _ => phrase("so.safe", proof.cells.len(), &[("cells", &target("ticked"))]),
    };
    if written && proof.rule != Rule::Full && !proof.sources.is_empty() {
        ending += " ";
        ending += &phrase("given", proof.known.len(), &[("cells", &listed(&proof.known)), values[0]]);
    }
    let mut letters = reason.chars();
    letters.next().map(|letter| letter.to_ascii_uppercase()).into_iter().chain(letters).chain(ending.chars()).collect()
}

/// Of the proofs of a safe cell, one with the fewest numbers and the plainest sentence.
fn plainest(proofs: &[Proof], wanted: impl Fn(&Proof) -> bool) -> Option<&Proof> {
    let weight = |proof: &&Proof| (proof.numbers.len(), matches!(proof.rule, Rule::Pair { tight: true, .. }));
    proofs.iter().filter(|proof| !proof.mines && wanted(proof)).min_by_key(weight)
}

/// The safe cell that is easiest to explain.
pub fn easiest(position: &Position, odds: &Odds) -> Option<Cell> {
    let (found, safe) = (proof::short(position, (0, 0)), proof::safe_cells(position, odds));
    let is_safe = |proof: &Proof| odds.mine[rules::index(position.size, proof.cells[0])] == 0.0;
    let short = plainest(&found.proofs, is_safe).map(|proof| proof.cells[0]);
    short.or_else(|| Some(proof::longer(position, &found.known, safe, (0, 0)).first()?.cells[0]))
}

/// The name of the pattern that a proof follows.
pub fn pattern(proof: &Proof, lang: Lang) -> Option<String> {
    let key = if proof.known.is_empty() { "mines.coach.pattern" } else { "mines.coach.reduced" };
    Some(words::fill(lang, key, &[("name", proof.pattern?)]))
}

/// Why `best` is the cell to open, in plain text, after the name of any pattern that shows it.
pub fn explain(position: &Position, odds: &Odds, best: Option<Cell>, lang: Lang) -> String {
    let Some(cell) = best else { return say(lang, "mines.proof.won") };
    let chance = odds.mine[rules::index(position.size, cell)];
    let mut name = None;
    let proof = if chance > 0.0 {
        proof::bare(Rule::Guess(chance, odds.exact), cell)
    } else {
        let found = proof::short(position, cell);
        let short = plainest(&found.proofs, |proof| proof.cells.contains(&cell)).cloned();
        let mut proof = short.unwrap_or_else(|| proof::long(position, &found.known, cell));
        proof::credit(&mut proof, &found.proofs);
        let behind = |&mine: &Cell| pattern(proof::of_mine(&found.proofs, mine)?, lang);
        name = if proof.rule == Rule::Full { proof.known.iter().find_map(behind) } else { pattern(&proof, lang) };
        Proof { cells: vec![cell], ..proof }
    };
    let marked = name.map_or(String::new(), |name| name + ". ") + &sentence(&proof, Telling::Written, lang);
    words::spans(&marked).map(|(text, _)| text).collect()
}
