//! The one way to the page's JavaScript. The verbs are listed in `web/main.js`.

use crate::codec::text::Fault;

// SAFETY: `web/main.js` defines these with the same signatures, and those marked safe touch no memory.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn page_call(
        verb: *const u8,
        verb_len: usize,
        name: *const u8,
        name_len: usize,
        body: *const u8,
        len: usize,
    ) -> u32;
    safe fn page_answer_length() -> usize;
    fn page_copy_answer(to: *mut u8);
    /// miniquad reads the density once, but it changes with the zoom and the monitor.
    pub safe fn page_density() -> f32;
    pub safe fn page_preferences() -> u32;
    pub safe fn page_utc_offset() -> i32;
    /// Asks for a frame in so many seconds, in place of any asked for before.
    pub safe fn page_wake(seconds: f32);
}

const NOTHING: u32 = 0;
const ANSWERED: u32 = 1;

/// A verb's answer, if it has one, or the cause of its failure.
pub fn call(verb: &str, name: &str, body: &[u8]) -> Result<Option<Vec<u8>>, Fault> {
    // SAFETY: the page only reads the three slices, and only during the call.
    match unsafe { page_call(verb.as_ptr(), verb.len(), name.as_ptr(), name.len(), body.as_ptr(), body.len()) } {
        NOTHING => Ok(None),
        ANSWERED => Ok(Some(answer())),
        _ => Err(crate::platform::reported_fault(&answer())),
    }
}

/// For a verb that cannot fail, or that reports by news.
pub fn ask(verb: &str, name: &str, body: &[u8]) -> Option<Vec<u8>> {
    call(verb, name, body).ok().flatten()
}

fn answer() -> Vec<u8> {
    let mut bytes = vec![0; page_answer_length()];
    // SAFETY: the page writes exactly as many bytes as it has just announced.
    unsafe { page_copy_answer(bytes.as_mut_ptr()) };
    bytes
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
