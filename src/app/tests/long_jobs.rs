//! Work that outlasts a frame.

use super::*;

#[test]
fn a_long_job_takes_more_slices_of_a_slow_frame_and_deals_the_same_puzzle() {
    let dealt = |dt: f32| {
        let mut player = launch_afresh(Request::Menu);
        let setup = crate::sudoku::setup(Some("killer"), None, Some("master")).unwrap();
        go(&mut player, Request::New(Setup::Sudoku(crate::sudoku::Setup { seed: Some(3), ..setup })));
        let mut frames = 0;
        while scene::is_working(&player.app.scene) {
            // Each slice counts as two milliseconds.
            let mut clock = (0..).map(|slices| slices as f32 * 0.002);
            crate::app::frame::work_on(&mut player.app, &next(&mut player.screen, dt, []), || clock.next().unwrap());
            frames += 1;
        }
        (frames, handed_out(&mut player, ctrl('c')))
    };
    let (quick, slow) = (dealt(1.0 / 60.0), dealt(0.1));
    assert!(quick.0 >= 3 * slow.0 && quick.1 == slow.1, "{} and {} frames", quick.0, slow.0);
}
