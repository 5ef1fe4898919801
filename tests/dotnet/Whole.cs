using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Tests;

/// <summary>Nothing of the library is missing, and the values are those of C.</summary>
internal static class Whole
{
    private static readonly Assembly Package = typeof(Context).Assembly;

    private static IEnumerable<string[]> Expected(string kind) =>
        File.ReadLines("expected").Select(line => line.Split()).Where(words => words[0] == kind);

    public static void EveryFunctionHasASymbolAndAMethod(Host _)
    {
        True(Expected("method").Count() > 300);
        Marshal.PrelinkAll(Package.GetType("Helve.Native")!);
        foreach (string[] words in Expected("method"))
        {
            MemberInfo[] members = Package.GetType($"Helve.{words[1]}")!.GetMember(words[2]);
            True(members.Length > 0, $"{words[1]} has {words[2]}");
        }
    }

    public static void EveryStructHasTheSizeOfC(Host _)
    {
        True(Expected("size").Count() > 100);
        foreach (string[] words in Expected("size"))
        {
            MethodInfo sizeOf = typeof(Unsafe).GetMethod("SizeOf")!.MakeGenericMethod(Package.GetType($"Helve.{words[1]}")!);
            True($"{sizeOf.Invoke(null, null)}" == words[2], $"{words[1]} has {words[2]} bytes");
        }
    }

    public static void ARecordingGivesTheValuesOfCBitForBit(Host host)
    {
        var scene = (Box: Api.TrsIdentity(), Range: 0.75, Cone: new ConeValue(15, 30, 1.5), Turn: Api.QuatIdentity());
        using var replay = new Replay(host.Ctx, File.ReadAllBytes("recording"));
        while (replay.NextFrame() is { } view)
        {
            using var frame = host.Ctx.Begin(view);
            host.Ctx.GizmoTrs("box", ref scene.Box, new() { Modes = Modes.All });
            host.Ctx.Radius("range", new(-4, 0, 1), ref scene.Range);
            host.Ctx.Cone("cone", new(3, 2, -2), new(0, -1, 0), ref scene.Cone);
            host.Ctx.FreeRotate("turn", new(-1, 3, 0), ref scene.Turn);
        }
        byte[] values = [.. Bytes(scene.Box), .. Bytes(scene.Range), .. Bytes(scene.Cone), .. Bytes(scene.Turn)];
        True(values.SequenceEqual(File.ReadAllBytes("values")));
    }

    public static void TheManualRuns(Host _) => Near(Manual.Run(), new(4, 0, 0));

    private static byte[] Bytes<T>(T value) where T : unmanaged => MemoryMarshal.AsBytes(new[] { value }.AsSpan()).ToArray();
}
