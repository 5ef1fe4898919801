import math

import pytest

import helve


class Host:
    """Looks down -Z from (0, 0, 10). A unit of the plane z = 0 takes 25 px, from (400, 250)."""

    def __init__(self):
        self.ctx = helve.Context(validate=True)
        self.view = helve.View(
            viewport_px=(0, 0, 800, 500),
            view=helve.look_at((0, 0, 10), (0, 0, 0), (0, 1, 0)),
            projection=helve.perspective(math.radians(90), 800 / 500, 0.1, 100),
        )
        self.scene = lambda ctx: None
        self.events = []

    def show(self, scene):
        self.scene = scene
        self.settle()

    def frame(self):
        with self.ctx.begin(self.view):
            self.scene(self.ctx)
        self.events += self.ctx.events()

    def settle(self):
        self.frame()
        while self.ctx.needs_redraw():
            self.frame()

    def move(self, x, y):
        self.at = (400 + 25 * x, 250 - 25 * y)
        self.ctx.feed_move(*self.at)
        self.settle()

    def press(self, x, y):
        self.move(x, y)
        assert self.ctx.feed_press(*self.at, helve.Buttons.PRIMARY)
        self.settle()

    def release(self):
        self.ctx.feed_release(*self.at, helve.Buttons.PRIMARY)
        self.settle()

    def drag(self, start, end):
        self.press(*start)
        self.move(*end)
        self.release()

    def cancel(self):
        self.ctx.feed_command(helve.Command.CANCEL)
        self.settle()

    def finished(self):
        return [event for event in self.events if event.type == helve.EventType.FINISHED]


@pytest.fixture
def host():
    made = Host()
    with made.ctx:
        yield made
