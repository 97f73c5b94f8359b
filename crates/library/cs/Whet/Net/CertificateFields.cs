using System;
using System.Collections.Generic;
using System.Globalization;
using System.Security.Cryptography;
using System.Text;

namespace Whet.Net;

/// <summary>Reads a run of values in ASN.1's distinguished encoding.</summary>
internal ref struct DerReader(ReadOnlySpan<byte> rest)
{
    public const byte Sequence = 0x30;

    public ReadOnlySpan<byte> Rest = rest;

    /// <summary>The tag of the next value, or zero at the end.</summary>
    public readonly byte Tag => Rest.IsEmpty ? default : Rest[0];

    /// <summary>The contents of the next value.</summary>
    public ReadOnlySpan<byte> Next()
    {
        int start = Rest is [_, >= 0x80 and var size, ..] ? 2 + size - 0x80 : 2, length = 0;
        if (start > Math.Min(Rest.Length, 5)) throw Corrupt();
        foreach (byte digit in Rest[Math.Min(2, start - 1)..start]) length = length << 8 | digit;
        if (length > Rest.Length - start) throw Corrupt();
        ReadOnlySpan<byte> contents = Rest.Slice(start, length);
        Rest = Rest[(start + length)..];
        return contents;
    }

    public DerReader Enter() => new(Next());

    /// <summary>The next value, with its tag and length.</summary>
    public ReadOnlySpan<byte> Whole()
    {
        ReadOnlySpan<byte> before = Rest;
        Next();
        return before[..^Rest.Length];
    }

    public static CryptographicException Corrupt() => new("ASN1 corrupted data.");
}

/// <summary>
/// What a certificate (RFC 5280) says of itself, for programs to read. No verdict on a chain rests on this.
/// </summary>
internal sealed class CertificateFields
{
    public readonly byte[] Der, SerialNumber, PublicKey;
    public readonly int Version = 1;
    public readonly List<(string Kind, string Value)> Issuer, Subject;
    public readonly DateTime NotBefore, NotAfter;
    public readonly List<string> DnsNames = [];

    public CertificateFields(ReadOnlySpan<byte> bytes)
    {
        Der = new DerReader(bytes).Whole().ToArray();
        DerReader fields = new DerReader(Der).Enter().Enter();
        if (fields.Tag == 0xA0)
            Version = fields.Enter().Next() is [var number] ? number + 1 : throw DerReader.Corrupt();
        SerialNumber = fields.Next().ToArray();
        fields.Next();
        Issuer = ReadName(fields.Enter());
        DerReader validity = fields.Enter();
        (NotBefore, NotAfter) = (ReadTime(validity.Next()), ReadTime(validity.Next()));
        Subject = ReadName(fields.Enter());
        DerReader key = fields.Enter();
        key.Next();
        PublicKey = key.Next() is [_, .. var bits] ? bits.ToArray() : throw DerReader.Corrupt();
        while (fields.Tag is not (0 or 0xA3)) fields.Next();
        for (DerReader extensions = fields.Tag == 0 ? default : fields.Enter().Enter(); extensions.Tag != 0;)
            ReadExtension(extensions.Enter());
    }

    /// <summary>The contents of each block of PEM text (RFC 7468) with this label.</summary>
    public static IEnumerable<byte[]> PemBlocks(string text, string label)
    {
        string begin = $"-----BEGIN {label}-----", end = $"-----END {label}-----";
        for (int at = 0, stop; (at = text.IndexOf(begin, at, StringComparison.Ordinal)) >= 0; at = stop)
        {
            if ((stop = text.IndexOf(end, at += begin.Length, StringComparison.Ordinal)) < 0) break;
            var bytes = new byte[stop - at];
            if (Convert.TryFromBase64String(text[at..stop], bytes, out int count)) yield return bytes[..count];
        }
    }

    public static string Write(List<(string Kind, string Value)> name) => string.Join(", ", name.ConvertAll(part =>
        part.Value == "" || part.Value != part.Value.Trim() || part.Value.AsSpan().ContainsAny(",+=\"\n<>#;")
            ? $"{part.Kind}=\"{part.Value.Replace("\"", "\"\"")}\"" : $"{part.Kind}={part.Value}"));

    void ReadExtension(DerReader extension)
    {
        if (Identifier(extension.Next()) != "2.5.29.17") return;
        if (extension.Tag == 1) extension.Next();
        for (DerReader names = extension.Enter().Enter(); names.Tag != 0;)
            if ((names.Tag, Encoding.Latin1.GetString(names.Next())) is (0x82, var name)) DnsNames.Add(name);
    }

    /// <summary>The most particular part comes first.</summary>
    static List<(string, string)> ReadName(DerReader name)
    {
        List<(string, string)> parts = [];
        while (name.Tag != 0)
        {
            for (DerReader set = name.Enter(); set.Tag != 0;)
            {
                DerReader part = set.Enter();
                string kind = Abbreviation(Identifier(part.Next()));
                parts.Add((kind, (part.Tag == 0x1E
                    ? Encoding.BigEndianUnicode : Encoding.UTF8).GetString(part.Next())));
            }
        }
        parts.Reverse();
        return parts;
    }

    static string Abbreviation(string identifier) => identifier switch
    {
        "2.5.4.3" => "CN", "2.5.4.4" => "SN", "2.5.4.5" => "SERIALNUMBER", "2.5.4.6" => "C", "2.5.4.7" =>
            "L", "2.5.4.8" => "S",
        "2.5.4.9" => "STREET", "2.5.4.10" => "O", "2.5.4.11" => "OU", "2.5.4.12" => "T", "2.5.4.17" => "PostalCode",
        "2.5.4.42" => "G", "1.2.840.113549.1.9.1" => "E", "0.9.2342.19200300.100.1.25" => "DC",
        _ => "OID." + identifier,
    };

    static string Identifier(ReadOnlySpan<byte> bytes)
    {
        List<ulong> arcs = [];
        ulong arc = 0;
        foreach (byte next in bytes)
        {
            arc = arc << 7 | next & 0x7FUL;
            if (next >= 0x80) continue;
            if (arcs.Count == 0) arcs.Add(Math.Min(arc / 40, 2));
            arcs.Add(arcs.Count == 1 ? arc - 40 * arcs[0] : arc);
            arc = 0;
        }
        return string.Join('.', arcs);
    }

    static DateTime ReadTime(ReadOnlySpan<byte> bytes)
    {
        string text = (bytes.Length != 13 ? "" : bytes[0] < '5' ? "20" : "19") + Encoding.ASCII.GetString(bytes);
        return DateTime.TryParseExact(text, "yyyyMMddHHmmss'Z'", CultureInfo.InvariantCulture, default,
            out DateTime time)
            ? DateTime.SpecifyKind(time, DateTimeKind.Utc) : throw DerReader.Corrupt();
    }
}
