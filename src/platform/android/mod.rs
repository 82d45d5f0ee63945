//! Android.
