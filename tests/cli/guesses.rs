//! Problems whose limits are guessed, or whose shape is not given.
