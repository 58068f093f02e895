//! Checkers, real numbers, headers, generators' arguments and subtasks, in hunts.
