using System.Collections.Concurrent;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Helve;

/// <summary>A failure that helve reported.</summary>
public sealed class HelveException(Result code, string message) : Exception(message)
{
    public Result Code { get; } = code;

    internal static HelveException OutOfOrder(string message) => new(Result.ErrorOutOfOrder, message);
}

/// <summary>One call into helve: the lock that it holds, its arguments' memory, and its first failure.</summary>
internal sealed unsafe class Call : IDisposable
{
    [ThreadStatic]
    private static Call? current;

    // helve may keep these for good.
    private static readonly ConcurrentDictionary<string, nint> Constants = new();

    private Call? outer;
    private State? state;
    private Arena? arena;
    private NativeObject? busy;
    private Delegate? callback;
    private bool makesOwner;

    public static Call Current => current!;

    public Exception? Error { get; private set; }

    public State State => state ?? (makesOwner ? Lock(new State()) : State.Unshared);

    private Arena Arena => arena ??= new Arena();

    public static Call Begin(bool owner = false) => current = new Call { outer = current, makesOwner = owner };

    public void Dispose()
    {
        current = outer;
        arena?.Free();
        if (busy is not null)
        {
            busy.IsBusy = false;
        }
        if (state is not null)
        {
            Monitor.Exit(state);
        }
    }

    private State Lock(State wanted)
    {
        if (state is null)
        {
            Monitor.Enter(wanted);
            state = wanted;
        }
        return state == wanted ? wanted : throw new ArgumentException("These objects belong to different contexts.");
    }

    /// <summary>The address of an object that is still there, for its fields.</summary>
    public nint Reach(NativeObject value, bool changes)
    {
        if (value.Loan.State == State.Unshared)
        {
            Arena.Hold(value);
            return value.Address;
        }
        Lock(value.Loan.State);
        ObjectDisposedException.ThrowIf(value.Address == 0 || !value.Loan.IsValid, value);
        return changes && value.IsReadOnly
            ? throw HelveException.OutOfOrder($"This {value.GetType().Name} is only for reading.")
            : value.Address;
    }

    /// <summary>The same for a function, which a running callback may not be allowed to call.</summary>
    public nint Use(NativeObject value, bool changes)
    {
        nint address = Reach(value, changes);
        if (value.Loan.State == State.Unshared)
        {
            return address;
        }
        if (changes && value.IsBusy)
        {
            throw HelveException.OutOfOrder($"A callback cannot change the {value.GetType().Name} that called it.");
        }
        if (State.Frozen > 0 && value is not (Features or Neighbours) && (changes || value is not Context))
        {
            throw HelveException.OutOfOrder($"This kind of callback cannot use the {value.GetType().Name} so.");
        }
        if (busy is null && !value.IsBusy && value is not (Context or Handle or Visit or Visualizers))
        {
            (busy = value).IsBusy = true;
        }
        return address;
    }

    public static T Defined<T>(T value, [CallerArgumentExpression(nameof(value))] string? name = null)
        where T : struct, Enum =>
        Enum.IsDefined(value) ? value : throw new ArgumentOutOfRangeException(name, value, null);

    public nint Allocate(long size) => Arena.Allocate(size);

    public nint One<T>(T value) where T : unmanaged
    {
        nint address = Allocate(sizeof(T));
        *(T*)address = value;
        return address;
    }

    public nint Many<T, TRaw>(ReadOnlySpan<T> items, Func<T, Call, TRaw> pack) where TRaw : unmanaged
    {
        RuntimeHelpers.EnsureSufficientExecutionStack(); // a menu may be its own submenu
        var raw = (TRaw*)Allocate((long)items.Length * sizeof(TRaw));
        for (int i = 0; i < items.Length; i++)
        {
            raw[i] = pack(items[i] ?? throw new ArgumentException($"{typeof(T).Name} number {i} is null."), this);
        }
        return (nint)raw;
    }

    public nint Pin<T>(T[] items) where T : unmanaged => Arena.Pin(items);

    public nint Text(string? text, bool kept)
    {
        if (text is null)
        {
            return 0;
        }
        if (text.Contains('\0'))
        {
            throw new ArgumentException("A string holds a zero character.");
        }
        return kept
            ? Constants.GetOrAdd(text, Marshal.StringToCoTaskMemUTF8)
            : Pin(System.Text.Encoding.UTF8.GetBytes(text + '\0'));
    }

    /// <summary>A control goes on using its variable after the call, so the open view holds it.</summary>
    public nint Bind(Variable? variable)
    {
        if (variable is null)
        {
            return 0;
        }
        Arena.Hold(variable);
        if (state is not null)
        {
            state.Blocks.FirstOrDefault()?.Memory.Hold(variable);
            state.LargestValue = Math.Max(state.LargestValue, variable.Size);
        }
        return variable.Address;
    }

    public bool Register(Delegate? function, ref nint user)
    {
        if (function is not null)
        {
            user = user != 0 ? user : Arena.AddUser();
            Callbacks.Add(user, function);
        }
        return function is not null;
    }

    /// <summary>For a callback that has no user pointer, and runs only during this call.</summary>
    public bool Register(Delegate function)
    {
        callback = function;
        return true;
    }

    public T? Find<T>() where T : Delegate => callback as T;

    /// <summary>Hands over the arguments' memory, for helve keeps pointers to it.</summary>
    public Arena TakeMemory()
    {
        Arena taken = Arena;
        arena = null;
        return taken;
    }

    public void EndLoans() => State.Epoch++;

    public Loan Lend(bool untilNextFrame) => new(State, untilNextFrame ? State.Epoch : null);

    public Loan EnterCallback(bool reentrant)
    {
        State.CallbackDepth++;
        State.Frozen += reentrant ? 0 : 1;
        return new Loan(State, null) { Freezes = !reentrant };
    }

    public void LeaveCallback(Loan loan)
    {
        try
        {
            State.Blocks.Find(block => block.Level == State.CallbackDepth)?.Dispose();
        }
        catch (Exception error)
        {
            Fail(error);
        }
        loan.End();
        State.CallbackDepth--;
        State.Frozen -= loan.Freezes ? 1 : 0;
    }

    /// <summary>The host's own exception goes before what helve reports, which it may have caused.</summary>
    public void Fail(Exception error)
    {
        if (Error is null || (Error is HelveException && error is not HelveException))
        {
            Error = error;
        }
    }

    public void Note(Result result, nint message, string function)
    {
        if (result != Result.Ok)
        {
            Fail(new HelveException(result, Marshal.PtrToStringUTF8(message) ?? $"{function} failed."));
        }
    }

    public void Check()
    {
        if (Error is not null)
        {
            ExceptionDispatchInfo.Throw(Error);
        }
    }
}

internal static unsafe partial class Trampolines
{
    public static nint OnError => (nint)(delegate* unmanaged[Cdecl]<nint, Result, nint, void>)&Report;

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static void Report(nint user, Result code, nint message) =>
        Call.Current.Fail(new HelveException(code, Marshal.PtrToStringUTF8(message) ?? ""));
}
