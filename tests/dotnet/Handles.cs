using System.Runtime.InteropServices;

namespace Tests;

internal static class Handles
{
    private static readonly Vec3 X = new(1, 0, 0);

    public static void FloatsAreEditedAndCancelledBitForBit(Host host)
    {
        var position = new Vector3(0.1f, 0, 0);
        host.Show(ctx => ctx.Slider("a", Vector3.UnitX, ref position));
        host.Press(0.1, 0);
        host.Move(3.1, 1);
        Near(position, new(3.1, 0, 0));
        host.Ctx.FeedCommand(Command.Cancel);
        host.Settle();
        True(position == new Vector3(0.1f, 0, 0));
    }

    public static void AMatrixOfSystemNumericsMovesAndIsUndone(Host host)
    {
        Matrix4x4 matrix = Matrix4x4.Identity;
        host.History = new History(host.Ctx, new() { Store = (ctx, value) => ctx.Store(value, ref matrix) });
        host.Show(ctx => ctx.GizmoMatrix("a", ref matrix));
        host.Drag(2.4, 0, 6.4, 0);
        Near(matrix.Translation, new(4, 0, 0));
        True(host.History.Undo() && matrix.IsIdentity);
    }

    public static void ADragGoesOnWhileTheCollectorMovesItsVariableAndCallbacks(Host host)
    {
        var distances = new List<float[]> { new float[100] };
        distances.Add([2]);
        host.Ctx.Settings.RewordReadout = (_, _) => new string('é', 1000);
        var options = new HandleOptions { Limits = new Limits { Distance = Api.AtMost(4.5) }, Cap = Api.CubeCap };
        host.Show(ctx => ctx.DistanceSlider("a", default, X, ref distances[^1][0], options));
        host.Press(2, 0);
        for (int x = 3; x < 7; x++)
        {
            distances[0] = new float[100];
            GC.Collect(2, GCCollectionMode.Forced, blocking: true, compacting: true);
            host.Move(x, 0);
        }
        True(host.Ctx.FormatReadout().Distinct().SequenceEqual("é"));
        host.Release();
        True(distances[^1][0] == 4.5f && !host.Finished[0].Cancelled);
    }

    public static void ADragGoesOnWhileTheHostRoundsAndTheCollectorRuns(Host host)
    {
        foreach (bool isCustom in new[] { false, true })
        {
            var arrays = new List<float[]> { new float[100], new float[1] };
            arrays[1][0] = 2;
            host.Show(ctx =>
            {
                _ = isCustom ? ctx.RunHandle("a", ref arrays[1][0], DragAlongX) : ctx.DistanceSlider("a", default, X, ref arrays[1][0]);
                arrays[1][0] = MathF.Round(arrays[1][0]);
            });
            host.Press(2, 0);
            // helve learns of a rounded value only in the frame after it wrote another.
            host.Ctx.FeedMove(400 + 25 * 3.3, 250);
            host.Frame();
            arrays[0] = [];
            GC.Collect(2, GCCollectionMode.Forced, blocking: true, compacting: true);
            host.Move(5.2, 0);
            host.Release();
            True(arrays[1][0] == 5 && !host.Finished[^1].Cancelled);
        }
    }

    public static void AVariableIsLetGoAfterItsDrag(Host host)
    {
        WeakReference dragged = DragANewArray(host);
        host.Show(_ => { });
        True(SpinWait.SpinUntil(() =>
        {
            host.Frame();
            GC.Collect();
            return !dragged.IsAlive;
        }, TimeSpan.FromMinutes(1)));
    }

    private static WeakReference DragANewArray(Host host)
    {
        double[] distance = [2];
        host.Show(ctx => ctx.DistanceSlider("a", default, X, ref distance[0]));
        host.Drag(2, 0, 3, 0);
        return new(distance);
    }

    private static void DragAlongX(Handle handle, ref double distance)
    {
        if (handle.IsDragged(0))
        {
            handle.DragDistance(default, X, ref distance, new(0, 10));
        }
        handle.DrawCap(0, Api.CubeCap, X * distance, Quaternion.Identity, 12);
    }

    public static void ACustomHandleEditsFloatsAndCancelsThemBitForBit(Host host)
    {
        var point = new Vector2(0.1f, 2.1f);
        host.Show(ctx => ctx.RunHandle("a", ref point, (Handle handle, ref Vec2 value) => DragAlongX(handle, ref value.Y)));
        host.Press(2.1, 0);
        host.Move(4, 0);
        Near(new(point.X, point.Y, 0), new(0.1, 4, 0));
        host.Ctx.FeedCommand(Command.Cancel);
        host.Settle();
        True(point == new Vector2(0.1f, 2.1f));
    }

    public static void AValueIsStoredOnlyIntoAsManyNumbers(Host host)
    {
        var (distance, narrow, pair, whole) = (2.0, 0f, Vector2.Zero, 0);
        host.Show(ctx => ctx.DistanceSlider("a", default, X, ref distance));
        host.Drag(2, 0, 3, 0);
        Value before = Api.EventBefore(host.Finished[0]);
        Throws<ArgumentException>(() => host.Ctx.Store(before, ref pair), "Vector2");
        Throws<ArgumentException>(() => host.Ctx.Store(before, ref whole), "Int32");
        host.Ctx.Store(before, ref narrow);
        True(narrow == 2 && before.Type == ValueKind.Number);
    }

    public static void AKeyIsDraggedWhileTheHostRoundsIt(Host host)
    {
        List<Key> keys = [new() { Value = 0.5 }, new() { Time = 1, Value = 0.5 }];
        host.Show(ctx =>
        {
            ctx.Curve("a", default, new(8, 4), keys);
            keys[1] = keys[1] with { Value = Math.Round(keys[1].Value, 1) };
        });
        host.Press(8, 2);
        host.Move(8, 2.5);
        host.Move(8, 3.3);
        host.Release();
        True(keys[1].Value == 0.8 && !host.Finished[0].Cancelled);
    }

    public static void AnotherObjectInMidDragIsNotWritten(Host host)
    {
        Vector3[] objects = [Vector3.Zero, new(5, 5, 5)];
        int selected = 0;
        host.Show(ctx => ctx.Slider("a", X, ref objects[selected]));
        host.Press(0, 0);
        host.Move(1, 0);
        selected = 1;
        host.Move(2, 0);
        True(objects[1] == new Vector3(5, 5, 5) && host.Finished[0].MustRestore);
    }

    public static void ACustomHandleDragsOneNumberOfItsValue(Host host)
    {
        var arc = new Variable<ArcValue>(new(10, 2));
        double[] start = [];
        host.Show(ctx =>
        {
            using Handle handle = ctx.BeginHandle("a", new() { Value = arc, Name = "Widen" });
            handle.Options = handle.Options with { Step = 0.5 };
            if (handle.IsDragged(0))
            {
                start = handle.Start;
                handle.DragDistance(default, X, ref arc.Value.Radius, new(0, 10));
            }
            handle.DrawCap(0, Api.CubeCap, X * arc.Value.Radius, Quaternion.Identity, 12);
        });
        host.Drag(2, 0, 3.6, 0);
        True(arc.Value == new ArcValue(10, 3.5) && start is [10, 2] && host.Finished[0].Name == "Widen");
    }

    public static void AControlTracksAValueOfItsOwn(Host host)
    {
        Vec3 value = default;
        host.Show(ctx =>
        {
            using Block control = ctx.BeginControl("a");
            if (control.Status.HasFlag(Status.Began))
            {
                ctx.Track(7, value);
                ctx.GetGestureMemory<List<double>>()!.Add(9);
            }
            if (ctx.Drag(new() { Axes = new(X) }) is { } motion && ctx.ConfirmTracked(0, 7, ref value))
            {
                value = motion.Offset with { Y = ctx.GetGestureMemory<List<double>>()![0] };
                ctx.UpdateTracked(0, value);
            }
            ctx.DrawPoint(default, 10);
        });
        host.Drag(0, 0, 2, 0);
        Near(MemoryMarshal.Read<Vec3>(host.Finished[0].After), new(2, 9, 0));
    }

    public static void AClickOnACurveInsertsAKey(Host host)
    {
        List<Key> keys = [new() { Value = 0.5 }, new() { Time = 1, Value = 0.5 }];
        host.Show(ctx => ctx.Curve("a", default, new(8, 4), keys));
        host.Drag(4, 2, 4, 2);
        True(keys.Count == 3 && host.Ctx.StoreKeys(Api.EventBefore(host.Finished[0])).Length == 2);
    }

    public static void CallbacksSnapAndExtendTheGizmo(Host host)
    {
        Trs box = Api.TrsIdentity();
        Vec3 pivot = default;
        host.Ctx.SnapToFeatures((_, features) => features.OfferPoint(new(4.1, 0, 0)));
        host.Ctx.AddTool("a", Api.TopicGizmo, (_, pose) => pivot = ((GizmoPose)pose!).PivotWorld);
        host.Show(ctx => ctx.GizmoTrs("box", ref box));
        host.Drag(0, 0, 4, 0);
        True(box.Translation == new Vec3(4.1, 0, 0) && pivot == box.Translation);
        True(host.Ctx.ListParts(0).Length > 3);
    }

    public static void APlanIsWholeAfterItsDrawDataIsGone(Host host)
    {
        host.Show(ctx => ctx.DrawLine(default, new(4, 0, 0)));
        using var planner = new Planner();
        planner.Make(host.Ctx.GetDrawData(0), null, new() { Width = 800, Height = 500 });
        host.Ctx.Dispose();
        GC.Collect();
        Plan plan = planner.GetPlan()!;
        byte[] uploaded = [.. plan.Buffers[(int)PlanBufferName.Frame].Uploads.SelectMany(upload => upload.Bytes)];
        True(MemoryMarshal.Cast<byte, float>(uploaded).IndexOf([0, 0, -10, 4, 0, -10f]) >= 0);
        True(plan.Passes.Sum(pass => pass.DrawCount) == plan.Draws.Length && plan.Constants.Length > 0);
        Shader shader = Api.PipelineGet(plan.Draws[0].Pipeline)!.Value.Shader;
        True(BitConverter.ToUInt32(Api.ShaderGetSpirv(shader, ShaderStage.Vertex).Bytes) == 0x07230203);
    }

    public static void DrawDataOutlivesItsContextAndFlattens(Host host)
    {
        Vector3[] ends = [Vector3.Zero, new(4, 0, 0)];
        host.Show(ctx => ctx.DrawLines(ends));
        DrawData data = host.Ctx.GetDrawData(0)!;
        host.Ctx.Dispose();
        GC.Collect();
        True(data.Layers[(int)Layer.Foreground].Lines[0].To.Equals(new(4, 0, -10)));
        using var flattener = new Flattener();
        True(Math.Abs(flattener.Flatten(data).Vertices.Max(vertex => vertex.PositionPx[0]) - 500) < 3);
    }
}
