//! A file manager's part in dragging a file onto the window, by the XDND protocol.

use super::desk::{Desk, wait_for};
use std::path::Path;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::wrapper::ConnectionExt as _;

/// Returns once the program has said that it is finished with the drop.
pub fn drop_file(desk: &Desk, file: &Path) {
    let address = format!("file://{}\r\n", file.display()).replace(' ', "%20");
    let (link, screen) = x11rb::connect(Some(&desk.display)).unwrap();
    let atom = |name: &str| link.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, target, root) =
        (link.generate_id().unwrap(), desk.window.parse().unwrap(), link.setup().roots[screen].root);
    link.create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default()).unwrap();
    link.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    let send = |kind, [a, b, c, d]: [u32; 4]| {
        let message = ClientMessageEvent::new(32, target, atom(kind), [source, a, b, c, d]);
        link.send_event(false, target, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    };
    let next = |what| wait_for(what, || link.poll_for_event().unwrap());
    let expect_copy = |kind, action_at: usize| {
        let Event::ClientMessage(message) = next(kind) else { panic!("{kind} should come next") };
        let fields = message.data.as_data32();
        assert_eq!((message.type_, fields[0], fields[1] & 1), (atom(kind), target, 1));
        assert_eq!(fields[action_at], atom("XdndActionCopy"));
    };

    send("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]);
    send("XdndPosition", [0, 0, x11rb::CURRENT_TIME, atom("XdndActionMove")]);
    expect_copy("XdndStatus", 4);
    send("XdndDrop", [0, x11rb::CURRENT_TIME, 0, 0]);
    let Event::SelectionRequest(request) = next("a request") else { panic!("the address should be asked for") };
    let SelectionRequestEvent { time, requestor, selection, target: format, property, .. } = request;
    assert_eq!(format, atom("text/uri-list"));
    link.change_property8(PropMode::REPLACE, requestor, property, format, address.as_bytes()).unwrap();
    let response_type = SELECTION_NOTIFY_EVENT;
    let done =
        SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target: format, property };
    link.send_event(false, requestor, EventMask::NO_EVENT, done).unwrap().check().unwrap();
    expect_copy("XdndFinished", 2);
}
