// A GLFW window around Editor.cs. Ctrl+Z undoes.
using System.Numerics;
using System.Runtime.InteropServices;
using Helve;
using Viewer;

Glfw.Init();
Glfw.WindowHint(Glfw.ContextVersionMajor, 3);
Glfw.WindowHint(Glfw.ContextVersionMinor, 3);
Glfw.WindowHint(Glfw.OpenGlProfile, Glfw.CoreProfile);
nint window = Glfw.CreateWindow(800, 600, "helve in C#", 0, 0);
if (window == 0)
{
    Console.Error.WriteLine("There is no window with OpenGL 3.3.");
    return 1;
}
Glfw.MakeContextCurrent(window);
var clearColor = Marshal.GetDelegateForFunctionPointer<Glfw.ClearColorFn>(Glfw.GetProcAddress("glClearColor"));
var clear = Marshal.GetDelegateForFunctionPointer<Glfw.ClearFn>(Glfw.GetProcAddress("glClear"));
var viewport = Marshal.GetDelegateForFunctionPointer<Glfw.ViewportFn>(Glfw.GetProcAddress("glViewport"));

using var ctx = new Context();
using var overlay = new Gl(Glfw.GetProcAddress);
using var editor = new Editor(ctx);

var pointer = new Vec2();
Glfw.CursorFn onCursor = (_, x, y) =>
{
    pointer = new Vec2(x, y);
    ctx.FeedMove(x, y);
};
Glfw.ButtonFn onButton = (_, button, action, _) =>
{
    if (button == Glfw.LeftButton && action == Glfw.Release)
    {
        ctx.FeedRelease(pointer.X, pointer.Y, Buttons.Primary);
    }
    else if (button == Glfw.LeftButton && !ctx.FeedPress(pointer.X, pointer.Y, Buttons.Primary))
    {
        editor.Deselect();
    }
};
Glfw.KeyFn onKey = (_, key, _, action, _) =>
{
    bool IsHeld(int left) => Glfw.GetKey(window, left) != Glfw.Release || Glfw.GetKey(window, left + 4) != Glfw.Release;
    ctx.FeedModifiers(Api.ModifiersFromKeys(IsHeld(Glfw.Shift), IsHeld(Glfw.Control), IsHeld(Glfw.Alt)));
    _ = action != Glfw.Release && key switch
    {
        Glfw.Escape => ctx.FeedCommand(Command.Cancel),
        Glfw.Enter => ctx.FeedCommand(Command.Confirm),
        Glfw.Backspace => ctx.FeedCommand(Command.Erase),
        'Z' => IsHeld(Glfw.Control) && editor.History.Undo(),
        _ => false,
    };
};
Glfw.NumberFn onCharacter = (_, character) => ctx.FeedText(char.ConvertFromUtf32(character));
Glfw.NumberFn onFocus = (_, focused) =>
{
    if (focused == 0)
    {
        ctx.FeedFocusLost();
    }
};
Glfw.SetCursorPosCallback(window, onCursor);
Glfw.SetMouseButtonCallback(window, onButton);
Glfw.SetKeyCallback(window, onKey);
Glfw.SetCharCallback(window, onCharacter);
Glfw.SetWindowFocusCallback(window, onFocus);

while (Glfw.WindowShouldClose(window) == 0)
{
    Glfw.GetWindowSize(window, out int width, out int height);
    Glfw.GetFramebufferSize(window, out int pixelsAcross, out int pixelsDown);
    if (width > 0 && height > 0)
    {
        var view = new View
        {
            ViewportPx = new Rect(0, 0, width, height),
            DisplayScale = (double)pixelsAcross / width,
            ViewMatrix = Matrix4x4.CreateLookAt(new(5, 4, 8), Vector3.Zero, Vector3.UnitY),
            Projection = Matrix4x4.CreatePerspectiveFieldOfView(float.DegreesToRadians(50), (float)width / height, 0.1f, 100),
            DepthZeroToOne = true,
        };
        editor.Frame(view);
        viewport(0, 0, pixelsAcross, pixelsDown);
        clearColor(0.14f, 0.15f, 0.18f, 1);
        clear(Glfw.ColorBufferBit); // your scene goes here
        overlay.Draw(ctx.GetDrawData(view.Id));
        Glfw.SwapBuffers(window);
    }
    if (ctx.NeedsRedraw())
    {
        Glfw.PollEvents();
    }
    else
    {
        Glfw.WaitEvents();
    }
}
GC.KeepAlive(new Delegate[] { onCursor, onButton, onKey, onCharacter, onFocus });
return 0;
