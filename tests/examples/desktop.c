#include "examples/desktop.h"

#include "support/check.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Only a failing test waits this long. */
#define PATIENCE_SECONDS 60

/* In linear light, summed over the channels. It allows for a guide that tints the line under it,
 * and still tells the highlight from the X axis, which are 0.8 apart. */
#define COLOR_SLACK 0.45F

typedef struct child {
    pid_t id;
    int output;
} child;

static child server, program;
static Display *display;

static child start_child(char *const *arguments) {
    int ends[2];
    if (pipe(ends) != 0) {
        abort();
    }
    const pid_t id = fork();
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        execvp(arguments[0], arguments);
        perror(arguments[0]);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    return (child){id, ends[0]};
}

static void stop_child(child *process, int signal_number) {
    if (process->id > 0) {
        kill(process->id, signal_number);
        waitpid(process->id, NULL, 0);
        close(process->output);
    }
    process->id = 0;
}

static bool read_line(const child *process, char *line, size_t capacity) {
    struct pollfd watched = {.fd = process->output, .events = POLLIN};
    for (size_t i = 0; i < capacity && poll(&watched, 1, PATIENCE_SECONDS * 1000) == 1 &&
                       read(process->output, &line[i], 1) == 1;
         i++) {
        if (line[i] == '\n') {
            line[i] = 0;
            return true;
        }
    }
    return false;
}

bool desktop_open(int width, int height) {
    char screen[32];
    snprintf(screen, sizeof screen, "%dx%dx24", width, height);
    server = start_child((char *[]){"Xvfb", "-displayfd", "1", "-screen", "0", screen, NULL});
    char name[16] = ":";
    if (!read_line(&server, name + 1, sizeof name - 1)) {
        return false;
    }
    setenv("DISPLAY", name, 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", 1);
    display = XOpenDisplay(name);
    return display != NULL;
}

void desktop_close(void) {
    stop_child(&program, SIGKILL);
    XCloseDisplay(display);
    stop_child(&server, SIGTERM);
}

void desktop_set_scale(int scale) {
    char resources[32];
    const int length = snprintf(resources, sizeof resources, "Xft.dpi: %d\n", 96 * scale);
    XChangeProperty(display, DefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8,
                    PropModeReplace, (unsigned char *)resources, length);
    XSync(display, False);
}

void desktop_launch(char *const *arguments) {
    stop_child(&program, SIGKILL);
    program = start_child(arguments);
}

void desktop_do(const char *words) {
    char command[256];
    snprintf(command, sizeof command, "timeout %d xdotool %s", PATIENCE_SECONDS, words);
    assert_int_equal(system(command), 0);
}

void desktop_focus_program(void) {
    desktop_do("search --sync --onlyvisible --name helve windowfocus");
}

void desktop_focus_elsewhere(void) {
    const Window other =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XMapWindow(display, other);
    XSetInputFocus(display, other, RevertToNone, CurrentTime);
    XSync(display, False);
}

helve_vec2 desktop_point_at(helve_vec2 position_px) {
    const helve_vec2 whole = {round(position_px.x), round(position_px.y)};
    char words[64];
    snprintf(words, sizeof words, "mousemove %d %d", (int)whole.x, (int)whole.y);
    desktop_do(words);
    return whole;
}

static bool has_color(unsigned long pixel, helve_color color) {
    const helve_color shown = helve_color_from_srgb((uint32_t)pixel & 0xFFFFFFU);
    return fabsf(shown.r - color.r) + fabsf(shown.g - color.g) + fabsf(shown.b - color.b) <
           COLOR_SLACK;
}

void desktop_wait_for_color(helve_vec2 position_px, helve_color color) {
    for (const time_t start = time(NULL); time(NULL) - start < PATIENCE_SECONDS;) {
        XImage *image = XGetImage(display, DefaultRootWindow(display), (int)position_px.x - 1,
                                  (int)position_px.y - 1, 3, 3, AllPlanes, ZPixmap);
        bool found = false;
        for (int i = 0; i < 9; i++) {
            found |= has_color(XGetPixel(image, i % 3, i / 3), color);
        }
        XDestroyImage(image);
        if (found) {
            return;
        }
        assert_int_equal(waitpid(program.id, NULL, WNOHANG), 0);
        poll(NULL, 0, 10);
    }
    fail_msg("the pixel at %g, %g never got its colour", position_px.x, position_px.y);
}

helve_vec3 desktop_read_position(void) {
    char line[128] = "";
    assert_true(read_line(&program, line, sizeof line));
    char *rest = line;
    const double x = strtod(rest, &rest);
    const double y = strtod(rest, &rest);
    const double z = strtod(rest, &rest);
    assert_true(rest > line && (*rest == 0 || *rest == '\r'));
    return helve_v3(x, y, z);
}
