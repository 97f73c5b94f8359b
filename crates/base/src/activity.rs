//! What each thread is working on, so that the report of a panic can say where in the user's code it arose.

use std::cell::Cell;

type Description<'a> = &'a dyn Fn() -> String;

struct Activity<'a> {
    describe: Description<'a>,
    outer: *const Activity<'static>,
}

thread_local! {
    static INNERMOST: Cell<*const Activity<'static>> = const { Cell::new(std::ptr::null()) };
}

/// Does `work`. If that panics, `describe` says what it was, as in "checking `C.M()` at app.cs:3".
pub fn doing<T>(describe: Description, work: impl FnOnce() -> T) -> T {
    let activity = Activity { describe, outer: INNERMOST.get() };
    INNERMOST.set((&raw const activity).cast());
    work()
}

/// The activities of this thread, from the innermost.
pub fn current() -> Vec<String> {
    // SAFETY: an activity is on the list only while its frame stands, and so while what it borrows does.
    let at = |activity: *const Activity<'static>| unsafe { activity.as_ref() };
    std::iter::successors(at(INNERMOST.get()), |it| at(it.outer)).map(|it| (it.describe)()).collect()
}

impl Drop for Activity<'_> {
    fn drop(&mut self) {
        INNERMOST.set(self.outer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn activities_nest_and_end_with_their_work() {
        let inside = doing(&|| "outer".into(), || doing(&|| "inner".into(), current));
        assert_eq!(inside, ["inner", "outer"]);
        assert!(std::panic::catch_unwind(|| doing(&|| "failing".into(), || panic!())).is_err());
        assert!(current().is_empty());
    }
}
