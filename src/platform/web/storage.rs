//! Slots in localStorage.
