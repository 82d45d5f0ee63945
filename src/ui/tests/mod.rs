//! A small made-up screen, driven as a player would drive it.

mod access;

use super::testing::{self, click, key, next};
use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Act {
    Close,
    Row(u32),
    Set(u32),
    Start,
}

struct Bench {
    interaction: Interaction,
    screen: Screen,
    rows: u32,
    value: u32,
}

fn bench(rows: u32) -> Bench {
    Bench { interaction: Interaction::default(), screen: testing::screen(320.0, 480.0), rows, value: 10 }
}

fn page(bench: &Bench) -> Page<Act> {
    let dial = Dial { value: bench.value, least: 1, most: 255, step: 1, set: Act::Set };
    let mut rows = vec![Row::Stepper("Width".into(), String::new(), dial)];
    rows.extend((0..bench.rows).map(|n| Row::Buttons(vec![button(format!("Row {n}"), None, Act::Row(n))])));
    Page {
        base: layer("base", Vec::new()),
        sheet: Some(sheet("Title".into(), (rows, start_footer()), Act::Close, bench.screen)),
        board: true,
    }
}

fn play(bench: &mut Bench, dt: f32, events: impl IntoIterator<Item = Event>) -> Vec<Act> {
    let mut acts = Vec::new();
    for event in next(&mut bench.screen, dt, events).events {
        let page = page(bench);
        if let Routed::Action(act) = route(&mut bench.interaction, &page, &event, bench.screen) {
            acts.push(act);
            if let Act::Set(value) = act {
                bench.value = value;
            }
        }
    }
    acts
}

fn centre(bench: &Bench, act: Act) -> Vec2 {
    top(&page(bench)).widgets.iter().find(|widget| widget.action == Some(act)).unwrap().rect.center()
}

#[test]
fn three_clicks_in_one_slow_frame_count_three_times() {
    let mut bench = bench(2);
    let plus = click(Pointer::Left, centre(&bench, Act::Set(11)));
    assert_eq!(play(&mut bench, 2.0, [plus.clone(), plus.clone(), plus].concat()), [11, 12, 13].map(Act::Set));
}

#[test]
fn overlapping_taps_of_two_thumbs_both_count() {
    let mut bench = bench(2);
    let [down_a, up_a] = click(Pointer::Finger(1), centre(&bench, Act::Row(0)));
    let [down_b, up_b] = click(Pointer::Finger(2), centre(&bench, Act::Row(1)));
    assert_eq!(play(&mut bench, 0.1, [down_a, down_b, up_a, up_b]), [Act::Row(0), Act::Row(1)]);
}

#[test]
fn sliding_off_or_losing_the_pointer_presses_nothing() {
    let mut bench = bench(2);
    let (first, second) = (centre(&bench, Act::Row(0)), centre(&bench, Act::Row(1)));
    let slide = [Event::Down(Pointer::Left, first), Event::Up(Pointer::Left, second)];
    let lose = [Event::Down(Pointer::Left, first), Event::Cancel(Pointer::Left)];
    assert_eq!(play(&mut bench, 0.1, [slide, lose].concat()), []);
}

#[test]
fn a_press_outside_or_escape_closes_a_sheet_and_enter_starts() {
    let mut bench = bench(0);
    assert_eq!(play(&mut bench, 0.1, click(Pointer::Left, vec2(2.0, 2.0))), [Act::Close]);
    assert_eq!(play(&mut bench, 0.1, [Key::Escape, Key::Enter].map(key)), [Act::Close, Act::Start]);
}

#[test]
fn dragging_scrolls_a_long_sheet_without_pressing() {
    let (mut bench, finger) = (bench(20), Pointer::Finger(1));
    let (high, low) = (centre(&bench, Act::Row(0)), centre(&bench, Act::Row(3)));
    assert_eq!(
        play(&mut bench, 0.1, [Event::Down(finger, low), Event::Move(finger, high), Event::Up(finger, high)]),
        []
    );
    assert_eq!(play(&mut bench, 0.1, click(finger, high)), [Act::Row(3)]);
}

#[test]
fn arrows_reach_a_row_that_is_out_of_sight_and_bring_it_into_view() {
    let mut bench = bench(20);
    assert_eq!(play(&mut bench, 0.1, [Key::Up, Key::Enter].map(key)), [Act::Row(19)]);
    let seen_at = centre(&bench, Act::Row(19)) - vec2(0.0, bench.interaction.scroll);
    assert!(top(&page(&bench)).viewport.unwrap().contains(seen_at));
}

#[test]
fn a_number_can_be_typed() {
    let mut bench = bench(0);
    let field = click(Pointer::Left, centre(&bench, Act::Set(10)));
    play(&mut bench, 0.1, field);
    assert_eq!(play(&mut bench, 0.1, ['2', '4', '0'].map(Key::Char).map(key)), [2, 24, 240].map(Act::Set));
}

#[test]
fn a_held_button_runs_to_the_limit_and_its_release_adds_nothing() {
    let mut bench = bench(0);
    let [down, up] = click(Pointer::Left, centre(&bench, Act::Set(11)));
    assert_eq!(play(&mut bench, 2.0, [down]), []);
    for _ in 0..6 * 60 {
        play(&mut bench, 1.0 / 60.0, []);
    }
    assert_eq!((bench.value, play(&mut bench, 0.1, [up])), (255, vec![]));
}

#[test]
fn the_layout_check_finds_what_it_looks_for() {
    let small =
        place(button("Far too long a label".into(), None, Act::Start), Form::Inline, Rect::new(300.0, 0.0, 40.0, 40.0));
    let page = Page { base: layer("base", vec![small.clone(), small]), sheet: None, board: false };
    let found = testing::faults(&page, testing::screen(320.0, 480.0)).join("\n");
    assert!(["spills", "is only", "off the screen", "overlaps"].iter().all(|fault| found.contains(fault)), "{found}");
}

#[test]
fn nothing_is_painted_outside_a_clip() {
    let (screen, clip) = (testing::screen(320.0, 480.0), Rect::new(50.0, 50.0, 40.0, 40.0));
    let mut canvas = new_canvas(screen);
    clipped(&mut canvas, clip, |canvas| line(canvas, vec2(0.0, 10.0), vec2(200.0, 180.0), 30.0, rgb(0)));
    assert!(!canvas.vertices.is_empty());
    assert!(canvas.vertices.iter().all(|vertex| inset(clip, -0.01).contains(vertex.position.truncate())));
}

fn start_footer() -> Vec<Row<Act>> {
    let start = primary("Start".into(), Some(Icon::Play), Act::Start);
    vec![Row::Text("A warning".into(), CAPTION, Ink::Proof, Align::Centre), Row::Gap(4.0), Row::Buttons(vec![start])]
}
