//! Taps, long presses, drags and pinches on a board.
