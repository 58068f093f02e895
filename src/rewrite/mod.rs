//! The one source rewriter: small edits of a program, and probes in it.
