/* A host's frame in memory, from its top row. Each test uses one at a time. */
#ifndef TESTS_BACKENDS_SUPPORT_PICTURE_H
#define TESTS_BACKENDS_SUPPORT_PICTURE_H

#include <helve/math.h>

typedef enum picture_format {
    FORMAT_RGBA8,
    FORMAT_SRGB8,
    FORMAT_RGB10,
    FORMAT_RGBA16F
} picture_format;

typedef struct picture {
    int width, height;
    picture_format format;
    int layer_count; /* more than one makes array textures */
    int layer;       /* the one that is drawn into, and that the functions below work on */
    bool has_depth;
    bool cannot_be_copied; /* where the API can make such a target */
    uint8_t *pixels;
    float *depths;
    helve_rect viewport; /* what OpenGL's is left at, from the top left corner */
} picture;

/* Black, with no depth. It lasts until the next one is made. */
picture *picture_make(int width, int height, picture_format format, int layer_count);
size_t picture_pixel_size(const picture *p);

/* Channels are codes in the integer formats, and the numbers themselves in the float one. */
helve_vec3 picture_get(const picture *p, int x, int y);
void picture_set(picture *p, int x, int y, helve_vec3 rgb);
void picture_fill(picture *p, helve_vec3 rgb);
void picture_fill_depth(picture *p, helve_rect rect, float depth);

/* Turns the colours and depths of every layer upside down. */
void picture_flip_if(picture *p, bool is_wanted);

/* The transfer functions of IEC 61966-2-1, between light and codes from 0 to 255. */
double srgb_code(double light);
double srgb_light(double code);

/* The sum of the light in the red channel of an sRGB picture, and the most in any pixel. */
double picture_red_sum(const picture *p);
double picture_red_peak(const picture *p);

#endif
