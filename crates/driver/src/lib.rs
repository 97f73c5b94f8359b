//! Runs the phases of whet over files and processes.
