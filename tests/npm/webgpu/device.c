/* Defines what tests/backends/support/device.h declares, on helve/webgpu. It is linked into one
 * module with the package's own glue, so the package draws the cases' draw data where it lies. */
#include "backends/support/device.h"

#include <stdio.h>
#include <string.h>

#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name)))
#else
#define FROM_PAGE(name)
#endif

FROM_PAGE(recreate) void page_recreate(void);
FROM_PAGE(makeTexture) uint32_t page_make_texture(const uint8_t *rgba);
/* `numbers` are the picture's, from its width to cannot_be_copied. */
FROM_PAGE(draw)
helve_result page_draw(const int *numbers, uint8_t *pixels, float *depths,
                       const helve_draw_data *data, const helve_output *output,
                       helve_draw_stats *stats, char *message, size_t capacity);

const test_device *device;
char last_error[512];
static helve_error_fn *report;

void keep_error(void *user, helve_result code, const char *message) {
    (void)user, (void)code;
    snprintf(last_error, sizeof last_error, "%s", message);
}

static bool recreate(helve_allocator allocator, helve_error_fn *on_error) {
    (void)allocator;
    report = on_error;
    page_recreate();
    return true;
}

static draw_report draw_in_page(picture *p, const helve_draw_data *data,
                                const helve_output *output) {
    const int numbers[] = {p->width, p->height,    (int)p->format,     p->layer_count,
                           p->layer, p->has_depth, p->cannot_be_copied};
    draw_report drawn = {0};
    char message[sizeof last_error];
    picture_flip_if(p, data && data->flip_y);
    drawn.result = page_draw(numbers, p->pixels, p->depths, data, output, &drawn.stats, message,
                             sizeof message);
    picture_flip_if(p, data && data->flip_y);
    if (drawn.result != HELVE_OK) {
        report(NULL, drawn.result, message);
    }
    return drawn;
}

static helve_texture make_texture(const uint8_t rgba[16]) {
    return page_make_texture(rgba);
}

int run_on_device(int argc, char **argv, const struct CMUnitTest *tests, size_t count) {
    (void)argc, (void)argv;
    static const test_device page = {.recreate = recreate,
                                     .draw = draw_in_page,
                                     .make_texture = make_texture,
                                     .knows_only_size = true,
                                     .is_bottom_row_first[1] = true};
    device = &page;
    recreate((helve_allocator){0}, keep_error);
    for (size_t i = 0; i < count; i++) {
        /* JavaScript has no allocator to ration. */
        if (!strstr(tests[i].name, "a_failed_allocation")) {
            _cmocka_run_group_tests("webgpu", tests + i, 1, NULL, NULL);
        }
    }
    return 0;
}

helve_draw_stats draw(picture *target, const helve_draw_data *data, const helve_output *output) {
    const draw_report drawn = device->draw(target, data, output);
    assert_int_equal(drawn.result, HELVE_OK);
    return drawn.stats;
}
