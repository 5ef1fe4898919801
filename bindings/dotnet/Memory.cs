using System.Collections.Concurrent;
using System.Runtime.InteropServices;

namespace Helve;

/// <summary>What helve may point to, until it is freed as one.</summary>
internal sealed unsafe class Arena
{
    private List<nint>? blocks;
    private List<GCHandle>? pins;
    private List<nint>? users;
    private List<object>? held;

    public nint Allocate(long size)
    {
        var block = (nint)NativeMemory.AllocZeroed(checked((nuint)size));
        (blocks ??= []).Add(block);
        return block;
    }

    public nint Pin(Array items)
    {
        var pin = GCHandle.Alloc(items, GCHandleType.Pinned);
        (pins ??= []).Add(pin);
        return pin.AddrOfPinnedObject();
    }

    public nint AddUser()
    {
        (users ??= []).Add(Callbacks.NewUser());
        return users[^1];
    }

    public void Hold(object value) => (held ??= []).Add(value);

    public void Free()
    {
        blocks?.ForEach(static block => NativeMemory.Free((void*)block));
        pins?.ForEach(static pin => pin.Free());
        users?.ForEach(Callbacks.Remove);
        (blocks, pins, users, held) = (null, null, null, null);
    }
}

/// <summary>A user pointer is a key here and no address, so one that helve keeps too long finds nothing.</summary>
internal static class Callbacks
{
    private static readonly ConcurrentDictionary<nint, List<Delegate>> ByUser = new();
    private static long lastUser;

    public static nint NewUser() => unchecked((nint)Interlocked.Increment(ref lastUser));

    public static void Add(nint user, Delegate function) => ByUser.GetOrAdd(user, static _ => []).Add(function);

    public static void Remove(nint user) => ByUser.TryRemove(user, out _);

    public static T? Find<T>(nint user) where T : Delegate =>
        ByUser.TryGetValue(user, out var functions) ? functions.Find(static function => function is T) as T : null;
}

/// <summary>Copies out of helve's memory.</summary>
internal static unsafe class Memory
{
    public static T[] Array<T>(nint address, long length) where T : unmanaged =>
        address == 0 ? [] : new ReadOnlySpan<T>((void*)address, checked((int)length)).ToArray();

    public static T[] Many<TRaw, T>(nint address, long length, Loan loan, Func<TRaw, Loan, T> unpack)
        where TRaw : unmanaged =>
        System.Array.ConvertAll(Array<TRaw>(address, length), raw => unpack(raw, loan));

    /// <summary>Writes as many whole characters as fit, unless the text is null.</summary>
    public static void WriteText(string? text, nint address, nuint capacity)
    {
        if (text is not null)
        {
            var room = new Span<byte>((void*)address, (int)capacity);
            System.Text.Unicode.Utf8.FromUtf16(text, room[..^1], out _, out int written);
            room[written] = 0;
        }
    }
}

internal static class Lengths
{
    /// <summary>Sets a count, which is negative at first, or checks it against an array that shares it.</summary>
    public static void Agree(ref long count, long length, int factor, string name)
    {
        if (length % factor != 0)
        {
            throw new ArgumentException($"Expected a multiple of {factor} items, not {length}.", name);
        }
        count = count < 0 ? length / factor : count;
        Require(length, count * factor, name);
    }

    public static void Require(long length, long wanted, string name)
    {
        if (length != wanted)
        {
            throw new ArgumentException($"Expected {wanted} items, not {length}.", name);
        }
    }
}

internal static partial class Packing
{
    public static Raw.helve_cap Pack_helve_cap(CapFn? value, Call call)
    {
        Raw.helve_cap raw = default;
        raw.draw = call.Register(value, ref raw.user) ? Trampolines.helve_cap_fn : 0;
        return raw;
    }

    public static CapFn? Unpack_helve_cap(Raw.helve_cap raw, Loan _) => Callbacks.Find<CapFn>(raw.user);
}
