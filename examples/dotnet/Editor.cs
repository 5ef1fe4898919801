using System.Numerics;
using Helve;
using static Helve.Api;

namespace Viewer;

/// <summary>A box with a gizmo, a door with a custom handle, and a route with a visualizer.</summary>
internal sealed class Editor : IDisposable
{
    private static readonly Vec3 Hinge = new(-4, 0, 1), Shut = new(1.5, 0, 0), Up = new(0, 1, 0);
    private static readonly ProxyType Point = new("point", selectable: true);
    private static readonly Id Route = "route";

    private readonly Context ctx;
    private readonly Visualizers visualizers;
    private readonly Variable<Vector3> position = new(), scale = new(Vector3.One);
    private readonly Variable<Quaternion> rotation = new(Quaternion.Identity);
    private readonly Target box;
    private double doorDeg = 40;
    private Vec3[] route = [new(3, 0, -2), new(4, 0, 0), new(2.5, 0, 2.5)];

    public Editor(Context ctx)
    {
        this.ctx = ctx;
        box = new Target { Id = "box", TranslationF = position, RotationF = rotation, ScaleF = scale };
        History = new History(ctx, new() { Store = PutBack });
        visualizers = new Visualizers(ctx, new() { Read = ReadRoute, Write = WriteRoute, MakeEvents = true });
        visualizers.Add("route", new Visualizer
        {
            ItemSize = 3 * sizeof(double),
            Draw = DrawRoute,
            Locate = LocatePoint,
            Transform = MovePoints,
        });
    }

    public History History { get; }

    public void Dispose()
    {
        visualizers.Dispose();
        History.Dispose();
    }

    public void Deselect() => visualizers.Deselect();

    public void Frame(View view)
    {
        using (ctx.Begin(view))
        {
            visualizers.Gizmo("gizmo", [box]);
            visualizers.Submit(Route, "route", selected: true);
            HingeHandle(ctx, "door", ref doorDeg);
            ctx.DrawBox(position.Value, rotation.Value, scale.Value / 2, Fill.Wire);
        }
        foreach (Event edit in ctx.Events())
        {
            History.RecordEvent(edit);
            if (edit.Type == EventType.Finished)
            {
                Vec3 at = edit.Target == Route ? route[visualizers.GetActive()?.Index ?? 0]
                    : edit.Target == box.Id ? position.Value : Hinge + Swung(doorDeg);
                Console.WriteLine($"{at.X} {at.Y} {at.Z}");
            }
        }
    }

    private static Vec3 Swung(double angleDeg) => Rotate(QuatFromAxisAngle(Up, Radians(angleDeg)), Shut);

    // A custom handle. It snaps, takes typed angles and cancels like any other.
    private static Status HingeHandle(Context ctx, Id id, ref double angleDeg) =>
        ctx.RunHandle(id, ref angleDeg, static (Handle handle, ref double angle) =>
        {
            if (handle.IsDragged(0))
            {
                handle.DragAngle(Hinge, Up, Swung(angle), ref angle, new Interval(0, 135));
            }
            if (handle.Usable)
            {
                using (handle.PushOutline(NoPart))
                {
                    handle.Ctx.DrawArc(Hinge, Up, Shut, Radians(angle), Fill.Outlined);
                    Vec3 halfWidth = Swung(angle) * 0.5;
                    handle.Ctx.DrawRectangle(Hinge + halfWidth + Up, halfWidth, Up, Fill.Wire);
                }
                handle.DrawCap(0, DotCap, Hinge + Swung(angle), Quaternion.Identity, 14);
            }
        }, new HandleSetup { Name = "Swing" });

    private static void DrawRoute(Visit visit)
    {
        Span<Vec3> points = visit.Items<Vec3>();
        visit.Ctx.DrawPolyline(points, closed: false);
        for (int i = 0; i < points.Length; i++)
        {
            visit.SetProxy(Point, i);
            visit.DrawPoint(points[i], 10);
        }
    }

    private static bool LocatePoint(Visit visit, Proxy proxy, ref Vec3 at)
    {
        at = visit.Items<Vec3>()[(int)proxy.Index];
        return true;
    }

    private static void MovePoints(Visit visit, GizmoDrag drag)
    {
        foreach (Proxy proxy in visit.Selection)
        {
            ref Vec3 point = ref visit.Items<Vec3>()[(int)proxy.Index];
            point = TransformPoint(drag.Total.Matrix, point);
        }
    }

    private bool ReadRoute(Id component, ComponentData data)
    {
        data.SetItems<Vec3>(route);
        return true;
    }

    private bool WriteRoute(Id component, ComponentData data)
    {
        route = data.GetItems<Vec3>().ToArray();
        return true;
    }

    private void PutBack(Context _, Value value)
    {
        if (value.Target == Route)
        {
            visualizers.Store(value);
        }
        else if (value.Target == box.Id)
        {
            ctx.StoreTarget(value, box);
        }
        else
        {
            ctx.Store(value, ref doorDeg);
        }
    }
}
