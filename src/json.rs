//! Reading JSON from outside. nanoserde hangs or panics on some broken text, so its shape is checked first.

use nanoserde::{DeJson, DeJsonState, DeJsonTok};

const DEEPEST: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Want {
    Value,
    Key,
    Colon,
    /// A comma, a closing bracket or the end.
    More,
}

pub fn parse<T: DeJson>(text: &str) -> Result<T, String> {
    check(text)?;
    T::deserialize_json(text).map_err(|error| format!("unexpected content on line {}", error.line + 1))
}

/// Accepts exactly one well-formed value.
fn check(text: &str) -> Result<(), String> {
    use DeJsonTok::*;
    if text.contains('\0') {
        return Err("it is not text".into());
    }
    let (mut state, mut letters) = (DeJsonState::default(), text.chars());
    let (mut open, mut want, mut just_opened) = (Vec::new(), Want::Value, false);
    state.next(&mut letters);
    loop {
        let read = state.next_tok(&mut letters);
        want = match (want, &state.tok) {
            _ if read.is_err() => break,
            (Want::Value, CurlyOpen | BlockOpen) if open.len() == DEEPEST => {
                return Err(format!("it nests deeper than {DEEPEST}"));
            }
            (Want::Value, CurlyOpen) => {
                open.push(CurlyClose);
                Want::Key
            }
            (Want::Value, BlockOpen) => {
                open.push(BlockClose);
                Want::Value
            }
            (Want::Value, Str | U64(_) | I64(_) | F64(_) | Bool(_) | Null) => Want::More,
            (Want::Key, Str) => Want::Colon,
            (Want::Colon, Colon) => Want::Value,
            (Want::More, Comma) if open.last() == Some(&CurlyClose) => Want::Key,
            (Want::More, Comma) if !open.is_empty() => Want::Value,
            (Want::More, Eof) if open.is_empty() => return Ok(()),
            (_, close) if open.last() == Some(close) && (want == Want::More || just_opened) => {
                open.pop();
                Want::More
            }
            _ => break,
        };
        just_opened = matches!(state.tok, CurlyOpen | BlockOpen);
    }
    Err(if state.cur == '\0' { "it ends too soon".into() } else { format!("broken JSON on line {}", state.line + 1) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, DeJson, PartialEq)]
    struct Sample {
        a: u32,
    }

    #[test]
    fn unknown_fields_are_passed_over() {
        assert_eq!(parse(r#"{"z":[{},[],{"y":null},-1.5,"]"],"a":7}"#), Ok(Sample { a: 7 }));
    }

    #[test]
    fn broken_text_is_refused() {
        let deep = format!(r#"{{"a":1,"z":{}{}}}"#, "[".repeat(40), "]".repeat(40));
        for text in
            [r#"{"z":[1"#, r#"{"z":}"#, r#"{"a":1}{"a":2}"#, r#"{"a":1,}"#, r#"{"z":[1}}"#, "", "{\"a\":1}\0", &deep]
        {
            assert!(parse::<Sample>(text).is_err(), "{text}");
        }
    }
}
