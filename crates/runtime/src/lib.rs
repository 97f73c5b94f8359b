//! The collector and operating-system layer under programs compiled by whet.
