#include "support/depot.h"

#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_PARTS 256

static void *replace(void *old, const void *bytes, size_t size) {
    void *copy = size > 0 ? malloc(size) : NULL;
    if (copy) {
        memcpy(copy, bytes, size);
    }
    free(old);
    return copy;
}

static bool read_component(void *user, helve_id id, helve_component_data *data) {
    const depot_component *c = &((depot *)user)->components[id];
    *data = (helve_component_data){.value = c->value,
                                   .value_size = c->value_size,
                                   .items = c->items,
                                   .item_count = c->item_count,
                                   .world = c->world};
    return c->type != NULL;
}

static bool write_component(void *user, helve_id id, const helve_component_data *data) {
    depot *s = user;
    depot_component *c = &s->components[id];
    assert_non_null(c->type);
    if (!s->refuses_writes) {
        s->writes++;
        c->value = replace(c->value, data->value, data->value_size);
        depot_put_items(s, id, data->items, data->item_count, c->item_size);
    }
    if (s->after_write) {
        s->after_write(s);
    }
    return !s->refuses_writes;
}

static void log_notice(void *user, const helve_notice *notice) {
    depot *s = user;
    const char *ending = notice->stale ? "stale" : notice->cancelled ? "cancelled" : "done";
    const char *words[] = {[HELVE_NOTICE_WILL_CHANGE] = "will",
                           [HELVE_NOTICE_CHANGED] = notice->interactive ? "~" : "=",
                           [HELVE_NOTICE_FINISHED] = ending};
    const size_t used = strlen(s->log);
    snprintf(s->log + used, sizeof s->log - used, "%s%s ", words[notice->type],
             notice->property ? notice->property : "");
    if (s->on_notice) {
        s->on_notice(s, notice);
    }
}

static void log_click(void *user, const helve_click *click) {
    depot *s = user;
    s->click_count++;
    s->click = *click;
}

static helve_status show_depot(host *h, void *user) {
    (void)h;
    depot *s = user;
    if (!s->visualizers) {
        return 0;
    }
    const helve_target target = {.id = 1,
                                 .translation = &s->object.translation,
                                 .rotation = &s->object.rotation,
                                 .scale = &s->object.scale};
    const helve_status status =
        helve_visualizers_gizmo(s->visualizers, DEPOT_GIZMO, &target, s->object_count, &s->options);
    for (helve_id id = 1; id <= DEPOT_COMPONENTS; id++) {
        const depot_component *c = &s->components[id];
        if (c->type && !c->culled) {
            helve_visualizers_submit(s->visualizers, id, c->type, c->selected);
        }
    }
    return status;
}

static helve_visualizers *create_visualizers(depot *s, bool make_events) {
    return helve_visualizers_create(s->h->ctx,
                                    &(helve_visualizer_host){.user = s,
                                                             .read = read_component,
                                                             .write = write_component,
                                                             .on_notice = log_notice,
                                                             .on_click = log_click,
                                                             .make_events = make_events});
}

void depot_make_events(depot *s) {
    helve_visualizers_destroy(s->visualizers);
    s->visualizers = create_visualizers(s, true);
}

depot *depot_open_failing(eye e, long failing_allocation) {
    depot *s = calloc(1, sizeof *s);
    if (!s) {
        abort();
    }
    s->object = helve_trs_identity();
    s->h = host_open_failing(e, show_depot, s, failing_allocation);
    s->visualizers = s->h ? create_visualizers(s, false) : NULL;
    if (s->visualizers) {
        return s;
    }
    if (s->h) {
        host_take_error(s->h);
        host_close(s->h);
    }
    free(s);
    return NULL;
}

depot *depot_open(eye e) {
    depot *s = depot_open_failing(e, 0);
    if (!s) {
        abort();
    }
    return s;
}

void depot_close(depot *s) {
    host *h = s->h;
    helve_visualizers_destroy(s->visualizers);
    for (helve_id id = 1; id <= DEPOT_COMPONENTS; id++) {
        depot_delete(s, id);
    }
    free(s);
    host_close(h);
}

depot_component *depot_put(depot *s, helve_id id, const char *type, const void *value,
                           size_t value_size) {
    depot_delete(s, id);
    s->components[id] = (depot_component){.type = type,
                                          .selected = true,
                                          .value = replace(NULL, value, value_size),
                                          .value_size = value_size,
                                          .world = helve_mat4_identity()};
    return &s->components[id];
}

void depot_put_items(depot *s, helve_id id, const void *items, size_t count, size_t item_size) {
    depot_component *c = &s->components[id];
    c->items = replace(c->items, items, count * item_size);
    c->item_count = count;
    c->item_size = item_size;
}

void depot_delete(depot *s, helve_id id) {
    free(s->components[id].value);
    free(s->components[id].items);
    s->components[id] = (depot_component){0};
}

void depot_click(depot *s, helve_vec2 at, uint32_t button, uint32_t click_count) {
    host_move(s->h, at);
    helve_feed(s->h->ctx, &(helve_input){.type = HELVE_INPUT_PRESS,
                                         .pointer.position_px = at,
                                         .buttons = button,
                                         .click_count = click_count});
    host_settle(s->h);
    helve_feed_release(s->h->ctx, at.x, at.y, button);
    host_settle(s->h);
}

static helve_vec2 find_part(depot *s, helve_id control, uint32_t part) {
    host_settle(s->h);
    helve_hit hits[MAX_PARTS];
    const size_t count = helve_list_parts(s->h->ctx, s->h->view.id, hits, MAX_PARTS);
    for (size_t i = 0; i < count && i < MAX_PARTS; i++) {
        if (hits[i].control == control && hits[i].part == part) {
            return hits[i].pointer_px;
        }
    }
    fail_msg("part %u cannot be grabbed", part);
    return helve_v2(0, 0);
}

helve_vec2 depot_find_gizmo(depot *s, helve_gizmo_handle handle) {
    return find_part(s, DEPOT_GIZMO, handle);
}

helve_vec2 depot_find_handle(depot *s, helve_id component, const char *name, uint32_t part) {
    return find_part(s, helve_id_child(helve_id_child(0, component), helve_id_of(name)), part);
}

void depot_type_drag(depot *s, helve_gizmo_handle handle, const char *text) {
    helve_start_gizmo_drag(s->h->ctx, s->h->view.id, DEPOT_GIZMO, handle, s->h->pointer);
    host_type(s->h, text);
}

const char *depot_selection(const depot *s) {
    static char text[256];
    size_t count;
    const helve_proxy *proxies = helve_visualizers_get_selection(s->visualizers, &count);
    text[0] = '\0';
    for (size_t i = 0; i < count; i++) {
        const size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%u ", proxies[i].type->name, proxies[i].index);
    }
    return text;
}

const helve_proxy_type dot_proxy = {
    .name = "dot", .priority = HELVE_PRIORITY_WIREFRAME, .selectable = true};

static void draw_dots(helve_visit *visit) {
    for (uint32_t i = 0; i < visit->item_count; i++) {
        helve_visit_set_proxy(visit, &dot_proxy, i, NULL);
        helve_draw_point(visit->ctx, ((const helve_vec3 *)visit->items)[i], 10);
    }
}

static bool locate_dot(const helve_visit *visit, const helve_proxy *proxy, helve_vec3 *position) {
    *position = ((const helve_vec3 *)visit->items)[proxy->index];
    return true;
}

static void move_dots(helve_visit *visit, const helve_gizmo_drag *drag) {
    for (size_t i = 0; i < visit->selection_count; i++) {
        helve_vec3 *dot = (helve_vec3 *)visit->items + visit->selection[i].index;
        *dot = helve_transform_point(&drag->total.matrix, *dot);
    }
}

static bool delete_by_key(helve_visit *visit, uint32_t key, uint32_t modifiers) {
    (void)modifiers;
    const bool used = key == HELVE_KEYCODE_DELETE && visit->selection_count > 0;
    if (used) {
        helve_visit_remove_items(visit, visit->selection[0].index, 1);
    }
    return used;
}

static void offer_deleting(helve_visit *visit, const helve_click *click) {
    (void)click;
    helve_offer_menu(visit->ctx, &(helve_menu_item){.label = "Delete", .action = 1}, 1);
}

static void delete_by_menu(helve_visit *visit, const helve_click *click, uint32_t action) {
    assert_int_equal(action, 1);
    helve_visit_remove_items(visit, click->proxy.index, 1);
}

const helve_visualizer dots_visualizer = {.item_size = sizeof(helve_vec3),
                                          .items_name = "dots",
                                          .draw = draw_dots,
                                          .menu = offer_deleting,
                                          .act = delete_by_menu,
                                          .key = delete_by_key,
                                          .locate = locate_dot,
                                          .transform = move_dots};

depot *depot_open_dots(const helve_visualizer *visualizer) {
    depot *s = depot_open(eye_flat());
    const helve_vec3 dots[] = {{-2, 0, 0}, {0, 2, 0}, {2, 0, 0}};
    helve_visualizers_add(s->visualizers, "dots", visualizer);
    depot_put(s, 1, "dots", NULL, 0);
    depot_put_items(s, 1, dots, 3, sizeof *dots);
    host_settle(s->h);
    return s;
}

helve_vec3 *depot_dots(const depot *s) {
    return s->components[1].items;
}
