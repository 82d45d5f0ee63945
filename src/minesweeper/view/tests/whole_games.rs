use super::*;

#[test]
fn expert_is_won_by_mouse_and_on_a_phone_by_touch() {
    for (pointer, screen) in [(Pointer::Left, desktop()), (Pointer::Finger(1), testing::screen(390.0, 844.0))] {
        let mut table = dealt((30, 16), 99, screen);
        assert_eq!(layout::grid(&table.state, screen).turned, screen.h > screen.w);
        assert_eq!(click(&mut table, pointer, (3, 3))[0], Effect::Save);
        while let Some(cell) = hidden_cell(&table, false) {
            assert_eq!(click(&mut table, pointer, cell)[0], Effect::Save);
        }
        assert!(says(&table, "You won!"));
        assert_eq!(seen(&table).concat().matches('M').count(), 99);
    }
}

#[test]
fn a_game_is_won_by_keys_alone_and_enter_starts_the_next() {
    let mut table = dealt((9, 9), 10, desktop());
    keys(&mut table, &[Key::Space]);
    while let Some((x, y)) = hidden_cell(&table, false) {
        let path = [vec![Key::Left; 9], vec![Key::Up; 9], vec![Key::Right; x], vec![Key::Char('s'); y]].concat();
        keys(&mut table, &path);
        assert_eq!(keys(&mut table, &[Key::Enter])[0], Effect::Save);
    }
    keys(&mut table, &[Key::Enter]);
    assert!(says(&table, "You won!"), "a key pressed once too often must not wipe the result");
    after(&mut table, 1.0, [testing::key(Key::Enter)]);
    assert_eq!(table.state.attempt.game, rules::new_game(rules::BEGINNER));
}

#[test]
fn a_loss_shows_a_message_and_every_mine() {
    let mut table = dealt((16, 16), 40, desktop());
    click(&mut table, Pointer::Left, (8, 8));
    let mine = hidden_cell(&table, true).unwrap();
    click(&mut table, Pointer::Left, mine);
    assert!(says(&table, "You hit a mine") && says(&table, "39 more mines"));
    assert_eq!(seen(&table).concat().matches(['*', '!']).count(), 40);
}

#[test]
fn a_pause_or_a_switch_of_app_stops_the_clock_and_covers_the_board() {
    for pause in [testing::key(Key::Char('p')), testing::key(Key::Escape), Event::FocusLost] {
        let mut table = laid(&["***.", "*.*.", "***."]);
        click(&mut table, Pointer::Left, (1, 1));
        click(&mut table, Pointer::Right, (0, 0));
        assert!(lettering(&table).contains(&"8".to_owned()));
        assert_eq!(after(&mut table, 2.0, [pause]), [Effect::Save]);
        after(&mut table, 60.0, []);
        assert!(!lettering(&table).contains(&"8".to_owned()));
        command(&mut table, Command::Close);
        after(&mut table, 0.5, []);
        assert_eq!(table.state.attempt.game.clock_ms, 2_500);
    }
}

#[test]
fn the_clock_loses_nothing_to_short_frames_and_an_idle_board_sleeps() {
    let mut table = laid(&["*..*"]);
    after(&mut table, 1.0, []);
    after(&mut table, 1.0, []);
    assert_eq!(wake(&table.state, table.screen), ui::NEVER);
    click(&mut table, Pointer::Left, (1, 0));
    for _ in 0..320 {
        after(&mut table, 1.0 / 256.0, []);
    }
    assert_eq!((table.state.attempt.game.clock_ms, wake(&table.state, table.screen)), (1_250, 0.75));
}

#[test]
fn a_continued_game_shows_at_once_and_its_clock_runs() {
    let mut table = laid(&["*..*"]);
    click(&mut table, Pointer::Left, (1, 0));
    after(&mut table, 3.0, []);
    table.state = minesweeper::resume(&saved(&table)).unwrap();
    after(&mut table, 9.0, []);
    assert_eq!(minesweeper::summary(Some(&table.state), table.screen.lang).detail, "2 mines left · 0:12");
    click(&mut table, Pointer::Right, (0, 0));
    after(&mut table, 1.0, []);
    assert_eq!((seen(&table), table.state.attempt.game.clock_ms), (vec!["F1HH".to_owned()], 13_000));
}

#[test]
fn r_and_f2_restart_at_once_until_a_minute_has_been_spent() {
    for key in [Key::Char('r'), Key::F(2)] {
        let mut table = laid(&["*..*"]);
        click(&mut table, Pointer::Left, (1, 0));
        after(&mut table, 59.0, []);
        assert_eq!(keys(&mut table, &[key]), [Effect::App(Command::Restart)]);
        after(&mut table, 2.0, []);
        assert_eq!(keys(&mut table, &[key]), [Effect::App(Command::Start)]);
    }
}

#[test]
fn the_sheet_starts_a_custom_board_and_never_an_impossible_one() {
    let mut table = dealt((30, 16), 99, desktop());
    command(&mut table, Command::New);
    press(&mut table, Action::More);
    press(&mut table, Action::Edit(Edit::Width(30)));
    keys(&mut table, &[Key::Char('2')]);
    assert_eq!(chosen(&table.state).unwrap().size, rules::sized(2, 16, 7));
    keys(&mut table, &[Key::Char('5'), Key::Char('5')]);
    press(&mut table, Action::Edit(Edit::Deal(deal::Deal::Safe)));
    keys(&mut table, &[Key::Escape]);
    assert!(says(&table, "Board · Safe start") && lettering(&table).contains(&"255 × 16 · 842 mines".into()));
    assert_eq!(command(&mut table, Command::Start), [Effect::App(Command::Start)]);
    let attempt = &table.state.attempt;
    assert_eq!(attempt.game.size, rules::sized(255, 16, 842));
    assert_eq!(attempt.deal, deal::Deal::Safe);
}

#[test]
fn the_command_line_is_refused_with_its_cause() {
    let cause = |size, mines, deal| minesweeper::setup(size, mines, deal).unwrap_err();
    assert_eq!(cause(Some((9, 0)), None, None), "the height must be from 1 to 255, not 0");
    assert_eq!(cause(Some((3, 3)), Some(9), None), "a 3x3 board holds at most 8 mines, not 9");
    assert_eq!(cause(None, None, Some("lucky")), "unknown deal 'lucky': use no-guess, opening, safe");
    assert_eq!(minesweeper::setup(Some((1, 1)), None, None).unwrap().size.unwrap().mines, 0);
    assert_eq!(minesweeper::setup(None, None, None).unwrap().size, Some(minesweeper::DEFAULT_SIZE));
}
