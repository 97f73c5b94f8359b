//! Sockets and host names.
//!
//! Families, flags, options and errors cross the boundary as .NET numbers them, which is as Winsock does. A negative
//! result is a `SocketError` negated.

pub mod hosts;
pub mod options;
pub mod poller;
pub mod sockets;
