/* A frame has three stages, and the first two are kept for as long as they hold: the scene, the
 * scene with the selection's outline, and that with the overlay. */
#include "viewport/renderer.h"

#include "viewport/render/backdrop.h"
#include "viewport/render/lighting.h"
#include "viewport/render/outline.h"
#include "viewport/render/overlay.h"
#include "viewport/render/pace.h"
#include "viewport/scene_private.h"

#include <string.h>

#define SAMPLES 4
#define POINT_SIZE_PX 4

G_DEFINE_QUARK(helve_viewport_error, viewport_error)

/* What the scene's picture was drawn from. */
typedef struct picture_source {
    viewport_frame frame; /* its pointers are not followed */
    int scene_serial;     /* zero: there is no picture */
    uint64_t scene_revision, document_revision;
    bool draft;
} picture_source;

struct viewport_renderer {
    bool software;
    int max_side;
    texture_link link;
    mesh_drawer *meshes;
    overlay_drawer *overlay;
    shadow_map shadows;
    GLuint background, grid, outline; /* programs */
    GLuint no_attributes;             /* a vertex array */
    GLuint lighting;                  /* a uniform buffer */
    render_target multisampled, reduced, scene, mask, outlined, captured;

    draft_pace pace;
    picture_source source;
    GArray *outlined_nodes; /* the selection that `outlined` shows; empty: it is out of date */
    viewport_stats stats;
};

static bool is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name &&
           (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader"));
}

static bool load(viewport_renderer *renderer, GError **error) {
    const struct {
        GLuint *program;
        const char *vertex, *fragment;
    } programs[] = {
        {&renderer->background, shader_screen_vert, shader_background_frag},
        {&renderer->grid, shader_grid_vert, shader_grid_frag},
        {&renderer->outline, shader_screen_vert, shader_outline_frag},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        *programs[i].program = program_new("", programs[i].vertex, programs[i].fragment, error);
        if (!*programs[i].program) {
            return false;
        }
    }
    renderer->overlay = overlay_new(error);
    return renderer->overlay != NULL;
}

viewport_renderer *viewport_renderer_new(GError **error) {
    const int version = epoxy_gl_version();
    if (version < (epoxy_is_desktop_gl() ? 33 : 30)) {
        g_set_error(error, VIEWPORT_ERROR, VIEWPORT_ERROR_NO_GRAPHICS,
                    "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and the driver offers %d.%d",
                    version / 10, version % 10);
        return NULL;
    }
    viewport_renderer *renderer = g_new0(viewport_renderer, 1);
    renderer->software = is_software();
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderer->max_side);
    renderer->meshes = meshes_new(&renderer->link);
    renderer->outlined_nodes = g_array_new(false, false, sizeof(int));
    glGenVertexArrays(1, &renderer->no_attributes);
    glGenBuffers(1, &renderer->lighting);
    if (!load(renderer, error)) {
        viewport_renderer_free(renderer);
        return NULL;
    }
    return renderer;
}

void viewport_renderer_free(viewport_renderer *renderer) {
    if (!renderer) {
        return;
    }
    render_target *targets[] = {&renderer->multisampled, &renderer->reduced,  &renderer->scene,
                                &renderer->mask,         &renderer->outlined, &renderer->captured};
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        target_clear(targets[i]);
    }
    shadows_clear(&renderer->shadows);
    overlay_free(renderer->overlay);
    meshes_free(renderer->meshes);
    glDeleteProgram(renderer->background);
    glDeleteProgram(renderer->grid);
    glDeleteProgram(renderer->outline);
    glDeleteVertexArrays(1, &renderer->no_attributes);
    glDeleteBuffers(1, &renderer->lighting);
    g_array_unref(renderer->outlined_nodes);
    g_queue_clear_full(&renderer->link.warnings, g_free);
    g_free(renderer);
}

static bool plan_shot(const viewport_renderer *renderer, const viewport_frame *frame, shot *view,
                      GError **error) {
    const double scale = frame->display_scale > 0 ? frame->display_scale : 1;
    const double width = round(frame->size_px.x * scale);
    const double height = round(frame->size_px.y * scale);
    if (!(width >= 1 && width <= renderer->max_side && height >= 1 &&
          height <= renderer->max_side)) {
        g_set_error(error, VIEWPORT_ERROR, VIEWPORT_ERROR_DRAWING,
                    "cannot draw %.0f x %.0f pixels: each side must be from 1 to %d", width, height,
                    renderer->max_side);
        return false;
    }
    const viewport_camera *camera = &frame->camera;
    const helve_vec3 forward = helve_normalize(helve_sub(camera->target, camera->eye));
    const helve_bounds bounds = viewport_scene_bounds(frame->scene);
    const helve_mat4 turn = helve_look_at(helve_v3(0, 0, 0), forward, camera->up);
    const helve_mat4 projection =
        frame->near_clip > 0 ? viewport_camera_clipped_projection(camera, frame->size_px,
                                                                  frame->near_clip, frame->far_clip)
                             : viewport_camera_fitted_projection(camera, frame->size_px, bounds);
    *view = (shot){
        .frame = frame,
        .width = (int)width,
        .height = (int)height,
        .display_scale = scale,
        .right = helve_cross(forward, camera->up),
        .up = camera->up,
        .forward = forward,
        .projection = projection,
        .pass = {PASS_SHADED, camera->eye, helve_mat4_multiply(&projection, &turn),
                 .point_size = POINT_SIZE_PX * scale},
        .scene_bounds = bounds,
        .software = renderer->software,
        .draft = renderer->software && frame->in_motion,
    };
    return true;
}

/* The state that every pass starts from. */
static void reset_state(void) {
    if (epoxy_is_desktop_gl()) {
        glEnable(GL_PROGRAM_POINT_SIZE);
        glDisable(GL_FRAMEBUFFER_SRGB);
    }
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDisable(GL_DITHER);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glClearColor(0, 0, 0, 1);
    glActiveTexture(GL_TEXTURE0);
}

static bool bind_plain(render_target *target, const shot *view, bool has_depth) {
    return target_bind(target, (target_format){view->width, view->height, 0, true, has_depth});
}

/* Binds what to draw into so that the result can end up, antialiased if possible, in `result`.
 * Returns that, or NULL if there is no memory for it. */
static const render_target *bind_antialiased(viewport_renderer *renderer, render_target *result,
                                             const shot *view, bool has_depth) {
    if (!bind_plain(result, view, has_depth)) {
        return NULL;
    }
    const target_format format = {view->width, view->height, SAMPLES, true, true};
    if (!view->draft && target_bind(&renderer->multisampled, format)) {
        return &renderer->multisampled;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, result->framebuffer);
    return result;
}

static bool draw_scene(viewport_renderer *renderer, const shot *view, render_target *result) {
    const viewport_scene *scene = view->frame->scene;
    renderer->stats.shadows_drawn = shadows_update(&renderer->shadows, renderer->meshes, view);
    lighting_bind(renderer->lighting, view, &renderer->shadows);
    const render_target *canvas = bind_antialiased(renderer, result, view, true);
    if (!canvas) {
        return false;
    }
    meshes_begin(renderer->meshes, scene, &view->pass);
    meshes_add(renderer->meshes, 0, scene->items->len, 0);
    const mesh_counts counts = meshes_sort(renderer->meshes);
    renderer->stats.scene_drawn = true;
    renderer->stats.draw_calls = counts.draw_calls;
    renderer->stats.instances = counts.instances;

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    meshes_draw(renderer->meshes, false);
    glBindVertexArray(renderer->no_attributes);
    backdrop_draw_background(renderer->background, view);
    if (!view->frame->hide_grid) {
        backdrop_draw_grid(renderer->grid, view);
    }
    meshes_draw(renderer->meshes, true);
    glDisable(GL_DEPTH_TEST);
    if (canvas != result) {
        target_copy(canvas, result->framebuffer, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    return true;
}

static bool draw_reduced(viewport_renderer *renderer, const shot *view, double scale) {
    shot small = *view;
    small.width = (int)ceil(view->width * scale);
    small.height = (int)ceil(view->height * scale);
    small.display_scale *= scale;
    small.pass.point_size *= scale;
    if (!draw_scene(renderer, &small, &renderer->reduced) ||
        !bind_plain(&renderer->scene, view, true)) {
        return false;
    }
    target_stretch(&renderer->reduced, &renderer->scene);
    return true;
}

static bool draw_draft(viewport_renderer *renderer, const shot *view) {
    const gint64 start_us = g_get_monotonic_time();
    const double scale = pace_scale(&renderer->pace);
    const bool drawn = scale < 1 ? draw_reduced(renderer, view, scale)
                                 : draw_scene(renderer, view, &renderer->scene);
    glFinish();
    pace_record(&renderer->pace, (double)(g_get_monotonic_time() - start_us) / G_USEC_PER_SEC);
    return drawn;
}

static bool draw_outlined(viewport_renderer *renderer, const shot *view) {
    if (!bind_plain(&renderer->outlined, view, false)) {
        return false;
    }
    target_copy(&renderer->scene, renderer->outlined.framebuffer, GL_COLOR_BUFFER_BIT);
    const render_target *canvas = bind_antialiased(renderer, &renderer->mask, view, true);
    if (canvas && outline_scissor(view)) {
        outline_draw_mask(renderer->meshes, view);
        if (canvas != &renderer->mask) {
            target_copy(canvas, renderer->mask.framebuffer, GL_COLOR_BUFFER_BIT);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, renderer->outlined.framebuffer);
        glBindVertexArray(renderer->no_attributes);
        outline_draw(renderer->outline, renderer->mask.color, view);
        glDisable(GL_SCISSOR_TEST);
    }
    return canvas != NULL;
}

static bool same_camera(const viewport_camera *a, const viewport_camera *b) {
    return helve_is_zero(helve_sub(a->eye, b->eye)) &&
           helve_is_zero(helve_sub(a->target, b->target)) &&
           helve_is_zero(helve_sub(a->up, b->up)) && a->fov_rad == b->fov_rad &&
           a->height == b->height && a->near_depth == b->near_depth &&
           a->orthographic == b->orthographic;
}

/* A full picture also serves where a draft would do. */
static bool serves(const picture_source *kept, const picture_source *wanted) {
    const viewport_frame *a = &kept->frame;
    const viewport_frame *b = &wanted->frame;
    return kept->scene_serial == wanted->scene_serial &&
           kept->scene_revision == wanted->scene_revision &&
           kept->document_revision == wanted->document_revision &&
           (!kept->draft || wanted->draft) && same_camera(&a->camera, &b->camera) &&
           a->size_px.x == b->size_px.x && a->size_px.y == b->size_px.y &&
           a->display_scale == b->display_scale && a->light_theme == b->light_theme &&
           a->hide_grid == b->hide_grid && a->hide_shadows == b->hide_shadows &&
           a->scene_lights_only == b->scene_lights_only && a->near_clip == b->near_clip &&
           a->far_clip == b->far_clip;
}

static bool update_scene(viewport_renderer *renderer, const shot *view) {
    const viewport_scene *scene = view->frame->scene;
    /* Only lights can change the picture without changing the scene's own revision. */
    const picture_source wanted = {*view->frame, scene->serial, scene->revision,
                                   scene->lights->len > 0 ? scene->seen.any : 0, view->draft};
    if (serves(&renderer->source, &wanted)) {
        return true;
    }
    g_array_set_size(renderer->outlined_nodes, 0);
    const bool drawn =
        view->draft ? draw_draft(renderer, view) : draw_scene(renderer, view, &renderer->scene);
    renderer->source = drawn ? wanted : (picture_source){0};
    return drawn;
}

static bool update_outline(viewport_renderer *renderer, const shot *view) {
    const document_ids selection = view->frame->selection;
    GArray *kept = renderer->outlined_nodes;
    if (selection.count == 0 || (kept->len == (guint)selection.count &&
                                 memcmp(kept->data, selection.ids, kept->len * sizeof(int)) == 0)) {
        return true;
    }
    /* It is kept for as long as the scene's picture is, and so has that one's quality. */
    shot matching = *view;
    matching.draft = renderer->source.draft;
    g_array_set_size(kept, 0);
    if (!draw_outlined(renderer, &matching)) {
        return false;
    }
    g_array_append_vals(kept, selection.ids, (guint)selection.count);
    return true;
}

static bool report_no_memory(const shot *view, GError **error) {
    g_set_error(error, VIEWPORT_ERROR, VIEWPORT_ERROR_DRAWING,
                "the graphics device has no memory for a picture of %d x %d pixels", view->width,
                view->height);
    return false;
}

static bool draw_shot(viewport_renderer *renderer, const shot *view, GLuint framebuffer,
                      GError **error) {
    renderer->stats = (viewport_stats){0};
    const gint64 limit_us = view->frame->upload_time_us;
    renderer->link.deadline_us = limit_us != 0 ? g_get_monotonic_time() + limit_us : 0;
    renderer->link.out_of_time = renderer->link.has_waiting = false;
    reset_state();
    if (!update_scene(renderer, view) || !update_outline(renderer, view)) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        return report_no_memory(view, error);
    }
    renderer->stats.textures_waiting = renderer->link.has_waiting;
    if (renderer->link.has_waiting) { /* a cut-out's shadow needs its texture too */
        renderer->source.scene_serial = renderer->shadows.scene_serial = 0;
    }
    glBindVertexArray(0);
    glViewport(0, 0, view->width, view->height);
    target_copy(view->frame->selection.count > 0 ? &renderer->outlined : &renderer->scene,
                framebuffer, GL_COLOR_BUFFER_BIT);
    return overlay_draw(renderer->overlay, view, renderer->scene.depth, error);
}

bool viewport_renderer_draw(viewport_renderer *renderer, const viewport_frame *frame,
                            uint32_t framebuffer, GError **error) {
    shot view;
    return plan_shot(renderer, frame, &view, error) &&
           draw_shot(renderer, &view, framebuffer, error);
}

static viewport_picture read_picture(int width, int height) {
    const size_t row_pixels = (size_t)width;
    g_autofree uint8_t *rgba = g_malloc(4 * row_pixels * (size_t)height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    const viewport_picture picture = {width, height, g_malloc(3 * row_pixels * (size_t)height)};
    uint8_t *next = picture.rgb;
    for (size_t row = (size_t)height; row > 0; row--) {
        for (size_t x = 0; x < row_pixels; x++, next += 3) {
            memcpy(next, rgba + 4 * ((row - 1) * row_pixels + x), 3);
        }
    }
    return picture;
}

bool viewport_renderer_capture(viewport_renderer *renderer, const viewport_frame *frame,
                               viewport_picture *picture, GError **error) {
    shot view;
    if (!plan_shot(renderer, frame, &view, error)) {
        return false;
    }
    GLint previous = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous);
    const bool drawn = bind_plain(&renderer->captured, &view, false)
                           ? draw_shot(renderer, &view, renderer->captured.framebuffer, error)
                           : report_no_memory(&view, error);
    if (drawn) {
        *picture = read_picture(view.width, view.height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)previous);
    return drawn;
}

char *viewport_renderer_take_warning(viewport_renderer *renderer) {
    return g_queue_pop_head(&renderer->link.warnings);
}

viewport_stats viewport_renderer_stats(const viewport_renderer *renderer) {
    return renderer->stats;
}
