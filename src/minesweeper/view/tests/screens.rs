use super::*;

#[test]
fn the_end_shows_its_proof_or_the_whole_board_and_every_page_suits_every_screen() {
    let boards = [
        ("beginner", (9, 9), 10),
        ("expert", (30, 16), 99),
        ("huge", (255, 255), 13_000),
        ("thin", (1, 40), 9),
        ("full", (3, 3), 8),
    ];
    for screen in testing::screens() {
        for (name, size, mines) in boards {
            let mut table = dealt(size, mines, screen);
            inspect(&format!("{name}-ready"), &mut table);
            keys(&mut table, &[Key::Space]);
            inspect(name, &mut table);
            if let Some(mine) = hidden_cell(&table, true) {
                open(&mut table, mine);
            }
            after(&mut table, 3.0, []);
            inspect(&format!("{name}-end"), &mut table);
            let (grid, proof) = (layout::grid(&table.state, table.screen), verdict_proof(&table.state));
            assert!(proof.map_or(!camera::overflows(&grid), |proof| grid.card.contains(spot(&table, proof.cells[0]))));
            assert!(["new-game", "new"].iter().any(|key| says(&table, &crate::words::say(screen.lang, key))));
        }
    }
}

#[test]
fn every_sheet_suits_every_screen() {
    for screen in testing::screens() {
        let mut table = dealt((255, 255), 13_000, screen);
        keys(&mut table, &[Key::Space]);
        for (name, key) in [("pause", Key::Char('p')), ("help", Key::F(1)), ("new", Key::Char('n'))] {
            keys(&mut table, &[key]);
            inspect(name, &mut table);
            let sheet = layout(&table.state, screen).sheet.unwrap();
            let fits = sheet
                .widgets
                .iter()
                .all(|widget| !widget.scrolls || widget.rect.bottom() <= sheet.viewport.unwrap().bottom());
            assert!(fits || name != "pause" || screen.h < 390.0, "{screen:?}");
            keys(&mut table, &[Key::Escape]);
        }
        keys(&mut table, &[Key::Char('n')]);
        let first = layout(&table.state, screen).sheet.unwrap();
        assert!(screen.h < 664.0 || ui::scroll_range(&first) == 0.0, "{screen:?}");
        press(&mut table, Action::More);
        inspect("new-more", &mut table);
        keys(&mut table, &[Key::Escape, Key::Escape]);
        table.asks = true;
        for (name, event) in [("question-copy", testing::ctrl('c')), ("question-coach", testing::key(H))] {
            send(&mut table, [event]);
            inspect(name, &mut table);
            assert!(matches!(shell::top(&table.state.shell), Some(shell::Dialog::Question(_))));
            keys(&mut table, &[Key::Escape]);
        }
        keys(&mut table, &[H]);
        command(&mut table, Command::Accept);
        keys(&mut table, &[Key::Char('p')]);
        inspect("pause-helped", &mut table);
        let mut table = Table { screen, ..laid(&["*.."]) };
        open(&mut table, (0, 0));
        command(&mut table, Command::Pause);
        inspect("menu", &mut table);
        shell::push(&mut table.state.shell, shell::Dialog::Own(Dialog::Dealing));
        inspect("dealing", &mut table);
    }
}

#[test]
fn no_run_of_input_breaks_the_game_or_its_save() {
    let chance = crate::random::stream(1, 0);
    let below = |n: usize| crate::random::below(&chance, n as u32) as usize;
    let letters = "wasdfhrnpje+-019".chars().map(Key::Char);
    let keys: Vec<Key> = letters.chain([Key::Enter, Key::Space, Key::Tab, Key::Escape]).collect();
    let pointers = [Pointer::Left, Pointer::Right, Pointer::Middle, Pointer::Finger(1), Pointer::Finger(2)];
    for screen in [(1.0, 1.0), (90.0, 2_000.0), (320.0, 480.0), (844.0, 390.0), (1280.0, 800.0)] {
        let mut table = dealt((30, 16), 99, testing::screen(screen.0, screen.1));
        for _ in 0..40 {
            for _ in 0..25 {
                let at = ui::vec2(below(screen.0 as usize) as f32, below(screen.1 as usize) as f32);
                let pointer = pointers[below(pointers.len())];
                let events = match below(6) {
                    0 => vec![testing::key(keys[below(keys.len())])],
                    1 => vec![Event::Down(pointer, at)],
                    2 => vec![Event::Move(pointer, at)],
                    3 => vec![Event::Up(pointer, at)],
                    4 => vec![Event::Wheel(at, ui::vec2(0.0, below(9) as f32 - 4.0))],
                    _ => testing::click(pointer, at).to_vec(),
                };
                after(&mut table, 0.1, events);
            }
            assert!(!lettering(&table).is_empty());
            let saved = saved(&table);
            assert_eq!(minesweeper::resume(&saved).unwrap().attempt, *played(&table.state).0);
        }
    }
}
