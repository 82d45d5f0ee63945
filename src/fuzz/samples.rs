//! Valid input for each reader, to be damaged: the samples in `tests`, and each in the other forms that it may take.

use super::slots;
use crate::minesweeper::formats::{reports, text};
use crate::storage::games::GAMES;
use crate::storage::share;
use crate::words::Lang;
use std::fs;

fn sample(path: &str) -> String {
    fs::read_to_string(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn seeds(reader: &str) -> Vec<Vec<u8>> {
    let codes = sample("codes/format-1.txt").replace('\r', "");
    let games: Vec<_> = codes.split("\n\n").filter_map(|game| game.split_once('\n')).collect();
    let texts = |texts: &[&str]| texts.iter().map(|text| text.as_bytes().to_vec()).collect();
    match reader {
        "saves" => (0..).zip(slots()).map(|(pick, (slot, _))| save(pick, slot.name)).collect(),
        "exports" => exports(&sample("exports/format-1.json")),
        "codes" => games.iter().flat_map(|(code, _)| code_forms(code)).collect(),
        "replays" => texts(&[games[1].1, "# a game\nLEVEL 21\n0 left\n300 up # late\n300 down\n900 right\n"]),
        "boards" => {
            let board = text::read_board(games[0].1.as_bytes()).unwrap();
            let json = reports::info(&board, true, Lang::English);
            [texts(&[games[0].1, &json, "Mine\n3x2x1\n*..\n...\n", "*.\n..\n"]), vec![text::write_mbf(&board)]].concat()
        }
        "positions" => texts(&["4x3x2\n01HH\n12HH\nHF?H\n", "6x5x7\nHHHHHH\nH2H2HH\nHHHHHH\nH2H1HH\nHHHHHH\n"]),
        _ => puzzle_forms(games[2].1.trim()),
    }
}

/// Pac-Man's shared slot has no sample of its own.
fn save(pick: u8, name: &str) -> Vec<u8> {
    let text = sample(&format!("saves/format-1/{}.json", name.replace("pacman-shared", "pacman")));
    [&[pick], text.as_bytes()].concat()
}

/// The whole export, and an export of each of its slots alone.
fn exports(whole: &str) -> Vec<Vec<u8>> {
    let parts = whole.trim_end().trim_end_matches("]}").split("{\"name\":").skip(1);
    let alone = parts.map(|part| format!("{{\"salagiochi\":1,\"slots\":[{{\"name\":{}]}}", part.trim_end_matches(',')));
    alone.chain([whole.to_owned()]).map(String::into_bytes).collect()
}

fn code_forms(code: &str) -> [Vec<u8>; 3] {
    let (letter, bits) = share::read(code).unwrap();
    let pick = GAMES.iter().position(|game| game.letter == letter).unwrap() + bits.len().wrapping_neg() % 8 * 3;
    let byte = |bits: &[bool]| bits.iter().zip((0..8).rev()).map(|(&bit, place)| u8::from(bit) << place).sum();
    let bare = [pick as u8].into_iter().chain(bits.chunks(8).map(byte)).collect();
    [code.into(), format!("Try https://example.org/#{code}%20!").into(), bare]
}

fn puzzle_forms(line: &str) -> Vec<Vec<u8>> {
    let rows = |cell: fn(char) -> String, between: &str| {
        let cells: Vec<_> = line.chars().map(cell).collect();
        cells.chunks(9).map(|row| row.join(between) + "\n").collect::<String>()
    };
    let forms = [
        format!("id,puzzle,rating\n1,{line},2.5\n2,{line},3\n"),
        format!("[Puzzle]\n{}[State]\n", rows(String::from, "")),
        format!("+---+\n{}", rows(String::from, " | ")),
        rows(|cell| cell.to_string().replace('.', ""), ";"),
        rows(|cell| cell.to_string().replace('.', "123456789"), " "),
        format!("<?xml?>\n<game data=\"{line}\"/>"),
    ];
    let wide = format!("\u{feff}{line}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    forms.into_iter().map(String::into_bytes).chain([wide]).collect()
}

/// Writes a reader's seeds into the folder of its name, under the current one.
pub fn write_seeds(reader: &str) {
    for (nth, seed) in seeds(reader).into_iter().enumerate() {
        fs::write(format!("{reader}/seed-{nth}"), seed).unwrap();
    }
}
