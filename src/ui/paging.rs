//! Parts of a sheet that rows cannot describe.

use super::*;

/// Puts widgets in the place of the `Row::Own` with that number.
pub fn fill_strip<A>(layer: &mut Layer<A>, number: u32, widgets: impl FnOnce(Rect) -> Vec<Widget<A>>) {
    if let Some(place) = layer.widgets.iter().position(|widget| widget.look == Look::Own(number)) {
        let Widget { rect, scrolls, .. } = layer.widgets.remove(place);
        let after = layer.widgets.split_off(place);
        layer.widgets.extend(widgets(rect).into_iter().map(|widget| Widget { scrolls, ..widget }));
        layer.widgets.extend(after);
    }
}

/// A title between two buttons that turn the page.
pub fn pager<A>(before: Button<A>, title: String, after: Button<A>, mut rect: Rect) -> Vec<Widget<A>> {
    let (left, right) = (cut_left(&mut rect, TOUCH), cut_right(&mut rect, TOUCH));
    // A screen reader hears where a button has led.
    let titled = |button: Button<A>| Button { label: format!("{title}. {}", button.label), ..button };
    let look = Look::Text { style: bold(17.0), ink: Ink::Text, align: Align::Centre };
    vec![
        place(titled(before), Form::IconOnly, left),
        shown(rect, title.clone(), look),
        place(titled(after), Form::IconOnly, right),
    ]
}
