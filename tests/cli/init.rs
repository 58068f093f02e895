//! `init`, from samples to a counterexample.
