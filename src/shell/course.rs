//! A game's course: chapters of exercises, what the player has earned in each, and the list of them.
//!
//! Every course begins with the game's first lesson. The game supplies the other chapters, and judges their answers.

use super::{Command, Effect, Shell, Verbs};
use crate::ui::{self, Button, Icon, Layer, Pick, Row, Screen};
use crate::words::{self, Lang, say};
use nanoserde::{DeJson, SerJson};

/// So many right answers, each without a hint, earn a chapter's tick.
pub const TO_TICK: u32 = 3;
const LESSON: &str = "lesson";
/// More grades than this are not all of chapters that exist.
const MOST_GRADES: usize = 1000;

pub struct Chapter {
    /// Its name in the saves.
    pub name: &'static str,
    pub title: String,
    /// The heading that it is listed under.
    pub part: String,
}

/// A game's own chapters, in order.
pub type Chapters = fn(Lang) -> Vec<Chapter>;

/// How the player stands in one chapter. None of its numbers ever goes down.
#[derive(Clone, Debug, Default, PartialEq, Eq, DeJson, SerJson)]
pub struct Grade {
    pub game: String,
    pub chapter: String,
    /// Up to [`TO_TICK`].
    pub right: u32,
    /// The number of the first exercise that has had neither an answer nor a hint.
    pub next: u32,
    /// When it was last worked on, in seconds since 1970.
    pub date: u64,
}

/// In order of game and chapter.
pub type Grades = Vec<Grade>;

pub fn merge(grades: &mut Grades, more: Grades) {
    for new in more {
        let right = new.right.min(TO_TICK);
        match grades.binary_search_by_key(&(&new.game, &new.chapter), |old| (&old.game, &old.chapter)) {
            Ok(place) => {
                let old = &mut grades[place];
                (old.right, old.next, old.date) =
                    (old.right.max(right), old.next.max(new.next), old.date.max(new.date));
            }
            Err(place) if grades.len() < MOST_GRADES => grades.insert(place, Grade { right, ..new }),
            Err(_) => {}
        }
    }
}

pub fn grade(grades: &Grades, game: &str, chapter: &str) -> Grade {
    let known = grades.iter().find(|grade| grade.game == game && grade.chapter == chapter).cloned();
    known.unwrap_or_else(|| Grade { game: game.into(), chapter: chapter.into(), ..Grade::default() })
}

pub fn lesson_finished(game: &str, date: u64) -> Grade {
    Grade { game: game.into(), chapter: LESSON.into(), right: TO_TICK, next: 0, date }
}

/// Spends an exercise. Only the first thing that happens to it can count, so a hint or a wrong try rules it out.
#[inline(never)]
pub fn spend<A, D>(shell: &mut Shell<A, D>, before: Grade, tried: &mut Try, is_right: bool, date: u64) -> Effect {
    tried.is_clean &= is_right && tried.number >= before.next;
    let right = before.right + u32::from(tried.is_clean);
    let after = Grade { right, next: tried.number.saturating_add(1), date, ..before };
    merge(&mut shell.grades, vec![after.clone()]);
    Effect::Graded(after)
}

/// The lesson's grade, and then each chapter's.
fn all_grades(grades: &Grades, game: &str, chapters: Chapters) -> Vec<Grade> {
    let own = chapters(Lang::default()).into_iter().map(|chapter| chapter.name);
    Vec::from_iter([LESSON].into_iter().chain(own).map(|chapter| grade(grades, game, chapter)))
}

/// The ticks earned, and the ticks that there are.
pub fn ticks(grades: &Grades, game: &str, chapters: Chapters) -> (usize, usize) {
    let all = all_grades(grades, game, chapters);
    (all.iter().filter(|grade| grade.right >= TO_TICK).count(), all.len())
}

/// The chapter to go on with: from the one last worked on, the first without its tick. The lesson is `None`.
pub fn next_chapter(grades: &Grades, game: &str, chapters: Chapters) -> Option<usize> {
    let all = all_grades(grades, game, chapters);
    let latest = (0..all.len()).rev().max_by_key(|&nth| (all[nth].date, all[nth].next > 0)).unwrap_or(0);
    let mut onwards = (latest..all.len()).chain((1..latest).chain([0]));
    onwards.find(|&nth| all[nth].right < TO_TICK).unwrap_or(latest).checked_sub(1)
}

/// Such as "1 of 3".
pub fn out_of(some: usize, all: usize, lang: Lang) -> String {
    words::fill(lang, "course.out-of", &[("some", &some.to_string()), ("all", &all.to_string())])
}

/// How the player has done in the exercise on screen.
#[derive(Clone, Copy, Debug)]
pub struct Try {
    pub number: u32,
    /// Whether the player found the whole answer alone, at the first try.
    pub is_clean: bool,
    /// Whether it was the coach that gave the answer.
    pub was_shown: bool,
}

pub fn begin(number: u32, grade: &Grade) -> Try {
    Try { number, is_clean: number >= grade.next, was_shown: false }
}

/// A marked sentence on what an answered exercise has earned.
pub fn earned(tried: Try, grade: &Grade, lang: Lang) -> String {
    let key = match (tried.was_shown, tried.is_clean) {
        (true, _) => "course.shown",
        (_, false) => "course.helped",
        _ if grade.right >= TO_TICK => "course.ticked",
        _ => "course.counted",
    };
    words::fill(lang, key, &[("count", &out_of(grade.right as usize, TO_TICK as usize, lang))])
}

/// The buttons after an answer: to the `next` exercise, and with the tick on to another chapter.
#[inline(never)]
pub fn onwards<S, A: Copy, D>(verbs: &Verbs<S, A, D>, state: &S, grade: &Grade, next: A, lang: Lang) -> Vec<Button<A>> {
    if grade.right < TO_TICK {
        return vec![ui::named_primary(lang, "course.next", Icon::Play, next)];
    }
    let other = next_chapter(&(verbs.shell)(state).grades, verbs.name, verbs.chapters);
    let other = other.filter(|&nth| (verbs.chapters)(lang)[nth].name != grade.chapter);
    let command = other.map_or(Command::Back, |_| Command::Learn(verbs.name, other));
    vec![
        ui::named_primary(lang, "continue", Icon::Play, (verbs.command)(command)),
        ui::button(say(lang, "course.more"), None, next),
    ]
}

/// The button on a chapter's page that starts its exercises.
#[inline(never)]
pub fn exercises<A>(grade: &Grade, action: A, lang: Lang) -> Button<A> {
    let mut label = say(lang, "course.try");
    if (1..TO_TICK).contains(&grade.right) {
        label += &format!(" · {}", out_of(grade.right as usize, TO_TICK as usize, lang));
    }
    ui::primary(label, Some(if grade.right >= TO_TICK { Icon::Check } else { Icon::Play }), action)
}

/// What the bar says under the game's name during one of a chapter's exercises.
pub fn subtitle(chapter: &str, lang: Lang) -> String {
    format!("{} · {chapter}", say(lang, "course"))
}

/// How many right answers the chapter has, for the bar.
pub fn figure(grade: &Grade, lang: Lang) -> (String, String) {
    (say(lang, "course.right"), format!("{}/{TO_TICK}", grade.right))
}

pub(super) fn sheet(game: &'static str, own: Chapters, grades: &Grades, screen: Screen) -> Layer<Command> {
    let lang = screen.lang;
    let (chapters, next) = (own(lang), next_chapter(grades, game, own));
    let open = |nth: Option<usize>| nth.map_or(Command::Lesson, |_| Command::Learn(game, nth));
    let part = chapters.first().map(|first| first.part.clone()).unwrap_or_default();
    let lesson = (None, Chapter { name: LESSON, title: say(lang, "course.rules"), part });
    let listed = Vec::from_iter([lesson].into_iter().chain((0..).map(Some).zip(chapters)));
    let tile = |(nth, chapter): &(Option<usize>, Chapter)| {
        let right = grade(grades, game, chapter.name).right;
        let detail = (1..TO_TICK).contains(&right).then(|| out_of(right as usize, TO_TICK as usize, lang));
        let pick = ui::pick(chapter.title.clone(), *nth == next, open(*nth));
        (Pick { detail: detail.unwrap_or_default(), ..pick }, right as f32 / TO_TICK as f32)
    };
    let mut rows = Vec::new();
    for part in listed.chunk_by(|a, b| a.1.part == b.1.part) {
        rows.push(Row::Section(part[0].1.part.clone()));
        rows.extend(ui::tile_rows(&Vec::from_iter(part.iter().map(tile)), listed.len(), screen));
    }
    let (earned, all) = ticks(grades, game, own);
    let title = format!("{} · {}", say(lang, "course"), out_of(earned, all, lang));
    let key = if grades.iter().any(|grade| grade.game == game) { "course.continue" } else { "course.start" };
    let foot = vec![Row::Buttons(vec![ui::named_primary(lang, key, Icon::Play, open(next))])];
    ui::tiled_sheet(title, (rows, foot), Command::Close, screen)
}
