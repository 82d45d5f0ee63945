use super::*;
use crate::ui::testing::{self, key, next};
use crate::ui::{self, Accent, Effect, Key, Row, Screen};
use nanoserde::{DeJson, SerJson};

const ALL_CHANGED: Settings = Settings {
    shade: Shade::Contrast,
    lang: Some(Lang::Italian),
    volume: Some(30),
    muted: true,
    digit_first: true,
    mistakes: Mistakes::Never,
    hide_clock: true,
    question_marks: true,
    text_size: Some(130),
    calm: Some(false),
    left_handed: true,
    long_press_ms: Some(800),
    pacman_keys: Some(['i', 'j', 'k', 'l']),
    taught: 0b101,
};

fn read(text: &str) -> Settings {
    resume(&Saved::deserialize_json(text).unwrap())
}

#[test]
fn every_setting_is_kept() {
    for settings in [ALL_CHANGED, Settings::default(), Settings { calm: Some(true), ..ALL_CHANGED }] {
        assert_eq!(read(&saved(&settings).serialize_json()), settings);
    }
    assert_eq!(gain(&ALL_CHANGED), 0.0);
    assert_eq!(
        [r#"{"theme":"dark"}"#, r#"{"theme":"light"}"#].map(|text| read(text).shade),
        [Shade::Dark, Shade::Light]
    );
}

#[test]
fn a_missing_or_impossible_value_is_the_default() {
    for text in [
        "{}",
        r#"{"volume":101,"text_size":151,"long_press_ms":801,"theme":"pink","motion":"some","taught":"chess"}"#,
        r#"{"volume":-1,"text_size":99,"long_press_ms":199,"pacman_keys":"ijk"}"#,
        r#"{"text_size":4294967416,"pacman_keys":"ijki"}"#,
        r#"{"pacman_keys":"hjkl"}"#,
        r#"{"pacman_keys":"èjk"}"#,
    ] {
        assert_eq!(read(text), Settings::default(), "{text}");
    }
}

#[test]
fn an_import_fills_in_only_what_was_left_alone_and_twice_is_once() {
    assert_eq!(merge(Settings::default(), ALL_CHANGED), ALL_CHANGED);
    assert_eq!(merge(ALL_CHANGED, Settings::default()), ALL_CHANGED);
    let own = Settings { shade: Shade::Dark, volume: Some(0), taught: 0b010, ..Settings::default() };
    let merged = merge(own, ALL_CHANGED);
    assert_eq!(merged, Settings { shade: Shade::Dark, volume: Some(0), taught: 0b111, ..ALL_CHANGED });
    assert_eq!(merge(merged, ALL_CHANGED), merged);
}

/// The dialog, with the app's part played: a change is applied at once.
struct Table {
    state: State,
    screen: Screen,
}

fn open(game: &str) -> Table {
    Table { state: start(game), screen: testing::screen(320.0, 480.0) }
}

fn press(table: &mut Table, keys: &[Key]) -> Vec<Effect> {
    let effects = update(&mut table.state, &next(&mut table.screen, 0.1, keys.iter().copied().map(key)));
    for effect in &effects {
        if let Effect::Settings(settings) = effect {
            table.screen.settings = *settings;
        }
    }
    effects
}

fn heard(table: &Table) -> ui::Speech {
    speech(&table.state, table.screen)
}

/// Tabs to the control that a screen reader would name so.
fn go_to(table: &mut Table, name: &str) {
    let found = (0..50).any(|_| press(table, &[Key::Tab]).is_empty() && heard(table).focus.contains(name));
    assert!(found, "{name}");
}

#[test]
fn every_control_changes_its_own_setting() {
    let (mut table, enter) = (open(""), Key::Enter);
    table.screen.settings.taught = ALL_CHANGED.taught;
    table.screen.system.calm = true;
    for (name, keys) in [
        ("Contrast", &[enter][..]),
        ("Italiano", &[enter]),
        ("Volume", &[Key::Left; 5]),
        ("Mute", &[enter]),
        ("More: Text size", &[enter; 3]),
        ("Reduce motion", &[enter]),
        ("Left-handed", &[enter]),
        ("More: Long press", &[enter; 12]),
        ("Question marks", &[enter]),
        ("Up", &[enter, Key::Char('i')]),
        ("A, Left", &[enter, Key::Char('j')]),
        ("Down", &[enter, Key::Char('k')]),
        ("Right", &[enter, Key::Char('l')]),
        ("Digit first", &[enter]),
        ("Never", &[enter]),
        ("clock", &[enter]),
    ] {
        go_to(&mut table, name);
        press(&mut table, keys);
    }
    assert_eq!(table.screen.settings, ALL_CHANGED);
}

#[test]
fn moving_the_volume_unmutes_but_merely_pressing_it_does_not() {
    let mut table = open("");
    table.screen.settings.muted = true;
    go_to(&mut table, "Volume");
    assert_eq!(press(&mut table, &[Key::Enter]), []);
    press(&mut table, &[Key::Right, Key::Left]);
    assert_eq!((table.screen.settings.muted, table.screen.settings.volume), (false, None));
}

#[test]
fn a_gamepad_reaches_the_last_button_and_leaves() {
    let mut table = open("");
    press(&mut table, &[Key::Down; 30]);
    assert_eq!(press(&mut table, &[Key::Enter]), [Effect::Transfer]);
    assert_eq!(press(&mut table, &[Key::Escape]), [Effect::Leave]);
}

#[test]
fn the_game_it_is_opened_from_comes_first() {
    let screen = testing::screen(320.0, 480.0);
    for (game, heading) in [("", "Theme"), ("mines", "Minesweeper"), ("pacman", "Pac-Man"), ("sudoku", "Sudoku")] {
        assert!(heard(&open(game)).news.starts_with(&format!("Settings. {heading}")), "{game}");
        let count = |state: State| ui::top(&layout(&state, screen)).widgets.len();
        assert_eq!(count(start(game)), count(State::default()));
    }
}

#[test]
fn a_key_in_use_swaps_a_taken_one_is_refused_and_escape_only_cancels() {
    let mut table = open("pacman");
    go_to(&mut table, "Up");
    press(&mut table, &[Key::Enter]);
    for (letter, why) in TAKEN_KEYS.map(|key| (key, key.to_ascii_uppercase())).into_iter().chain([('7', 'O')]) {
        assert_eq!(press(&mut table, &[Key::Char(letter)]), []);
        assert!(is_capturing(&table.state) && heard(&table).news.starts_with(why), "{letter}");
    }
    press(&mut table, &[Key::Char('s')]);
    assert_eq!(table.screen.settings.pacman_keys, Some(['s', 'a', 'w', 'd']));
    for cancel in [Key::Escape, Key::Enter, Key::Right] {
        assert_eq!((press(&mut table, &[Key::Enter, cancel]), is_capturing(&table.state)), (vec![], false));
    }
    go_to(&mut table, "WASD");
    press(&mut table, &[Key::Enter]);
    assert_eq!(table.screen.settings.pacman_keys, None);
}

#[test]
fn more_languages_take_more_lines() {
    let screen = testing::screen(320.0, 480.0);
    for count in 3..8 {
        let rows: Vec<Row<_>> = ui::segment_rows(&vec![ui::pick("Nederlands".into(), false, Action::Close); count]);
        let sheet =
            ui::sheet(ui::Sheet { title: "Title".into(), rows, footer: Vec::new(), close: Action::Data }, screen);
        assert_eq!(sheet.widgets.iter().filter(|widget| widget.action == Some(Action::Close)).count(), count);
        assert_eq!(testing::faults(&ui::Page { base: sheet, sheet: None, board: false }, screen), [""; 0]);
    }
}

#[test]
fn the_settings_suit_every_screen() {
    let refused = [Key::Tab, Key::Tab, Key::Enter, Key::Char('n')];
    for screen in testing::screens() {
        for (name, game, keys) in
            [("settings", "", &[][..]), ("settings-key", "pacman", &refused), ("settings-sudoku", "sudoku", &[])]
        {
            let mut table = Table { screen, ..open(game) };
            press(&mut table, keys);
            let draw = |canvas: &mut ui::Canvas| draw(&table.state, canvas);
            testing::inspect(name, &layout(&table.state, screen), screen, Accent::Mint, draw);
        }
    }
}
