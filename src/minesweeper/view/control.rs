//! From input to what happens.

use super::camera::{self, Zoom};
use super::coach::{self, Ask};
use super::pointing::{self, Pointers};
use super::{
    Action, Dialog, clock_runs, cursor_shows, layout, lesson, motion, new_view, panels, reviewing, sheets, shown,
    speech,
};
use crate::minesweeper::deal::{self, Deal};
use crate::minesweeper::rules::{self, Act, Cell, Game, Status, Tile};
use crate::minesweeper::{self, Setup, State, no_guess, records, review, save};
use crate::settings;
use crate::sound::Sound;
use crate::ui::{self, Effect, Event, Input, Key, Origin, Routed, Screen, Shortcut, Stroke};
use crate::words;

/// For this many seconds after the end, a click or key meant for the board cannot wipe the result.
const SLIP_SECONDS: f64 = 0.8;

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let (screen, mut effects) = (input.screen, Vec::new());
    if clock_runs(state) {
        rules::pass_time(&mut state.round.game, ui::whole_millis(&mut state.view.spare_millis, input.dt));
    }
    deal_on(state, input, &mut effects);
    state.view.review.iter_mut().for_each(reviewing::work);
    coach::work(&mut state.view.coach, &state.round.game);
    if state.view.coach.leading && !coach::is_working(&state.view.coach) {
        let grid = motion::gliding(&state.view.motion, layout::grid(state, screen), screen);
        lead(state, grid, screen);
    }
    for event in &input.events {
        let (page, cursor_seen) = (layout::layout(state, screen), cursor_shows(state));
        let slipping = screen.now < state.view.motion.ended + SLIP_SECONDS;
        let action = match ui::route(&mut state.view.hand, &page, event, screen) {
            Routed::Action(
                Action::Again | Action::New | Action::Undo | Action::Retry | Action::Review(_) | Action::Share,
            ) if slipping => None,
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => {
                let meant = shortcut(state, event);
                if state.view.dialog.is_none()
                    && (meant.is_none() || *event == Event::FocusLost)
                    && let Some((act, cell)) = pointing::on_board(state, event, cursor_seen, screen)
                {
                    play(state, act, cell, input, &mut effects);
                }
                meant
            }
        };
        if let Some(action) = action {
            act(state, action, input, &mut effects);
        }
    }
    save::pack_on(&mut state.view.packed, &state.round.game);
    effects
}

fn shortcut(state: &State, event: &Event) -> Option<Action> {
    let (view, status) = (&state.view, state.round.game.status);
    let letter = match *event {
        Event::Key(Stroke { key: Key::Char(letter), ctrl: false, repeat: false, .. }) => Some(letter),
        _ => None,
    };
    match (ui::shortcut(event), view.dialog) {
        (Some(Shortcut::Pause), Some(Dialog::Pause)) | (Some(Shortcut::Help), Some(Dialog::Help)) => {
            Some(Action::Close)
        }
        (Some(Shortcut::New), None | Some(Dialog::Pause)) => Some(Action::New),
        (Some(Shortcut::Help), None | Some(Dialog::Pause)) => Some(Action::Help),
        (_, Some(_)) => None,
        (Some(Shortcut::Escape), _) if state.origin == Origin::Lesson => Some(Action::Leave),
        _ if state.origin == Origin::Lesson => None,
        _ if view.review.is_some() => while_reviewing(state, event),
        (Some(Shortcut::Escape), _) => Some(if status == Status::Playing { Action::Pause } else { Action::Leave }),
        (Some(Shortcut::Pause), _) if view.tally.is_none() => Some(Action::Pause),
        (Some(Shortcut::Coach), _) if view.tally.is_some() => Some(Action::Review(None)),
        (Some(Shortcut::Coach), _) => Some(Action::Coach(Ask::More)),
        (Some(Shortcut::Undo), _) if status == Status::Lost => Some(Action::Undo),
        _ if letter == Some('r') => Some(if status == Status::Playing { Action::New } else { Action::Again }),
        _ => (*event == Event::FocusLost && clock_runs(state)).then_some(Action::Pause),
    }
}

fn while_reviewing(state: &State, event: &Event) -> Option<Action> {
    let (review, &Event::Key(stroke)) = (state.view.review.as_ref()?, event) else { return None };
    match (stroke.key, ui::heading(stroke)) {
        (_, Some((across, down))) => Some(Action::Step((review.step as u32).saturating_add_signed(across + 10 * down))),
        (Key::Space | Key::Enter, _) => reviewing::next_guess(review).map(|step| Action::Step(step as u32)),
        (Key::Escape, _) if !stroke.repeat => Some(Action::EndReview),
        _ => None,
    }
}

fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    match (action, &mut state.view.dialog) {
        (Action::Leave, _) if state.origin == Origin::Lesson => effects.push(Effect::Open("mines")),
        (Action::Leave, _) => effects.push(Effect::Leave),
        (Action::New | Action::Again, _) if state.origin != Origin::Ordinary => effects.push(Effect::NewOrdinary),
        (Action::Share, _) => effects.push(Effect::Share),
        (Action::Settings, _) => effects.push(Effect::ShowSettings),
        (Action::Records, _) => effects.push(Effect::ShowRecords),
        (Action::Lesson, _) => effects.push(Effect::Lesson),
        (Action::DeclineLesson, _) => effects.push(Effect::Settings(settings::without_offer(screen.settings, "mines"))),
        (Action::Pause, _) => effects.extend(open_dialog(state, Dialog::Pause)),
        (Action::Help, _) => effects.extend(open_dialog(state, Dialog::Help)),
        (Action::Times(size), _) => effects.extend(open_dialog(state, Dialog::Times(size))),
        (Action::New, _) => effects.extend(open_dialog(state, Dialog::New(sheets::draft(&state.round)))),
        (Action::Close, _) => (state.view.dialog, state.view.dealing) = (None, None),
        (Action::Edit(edit), Some(Dialog::New(draft))) => sheets::edit(draft, edit),
        (Action::Start, &mut Some(Dialog::New(draft))) => restart(state, &sheets::setup(draft), input, effects),
        (Action::Edit(_) | Action::Start, _) => {}
        (Action::Again, _) => restart(state, &minesweeper::setup_of(&state.round), input, effects),
        (Action::Flagging(on), _) => state.view.flagging = on,
        (Action::Zoom, _) => {
            let grid = layout::grid(state, screen);
            motion::glide(&mut state.view.motion, grid, screen);
            camera::toggle(&mut state.view.camera, &grid);
        }
        (Action::ToggleCoach | Action::Coach(_), _) => consult(state, action, input, effects),
        (Action::Undo, _) => {
            state.round.help.undos = state.round.help.undos.saturating_add(1);
            let game = &state.round.game;
            let earlier = Game { clock_ms: game.clock_ms, ..review::after(game, game.moves.len().saturating_sub(1)) };
            // A board from outside can be lost on its first click, and then the clock has not begun.
            go_back(
                state,
                Game { clock_ms: if earlier.status == Status::Ready { 0 } else { earlier.clock_ms }, ..earlier },
                screen,
                effects,
            );
        }
        (Action::Retry, _) => {
            state.round.help.retries = state.round.help.retries.saturating_add(1);
            let mut fresh = review::after(&state.round.game, 0);
            if let Some(first) = rules::first_cell(&state.round.game) {
                rules::play(&mut fresh, Act::Open, first);
            }
            go_back(state, fresh, screen, effects);
        }
        (Action::Review(entry), _) => begin_review(state, entry, screen, effects),
        (Action::Step(step), _) => {
            state.view.review.iter_mut().for_each(|review| reviewing::go_to(review, step as usize));
            bring_into_view(state, state.view.review.as_ref().and_then(reviewing::cell), screen);
        }
        (Action::EndReview, _) if state.origin == Origin::Past => effects.push(Effect::Leave),
        (Action::EndReview, _) => {
            state.view.review = None;
            look_at_whole(state);
            state.view.dialog = (state.round.game.status == Status::Playing).then_some(Dialog::Pause);
        }
    }
}

fn open_dialog(state: &mut State, dialog: Dialog) -> Option<Effect> {
    let stops_clock = clock_runs(state);
    state.view.dialog = Some(dialog);
    state.view.news.clear();
    state.view.pointers = Pointers::default();
    stops_clock.then_some(Effect::Save)
}

/// The coach does not follow into a new game, which it would keep out of the best times.
fn restart(state: &mut State, setup: &Setup, input: &Input, effects: &mut Vec<Effect>) {
    if save::in_progress(&state.round) {
        effects.extend(minesweeper::outcome(state).map(Effect::Ended));
    }
    state.round = minesweeper::new_round(setup, input.seed);
    state.view = super::View { hand: std::mem::take(&mut state.view.hand), ..new_view(&state.round.game) };
    effects.push(Effect::Save);
}

fn go_back(state: &mut State, game: Game, screen: Screen, effects: &mut Vec<Effect>) {
    let (view, cursor) = (&mut state.view, state.round.game.moves.last().map(|last| last.cell));
    let (hand, coach) = (std::mem::take(&mut view.hand), std::mem::take(&mut view.coach));
    *view = super::View { hand, coach, flagging: view.flagging, ..new_view(&game) };
    view.cursor = cursor.filter(|_| game.moves.len() > 1).unwrap_or(view.cursor);
    state.round.game = game;
    inform_coach(state, screen);
    effects.push(Effect::Save);
}

fn consult(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let grid = layout::grid(state, input.screen);
    let (moves, was_on, help) = (state.round.game.moves.len(), state.view.coach.on, state.round.help);
    state.view.news.clear();
    match action {
        Action::Coach(ask) => {
            for (act, cell) in coach::answer(&mut state.view.coach, ask, &state.round.game) {
                play(state, act, cell, input, effects);
            }
        }
        _ => (state.view.coach.on, state.view.dialog) = (!state.view.coach.on, None),
    }
    inform_coach(state, input.screen);
    if action != Action::Coach(Ask::Odds) {
        let added = action == Action::Coach(Ask::More) && was_on && moves == state.round.game.moves.len();
        coach::appear(&mut state.view.coach, added, input.screen.now);
    }
    lead(state, grid, input.screen);
    effects.extend((state.round.help != help).then_some(Effect::Save));
}

/// Glides from where the board was to the coach's offer, or waits until there is one.
fn lead(state: &mut State, from: camera::Grid, screen: Screen) {
    motion::glide(&mut state.view.motion, from, screen);
    let coach = &mut state.view.coach;
    coach.leading = coach::is_working(coach);
    let focus = coach::focus(coach).filter(|_| !coach.leading);
    bring_into_view(state, focus.filter(|_| super::coaching(state)), screen);
}

fn inform_coach(state: &mut State, screen: Screen) {
    if !rules::is_over(&state.round.game) && coach::refresh(&mut state.view.coach, &state.round.game) {
        state.round.help.hints = state.round.help.hints.saturating_add(1);
        coach::appear(&mut state.view.coach, false, screen.now);
    }
}

fn bring_into_view(state: &mut State, cell: Option<Cell>, screen: Screen) {
    let grid = layout::grid(state, screen);
    cell.into_iter().for_each(|cell| camera::reveal(&mut state.view.camera, &grid, cell));
}

fn look_at_whole(state: &mut State) {
    let size = shown(state).size;
    state.view.camera = camera::looking_at((size.width / 2, size.height / 2), Zoom::Whole);
    state.view.motion = motion::still(size);
}

pub fn look_through(state: &mut State, game: Game) {
    // A loss is best looked at from the move that lost.
    let step = if game.status == Status::Lost { game.moves.len() - 1 } else { 0 };
    (state.view.review, state.view.dialog) = (Some(reviewing::start(game, step)), None);
    look_at_whole(state);
}

fn begin_review(state: &mut State, entry: Option<usize>, screen: Screen, effects: &mut Vec<Effect>) {
    let stored = entry.and_then(|index| state.records.best.get(index)).map(|entry| save::restore(&entry.game));
    match stored.unwrap_or_else(|| Ok(state.round.clone())) {
        Ok(round) => look_through(state, round.game),
        Err(cause) => effects.push(ui::refusal(screen.lang, &cause)),
    }
}

/// Does a frame's share of a no-guess deal. Once there is a board, the click that waited for it is played.
fn deal_on(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    let Some((job, first)) = &mut state.view.dealing else { return };
    let (first, round) = (*first, &mut state.round);
    let Some(dealt) = no_guess::advance(job, no_guess::FRAME_STEPS) else {
        state.view.dialog = Some(Dialog::Dealing);
        return;
    };
    round.game.board = Some(dealt.unwrap_or_else(|_| {
        round.deal = Deal::Opening;
        effects.push(Effect::Toast(words::say(input.screen.lang, "mines.deal.failed")));
        deal::board(round.game.size, round.deal, first, round.seed)
    }));
    (state.view.dealing, state.view.dialog) = (None, None);
    play(state, Act::Open, first, input, effects);
}

pub(super) fn play(state: &mut State, act: Act, cell: Cell, input: &Input, effects: &mut Vec<Effect>) {
    if rules::is_over(&state.round.game) || state.view.review.is_some() {
        return;
    }
    let (screen, grid) = (input.screen, layout::grid(state, input.screen));
    let State { round, view, origin, .. } = state;
    let game = &mut round.game;
    if *origin == Origin::Lesson && lesson::wanted(game) != Some((act, cell)) {
        (view.cursor, view.news) = (cell, words::say(screen.lang, "mines.say.astray"));
        return sound(Sound::Wrong, effects);
    }
    if rules::needs_mines(game, act, cell) {
        if round.deal == Deal::NoGuess {
            view.dealing = Some((no_guess::start(game.size, cell, round.seed), cell));
            return deal_on(state, input, effects);
        }
        game.board = Some(deal::board(game.size, round.deal, cell, round.seed));
    }
    let before = rules::tile(game, cell);
    let opened = rules::play(game, act, cell);
    if rules::tile(game, cell) != before {
        motion::mark(&mut view.motion, game.size, cell, screen);
    }
    motion::ripple(&mut view.motion, game.size, &opened, screen);
    (view.cursor, view.clock_started, view.tally) = (cell, *origin != Origin::Lesson, panels::tally(game));
    effects.push(Effect::Save);
    let heard = sound_of(game, (act, cell), before, opened.len());
    // Marking an open cell does no more than opening it.
    let told = if before == Tile::Open { Act::Chord } else { act };
    view.news = speech::of_move(game, told, opened.len(), heard == Some(Sound::Wrong), screen.lang);
    view.around = false;
    heard.into_iter().for_each(|heard| sound(heard, effects));
    if rules::is_over(game) {
        motion::finale(&mut view.motion, game, cell, screen);
        motion::glide(&mut view.motion, grid, screen);
        // Every mine comes into view, and zooming back in returns to the last move.
        view.camera = camera::looking_at(cell, Zoom::Whole);
        records::add(&mut state.records, &state.round, input.date);
        effects.extend(records::rank(&state.records, &state.round).map(|_| Effect::Record));
        effects.extend(minesweeper::outcome(state).map(Effect::Ended));
    }
    inform_coach(state, screen);
}

/// The sound of a move that has just been played on a tile that was `before`.
fn sound_of(game: &Game, (act, cell): (Act, Cell), before: Tile, opened: usize) -> Option<Sound> {
    match (game.status, act) {
        (Status::Won, _) => Some(Sound::Win),
        (Status::Lost, _) => Some(Sound::Blast),
        _ if opened > 0 => Some(if opened > 1 { Sound::Clearing } else { Sound::Open }),
        (_, Act::Chord) => rules::is_unfinished(game, cell).then_some(Sound::Wrong),
        _ if before == Tile::Open => None,
        (_, Act::Open) => Some(Sound::Wrong),
        (_, Act::Unmark) => Some(Sound::Unmark),
        _ => Some(Sound::Mark),
    }
}

/// The coach plays several moves at once, whose sounds would add up.
fn sound(sound: Sound, effects: &mut Vec<Effect>) {
    if !effects.contains(&Effect::Sound(sound)) {
        effects.push(Effect::Sound(sound));
    }
}
