namespace Tests;

internal static class Components
{
    private static readonly ProxyType Point = new("point", selectable: true, payloadSize: 8);

    private sealed class Route
    {
        public Vector3[] Points { get; set; } = [Vector3.Zero, new(5, 0, 0)];
        public List<Notice> Notices { get; } = [];
        public Visualizers Visualizers { get; }

        public Route(Host host)
        {
            Visualizers = new Visualizers(host.Ctx, new()
            {
                Read = (_, data) =>
                {
                    data.SetValue(default(Spline));
                    data.SetItems<Vector3>(Points);
                    return true;
                },
                Write = (_, data) => (Points = data.GetItems<Vector3>().ToArray()).Length > 0,
                OnNotice = Notices.Add,
            });
            Visualizers.Add("route", new Visualizer { ItemSize = 12, Draw = Draw, Locate = Locate, Transform = Move });
            GC.Collect();
            host.Show(_ =>
            {
                Visualizers.Gizmo("gizmo", []);
                Visualizers.Submit(1, "route", selected: true);
            });
        }

        private static void Draw(Visit visit)
        {
            for (int i = 0; i < visit.ItemCount; i++)
            {
                visit.SetProxy(Point, i, 10.0 * i);
                visit.DrawPoint(visit.Items<Vector3>()[i], 10);
            }
        }

        private static bool Locate(Visit visit, Proxy proxy, ref Vec3 position)
        {
            position = visit.Items<Vector3>()[(int)proxy.Index];
            return true;
        }

        private static void Move(Visit visit, GizmoDrag drag) =>
            visit.Items<Vector3>()[(int)visit.Selection[0].Index] += (Vector3)drag.Total.Translation;
    }

    public static void ADragMovesAPointAndNoticesShowBothStates(Host host)
    {
        var route = new Route(host);
        host.Drag(5, 0, 5, 3);
        Near(route.Points[1], new(5, 3, 0));
        Near(route.Notices[^1].Before!.GetItems<Vector3>()[1], new(5, 0, 0));
        True(Api.ProxyCast<double>(route.Visualizers.GetActive(), Point) == 10);
    }

    public static void ASpanFromBeforeAnInsertionHarmsNothing(Host host)
    {
        var route = new Route(host);
        route.Visualizers.Visit(1, visit =>
        {
            Span<Vector3> old = visit.Items<Vector3>();
            visit.InsertItems<Vector3>(1, 1000).Fill(Vector3.One);
            old.Fill(new(9));
            visit.RemoveItems(0);
        });
        True(route.Points.Length == 1001 && route.Points[0] == Vector3.One && route.Points[^1].X == 5);
    }

    public static void ACommandThatThrowsChangesNothing(Host host)
    {
        var route = new Route(host);
        Throws<FormatException>(() => route.Visualizers.Visit(1, visit =>
        {
            visit.Items<Vector3>().Fill(new(9));
            throw new FormatException();
        }));
        True(route.Points[0] == Vector3.Zero);
    }

    public static void AChangedStockVisualizerKeepsItsHandles(Host host)
    {
        var (box, stock) = (new BoxValue(default, new(4, 4, 4)), Api.BoxColliderVisualizer());
        using var visualizers = new Visualizers(host.Ctx, new()
        {
            Read = (_, data) =>
            {
                data.SetValue(box);
                return true;
            },
            Write = (_, data) => (box = data.GetValue<BoxValue>()).Size.X > 0,
        });
        visualizers.Add("box", stock, new()
        {
            Draw = visit =>
            {
                stock.Draw(visit);
                visit.SetProxy(Point);
                visit.DrawPoint(new(0, 6, 0), 10);
            },
            Click = (visit, _) => (visit.Value<BoxValue>().Size.Y = 3) > 0,
        });
        host.Show(_ => visualizers.Submit(1, "box", selected: true));
        host.Drag(2, 0, 4, 0);
        host.Drag(0, 6, 0, 6);
        Near(box.Size, new(6, 3, 4));
    }

    public static void WrongTypesAndStaleVisitsAreRefused(Host host)
    {
        var route = new Route(host);
        Visit? kept = null;
        route.Visualizers.Visit(1, visit => kept = visit);
        Throws<ObjectDisposedException>(() => kept!.Items<Vector3>());
        Throws<ArgumentException>(() => route.Visualizers.Visit(1, visit => visit.Items<Vec3>()), "24 bytes");
        Throws<ArgumentException>(() => route.Visualizers.Visit(1, visit => visit.Value<Mat4>()));
        Throws<ArgumentException>(() => route.Visualizers.Visit(1, visit => visit.SplineSplit(0, 0.5)));
        Throws<ArgumentException>(() => route.Visualizers.Visit(1, Api.SplineVisualizer().Draw), "stock visualizer");
        Throws<ArgumentException>(() => route.Visualizers.Add("route", Api.SplineVisualizer(), new() { ItemSize = 12 }), "not 12");
        route.Visualizers.Add("route", Api.SplineVisualizer());
        Throws<ArgumentException>(host.Settle, "12 bytes");
    }
}
