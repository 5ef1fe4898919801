using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Helve;

/// <summary>The body of a custom handle, with the variable that it edits.</summary>
public delegate void HandleBody<T>(Handle handle, ref T value);

public sealed unsafe partial class Context
{
    private readonly Stack<object?> subjects = new();
    private readonly ConditionalWeakTable<List<Key>, Key[]> rooms = new(); // so that each list keeps its address
    private readonly Queue<Event> rescued = new();
    private HashSet<Id>? unreadViews; // null until the host first asks for an event
    private object? gestureMemory;
    private Block? gestureMemoryOwner;

    public Style Style => GetStyle();

    public Settings Settings => GetSettings();

    /// <summary>The oldest unread event, or null.</summary>
    public Event? NextEvent()
    {
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        Event? next = rescued.Count > 0 ? rescued.Dequeue() : ReadEvent(call, ctx);
        unreadViews ??= [];
        if (next is null)
        {
            unreadViews.Clear();
        }
        return next;
    }

    private static Event? ReadEvent(Call call, nint ctx)
    {
        var raw = (Raw.helve_event*)Native.helve_next_event(ctx);
        return raw is null ? null : Packing.Unpack_helve_event(*raw, call.Lend(untilNextFrame: true));
    }

    // helve drops a view's unread events when it begins again, and an exception may have kept the host
    // from them. Those that undo needs are kept.
    private void RescueEvents(Call call, nint ctx, Id view)
    {
        if (unreadViews is null || unreadViews.Add(view))
        {
            return;
        }
        while (ReadEvent(call, ctx) is { } next)
        {
            if (next.Type is EventType.Started or EventType.Finished)
            {
                rescued.Enqueue(next);
            }
        }
        unreadViews = [view];
    }

    /// <summary>Reads the events that are waiting.</summary>
    public IEnumerable<Event> Events()
    {
        while (NextEvent() is { } next)
        {
            yield return next;
        }
    }

    /// <summary>Opens a view, and discards its last shapes. Disposing of the result ends it.</summary>
    public Block Begin(View view)
    {
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        if (call.State.Blocks.Count > 0 || call.State.CallbackDepth > 0)
        {
            throw HelveException.OutOfOrder("A view cannot begin inside another, or inside a callback.");
        }
        RescueEvents(call, ctx, view.Id);
        call.EndLoans();
        call.State.Anchors.BeginView(Native.helve_is_dragging(ctx));
        Native.helve_begin(ctx, (nint)(&view));
        return Block.Open(this, call, EndView);
    }

    // Its result is a failure that has been thrown already.
    private static Status EndView(nint ctx)
    {
        Native.helve_end(ctx);
        return 0;
    }

    internal nint InView(Call call)
    {
        nint ctx = call.Use(this, changes: true);
        return call.State.Blocks.Count > 0 ? ctx : throw HelveException.OutOfOrder("This call belongs inside a view.");
    }

    /// <summary>Saves the scope. Ending the result restores it, and combines its controls' statuses.</summary>
    public Block Push()
    {
        using var call = Call.Begin();
        Native.helve_push(InView(call));
        return Block.Open(this, call, Native.helve_pop);
    }

    /// <summary>As Push, and makes the ids of the controls inside it children of `id`.</summary>
    public Block PushId(Id id)
    {
        using var call = Call.Begin();
        Native.helve_push_id(InView(call), id);
        return Block.Open(this, call, Native.helve_pop);
    }

    /// <summary>What is drawn until the result ends can be picked.</summary>
    public Block BeginControl(Id id, ControlOptions options = default)
    {
        using var call = Call.Begin();
        Status status = Native.helve_begin_control(InView(call), id, (nint)(&options));
        return Block.Open(this, call, Native.helve_end_control, status);
    }

    /// <summary>Begins a control that checks its value and takes the options of every handle.</summary>
    public Handle BeginHandle(Id id, HandleSetup? setup = null, HandleOptions? options = null) =>
        BeginHandle(id, setup, options, 0, 0);

    /// <summary>Runs a whole custom handle on a variable of doubles.</summary>
    public Status RunHandle<T>(Id id, ref T value, HandleBody<T> body, HandleSetup? setup = null, HandleOptions? options = null)
        where T : unmanaged => Run(id, ref value, body, setup, options);

    /// <summary>Runs a whole custom handle on floats, which its body gets as doubles.</summary>
    public Status RunHandle(Id id, ref float value, HandleBody<double> body, HandleSetup? setup = null, HandleOptions? options = null) =>
        Run(id, ref value, body, setup, options);

    /// <summary>The same for a Vector2.</summary>
    public Status RunHandle(Id id, ref Vector2 value, HandleBody<Vec2> body, HandleSetup? setup = null, HandleOptions? options = null) =>
        Run(id, ref value, body, setup, options);

    /// <summary>The same for a Vector3.</summary>
    public Status RunHandle(Id id, ref Vector3 value, HandleBody<Vec3> body, HandleSetup? setup = null, HandleOptions? options = null) =>
        Run(id, ref value, body, setup, options);

    /// <summary>The same for a Quaternion.</summary>
    public Status RunHandle(Id id, ref Quaternion value, HandleBody<Quat> body, HandleSetup? setup = null, HandleOptions? options = null) =>
        Run(id, ref value, body, setup, options);

    /// <summary>The same for a Matrix4x4.</summary>
    public Status RunHandle(Id id, ref Matrix4x4 value, HandleBody<Mat4> body, HandleSetup? setup = null, HandleOptions? options = null) =>
        Run(id, ref value, body, setup, options);

    // T is TDoubles itself, or as many floats.
    private Status Run<T, TDoubles>(Id id, ref T value, HandleBody<TDoubles> body, HandleSetup? setup, HandleOptions? options)
        where T : unmanaged where TDoubles : unmanaged
    {
        ArgumentNullException.ThrowIfNull(body);
        if (!Numbers<TDoubles>.AreDoubles)
        {
            throw new ArgumentException($"A handle's body edits doubles, such as a Vec3 for a Vector3, and no {typeof(TDoubles).Name}.", nameof(body));
        }
        fixed (T* pinned = &value)
        {
            using var call = Call.Begin();
            nint ctx = InView(call);
            nint doubles = sizeof(T) == sizeof(TDoubles) ? (nint)pinned : Native.helve_wrap_floats(ctx, (nint)pinned, (nuint)(sizeof(T) / sizeof(float)));
            call.Check();
            using Handle handle = BeginHandle(id, setup, options, doubles, sizeof(TDoubles));
            call.State.Anchors.Hold(handle.Status, (nint)pinned);
            call.State.HandleDepth++;
            try
            {
                body(handle, ref *(TDoubles*)doubles);
            }
            finally
            {
                call.State.HandleDepth--;
            }
            return handle.End();
        }
    }

    private Handle BeginHandle(Id id, HandleSetup? setup, HandleOptions? options, nint value, int size)
    {
        using var call = Call.Begin();
        nint ctx = InView(call);
        var rawSetup = Packing.Pack_helve_handle_setup(setup ?? new(), call);
        var rawOptions = Packing.Pack_helve_handle_options(options ?? new(), call);
        if (value != 0)
        {
            (rawSetup.value, rawSetup.value_size) = (value, (nuint)size);
            call.State.LargestValue = Math.Max(call.State.LargestValue, size);
        }
        else if (setup?.Value is { IsDoubles: false })
        {
            throw new ArgumentException("A handle's value must be made of doubles. RunHandle also takes floats.", nameof(setup));
        }
        nint address = Native.helve_begin_handle(ctx, id, call.One(rawSetup), call.One(rawOptions));
        return new Handle(this, call, address, (long)rawSetup.value_size / sizeof(double));
    }

    /// <summary>Edits a list of keys, which grows up to `capacity` or else without a limit.</summary>
    public Status Curve(Id id, Vec3 corner, Vec2 size, List<Key> keys, CurveOptions? options = null, int? capacity = null)
    {
        ArgumentNullException.ThrowIfNull(keys);
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        var count = (nuint)keys.Count;
        int most = Math.Max(capacity ?? keys.Count + 2, keys.Count);
        // It grows in a drag only if it must, since a drag may have begun by inserting a key.
        int wanted = Native.helve_is_dragging(ctx) ? most : most + 2;
        if (!rooms.TryGetValue(keys, out Key[]? room) || room.Length < wanted)
        {
            rooms.AddOrUpdate(keys, room = GC.AllocateArray<Key>(2 * wanted, pinned: true));
        }
        keys.CopyTo(room);
        nint raw = options is null ? 0 : call.One(Packing.Pack_helve_curve_options(options, call));
        Status status = Native.helve_curve(ctx, id, corner, size, call.Pin(room), (nint)(&count), (nuint)most, raw);
        keys.Clear();
        keys.AddRange(room.AsSpan(0, (int)count));
        call.Check();
        return status;
    }

    /// <summary>The keys in the value of a curve's or a keyframe's event.</summary>
    public Key[] StoreKeys(Value value)
    {
        ArgumentNullException.ThrowIfNull(value);
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        var raw = Packing.Pack_helve_value(value, call);
        var keys = new Key[(int)raw.size / sizeof(Key) + 1];
        nuint count = 0;
        Native.helve_store_keys(ctx, (nint)(&raw), call.Pin(keys), (nint)(&count), (nuint)keys.Length);
        call.Check();
        return keys[..(int)count];
    }

    /// <summary>An object that lasts for the open control's gesture; null if it is not hot.</summary>
    public T? GetGestureMemory<T>() where T : class, new()
    {
        lock (Loan.State)
        {
            Status status = GetStatus();
            Block? control = Loan.State.Blocks.FindLast(static block => block.IsControl);
            if (status.HasFlag(Status.Began) && control != gestureMemoryOwner)
            {
                (gestureMemory, gestureMemoryOwner) = (null, control);
            }
            return status.HasFlag(Status.Hot) ? (T)(gestureMemory ??= new T()) : null;
        }
    }

    /// <summary>In the frame in which the open control began: adds a value to its gesture.</summary>
    public void Track<T>(Id target, in T value, Mat4? world = null) where T : unmanaged
    {
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        call.State.LargestValue = Math.Max(call.State.LargestValue, sizeof(T));
        Native.helve_track(ctx, target, call.One(value), (nuint)sizeof(T), world is { } given ? call.One(given) : 0);
        call.Check();
    }

    /// <summary>Whether the host has brought the same object as the one that was tracked.</summary>
    public bool ConfirmTracked<T>(int index, Id target, ref T value) where T : unmanaged
    {
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        fixed (T* address = &value)
        {
            bool same = Native.helve_confirm_tracked(ctx, checked((nuint)index), target, (nint)address, Padded(value, call));
            call.State.Anchors.Hold(Status.Hot, same ? (nint)address : 0);
            call.Check();
            return same;
        }
    }

    /// <summary>Records the present state of the value that was tracked as number `index`.</summary>
    public void UpdateTracked<T>(int index, in T value, Mat4? world = null) where T : unmanaged
    {
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        Native.helve_update_tracked(ctx, checked((nuint)index), Padded(value, call), world is { } given ? call.One(given) : 0);
        call.Check();
    }

    // helve reads as many bytes as were tracked, which may have been more than these.
    private static nint Padded<T>(T value, Call call) where T : unmanaged
    {
        if (!call.State.Blocks.Exists(block => block.IsControl && block.Level == call.State.CallbackDepth))
        {
            throw HelveException.OutOfOrder("This call belongs inside a control of your own.");
        }
        nint padded = call.Allocate(Math.Max(call.State.LargestValue, sizeof(T)));
        *(T*)padded = value;
        return padded;
    }

    /// <summary>`run` gets the context and a View, a GizmoPose, or the subject of RunTools.</summary>
    public void AddTool(Id id, Id topic, Action<Context, object?> run)
    {
        ArgumentNullException.ThrowIfNull(run);
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true), user = 0;
        call.Register(new ToolFn((_, subject) => RunTool(run, topic, subject)), ref user);
        Native.helve_add_tool(ctx, id, NativeTopic(topic), Trampolines.helve_tool_fn, user);
        Keep(id, call);
        call.Check();
    }

    private void RunTool(Action<Context, object?> run, Id topic, nint subject)
    {
        var loan = new Loan(Loan.State, null);
        try
        {
            run(this, topic.Value switch
            {
                Api.TopicView => GetView(),
                Api.TopicGizmo => loan.Borrow(subject, true, static () => new GizmoPose(default)),
                _ => subjects.Peek(),
            });
        }
        finally
        {
            loan.End();
        }
    }

    /// <summary>Whether RunTools would run any.</summary>
    public bool HasTools(Id topic)
    {
        using var call = Call.Begin();
        return Native.helve_has_tools(call.Use(this, changes: false), NativeTopic(topic));
    }

    /// <summary>Runs the tools of a topic of your own.</summary>
    public void RunTools(Id topic, object? subject = null)
    {
        if (NativeTopic(topic) == topic)
        {
            throw new ArgumentException("helve runs the tools of this topic itself.", nameof(topic));
        }
        using var call = Call.Begin();
        nint ctx = call.Use(this, changes: true);
        subjects.Push(subject);
        Native.helve_run_tools(ctx, NativeTopic(topic), 0);
        subjects.Pop();
        call.Check();
    }

    // Keeps the host's topics apart from those that helve uses inside, whose subjects it trusts.
    private static Id NativeTopic(Id topic) => topic.Value is Api.TopicView or Api.TopicGizmo ? topic : Api.IdChild(topic, 1);
}

public sealed unsafe partial class Handle : IDisposable
{
    private readonly Block block = null!;
    private readonly long doubles;

    internal Handle(Context ctx, Call opened, nint address, long doubles)
    {
        (Address, Loan, this.doubles) = (address, new Loan(opened.State, null), doubles);
        block = Block.Open(ctx, opened, EndHandle, Native.helve_get_status(ctx.Address));
    }

    /// <summary>What happened to it: at its beginning while it is open, and in all once it has ended.</summary>
    public Status Status => block.Status;

    /// <summary>The value's doubles as they were at the press; empty unless the handle is hot.</summary>
    public double[] Start
    {
        get
        {
            using var call = Call.Begin();
            return Memory.Array<double>(((Raw.helve_handle*)call.Reach(this, changes: false))->start, doubles);
        }
    }

    /// <summary>A copy of its options. Assign to this to change them.</summary>
    public HandleOptions Options
    {
        get
        {
            using var call = Call.Begin();
            return Packing.Unpack_helve_handle_options(*RawOptions(call), Loan);
        }
        set
        {
            using var call = Call.Begin();
            *RawOptions(call) = Packing.Pack_helve_handle_options(value, call);
            Ctx.Keep((Address, nameof(Options)), call);
        }
    }

    /// <summary>Ends it and returns its status. It may be called again.</summary>
    public Status End() => block.End();

    public void Dispose() => End();

    /// <summary>Shapes until the result ends are an outline by which a part is grabbed.</summary>
    public Block PushOutline(uint part, double opacity = 1)
    {
        using var call = Call.Begin();
        Native.helve_handle_push_outline(call.Use(this, changes: true), part, opacity);
        return Block.Open(Ctx, call, Native.helve_pop);
    }

    /// <summary>The same for an area, which is not grabbed from beside it.</summary>
    public Block PushArea(uint part, double opacity = 1)
    {
        using var call = Call.Begin();
        Native.helve_handle_push_area(call.Use(this, changes: true), part, opacity);
        return Block.Open(Ctx, call, Native.helve_pop);
    }

    private Raw.helve_handle_options* RawOptions(Call call) =>
        (Raw.helve_handle_options*)((Raw.helve_handle*)call.Reach(this, changes: true))->options;

    private Status EndHandle(nint ctx)
    {
        Loan.End();
        return Native.helve_end_handle(Address);
    }
}

public sealed partial class History
{
    /// <summary>Copies both states of a target, inside a transaction.</summary>
    public void RecordChange<T>(Id target, T before, T after) where T : unmanaged =>
        RecordChange(target, MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in before)), MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in after)));

    /// <summary>Makes one step of the changes that `edit` records. An exception takes them back.</summary>
    public void Transaction(string? name, Action edit)
    {
        ArgumentNullException.ThrowIfNull(edit);
        Begin(name);
        try
        {
            edit();
        }
        catch
        {
            Cancel();
            throw;
        }
        Commit();
    }
}
