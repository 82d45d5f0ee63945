//! The dialogs that every game has: pause, how to play, and the question before a costly action.

use super::dialogs::{Dialog, top};
use super::ending::choose_another;
use super::help::{help_sentence, is_record_at_stake};
use super::{AppDialog, Command, Origin, Verbs, counts, origin_name};
use crate::settings;
use crate::ui::{self, Align, Button, Icon, Ink, Layer, Row, RowsAndFoot, Screen, Shape};
use crate::words::{self, say};

/// The dialog on top of `base`, unless it is one that the app lays out.
#[inline(never)]
pub fn sheet<S, A: Copy + PartialEq, D: Copy>(
    verbs: &Verbs<S, A, D>,
    state: &S,
    base: &Layer<A>,
    screen: Screen,
) -> Option<Layer<A>> {
    match top((verbs.shell)(state))? {
        Dialog::Pause => Some(pause(verbs, state, base, screen)),
        Dialog::Help => Some(how_to_play(verbs, state, screen)),
        Dialog::Keypad => Some(super::keypad::sheet((verbs.shell)(state).keypad.as_ref()?, verbs.command, screen)),
        Dialog::Keyboard => Some(super::keyboard::sheet(&(verbs.shell)(state).keyboard, verbs.command, screen)),
        Dialog::Course => Some(super::course::sheet(verbs, state, screen)),
        Dialog::Question(action) => Some(about_a_stake(verbs, state, action, screen)),
        Dialog::Own(dialog) => Some((verbs.dialog)(state, dialog, screen)),
        Dialog::App(_) => None,
    }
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

fn about_a_stake<S, A: Copy, D>(verbs: &Verbs<S, A, D>, state: &S, action: A, screen: Screen) -> Layer<A> {
    let (lang, stake) = (screen.lang, (verbs.stake)(state, action, screen.lang));
    let help = stake.help.filter(|_| is_record_at_stake(verbs, state));
    let sentences = stake.loss.iter().cloned().chain(help.map(|help| help_sentence(Some(help), lang)));
    let mut rows: Vec<_> = sentences.map(|sentence| ui::body(sentence, Ink::Muted)).collect();
    if stake.loss.is_some() {
        return question(["discard.title", "replace.keep", "discard.yes"], rows, verbs.command, screen);
    }
    let asks = !screen.settings.help_unasked;
    rows.push(Row::Toggle(ui::pick(say(lang, "helped.ask"), asks, (verbs.command)(Command::AskBeforeHelp(!asks)))));
    question(["helped.title", "cancel", "helped.yes"], rows, verbs.command, screen)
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
fn how_to_play<S, A: Copy, D>(verbs: &Verbs<S, A, D>, state: &S, screen: Screen) -> Layer<A> {
    let (lang, game) = (screen.lang, verbs.name);
    let steering = String::from_iter(settings::pacman_keys(&screen.settings)).to_ascii_uppercase();
    let keys = words::fill(lang, &format!("{game}.keys"), &[("letters", &steering)]);
    let paragraphs = say(lang, &format!("{game}.help"));
    let mut rows: Vec<_> = paragraphs.split('|').map(|text| ui::body(text.into(), Ink::Text)).collect();
    rows.push(Row::Section(say(lang, "keys")));
    let pairs = keys.split('|').filter_map(|pair| pair.split_once(": "));
    rows.extend(pairs.map(|(key, does)| Row::Pair(key.into(), does.into())));
    let has_lesson = settings::has_lesson(game) && (verbs.shell)(state).tag.origin != Origin::Lesson;
    let take = ui::named(lang, "lesson.take", Icon::Play, (verbs.command)(Command::Lesson));
    titled("help", (rows, Vec::from_iter(has_lesson.then_some(Row::Buttons(vec![take])))), verbs.command, screen)
}
