//! The dialogs that every game has: pause, how to play, and the question before a costly action.

use super::dialogs::{Dialog, top};
use super::ending::choose_another;
use super::help::{help_sentence, is_record_at_stake};
use super::{AppDialog, Command, Origin, Stake, Verbs, counts, origin_name};
use crate::settings;
use crate::ui::{self, Align, Button, Icon, Ink, Layer, Row, RowsAndFoot, Screen, Shape, Widget};
use crate::words::{self, say};
use std::convert::identity;

/// The dialog on top of `base`, unless it is one that the app lays out.
#[inline(never)]
pub fn sheet<S, A: Copy + PartialEq, D: Copy>(
    verbs: &Verbs<S, A, D>,
    state: &S,
    base: &Layer<A>,
    screen: Screen,
) -> Option<Layer<A>> {
    let shell = (verbs.shell)(state);
    let own = match top(shell)? {
        Dialog::Pause => return Some(pause(verbs, state, base, screen)),
        Dialog::Own(dialog) => return Some((verbs.dialog)(state, dialog, screen)),
        Dialog::App(_) => return None,
        Dialog::Help => how_to_play(verbs.name, shell.tag.origin, screen),
        Dialog::Keypad => super::keypad::sheet(shell.keypad.as_ref()?, screen),
        Dialog::Keyboard => super::keyboard::sheet(&shell.keyboard, screen),
        Dialog::Course => super::course::sheet(verbs.name, verbs.chapters, &shell.grades, screen),
        Dialog::Question(action) => {
            about_a_stake((verbs.stake)(state, action, screen.lang), is_record_at_stake(verbs, state), screen)
        }
    };
    Some(in_actions(own, verbs.command))
}

/// One of the shell's own dialogs, with the game's action for each command. None of them has a dial.
fn in_actions<A>(Layer { name, widgets, viewport, dismiss }: Layer<Command>, command: fn(Command) -> A) -> Layer<A> {
    let widget = |Widget { rect, label, look, action, scrolls, accent, .. }| Widget {
        rect,
        label,
        look,
        action: action.map(command),
        dial: None,
        scrolls,
        accent,
    };
    Layer { name, widgets: widgets.into_iter().map(widget).collect(), viewport, dismiss: dismiss.map(command) }
}

/// A dialog with the title of that key, which Esc, Back and its own button close.
pub fn titled<A: Copy>(key: &str, rows: RowsAndFoot<A>, command: fn(Command) -> A, screen: Screen) -> Layer<A> {
    ui::sheet(say(screen.lang, key), rows, command(Command::Close), screen)
}

/// The safe answer has the focus, so a second Enter loses nothing. `keys` are those of the title and the two answers.
pub fn question<A: Copy>(keys: [&str; 3], rows: Vec<Row<A>>, command: fn(Command) -> A, screen: Screen) -> Layer<A> {
    let [title, no, yes] = keys;
    let answers = vec![
        ui::primary(say(screen.lang, no), None, command(Command::Close)),
        ui::button(say(screen.lang, yes), None, command(Command::Accept)),
    ];
    titled(title, (rows, vec![Row::Buttons(answers)]), command, screen)
}

fn about_a_stake(stake: Stake, risks_a_record: bool, screen: Screen) -> Layer<Command> {
    let (lang, help) = (screen.lang, stake.help.filter(|_| risks_a_record));
    let sentences = stake.loss.iter().cloned().chain(help.map(|help| help_sentence(Some(help), lang)));
    let mut rows: Vec<_> = sentences.map(|sentence| ui::body(sentence, Ink::Muted)).collect();
    if stake.loss.is_some() {
        return question(["discard.title", "replace.keep", "discard.yes"], rows, identity, screen);
    }
    let asks = !screen.settings.help_unasked;
    rows.push(Row::Toggle(ui::pick(say(lang, "helped.ask"), asks, Command::AskBeforeHelp(!asks))));
    question(["helped.title", "cancel", "helped.yes"], rows, identity, screen)
}

/// After the end there is nothing to pause, and the same dialog holds what the result has no room for.
fn pause<S, A: Copy + PartialEq, D>(verbs: &Verbs<S, A, D>, state: &S, base: &Layer<A>, screen: Screen) -> Layer<A> {
    let (lang, tag, standing) = (screen.lang, &(verbs.shell)(state).tag, (verbs.standing)(state));
    let named = |key, icon, command| ui::named(lang, key, icon, (verbs.command)(command));
    let is_played = counts(tag.origin) && !standing.aside;
    let paused = !(standing.over && is_played);
    let mut buttons: Vec<Button<A>> = vec![match paused {
        true => named("new-game", Icon::Plus, Command::New),
        false => choose_another(verbs.name, tag.origin, (verbs.command)(Command::New), lang),
    }];
    if is_played {
        buttons.extend((verbs.pause_buttons)(state, screen));
    }
    buttons.extend([
        named("share", Icon::Share, Command::Open(AppDialog::Share)),
        named("records", Icon::Chart, Command::Open(AppDialog::Records)),
        named("settings", Icon::Sliders, Command::Open(AppDialog::Settings)),
        named("help", Icon::Help, Command::Help),
        named("menu", Icon::Cards, Command::Menu),
    ]);
    let is_on_screen = |action: A| base.widgets.iter().any(|widget| widget.action == Some(action));
    buttons.retain(|button| paused || button.action.is_some_and(|action| !is_on_screen(action)));
    let resume = ui::named_primary(lang, "resume", Icon::Play, (verbs.command)(Command::Close));
    let mut rows = Vec::from_iter(paused.then_some(Row::Buttons(vec![resume])));
    rows.extend(ui::button_rows(&buttons, if ui::shape(screen) == Shape::Short && buttons.len() > 8 { 3 } else { 2 }));
    let title = if paused { say(lang, "paused") } else { say(lang, &format!("{}.name", verbs.name)) };
    let title = origin_name(tag.origin, lang).unwrap_or(title);
    let lay_out = |rows| ui::sheet(title.clone(), (rows, Vec::new()), (verbs.command)(Command::Close), screen);
    // The sentence about help is left out where it would make the dialog scroll.
    let sentence = Row::Text(help_sentence(tag.help, lang), ui::CAPTION, Ink::Muted, Align::Left);
    let explained = (paused && is_played && standing.helped).then(|| lay_out([rows.clone(), vec![sentence]].concat()));
    explained.filter(|layer| ui::scroll_range(layer) == 0.0).unwrap_or_else(|| lay_out(rows))
}

/// The words are `GAME.help`, with `|` between paragraphs, and `GAME.keys`, as `key: meaning|…`.
fn how_to_play(game: &str, origin: Origin, screen: Screen) -> Layer<Command> {
    let lang = screen.lang;
    let steering = String::from_iter(settings::pacman_keys(&screen.settings)).to_ascii_uppercase();
    let keys = words::fill(lang, &format!("{game}.keys"), &[("letters", &steering)]);
    let paragraphs = say(lang, &format!("{game}.help"));
    let mut rows: Vec<_> = paragraphs.split('|').map(|text| ui::body(text.into(), Ink::Text)).collect();
    rows.push(Row::Section(say(lang, "keys")));
    let pairs = keys.split('|').filter_map(|pair| pair.split_once(": "));
    rows.extend(pairs.map(|(key, does)| Row::Pair(key.into(), does.into())));
    let has_lesson = settings::has_lesson(game) && origin != Origin::Lesson;
    let take = ui::named(lang, "lesson.take", Icon::Play, Command::Lesson);
    titled("help", (rows, Vec::from_iter(has_lesson.then_some(Row::Buttons(vec![take])))), identity, screen)
}
