//! `daily` and `open`.

use super::{output, run};

fn codes(date: &str) -> Vec<String> {
    let lines = output(&format!("daily --date {date} --json"), "");
    assert!(lines.lines().all(|line| line.starts_with(&format!("{{\"date\":\"{date}\",\"game\":\""))), "{lines}");
    lines.lines().map(|line| line.split('"').nth(11).unwrap().to_owned()).collect()
}

#[test]
fn each_day_has_three_codes_of_its_own() {
    let (today, tomorrow) = (codes("2026-12-25"), codes("2026-12-26"));
    assert_eq!(today.iter().map(|code| &code[..2]).collect::<Vec<_>>(), ["m1", "p1", "s1"]);
    assert!(today.iter().zip(&tomorrow).all(|(a, b)| a != b));
    assert!(output("daily --date 2026-12-25 --lang it", "").starts_with("Campo minato, Intermedio: "));
    for date in ["2026-02-29", "25/12/2026", "1969-12-31"] {
        assert_eq!(run(&format!("daily --date {date}"), "").0, Some(2), "{date}");
    }
}

#[test]
fn a_bad_code_is_refused_in_one_line_before_a_window_is_sought() {
    for code in codes("2026-12-25") {
        let (front, back) = code.split_at(8);
        let slip = format!("{front}{}{}", if back.starts_with('x') { 'y' } else { 'x' }, &back[1..]);
        for (text, cause) in [
            (front.to_owned(), "cut short"),
            (slip, "mistyped"),
            (format!("{front}!{back}"), "character 9"),
            // A sound code gets as far as looking for a display.
            (format!("https://example.org/#{front} {back}"), "cannot open a window"),
        ] {
            let (status, out, error) = run(&format!("open {text}"), "");
            assert_eq!((status, out.as_str(), error.lines().count()), (Some(1), "", 1), "{error}");
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
