use super::*;
use std::collections::BTreeSet;

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|piece| piece.split_once('}')).map(|(name, _)| name).collect()
}

#[test]
fn every_language_has_every_key_once() {
    for (source, table) in SOURCES.iter().zip(TABLES.iter()) {
        let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let mut seen = BTreeSet::new();
        for line in lines {
            assert!(line.split_once(" = ").is_some_and(|(key, _)| seen.insert(key)), "malformed or repeated: {line}");
        }
        let english: BTreeSet<_> = TABLES[0].keys().copied().collect();
        assert_eq!(seen.symmetric_difference(&english).collect::<Vec<_>>(), [&""; 0]);
        assert_eq!(table.len(), english.len());
    }
}

#[test]
fn every_language_has_the_same_placeholders() {
    for table in TABLES.iter() {
        for (key, text) in table {
            // A singular may spell its count out.
            let names = |text| placeholders(text).into_iter().filter(|&name| name != "n" || !key.ends_with(".one"));
            assert!(names(text).eq(names(TABLES[0][key])), "{key}");
        }
    }
}

#[test]
fn the_typeface_has_every_letter() {
    for (key, text) in TABLES.iter().flatten() {
        assert_eq!(text.chars().find(|&letter| !crate::ui::has_glyph(letter)), None, "{key}");
    }
}

#[test]
fn a_value_with_braces_stays_as_it_is() {
    assert_eq!(fill(Lang::English, "store.unwritable", &[("cause", "{cause}")]).matches("{cause}").count(), 1);
}

#[test]
fn figures_follow_the_language() {
    assert_eq!(number(Lang::English, 1_024_860), "1,024,860");
    assert_eq!(number(Lang::Italian, -24_860), "−24.860");
    assert_eq!(decimal(Lang::Italian, 0.816, 2), "0,82");
    assert_eq!([clock(67_999), clock(3_727_000)], ["1:07", "1:02:07"]);
}

#[test]
fn a_regional_tag_finds_its_language() {
    assert_eq!(
        [from_tag("it-CH"), from_tag("EN_us.UTF-8"), from_tag("fr")],
        [Some(Lang::Italian), Some(Lang::English), None]
    );
}
