//! What must hold on every operating system.
