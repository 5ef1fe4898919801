"""A ModernGL viewer with a gizmo, a custom handle and a visualizer. Ctrl+Z undoes.

It needs the packages helve, moderngl and pysdl2.
"""

import ctypes
import math
from dataclasses import dataclass, field
from typing import Any

import moderngl
import numpy as np
import sdl2

import helve

HINGE = np.array([-4.0, 0, 1])
SHUT = np.array([1.5, 0, 0])
UP = (0, 1, 0)
ROUTE = helve.id_of("route")
POINT = helve.ProxyType("point", selectable=True)

COMMANDS = {
    sdl2.SDLK_ESCAPE: helve.Command.CANCEL,
    sdl2.SDLK_RETURN: helve.Command.CONFIRM,
    sdl2.SDLK_BACKSPACE: helve.Command.ERASE,
}


@dataclass
class Scene:
    box: helve.Trs = field(default_factory=helve.Trs)
    door_deg: float = 40
    route: Any = field(default_factory=lambda: np.array([[3.0, 0, -2], [4, 0, 0], [2.5, 0, 2.5]]))


def swung(angle_deg: float) -> Any:
    return helve.rotate(helve.quat_from_axis_angle(UP, math.radians(angle_deg)), SHUT)


def hinge_handle(ctx: helve.Context, id: str, angle_deg: helve.Ref) -> helve.Status:
    """A custom handle. It snaps, takes typed angles and cancels like any other."""
    with ctx.begin_handle(id, helve.HandleSetup(value=angle_deg, name="Swing")) as handle:
        if handle.is_dragged(0):
            handle.drag_angle(HINGE, UP, swung(angle_deg.get()), (0, 135))
        if handle.usable:
            knob, half_height = HINGE + swung(angle_deg.get()), np.array([0, 1, 0])
            with handle.push_outline(helve.NO_PART):
                ctx.draw_arc(HINGE, UP, SHUT, math.radians(angle_deg.get()), helve.Fill.OUTLINED)
                centre = (HINGE + knob) / 2 + half_height
                ctx.draw_rectangle(centre, (knob - HINGE) / 2, half_height, helve.Fill.WIRE)
            handle.draw_cap(0, helve.dot_cap, knob, helve.quat_identity(), 14)
    return handle.status


def draw_route(visit: helve.Visit) -> None:
    visit.ctx.draw_polyline(visit.items, closed=False)
    for index, point in enumerate(visit.items):
        visit.set_proxy(POINT, index)
        visit.draw_point(point, 10)


def locate_point(visit: helve.Visit, proxy: helve.Proxy, position: Any) -> bool:
    position[:] = visit.items[proxy.index]
    return True


def move_points(visit: helve.Visit, drag: helve.GizmoDrag) -> None:
    for proxy in visit.selection:
        visit.items[proxy.index] = helve.transform_point(
            drag.total.matrix, visit.items[proxy.index]
        )


class Editor:
    def __init__(self, ctx: helve.Context, scene: Scene) -> None:
        self.ctx, self.scene = ctx, scene
        self.history = helve.History(ctx, store=self.put_back)
        host = helve.VisualizerHost(
            read=lambda _: helve.Component(items=scene.route),
            write=lambda _, component: setattr(scene, "route", component.items),
            make_events=True,
        )
        self.visualizers = helve.Visualizers(ctx, host)
        route = helve.Visualizer(
            item_size=scene.route[0].nbytes,
            draw=draw_route,
            locate=locate_point,
            transform=move_points,
        )
        self.visualizers.add("route", route)
        box = scene.box
        self.target = helve.Target(
            id="box", translation=box.translation, rotation=box.rotation, scale=box.scale
        )

    def put_back(self, ctx: helve.Context, value: helve.Value) -> None:
        if value.target == ROUTE:
            self.visualizers.store(value)
        elif value.target == self.target.id:
            ctx.store_target(value, self.target)
        else:
            ctx.store(value, helve.ref(self.scene, "door_deg"))

    def frame(self, view: helve.View) -> None:
        with self.ctx.begin(view):
            self.visualizers.gizmo("gizmo", [self.target])
            self.visualizers.submit(ROUTE, "route", selected=True)
            hinge_handle(self.ctx, "door", helve.ref(self.scene, "door_deg"))
        for event in self.ctx.events():
            self.history.record_event(event)
            if event.type == helve.EventType.FINISHED:
                print(*self.position_of(event.target), flush=True)

    def position_of(self, target: int) -> Any:
        if target == ROUTE:
            active = self.visualizers.get_active()
            return self.scene.route[active.index if active else 0]
        return (
            self.scene.box.translation
            if target == self.target.id
            else HINGE + swung(self.scene.door_deg)
        )

    def feed(self, event: Any) -> None:
        ctx = self.ctx
        if event.type == sdl2.SDL_MOUSEMOTION:
            ctx.feed_move(event.motion.x, event.motion.y)
        elif event.type in (sdl2.SDL_MOUSEBUTTONDOWN, sdl2.SDL_MOUSEBUTTONUP):
            feed = ctx.feed_press if event.type == sdl2.SDL_MOUSEBUTTONDOWN else ctx.feed_release
            if event.button.button == sdl2.SDL_BUTTON_LEFT:
                used = feed(event.button.x, event.button.y, helve.Buttons.PRIMARY)
                if not used and event.type == sdl2.SDL_MOUSEBUTTONDOWN:
                    self.visualizers.deselect()
        elif event.type in (sdl2.SDL_KEYDOWN, sdl2.SDL_KEYUP):
            key, held = event.key.keysym.sym, event.key.keysym.mod
            shift, ctrl, alt = (
                bool(held & bits) for bits in (sdl2.KMOD_SHIFT, sdl2.KMOD_CTRL, sdl2.KMOD_ALT)
            )
            ctx.feed_modifiers(helve.modifiers_from_keys(shift, ctrl, alt))
            if event.type == sdl2.SDL_KEYDOWN and key in COMMANDS:
                ctx.feed_command(COMMANDS[key])
            elif event.type == sdl2.SDL_KEYDOWN and key == sdl2.SDLK_z and ctrl:
                self.history.undo()
        elif event.type == sdl2.SDL_TEXTINPUT:
            ctx.feed_text(event.text.text.decode())
        elif (
            event.type == sdl2.SDL_WINDOWEVENT
            and event.window.event == sdl2.SDL_WINDOWEVENT_FOCUS_LOST
        ):
            ctx.feed_focus_lost()


def make_cube(gl: Any) -> Any:
    program = gl.program(
        vertex_shader="""#version 330
            uniform mat4 camera, model;
            in vec3 corner;
            out vec3 world;
            void main() {
                world = (model * vec4(corner, 1)).xyz;
                gl_Position = camera * vec4(world, 1);
            }""",
        fragment_shader="""#version 330
            in vec3 world;
            out vec4 color;
            void main() {
                vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
                color = vec4(vec3(0.33 + 0.15 * dot(normal, vec3(0.2, 0.9, 0.4))), 1);
            }""",
    )
    strip = [6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3]
    corners = np.array([[i & 1, i >> 1 & 1, i >> 2] for i in strip], "f4") - 0.5
    return gl.vertex_array(program, [(gl.buffer(corners.tobytes()), "3f", "corner")])


def make_view(window: Any) -> helve.View:
    width, height, pixels = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
    sdl2.SDL_GetWindowSize(window, width, height)
    sdl2.SDL_GL_GetDrawableSize(window, pixels, None)
    return helve.View(
        viewport_px=(0, 0, width.value, height.value),
        display_scale=pixels.value / width.value,
        view=helve.look_at((5, 4, 8), (0, 0, 0), UP),
        projection=helve.perspective(math.radians(50), width.value / height.value, 0.1, 100),
    )


def main() -> None:
    sdl2.SDL_Init(sdl2.SDL_INIT_VIDEO)
    sdl2.SDL_GL_SetAttribute(sdl2.SDL_GL_CONTEXT_MAJOR_VERSION, 3)
    sdl2.SDL_GL_SetAttribute(sdl2.SDL_GL_CONTEXT_MINOR_VERSION, 3)
    sdl2.SDL_GL_SetAttribute(sdl2.SDL_GL_CONTEXT_PROFILE_MASK, sdl2.SDL_GL_CONTEXT_PROFILE_CORE)
    flags, centre = sdl2.SDL_WINDOW_OPENGL | sdl2.SDL_WINDOW_RESIZABLE, sdl2.SDL_WINDOWPOS_CENTERED
    window = sdl2.SDL_CreateWindow(b"helve in Python", centre, centre, 800, 600, flags)
    if not window or not sdl2.SDL_GL_CreateContext(window):
        raise SystemExit("There is no window with OpenGL 3.3.")
    gl = moderngl.create_context()
    gl.enable(moderngl.DEPTH_TEST)
    cube, event = make_cube(gl), sdl2.SDL_Event()

    with (
        helve.Context() as ctx,
        helve.Gl(lambda name: sdl2.SDL_GL_GetProcAddress(name.encode())) as overlay,
    ):
        editor = Editor(ctx, Scene())
        while True:
            view = make_view(window)
            editor.frame(view)

            area, scale = view.viewport_px, view.display_scale
            gl.viewport = (0, 0, round(area.width * scale), round(area.height * scale))
            gl.clear(0.14, 0.15, 0.18)
            matrices = {
                "camera": view.projection @ view.view,
                "model": helve.mat4_from_trs(editor.scene.box),
            }
            for name, matrix in matrices.items():
                cube.program[name].write(matrix.astype("f4").tobytes("F"))
            cube.render(moderngl.TRIANGLE_STRIP)
            overlay.draw(ctx.get_draw_data(view.id))
            sdl2.SDL_GL_SwapWindow(window)

            if not ctx.needs_redraw():
                sdl2.SDL_WaitEvent(None)
            while sdl2.SDL_PollEvent(event):
                if event.type == sdl2.SDL_QUIT:
                    return
                editor.feed(event)


if __name__ == "__main__":
    main()
