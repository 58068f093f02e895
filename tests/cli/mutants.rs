//! Judge data that is chosen and graded by mutants of the reference.
