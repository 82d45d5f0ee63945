use super::*;
use crate::storage::history;
use crate::ui::testing::{self, TODAY, click, inspect, key, next, press, says};
use crate::ui::{Event, Key, Pointer};

/// All games are in progress, and the four days up to today have a win.
fn menu() -> State {
    let (headline, detail) = ("Intermediate".into(), "21 mines left · 1:07".into());
    let summary = Summary { headline, detail };
    let card = |(daily, has_shared)| Card {
        summaries: LANGUAGES.map(|_| summary.clone()),
        in_progress: true,
        ticks: (12, 30),
        daily,
        has_shared,
    };
    let mut wins = History::default();
    for (game, back) in [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (1, 3), (0, 9)] {
        let entry = history::Entry { date: TODAY - back, won: true, helped: false, value: 112_000 };
        history::merge(&mut wins, history::of_one(GAMES[game].name, entry, String::new()), GAMES[game].measure);
    }
    let unfinished = [(None, false), (Some((TODAY, true)), false), (Some((TODAY, false)), true)];
    start(unfinished.into_iter().cycle().take(GAMES.len()).map(card).collect(), wins)
}

fn desktop() -> Screen {
    testing::screen(1280.0, 800.0)
}

fn play(state: &mut State, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    shell::update(&VERBS, state, &next(&mut desktop(), 0.016, events))
}

fn opens(game: &'static str) -> Effect {
    Effect::App(Command::Play(game, Origin::Ordinary))
}

fn choose(state: &mut State, action: Command) -> Vec<Effect> {
    play(state, press(&layout(state, desktop()), action))
}

#[test]
fn the_keyboard_alone_opens_each_game() {
    assert_eq!(play(&mut menu(), [Key::Enter].map(key)), [opens("mines")]);
    assert_eq!(play(&mut menu(), [Key::Right, Key::Right, Key::Enter].map(key)), [opens("pacman")]);
    assert_eq!(play(&mut menu(), [Key::Tab, Key::Tab, Key::Space].map(key)), [opens("sudoku")]);
}

#[test]
fn a_tap_on_a_cards_picture_opens_its_game() {
    let page = layout(&menu(), desktop());
    let art = page.base.widgets.iter().find(|widget| widget.look == ui::Look::Own(ART + 1)).unwrap();
    assert_eq!(play(&mut menu(), click(Pointer::Finger(1), art.rect.center())), [opens("pacman")]);
}

#[test]
fn today_shows_each_games_state_and_the_streak() {
    let page = layout(&menu(), desktop());
    for words in ["Friday 25 December, 4-day streak", "Minesweeper: Solved in 1:52", "Pac-Man: In progress"] {
        assert!(says(&page, words), "{words}");
    }
}

#[test]
fn the_calendar_opens_a_past_day_and_no_future_one() {
    let (mut state, show) = (menu(), Command::Calendar);
    choose(&mut state, show(TODAY));
    assert!(!ui::top(&layout(&state, desktop())).widgets.iter().any(|widget| widget.action == Some(show(TODAY + 1))));
    choose(&mut state, show(TODAY - 25));
    assert!(says(&layout(&state, desktop()), "November 2026"));
    choose(&mut state, show(TODAY - 40));
    let past = Origin::Daily(TODAY - 40);
    assert_eq!(choose(&mut state, Command::Play("sudoku", past)), [Effect::App(Command::Play("sudoku", past))]);
}

#[test]
fn a_screen_reader_hears_which_game_a_button_opens() {
    let mut state = menu();
    play(&mut state, [key(Key::Tab)]);
    assert_eq!(speech(&state, desktop()).focus, "Pac-Man: Continue, button. Intermediate, 21 mines left · 1:07");
}

#[test]
fn the_menu_suits_every_screen() {
    let dialogs = [
        ("menu", None),
        ("menu-help", Some(shell::Dialog::Help)),
        ("menu-calendar", Some(shell::Dialog::Own(Dialog::Calendar(TODAY)))),
        ("menu-calendar-six-weeks", Some(shell::Dialog::Own(Dialog::Calendar(TODAY - 30)))),
    ];
    for screen in testing::screens() {
        for (name, dialog) in dialogs {
            let mut state = menu();
            dialog.into_iter().for_each(|dialog| shell::push(&mut state.shell, dialog));
            inspect(name, &layout(&state, screen), screen, ACCENT, |canvas| draw(&state, canvas));
        }
    }
}
