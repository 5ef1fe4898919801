#include <helve/glfw.h>

#include "shared/adapter.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/* GLFW does not count clicks. These are the common desktop defaults. */
#define DOUBLE_CLICK_SECONDS 0.4
#define DOUBLE_CLICK_SLACK_PX 5

struct helve_glfw {
    helve_context *ctx;
    GLFWwindow *window;
    helve_glfw *next;

    GLFWcursorposfun host_move;
    GLFWmousebuttonfun host_button;
    GLFWcursorenterfun host_enter;
    GLFWkeyfun host_key;
    GLFWcharfun host_character;
    GLFWwindowfocusfun host_focus;

    /* As of the event being handled; glfwGetCursorPos would run ahead of the queue. */
    helve_pointer pointer;
    struct {
        helve_vec2 position_px;
        double seconds;
        int button;
        uint32_t count;
    } click;
    GLFWcursor *cursors[HV_CURSOR_COUNT]; /* made when first shown; the default one stays NULL */
    helve_cursor cursor;
    bool ui_has_keyboard;
};

static const hv_key_binding bindings[] = {
    {GLFW_KEY_ESCAPE, HELVE_COMMAND_CANCEL},    {GLFW_KEY_ENTER, HELVE_COMMAND_CONFIRM},
    {GLFW_KEY_KP_ENTER, HELVE_COMMAND_CONFIRM}, {GLFW_KEY_BACKSPACE, HELVE_COMMAND_ERASE},
    {GLFW_KEY_TAB, HELVE_COMMAND_NEXT},         {GLFW_KEY_LEFT, HELVE_COMMAND_LEFT},
    {GLFW_KEY_RIGHT, HELVE_COMMAND_RIGHT},      {GLFW_KEY_UP, HELVE_COMMAND_UP},
    {GLFW_KEY_DOWN, HELVE_COMMAND_DOWN},
};

/* Callbacks get only their window, whose user pointer is the host's. GLFW runs on one thread. */
static helve_glfw *adapters;

/* The link that points at a window's adapter, or else the one that ends the list. */
static helve_glfw **find_link(const GLFWwindow *window) {
    helve_glfw **link = &adapters;
    while (*link && (*link)->window != window) {
        link = &(*link)->next;
    }
    return link;
}

static double display_scale(GLFWwindow *window) {
    float scale = 0;
    glfwGetWindowContentScale(window, &scale, NULL);
    return scale > 0 ? scale : 1;
}

/* On X11 and Windows, GLFW's units are physical pixels; elsewhere they are logical ones. */
static helve_vec2 to_logical_px(GLFWwindow *window, double x, double y) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &units, NULL);
    glfwGetFramebufferSize(window, &pixels, NULL);
    const double density = units > 0 && pixels > 0 ? (double)pixels / units : 1;
    return helve_vec2_mul(helve_v2(x, y), density / display_scale(window));
}

static void feed_modifiers(const helve_glfw *glfw, int mods) {
    helve_feed_time(glfw->ctx, glfwGetTime());
    helve_feed_modifiers(glfw->ctx,
                         helve_modifiers_from_keys(mods & GLFW_MOD_SHIFT,
                                                   mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER),
                                                   mods & GLFW_MOD_ALT));
}

static void on_move(GLFWwindow *window, double x, double y) {
    helve_glfw *glfw = *find_link(window);
    glfw->pointer.position_px = to_logical_px(window, x, y);
    helve_feed_time(glfw->ctx, glfwGetTime());
    if (!hv_feed_pointer(glfw->ctx, HELVE_INPUT_MOVE, glfw->pointer, 0, 0) && glfw->host_move) {
        glfw->host_move(window, x, y);
    }
}

static void count_click(helve_glfw *glfw, int button) {
    const double now = glfwGetTime();
    const helve_vec2 travel_px = helve_vec2_sub(glfw->pointer.position_px, glfw->click.position_px);
    const bool repeats = button == glfw->click.button &&
                         now - glfw->click.seconds <= DOUBLE_CLICK_SECONDS &&
                         helve_vec2_length(travel_px) <= DOUBLE_CLICK_SLACK_PX;
    glfw->click.count = repeats ? glfw->click.count + 1 : 1;
    glfw->click.position_px = glfw->pointer.position_px;
    glfw->click.seconds = now;
    glfw->click.button = button;
}

static void on_button(GLFWwindow *window, int button, int action, int mods) {
    helve_glfw *glfw = *find_link(window);
    bool used = false;
    helve_feed_time(glfw->ctx, glfwGetTime());
    /* GLFW's first three buttons are in the order of helve's bits. */
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        if (action == GLFW_PRESS) {
            feed_modifiers(glfw, mods);
            count_click(glfw, button);
        }
        used = hv_feed_pointer(glfw->ctx,
                               action == GLFW_PRESS ? HELVE_INPUT_PRESS : HELVE_INPUT_RELEASE,
                               glfw->pointer, 1U << (unsigned)button, glfw->click.count);
    }
    if (!used && glfw->host_button) {
        glfw->host_button(window, button, action, mods);
    }
}

static void on_enter(GLFWwindow *window, int entered) {
    const helve_glfw *glfw = *find_link(window);
    if (!entered) {
        helve_feed_leave(glfw->ctx);
    }
    if (glfw->host_enter) {
        glfw->host_enter(window, entered);
    }
}

/* The GLFW_MOD_* bit of a modifier key, or zero. Both sides' keys are in the order of the bits. */
static int modifier_of(int key) {
    const bool is_modifier = key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
    return is_modifier ? 1 << ((key - GLFW_KEY_LEFT_SHIFT) % 4) : 0;
}

static bool has_keyboard(const helve_glfw *glfw) {
    return !glfw->ui_has_keyboard || helve_has_capture(glfw->ctx);
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int mods) {
    const helve_glfw *glfw = *find_link(window);
    /* On X11, `mods` is the state before the event. */
    const int modifier = modifier_of(key);
    feed_modifiers(glfw, action == GLFW_RELEASE ? mods & ~modifier : mods | modifier);
    const bool used = action != GLFW_RELEASE && !modifier && has_keyboard(glfw) &&
                      hv_feed_key(glfw->ctx, bindings, sizeof bindings / sizeof *bindings, key,
                                  mods & GLFW_MOD_SHIFT);
    if (!used && glfw->host_key) {
        glfw->host_key(window, key, scancode, action, mods);
    }
}

static void on_character(GLFWwindow *window, unsigned code_point) {
    const helve_glfw *glfw = *find_link(window);
    const bool used = has_keyboard(glfw) && hv_feed_character(glfw->ctx, code_point);
    if (!used && glfw->host_character) {
        glfw->host_character(window, code_point);
    }
}

static void on_focus(GLFWwindow *window, int focused) {
    const helve_glfw *glfw = *find_link(window);
    if (!focused) {
        helve_feed_focus_lost(glfw->ctx);
    }
    if (glfw->host_focus) {
        glfw->host_focus(window, focused);
    }
}

helve_glfw *helve_glfw_create(helve_context *ctx, GLFWwindow *window) {
    helve_glfw **link = find_link(window);
    if (!window || *link) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_glfw_create needs a window that has no adapter yet.");
        return NULL;
    }
    helve_glfw *glfw = hv_reallocate(ctx, NULL, sizeof *glfw);
    if (!glfw) {
        return NULL;
    }
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    *glfw = (helve_glfw){.ctx = ctx,
                         .window = window,
                         .host_move = glfwSetCursorPosCallback(window, on_move),
                         .host_button = glfwSetMouseButtonCallback(window, on_button),
                         .host_enter = glfwSetCursorEnterCallback(window, on_enter),
                         .host_key = glfwSetKeyCallback(window, on_key),
                         .host_character = glfwSetCharCallback(window, on_character),
                         .host_focus = glfwSetWindowFocusCallback(window, on_focus),
                         .pointer.position_px = to_logical_px(window, x, y)};
    *link = glfw;
    return glfw;
}

void helve_glfw_destroy(helve_glfw *glfw) {
    if (!glfw) {
        return;
    }
    GLFWwindow *window = glfw->window;
    glfwSetCursorPosCallback(window, glfw->host_move);
    glfwSetMouseButtonCallback(window, glfw->host_button);
    glfwSetCursorEnterCallback(window, glfw->host_enter);
    glfwSetKeyCallback(window, glfw->host_key);
    glfwSetCharCallback(window, glfw->host_character);
    glfwSetWindowFocusCallback(window, glfw->host_focus);
    for (int i = 0; i < HV_CURSOR_COUNT; i++) {
        glfwDestroyCursor(glfw->cursors[i]);
    }
    *find_link(window) = glfw->next;
    hv_reallocate(glfw->ctx, glfw, 0);
}

void helve_glfw_set_ui_has_keyboard(helve_glfw *glfw, bool ui_has_keyboard) {
    glfw->ui_has_keyboard = ui_has_keyboard;
}

bool helve_glfw_new_frame(helve_glfw *glfw, helve_view *view) {
    /* GLFW 3.3 has no cursor for moving. */
    static const int shapes[HV_CURSOR_COUNT] = {GLFW_ARROW_CURSOR, GLFW_HAND_CURSOR,
                                                GLFW_HAND_CURSOR, GLFW_CROSSHAIR_CURSOR,
                                                GLFW_CROSSHAIR_CURSOR};
    const helve_cursor cursor = hv_wanted_cursor(glfw->ctx);
    if (cursor != glfw->cursor) {
        if (cursor != HELVE_CURSOR_DEFAULT && !glfw->cursors[cursor]) {
            glfw->cursors[cursor] = glfwCreateStandardCursor(shapes[cursor]);
        }
        glfwSetCursor(glfw->window, glfw->cursors[cursor]);
        glfw->cursor = cursor;
    }
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(glfw->window, &width, &height);
    return hv_fit_view(view, width, height, display_scale(glfw->window));
}
