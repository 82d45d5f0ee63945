//! Speech, contrast, motion, the left hand, and getting about by arrows alone.

use super::*;
use crate::settings::Shade;

fn sheet_of(rows: Vec<Row<Act>>, footer: Vec<Row<Act>>, screen: Screen) -> Page<Act> {
    Page {
        base: layer("base", Vec::new()),
        sheet: Some(sheet("Title".into(), (rows, footer), Act::Close, screen)),
        board: true,
    }
}

fn on_base(widgets: Vec<Widget<Act>>) -> Page<Act> {
    Page { base: layer("base", widgets), sheet: None, board: false }
}

fn row(n: u32) -> Row<Act> {
    Row::Buttons(vec![button(format!("Row {n}"), None, Act::Row(n))])
}

fn painted(screen: Screen, draw: impl Fn(&mut Canvas)) -> Canvas {
    let mut canvas = new_canvas(screen);
    repaint(&mut canvas, screen, draw);
    canvas
}

fn calmed(screen: Screen) -> Screen {
    Screen { system: System { calm: true, ..screen.system }, ..screen }
}

#[test]
fn each_control_is_spoken_with_its_kind_and_state() {
    let (screen, mut interaction) = (testing::screen(390.0, 844.0), Interaction::default());
    let dial = Dial { value: 10, least: 1, most: 99, step: 1, set: Act::Set };
    let detailed = |label: &str, chosen| Pick { detail: "detail".into(), ..pick(label.into(), chosen, Act::Start) };
    let rows = vec![
        Row::Section("Deal".into()),
        Row::Segments(vec![pick("Safe".into(), true, Act::Start), pick("Open".into(), false, Act::Start)]),
        Row::Toggle(pick("Mute".into(), false, Act::Start)),
        Row::Choices(vec![detailed("Expert", true)]),
        Row::Entry("2".into(), detailed("1:28", false)),
        Row::Slider("Volume".into(), dial),
        Row::Measure("Size".into(), String::new(), "%", dial),
        Row::Buttons(vec![lit_if(true, button("Notes".into(), None, Act::Start))]),
    ];
    let page = sheet_of(rows, Vec::new(), screen);
    for expected in [
        "Close, button",
        "Deal, Safe, selected",
        "Deal, Open, not selected",
        "Mute, switch, off",
        "Expert, detail, selected",
        "2, 1:28, detail, button",
        "Volume, 10, slider",
        "Less: Size, 10%, button",
        "Size, 10%, number field",
        "More: Size, 10%, button",
        "Notes, button, on",
    ] {
        route(&mut interaction, &page, &key(Key::Tab), screen);
        assert_eq!(speech(&page, &interaction, screen).focus, expected);
    }
}

#[test]
fn the_news_is_all_of_a_sheet_but_only_the_coach_of_a_game() {
    let screen = testing::screen(390.0, 844.0);
    let rows = vec![
        Row::Coach("Hint".into()),
        Row::Prose("This cell is <m>safe</>.".into(), 14.0),
        body("Well done!".into(), Ink::Text),
        Row::Figures(vec![("Time".into(), "1:07".into())]),
        Row::Pair("H".into(), "Coach".into()),
        row(0),
    ];
    let game = Page { board: true, ..on_base(stack(rows.clone(), bounds(screen), screen)) };
    let heard = speech(&game, &Interaction::default(), screen);
    assert_eq!((heard.focus.as_str(), heard.news.as_str()), ("", "Hint. This cell is safe."));
    let heard = speech(&sheet_of(rows, Vec::new(), screen), &Interaction::default(), screen);
    assert_eq!(heard.news, "Title. Hint. This cell is safe. Well done! Time: 1:07. H: Coach.");
}

#[test]
fn arrows_alone_show_every_line_of_a_long_sheet_down_and_up() {
    let screen = testing::screen(320.0, 480.0);
    let lines = || vec![body("Line".into(), Ink::Text); 40];
    for rows in [lines(), [vec![row(0)], lines(), vec![row(1)], lines()].concat()] {
        for footer in [Vec::new(), vec![row(9)], start_footer()] {
            let (page, mut interaction) = (sheet_of(rows.clone(), footer, screen), Interaction::default());
            let (layer, mut scrolls) = (top(&page), Vec::new());
            for (arrow, end) in [(Key::Down, widget::scroll_range(layer)), (Key::Up, 0.0)] {
                for _ in 0..60 {
                    route(&mut interaction, &page, &key(arrow), screen);
                    scrolls.push(interaction.scroll);
                }
                assert_eq!(interaction.scroll, end);
            }
            for widget in layer.widgets.iter().filter(|widget| widget.scrolls) {
                let seen = |scroll: &f32| layer.viewport.unwrap().contains(widget.rect.center() - vec2(0.0, *scroll));
                assert!(scrolls.iter().any(seen), "{:?}", widget.rect);
            }
        }
    }
}

#[test]
fn a_panel_beside_a_board_scrolls_while_it_has_the_keyboard() {
    let (screen, mut interaction) = (testing::screen(320.0, 480.0), Interaction::default());
    let mut page = Page { board: true, ..on_base(Vec::new()) };
    add_panel(&mut page.base, vec![row(0), Row::Own(100.0, 0)], Rect::new(0.0, 300.0, 320.0, 140.0), screen);
    let routed = [Key::Down, Key::Tab, Key::Down, Key::Down].map(|k| route(&mut interaction, &page, &key(k), screen));
    assert_eq!(routed, [Routed::Free, Routed::Used, Routed::Used, Routed::Free]);
    assert!(interaction.scroll > 0.0 && interaction.scroll == widget::scroll_range(&page.base));
}

#[test]
fn a_change_of_zoom_leaves_the_pressed_control_under_the_pointer() {
    let mut bench = Bench { screen: testing::screen(1280.0, 800.0), ..bench(20) };
    let at = centre(&bench, Act::Row(4));
    play(&mut bench, 0.1, click(Pointer::Left, at));
    bench.screen = Screen { w: 1024.0, h: 640.0, scale: 1.25, ..bench.screen };
    assert_eq!(play(&mut bench, 0.1, click(Pointer::Left, at / 1.25)), [Act::Row(4)]);
}

#[test]
fn a_left_hand_has_the_column_on_the_left() {
    for screen in testing::screens().into_iter().filter(|screen| shape(*screen) != Shape::Tall) {
        let Frame { bar, board, side } = frame(screen, Needs { aspect: Some(1.0), beside: true, below: (0.0, 0.0) });
        assert!(if screen.settings.left_handed { side.right() < board.x } else { board.right() < side.x });
        assert!(!bar.overlaps(&board) && bar.x <= side.x + 0.01 && bar.right() >= side.right() - 0.01);
    }
}

#[test]
fn the_system_chooses_the_theme_until_the_player_does() {
    let mut screen = testing::screen(320.0, 480.0);
    for (light, contrast, shade) in
        [(false, false, Shade::Dark), (true, false, Shade::Light), (true, true, Shade::Contrast)]
    {
        screen.system = System { light, contrast, ..screen.system };
        assert_eq!(shade_of(screen), shade);
    }
    screen.settings.shade = Shade::Dark;
    assert_eq!(shade_of(screen), Shade::Dark);
}

#[test]
fn high_contrast_outlines_every_surface() {
    let rect = Rect::new(10.0, 10.0, 100.0, 60.0);
    for look in [
        Look::Card { radius: 20.0 },
        Look::Well { radius: 14.0 },
        Look::Button { icon: None, tone: Tone::Plain, form: Form::Inline },
        Look::Choice { detail: String::new(), chosen: false },
        Look::Entry { mark: String::new(), detail: String::new(), icon: None, chosen: false },
    ] {
        let (mut screen, page) =
            (testing::screen(120.0, 80.0), on_base(vec![control(rect, String::new(), look, Act::Start)]));
        screen.settings.shade = Shade::Contrast;
        let canvas = painted(screen, |canvas| draw_page(canvas, &page, &Interaction::default(), |_, _, _, _| {}));
        let image = picture::render(&canvas);
        let is_line = |x| image.get_pixel(x, 40).to_vec().abs_diff_eq(canvas.theme.line.to_vec(), 0.01);
        assert_eq!([9, 10, 60, 109, 110].map(is_line), [false, true, false, true, false], "{:?}", page.base.widgets);
    }
}

#[test]
fn confetti_stays_in_its_place_and_its_time_and_spares_the_calm() {
    let (screen, rect) = (testing::screen(400.0, 400.0), Rect::new(50.0, 50.0, 300.0, 300.0));
    let burst = |screen, now| painted(Screen { now, ..screen }, |canvas| confetti(canvas, rect, 1.0)).vertices;
    for vertices in [1.1, 1.5, 1.85].map(|now| burst(screen, now)) {
        assert!(!vertices.is_empty() && vertices.iter().all(|at| inset(rect, -8.0).contains(at.position.truncate())));
    }
    assert_eq!([burst(screen, 0.9), burst(screen, 1.91), burst(calmed(screen), 1.5)].map(|all| all.len()), [0; 3]);
}

#[test]
fn a_sheet_slides_and_fades_in_but_only_fades_for_the_calm() {
    let lively = testing::screen(320.0, 480.0);
    for (screen, slides) in [(lively, true), (calmed(lively), false)] {
        let (page, mut interaction) = (sheet_of(Vec::new(), Vec::new(), screen), Interaction::default());
        route(&mut interaction, &on_base(Vec::new()), &key(Key::Escape), screen);
        route(&mut interaction, &page, &Event::Frame, screen);
        let [early, late] = [0.03, 1.0].map(|now| {
            let canvas =
                painted(Screen { now, ..screen }, |canvas| draw_page(canvas, &page, &interaction, |_, _, _, _| {}));
            *canvas.vertices.last().unwrap()
        });
        assert!(early.color[3] < 200 && late.color[3] == 255);
        assert_eq!(early.position.y > late.position.y, slides);
        assert_eq!(page_moves(&interaction, Screen { now: 0.11, ..screen }), slides);
    }
}

#[test]
fn the_layout_check_finds_a_control_beyond_the_arrows_and_text_cut_by_a_viewport() {
    let at = |x: f32, label: &str| {
        place(button(label.into(), None, Act::Start), Form::Inline, Rect::new(x, 0.0, 80.0, 44.0))
    };
    let dial = Dial { value: 1, least: 0, most: 9, step: 1, set: Act::Set };
    let below =
        Widget { scrolls: true, ..shown(Rect::new(150.0, 500.0, 150.0, 20.0), "Wide words".into(), Look::Coach) };
    let mut page =
        on_base(vec![slider("Volume".into(), dial, Rect::new(0.0, 0.0, 90.0, 44.0)), at(100.0, "Far"), below]);
    page.base.viewport = Some(Rect::new(0.0, 20.0, 200.0, 200.0));
    let found = testing::faults(&page, testing::screen(320.0, 480.0)).join("\n");
    let expected = ["no arrow reaches `Far`", "`Wide words` is cut", "`Far` lies over what scrolls"];
    assert!(expected.iter().all(|fault| found.contains(fault)), "{found}");
}

#[test]
#[should_panic(expected = "`Mine` is painted over `Mine`")]
fn inspection_finds_the_text_that_a_screen_paints_itself() {
    let own = |x: f32| shown(Rect::new(x, 0.0, 10.0, 40.0), String::new(), Look::Own(0));
    let page = on_base(vec![own(0.0), own(10.0)]);
    testing::inspect("collision", &page, testing::screen(300.0, 100.0), Accent::Mint, |canvas| {
        draw_page(canvas, &page, &Interaction::default(), |canvas, _, rect, _| {
            text(canvas, "Mine", rect.center(), BODY, Align::Left, rgb(0));
        });
    });
}
