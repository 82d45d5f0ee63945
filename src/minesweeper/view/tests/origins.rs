//! Daily, shared and past games, the lesson, and what the app is told of each.

use super::*;
use crate::settings::{self, Settings};
use crate::ui::testing::{desktop, endings};
use crate::ui::{Errand, Origin, Outcome};

fn opened(setup: &Setup, origin: Origin, screen: Screen) -> Table {
    Table { state: State { origin, ..minesweeper::start(setup, 5, screen) }, screen }
}

fn daily(screen: Screen) -> Table {
    opened(&minesweeper::daily(testing::TODAY), Origin::Daily(testing::TODAY), screen)
}

fn win(table: &mut Table) -> Vec<Effect> {
    std::iter::from_fn(|| hidden_cell(table, false).map(|cell| open(table, cell))).flatten().collect()
}

#[test]
fn a_daily_waits_for_its_player_and_ends_once_unhelped() {
    let mut table = daily(desktop());
    assert_eq!(table.state.attempt, minesweeper::start(&minesweeper::daily(testing::TODAY), 99, desktop()).attempt);
    after(&mut table, 9.0, []);
    let resumed = minesweeper::resume(&minesweeper::saved(&table.state).unwrap(), desktop()).unwrap();
    for state in [&table.state, &resumed] {
        assert!(state.attempt.game.safe_opened >= 9 && state.attempt.game.clock_ms == 0);
        assert!(
            minesweeper::outcome(state).is_none() && !minesweeper::summary(Some(state), desktop().lang).in_progress
        );
    }
    let mine = hidden_cell(&table, true).unwrap();
    click(&mut table, Pointer::Right, mine);
    after(&mut table, 2.0, []);
    minesweeper::share(&mut table.state).unwrap();
    let [outcome] = &endings(win(&mut table))[..] else { panic!("not one ending") };
    assert_eq!((outcome.level, outcome.won, outcome.helped, outcome.value), ("intermediate", true, false, 2000));
    assert_eq!(table.state.records.best, []);
    after(&mut table, 1.0, []);
    assert_eq!(
        keys(&mut table, &[Key::Enter, Key::Char('n'), Key::Char('r')]),
        [Effect::Share, Effect::NewOrdinary, Effect::NewOrdinary]
    );
}

#[test]
fn a_shared_board_opens_at_the_same_cell_and_costs_its_sender_a_hint() {
    let mut table = dealt((16, 16), 40, desktop());
    assert_eq!(minesweeper::share(&mut table.state), None);
    open(&mut table, (3, 9));
    let setup = minesweeper::shared(&minesweeper::share(&mut table.state).unwrap()).unwrap();
    assert_eq!(opened(&setup, Origin::Shared, desktop()).state.attempt.game, table.state.attempt.game);
    assert_eq!(table.state.attempt.help.hints, 1);

    let unopened = minesweeper::share(&mut laid(&["..*..", "..*.*", "..*.."]).state).unwrap();
    assert_eq!(
        seen(&opened(&minesweeper::shared(&unopened).unwrap(), Origin::Shared, desktop())),
        ["02HHH", "03HHH", "02HHH"]
    );
}

#[test]
fn only_a_game_in_progress_is_given_up() {
    let mut table = dealt((16, 16), 40, desktop());
    let renew = |table: &mut Table| endings(keys(table, &[Key::Char('n'), Key::Enter]));
    assert_eq!(renew(&mut table), []);
    open(&mut table, (8, 8));
    assert!(matches!(renew(&mut table)[..], [Outcome { won: false, .. }]));
    open(&mut table, (8, 8));
    let mine = hidden_cell(&table, true).unwrap();
    assert!(matches!(endings(open(&mut table, mine))[..], [Outcome { won: false, .. }]));
    after(&mut table, 1.0, []);
    assert_eq!(renew(&mut table), []);
}

#[test]
fn a_past_game_is_looked_through_or_played_again_with_help() {
    let mut table = dealt((9, 9), 10, desktop());
    open(&mut table, (4, 4));
    let start = seen(&table);
    let ended = endings(win(&mut table));
    assert_eq!(minesweeper::old_outcomes(&table.state.records), [(0, ended[0].clone())]);
    let saved = crate::codec::json::parse(&ended[0].saved).unwrap();

    table.state = minesweeper::review(&saved, desktop()).unwrap();
    assert!(says(&table, "Move 1 of") && minesweeper::outcome(&table.state).is_none());
    assert_eq!(keys(&mut table, &[Key::Escape]), [Effect::Leave]);

    let mut table = opened(&minesweeper::once_more(&saved).unwrap(), Origin::Ordinary, desktop());
    assert_eq!(seen(&table), start);
    assert!(endings(win(&mut table))[0].helped);
}

#[test]
fn the_pause_dialog_leads_to_sharing_records_and_settings() {
    let mut table = daily(desktop());
    keys(&mut table, &[Key::Char('p')]);
    let effects =
        [Action::App(Errand::Share), Action::App(Errand::Records), Action::App(Errand::Settings), Action::New]
            .map(|action| press(&mut table, action));
    assert_eq!(effects.concat(), [Effect::Share, Effect::ShowRecords, Effect::ShowSettings, Effect::NewOrdinary]);
}

#[test]
fn a_daily_its_results_and_its_review_suit_every_screen() {
    for screen in testing::screens() {
        let mut table = daily(screen);
        inspect("daily", &mut table);
        let [time, daily] = ["time", "daily"].map(|key| says(&table, &crate::words::say(screen.lang, key)));
        assert!(time && (daily || screen.w < 1280.0), "{screen:?}");
        let mine = hidden_cell(&table, true).unwrap();
        open(&mut table, mine);
        inspect("daily-lost", &mut table);
        send(&mut table, [testing::ctrl('z')]);
        win(&mut table);
        inspect("daily-won", &mut table);
        assert!(says(&table, &crate::words::say(screen.lang, "share")));
        table.state = minesweeper::review(&minesweeper::saved(&table.state).unwrap(), screen).unwrap();
        inspect("past", &mut table);
    }
}

#[test]
fn the_lesson_takes_only_its_own_moves_and_suits_every_screen() {
    for screen in testing::screens() {
        let mut table = Table { state: minesweeper::lesson(screen), screen };
        let (card, mut effects) = (layout::grid(&table.state, screen).card, Vec::new());
        while let Some((act, cell)) = lesson::wanted(&table.state.attempt.game) {
            let before = seen(&table);
            inspect(&format!("lesson-{}", table.state.attempt.game.moves.len() + 1), &mut table);
            let refusal = crate::words::say(screen.lang, "mines.say.astray");
            assert!(!says(&table, &refusal));
            assert_eq!(click(&mut table, Pointer::Left, (4, 4)), [Effect::Sound(Sound::Wrong)]);
            assert!(says(&table, &refusal));
            inspect(&format!("lesson-{}-astray", table.state.attempt.game.moves.len() + 1), &mut table);
            assert_eq!(seen(&table), before);
            let pointer = if screen.touch {
                Pointer::Finger(1)
            } else if act == Act::Flag {
                Pointer::Right
            } else {
                Pointer::Left
            };
            let [down, up] = testing::click(pointer, spot(&table, cell));
            effects.extend(send(&mut table, [down]));
            effects.extend(after(&mut table, if act == Act::Flag { 0.5 } else { 0.1 }, []));
            effects.extend(send(&mut table, [up]));
            assert_ne!(seen(&table), before);
        }
        inspect("lesson-5", &mut table);
        assert_eq!((table.state.attempt.game.status, endings(effects)), (Status::Won, vec![]));
        assert_eq!(layout::grid(&table.state, screen).card, card);
        assert_eq!(keys(&mut table, &[Key::Enter]), [Effect::Open("mines")]);
        table.state = minesweeper::lesson(screen);
        assert_eq!(keys(&mut table, &[Key::Char('h'), Key::Escape]), [Effect::Open("mines")]);
    }
}

#[test]
fn the_offer_leaves_the_board_alone_and_suits_every_screen() {
    for taught in testing::screens() {
        let screen = Screen { settings: Settings { taught: 0, ..taught.settings }, ..taught };
        for (name, size, mines) in [("offer", (16, 16), 40), ("offer-expert", (30, 16), 99)] {
            let mut table = dealt(size, mines, screen);
            inspect(name, &mut table);
            let grid = layout::grid(&table.state, screen);
            assert!(grid.cell >= layout::grid(&table.state, taught).cell, "{screen:?}");
            keys(&mut table, &[Key::Enter]);
            assert_eq!(
                (table.state.attempt.game.status, layout::grid(&table.state, screen).card),
                (Status::Playing, grid.card)
            );
            assert_eq!(press(&mut table, Action::App(Errand::TakeLesson)), [Effect::Lesson]);
            let declined = settings::without_offer(screen.settings, "mines");
            assert_eq!(press(&mut table, Action::App(Errand::DeclineLesson)), [Effect::Settings(declined)]);
            keys(&mut table, &[Key::Char('+'); 4]);
            assert_eq!(covering(&table), [""; 0]);
        }
    }
}
