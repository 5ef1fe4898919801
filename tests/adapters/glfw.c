/* The GLFW adapter, on a real window whose callbacks the tests call as GLFW would. */
#include "adapters/knob.h"
#include "examples/desktop.h"
#include "support/check.h"

#include <helve/glfw.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/* The X server says that there are 192 dots to the inch. */
#define SCALE 2

static GLFWwindow *window;
static knob k;
static host *h;
static helve_glfw *glfw;
static int host_calls;

static void count_button(GLFWwindow *from, int button, int action, int mods) {
    (void)from, (void)button, (void)action, (void)mods;
    host_calls++;
}

static void count_key(GLFWwindow *from, int code, int scancode, int action, int mods) {
    (void)scancode;
    count_button(from, code, action, mods);
}

static int set_up(void **state) {
    (void)state;
    k = (knob){0};
    host_calls = 0;
    h = host_open(eye_flat(), knob_show, &k);
    glfw = helve_glfw_create(h->ctx, window);
    return glfw == NULL;
}

static int tear_down(void **state) {
    (void)state;
    helve_glfw_destroy(glfw);
    host_close(h);
    return 0;
}

static void button_at(double x_px, int action) {
    const GLFWcursorposfun move = glfwSetCursorPosCallback(window, NULL);
    const GLFWmousebuttonfun button = glfwSetMouseButtonCallback(window, NULL);
    glfwSetCursorPosCallback(window, move);
    glfwSetMouseButtonCallback(window, button);
    move(window, x_px * SCALE, 300 * SCALE);
    button(window, GLFW_MOUSE_BUTTON_LEFT, action, 0);
    host_settle(h);
}

static void press_key(int code) {
    const GLFWkeyfun key = glfwSetKeyCallback(window, NULL);
    glfwSetKeyCallback(window, key);
    key(window, code, 0, GLFW_PRESS, 0);
    host_settle(h);
}

TEST(positions_and_the_viewport_are_in_logical_pixels) {
    helve_view view = {0};
    assert_true(helve_glfw_new_frame(glfw, &view));
    assert_near(view.display_scale, SCALE, 0);
    assert_near(view.viewport_px.width, 800, 0);
    button_at(400, GLFW_PRESS);
    button_at(500, GLFW_RELEASE);
    assert_near(k.x, 1, 1e-9);
}

TEST(the_host_gets_only_the_clicks_that_helve_did_not_use) {
    button_at(400, GLFW_PRESS);
    button_at(400, GLFW_RELEASE);
    assert_int_equal(host_calls, 0);
    button_at(100, GLFW_PRESS);
    button_at(100, GLFW_RELEASE);
    helve_feed_ui(h->ctx, true);
    button_at(400, GLFW_PRESS);
    assert_int_equal(host_calls, 3);
}

TEST(a_quick_second_press_is_a_double_click) {
    for (uint32_t count = 1; count <= 2; count++) {
        glfwSetTime(count == 1 ? 100 : 99);
        button_at(400, GLFW_PRESS);
        button_at(400, GLFW_RELEASE);
        assert_int_equal(k.press.click_count, count);
    }
    glfwSetTime(1000);
    button_at(400, GLFW_PRESS);
    assert_int_equal(k.press.click_count, 1);
}

TEST(keys_that_the_ui_has_go_to_the_host) {
    host_command(h, HELVE_COMMAND_FOCUS);
    helve_glfw_set_ui_has_keyboard(glfw, true);
    press_key(GLFW_KEY_RIGHT);
    assert_int_equal(host_calls, 1);
    helve_glfw_set_ui_has_keyboard(glfw, false);
    press_key(GLFW_KEY_RIGHT);
    assert_int_equal(host_calls, 1);
    assert_near(k.x, 0.01, 1e-9);
}

TEST(a_window_has_one_adapter_and_then_its_own_callbacks_again) {
    assert_null(helve_glfw_create(h->ctx, window));
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_glfw_destroy(glfw);
    glfw = NULL;
    assert_true(glfwSetKeyCallback(window, count_key) == count_key);
    assert_true(glfwSetCharCallback(window, NULL) == NULL);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    if (!desktop_open(800, 600)) {
        return 1;
    }
    desktop_set_scale(SCALE);
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    window = glfwCreateWindow(800 * SCALE, 600 * SCALE, "", NULL, NULL);
    glfwSetMouseButtonCallback(window, count_button);
    glfwSetKeyCallback(window, count_key);
    const struct CMUnitTest tests[] = {
        CASE(positions_and_the_viewport_are_in_logical_pixels),
        CASE(the_host_gets_only_the_clicks_that_helve_did_not_use),
        CASE(a_quick_second_press_is_a_double_click),
        CASE(keys_that_the_ui_has_go_to_the_host),
        CASE(a_window_has_one_adapter_and_then_its_own_callbacks_again),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    glfwTerminate();
    desktop_close();
    return failures;
}
