/* Components with several arrays, items with ids, and edits that a command and a drag share. */
#include "support/check.h"
#include "support/depot.h"

#include <stdlib.h>
#include <string.h>

#define ROOM 16
#define GIZMO 7

typedef struct vertex {
    uint64_t id;
    helve_vec3 position;
} vertex;

typedef struct edge {
    uint32_t id;
    uint32_t ends[2];
} edge;

enum {
    VERTICES,
    EDGES
};

/* A square of side 4 with both diagonals, and its host. */
typedef struct net {
    host *h;
    helve_visualizers *visualizers;
    helve_history *history;
    vertex vertices[ROOM];
    edge edges[ROOM];
    size_t counts[2];
    helve_proxy_type types[2];
    helve_array_type arrays[2];
    bool sorts, has_handles, hides_gizmo;
    int select_count;
    int notice_counts[3];
    helve_notice notice;
} net;

static vertex *vertices_of(const helve_visit *visit) {
    return visit->arrays[VERTICES].items;
}

static edge *edges_of(const helve_visit *visit) {
    return visit->arrays[EDGES].items;
}

static void draw(helve_visit *visit) {
    const net *n = visit->user;
    vertex *vertices = vertices_of(visit);
    for (uint32_t i = 0; i < visit->arrays[EDGES].count; i++) {
        const uint32_t *ends = edges_of(visit)[i].ends;
        helve_visit_set_proxy(visit, &n->types[EDGES], i, NULL);
        helve_visit_draw_line(visit, vertices[ends[0]].position, vertices[ends[1]].position);
    }
    for (uint32_t i = 0; i < visit->arrays[VERTICES].count; i++) {
        helve_visit_set_proxy(visit, &n->types[VERTICES], i, NULL);
        helve_visit_draw_point(visit, vertices[i].position, 8);
        if (n->has_handles) {
            helve_free_move(visit->ctx, i + 1, &vertices[i].position, NULL);
        }
    }
}

static bool locate(const helve_visit *visit, const helve_proxy *proxy, helve_vec3 *position) {
    const net *n = visit->user;
    const bool is_edge = proxy->type == &n->types[EDGES];
    *position =
        vertices_of(visit)[is_edge ? edges_of(visit)[proxy->index].ends[0] : proxy->index].position;
    return true;
}

static void transform(helve_visit *visit, const helve_gizmo_drag *drag) {
    for (size_t i = 0; i < visit->selection_count; i++) {
        helve_vec3 *position = &vertices_of(visit)[visit->selection[i].index].position;
        *position = helve_transform_point(&drag->total.matrix, *position);
    }
}

static void extrude(helve_visit *visit, void *user) {
    (void)user;
    const net *n = visit->user;
    const uint32_t from = visit->active->index;
    const uint32_t to = (uint32_t)visit->arrays[VERTICES].count;
    vertex *tip = helve_visit_insert(visit, VERTICES, to, 1);
    tip->position = vertices_of(visit)[from].position;
    edge *stem = helve_visit_insert(visit, EDGES, visit->arrays[EDGES].count, 1);
    *stem = (edge){stem->id, {from, to}};
    helve_visualizers_deselect(visit->visualizers);
    helve_visit_set_selected(visit, &n->types[VERTICES], to, true);
    helve_visit_name_edit(visit, "Extrude");
    helve_visit_start_drag(visit, HELVE_TRANSLATE_X);
}

static bool extrude_by_key(helve_visit *visit, uint32_t key, uint32_t modifiers) {
    (void)modifiers;
    extrude(visit, NULL);
    return key != 0;
}

static void offer(helve_visit *visit, const helve_click *click) {
    (void)click;
    helve_offer_menu(visit->ctx, &(helve_menu_item){.label = "Extrude", .action = 9}, 1);
}

static void extrude_by_menu(helve_visit *visit, const helve_click *click, uint32_t action) {
    (void)click;
    (void)action;
    extrude(visit, NULL);
}

/* Exchanges two vertices, and renumbers the edges' ends. */
static void exchange(net *n, uint32_t a, uint32_t b) {
    const vertex first = n->vertices[a];
    n->vertices[a] = n->vertices[b];
    n->vertices[b] = first;
    for (size_t i = 0; i < 2 * n->counts[EDGES]; i++) {
        uint32_t *end = &n->edges[i / 2].ends[i % 2];
        *end = *end == a ? b : *end == b ? a : *end;
    }
}

static bool read_net(void *user, helve_id component, helve_component_data *data) {
    const net *n = user;
    data->arrays[VERTICES] = (helve_const_items){n->vertices, n->counts[VERTICES]};
    data->arrays[EDGES] = (helve_const_items){n->edges, n->counts[EDGES]};
    return component == 1;
}

static bool write_net(void *user, helve_id component, const helve_component_data *data) {
    net *n = user;
    n->counts[VERTICES] = data->arrays[VERTICES].count;
    n->counts[EDGES] = data->arrays[EDGES].count;
    memcpy(n->vertices, data->arrays[VERTICES].items, n->counts[VERTICES] * sizeof(vertex));
    memcpy(n->edges, data->arrays[EDGES].items, n->counts[EDGES] * sizeof(edge));
    for (uint32_t i = 1; n->sorts && i < n->counts[VERTICES]; i++) {
        for (uint32_t k = i; k > 0 && n->vertices[k].position.x < n->vertices[k - 1].position.x;
             k--) {
            exchange(n, k, k - 1);
        }
    }
    return component == 1;
}

static void count_selecting(void *user) {
    ((net *)user)->select_count++;
}

static void keep_notice(void *user, const helve_notice *notice) {
    net *n = user;
    n->notice = *notice;
    n->notice_counts[notice->type]++;
}

static void store(helve_context *ctx, void *user, const helve_value *value) {
    (void)ctx;
    helve_visualizers_store(user, value);
}

static helve_status show_net(host *h, void *user) {
    net *n = user;
    if (n->visualizers && !n->hides_gizmo) {
        helve_visualizers_gizmo(n->visualizers, GIZMO, NULL, 0, NULL);
    }
    if (n->visualizers) {
        helve_visualizers_submit(n->visualizers, 1, "net", true);
    }
    for (const helve_event *event; n->history && (event = helve_next_event(h->ctx));) {
        helve_history_record_event(n->history, event, NULL);
    }
    return 0;
}

static void open_net(net *n, bool with_ids) {
    *n = (net){
        .vertices = {{11, {-2, -2, 0}}, {12, {-2, 2, 0}}, {13, {2, 2, 0}}, {14, {2, -2, 0}}},
        .edges = {{1, {0, 1}}, {2, {1, 2}}, {3, {2, 3}}, {4, {3, 0}}, {5, {0, 2}}, {6, {1, 3}}},
        .counts = {4, 6},
        .types = {{.selectable = true, .priority = -50},
                  {.selectable = true, .priority = -60, .array = EDGES}},
        .arrays = {{"vertices", sizeof(vertex), 0, with_ids ? sizeof(uint64_t) : 0},
                   {"edges", sizeof(edge), 0, with_ids ? sizeof(uint32_t) : 0}}};
    n->h = host_open(eye_flat(), show_net, n);
    n->visualizers =
        helve_visualizers_create(n->h->ctx, &(helve_visualizer_host){.user = n,
                                                                     .read = read_net,
                                                                     .write = write_net,
                                                                     .on_notice = keep_notice,
                                                                     .on_select = count_selecting,
                                                                     .make_events = true});
    helve_visualizers_add(n->visualizers, "net",
                          &(helve_visualizer){.user = n,
                                              .arrays = n->arrays,
                                              .array_count = 2,
                                              .draw = draw,
                                              .locate = locate,
                                              .transform = transform,
                                              .key = extrude_by_key,
                                              .menu = offer,
                                              .act = extrude_by_menu});
    n->history = helve_history_create(
        n->h->ctx, &(helve_history_options){.store = store, .user = n->visualizers});
    host_settle(n->h);
}

static void close_net(net *n) {
    helve_visualizers_destroy(n->visualizers);
    helve_history_destroy(n->history);
    host_close(n->h);
}

static void tap(net *n, double x, double y) {
    host_press(n->h, flat_px(x, y));
    host_release(n->h);
}

static helve_proxy active_of(const net *n) {
    const helve_proxy *active = helve_visualizers_get_active(n->visualizers);
    return active ? *active : (helve_proxy){.index = HELVE_NO_PART};
}

static helve_vec3 position_of(const net *n, uint64_t id) {
    for (size_t i = 0; i < n->counts[VERTICES]; i++) {
        if (n->vertices[i].id == id) {
            return n->vertices[i].position;
        }
    }
    return helve_v3(NAN, NAN, NAN);
}

TEST(edges_past_the_number_of_vertices_can_be_selected) {
    net n;
    open_net(&n, false);
    tap(&n, 1, 1);
    assert_true(active_of(&n).type == &n.types[EDGES] && active_of(&n).index == 4);
    tap(&n, 1, -1);
    assert_int_equal(active_of(&n).index, 5);
    n.types[EDGES].array = HELVE_NO_ARRAY;
    tap(&n, 1, 1);
    assert_int_equal(active_of(&n).index, 4);
    close_net(&n);
}

TEST(a_sub_object_that_names_no_item_is_reported) {
    for (uint32_t array = 0; array <= 2; array += 2) {
        net n;
        open_net(&n, false);
        n.types[EDGES].array = array;
        host_frame(n.h);
        assert_non_null(strstr(n.h->message, "HELVE_NO_ARRAY"));
        assert_int_equal(host_take_error(n.h), HELVE_ERROR_INVALID_ARGUMENT);
        close_net(&n);
    }
}

TEST(arrays_that_make_no_sense_are_refused) {
    net n;
    open_net(&n, false);
    const helve_array_type bad[] = {
        {NULL, 8, 0, 0}, {"a", 0, 0, 0}, {"a", 8, 0, 2}, {"a", 8, 6, 4}};
    for (size_t i = 0; i < 4; i++) {
        helve_visualizers_add(n.visualizers, "bad",
                              &(helve_visualizer){.arrays = &bad[i], .array_count = 1});
        assert_int_equal(host_take_error(n.h), HELVE_ERROR_INVALID_ARGUMENT);
    }
    helve_visualizers_add(n.visualizers, "bad",
                          &(helve_visualizer){.arrays = bad, .array_count = HELVE_MAX_ARRAYS + 1});
    assert_int_equal(host_take_error(n.h), HELVE_ERROR_LIMIT);
    close_net(&n);
}

static void prepend_vertex(helve_visit *visit, void *user) {
    (void)user;
    helve_visit_insert(visit, VERTICES, 0, 1);
    for (size_t i = 0; i < 2 * visit->arrays[EDGES].count; i++) {
        edges_of(visit)[i / 2].ends[i % 2]++;
    }
}

TEST(inserting_a_vertex_renumbers_selected_vertices_and_no_edges) {
    for (int with_ids = 0; with_ids < 2; with_ids++) {
        net n;
        open_net(&n, with_ids);
        tap(&n, -2, 2);
        host_hold(n.h, HELVE_MODIFIER_EXTEND);
        tap(&n, 1.2, 2);
        helve_visualizers_visit(n.visualizers, 1, prepend_vertex, NULL);
        host_settle(n.h);
        size_t count;
        const helve_proxy *selection = helve_visualizers_get_selection(n.visualizers, &count);
        assert_int_equal(count, 2);
        assert_true(selection[0].type == &n.types[EDGES] && selection[0].index == 1);
        assert_true(selection[1].type == &n.types[VERTICES] && selection[1].index == 2);
        assert_int_equal(n.vertices[0].id, with_ids ? 15 : 0);
        assert_true(helve_history_undo(n.history));
        assert_true(n.counts[VERTICES] == 4 && n.edges[0].ends[1] == 1);
        close_net(&n);
    }
}

TEST(the_selection_follows_ids_and_loses_only_what_is_gone) {
    net n;
    open_net(&n, true);
    host_hold(n.h, HELVE_MODIFIER_EXTEND);
    tap(&n, 1, -1);
    tap(&n, -2, -2);
    exchange(&n, 0, 3);
    n.counts[EDGES] = 5;
    host_settle(n.h);
    size_t count;
    helve_visualizers_get_selection(n.visualizers, &count);
    assert_true(count == 1 && active_of(&n).index == 3 && active_of(&n).item_id == 11);

    n.vertices[0].id = n.vertices[1].id = 11;
    n.vertices[3].id = 20;
    host_settle(n.h);
    assert_int_equal(host_take_error(n.h), HELVE_ERROR_INVALID_ARGUMENT);
    assert_null(helve_visualizers_get_active(n.visualizers));
    close_net(&n);
}

TEST(a_click_or_a_box_takes_the_item_that_was_seen_though_the_host_has_renumbered_it) {
    net n;
    open_net(&n, true);
    helve_feed_press(n.h->ctx, flat_px(-2, -2).x, flat_px(-2, -2).y, HELVE_BUTTON_PRIMARY);
    exchange(&n, 0, 2);
    helve_feed_release(n.h->ctx, flat_px(-2, -2).x, flat_px(-2, -2).y, HELVE_BUTTON_PRIMARY);
    host_settle(n.h);
    assert_int_equal(active_of(&n).item_id, 11);
    n.types[EDGES].by_click_only = true;
    exchange(&n, 1, 3);
    helve_visualizers_select(n.visualizers, 0, &(helve_rect){190, 90, 20, 20}, false);
    assert_true(active_of(&n).item_id == 12 && active_of(&n).index == 3);
    close_net(&n);
}

TEST(a_drag_follows_ids_through_a_host_that_sorts_and_is_cancelled_without_them) {
    for (int way = 0; way < 4; way++) {
        net n;
        open_net(&n, way & 1);
        n.sorts = true;
        n.has_handles = way & 2;
        host_settle(n.h);
        host_press(n.h, flat_px(-2, -2));
        for (int step = 1; step <= 11; step++) {
            host_move(n.h, flat_px(-2 + 0.5 * step, -1));
        }
        host_release(n.h);
        assert_vec3_near(position_of(&n, 11), way & 1 ? helve_v3(3.5, -1, 0) : helve_v3(-2, -2, 0),
                         1e-6);
        assert_vec3_near(position_of(&n, 12), helve_v3(-2, 2, 0), 0);
        assert_vec3_near(position_of(&n, 13), helve_v3(2, 2, 0), 0);
        assert_vec3_near(position_of(&n, 14), helve_v3(2, -2, 0), 0);
        assert_int_equal(n.vertices[n.edges[0].ends[0]].id, 11);
        assert_int_equal(n.notice.cancelled, !(way & 1));
        assert_true(way != 1 || active_of(&n).index == 3);
        close_net(&n);
    }
}

TEST(a_drag_goes_on_when_the_host_sorts_between_frames) {
    net n;
    open_net(&n, true);
    host_press(n.h, flat_px(-2, -2));
    host_move(n.h, flat_px(-1, -2));
    const edge first = n.edges[0];
    n.edges[0] = n.edges[5];
    n.edges[5] = first;
    host_move(n.h, flat_px(0, -1));
    host_release(n.h);
    assert_vec3_near(position_of(&n, 11), helve_v3(0, -1, 0), 1e-6);
    close_net(&n);
}

TEST(the_active_sub_object_is_the_last_selected_and_each_change_is_told_once) {
    net n;
    open_net(&n, false);
    host_hold(n.h, HELVE_MODIFIER_EXTEND);
    tap(&n, 2, 2);
    tap(&n, -2, -2);
    assert_true(active_of(&n).index == 0 && n.select_count == 2);
    tap(&n, -2, -2);
    assert_true(active_of(&n).index == 2 && n.select_count == 3);
    host_hold(n.h, 0);
    host_drag(n.h, flat_px(2, 2), flat_px(3, 2));
    assert_int_equal(n.select_count, 3);
    helve_visualizers_deselect(n.visualizers);
    helve_visualizers_deselect(n.visualizers);
    assert_int_equal(n.select_count, 4);
    close_net(&n);
}

static void start_extruding(net *n, int way) {
    tap(n, 2, 2);
    if (way == 0) {
        assert_true(helve_visualizers_visit(n->visualizers, 1, extrude, NULL));
    } else if (way == 1) {
        assert_true(helve_visualizers_feed_key(n->visualizers, 'e', 0));
    } else {
        host_context_click(n->h, flat_px(2, 2));
        helve_answer_menu(n->h->ctx, 9);
    }
    host_settle(n->h);
}

TEST(extruding_and_the_drag_after_it_are_one_named_step) {
    for (int way = 0; way < 6; way++) {
        net n;
        open_net(&n, true);
        n.sorts = way >= 3;
        start_extruding(&n, way % 3);
        host_move(n.h, flat_px(-1, 1));
        host_command(n.h, HELVE_COMMAND_CONFIRM);
        assert_vec3_near(position_of(&n, 15), helve_v3(-1, 2, 0), 1e-6);
        assert_vec3_near(position_of(&n, 13), helve_v3(2, 2, 0), 0);
        assert_true(n.notice_counts[HELVE_NOTICE_WILL_CHANGE] == 1 &&
                    n.notice_counts[HELVE_NOTICE_FINISHED] == 1);
        assert_string_equal(n.notice.name, "Extrude");
        assert_true(n.notice.grab.control == GIZMO && n.notice.grab.part == HELVE_TRANSLATE_X);
        assert_int_equal(n.notice.key, way % 3 == 1 ? 'e' : 0);
        assert_int_equal(n.notice.action, way % 3 == 2 ? 9 : 0);
        assert_string_equal(helve_history_get_undo_name(n.history, 0), "Extrude");
        assert_null(helve_history_get_undo_name(n.history, 1));
        assert_true(helve_history_undo(n.history));
        assert_true(n.counts[VERTICES] == 4 && n.counts[EDGES] == 6);
        close_net(&n);
    }
}

TEST(cancelling_the_drag_takes_the_extrusion_back_with_its_selection) {
    for (int way = 0; way < 4; way++) {
        net n;
        open_net(&n, way & 1);
        start_extruding(&n, 0);
        host_move(n.h, flat_px(3, 1));
        if (way & 2) {
            helve_remove_view(n.h->ctx, 0);
        }
        host_command(n.h, HELVE_COMMAND_CANCEL);
        assert_true(n.counts[VERTICES] == 4 && n.counts[EDGES] == 6 && n.notice.cancelled);
        assert_int_equal(active_of(&n).index, 2);
        assert_null(helve_history_get_undo_name(n.history, 0));
        close_net(&n);
    }
}

TEST(an_extrusion_whose_drag_never_begins_is_taken_back) {
    for (int way = 0; way < 2; way++) {
        net n;
        open_net(&n, true);
        tap(&n, 2, 2);
        helve_visualizers_visit(n.visualizers, 1, extrude, NULL);
        n.hides_gizmo = way;
        if (!way) {
            helve_visualizers_deselect(n.visualizers);
        }
        host_settle(n.h);
        assert_true(n.counts[VERTICES] == 4 && !helve_is_dragging(n.h->ctx));
        close_net(&n);
    }
}

TEST(an_extrusion_stays_if_it_is_confirmed_in_place_or_there_is_no_gizmo) {
    for (int way = 0; way < 2; way++) {
        net n;
        open_net(&n, true);
        n.hides_gizmo = way;
        start_extruding(&n, 1);
        assert_int_equal(host_command(n.h, HELVE_COMMAND_CONFIRM), !way);
        assert_vec3_near(position_of(&n, 15), helve_v3(2, 2, 0), 0);
        assert_string_equal(helve_history_get_undo_name(n.history, 0), "Extrude");
        close_net(&n);
    }
}

TEST(a_plain_drag_is_named_for_what_it_does_and_says_its_handle) {
    net n;
    open_net(&n, false);
    tap(&n, 2, 2);
    host_drag(n.h, host_find_part(n.h, HELVE_TRANSLATE_Y), flat_px(2, 1));
    assert_string_equal(n.notice.name, "Move");
    assert_true(n.notice.grab.control == GIZMO && n.notice.grab.part == HELVE_TRANSLATE_Y);
    close_net(&n);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_past_the_number_of_vertices_can_be_selected),
        cmocka_unit_test(a_sub_object_that_names_no_item_is_reported),
        cmocka_unit_test(arrays_that_make_no_sense_are_refused),
        cmocka_unit_test(inserting_a_vertex_renumbers_selected_vertices_and_no_edges),
        cmocka_unit_test(the_selection_follows_ids_and_loses_only_what_is_gone),
        cmocka_unit_test(
            a_click_or_a_box_takes_the_item_that_was_seen_though_the_host_has_renumbered_it),
        cmocka_unit_test(
            a_drag_follows_ids_through_a_host_that_sorts_and_is_cancelled_without_them),
        cmocka_unit_test(a_drag_goes_on_when_the_host_sorts_between_frames),
        cmocka_unit_test(the_active_sub_object_is_the_last_selected_and_each_change_is_told_once),
        cmocka_unit_test(extruding_and_the_drag_after_it_are_one_named_step),
        cmocka_unit_test(cancelling_the_drag_takes_the_extrusion_back_with_its_selection),
        cmocka_unit_test(an_extrusion_whose_drag_never_begins_is_taken_back),
        cmocka_unit_test(an_extrusion_stays_if_it_is_confirmed_in_place_or_there_is_no_gizmo),
        cmocka_unit_test(a_plain_drag_is_named_for_what_it_does_and_says_its_handle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
