using System.Runtime.CompilerServices;

namespace Helve;

/// <summary>Keeps the variables of what is hovered or dragged in their places between frames.</summary>
/// <remarks>
/// helve tells variables apart by their addresses, which the garbage collector changes. Nothing leads from a `ref`
/// to its object, so only a running method can pin one. A thread therefore waits inside `fixed` statements.
/// </remarks>
internal sealed unsafe class Anchors
{
    // Each takes a frame of the thread's stack.
    private const int MostPlaces = 2048;
    private const int StackBytes = 1 << 20;

    // So many views may begin without the hovered control, since it may be in only one of them.
    private const int Patience = 8;

    private readonly HashSet<nint> places = [];
    private Line? line;
    private int idleViews;

    /// <summary>The caller has `place` pinned, and `status` is that of the control which edits it.</summary>
    public void Hold(Status status, nint place)
    {
        if ((status & (Status.Hot | Status.Hovered)) == 0 || place == 0)
        {
            return;
        }
        idleViews = 0;
        if (places.Count < MostPlaces && places.Add(place))
        {
            line ??= new Line();
            line.Send(place);
        }
    }

    public void BeginView(bool dragging)
    {
        if (!dragging && (++idleViews > Patience || places.Count == MostPlaces))
        {
            Release();
        }
    }

    public void Release()
    {
        line?.Send(0);
        (line, idleViews) = (null, 0);
        places.Clear();
    }

    /// <summary>To the thread, which pins each address that it is sent, and ends at a zero.</summary>
    private sealed class Line
    {
        private readonly object gate = new();
        private nint? sent;

        public Line() => new Thread(() => Pin(ref Unsafe.NullRef<byte>()), StackBytes) { IsBackground = true, Name = "helve" }.Start();

        /// <summary>Returns once `place` is pinned.</summary>
        public void Send(nint place)
        {
            lock (gate)
            {
                sent = place;
                Monitor.Pulse(gate);
                while (sent is not null && place != 0)
                {
                    Monitor.Wait(gate);
                }
            }
        }

        [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
        private void Pin(ref byte variable)
        {
            fixed (byte* pinned = &variable)
            {
                nint next = Receive(pinned: (nint)pinned);
                if (next != 0)
                {
                    Pin(ref *(byte*)next);
                }
            }
        }

        private nint Receive(nint pinned)
        {
            lock (gate)
            {
                if (pinned != 0)
                {
                    sent = null;
                    Monitor.Pulse(gate);
                }
                while (sent is null)
                {
                    Monitor.Wait(gate);
                }
                return sent.Value;
            }
        }
    }
}
