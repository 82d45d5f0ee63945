//! What each feature of a guess adds to its score, as a share of the best score. `train` fits them.

use super::prospect::TRAITS;

/// After the traits come eight features of the guess's odds, one of its toss-ups and seven of its surroundings.
pub const FEATURES: usize = TRAITS + 16;

pub const WEIGHTS: [f64; FEATURES] = [
    // The positions that the guess leads to.
    -0.0431, // no cell is safe
    0.0093,  // one cell is safe
    0.0465,  // the safe cells
    0.0073,  // those that see no inland cell
    0.0030,  // those that see one or two
    -0.0023, // those that see three
    -0.0036, // those that see more
    0.0306,  // the chance that one of them has no new mine beside it
    -0.0226, // the chance that one of them has only mines beside it
    0.0032,  // the border cells that they see
    -0.0804, // the lowest risk, where no cell is safe
    0.0013,  // the second lowest, where no cell is safe
    0.0076,  // the lowest risk
    0.0005,  // the second lowest
    -0.0023, // the third lowest
    0.0032,  // the best guess's hope of deciding all its neighbours
    0.0150,  // the same, where no cell is safe
    0.0658,  // the border cells in doubt
    -0.1053, // the variance of their mines
    -0.0099, // those that tell nothing
    0.0065,  // those in parts that touch no inland cell
    -0.0310, // such parts
    0.0003,  // the chance of losing to a toss-up
    0.0082,  // the toss-ups that are all but sealed
    -0.0014, // the mines expected on the border at the board's edge
    -0.0003, // the untouched corners
    0.0095,  // the inland cells, where many
    -0.0350, // the inland cells, where few
    -0.0248, // the layouts
    0.0175,  // the density of mines
    -0.0078, // the parts
    // The guess itself.
    0.0785,  // the chance of surviving it
    -0.0618, // and the next move too
    -0.0512, // the same, with a share for the second safest move
    -0.1523, // the chance that it proves a cell safe
    0.0223,  // its square
    0.0008,  // how predictable its number is
    0.0240,  // the chance of losing to no toss-up afterwards
    -0.0103, // it is sure to prove a cell safe
    -0.0106, // the risk that a toss-up would have to take anyway
    0.0029,  // it is on the border
    -0.0154, // its neighbours on the border
    -0.0001, // those inland
    -0.0084, // those off the board
    0.0014,  // those that are mines
    -0.0092, // it has at most two undecided neighbours
    0.0162,  // it is inland with three, as a corner is
];
