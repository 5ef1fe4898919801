/* Takes pictures of a stage, with one headless renderer for a whole test program. */
#ifndef TESTS_EDITOR_VIEWPORT_SUPPORT_STUDIO_H
#define TESTS_EDITOR_VIEWPORT_SUPPORT_STUDIO_H

#include "stage.h"
#include "viewport/headless.h"

/* A group's setup and teardown. */
int studio_open(void **state);
int studio_close(void **state);

viewport_renderer *studio_renderer(void);

/* Makes the stage's viewport small, 160 x 120, and returns a frame of it with no grid. */
viewport_frame studio_frame(stage *set);

/* The picture is valid until the next one is taken. */
const viewport_picture *studio_shoot(const viewport_frame *frame);

/* Of the last picture: sRGB code values from 0 to 255, at a physical pixel or where a point is. */
helve_vec3 studio_pixel(int x, int y);
helve_vec3 studio_color_at(const stage *set, helve_vec3 point_world);

/* Shoots the stage's frame as it is, and gives the colour at a point. */
helve_vec3 studio_sample(stage *set, helve_vec3 point_world);

/* The code values of a linear colour, by IEC 61966-2-1. */
helve_vec3 srgb_codes(helve_vec3 linear);

/* The members that make texture 0 of a stage show these pixels, unfiltered. Free with g_free. */
char *texture_members(const uint8_t *rgba, int width, int height);

#endif
