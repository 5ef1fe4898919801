using System.Numerics;
using System.Runtime.CompilerServices;

namespace Helve;

/// <summary>Names a control, a view or a host's object. A string converts to the id of that name.</summary>
public readonly record struct Id(ulong Value)
{
    public static implicit operator Id(ulong value) => new(value);

    public static implicit operator Id(string name) => Api.IdOf(name);
}

/// <summary>A value at an address that stays, for where a `ref` cannot go: in options, and in targets.</summary>
public abstract class Variable
{
    private protected Variable()
    {
    }

    internal abstract nint Address { get; }
    internal abstract int Size { get; }
    internal abstract bool IsDoubles { get; }

    internal static unsafe Variable<T>? Copy<T>(nint address) where T : unmanaged =>
        address == 0 ? null : new(*(T*)address);
}

/// <inheritdoc/>
public sealed unsafe class Variable<T> : Variable where T : unmanaged
{
    private readonly T[] pinned = GC.AllocateArray<T>(1, pinned: true);

    public Variable(T value = default) => pinned[0] = value;

    public ref T Value => ref pinned[0];

    internal override nint Address => (nint)Unsafe.AsPointer(ref pinned[0]);
    internal override int Size => sizeof(T);
    internal override bool IsDoubles => Numbers<T>.AreDoubles;
}

public partial record struct Vec2
{
    public static implicit operator Vec2(Vector2 v) => new(v.X, v.Y);

    public static explicit operator Vector2(Vec2 v) => new((float)v.X, (float)v.Y);
}

public partial record struct Vec3
{
    public static implicit operator Vec3(Vector3 v) => new(v.X, v.Y, v.Z);

    public static explicit operator Vector3(Vec3 v) => new((float)v.X, (float)v.Y, (float)v.Z);

    public static Vec3 operator +(Vec3 a, Vec3 b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

    public static Vec3 operator -(Vec3 a, Vec3 b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

    public static Vec3 operator *(Vec3 v, double factor) => new(v.X * factor, v.Y * factor, v.Z * factor);
}

public partial record struct Quat
{
    public static implicit operator Quat(Quaternion q) => new(q.X, q.Y, q.Z, q.W);

    public static explicit operator Quaternion(Quat q) => new((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);
}

public partial record struct Mat4
{
    public static implicit operator Mat4(Matrix4x4 matrix) => Api.Mat4FromFloats(matrix);

    public static explicit operator Matrix4x4(Mat4 matrix) => Api.Mat4ToFloats(matrix);
}

public partial record struct Color
{
    public static implicit operator Color(Vector4 v) => new(v.X, v.Y, v.Z, v.W);

    public static implicit operator Vector4(Color c) => new(c.R, c.G, c.B, c.A);
}

public static unsafe partial class Api
{
    /// <summary>A basis vector (0 to 2) or the translation (3) of an affine matrix.</summary>
    public static Vec3 Mat4Column(Mat4 matrix, int index) =>
        index is >= 0 and < 4
            ? Native.helve_mat4_column((nint)(&matrix), index)
            : throw new ArgumentOutOfRangeException(nameof(index));
}

public sealed unsafe partial class DrawData
{
    private byte[] copy = [];

    internal static DrawData? Copy(nint source)
    {
        if (source == 0)
        {
            return null;
        }
        nuint size = Native.helve_draw_data_copy(source, 0, 0);
        const int alignment = 16;
        var data = new DrawData(default(Borrowed)) { IsReadOnly = true };
        data.copy = GC.AllocateUninitializedArray<byte>(checked((int)size + alignment), pinned: true);
        data.Address = ((nint)Unsafe.AsPointer(ref data.copy[0]) + alignment - 1) & -alignment;
        Native.helve_draw_data_copy(source, data.Address, size);
        return data;
    }
}
