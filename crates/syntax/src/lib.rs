//! The C# lexer, preprocessor and parser of whet.
