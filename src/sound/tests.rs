use super::Sound::*;
use super::*;

fn shots() -> Vec<Sound> {
    let plain = [Sample, Start, ChompDown, ChompUp, Pellet, Fruit, ExtraLife, Death, LevelClear];
    let puzzles = [Open, Clearing, Mark, Unmark, Place, Unit, Wrong, Blast, Win];
    plain.into_iter().chain(puzzles).chain((0..4).map(Ghost)).collect()
}

fn loops() -> Vec<Sound> {
    [Fright, Eyes, Intermission].into_iter().chain((0..SIREN_STEPS).map(Siren)).collect()
}

fn peak(sound: Sound) -> f32 {
    render(sound).iter().fold(0.0, |most, sample| sample.abs().max(most))
}

/// A jump or a corner in a wave shows in its second difference.
fn sharpest_bend(samples: &[f32]) -> f32 {
    samples.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).fold(0.0, f32::max)
}

#[test]
fn every_clip_is_audible_and_the_busiest_moment_does_not_clip() {
    for sound in [shots(), loops()].concat() {
        assert!((0.03..0.4).contains(&peak(sound)), "{sound:?}: {}", peak(sound));
    }
    assert!([Fright, Pellet, Ghost(3), Fruit, ExtraLife].map(peak).iter().sum::<f32>() < 1.0);
}

#[test]
fn a_shot_comes_from_silence_and_returns_to_it_without_a_click() {
    for sound in shots() {
        let samples = render(sound);
        let mut ends = samples[..4].iter().chain(&samples[samples.len() - 4..]);
        assert!(ends.all(|sample| sample.abs() < 1e-4), "{sound:?}");
        assert!(sharpest_bend(&samples) < 0.035, "{sound:?}: {}", sharpest_bend(&samples));
    }
}

#[test]
fn a_loop_is_as_smooth_at_its_seam_as_anywhere() {
    for sound in loops() {
        let once = render(sound);
        assert!(sharpest_bend(&once) < 0.035, "{sound:?}");
        assert!(sharpest_bend(&once.repeat(2)) <= sharpest_bend(&once) * 1.05, "{sound:?}");
    }
}

#[test]
fn the_siren_rises_at_every_step() {
    let hertz = |step| {
        let samples = render(Siren(step));
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() * RATE as usize / samples.len()
    };
    let pitches: Vec<usize> = (0..SIREN_STEPS).map(hertz).collect();
    assert!(pitches.windows(2).all(|pair| pair[1] > pair[0] + 30), "{pitches:?}");
}

#[test]
fn the_speaker_hears_only_of_changes_and_nothing_while_all_is_quiet() {
    let told = &mut Told::default();
    assert_eq!(cues(told, &[], None, 0.5), []);
    let first = [Cue::Gain(0.5), Cue::Loop(Some(Eyes)), Cue::Play(Fruit)];
    assert_eq!(cues(told, &[Fruit, Fruit], Some(Eyes), 0.5), first);
    assert_eq!(cues(told, &[], Some(Eyes), 0.5), []);
    assert_eq!(cues(told, &[Fruit], Some(Eyes), 0.0), [Cue::Gain(0.0), Cue::Loop(None)]);
    assert_eq!(cues(told, &[Fruit], Some(Eyes), 0.0), []);
}
