/* A pinhole or parallel camera in plain geometry. Expected values come from here, not from helve.
 */
#ifndef TESTS_SUPPORT_EYE_H
#define TESTS_SUPPORT_EYE_H

#include "support/random.h"

#include <helve/camera.h>

typedef struct eye {
    helve_vec3 position;
    helve_vec3 right, up, forward;
    double angle_deg;    /* vertical */
    double ortho_height; /* zero in perspective */
    helve_rect viewport;
} eye;

/* 800 x 600 pixels and 50 degrees, with +Y up. */
eye eye_at(helve_vec3 position, helve_vec3 target);
eye eye_rolled(helve_vec3 position, helve_vec3 target, helve_vec3 up);

/* From (0, 0, 10) and from (5, 4, 8) toward the origin. */
eye eye_front(void);
eye eye_oblique(void);

/* As eye_front, but orthographic: a pixel is 0.01 units. */
eye eye_flat(void);

/* Any direction, roll and lens, with the pivot off centre but well inside the view. */
eye eye_random(random_source *source, helve_vec3 pivot);

double eye_depth(const eye *e, helve_vec3 point);
double eye_pixel(const eye *e, helve_vec3 point);
helve_vec2 eye_project(const eye *e, helve_vec3 point);
helve_vec3 eye_sight(const eye *e, helve_vec3 point);

/* Where the ray through a pixel meets a plane. */
helve_vec3 eye_on_plane(const eye *e, helve_vec2 pixel, helve_vec3 point, helve_vec3 normal);

/* In OpenGL's conventions. */
helve_view eye_view(const eye *e);

#endif
