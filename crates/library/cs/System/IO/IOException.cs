namespace System.IO;

public class IOException : SystemException
{
    public IOException() : this(null) { }
    public IOException(string message) : this(message, null) { }
    public IOException(string message, Exception innerException)
        : base(message ?? "I/O error occurred.", innerException) =>
        HResult = unchecked((int)0x80131620);
    public IOException(string message, int hresult) : this(message) => HResult = hresult;
}

public class EndOfStreamException : IOException
{
    public EndOfStreamException() : this(null) { }
    public EndOfStreamException(string message) : this(message, null) { }
    public EndOfStreamException(string message, Exception innerException)
        : base(message ?? "Attempted to read past the end of the stream.", innerException) =>
            HResult = unchecked((int)0x80070026);
}

public class FileNotFoundException : IOException
{
    public FileNotFoundException() : this(null) { }
    public FileNotFoundException(string message) : this(message, null, null) { }
    public FileNotFoundException(string message, Exception innerException) : this(message, null, innerException) { }
    public FileNotFoundException(string message, string fileName) : this(message, fileName, null) { }

    public FileNotFoundException(string message, string fileName, Exception innerException)
        : base(message ?? "Unable to find the specified file.", innerException)
    {
        HResult = unchecked((int)0x80070002);
        FileName = fileName;
    }

    public string FileName { get; }
}

public class DirectoryNotFoundException : IOException
{
    public DirectoryNotFoundException() : this(null) { }
    public DirectoryNotFoundException(string message) : this(message, null) { }
    public DirectoryNotFoundException(string message, Exception innerException)
        : base(message ?? "Attempted to access a path that is not on the disk.", innerException) =>
            HResult = unchecked((int)0x80070003);
}

public class PathTooLongException(string message) : IOException(message);

public sealed class InvalidDataException : SystemException
{
    public InvalidDataException() : this(null) { }
    public InvalidDataException(string message) : this(message, null) { }
    public InvalidDataException(string message, Exception innerException)
        : base(message ?? "Found invalid data while decoding.", innerException) { }
}
