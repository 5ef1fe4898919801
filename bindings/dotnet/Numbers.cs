using System.Reflection;

namespace Helve;

/// <summary>What a host's type is made of. helve knows only its size, in which two floats pass for a double.</summary>
internal static unsafe class Numbers<T> where T : unmanaged
{
    public static readonly bool AreDoubles = IsMadeOf(typeof(T), typeof(double));
    private static readonly bool AreFloats = IsMadeOf(typeof(T), typeof(float));

    /// <summary>Refuses a T that helve would take for a value's numbers by its size alone.</summary>
    public static void RequireFit(Value value)
    {
        int count = value.Bytes.Length / (value.InFloats ? sizeof(float) : sizeof(double));
        if (value.Type is ValueKind.Trs or ValueKind.EulerTrs && value.Channels is Modes.Translate or Modes.Rotate or Modes.Scale)
        {
            count = value.Channels == Modes.Rotate ? count - 6 : 3;
        }
        bool holdsNumbers = value.InFloats || value.Type is not (ValueKind.Bytes or ValueKind.Keys or ValueKind.Component);
        if (holdsNumbers && (sizeof(T) == count * sizeof(double) ? !AreDoubles : sizeof(T) == count * sizeof(float) && !AreFloats))
        {
            throw new ArgumentException($"A {typeof(T).Name} is not made of {count} floats or doubles, as the value is.");
        }
    }

    private static bool IsMadeOf(Type type, Type number) =>
        type.IsPrimitive || type.IsPointer
            ? type == number
            : type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
                .All(field => IsMadeOf(field.FieldType, number));
}
