/* A real keyboard types into a drag, on an X server. Built for SDL 2 and for SDL 3, with the
 * adapter's own sources, whose calls of the two functions below come here first. */
#undef helve_feed
#undef helve_feed_text

#include "adapters/knob.h"
#include "examples/desktop.h"
#include "support/check.h"

#include "sdl/versions.h"

#include <helve/sdl.h>

#include <stdlib.h>

/* Only a failing test waits this long. */
#define PATIENCE_MS 60000

static SDL_Window *window;
static char typed[64];

bool spy_feed(helve_context *ctx, const helve_input *input);
bool spy_feed_text(helve_context *ctx, const char *utf8);

bool spy_feed(helve_context *ctx, const helve_input *input) {
    if (input->type == HELVE_INPUT_CHARACTER) {
        SDL_strlcat(typed, (const char[]){(char)input->character, 0}, sizeof typed);
    }
    return helve_feed(ctx, input);
}

bool spy_feed_text(helve_context *ctx, const char *utf8) {
    SDL_strlcat(typed, utf8, sizeof typed);
    return helve_feed_text(ctx, utf8);
}

static void set_text_input(bool is_on) {
#if HELVE_SDL_VERSION == 3
    (is_on ? SDL_StartTextInput : SDL_StopTextInput)(window);
#else
    (is_on ? SDL_StartTextInput : SDL_StopTextInput)();
#endif
}

/* Feeds events up to and with the first of a type. */
static void feed_until(helve_sdl *sdl, host *h, Uint32 type) {
    for (SDL_Event event = {0}; event.type != type;) {
        assert_true(SDL_WaitEventTimeout(&event, PATIENCE_MS));
        helve_sdl_feed(sdl, &event);
        host_settle(h);
    }
}

static void type_in_a_drag(bool host_has_text_on, const char *words, const char *wanted) {
    knob k = {0};
    host *h = host_open(eye_flat(), knob_show, &k);
    helve_sdl *sdl = helve_sdl_create(h->ctx, window);
    set_text_input(host_has_text_on);
    typed[0] = 0;
    desktop_do("mousemove 400 300 mousedown 1");
    feed_until(sdl, h, SDL_EVENT_MOUSE_BUTTON_DOWN);
    assert_true(helve_has_capture(h->ctx));
    desktop_do(words);
    desktop_do("mouseup 1");
    feed_until(sdl, h, SDL_EVENT_MOUSE_BUTTON_UP);
    assert_string_equal(typed, wanted);
    assert_int_equal(SDL_TextInputActive(window), host_has_text_on);
    helve_sdl_destroy(sdl);
    host_close(h);
}

TEST(every_character_arrives_once_and_text_input_stays_as_the_host_had_it) {
    for (int is_on = 0; is_on < 2; is_on++) {
        type_in_a_drag(is_on, "type -- '-(1,5+2)*50%/4 cm'", "-(1,5+2)*50%/4 cm");
        type_in_a_drag(is_on, "key 6 KP_Multiply F5 2 KP_Divide Delete 3", "6*2/3");
    }
}

int main(void) {
    if (!desktop_open(800, 600)) {
        return 1;
    }
    /* A desktop's input method must not get the keys. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    SDL_Init(SDL_INIT_VIDEO);
#if HELVE_SDL_VERSION == 3
    window = SDL_CreateWindow("helve", 800, 600, 0);
#else
    window = SDL_CreateWindow("helve", 0, 0, 800, 600, 0);
#endif
    desktop_focus_program();
    while (SDL_GetKeyboardFocus() != window && SDL_GetTicks() < PATIENCE_MS) {
        SDL_PumpEvents();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_arrives_once_and_text_input_stays_as_the_host_had_it),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    desktop_close();
    return failures;
}
