namespace Helve;

/// <summary>What a context shares with all that was made from it. It is also their lock.</summary>
internal sealed class State
{
    /// <summary>Of what never changes, and so belongs to no context.</summary>
    public static readonly State Unshared = new();

    public List<Owned> Objects { get; } = [];
    public List<Block> Blocks { get; } = [];
    public Anchors Anchors { get; } = new();
    public int CallbackDepth { get; set; }

    /// <summary>How many bodies of custom handles are running. They may hold a `ref` to helve's memory.</summary>
    public int HandleDepth { get; set; }

    /// <summary>How many running callbacks must not change it.</summary>
    public int Frozen { get; set; }

    /// <summary>Counts the calls after which what was lent may be gone.</summary>
    public long Epoch { get; set; }

    /// <summary>In bytes, of any that a gesture may be tracking. The gizmo's is a matrix at most.</summary>
    public int LargestValue { get; set; } = 16 * sizeof(double);

    public Owned Root => Objects[0];
}

/// <summary>How long memory of helve's may be used.</summary>
internal sealed class Loan(State state, long? epoch)
{
    public static readonly Loan Forever = new(State.Unshared, null);

    private bool ended;

    public State State => state;
    public bool Freezes { get; init; }
    public bool IsValid => !ended && state.Objects.Count > 0 && (epoch ?? state.Epoch) == state.Epoch;

    /// <summary>Runs when the callback returns, unless it throws.</summary>
    public event Action? Returned;

    public void Return() => Returned?.Invoke();

    public void End() => ended = true;

    public T? Borrow<T>(nint address, bool readOnly, Func<T> make) where T : NativeObject
    {
        if (address == 0 || state.Objects.Find(known => known.Address == address) is T)
        {
            return state.Objects.Find(known => known.Address == address) as T;
        }
        T made = make();
        (made.Address, made.IsReadOnly, made.Loan) = (address, readOnly, made is ProxyType ? Forever : this);
        return made;
    }
}

/// <summary>Chooses the constructor of an object that helve has made already.</summary>
internal struct Borrowed;

/// <summary>Something in helve's memory. Once that is gone, it throws ObjectDisposedException.</summary>
public abstract class NativeObject
{
    private protected NativeObject()
    {
    }

    internal nint Address { get; set; }
    internal Loan Loan { get; set; } = Loan.Forever;
    internal bool IsReadOnly { get; set; }
    internal bool IsBusy { get; set; }
}

/// <summary>What you make and dispose of. It is disposed of with the context that it was made from.</summary>
public abstract class Owned : NativeObject, IDisposable
{
    private readonly Dictionary<object, Arena> kept = [];

    private protected Owned()
    {
    }

    private protected abstract void Destroy();

    private protected void Adopt(nint address, Call call)
    {
        if (address == 0)
        {
            call.Note(Result.ErrorOutOfMemory, 0, GetType().Name);
            return;
        }
        (Address, Loan) = (address, new Loan(call.State, null));
        call.State.Objects.Add(this);
        Keep(this, call);
    }

    /// <summary>Holds a call's arguments, in place of those that had the same key.</summary>
    internal void Keep(object key, Call call)
    {
        kept.GetValueOrDefault(key)?.Free();
        kept[key] = call.TakeMemory();
    }

    public void Dispose()
    {
        GC.SuppressFinalize(this);
        State state = Loan.State;
        lock (state)
        {
            if (Address == 0)
            {
                return;
            }
            bool isRoot = state.Root == this;
            if (state.CallbackDepth + state.HandleDepth > 0 || (state.Blocks.Count > 0 && !isRoot))
            {
                throw HelveException.OutOfOrder($"A {GetType().Name} cannot be disposed of in a view or a callback.");
            }
            using var call = Call.Begin();
            call.Reach(this, changes: true);
            while (isRoot && (state.Blocks.Count > 0 || state.Objects.Count > 1))
            {
                try
                {
                    (state.Blocks.FirstOrDefault() ?? (IDisposable)state.Objects[^1]).Dispose();
                }
                catch (Exception error)
                {
                    call.Fail(error);
                }
            }
            IsBusy = true;
            Destroy();
            state.Objects.Remove(this);
            Address = 0;
            if (isRoot)
            {
                state.Anchors.Release();
            }
            foreach (Arena arena in kept.Values)
            {
                arena.Free();
            }
            call.Check();
        }
    }
}

/// <summary>An open view, scope or control. Hold it with `using`.</summary>
public sealed class Block : IDisposable
{
    private readonly Context ctx;
    private readonly Func<nint, Status> end;
    private bool isOpen = true;

    private Block(Context ctx, Call opened, Func<nint, Status> end)
    {
        (this.ctx, this.end, Memory, Level) = (ctx, end, opened.TakeMemory(), opened.State.CallbackDepth);
        opened.State.Blocks.Add(this);
    }

    /// <summary>What happened in it: at its beginning while it is open, and in all once it has ended.</summary>
    public Status Status { get; private set; }

    internal Arena Memory { get; }
    internal int Level { get; }
    internal bool IsControl { get; private init; }

    /// <summary>What helve has opened must be ended, also if it reported a failure.</summary>
    internal static Block Open(Context ctx, Call opened, Func<nint, Status> end, Status? ofControl = null)
    {
        var block = new Block(ctx, opened, end) { Status = ofControl ?? 0, IsControl = ofControl is not null };
        if (opened.Error is not null)
        {
            block.Close(opened);
        }
        opened.Check();
        return block;
    }

    /// <summary>Ends it, with what was opened inside it, and returns its status. It may be called again.</summary>
    public Status End()
    {
        lock (ctx.Loan.State)
        {
            if (isOpen)
            {
                if (Level != ctx.Loan.State.CallbackDepth)
                {
                    throw HelveException.OutOfOrder("A callback cannot end what was opened outside it.");
                }
                using var call = Call.Begin();
                call.Reach(ctx, changes: true);
                Close(call);
                call.Check();
            }
            return Status;
        }
    }

    public void Dispose() => End();

    private void Close(Call call)
    {
        List<Block> blocks = call.State.Blocks;
        while (blocks[^1] != this)
        {
            blocks[^1].Close(call);
        }
        Status = end(ctx.Address);
        isOpen = false;
        blocks.RemoveAt(blocks.Count - 1);
        Memory.Free();
    }
}
