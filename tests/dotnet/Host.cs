using System.Reflection;
using System.Runtime.CompilerServices;

namespace Tests;

/// <summary>Runs each public method that takes a Host. The SDK brings no test framework.</summary>
internal static class Check
{
    public static void True(bool condition, [CallerArgumentExpression(nameof(condition))] string text = "")
    {
        if (!condition)
        {
            throw new InvalidOperationException($"Not true: {text}");
        }
    }

    public static void Near(Vec3 got, Vec3 wanted) => True(Api.Length(got - wanted) < 1e-6, $"{got} is {wanted}");

    public static T Throws<T>(Action action, string words = "") where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.Message.Contains(words))
        {
            return error;
        }
        throw new InvalidOperationException($"There was no {typeof(T).Name}.");
    }

    private static int Main()
    {
        MethodInfo[] tests = [.. typeof(Check).Assembly.GetTypes().SelectMany(type => type.GetMethods())
            .Where(method => method.IsStatic && method.GetParameters() is [var only] && only.ParameterType == typeof(Host))];
        int failures = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                using var host = new Host();
                test.Invoke(null, [host]);
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"FAILED {test.Name}: {error.InnerException}");
                failures++;
            }
        }
        Console.WriteLine($"{tests.Length - failures} of {tests.Length} passed");
        return failures > 0 || tests.Length == 0 ? 1 : 0;
    }
}

/// <summary>Looks down -Z from (0, 0, 10). A unit of the plane z = 0 takes 25 px, from (400, 250).</summary>
internal sealed class Host : IDisposable
{
    private Action<Context> scene = _ => { };
    private Vec2 at;

    public Context Ctx { get; } = new(new() { Validate = true });
    public List<Event> Finished { get; } = [];
    public History? History { get; set; }

    public View View { get; } = new()
    {
        ViewportPx = new(0, 0, 800, 500),
        ViewMatrix = Api.LookAt(new(0, 0, 10), default, new(0, 1, 0)),
        Projection = Api.Perspective(Math.PI / 2, 1.6, 0.1, 100),
    };

    public void Dispose() => Ctx.Dispose();

    public void Show(Action<Context> shown)
    {
        scene = shown;
        Settle();
    }

    public void Frame()
    {
        using (Ctx.Begin(View))
        {
            scene(Ctx);
        }
        foreach (Event edit in Ctx.Events())
        {
            History?.RecordEvent(edit);
            Finished.AddRange(edit.Type == EventType.Finished ? [edit] : []);
        }
    }

    public void Settle()
    {
        do
        {
            Frame();
        }
        while (Ctx.NeedsRedraw());
    }

    public void Move(double x, double y)
    {
        at = new(400 + 25 * x, 250 - 25 * y);
        Ctx.FeedMove(at.X, at.Y);
        Settle();
    }

    public void Press(double x, double y)
    {
        Move(x, y);
        True(Ctx.FeedPress(at.X, at.Y, Buttons.Primary));
        Settle();
    }

    public void Release()
    {
        Ctx.FeedRelease(at.X, at.Y, Buttons.Primary);
        Settle();
    }

    public void Drag(double x, double y, double toX, double toY)
    {
        Press(x, y);
        Move(toX, toY);
        Release();
    }

    public void CheckThatItStillWorks()
    {
        Vec3 position = default;
        Show(ctx => ctx.Slider("afterwards", Vector3.UnitX, ref position));
        Drag(0, 0, 2, 0);
        Near(position, new(2, 0, 0));
    }
}
