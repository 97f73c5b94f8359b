//! The C# class library of whet.
