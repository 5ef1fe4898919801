/* The gallery's shape editor, by gestures. Its box reaches from (-1, 0, -1) to (1, 1, 1). */
#include "support/check.h"

#include "gallery.h"

#include <string.h>

#define MAX_PARTS 128

static void settle(void) {
    for (int i = 0; i < 8; i++) {
        gallery_frame((helve_rect){0, 0, 800, 600}, 1, false);
    }
}

static helve_vec2 pixel_of(double x, double y, double z) {
    helve_camera camera;
    helve_vec2 pixel = {0, 0};
    helve_camera_from_view(&gallery_get_scene()->view, &camera, NULL);
    helve_camera_project(&camera, helve_v3(x, y, z), &pixel);
    return pixel;
}

static void drag(const helve_vec2 *path, size_t count) {
    helve_feed_press(gallery_context(), path->x, path->y, HELVE_BUTTON_PRIMARY);
    for (size_t i = 0; i < count; i++) {
        helve_feed_move(gallery_context(), path[i].x, path[i].y);
        settle();
    }
    helve_feed_release(gallery_context(), path[count - 1].x, path[count - 1].y,
                       HELVE_BUTTON_PRIMARY);
    settle();
}

static void click(helve_vec2 at) {
    drag(&at, 1);
}

static void push(const char *button) {
    helve_hit hits[MAX_PARTS];
    const size_t count = helve_list_parts(gallery_context(), 0, hits, MAX_PARTS);
    for (size_t i = 0; i < count && i < MAX_PARTS; i++) {
        if (hits[i].control == helve_id_of(button)) {
            click(hits[i].pointer_px);
            return;
        }
    }
    fail_msg("there is no button %s", button);
}

static void enter(const char *text) {
    helve_feed_text(gallery_context(), text);
    helve_feed_command(gallery_context(), HELVE_COMMAND_CONFIRM);
    settle();
}

static void type_drag(helve_gizmo_handle handle, const char *text) {
    helve_start_gizmo_drag(gallery_context(), 0, helve_id_of("gizmo"), handle, helve_v2(9, 9));
    enter(text);
}

static const helve_draw_data *drawn(void) {
    return helve_get_draw_data(gallery_context(), 0);
}

static void assert_shape(uint32_t face_count, helve_vec3 min, helve_vec3 max) {
    const helve_draw_list *list = &drawn()->layers[HELVE_LAYER_WORLD];
    helve_bounds bounds = helve_bounds_empty();
    for (uint32_t i = 0; i < list->vertex_count; i++) {
        bounds = helve_bounds_add_point(
            bounds, helve_add(drawn()->origin, helve_vec3_from_floats(list->vertices[i].position)));
    }
    assert_int_equal(list->vertex_count, 6 * face_count);
    assert_vec3_near(bounds.min, min, 1e-5);
    assert_vec3_near(bounds.max, max, 1e-5);
}

static int count_steps(const char *label) {
    const helve_draw_list *list = &drawn()->layers[HELVE_LAYER_SCREEN];
    int count = 0;
    for (uint32_t i = 0; i < list->label_count; i++) {
        count += strncmp(drawn()->text + list->labels[i].text, label, strlen(label)) == 0;
    }
    return count;
}

static void open_editor(void) {
    gallery_open(gallery_find("shape_editor"));
    settle();
}

static void close_editor(void) {
    gallery_close();
    assert_int_equal(gallery_report_count(), 0);
}

TEST(a_face_is_extruded_along_its_normal_in_one_named_step) {
    open_editor();
    click(pixel_of(1, 0.5, 0));
    gallery_key('e', false);
    enter("0.5");
    assert_shape(10, helve_v3(-1, 0, -1), helve_v3(1.5, 1, 1));
    assert_true(count_steps("Undo Extrude") == 1 && count_steps("Undo ") == 1);
    push("Undo");
    assert_shape(6, helve_v3(-1, 0, -1), helve_v3(1, 1, 1));
    push("Extrude");
    helve_feed_command(gallery_context(), HELVE_COMMAND_CANCEL);
    settle();
    gallery_key('Z', true);
    settle();
    assert_shape(10, helve_v3(-1, 0, -1), helve_v3(1.5, 1, 1));
    close_editor();
}

TEST(faces_that_meet_are_extruded_with_no_wall_between_them) {
    open_editor();
    drag((const helve_vec2[]){pixel_of(0.5, -0.5, 1), pixel_of(1, 0.3, 0.5)}, 2);
    push("Extrude");
    enter("1");
    assert_int_equal(drawn()->layers[HELVE_LAYER_WORLD].vertex_count, 6 * 12);
    close_editor();
}

TEST(a_box_takes_the_hidden_vertex_only_through_the_shape) {
    for (int through = 0; through < 2; through++) {
        open_editor();
        push("Vertices");
        if (through) {
            push("Through");
        }
        drag((const helve_vec2[]){{50, 50}, {750, 530}}, 2);
        type_drag(HELVE_TRANSLATE_Y, "2");
        assert_shape(6, helve_v3(-1, through ? 2 : 0, -1), helve_v3(1, 3, 1));
        close_editor();
    }
}

TEST(an_edge_in_a_lasso_is_scaled_and_a_face_is_turned) {
    open_editor();
    push("Edges");
    push("Lasso");
    drag((const helve_vec2[]){pixel_of(-0.3, 0.7, 1), pixel_of(0.3, 0.7, 1), pixel_of(0, 1, 0.5)},
         3);
    type_drag(HELVE_SCALE_X, "2");
    assert_shape(6, helve_v3(-2, 0, -1), helve_v3(2, 1, 1));
    push("Undo");
    push("Faces");
    click(pixel_of(0, 1, 0));
    type_drag(HELVE_ROTATE_Y, "405");
    assert_shape(6, helve_v3(-sqrt(2), 0, -sqrt(2)), helve_v3(sqrt(2), 1, sqrt(2)));
    assert_int_equal(count_steps("Undo Rotate"), 1);
    close_editor();
}

int main(void) {
    gallery_start(1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_face_is_extruded_along_its_normal_in_one_named_step),
        cmocka_unit_test(faces_that_meet_are_extruded_with_no_wall_between_them),
        cmocka_unit_test(a_box_takes_the_hidden_vertex_only_through_the_shape),
        cmocka_unit_test(an_edge_in_a_lasso_is_scaled_and_a_face_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
