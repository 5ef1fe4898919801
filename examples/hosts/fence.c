/* A fence tool: a visualizer whose posts can be selected, moved and deleted, with a handle of its
 * own that sets the number of rails. Ctrl+Z undoes. After each edit it prints the number of posts,
 * the number of rails and the last post's X. */
#include "glfw_window.h"

#include <stdio.h>
#include <string.h>

#define FENCE 1 /* the component's id */
#define MAX_POSTS 64
#define MAX_RAILS 8
#define RAIL_GAP 0.3

typedef struct fence {
    double height; /* a whole number of gaps */
    size_t post_count;
    helve_vec3 posts[MAX_POSTS];
} fence;

static const helve_vec3 up = {0, 1, 0};

static int count_rails(double height) {
    return (int)round(height / RAIL_GAP);
}

/* The handle */

static helve_status rails_handle(helve_context *ctx, helve_id id, helve_vec3 foot, double *height) {
    const helve_handle_setup setup = {
        .value = height, .value_size = sizeof *height, .name = "Set Rails"};
    helve_handle *handle =
        helve_begin_handle(ctx, id, &setup, &(helve_handle_options){.step = RAIL_GAP});
    if (helve_handle_is_dragged(handle, 0)) {
        helve_handle_drag_distance(handle, foot, up, height,
                                   (helve_range){RAIL_GAP, MAX_RAILS * RAIL_GAP});
    }
    if (handle->usable) {
        const helve_vec3 top = helve_add_scaled(foot, up, *height);
        const helve_cap cone = {helve_cone_cap, NULL};
        helve_handle_draw_cap(handle, 0, cone, top, helve_quat_between(helve_axis(0), up), 18);
        char text[16];
        snprintf(text, sizeof text, "Rails: %d", count_rails(*height));
        helve_draw_label(ctx, top, text,
                         &(helve_label_options){.offset_px = {0, -16}, .alignment = {0.5, 1}});
    }
    return helve_end_handle(handle);
}

/* The visualizer. Its value is the height, and its items are the posts. */

static const helve_proxy_type post_proxy = {.priority = HELVE_PRIORITY_WIREFRAME,
                                            .selectable = true};

static void draw(helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    const helve_vec3 *posts = visit->items;
    double *height = visit->value;
    rails_handle(ctx, helve_id_of("rails"), posts[0], height);

    const helve_color wood = helve_color_from_srgb(0xA08468);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_color(ctx, wood);
    for (int rail = 1; rail <= count_rails(*height); rail++) {
        const helve_vec3 rise = helve_mul(up, (rail - 0.5) * RAIL_GAP);
        for (size_t i = 1; i < visit->item_count; i++) {
            helve_draw_line(ctx, helve_add(posts[i - 1], rise), helve_add(posts[i], rise));
        }
    }
    helve_set_lit(ctx, true);
    for (uint32_t i = 0; i < visit->item_count; i++) {
        const helve_status status = helve_visit_set_proxy(visit, &post_proxy, i, NULL);
        helve_set_color(ctx, helve_get_state_color(ctx, status, wood));
        helve_draw_cylinder(ctx, posts[i], helve_add_scaled(posts[i], up, *height), 0.07,
                            HELVE_SOLID);
    }
}

static bool locate(const helve_visit *visit, const helve_proxy *post, helve_vec3 *foot) {
    *foot = ((const helve_vec3 *)visit->items)[post->index];
    return true;
}

static void transform(helve_visit *visit, const helve_gizmo_drag *drag) {
    helve_vec3 *posts = visit->items;
    for (size_t i = 0; i < visit->selection_count; i++) {
        const uint32_t index = visit->selection[i].index;
        posts[index] = helve_transform_point(&drag->total.matrix, posts[index]);
    }
}

static bool take_key(helve_visit *visit, uint32_t key, uint32_t modifiers) {
    (void)modifiers;
    if (key != HELVE_KEYCODE_DELETE || visit->item_count - visit->selection_count < 2) {
        return false;
    }
    while (visit->selection_count > 0) {
        helve_visit_remove_items(visit, visit->selection[0].index, 1);
    }
    return true;
}

static const helve_visualizer fence_visualizer = {.value_size = sizeof(double),
                                                  .item_size = sizeof(helve_vec3),
                                                  .draw = draw,
                                                  .locate = locate,
                                                  .transform = transform,
                                                  .key = take_key};

/* The host */

static fence the_fence = {3 * RAIL_GAP, 4, {{-4, 0, 1}, {-3, 0, -1}, {-1.5, 0, -1}, {0, 0, 0}}};
static helve_context *context;
static helve_visualizers *visualizers;
static helve_history *history;

static void print_fence(void) {
    printf("%zu %d %f\n", the_fence.post_count, count_rails(the_fence.height),
           the_fence.posts[the_fence.post_count - 1].x);
    fflush(stdout);
}

static bool read_fence(void *user, helve_id component, helve_component_data *data) {
    (void)user;
    data->value = &the_fence.height;
    data->value_size = sizeof the_fence.height;
    data->items = the_fence.posts;
    data->item_count = the_fence.post_count;
    return component == FENCE;
}

static bool write_fence(void *user, helve_id component, const helve_component_data *data) {
    (void)user;
    if (component != FENCE || data->item_count > MAX_POSTS) {
        return false;
    }
    the_fence.height = count_rails(*(const double *)data->value) * RAIL_GAP;
    the_fence.post_count = data->item_count;
    memcpy(the_fence.posts, data->items, data->item_count * sizeof *the_fence.posts);
    return true;
}

static void store(helve_context *ctx, void *user, const helve_value *value) {
    (void)ctx, (void)user;
    helve_visualizers_store(visualizers, value);
    print_fence();
}

static void record_events(void) {
    for (const helve_event *event; (event = helve_next_event(context));) {
        helve_history_record_event(history, event, NULL);
        if (event->type == HELVE_EVENT_FINISHED && event->changed) {
            print_fence();
        }
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)window, (void)scancode;
    if (action == GLFW_PRESS && key == GLFW_KEY_DELETE) {
        helve_visualizers_feed_key(visualizers, HELVE_KEYCODE_DELETE, 0);
        record_events();
    } else if (action == GLFW_PRESS && key == GLFW_KEY_Z && (modifiers & GLFW_MOD_CONTROL)) {
        helve_history_undo(history);
    }
}

static void frame(helve_context *ctx, helve_view *view) {
    const double aspect = view->viewport_px.width / view->viewport_px.height;
    view->view = helve_look_at(helve_v3(5, 4, 8), helve_v3(0, 0, 0), up);
    view->projection = helve_perspective(helve_radians(50), aspect, 0.1, 100);
    helve_begin(ctx, view);
    helve_visualizers_gizmo(visualizers, helve_id_of("gizmo"), NULL, 0, NULL);
    helve_visualizers_submit(visualizers, FENCE, "fence", true);
    helve_end(ctx);
    record_events();
}

static bool open_tool(helve_context *ctx, GLFWwindow *window) {
    context = ctx;
    glfwSetKeyCallback(window, on_key);
    history = helve_history_create(ctx, &(helve_history_options){.store = store});
    visualizers = helve_visualizers_create(
        ctx,
        &(helve_visualizer_host){.read = read_fence, .write = write_fence, .make_events = true});
    return history && visualizers &&
           helve_visualizers_add(visualizers, "fence", &fence_visualizer) == HELVE_OK;
}

static void close_tool(void) {
    helve_visualizers_destroy(visualizers);
    helve_history_destroy(history);
}

int main(void) {
    return glfw_window_run(&(glfw_program){open_tool, frame, close_tool});
}
