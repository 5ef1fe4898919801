using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Helve;

/// <summary>A copy of a component's state, which the host's Read fills in and its Write gets.</summary>
public sealed class ComponentData
{
    internal ComponentData(byte[] value, byte[][] arrays, long[] itemSizes) =>
        (Value, Arrays, ItemSizes) = (value, arrays, itemSizes);

    /// <summary>From the component's space to the world.</summary>
    public Mat4 World { get; set; }

    internal byte[] Value { get; private set; }
    internal byte[][] Arrays { get; }
    internal long[] ItemSizes { get; }

    public T GetValue<T>() where T : unmanaged => MemoryMarshal.Read<T>(Holding<T>(Value));

    public void SetValue<T>(in T value) where T : unmanaged =>
        Value = MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in value)).ToArray();

    public Span<T> GetItems<T>(int array = 0) where T : unmanaged =>
        MemoryMarshal.Cast<byte, T>(Arrays[Fitting<T>(ItemSizes, array)].AsSpan());

    public void SetItems<T>(ReadOnlySpan<T> items, int array = 0) where T : unmanaged =>
        Arrays[Fitting<T>(ItemSizes, array)] = MemoryMarshal.AsBytes(items).ToArray();

    internal static Span<byte> Holding<T>(Span<byte> value) =>
        value.Length >= Unsafe.SizeOf<T>()
            ? value
            : throw new ArgumentException($"A {typeof(T).Name} has {Unsafe.SizeOf<T>()} bytes, but the component's value has {value.Length}.");

    internal static int Fitting<T>(long[] itemSizes, int array)
    {
        long size = itemSizes.ElementAtOrDefault(array);
        return size == Unsafe.SizeOf<T>()
            ? array
            : throw new ArgumentException($"A {typeof(T).Name} has {Unsafe.SizeOf<T>()} bytes, but the visualizer's items have {size}.");
    }

    internal static long[] SizesOf(ReadOnlySpan<nuint> sizes) =>
        [.. sizes.ToArray().TakeWhile(static size => size > 0).Select(static size => (long)size)];
}

internal static partial class Packing
{
    public static ComponentData Unpack_helve_component_data(Raw.helve_component_data raw, Loan _)
    {
        long[] sizes = ComponentData.SizesOf(raw.item_sizes);
        var arrays = new byte[sizes.Length][];
        for (int a = 0; a < sizes.Length; a++)
        {
            arrays[a] = Memory.Array<byte>(raw.arrays[a].items, (long)raw.arrays[a].count * sizes[a]);
        }
        return new(Memory.Array<byte>(raw.value, (long)raw.value_size), arrays, sizes) { World = raw.world };
    }

    public static Raw.helve_component_data Pack_helve_component_data(ComponentData data, Call call)
    {
        byte[] value = data.Value;
        var raw = new Raw.helve_component_data { value = call.Pin(value), value_size = (nuint)value.Length, world = data.World };
        for (int a = 0; a < data.Arrays.Length; a++)
        {
            byte[] items = data.Arrays[a];
            raw.arrays[a] = new() { items = call.Pin(items), count = (nuint)(items.Length / data.ItemSizes[a]) };
        }
        return raw;
    }
}

public sealed unsafe partial class ProxyType
{
    /// <summary>A kind of thing to click. Make each once: it is never freed, since proxies point to it.</summary>
    public ProxyType(string? name = null, bool selectable = false, Priority priority = 0, Cursor cursor = 0,
        bool byClickOnly = false, int payloadSize = 0, ProxyType? parent = null, uint array = 0)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(payloadSize);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(payloadSize, Api.MaxPayloadSize);
        using var call = Call.Begin();
        Address = call.One(new Raw.helve_proxy_type
        {
            name = call.Text(name, kept: true),
            selectable = selectable,
            priority = priority,
            cursor = cursor,
            by_click_only = byClickOnly,
            payload_size = (uint)payloadSize,
            parent = parent?.Address ?? 0,
            array = array,
        });
        call.TakeMemory();
    }

    public static bool operator ==(ProxyType? a, ProxyType? b) => Equals(a, b);

    public static bool operator !=(ProxyType? a, ProxyType? b) => !Equals(a, b);

    public override bool Equals(object? obj) => obj is ProxyType other && other.Address == Address;

    public override int GetHashCode() => Address.GetHashCode();
}

public static unsafe partial class Api
{
    /// <summary>The payload, if the proxy is of `type` or descends from it.</summary>
    public static T? ProxyCast<T>(Proxy? proxy, ProxyType type) where T : unmanaged
    {
        ArgumentNullException.ThrowIfNull(type);
        using var call = Call.Begin();
        nint raw = proxy is null ? 0 : call.One(Packing.Pack_helve_proxy(proxy, call));
        nint payload = Native.helve_proxy_cast(raw, type.Address);
        return payload == 0 ? null : MemoryMarshal.Read<T>(Memory.Array<byte>(payload, type.PayloadSize));
    }
}

/// <summary>One of helve's own visualizers. Its callbacks trust its sizes, so the two stay together.</summary>
public sealed unsafe class StockVisualizer
{
    private Raw.helve_visualizer raw;

    internal StockVisualizer(nint address) => raw = *(Raw.helve_visualizer*)address;

    /// <summary>It also runs for components that are not selected.</summary>
    public bool Always { get => raw.always; set => raw.always = value; }

    /// <summary>Draws it with its handles, from a Draw of your own.</summary>
    public void Draw(Visit visit)
    {
        ArgumentNullException.ThrowIfNull(visit);
        visit.DrawAs(raw);
    }

    /// <summary>Fills in what `changed` leaves out.</summary>
    internal Raw.helve_visualizer Complete(Raw.helve_visualizer changed)
    {
        static nint Either(nint own, nint stock) => own != 0 ? own : stock;
        changed.always |= raw.always;
        changed.value_size = Math.Max(changed.value_size, raw.value_size);
        if (changed.property_count == 0)
        {
            (changed.properties, changed.property_count) = (raw.properties, raw.property_count);
        }
        if (changed.array_count == 0)
        {
            changed.item_size = changed.item_size != 0 ? changed.item_size : raw.item_size;
            changed.items_name = Either(changed.items_name, raw.items_name);
        }
        nuint first = changed.array_count == 0 ? changed.item_size : ((Raw.helve_array_type*)changed.arrays)->item_size;
        if (raw.item_size != 0 && first != raw.item_size)
        {
            throw new ArgumentException($"This stock visualizer's items have {raw.item_size} bytes, not {first}.");
        }
        changed.draw = Either(changed.draw, raw.draw);
        changed.draw_screen = Either(changed.draw_screen, raw.draw_screen);
        changed.click = Either(changed.click, raw.click);
        changed.menu = Either(changed.menu, raw.menu);
        changed.act = Either(changed.act, raw.act);
        changed.key = Either(changed.key, raw.key);
        changed.locate = Either(changed.locate, raw.locate);
        changed.place_gizmo = Either(changed.place_gizmo, raw.place_gizmo);
        changed.transform = Either(changed.transform, raw.transform);
        changed.takes_over = Either(changed.takes_over, raw.takes_over);
        changed.end_editing = Either(changed.end_editing, raw.end_editing);
        return changed;
    }
}

public sealed partial class Visualizers
{
    /// <summary>What the last visit showed. The next shows it at the same addresses, which handles compare.</summary>
    internal byte[][]? Spare { get; set; }

    /// <summary>Registers a stock visualizer. What `changes` sets takes the place of its own.</summary>
    public void Add(string type, StockVisualizer visualizer, Visualizer? changes = null)
    {
        ArgumentNullException.ThrowIfNull(type);
        ArgumentNullException.ThrowIfNull(visualizer);
        using var call = Call.Begin();
        nint visualizers = call.Use(this, changes: true);
        var raw = visualizer.Complete(Packing.Pack_helve_visualizer(changes ?? new(), call));
        Native.helve_visualizers_add(visualizers, call.Text(type, kept: false), call.One(raw));
        Keep(new object(), call);
        call.Check();
    }
}

// A span cannot be taken back, so it is to a copy, which goes to helve when the callback returns.
public sealed unsafe partial class Visit
{
    private byte[][]? parts; // the value, then each array

    /// <summary>The component's value, to edit in place. If the callback throws, its edits are dropped.</summary>
    public ref T Value<T>() where T : unmanaged
    {
        using var call = Call.Begin();
        return ref MemoryMarshal.AsRef<T>(ComponentData.Holding<T>(Part(Load(call), 0)));
    }

    /// <summary>One of its arrays, likewise. Ask again after inserting or removing items.</summary>
    public Span<T> Items<T>(int array = 0) where T : unmanaged
    {
        using var call = Call.Begin();
        var raw = Load(call);
        int fitting = ComponentData.Fitting<T>(ComponentData.SizesOf(raw->item_sizes), array);
        return MemoryMarshal.Cast<byte, T>(Part(raw, 1 + fitting));
    }

    /// <summary>What is drawn from here on can be clicked. Returns the proxy's states.</summary>
    public Status SetProxy(ProxyType type, int index = 0) => SetProxyBytes(type, index, ReadOnlySpan<byte>.Empty);

    /// <summary>The same with a payload, for ProxyCast.</summary>
    public Status SetProxy<T>(ProxyType type, int index, T payload) where T : unmanaged =>
        SetProxyBytes(type, index, MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in payload)));

    /// <summary>Inserts zeroed items before `index`, and returns them to be filled in.</summary>
    public Span<T> Insert<T>(int array, int index, int count = 1) where T : unmanaged
    {
        Items<T>(array);
        Change(visit => Native.helve_visit_insert(visit, (uint)array, checked((nuint)index), checked((nuint)count)) != 0);
        return Items<T>(array).Slice(index, count);
    }

    public void Remove(int array, int index, int count = 1) => Change(visit =>
    {
        Native.helve_visit_remove(visit, checked((uint)array), checked((nuint)index), checked((nuint)count));
        return true;
    });

    public Span<T> InsertItems<T>(int index, int count = 1) where T : unmanaged => Insert<T>(0, index, count);

    public void RemoveItems(int index, int count = 1) => Remove(0, index, count);

    /// <summary>Applies a menu action to the selection of a spline.</summary>
    public bool SplineEdit(SplineAction action) => ChangeSpline(visit => Native.helve_spline_edit(visit, Call.Defined(action)));

    /// <summary>Inserts and selects a point at a parameter between 0 and 1 of a spline's segment.</summary>
    public bool SplineSplit(int segment, double t) =>
        ChangeSpline(visit => Native.helve_spline_split(visit, checked((nuint)segment), t));

    internal void DrawAs(Raw.helve_visualizer stock) => Change(visit =>
    {
        var raw = (Raw.helve_visit*)visit;
        if (raw->value_size < stock.value_size || (stock.item_size != 0 && raw->item_sizes[0] != stock.item_size))
        {
            throw new ArgumentException("This component has not the value or the items of the stock visualizer.");
        }
        if (raw->camera == 0)
        {
            throw HelveException.OutOfOrder("This call belongs inside a view.");
        }
        ((delegate* unmanaged[Cdecl]<nint, void>)stock.draw)(visit);
        return true;
    });

    private Status SetProxyBytes(ProxyType type, int index, ReadOnlySpan<byte> payload)
    {
        ArgumentNullException.ThrowIfNull(type);
        if (payload.Length > type.PayloadSize)
        {
            throw new ArgumentException($"Its type has room for {type.PayloadSize} bytes.", nameof(payload));
        }
        using var call = Call.Begin();
        Payload padded = default;
        payload.CopyTo(padded.Bytes);
        Status status = Native.helve_visit_set_proxy(call.Use(this, changes: true), type.Address, checked((uint)index), (nint)(&padded));
        call.Check();
        return status;
    }

    private static Span<byte> Place(Raw.helve_visit* raw, int part) =>
        part == 0
            ? new((void*)raw->value, (int)raw->value_size)
            : new((void*)raw->arrays[part - 1].items, (int)(raw->arrays[part - 1].count * raw->item_sizes[part - 1]));

    private Span<byte> Part(Raw.helve_visit* raw, int part) => parts![part].AsSpan(0, Place(raw, part).Length);

    private Raw.helve_visit* Load(Call call)
    {
        var raw = (Raw.helve_visit*)call.Reach(this, changes: false);
        if (parts is null)
        {
            Visualizers owner = Visualizers;
            (parts, owner.Spare) = (owner.Spare ?? [.. Enumerable.Repeat<byte[]>([], 1 + Api.MaxArrays)], null);
            Refresh(raw);
            Loan.Returned += () =>
            {
                Save(raw);
                owner.Spare = parts;
            };
        }
        return raw;
    }

    private void Refresh(Raw.helve_visit* raw)
    {
        for (int part = 0; part < parts!.Length; part++)
        {
            Span<byte> place = Place(raw, part);
            if (parts[part].Length < place.Length)
            {
                parts[part] = GC.AllocateArray<byte>(place.Length, pinned: true);
            }
            place.CopyTo(parts[part]);
        }
    }

    private void Save(Raw.helve_visit* raw)
    {
        for (int part = 0; part < parts!.Length && !IsReadOnly; part++)
        {
            Part(raw, part).CopyTo(Place(raw, part));
        }
    }

    private bool Change(Func<nint, bool> change)
    {
        using var call = Call.Begin();
        nint visit = call.Use(this, changes: true);
        var raw = Load(call);
        Save(raw);
        bool done = change(visit);
        Refresh(raw);
        call.Check();
        return done;
    }

    private bool ChangeSpline(Func<nint, bool> change)
    {
        Items<SplinePoint>();
        Value<Spline>();
        return Change(change);
    }
}
