//! Work that outlasts a frame.

use super::*;

/// The frames of that length that the job takes, if each slice counts as so many seconds.
fn frames_of_work(player: &mut Player, dt: f32, slice: f32) -> usize {
    let mut frames = 0;
    while scene::is_working(&player.app.scene) {
        let mut clock = (0..).map(|slices| slices as f32 * slice);
        crate::app::frame::work_on(&mut player.app, &next(&mut player.screen, dt, []), || clock.next().unwrap());
        frames += 1;
    }
    frames
}

#[test]
fn a_deal_takes_the_most_of_any_frame_and_gives_the_same_puzzle_however_it_is_sliced() {
    let dealt = |dt: f32, slice: f32| {
        let mut player = launch_afresh(Request::Menu);
        go(
            &mut player,
            Request::New(Setup::Sudoku(crate::sudoku::setup(Some("killer"), None, Some("master")).unwrap())),
        );
        (frames_of_work(&mut player, dt, slice), handed_out(&mut player, ctrl('c')))
    };
    let (quick, slow, starved) = (dealt(1.0 / 60.0, 0.01), dealt(0.1, 0.01), dealt(0.1, 1.0));
    assert!(quick == slow && starved.0 > 2 * quick.0 && starved.1 == quick.1, "{} and {} frames", quick.0, starved.0);
}

#[test]
fn another_long_job_takes_more_slices_of_a_slow_frame() {
    let frames = |dt: f32| {
        let mut player = launch_afresh(Request::Continue("sudoku"));
        frames_of_work(&mut player, dt, 0.0);
        let page = Command::Learn("sudoku", Some((crate::sudoku::VERBS.chapters)(Lang::English).len() - 1));
        crate::app::effects::tell_scene(&mut player.app, page, &next(&mut player.screen, 0.0, []));
        frames_of_work(&mut player, dt, 0.005)
    };
    let (quick, slow) = (frames(1.0 / 60.0), frames(0.1));
    assert!(slow > 0 && quick >= 3 * slow, "{quick} and {slow} frames");
}
