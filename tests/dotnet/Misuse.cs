namespace Tests;

/// <summary>A mistake is an exception, after which the context still works.</summary>
internal static class Misuse
{
    public static void MistakesInAFrame(Host host)
    {
        Vec3 position = default;
        var loop = new MenuItem { Label = "Again" };
        loop.Submenu = [loop];
        var error = Throws<HelveException>(() => host.Show(ctx => ctx.Slider("a", default, ref position)));
        True(error.Code == Result.ErrorSingular);
        Throws<ArgumentException>(() => host.Show(ctx => ctx.DrawLines(new Vec3[3])), "multiple of 2");
        Throws<ArgumentException>(() => host.Show(ctx => ctx.DrawBezier(new Vec3[3])), "Expected 4");
        Throws<ArgumentException>(() => host.Ctx.AddMesh(new() { Positions = new float[9], Normals = new float[3] }), "Expected 9");
        Throws<ArgumentException>(() => host.Show(ctx => ctx.SetLayer((Layer)7)));
        Throws<ArgumentException>(() => host.Show(ctx => ctx.DrawLabel(default, null!)));
        Throws<ArgumentException>(() => host.Show(ctx => ctx.RunTools(Api.TopicGizmo)), "itself");
        Throws<ArgumentException>(() => Api.Mat4Column(default, 4));
        Throws<InsufficientExecutionStackException>(() => host.Ctx.OfferMenu([loop]));
        Throws<HelveException>(() => host.Show(ctx => ctx.Begin(host.View)), "inside another");
        Throws<HelveException>(() => host.Show(ctx => ctx.UpdateTracked(0, 1.0)), "control of your own");
        Throws<HelveException>(() => host.Show(ctx => _ = Enumerable.Range(0, 100).Select(_ => ctx.Push()).ToList()), "64 deep");
        host.CheckThatItStillWorks();
    }

    public static void NullsAndFloatsWhereDoublesBelong(Host host)
    {
        var (pair, number) = (Vector2.Zero, 0f);
        Throws<ArgumentException>(() => host.Show(ctx => ctx.RunHandle("a", ref pair, (Handle _, ref Vector2 _) => { })), "doubles");
        Throws<ArgumentException>(() => host.Show(ctx => ctx.BeginHandle("a", new() { Value = new Variable<Vector2>() })), "doubles");
        Throws<ArgumentException>(() => host.Show(ctx => ctx.Gizmo("a", [null!])), "Target number 0");
        Throws<ArgumentNullException>(() => host.Show(ctx => ctx.Curve("a", default, new(1, 1), null!)), "keys");
        Throws<HelveException>(() => host.Show(ctx => ctx.RunHandle("a", ref number, (Handle _, ref double _) => ctx.Dispose())), "disposed");
        host.CheckThatItStillWorks();
    }

    public static void AnExceptionInACallbackReachesTheCaller(Host host)
    {
        var thrown = new FormatException();
        void Cap(Context ctx, CapArgs args)
        {
            ctx.Push();
            throw thrown;
        }
        True(Throws<FormatException>(() => host.Show(ctx => ctx.Button("a", default, new() { Cap = Cap }))) == thrown);
        host.CheckThatItStillWorks();
    }

    public static void FramesThatThrowLoseNoCancelledEdit(Host host) => ThrowInADrag(host, released: false);

    public static void FramesThatThrowLoseNoFinishedEdit(Host host) => ThrowInADrag(host, released: true);

    private static void ThrowInADrag(Host host, bool released)
    {
        Vec3 position = default;
        host.History = new History(host.Ctx, new() { Store = (ctx, value) => ctx.Store(value, ref position) });
        void Show(Context ctx) => ctx.Slider("a", new(1, 0, 0), ref position);
        void Fail(Context ctx)
        {
            if (released)
            {
                Show(ctx);
            }
            throw new FormatException();
        }
        host.Show(Show);
        host.Press(0, 0);
        host.Move(3, 0);
        if (released)
        {
            host.Ctx.FeedRelease(475, 250, Buttons.Primary);
        }
        for (int i = 0; i < 3; i++)
        {
            Throws<FormatException>(() => host.Show(Fail));
        }
        host.Show(Show);
        True(host.Finished is [var only] && only.Cancelled != released);
        Near(position, new(released ? 3 : 0, 0, 0));
        True(host.History.Undo() == released);
        Near(position, default);
    }

    public static void ACallbackCannotEndWhatIsRunning(Host host)
    {
        using (Block view = host.Ctx.Begin(host.View))
        {
            Throws<HelveException>(() => host.Ctx.Button("a", default, new() { Cap = (_, _) => view.End() }), "callback");
            Throws<HelveException>(() => host.Ctx.Button("b", default, new() { Cap = (ctx, _) => ctx.Dispose() }), "callback");
        }
        host.History = new History(host.Ctx, new() { Restore = (_, _) => host.History!.Clear() });
        host.History.Transaction("Edit", () => host.History.RecordChange(1, 1.0, 2.0));
        Throws<HelveException>(() => host.History.Undo(), "History that called it");
        host.CheckThatItStillWorks();
    }

    public static void AQueryCannotChangeTheContext(Host host)
    {
        host.Ctx.SnapToFeatures((_, _) => host.Ctx.RemoveView(0));
        Throws<HelveException>(host.CheckThatItStillWorks, "This kind of callback");
        host.Ctx.SnapToFeatures(null);
        host.Release();
        host.CheckThatItStillWorks();
    }

    public static void WhatIsGoneIsRefused(Host host)
    {
        Handle? handle = null;
        host.Show(ctx => handle = ctx.BeginHandle("left open"));
        Region region = host.Ctx.MakeRegion(0, [new(0, 0), new(800, 500)], through: true)!;
        True(region.Touches(new Vec3[1]));
        using (var other = new Context())
        {
            Throws<ArgumentException>(() => new Visualizers(other, new() { Read = (_, _) => false }).SelectRegion(region), "different");
        }
        host.Ctx.RemoveView(0);
        Throws<ObjectDisposedException>(() => region.Touches(new Vec3[1]));
        Throws<ObjectDisposedException>(() => _ = handle!.Usable);

        Style style = host.Ctx.Style;
        var history = new History(host.Ctx, new() { Restore = (_, _) => { } });
        using Block view = host.Ctx.Begin(host.View);
        host.Ctx.Dispose();
        Throws<ObjectDisposedException>(() => history.Undo());
        Throws<ObjectDisposedException>(() => style.DashPx = 1);
        Throws<ObjectDisposedException>(() => host.Ctx.NeedsRedraw());
    }

    public static void ThreadsTakeTurnsOnOneContext(Host host)
    {
        host.Show(ctx => Parallel.For(0, 300, _ => ctx.DrawPoints(new Vec3[100], 4)));
        True(host.Ctx.GetDrawData(0)!.Layers[(int)Layer.Foreground].Points.Length == 30000);
    }
}
