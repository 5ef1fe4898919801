#include "gallery.h"

#include "widgets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VERTICAL_ANGLE_RAD helve_radians(40)
#define ORBIT_RAD_PER_PX 0.008
/* Short of straight up and down, where the camera's roll is undefined. */
#define MAX_PITCH_RAD helve_radians(89.9)

const char *const gallery_section_titles[GALLERY_SECTION_COUNT] = {
    [GALLERY_GIZMO] = "The gizmo",         [GALLERY_TUTORIAL] = "Tutorial",
    [GALLERY_DRAWING] = "Drawing",         [GALLERY_CAPS] = "Caps",
    [GALLERY_HANDLES] = "Handles",         [GALLERY_SHAPE_HANDLES] = "Shape handles",
    [GALLERY_VISUALIZERS] = "Visualizers", [GALLERY_TOOLS] = "Tools",
};

static struct {
    int index;
    const gallery_page *page;
    helve_context *ctx;
    gallery_camera camera;
    gallery_scene scene;
    helve_texture texture;
    double next_button_x_px;
    int report_count;
    bool stale; /* something happened after the shapes were made */
} state;

static int compare_entries(const void *left, const void *right) {
    const gallery_entry *a = left;
    const gallery_entry *b = right;
    if (a->page->section != b->page->section) {
        return (int)a->page->section - (int)b->page->section;
    }
    return a->page->order != b->page->order ? a->page->order - b->page->order
                                            : strcmp(a->name, b->name);
}

void gallery_start(helve_texture texture) {
    state.texture = texture;
    qsort(gallery_entries, (size_t)gallery_entry_count, sizeof *gallery_entries, compare_entries);
}

int gallery_find(const char *name) {
    for (int i = 0; i < gallery_entry_count; i++) {
        if (strcmp(gallery_entries[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static void print_report(void *user, helve_result code, const char *message) {
    (void)user;
    state.report_count++;
    fprintf(stderr, "%s: error %d: %s\n", gallery_entries[state.index].name, (int)code, message);
}

void gallery_close(void) {
    if (state.page && state.page->close) {
        state.page->close(state.ctx);
    }
    helve_destroy(state.ctx);
    state.ctx = NULL;
    state.page = NULL;
}

void gallery_open(int index) {
    gallery_close();
    state.ctx = helve_create(&(helve_context_options){.validate = true, .on_error = print_report});
    if (!state.ctx) {
        fputs("gallery: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    state.index = index;
    state.page = gallery_entries[index].page;
    state.camera = state.page->camera;
    if (helve_is_zero(state.camera.eye)) {
        state.camera.eye = helve_add(state.camera.target, helve_v3(3.4, 3.2, 5.6));
    }
    if (state.page->open) {
        state.page->open(state.ctx);
    }
}

int gallery_open_index(void) {
    return state.index;
}

helve_context *gallery_context(void) {
    return state.ctx;
}

const gallery_scene *gallery_get_scene(void) {
    return &state.scene;
}

int gallery_report_count(void) {
    return state.report_count;
}

helve_texture gallery_texture(void) {
    return state.texture;
}

gallery_camera *gallery_get_camera(void) {
    return &state.camera;
}

void gallery_place_cube_matrix(const helve_mat4 *matrix) {
    if (state.scene.cube_count < GALLERY_MAX_CUBES) {
        state.scene.cubes[state.scene.cube_count++] = *matrix;
    }
}

void gallery_place_cube(const helve_trs *pose) {
    const helve_mat4 matrix = helve_mat4_from_trs(pose);
    gallery_place_cube_matrix(&matrix);
}

void gallery_place_box(helve_vec3 centre, helve_vec3 half_size) {
    gallery_place_cube(&(helve_trs){centre, helve_quat_identity(), helve_mul(half_size, 2)});
}

bool gallery_button(helve_context *ctx, const char *text, bool selected) {
    const helve_rect rect_px = {state.next_button_x_px, state.scene.view.viewport_px.height - 40,
                                24 + 7.0 * (double)strlen(text), 26};
    state.next_button_x_px += rect_px.width + 6;
    return widget_button(ctx, helve_id_of(text), rect_px, text,
                         selected ? WIDGET_SELECTED_BUTTON : WIDGET_BUTTON);
}

static helve_view make_view(helve_rect viewport_px, double display_scale) {
    const gallery_camera *camera = &state.camera;
    const helve_vec3 back = helve_sub(camera->eye, camera->target);
    const double distance = helve_length(back);
    const double aspect = viewport_px.width / viewport_px.height;
    const bool along_y = hypot(back.x, back.z) < 1e-6 * distance;
    const helve_vec3 up = along_y ? helve_v3(0, 0, back.y > 0 ? -1 : 1) : helve_axis(1);
    const double height = 2 * distance * tan(VERTICAL_ANGLE_RAD / 2);
    return (helve_view){
        .viewport_px = viewport_px,
        .display_scale = display_scale,
        .view = helve_look_at(camera->eye, camera->target, up),
        .projection =
            camera->orthographic
                ? helve_orthographic(height, aspect, -10 * distance, 50 * distance)
                : helve_perspective(VERTICAL_ANGLE_RAD, aspect, distance / 50, 50 * distance)};
}

void gallery_frame(helve_rect viewport_px, double display_scale, bool with_caption) {
    helve_context *ctx = state.ctx;
    const gallery_page *page = state.page;
    state.scene.view = make_view(viewport_px, display_scale);
    state.scene.cube_count = 0;
    state.scene.has_ground = !page->no_ground;
    state.next_button_x_px = 14;
    const gallery_camera camera = state.camera;

    helve_begin(ctx, &state.scene.view);
    if (with_caption) {
        widget_text(ctx, helve_v2(18, 26), page->title, 20, WIDGET_BRIGHT_RGB);
        widget_text(ctx, helve_v2(18, 52), page->caption, 13, WIDGET_DIM_RGB);
    }
    helve_push(ctx);
    page->frame(ctx);
    state.stale = helve_pop(ctx) & (HELVE_CHANGED | HELVE_COMMITTED | HELVE_CANCELLED);
    helve_end(ctx);

    if (page->event) {
        for (const helve_event *event; (event = helve_next_event(ctx));) {
            page->event(ctx, event);
        }
    }
    if (page->after_frame) {
        page->after_frame(ctx);
    }
    state.stale |= !helve_is_zero(helve_sub(camera.eye, state.camera.eye)) ||
                   camera.orthographic != state.camera.orthographic;
}

bool gallery_needs_frame(void) {
    return state.stale || helve_needs_redraw(state.ctx);
}

void gallery_orbit(helve_vec2 travel_px) {
    const helve_vec3 back = helve_sub(state.camera.eye, state.camera.target);
    const double yaw = atan2(back.x, back.z) - travel_px.x * ORBIT_RAD_PER_PX;
    const double pitch =
        helve_clamp(atan2(back.y, hypot(back.x, back.z)) + travel_px.y * ORBIT_RAD_PER_PX,
                    -MAX_PITCH_RAD, MAX_PITCH_RAD);
    const helve_vec3 direction = {cos(pitch) * sin(yaw), sin(pitch), cos(pitch) * cos(yaw)};
    state.camera.eye = helve_add_scaled(state.camera.target, direction, helve_length(back));
}

void gallery_zoom(double steps) {
    const helve_vec3 back = helve_sub(state.camera.eye, state.camera.target);
    const double distance = helve_clamp(helve_length(back) * pow(0.9, steps), 0.5, 200);
    state.camera.eye = helve_add_scaled(state.camera.target, helve_normalize(back), distance);
}

void gallery_key(char letter, bool with_ctrl) {
    if (state.page->key) {
        state.page->key(state.ctx, letter, with_ctrl);
    }
}
