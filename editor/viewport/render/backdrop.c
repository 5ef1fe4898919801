#include "viewport/render/backdrop.h"

/* sRGB. Even the light theme's background is a middle grey, or white and yellow handles would be
 * lost on it. */
static const struct theme {
    uint32_t bottom, top, line;
} THEMES[2] = {{0x23262C, 0x353A44, 0xB8C2D4}, {0x858D99, 0x9EA7B4, 0x23272E}};

static const uint32_t AXIS_COLORS[3] = {0xD1565E, 0x6FAE55, 0x4C86D9};

/* The finest lines appear when the view is this many of their cells high. */
#define MAX_CELLS_PER_HEIGHT 150
#define MINOR_OPACITY 0.16
#define MAJOR_OPACITY 0.3

/* The grid has faded out at this many view heights. */
#define RADIUS_PER_HEIGHT 7

/* A view this close to an axis looks along it. */
#define ALONG_AXIS_COSINE 0.999999

void backdrop_draw_background(GLuint program, const shot *view) {
    const struct theme *colors = &THEMES[view->frame->light_theme];
    glUseProgram(program);
    program_set_srgb(program, "bottom_color", colors->bottom);
    program_set_srgb(program, "top_color", colors->top);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDepthMask(GL_TRUE);
}

/* The ground, except where an orthographic view along X or Z would see it edge-on. */
static int grid_normal(const shot *view) {
    if (view->frame->camera.orthographic && fabs(view->forward.x) > ALONG_AXIS_COSINE) {
        return 0;
    }
    return view->frame->camera.orthographic && fabs(view->forward.z) > ALONG_AXIS_COSINE ? 2 : 1;
}

/* The point of the plane about which the grid is drawn. */
static helve_vec3 grid_centre(const shot *view, int normal, double height) {
    const viewport_camera *camera = &view->frame->camera;
    helve_vec3 centre = camera->target;
    if (camera->orthographic) {
        const double travel =
            -helve_component(centre, normal) / helve_component(view->forward, normal);
        if (fabs(travel) < RADIUS_PER_HEIGHT * height) {
            centre = helve_add_scaled(centre, view->forward, travel);
        }
    }
    return helve_with_component(centre, normal, 0);
}

static void set_levels(GLuint program, helve_vec2 centre, double height) {
    const double level = log10(height / MAX_CELLS_PER_HEIGHT);
    const double cell = pow(10, ceil(level));
    /* Zooming out, each level's lines take the look of the finer one's as that one vanishes. */
    const double fresh = ceil(level) - level;
    const double coarsest = 100 * cell;
    program_set_vec3(program, "strengths",
                     helve_v3(MINOR_OPACITY * fresh,
                              MINOR_OPACITY + (MAJOR_OPACITY - MINOR_OPACITY) * fresh,
                              MAJOR_OPACITY));
    program_set_float(program, "radius", RADIUS_PER_HEIGHT * height / cell);
    program_set_vec2(program, "centre", helve_vec2_mul(centre, 1 / cell));
    program_set_vec2(
        program, "phase",
        helve_v2(remainder(centre.x, coarsest) / cell, remainder(centre.y, coarsest) / cell));
}

void backdrop_draw_grid(GLuint program, const shot *view) {
    const viewport_camera *camera = &view->frame->camera;
    const int normal = grid_normal(view);
    const int u = (normal + 1) % 3;
    const int v = (normal + 2) % 3;
    const double height =
        fmax(helve_orbit_height_at_target(camera), camera->orthographic ? 0 : fabs(camera->eye.y));
    const double radius = RADIUS_PER_HEIGHT * height;
    const helve_vec3 centre = grid_centre(view, normal, height);
    const helve_mat4 square =
        helve_mat4_from_columns(helve_mul(helve_axis(u), radius), helve_mul(helve_axis(v), radius),
                                helve_axis(normal), helve_sub(centre, camera->eye));
    helve_mat4 clip = helve_mat4_multiply(&view->pass.clip_from_position, &square);
    if (normal != 1) {
        /* An upright grid is graph paper behind the scene, not a wall through it. */
        clip.m[2] = clip.m[6] = 0;
        clip.m[14] = 0.999;
    }
    glUseProgram(program);
    program_set_mat4(program, "clip_from_place", &clip);
    set_levels(program, helve_v2(helve_component(centre, u), helve_component(centre, v)), height);
    program_set_float(program, "line_width", view->display_scale);
    program_set_srgb(program, "line_color", THEMES[view->frame->light_theme].line);
    program_set_srgb(program, "u_axis_color", AXIS_COLORS[u]);
    program_set_srgb(program, "v_axis_color", AXIS_COLORS[v]);

    /* A floor that lies in the grid's plane covers it. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 16);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_POLYGON_OFFSET_FILL);
}
