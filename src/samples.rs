//! Finds tests with their answers, as people keep them.
