//! Calls to and from `MainActivity.java`. `android/check.sh` compares each name and signature here with the APK.

use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jobject, jvalue};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};
use std::ffi::CStr;

/// A method's name and JNI signature.
type Method = (&'static CStr, &'static CStr);

const DATA_FOLDER: Method = (c"dataFolder", c"()[B");
const LANGUAGE: Method = (c"language", c"()[B");
const PASTE: Method = (c"paste", c"()[B");
const COPY: Method = (c"copy", c"([B)Z");
const SHARE: Method = (c"share", c"([B)Z");
const SAVE_FILE: Method = (c"saveFile", c"([B)Z");
const OPEN_FILE: Method = (c"openFile", c"()V");
const LIMIT_IMPORTS: Method = (c"limitImports", c"(I)V");
const NEXT_NEWS: Method = (c"nextNews", c"()[B");
const PAD_CHANGES: Method = (c"padChanges", c"()[B");
const PREFERENCES: Method = (c"preferences", c"()I");
const UTC_OFFSET: Method = (c"utcOffset", c"()I");
const DOTS_PER_INCH: Method = (c"dotsPerInch", c"()I");
const FRAME_DONE: Method = (c"frameDone", c"(I)V");
const LEAVE: Method = (c"leave", c"()V");

/// Calls an entry of JNI's function table, which a virtual machine always fills.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        (**$env).$function.expect("JNI's table is complete")($env $(, $argument)*)
    };
}

/// Calls a method of the Activity through the table entry for its type of result.
macro_rules! call {
    ($env:expr, $function:ident, $method:expr $(, $argument:expr)*) => {{
        let id = jni!($env, GetMethodID, jni!($env, GetObjectClass, ACTIVITY), $method.0.as_ptr(), $method.1.as_ptr());
        let arguments: &[jvalue] = &[$($argument),*];
        let result = jni!($env, $function, ACTIVITY, id, arguments.as_ptr());
        assert!(jni!($env, ExceptionCheck) == 0, "the Activity's {:?} threw an exception", $method.0);
        result
    }};
}

/// Frees the references that `work` makes. The game's thread never returns to Java, where that would happen by itself.
fn with_java<T>(work: impl FnOnce(*mut JNIEnv) -> T) -> T {
    // SAFETY: miniquad has the virtual machine and sets ACTIVITY before it starts the game's thread, the only caller.
    unsafe {
        let env = attach_jni_env();
        jni!(env, PushLocalFrame, 4);
        let result = work(env);
        jni!(env, PopLocalFrame, std::ptr::null_mut());
        result
    }
}

/// Text crosses as UTF-8 bytes: JNI's own strings are not quite UTF-8, and miniquad panics on an emoji in one.
fn bytes_from(method: Method) -> Vec<u8> {
    // SAFETY: these methods return an array, never null, and the buffer has its length.
    with_java(|env| unsafe {
        let array = call!(env, CallObjectMethodA, method);
        let length = jni!(env, GetArrayLength, array);
        let mut bytes = vec![0_u8; length as usize];
        jni!(env, GetByteArrayRegion, array, 0, length, bytes.as_mut_ptr().cast());
        bytes
    })
}

pub fn data_folder() -> String {
    String::from_utf8_lossy(&bytes_from(DATA_FOLDER)).into_owned()
}

pub fn language() -> String {
    String::from_utf8_lossy(&bytes_from(LANGUAGE)).into_owned()
}

pub fn paste() -> Vec<u8> {
    bytes_from(PASTE)
}

/// A kind's number and then its body, or nothing.
pub fn next_news() -> Vec<u8> {
    bytes_from(NEXT_NEWS)
}

pub fn pad_changes() -> Vec<u8> {
    bytes_from(PAD_CHANGES)
}

/// Whether the clipboard took the text.
pub fn copy(text: &[u8]) -> bool {
    bytes_to(COPY, text)
}

pub fn share(text: &str) -> bool {
    bytes_to(SHARE, text.as_bytes())
}

/// The name crosses as the first line.
pub fn save_file(name: &str, content: &[u8]) -> bool {
    bytes_to(SAVE_FILE, &[name.as_bytes(), b"\n", content].concat())
}

pub fn open_file() {
    // SAFETY: the call fits the signature.
    with_java(|env| unsafe { call!(env, CallVoidMethodA, OPEN_FILE) });
}

pub fn limit_imports(bytes: i32) {
    // SAFETY: the call fits the signature.
    with_java(|env| unsafe { call!(env, CallVoidMethodA, LIMIT_IMPORTS, jvalue { i: bytes }) });
}

/// The method's answer, or false if Java has no room for the bytes.
fn bytes_to(method: Method, text: &[u8]) -> bool {
    let Ok(length) = i32::try_from(text.len()) else { return false };
    // SAFETY: the array is filled only if it could be made, and has the text's length.
    with_java(|env| unsafe {
        let array = jni!(env, NewByteArray, length);
        if array.is_null() {
            jni!(env, ExceptionClear);
            return false;
        }
        jni!(env, SetByteArrayRegion, array, 0, length, text.as_ptr().cast());
        call!(env, CallBooleanMethodA, method, jvalue { l: array }) != 0
    })
}

fn number_from(method: Method) -> i32 {
    // SAFETY: these methods take nothing and return an int.
    with_java(|env| unsafe { call!(env, CallIntMethodA, method) })
}

pub fn dots_per_inch() -> i32 {
    number_from(DOTS_PER_INCH)
}

pub fn preferences() -> u32 {
    number_from(PREFERENCES) as u32
}

pub fn utc_offset() -> i32 {
    number_from(UTC_OFFSET)
}

/// Says in how many milliseconds the next frame is needed, if no input comes first.
pub fn frame_done(next: i32) {
    // SAFETY: the call fits the signature.
    with_java(|env| unsafe { call!(env, CallVoidMethodA, FRAME_DONE, jvalue { i: next }) });
}

pub fn leave() {
    // SAFETY: the call fits the signature.
    with_java(|env| unsafe { call!(env, CallVoidMethodA, LEAVE) });
}

/// `Pacer.requestFrame`. Java calls it only after the first frame, when miniquad is ready for it.
// SAFETY: JNI derives this name from the class, so nothing else has it.
#[unsafe(no_mangle)]
extern "C" fn Java_games_salagiochi_Pacer_requestFrame(_: *mut JNIEnv, _: jobject) {
    macroquad::miniquad::window::schedule_update();
}
