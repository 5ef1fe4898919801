/* The SDL input adapter, with made-up events. Built for SDL 2 and for SDL 3. */
#include "adapters/knob.h"
#include "support/check.h"

#include "sdl/versions.h"

#include <helve/sdl.h>

#include <stdlib.h>

static SDL_Window *window;
static knob k;
static host *h;
static helve_sdl *sdl;

static int set_up(void **state) {
    (void)state;
    k = (knob){0};
    h = host_open(eye_flat(), knob_show, &k);
    sdl = helve_sdl_create(h->ctx, window);
    return sdl == NULL;
}

static int tear_down(void **state) {
    (void)state;
    helve_sdl_destroy(sdl);
    host_close(h);
    return 0;
}

static bool feed(SDL_Event event) {
    const bool used = helve_sdl_feed(sdl, &event);
    host_settle(h);
    return used;
}

static SDL_Event button_event(Uint32 type, short x) {
    return (SDL_Event){.button = {.type = type,
                                  .windowID = SDL_GetWindowID(window),
                                  .button = SDL_BUTTON_LEFT,
                                  .clicks = 2,
                                  .x = x,
                                  .y = 300}};
}

static bool finger(Uint32 type, int id, float x) {
    SDL_Event event = {
        .tfinger = {.type = type, .windowID = SDL_GetWindowID(window), .x = x / 800, .y = 0.5F}};
    HV_SDL_TOUCH_ID(&event) = 1;
    HV_SDL_FINGER_ID(&event) = (unsigned)id;
    return feed(event);
}

static bool key(SDL_Scancode scancode, SDL_Keycode code, Uint16 mod) {
    SDL_Event event = {.key = {.type = SDL_EVENT_KEY_DOWN, .windowID = SDL_GetWindowID(window)}};
    HV_SDL_KEY(&event).scancode = scancode;
    HV_SDL_KEY(&event).mod = mod;
    HV_SDL_KEYCODE(&event) = code;
    return feed(event);
}

TEST(only_a_press_on_a_handle_is_used_and_it_keeps_its_click_count) {
    assert_false(feed(button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 100)));
    assert_false(feed(button_event(SDL_EVENT_MOUSE_BUTTON_UP, 100)));
    assert_true(feed(button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400)));
    assert_true(feed(button_event(SDL_EVENT_MOUSE_BUTTON_UP, 500)));
    assert_near(k.x, 1, 1e-9);
    assert_int_equal(k.press.click_count, 2);
}

TEST(a_press_that_the_ui_has_is_left_alone) {
    helve_feed_ui(h->ctx, true);
    assert_false(feed(button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400)));
    assert_false(helve_is_dragging(h->ctx));
}

TEST(another_window_is_ignored) {
    SDL_Event event = button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400);
    event.button.windowID++;
    assert_false(feed(event));
    assert_false(helve_is_dragging(h->ctx));
}

TEST(a_finger_drags_and_a_second_one_does_not) {
    SDL_Event copy = button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400);
    copy.button.which = SDL_TOUCH_MOUSEID;
    assert_true(feed(copy));
    assert_false(helve_is_dragging(h->ctx));
    assert_true(finger(SDL_EVENT_FINGER_DOWN, 7, 400));
    assert_false(finger(SDL_EVENT_FINGER_MOTION, 8, 100));
    assert_true(finger(SDL_EVENT_FINGER_MOTION, 7, 600));
    assert_true(finger(SDL_EVENT_FINGER_UP, 7, 600));
    assert_near(k.x, 2, 1e-6);
    assert_null(helve_get_hovered(h->ctx));
#if HELVE_SDL_VERSION == 3
    finger(SDL_EVENT_FINGER_DOWN, 7, 600);
    finger(SDL_EVENT_FINGER_MOTION, 7, 700);
    finger(SDL_EVENT_FINGER_CANCELED, 7, 700);
    assert_near(k.x, 2, 1e-6);
#endif
}

TEST(the_host_gets_both_ends_of_a_context_click) {
    for (int i = 0; i < 2; i++) {
        SDL_Event event =
            button_event(i ? SDL_EVENT_MOUSE_BUTTON_UP : SDL_EVENT_MOUSE_BUTTON_DOWN, 400);
        event.button.button = SDL_BUTTON_RIGHT;
        assert_false(feed(event));
    }
    assert_true(h->statuses & HELVE_CONTEXT_CLICKED);
}

static bool feed_finger_copy(Uint32 type, float x) {
    SDL_Event event = {
        .tfinger = {.type = type, .windowID = SDL_GetWindowID(window), .x = x / 800, .y = 0.5F}};
    HV_SDL_TOUCH_ID(&event) = SDL_MOUSE_TOUCHID;
    return feed(event);
}

TEST(the_copy_of_a_click_as_a_touch_gets_the_answers_of_the_click_that_follows_it) {
    for (short x = 100; x <= 400; x += 300) {
        assert_int_equal(feed_finger_copy(SDL_EVENT_FINGER_DOWN, x), x == 400);
        assert_int_equal(feed(button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, x)), x == 400);
        assert_int_equal(feed_finger_copy(SDL_EVENT_FINGER_UP, x), x == 400);
        assert_int_equal(feed(button_event(SDL_EVENT_MOUSE_BUTTON_UP, x)), x == 400);
    }
}

TEST(once_helve_lets_go_of_a_finger_the_host_gets_its_moves_and_their_copies) {
    SDL_Event copy = {.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                                 .windowID = SDL_GetWindowID(window),
                                 .which = SDL_TOUCH_MOUSEID}};
    SDL_Event press = button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400);
    press.button.which = SDL_TOUCH_MOUSEID;
    assert_true(feed(press));
    assert_true(finger(SDL_EVENT_FINGER_DOWN, 7, 400));
    assert_true(feed(copy));
    assert_true(finger(SDL_EVENT_FINGER_MOTION, 7, 500));
    helve_feed_command(h->ctx, HELVE_COMMAND_CANCEL);
    assert_false(feed(copy));
    assert_false(finger(SDL_EVENT_FINGER_MOTION, 7, 600));
}

#if HELVE_SDL_VERSION == 3
TEST(a_pen_drags_as_a_pen_and_the_mouse_cannot_end_its_drag) {
    SDL_Event pen = button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400);
    pen.button.which = SDL_PEN_MOUSEID;
    assert_true(feed(pen));
    assert_int_equal(helve_get_pointer(h->ctx)->kind, HELVE_POINTER_PEN);
    assert_false(feed(button_event(SDL_EVENT_MOUSE_BUTTON_UP, 700)));
    pen.type = SDL_EVENT_MOUSE_BUTTON_UP;
    pen.button.x = 500;
    assert_true(feed(pen));
    SDL_Event copy = {.tfinger = {.type = SDL_EVENT_FINGER_UP,
                                  .touchID = SDL_PEN_TOUCHID,
                                  .windowID = SDL_GetWindowID(window)}};
    assert_true(feed(copy));
    assert_near(k.x, 1, 1e-9);
}
#endif

TEST(keys_have_the_usual_bindings_and_a_drag_takes_them_all) {
    assert_false(key(SDL_SCANCODE_F5, SDLK_F5, 0));
    key(SDL_SCANCODE_LALT, SDLK_LALT, SDL_KMOD_ALT);
    assert_int_equal(helve_get_modifiers(h->ctx),
                     HELVE_MODIFIER_SYMMETRIC | HELVE_MODIFIER_DUPLICATE);
    key(SDL_SCANCODE_LGUI, SDLK_LGUI, SDL_KMOD_GUI);
    assert_int_equal(helve_get_modifiers(h->ctx), HELVE_MODIFIER_SNAP | HELVE_MODIFIER_EXTEND);
    assert_false(key(SDL_SCANCODE_TAB, SDLK_TAB, 0));
    host_command(h, HELVE_COMMAND_FOCUS);
    assert_true(key(SDL_SCANCODE_RIGHT, SDLK_RIGHT, 0));
    assert_near(k.x, 0.01, 1e-9);
    feed(button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400));
    assert_true(key(SDL_SCANCODE_F5, SDLK_F5, 0));
    const SDL_Event release = button_event(SDL_EVENT_MOUSE_BUTTON_UP, 400);
    helve_sdl_feed(sdl, &release);
    assert_false(key(SDL_SCANCODE_F5, SDLK_F5, 0));
}

TEST(the_keypad_types_while_text_input_is_off) {
#if HELVE_SDL_VERSION == 2
    SDL_StopTextInput();
#endif
    feed(button_event(SDL_EVENT_MOUSE_BUTTON_DOWN, 400));
    key(SDL_SCANCODE_KP_MINUS, SDLK_KP_MINUS, 0);
    key(SDL_SCANCODE_KP_1, SDLK_KP_1, 0);
    key(SDL_SCANCODE_KP_0, SDLK_KP_0, 0);
    key(SDL_SCANCODE_KP_PERIOD, SDLK_KP_PERIOD, 0);
    key(SDL_SCANCODE_KP_9, SDLK_KP_9, 0);
    key(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, 0);
    assert_near(k.x, -10.9, 1e-12);
}

TEST(a_missing_window_or_a_failed_allocation_is_reported) {
    assert_null(helve_sdl_create(h->ctx, NULL));
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    h->failing_allocation = h->allocations + 1;
    assert_null(helve_sdl_create(h->ctx, window));
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_MEMORY);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_Init(SDL_INIT_VIDEO);
#if HELVE_SDL_VERSION == 3
    window = SDL_CreateWindow("", 800, 600, 0);
#else
    window = SDL_CreateWindow("", 0, 0, 800, 600, 0);
#endif
    const struct CMUnitTest tests[] = {
        CASE(only_a_press_on_a_handle_is_used_and_it_keeps_its_click_count),
        CASE(a_press_that_the_ui_has_is_left_alone),
        CASE(another_window_is_ignored),
        CASE(a_finger_drags_and_a_second_one_does_not),
        CASE(the_host_gets_both_ends_of_a_context_click),
        CASE(the_copy_of_a_click_as_a_touch_gets_the_answers_of_the_click_that_follows_it),
        CASE(once_helve_lets_go_of_a_finger_the_host_gets_its_moves_and_their_copies),
#if HELVE_SDL_VERSION == 3
        CASE(a_pen_drags_as_a_pen_and_the_mouse_cannot_end_its_drag),
#endif
        CASE(keys_have_the_usual_bindings_and_a_drag_takes_them_all),
        CASE(the_keypad_types_while_text_input_is_off),
        CASE(a_missing_window_or_a_failed_allocation_is_reported),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
