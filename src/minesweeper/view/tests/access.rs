//! Playing by ear, by gamepad, and with other settings.

use super::*;
use crate::ui::Pad;

fn heard(table: &Table) -> ui::Speech {
    speech(&table.state, table.screen)
}

fn sounds(effects: Vec<Effect>) -> Vec<Sound> {
    effects
        .into_iter()
        .filter_map(|effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None })
        .collect()
}

#[test]
fn the_cursor_its_neighbours_and_each_move_are_spoken() {
    let mut table = laid(&WALL);
    assert_eq!(heard(&table).focus, "Hidden, row 3, column 3");
    open(&mut table, (0, 0));
    assert_eq!(heard(&table).news, "12 cells opened. 2 mines left, 6 cells to open.");
    keys(&mut table, &[Key::Char('j'), Key::Right, Key::Char('f'), Key::Left]);
    assert_eq!(heard(&table).news, "Flagged. 1 mine left, 6 cells to open.");
    assert_eq!(heard(&table).focus, "1, row 1, column 3. 1 hidden, 1 flag");
    keys(&mut table, &[Key::Char('e')]);
    assert_eq!(heard(&table).focus, "Right: Flag. Below right: Hidden. Below: 1. Below left: Empty. Left: Empty.");
    keys(&mut table, &[Key::Tab, Key::Pad(Pad::LeftShoulder)]);
    assert_eq!(heard(&table).focus, "1, row 4, column 3. 2 hidden, 0 flags");
    let before = heard(&table);
    after(&mut table, 5.0, []);
    assert_eq!(heard(&table), before);
}

#[test]
fn rows_and_columns_follow_the_arrows_on_a_turned_board() {
    let mut table = dealt((30, 16), 99, testing::screen(390.0, 844.0));
    keys(&mut table, &[Key::Down]);
    assert_eq!(heard(&table).focus, "Hidden, row 17, column 9");
}

#[test]
fn the_coach_the_result_and_the_review_name_cells_and_never_marks() {
    let mut table = laid(&WALL);
    open(&mut table, (0, 0));
    let named = |table: &Table| {
        let news = heard(table).news;
        assert!(
            news.contains("row ") && !["ticked", "marked", "dashed", "<"].iter().any(|mark| news.contains(mark)),
            "{news}"
        );
    };
    for _ in 0..3 {
        keys(&mut table, &[H]);
        named(&table);
    }
    open(&mut table, (3, 0));
    assert!(heard(&table).news.starts_with("You hit a mine."));
    named(&table);
    after(&mut table, 1.0, [testing::key(H)]);
    named(&table);
}

#[test]
fn a_game_is_won_by_gamepad_from_what_is_spoken() {
    let mut table = laid(&["......", "......", "..*...", ".....*", "......"]);
    open(&mut table, (0, 0));
    for _ in 0..40 {
        keys(&mut table, &[Key::Pad(Pad::RightShoulder)]);
        let focus = heard(&table).focus;
        let figures: Vec<usize> = focus.split([' ', ',', '.']).filter_map(|word| word.parse().ok()).collect();
        let [number, _, _, hidden, flags] = figures[..] else { break };
        if flags == number {
            keys(&mut table, &[Key::Enter]);
        } else if flags + hidden == number {
            send(&mut table, [testing::ctrl('y')]);
            let around = heard(&table).focus.to_lowercase();
            let way = around.split(". ").find(|part| part.contains("hidden")).unwrap();
            let arrows = [("above", Key::Up), ("below", Key::Down), ("left", Key::Left), ("right", Key::Right)];
            let path = arrows.into_iter().filter(|(word, _)| way.contains(word)).map(|(_, key)| key);
            keys(&mut table, &path.chain([Key::Pad(Pad::X)]).collect::<Vec<_>>());
        }
    }
    assert!(heard(&table).news.starts_with("You won! Board cleared"), "{:?}", seen(&table));
}

#[test]
fn each_kind_of_move_has_its_sound() {
    use Pointer::*;
    use Sound::*;
    let mut table = laid(&WALL);
    let moves = [
        (Left, (0, 0)),
        (Left, (2, 0)),
        (Right, (3, 0)),
        (Left, (3, 0)),
        (Left, (2, 0)),
        (Left, (2, 0)),
        (Right, (3, 0)),
        (Left, (3, 0)),
    ];
    let effects = moves.map(|(pointer, cell)| click(&mut table, pointer, cell));
    assert_eq!(sounds(effects.concat()), [Clearing, Wrong, Mark, Wrong, Open, Unmark, Blast]);
    assert_eq!(sounds(open(&mut laid(&["*."]), (1, 0))), [Win]);
}

#[test]
fn question_marks_follow_the_settings_or_an_older_save() {
    for (setting, stored, wanted) in [(false, false, "HHH"), (true, false, "?HH"), (false, true, "?HH")] {
        let mut table = laid(&["*.."]);
        (table.screen.settings.question_marks, table.state.attempt.question_marks) = (setting, stored);
        click(&mut table, Pointer::Right, (0, 0));
        click(&mut table, Pointer::Right, (0, 0));
        assert_eq!(seen(&table), [wanted]);
    }
}

#[test]
fn a_long_press_takes_the_time_in_the_settings() {
    let mut table = laid(&["*.."]);
    table.screen.settings.long_press_ms = Some(800);
    let finger = Event::Down(Pointer::Finger(1), spot(&table, (0, 0)));
    send(&mut table, [finger]);
    after(&mut table, 0.7, []);
    assert_eq!((seen(&table), wake(&table.state, table.screen)), (vec!["HHH".to_owned()], 0.0));
    after(&mut table, 0.2, []);
    assert_eq!(seen(&table), ["FHH"]);
}

#[test]
fn calm_opens_an_area_at_once_and_the_coach_fades_in() {
    for calm in [false, true] {
        let mut table = laid(&WALL);
        table.screen.settings.calm = Some(calm);
        open(&mut table, (0, 0));
        assert_eq!(table.state.view.motion.changed.iter().all(|&since| since <= 0.0), calm);
    }
    let mut table = laid(&WALL);
    open(&mut table, (0, 0));
    after(&mut table, 1.0, [testing::key(H)]);
    after(&mut table, 0.22, []);
    assert_eq!(wake(&table.state, table.screen), 0.0);
    after(&mut table, 0.04, []);
    assert!(wake(&table.state, table.screen) > 0.0);
}
