//! A private X server with the real program on it, driven by xdotool and observed through its saved games.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_salagiochi");
/// Only a broken program takes this long; nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(30);

/// Ends its process when a test ends, however that happens.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desk {
    pub program: Option<Running>,
    pub window: String,
    pub display: String,
    data: tempfile::TempDir,
    _manager: Running,
    _server: Running,
}

pub fn desk() -> Desk {
    desk_with(&[])
}

pub fn desk_with(server_options: &[&str]) -> Desk {
    let mut server = Command::new("Xvfb");
    server.args(server_options);
    server.args(["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"]);
    let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    let display = format!(":{}", number.trim());
    let manager = Command::new("openbox").env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let (_manager, data) = (Running(manager.expect("openbox is installed")), tempfile::tempdir().unwrap());
    let desk = Desk { program: None, window: String::new(), display, data, _manager, _server: server };
    wait_for("the window manager", || xdotool(&desk, "get_num_desktops"));
    desk
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn xdotool(desk: &Desk, arguments: &str) -> Option<String> {
    let output = Command::new("xdotool").args(arguments.split_whitespace()).env("DISPLAY", &desk.display).output();
    let output = output.expect("xdotool is installed");
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// A program on this desk, cut off from the desktop that runs the tests.
pub fn command(desk: &Desk, program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).env("DISPLAY", &desk.display).env_remove("WAYLAND_DISPLAY");
    command.env("SALAGIOCHI_DATA_DIR", desk.data.path()).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    command.env("ALSA_CONFIG_PATH", alsa_config(desk));
    command
}

/// Until a test writes this file, the desk has no sound device.
pub fn alsa_config(desk: &Desk) -> PathBuf {
    desk.data.path().join("alsa.conf")
}

/// Starts the program, killing the one before, and waits until its window has the keyboard.
pub fn launch(desk: &mut Desk, arguments: &str) {
    launch_with(desk, arguments, Stdio::inherit());
}

pub fn launch_with(desk: &mut Desk, arguments: &str, errors: Stdio) {
    desk.program = None;
    wait_for("the last window to go", || xdotool(desk, "search --class salagiochi").is_none().then_some(()));
    let mut command = command(desk, PROGRAM, &format!("{arguments} --lang en"));
    desk.program = Some(Running(command.stderr(errors).spawn().unwrap()));
    wait_for("the window", || xdotool(desk, "getactivewindow getwindowname").filter(|name| name == "Salagiochi"));
    desk.window = xdotool(desk, "getactivewindow").unwrap();
    // macroquad passes on no input that came before the first frame.
    wait_for("the first frame", || Some(colour_at(desk, (1.0, 1.0))).filter(|colour| colour.as_str() > "000000"));
}

/// Keys by their X names, as fast as they can be sent.
pub fn keys(desk: &Desk, names: &str) {
    xdotool(desk, &format!("key --delay 1 {names}")).unwrap();
}

pub fn click(desk: &Desk, (x, y): (f32, f32), button: u8) {
    xdotool(desk, &format!("mousemove --window {} {x:.0} {y:.0} click --delay 0 {button}", desk.window)).unwrap();
}

pub fn slot(desk: &Desk, name: &str) -> PathBuf {
    desk.data.path().join(format!("{name}.json"))
}

/// The text of a top-level string or number in a saved game.
pub fn field(desk: &Desk, game: &str, name: &str) -> Option<String> {
    let text = std::fs::read_to_string(slot(desk, game)).ok()?;
    let value = text.split_once(&format!("\"{name}\":"))?.1;
    let value = value.strip_prefix('"').map_or(value.split([',', '}']).next(), |string| string.split('"').next());
    value.map(str::to_owned)
}

/// The colour that the window shows at a point, as `RRGGBB`.
pub fn colour_at(desk: &Desk, (x, y): (f32, f32)) -> String {
    let arguments = format!("-silent -window {} -crop 1x1+{x:.0}+{y:.0} -depth 8 rgb:-", desk.window);
    let output = Command::new("import").args(arguments.split(' ')).env("DISPLAY", &desk.display).output();
    output.expect("ImageMagick is installed").stdout.iter().map(|byte| format!("{byte:02X}")).collect()
}
