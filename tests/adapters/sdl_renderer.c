/* Drawing with SDL's software renderer, in a window of 400 x 300. Built for SDL 2 and for SDL 3. */
#include "adapters/knob.h"
#include "support/check.h"
#include "support/sketch.h"

#include "sdl/versions.h"

#include <helve/sdl.h>

#include <stdlib.h>
#include <string.h>

static SDL_Window *window;
static SDL_Renderer *renderer;
static knob k;
static host *h;
static helve_sdl_renderer *overlay;

static int set_up(void **state) {
    (void)state;
#if HELVE_SDL_VERSION == 3
    window = SDL_CreateWindow("", 400, 300, 0);
    renderer = SDL_CreateRenderer(window, SDL_SOFTWARE_RENDERER);
#else
    window = SDL_CreateWindow("", 0, 0, 400, 300, 0);
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
#endif
    h = host_open(eye_flat(), knob_show, &k);
    overlay = helve_sdl_renderer_create(h->ctx, renderer);
    return overlay == NULL;
}

static int tear_down(void **state) {
    (void)state;
    helve_sdl_renderer_destroy(overlay);
    host_close(h);
    SDL_SetRenderTarget(renderer, NULL); /* or SDL 2 leaks the commands that undo it */
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return 0;
}

static void set_logical_size(int width, int height) {
#if HELVE_SDL_VERSION == 3
    SDL_SetRenderLogicalPresentation(renderer, width, height,
                                     width ? SDL_LOGICAL_PRESENTATION_LETTERBOX
                                           : SDL_LOGICAL_PRESENTATION_DISABLED);
#else
    SDL_RenderSetLogicalSize(renderer, width, height);
#endif
}

static void clear(void) {
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
}

/* As bytes of RGBA. It resets the renderer's coordinates. */
static SDL_Surface *read_target(void) {
    if (!SDL_GetRenderTarget(renderer)) {
        set_logical_size(0, 0);
    }
    SDL_SetRenderScale(renderer, 1, 1);
    SDL_SetRenderViewport(renderer, NULL);
#if HELVE_SDL_VERSION == 3
    SDL_Surface *read = SDL_RenderReadPixels(renderer, NULL);
    SDL_Surface *rgba = SDL_ConvertSurface(read, SDL_PIXELFORMAT_RGBA32);
    SDL_DestroySurface(read);
#else
#define SDL_DestroySurface SDL_FreeSurface
    SDL_Point size;
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    SDL_Surface *rgba =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch);
#endif
    return rgba;
}

/* Of the target's pixels that have over half of a channel. */
static helve_rect bounds_of(int channel) {
    SDL_Surface *rgba = read_target();
    helve_bounds found = helve_bounds_empty();
    for (int y = 0; y < rgba->h; y++) {
        for (int x = 0; x < rgba->w; x++) {
            if (((const uint8_t *)rgba->pixels)[y * rgba->pitch + 4 * x + channel] > 128) {
                found = helve_bounds_add_point(found, helve_v3(x, y, 0));
            }
        }
    }
    SDL_DestroySurface(rgba);
    return helve_bounds_is_empty(found)
               ? (helve_rect){0}
               : (helve_rect){found.min.x, found.min.y, found.max.x - found.min.x + 1,
                              found.max.y - found.min.y + 1};
}

static void assert_bounds(int channel, helve_rect wanted, double tolerance) {
    const helve_rect got = bounds_of(channel);
    assert_vec2_near(helve_v2(got.x, got.y), helve_v2(wanted.x, wanted.y), tolerance);
    assert_vec2_near(helve_v2(got.x + got.width, got.y + got.height),
                     helve_v2(wanted.x + wanted.width, wanted.y + wanted.height), tolerance);
}

/* Red covers the view from its middle to beyond its top left corner. */
static helve_result draw_quarter(helve_rect view, double scale) {
    const helve_draw_data *data =
        sketch_begin((sketch_view){.viewport_px = view, .display_scale = scale});
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_rect((helve_rect){view.x - 9, view.y - 9, view.width / 2 + 9, view.height / 2 + 9}, 5);
    clear();
    return helve_sdl_renderer_draw(overlay, data, NULL);
}

static void assert_seen_at(helve_rect view, double scale, helve_rect seen) {
    assert_int_equal(draw_quarter(view, scale), HELVE_OK);
    assert_bounds(0, (helve_rect){seen.x, seen.y, seen.width / 2, seen.height / 2}, 1.5);
}

static SDL_Texture *use_texture(int width, int height) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_TARGET, width, height);
    SDL_SetRenderTarget(renderer, texture);
    return texture;
}

TEST(text_is_drawn_at_the_display_scale_and_an_empty_atlas_is_no_fault) {
    const helve_draw_data *data =
        sketch_begin((sketch_view){.viewport_px = {0, 0, 200, 150}, .display_scale = 2});
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_rect((helve_rect){100, 20, 30, 10}, 5);
    /* A glyph whose left half is empty and whose right half is covered. */
    static const uint8_t atlas[] = {0, 0, 255, 255};
    const helve_text_quad glyph = {{50, 60, 0}, 0, {0, 1, 0, 1}, 0, 0, 40, 10, 0, 0, 4, 1};
    const helve_text_data text = {0, {NULL, NULL, &glyph}, {0, 0, 1}, 4, 1, atlas, 1};
    const helve_text_data none = {.atlas_width = 4, .atlas = atlas};
    clear();
    assert_int_equal(helve_sdl_renderer_draw(overlay, data, &none), HELVE_OK);
    assert_int_equal(helve_sdl_renderer_draw(overlay, data, &text), HELVE_OK);
    assert_bounds(0, (helve_rect){200, 40, 60, 20}, 1.5);
    assert_bounds(1, (helve_rect){120, 120, 20, 10}, 1);
}

TEST(a_view_is_drawn_in_any_part_of_the_window_whatever_the_scale_and_the_viewport) {
    const helve_rect view = {100, 20, 80, 60};
    const helve_rect seen = {200, 40, 160, 120};
    assert_seen_at(view, 2, seen);
    SDL_SetRenderScale(renderer, 2, 3);
    assert_seen_at(view, 2, seen);
    SDL_SetRenderViewport(renderer, &(SDL_Rect){200, 40, 160, 120});
    assert_seen_at(view, 2, seen);
    SDL_SetRenderViewport(renderer, &(SDL_Rect){0, 180, 160, 120});
    assert_seen_at(view, 2, seen);
    SDL_SetRenderViewport(renderer, &(SDL_Rect){200, 40, 160, 120});
    assert_seen_at((helve_rect){0, 0, 80, 60}, 2, seen);
}

TEST(a_texture_for_a_panel_is_filled_or_its_viewport_is) {
    const helve_rect views[] = {{300, 120, 160, 120}, {8, 27, 160, 120}};
    for (int i = 0; i < 2; i++) {
        use_texture(161, 119);
        assert_seen_at(views[i], 1, (helve_rect){0, 0, 161, 119});
        use_texture(320, 240);
        assert_seen_at(views[i], 2, (helve_rect){0, 0, 320, 240});
        use_texture(512, 512);
        SDL_SetRenderViewport(renderer, &(SDL_Rect){0, 0, 160, 120});
        assert_seen_at(views[i], 1, (helve_rect){0, 0, 160, 120});
    }
}

TEST(where_the_place_cannot_be_told_the_draw_asks_and_a_viewport_settles_it) {
    const helve_rect view = {300, 120, 160, 120};
    use_texture(256, 128);
    assert_int_equal(draw_quarter(view, 1), HELVE_ERROR_INVALID_ARGUMENT);
    assert_non_null(strstr(h->message, "SDL_SetRenderViewport"));
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    assert_near(bounds_of(0).width, 0, 0);
    SDL_SetRenderViewport(renderer, &(SDL_Rect){10, 20, 100, 100});
    assert_seen_at(view, 1, (helve_rect){10, 20, 100, 100});
}

/* A logical size of 100 x 100 is shown three times as large, 50 pixels from the left. */
TEST(with_a_logical_size_a_handle_is_drawn_under_the_pointer_that_grabs_it) {
    helve_sdl *sdl = helve_sdl_create(h->ctx, window);
    set_logical_size(100, 100);
    assert_true(helve_sdl_new_frame(sdl, &h->view));
    /* Either way, the knob is a quarter of the view's height below its middle. */
    h->view.view.m[13] -= 1.5;
    host_frame(h);
    clear();
    assert_int_equal(helve_sdl_renderer_draw(overlay, helve_get_draw_data(h->ctx, 0), NULL), 0);
    SDL_Event event = {.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN,
                                  .windowID = SDL_GetWindowID(window),
                                  .button = SDL_BUTTON_LEFT,
                                  .x = 200,
                                  .y = 225}};
    SDL_PushEvent(&event); /* SDL 2 rewrites it on the way */
    assert_true(helve_sdl_feed(sdl, &event));
    const helve_rect drawn = bounds_of(2);
    assert_vec2_near(helve_v2(drawn.x + drawn.width / 2, drawn.y + drawn.height / 2),
                     helve_v2(200, 225), 1.5);
    SDL_Surface *rgba = read_target();
    assert_memory_equal((const uint8_t *)rgba->pixels + (ptrdiff_t)225 * rgba->pitch + 800,
                        "\x40\x80\xC0", 3);
    SDL_DestroySurface(rgba);
    helve_sdl_destroy(sdl);

    set_logical_size(100, 100);
    assert_seen_at((helve_rect){0, 0, 100, 100}, 1, (helve_rect){50, 0, 300, 300});
}

TEST(the_hosts_drawing_goes_on_as_before) {
    helve_rect filled[2];
    /* SDL 3.2.10 leaves out a letterbox's offset if that is set before it has drawn anything. */
    clear();
    SDL_DestroySurface(read_target());
    for (int n = 0; n < 6; n++) {
        const bool draws = n % 2;
        if (n / 2 == 0) {
            set_logical_size(100, 100);
        } else {
            SDL_SetRenderScale(renderer, 1.5F, 2);
            SDL_SetRenderViewport(renderer, n / 2 == 1 ? &(SDL_Rect){11, 7, 101, 99} : NULL);
        }
        SDL_SetRenderClipRect(renderer, n / 2 < 2 ? &(SDL_Rect){3, 5, 41, 43} : NULL);
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_ADD);
        SDL_Rect viewports[2];
        SDL_GetRenderViewport(renderer, &viewports[0]);
        clear();
        if (draws) {
            assert_int_equal(draw_quarter((helve_rect){0, 0, 100, 100}, 1), HELVE_OK);
        }
        SDL_BlendMode blending = SDL_BLENDMODE_NONE;
        SDL_GetRenderDrawBlendMode(renderer, &blending);
        SDL_GetRenderViewport(renderer, &viewports[1]);
        assert_int_equal(blending, SDL_BLENDMODE_ADD);
        assert_same_bits(viewports[1], viewports[0]);
        SDL_SetRenderDrawColor(renderer, 0, 255, 0, 255);
        SDL_RenderFillRect(renderer, NULL);
        filled[draws] = bounds_of(1);
        if (draws) {
            assert_same_bits(filled[1], filled[0]);
        }
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_Init(SDL_INIT_VIDEO);
    const struct CMUnitTest tests[] = {
        CASE(text_is_drawn_at_the_display_scale_and_an_empty_atlas_is_no_fault),
        CASE(a_view_is_drawn_in_any_part_of_the_window_whatever_the_scale_and_the_viewport),
        CASE(a_texture_for_a_panel_is_filled_or_its_viewport_is),
        CASE(where_the_place_cannot_be_told_the_draw_asks_and_a_viewport_settles_it),
        CASE(with_a_logical_size_a_handle_is_drawn_under_the_pointer_that_grabs_it),
        CASE(the_hosts_drawing_goes_on_as_before),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
