/* The default colours, as eyes with each kind of dichromacy see them. */
#include "support/check.h"

#include <helve/helve.h>

/* A CIE 1976 difference of about 2 is just noticeable; at ten times that, thin lines differ
 * plainly. */
#define PLAINLY_APART 20

/* Rows that act on linear sRGB. The first is normal vision; the others are protanopia, deuteranopia
 * and tritanopia in Machado, Oliveira and Fernandes, "A physiologically-based model for simulation
 * of color vision deficiency", 2009. */
static const helve_vec3 visions[4][3] = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                                         {{0.152286, 1.052583, -0.204868},
                                          {0.114503, 0.786281, 0.099216},
                                          {-0.003882, -0.048116, 1.051998}},
                                         {{0.367322, 0.860646, -0.227968},
                                          {0.280085, 0.672501, 0.047413},
                                          {-0.011820, 0.042940, 0.968881}},
                                         {{1.255528, -0.076749, -0.178779},
                                          {-0.078411, 0.930809, 0.147602},
                                          {0.004733, 0.691367, 0.303900}}};

static double compress(double t) {
    return t > 216.0 / 24389 ? cbrt(t) : (24389.0 / 27 * t + 16) / 116;
}

/* CIE L*a*b*, under D65. */
static helve_vec3 seen_as(const helve_vec3 vision[3], helve_color color) {
    const helve_vec3 given = {color.r, color.g, color.b};
    const helve_vec3 rgb = {helve_clamp(helve_dot(vision[0], given), 0, 1),
                            helve_clamp(helve_dot(vision[1], given), 0, 1),
                            helve_clamp(helve_dot(vision[2], given), 0, 1)};
    const double x = compress(helve_dot(rgb, helve_v3(0.4124, 0.3576, 0.1805)) / 0.9505);
    const double y = compress(helve_dot(rgb, helve_v3(0.2126, 0.7152, 0.0722)));
    const double z = compress(helve_dot(rgb, helve_v3(0.0193, 0.1192, 0.9505)) / 1.089);
    return helve_v3(116 * y - 16, 500 * (x - y), 200 * (y - z));
}

TEST(the_axes_the_centre_and_the_highlight_are_plainly_apart_for_every_eye) {
    helve_context *ctx = helve_create(NULL);
    const helve_style *style = helve_get_style(ctx);
    const helve_color colors[] = {style->axis_colors[0], style->axis_colors[1],
                                  style->axis_colors[2], style->neutral_color,
                                  style->highlight_color};
    helve_destroy(ctx);
    for (int vision = 0; vision < 4; vision++) {
        for (int a = 0; a < 5; a++) {
            for (int b = 0; b < a; b++) {
                const double difference = helve_length(helve_sub(
                    seen_as(visions[vision], colors[a]), seen_as(visions[vision], colors[b])));
                if (difference < PLAINLY_APART) {
                    fail_msg("in vision %d, colours %d and %d differ by %.1f", vision, a, b,
                             difference);
                }
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_axes_the_centre_and_the_highlight_are_plainly_apart_for_every_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
