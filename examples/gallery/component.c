#include "component.h"

#include <string.h>

#define COMPONENT 1

/* Undo keeps it whole. */
typedef struct component {
    char value[128];
    size_t item_count;
    char items[64 * sizeof(helve_spline_point)];
} component;

static component shown, before;
static size_t value_size, size_of_item;
static helve_mat4 world;
static bool selected;
static helve_visualizers *visualizers;
static helve_history *history;

static bool read_component(void *user, helve_id id, helve_component_data *data) {
    (void)user;
    *data = (helve_component_data){.value = shown.value,
                                   .value_size = value_size,
                                   .items = shown.items,
                                   .item_count = shown.item_count,
                                   .world = world};
    return id == COMPONENT;
}

static bool write_component(void *user, helve_id id, const helve_component_data *data) {
    (void)user;
    if (id != COMPONENT || data->item_count * size_of_item > sizeof shown.items) {
        return false;
    }
    memcpy(shown.value, data->value, value_size);
    component_set_items(data->items, data->item_count, size_of_item);
    return true;
}

static void record(void *user, const helve_notice *notice) {
    (void)user;
    if (notice->type == HELVE_NOTICE_WILL_CHANGE) {
        before = shown;
    } else if (notice->type == HELVE_NOTICE_FINISHED && !notice->cancelled) {
        helve_history_begin(history, notice->name);
        helve_history_record_change(history, COMPONENT, &before, sizeof before, &shown,
                                    sizeof shown);
        helve_history_commit(history);
    }
}

static void restore(void *user, helve_id id, const void *state, size_t size) {
    (void)user;
    (void)id;
    memcpy(&shown, state, size);
}

static void toggle_selected(void *user, const helve_click *click) {
    (void)user;
    selected ^= click->proxy.type == helve_icon_proxy_type();
}

void component_show(helve_context *ctx, const helve_visualizer *visualizer, const void *value,
                    size_t size, helve_vec3 position, helve_vec3 target) {
    memcpy(shown.value, value, value_size = size);
    shown.item_count = 0;
    selected = true;
    const helve_mat4 view = helve_look_at(position, target, helve_axis(1));
    helve_mat4_invert(&view, &world);
    history = helve_history_create(ctx, &(helve_history_options){.restore = restore});
    visualizers =
        helve_visualizers_create(ctx, &(helve_visualizer_host){.read = read_component,
                                                               .write = write_component,
                                                               .on_notice = record,
                                                               .on_click = toggle_selected});
    helve_visualizers_add(visualizers, "shown", visualizer);
}

void component_set_items(const void *items, size_t count, size_t item_size) {
    memcpy(shown.items, items, count * item_size);
    shown.item_count = count;
    size_of_item = item_size;
}

void component_frame(helve_context *ctx) {
    const helve_gizmo_options options = {.modes = HELVE_MODE_TRANSLATE};
    helve_visualizers_gizmo(visualizers, helve_id_of("gizmo"), NULL, 0, &options);
    helve_visualizers_submit(visualizers, COMPONENT, "shown", selected);
    helve_draw_menu(ctx);
}

void component_key(helve_context *ctx, char letter, bool with_ctrl) {
    if (letter == 'a') {
        helve_visualizers_select(visualizers, 0, NULL, false);
    } else if (letter == 'x') {
        helve_visualizers_feed_key(visualizers, HELVE_KEYCODE_DELETE, helve_get_modifiers(ctx));
    } else if (with_ctrl && (letter == 'z' || letter == 'Z')) {
        (letter == 'z' ? helve_history_undo : helve_history_redo)(history);
    }
}

void component_close(helve_context *ctx) {
    (void)ctx;
    helve_visualizers_destroy(visualizers);
    helve_history_destroy(history);
}
