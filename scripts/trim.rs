//! `trim UNUSED.ttf [--keep-names] <IN.wasm >OUT.wasm` takes from the browser's program what no player can see.
//! IN must have its functions' names, and OUT runs only after web/unpack.js has read it. Whatever is not as expected
//! stops the build.

use std::io::{Read, Write};

const CUSTOM: u8 = 0;
const IMPORT: u8 = 2;
const CODE: u8 = 10;
const DATA: u8 = 11;
/// A function's size and body: no locals, `unreachable`, `end`.
const TRAP: [u8; 4] = [3, 0, 0x00, 0x0b];

/// Functions that only word a panic and never return, as a mangled name spells them: the crate, then the rest.
const PANICS: [(&str, &str); 12] = [
    ("4core", "9panicking"),
    ("4core", "6option13unwrap_failed"),
    ("4core", "6option13expect_failed"),
    ("4core", "6result13unwrap_failed"),
    ("4core", "5slice5index16slice_index_fail"),
    ("4core", "3str16slice_error_fail"),
    ("4core", "4cell22panic_already_borrowed"),
    ("4core", "4cell30panic_already_mutably_borrowed"),
    ("5alloc", "7raw_vec12handle_error"),
    ("5alloc", "7raw_vec17capacity_overflow"),
    ("5alloc", "5alloc18handle_alloc_error"),
    ("3std", "6thread5local18panic_access_error"),
];

fn main() -> std::io::Result<()> {
    let font = std::fs::read(std::env::args().nth(1).expect("the font's path is given"))?;
    let keep_names = std::env::args().any(|argument| argument == "--keep-names");
    let mut module = Vec::new();
    std::io::stdin().read_to_end(&mut module)?;
    let (header, mut rest) = module.split_at(8);
    let mut sections = Vec::new();
    while !rest.is_empty() {
        sections.push((take(&mut rest, 1)[0], sized(&mut rest)));
    }
    let names = sections.iter().find_map(|&(id, body)| body.strip_prefix(b"\x04name").filter(|_| id == CUSTOM));
    let panics = panics(names.expect("the program has names"));
    let (mut out, mut imports) = (header.to_vec(), 0);
    for (id, body) in sections {
        let mut body = body.to_vec();
        match id {
            CUSTOM if !(keep_names && body.starts_with(b"\x04name")) => continue,
            IMPORT => imports = imported_functions(&body),
            CODE => body = with_traps(&body, imports, &panics),
            DATA => {
                blank_locations(&mut body);
                blank_font(&mut body, &font);
                mark_powers(&mut body);
            }
            _ => {}
        }
        out.push(id);
        put_sized(&mut out, &body);
    }
    std::io::stdout().write_all(&out)
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> &'a [u8] {
    bytes.split_off(..count).expect("the program is whole")
}

fn number(bytes: &mut &[u8]) -> usize {
    let digits = bytes.iter().take_while(|&&byte| byte > 127).count() + 1;
    take(bytes, digits).iter().rfold(0, |sum, &byte| sum << 7 | usize::from(byte & 127))
}

fn sized<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let size = number(bytes);
    take(bytes, size)
}

fn put_number(out: &mut Vec<u8>, mut value: usize) {
    while value > 127 {
        out.push(value as u8 | 128);
        value >>= 7;
    }
    out.push(value as u8);
}

fn put_sized(out: &mut Vec<u8>, bytes: &[u8]) {
    put_number(out, bytes.len());
    out.extend(bytes);
}

fn imported_functions(mut section: &[u8]) -> usize {
    let count = number(&mut section);
    for _ in 0..count {
        let (_module, _name) = (sized(&mut section), sized(&mut section));
        assert_eq!(take(&mut section, 1), [0], "only functions are imported");
        number(&mut section);
    }
    count
}

/// The numbers of the functions in `PANICS`.
fn panics(mut names: &[u8]) -> Vec<usize> {
    const FUNCTIONS: u8 = 1;
    while take(&mut names, 1) != [FUNCTIONS] {
        sized(&mut names);
    }
    let mut names = sized(&mut names);
    let named = (0..number(&mut names)).map(|_| (number(&mut names), String::from_utf8_lossy(sized(&mut names))));
    let found: Vec<_> = named.filter(|(_, name)| is_panic(name)).map(|(index, _)| index).collect();
    assert!(found.len() >= PANICS.len(), "Rust has renamed its panics: see PANICS in scripts/trim.rs");
    found
}

/// Whether the function's own path, and not that of a type it was given, starts as one of `PANICS`.
fn is_panic(name: &str) -> bool {
    // `_ZN4core…` in the old mangling, `_RNvNtCsHASH_4core…` in the new.
    let own = name.strip_prefix("_ZN").or_else(|| {
        let (nesting, rest) = name.strip_prefix("_R")?.split_once("Cs")?;
        Some(rest.split_once('_').filter(|_| nesting.chars().all(|letter| "INvt".contains(letter)))?.1)
    });
    PANICS.iter().any(|(root, path)| own.is_some_and(|own| own.starts_with(&format!("{root}{path}"))))
}

/// A panic still stops the program, but at once. wasm-opt then drops its arguments and the code that worded it.
fn with_traps(mut section: &[u8], imports: usize, panics: &[usize]) -> Vec<u8> {
    let (count, mut out) = (number(&mut section), Vec::new());
    put_number(&mut out, count);
    for index in imports..imports + count {
        let body = sized(&mut section);
        if panics.contains(&index) {
            assert!(body.ends_with(&TRAP[2..]), "function {index} is named as a panic, but may return");
            out.extend(TRAP);
        } else {
            put_sized(&mut out, body);
        }
    }
    out
}

/// Zeroes each panic's place in the source: the address and length of a path to a `.rs` file, a line and a column.
fn blank_locations(section: &mut [u8]) {
    let mut rest = &*section;
    number(&mut rest);
    assert_eq!(take(&mut rest, 2), [0, 0x41], "the constants come first, at a fixed address");
    let (base, _end, size) = (number(&mut rest), take(&mut rest, 1), number(&mut rest));
    let start = section.len() - rest.len();
    let constants = &mut section[start..start + size];
    let mut blanks = Vec::new();
    for at in (0..size - 15).step_by(4) {
        let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| constants[at + byte])) as usize;
        let [address, length, line, column] = [0, 4, 8, 12].map(|offset| word(at + offset));
        let Some(from) = address.checked_sub(base) else { continue };
        let path = constants.get(from..=from + length).and_then(|path| path.strip_suffix(b".rs\0"));
        let is_path = path.is_some_and(|path| path.iter().all(|&byte| byte == b' ' || byte.is_ascii_graphic()));
        if is_path && (1..100_000).contains(&line) && (1..1000).contains(&column) {
            blanks.push((at, from..from + length));
        }
    }
    assert!(!blanks.is_empty(), "Rust has changed how it stores a panic's location");
    for (at, path) in blanks {
        constants[at..at + 16].fill(0);
        // Rust may rely on an address not being null.
        constants[at..at + 4].copy_from_slice(&(base as u32).to_le_bytes());
        constants[path].fill(0);
    }
}

/// macroquad loads a font that we never draw with. It stays a sound font, whose glyphs are all empty and nameless.
fn blank_font(section: &mut [u8], font: &[u8]) {
    let mut blank = font.to_vec();
    for table in font[12..].chunks(16).take(font[5].into()) {
        let [start, size] = [8, 12].map(|at| u32::from_be_bytes([0, 1, 2, 3].map(|byte| table[at + byte])) as usize);
        if matches!(&table[..4], b"glyf" | b"loca" | b"post" | b"name") {
            blank[start..start + size].fill(0);
        }
    }
    let copies: Vec<_> = (0..section.len()).filter(|&at| section[at..].starts_with(font)).collect();
    assert!(!copies.is_empty(), "macroquad no longer embeds its font");
    copies.iter().for_each(|&at| section[at..at + font.len()].copy_from_slice(&blank));
}

/// Swaps the 10 KB table with which Rust reads decimals for a mark, where web/unpack.js writes it again.
fn mark_powers(section: &mut [u8]) {
    const MARK: &[u8] = b"<powers of five>\0";
    let halves = |top: u128| [(top >> 64) as u64, top as u64].map(u64::to_le_bytes);
    let table: Vec<u8> = (-342..=308).map(power_of_five).flat_map(halves).flatten().collect();
    let find = |bytes: &[u8]| section.windows(bytes.len()).position(|window| window == bytes);
    assert!(find(MARK).is_none(), "the program holds the mark already");
    let Some(at) = find(&table) else { return eprintln!("trim: Rust's powers of five have changed, and stay in") };
    section[at..at + table.len()].fill(0);
    section[at..at + MARK.len()].copy_from_slice(MARK);
}

/// The top 128 bits, rounded as Rust's table has them.
fn power_of_five(power: i32) -> u128 {
    // 2^1024 to start with, a bit at a time from the lowest.
    let mut bits = [0_u8; 2048];
    bits[1024] = 1;
    for _ in 0..power.abs() {
        let mut carry = 0;
        if power > 0 {
            bits.iter_mut().for_each(|bit| (*bit, carry) = ((5 * *bit + carry) % 2, (5 * *bit + carry) / 2));
        } else {
            bits.iter_mut().rev().for_each(|bit| (*bit, carry) = ((2 * carry + *bit) / 5, (2 * carry + *bit) % 5));
        }
    }
    let top = bits.iter().rev().skip_while(|&&bit| bit == 0).take(128).fold(0, |sum, &bit| sum << 1 | u128::from(bit));
    top + u128::from((-27..0).contains(&power))
}
