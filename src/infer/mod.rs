//! Guesses the `[[input]]` tables of a problem from some of its inputs.
