use super::*;

fn faults(table: &mut Table) -> Vec<String> {
    after(table, 1.0, []);
    let (page, grid) = (layout(&table.state, table.screen), layout::grid(&table.state, table.screen));
    let mut faults = testing::faults(&page, table.screen);
    let covering = page.base.widgets.iter().filter(|widget| ui::inset(widget.rect, 0.5).overlaps(&grid.card));
    faults.extend(covering.map(|widget| format!("{:?}: `{}` covers the board", table.screen, widget.label)));
    faults
}

#[test]
fn every_page_suits_every_screen_and_the_end_shows_the_whole_board() {
    let mut found = Vec::new();
    for screen in testing::screens() {
        for (size, mines) in [((9, 9), 10), ((30, 16), 99), ((255, 255), 13_000), ((1, 40), 9), ((3, 3), 8)] {
            let mut table = dealt(size, mines, screen);
            found.extend(faults(&mut table));
            keys(&mut table, &[Key::Space]);
            found.extend(faults(&mut table));
            if let Some(mine) = hidden_cell(&table, true) {
                open(&mut table, mine);
            }
            found.extend(faults(&mut table));
            assert!(!camera::overflows(&layout::grid(&table.state, table.screen)));
            assert!(says(&table, &crate::words::say(screen.lang, "play-again")));
        }
    }
    found.dedup();
    assert_eq!(found, [""; 0]);
}

#[test]
fn every_sheet_suits_every_screen() {
    let mut found = Vec::new();
    for screen in testing::screens() {
        let mut table = dealt((255, 255), 13_000, screen);
        keys(&mut table, &[Key::Space]);
        for key in [Key::Char('p'), Key::F(1), Key::F(2)] {
            keys(&mut table, &[key]);
            found.extend(faults(&mut table));
            keys(&mut table, &[Key::Escape]);
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn no_run_of_input_breaks_the_game_or_its_save() {
    let chance = crate::random::stream(1, 0);
    let below = |n: usize| crate::random::below(&chance, n as u32) as usize;
    let letters = "wasdfrnp+-019".chars().map(Key::Char);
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
            let saved = minesweeper::saved(&table.state).unwrap();
            assert_eq!(minesweeper::resume(&saved, table.screen).unwrap().round, table.state.round);
        }
    }
}
