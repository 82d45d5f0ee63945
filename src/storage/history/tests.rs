use super::figures::figures;
use super::*;
use crate::codec::json;
use crate::random;
use crate::storage::daily;
use crate::storage::games::GAMES;
use nanoserde::SerJson;

fn one(level: &str, date: u64, won: bool, helped: bool, value: u32) -> History {
    of_one(level, Entry { date: date as u32, value, won, helped }, format!("game {date}"))
}

fn all(parts: impl IntoIterator<Item = History>) -> History {
    let mut history = History::default();
    parts.into_iter().for_each(|part| merge(&mut history, part, Measure::Time));
    history
}

#[test]
fn the_figures_count_games_with_help_apart() {
    let games = [(true, false, 90), (false, false, 5), (true, true, 10), (true, false, 60), (true, false, 150)];
    let history = all((1..).zip(games).map(|(date, (won, helped, value))| one("easy", date, won, helped, value)));
    let summed = |helped, measure| {
        let found = figures(entries(&history, "easy"), helped, measure);
        (
            found.played,
            found.won,
            found.streak,
            found.ranking.first().map(|best| best.value),
            found.average,
            found.recent.len(),
        )
    };
    assert_eq!(summed(false, Measure::Time), (4, 3, 2, Some(60), Some(100), 3));
    assert_eq!(summed(true, Measure::Time), (1, 1, 1, Some(10), Some(10), 1));
    assert_eq!(summed(false, Measure::Points), (4, 3, 2, Some(150), Some(76), 4));
    assert_eq!(figures(&[], false, Measure::Time), Default::default());
}

#[test]
fn neither_the_order_of_merging_nor_merging_twice_matters() {
    let chance = random::stream(1, 0);
    let draw = |n| random::below(&chance, n);
    let device = || {
        all((0..80).map(|_| one(["a", "b"][draw(2) as usize], draw(300).into(), draw(2) == 0, draw(4) == 0, draw(9))))
    };
    let (a, b) = (device(), device());
    let both = all([a.clone(), b.clone()]);
    assert_eq!(all([b.clone(), a.clone()]), both);
    assert_eq!(all([both.clone(), b, a]), both);
    assert_eq!(resume(&saved(&both)), Ok(both));
}

#[test]
fn the_latest_games_and_the_best_are_kept_whole() {
    let history = all((0..100).map(|date| one("easy", date, true, false, if date == 3 { 1 } else { 50 })));
    let ranking = figures(entries(&history, "easy"), false, Measure::Time).ranking;
    assert_eq!(ranking.iter().map(|entry| entry.date).collect::<Vec<_>>(), [3, 0, 1, 2, 4]);
    let dates: Vec<u32> = history.whole.iter().map(|game| game.entry.date).collect();
    assert_eq!(dates, (0..5).chain(40..100).collect::<Vec<_>>());
}

#[test]
fn a_full_history_is_under_a_megabyte_and_only_its_busiest_level_forgets() {
    let entry = |nth: u32| Entry { date: 1_800_000_000 + 3000 * nth, value: 200_000 + nth, won: true, helped: false };
    let busy =
        History { logs: vec![("easy".into(), (0..MOST_RESULTS as u32).map(entry).collect())], ..History::default() };
    let history = all([one("hard", 5, true, false, 1), busy.clone(), busy]);
    assert_eq!((entries(&history, "hard").len(), entries(&history, "easy")[0]), (1, entry(1)));
    assert!(saved(&history).serialize_json().len() < 1_000_000);
}

fn read(logs: &[(&str, &str)], played: &str) -> Result<History, &'static str> {
    let logs: Vec<_> =
        logs.iter().map(|(level, results)| format!(r#"{{"level":"{level}","results":"{results}"}}"#)).collect();
    let text = format!(r#"{{"logs":[{}],"whole":[],"played":"{played}"}}"#, logs.join(","));
    resume(&json::parse(&text).unwrap()).map_err(|fault| fault.key)
}

#[test]
fn no_more_results_are_read_than_are_kept() {
    let results = |last| read(&[("a", &"BA".repeat(MOST_RESULTS - 1)), ("b", &"BA".repeat(last))], "").err();
    assert_eq!([1, 2].map(results), [None, Some("damage.results")]);
    let endings = |count| read(&[], &"BAAA".repeat(count)).err();
    assert_eq!([MOST_PLAYED, MOST_PLAYED + 1].map(endings), [None, Some("damage.results")]);
}

#[test]
fn a_damaged_log_is_refused() {
    for results in ["B", "B!", "BIAE"] {
        assert_eq!(read(&[("a", results)], ""), Err("damage.history"));
    }
    assert!(read(&[], "BAA").is_err());
}

#[test]
fn a_game_keeps_one_result_in_whatever_order_its_endings_are_merged() {
    let ending = |(date, won, helped, serial): (u32, bool, bool, u32)| {
        let history = one("easy", date.into(), won, helped, 9);
        History { played: vec![Played { entry: history.whole[0].entry, board: 7, serial }], ..history }
    };
    let (chance, mut endings) = (
        random::stream(2, 0),
        [(1, false, false, 1), (2, false, true, 1), (3, true, true, 1), (4, true, true, 1), (5, false, true, 2)],
    );
    for _ in 0..30 {
        random::shuffle(&chance, &mut endings);
        let history = all(endings.iter().chain(&endings).copied().map(ending).chain([of_seen(&[7, 8], 6)]));
        assert_eq!(entries(&history, "easy").iter().map(|entry| entry.date).collect::<Vec<_>>(), [3, 5]);
        assert_eq!((history.whole.len(), result_on(&history, 7, None).unwrap().entry.date), (2, 3));
        assert!(has_seen(&history, 8) && result_on(&history, 8, None).is_none());
        assert_eq!(resume(&saved(&history)), Ok(history));
    }
}

#[test]
fn a_streak_is_days_with_any_win_and_today_may_still_come() {
    let day = |nth: u32| daily::FIRST_DAY + nth;
    let won = [("mines", 0), ("sudoku", 1), ("mines", 2), ("mines", 4), ("pacman", 5)];
    let wins = all(won.map(|(game, nth)| one(game, day(nth).into(), true, false, 7)));
    assert_eq!([5, 6, 7].map(|nth| daily::streak(&wins, day(nth))), [2, 2, 0]);
    assert_eq!(daily::longest_streak(&wins, day(7)), 3);
    assert_eq!([1, 2].map(|nth| daily::win(&wins, &GAMES[0], day(nth)).is_some()), [false, true]);
}
