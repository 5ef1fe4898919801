#include "picture.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

size_t picture_pixel_size(const picture *p) {
    return p->format == FORMAT_RGBA16F ? 8 : 4;
}

picture *picture_make(int width, int height, picture_format format, int layer_count) {
    static picture made;
    free(made.pixels);
    free(made.depths);
    const size_t count = (size_t)width * (size_t)height * (size_t)layer_count;
    made = (picture){width, height, format, .layer_count = layer_count};
    made.pixels = calloc(count, picture_pixel_size(&made));
    made.depths = calloc(count, sizeof(float));
    assert_true(made.pixels && made.depths);
    return &made;
}

static size_t index_of(const picture *p, int x, int y) {
    assert_true(x >= 0 && x < p->width && y >= 0 && y < p->height);
    return ((size_t)p->layer * (size_t)p->height + (size_t)y) * (size_t)p->width + (size_t)x;
}

/* IEEE 754 binary16, without its sign. */
static double from_half(uint64_t bits) {
    const int exponent = (int)(bits >> 10U & 31U);
    const double fraction = (double)(bits & 1023U);
    return exponent == 0 ? ldexp(fraction, -24) : ldexp(1024 + fraction, exponent - 25);
}

static uint64_t to_half(double value) {
    const int exponent = value > 0x1p-14 ? ilogb(value) : -14;
    return (uint64_t)((exponent + 14) * 1024 + round(ldexp(value, 10 - exponent)));
}

static unsigned channel_bits(const picture *p) {
    return p->format == FORMAT_RGBA16F ? 16 : p->format == FORMAT_RGB10 ? 10 : 8;
}

helve_vec3 picture_get(const picture *p, int x, int y) {
    uint64_t bits = 0;
    memcpy(&bits, p->pixels + index_of(p, x, y) * picture_pixel_size(p), picture_pixel_size(p));
    double rgb[3];
    for (int i = 0; i < 3; i++, bits >>= channel_bits(p)) {
        const uint64_t code = bits & ((1U << channel_bits(p)) - 1);
        rgb[i] = p->format == FORMAT_RGBA16F ? from_half(code) : (double)code;
    }
    return helve_v3(rgb[0], rgb[1], rgb[2]);
}

void picture_set(picture *p, int x, int y, helve_vec3 rgb) {
    uint64_t bits = p->format == FORMAT_RGBA16F ? to_half(1) : 255;
    for (int i = 2; i >= 0; i--) {
        const double value = helve_component(rgb, i);
        bits = bits << channel_bits(p) |
               (p->format == FORMAT_RGBA16F ? to_half(value) : (uint64_t)round(value));
    }
    memcpy(p->pixels + index_of(p, x, y) * picture_pixel_size(p), &bits, picture_pixel_size(p));
}

void picture_fill(picture *p, helve_vec3 rgb) {
    for (int i = 0; i < p->width * p->height; i++) {
        picture_set(p, i % p->width, i / p->width, rgb);
    }
}

void picture_fill_depth(picture *p, helve_rect rect, float depth) {
    p->has_depth = true;
    for (int y = (int)rect.y; y < rect.y + rect.height; y++) {
        for (int x = (int)rect.x; x < rect.x + rect.width; x++) {
            p->depths[index_of(p, x, y)] = depth;
        }
    }
}

static void flip_rows(const picture *p, void *rows, size_t pixel_size) {
    const size_t size = (size_t)p->width * pixel_size;
    const size_t height = (size_t)p->height;
    for (size_t layer = 0; layer < (size_t)p->layer_count; layer++) {
        uint8_t *top = (uint8_t *)rows + layer * height * size;
        for (uint8_t *bottom = top + (height - 1) * size; top < bottom; bottom -= 2 * size) {
            for (size_t i = 0; i < size; i++, top++, bottom++) {
                const uint8_t byte = *top;
                *top = *bottom;
                *bottom = byte;
            }
        }
    }
}

void picture_flip_if(picture *p, bool is_wanted) {
    if (!is_wanted) {
        return;
    }
    flip_rows(p, p->pixels, picture_pixel_size(p));
    flip_rows(p, p->depths, sizeof(float));
}

double srgb_code(double light) {
    return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055);
}

double srgb_light(double code) {
    const double value = code / 255;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double picture_red_sum(const picture *p) {
    double sum = 0;
    for (int i = 0; i < p->width * p->height; i++) {
        sum += srgb_light(picture_get(p, i % p->width, i / p->width).x);
    }
    return sum;
}

double picture_red_peak(const picture *p) {
    double peak = 0;
    for (int i = 0; i < p->width * p->height; i++) {
        peak = fmax(peak, srgb_light(picture_get(p, i % p->width, i / p->width).x));
    }
    return peak;
}
