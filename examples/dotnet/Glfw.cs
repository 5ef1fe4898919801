using System.Runtime.InteropServices;

namespace Viewer;

/// <summary>The little of GLFW and OpenGL that the window needs. Silk.NET or OpenTK would do as well.</summary>
internal static class Glfw
{
    public const int ContextVersionMajor = 0x22002, ContextVersionMinor = 0x22003;
    public const int OpenGlProfile = 0x22008, CoreProfile = 0x32001, ColorBufferBit = 0x4000;
    public const int Release = 0, LeftButton = 0;
    public const int Escape = 256, Enter = 257, Backspace = 259, Shift = 340, Control = 341, Alt = 342;

    public delegate void CursorFn(nint window, double x, double y);
    public delegate void ButtonFn(nint window, int button, int action, int modifiers);
    public delegate void KeyFn(nint window, int key, int scancode, int action, int modifiers);
    public delegate void NumberFn(nint window, int number);
    public delegate void ClearColorFn(float r, float g, float b, float a);
    public delegate void ClearFn(int mask);
    public delegate void ViewportFn(int x, int y, int width, int height);

    [DllImport("glfw", EntryPoint = "glfwInit")]
    public static extern void Init();

    [DllImport("glfw", EntryPoint = "glfwWindowHint")]
    public static extern void WindowHint(int hint, int value);

    [DllImport("glfw", EntryPoint = "glfwCreateWindow", BestFitMapping = false, ThrowOnUnmappableChar = true)]
    public static extern nint CreateWindow(int width, int height, string title, nint monitor, nint share);

    [DllImport("glfw", EntryPoint = "glfwMakeContextCurrent")]
    public static extern void MakeContextCurrent(nint window);

    [DllImport("glfw", EntryPoint = "glfwGetProcAddress", BestFitMapping = false, ThrowOnUnmappableChar = true)]
    public static extern nint GetProcAddress(string name);

    [DllImport("glfw", EntryPoint = "glfwWindowShouldClose")]
    public static extern int WindowShouldClose(nint window);

    [DllImport("glfw", EntryPoint = "glfwGetKey")]
    public static extern int GetKey(nint window, int key);

    [DllImport("glfw", EntryPoint = "glfwGetWindowSize")]
    public static extern void GetWindowSize(nint window, out int width, out int height);

    [DllImport("glfw", EntryPoint = "glfwGetFramebufferSize")]
    public static extern void GetFramebufferSize(nint window, out int width, out int height);

    [DllImport("glfw", EntryPoint = "glfwSwapBuffers")]
    public static extern void SwapBuffers(nint window);

    [DllImport("glfw", EntryPoint = "glfwPollEvents")]
    public static extern void PollEvents();

    [DllImport("glfw", EntryPoint = "glfwWaitEvents")]
    public static extern void WaitEvents();

    [DllImport("glfw", EntryPoint = "glfwSetCursorPosCallback")]
    public static extern void SetCursorPosCallback(nint window, CursorFn callback);

    [DllImport("glfw", EntryPoint = "glfwSetMouseButtonCallback")]
    public static extern void SetMouseButtonCallback(nint window, ButtonFn callback);

    [DllImport("glfw", EntryPoint = "glfwSetKeyCallback")]
    public static extern void SetKeyCallback(nint window, KeyFn callback);

    [DllImport("glfw", EntryPoint = "glfwSetCharCallback")]
    public static extern void SetCharCallback(nint window, NumberFn callback);

    [DllImport("glfw", EntryPoint = "glfwSetWindowFocusCallback")]
    public static extern void SetWindowFocusCallback(nint window, NumberFn callback);
}
