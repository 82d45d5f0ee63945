//! What counts as help, and the question that comes before it.

use super::*;
use crate::shell::Help;
use crate::ui::{Port, Stroke};

fn asking(table: Table) -> Table {
    Table { asks: true, ..table }
}

fn lost() -> Table {
    let mut table = opened(&WALL);
    open(&mut table, (3, 0));
    after(&mut table, 1.0, []);
    table
}

/// Checks that the events ask first, and that Enter declines with nothing changed. Then it says yes.
fn decline_then_accept(table: &mut Table, events: &[Event], cause: Help) -> Vec<Effect> {
    let before = table.state.attempt.clone();
    let mut effects = send(table, events.to_vec());
    assert!(says(table, &shell::help_sentence(Some(cause), table.screen.lang)));
    effects.extend(keys(table, &[Key::Enter]));
    assert!(effects.iter().all(|effect| *effect == Effect::Save), "{effects:?}");
    assert!(table.state.attempt == before && !table.state.view.coach.on && !shell::has_dialog(&table.state.shell));
    send(table, events.to_vec());
    let effects = command(table, Command::Accept);
    assert!(effects.contains(&Effect::Helped) && attempt::is_helped(&save::restore(&saved(table)).unwrap()));
    effects
}

fn pressing(table: &Table, action: Action) -> Vec<Event> {
    testing::press(&layout(&table.state, table.screen), action).to_vec()
}

#[test]
fn the_coach_asks_once_by_key_or_button_and_shift_h_closes_it() {
    for events in [vec![testing::key(H)], pressing(&opened(&WALL), Action::ToggleCoach)] {
        let mut table = asking(opened(&WALL));
        decline_then_accept(&mut table, &events, Help::Coach);
        assert!(says(&table, "Look here") && table.state.shell.tag.help == Some(Help::Coach));
        send(&mut table, [Event::Key(Stroke { key: H, ctrl: false, shift: true, repeat: false })]);
        assert!(!coaching(&table.state));
        assert!(!keys(&mut table, &[H]).contains(&Effect::Helped) && says(&table, "Look here"));
    }
}

#[test]
fn undo_asks_first_and_is_no_help_while_there_is_nothing_to_undo() {
    let mut table = asking(opened(&WALL));
    assert!(send(&mut table, [testing::ctrl('z')]).is_empty() && !is_helped(&table));
    let mut table = asking(lost());
    decline_then_accept(&mut table, &[testing::ctrl('z')], Help::Undo);
    assert_eq!((table.state.attempt.game.status, table.state.attempt.help.undos), (Status::Playing, 1));
}

#[test]
fn the_same_board_asks_first() {
    let mut table = asking(lost());
    let events = pressing(&table, Action::Shell(Command::Replay));
    send(&mut table, events);
    assert!(says(&table, &shell::help_sentence(Some(Help::Replayed), table.screen.lang)));
    assert!(!command(&mut table, Command::Accept).contains(&Effect::Helped), "the lost game had no help");
    assert!(attempt::is_helped(&table.state.attempt));
    assert_eq!(seen(&table), ["001HH"; 4]);
}

#[test]
fn copying_or_sharing_hidden_mines_asks_first() {
    let copy = Command::Copy(Port::Clipboard);
    for (table, letter, wanted) in
        [(opened(&WALL), 'c', copy), (daily(desktop()), 'c', copy), (opened(&WALL), 's', Command::ShareLink)]
    {
        let effects = decline_then_accept(&mut asking(table), &[testing::ctrl(letter)], Help::Revealed);
        assert!(effects.contains(&Effect::App(wanted)));
    }
    let stake = actions::stake(&opened(&WALL).state, Action::Shell(Command::CopyCode), desktop().lang);
    assert_eq!(stake.help, Some(Help::Revealed));
}

#[test]
fn copying_or_sharing_is_free_where_it_gives_nothing_away() {
    for (table, letters) in [(dealt((9, 9), 10, desktop()), "cs"), (lost(), "cs"), (daily(desktop()), "s")] {
        let mut table = asking(table);
        for letter in letters.chars() {
            assert!(matches!(send(&mut table, [testing::ctrl(letter)])[..], [Effect::App(_)]) && !is_helped(&table));
        }
    }
}

#[test]
fn a_narrow_bar_labels_the_clock_of_a_helped_game() {
    let mut table = Table { screen: testing::screen(390.0, 844.0), ..opened(&WALL) };
    let labelled = |table: &Table| lettering(table).iter().any(|text| text.eq_ignore_ascii_case("helped"));
    assert!(!labelled(&table));
    keys(&mut table, &[H]);
    assert!(labelled(&table));
}
