/* A CAD viewer: placements are matrices of doubles in survey coordinates, Z is up, and undo is its
 * own. Click a part, move it with the gizmo, orbit with the right button, zoom with the wheel, and
 * undo with Ctrl+Z. It prints a part's position whenever that has been edited. */
#include "glfw_window.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct part {
    helve_vec3 offset; /* from the site, at the start */
    helve_vec3 half_size;
    helve_mat4 placement;
} part;

typedef struct undo_step {
    struct undo_step *previous;
    helve_id part;
    helve_mat4 placement;
} undo_step;

/* Floats are half a metre apart out here. */
static const helve_vec3 site = {691607, 5334760, 519};

enum {
    PART_COUNT = 3
};
static part parts[PART_COUNT] = {{.offset = {0, 0, 0}, .half_size = {0.5, 0.5, 0.15}},
                                 {.offset = {-3, 2, 1}, .half_size = {0.15, 0.15, 1.15}},
                                 {.offset = {1, 4, 0}, .half_size = {2, 0.1, 0.15}}};
static helve_id selected = 1; /* a part's id is its index plus 1 */
static undo_step *last_step;
static helve_orbit camera;
static helve_vec2 size_px, pointer_px;

static void place(helve_id id, const helve_mat4 *placement) {
    parts[id - 1].placement = *placement;
    const helve_vec3 position = helve_mat4_column(placement, 3);
    printf("%.6f %.6f %.6f\n", position.x, position.y, position.z);
    fflush(stdout);
}

/* Undo */

static void record_undo(const helve_event *event) {
    if (event->type != HELVE_EVENT_FINISHED || event->grab.control != helve_id_of("gizmo")) {
        return;
    }
    undo_step *step = event->changed ? malloc(sizeof *step) : NULL;
    if (step) {
        *step = (undo_step){last_step, event->target, *(const helve_mat4 *)event->before};
        last_step = step;
    }
    place(event->target, event->after); /* which also serves `must_restore` */
}

static void drop_step(void) {
    undo_step *step = last_step;
    last_step = step->previous;
    free(step);
}

/* Input that helve did not use. A drag keeps the keys, so none of this interrupts one. */

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)window, (void)scancode;
    if (key == GLFW_KEY_Z && action == GLFW_PRESS && (modifiers & GLFW_MOD_CONTROL) && last_step) {
        selected = last_step->part;
        place(selected, &last_step->placement);
        drop_step();
    }
}

static void on_move(GLFWwindow *window, double x, double y) {
    if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS) {
        helve_orbit_turn(&camera, helve_vec2_sub(helve_v2(x, y), pointer_px));
    }
    pointer_px = helve_v2(x, y);
}

static void on_scroll(GLFWwindow *window, double x, double y) {
    (void)window, (void)x;
    helve_orbit_zoom(&camera, size_px, pointer_px, pow(1.2, y));
}

/* The frame */

static void show_part(helve_context *ctx, helve_id id) {
    const helve_status status = helve_begin_control(ctx, id, NULL);
    helve_set_priority(ctx, HELVE_PRIORITY_WORLD);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_matrix(ctx, &parts[id - 1].placement);
    helve_set_color(ctx, helve_get_state_color(ctx, status, helve_color_from_srgb(0xA9B4C2)));
    helve_draw_box(ctx, helve_v3(0, 0, 0), helve_quat_identity(), parts[id - 1].half_size,
                   HELVE_OUTLINED);
    if (helve_end_control(ctx) & HELVE_CLICKED) {
        selected = id;
    }
}

static void frame(helve_context *ctx, helve_view *view) {
    size_px = helve_v2(view->viewport_px.width, view->viewport_px.height);
    helve_orbit_apply(&camera, view);
    helve_begin(ctx, view);

    const helve_target target = {
        .struct_size = sizeof target, .id = selected, .matrix = &parts[selected - 1].placement};
    helve_gizmo(ctx, helve_id_of("gizmo"), &target, 1, NULL);
    for (helve_id id = 1; id <= PART_COUNT; id++) {
        show_part(ctx, id);
    }
    helve_vec3 side;
    if (helve_orientation(ctx, helve_id_of("orientation"), &side, NULL) & HELVE_CLICKED) {
        helve_orbit_align(&camera, side);
    }

    helve_end(ctx);
    for (const helve_event *event; (event = helve_next_event(ctx));) {
        record_undo(event);
    }
}

static bool open_viewer(helve_context *ctx, GLFWwindow *window) {
    for (int i = 0; i < PART_COUNT; i++) {
        parts[i].placement = helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2),
                                                     helve_add(site, parts[i].offset));
    }
    helve_settings *settings = helve_get_settings(ctx);
    settings->snapping = true;
    settings->snap_distance = 0.001;

    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_move);
    glfwSetScrollCallback(window, on_scroll);
    camera = helve_orbit_default();
    camera.world_up = helve_axis(2);
    return helve_orbit_set_perspective(&camera, helve_add(site, helve_v3(5, -8, 4)), site,
                                       camera.world_up, helve_radians(50), NULL) == HELVE_OK;
}

static void close_viewer(void) {
    while (last_step) {
        drop_step();
    }
}

int main(void) {
    return glfw_window_run(&(glfw_program){open_viewer, frame, close_viewer});
}
