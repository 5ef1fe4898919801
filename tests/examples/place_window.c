/* Usage: test-examples-place_window WINDOW
 * Stands in for a window manager, and puts a window of Wine's where hosts.c expects it. That also
 * resizes its swap chain. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>

/* Whether the window's middle row has more than one colour. */
static bool shows_a_picture(Display *display, Window window) {
    XWindowAttributes now;
    XGetWindowAttributes(display, window, &now);
    XImage *row =
        XGetImage(display, window, 0, now.height / 2, (unsigned)now.width, 1, AllPlanes, ZPixmap);
    bool varies = false;
    for (int x = 1; x < now.width; x++) {
        varies |= XGetPixel(row, x, 0) != XGetPixel(row, 0, 0);
    }
    XDestroyImage(row);
    return varies;
}

int main(int argc, char **argv) {
    Display *display = argc == 2 ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        return EXIT_FAILURE;
    }
    const Window window = strtoul(argv[1], NULL, 10);

    /* Wine undoes a move that comes while it prepares the window for the first frame. */
    while (!shows_a_picture(display, window)) {
        poll(NULL, 0, 10);
    }

    /* It heeds no move and no change of focus until it is told that the window is shown. */
    const Atom name = XInternAtom(display, "WM_STATE", False);
    const long state[] = {NormalState, None};
    XChangeProperty(display, window, name, name, 32, PropModeReplace, (const void *)state, 2);

    XMoveResizeWindow(display, window, 0, 0, 800, 600);
    XCloseDisplay(display);
    return EXIT_SUCCESS;
}
