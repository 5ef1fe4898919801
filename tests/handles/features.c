/* What snapping to a feature means for each stock handle. */
#include "support/any_handle.h"
#include "support/stage.h"

static const helve_vec3 at = {0.1, -0.2, 0.3};
static const helve_vec3 feature = {1.9, 1.3, 1.1};

typedef struct shown {
    any_kind kind;
    any_value value;
} shown;

static helve_status show(helve_context *ctx, void *user, const helve_handle_options *options) {
    shown *it = user;
    return any_handle(ctx, it->kind, at, helve_axis(2), &it->value, options);
}

static void offer(void *user, const helve_feature_query *query, helve_features *features) {
    (void)query;
    helve_offer_point(features, helve_transform_point(user, feature));
}

/* Drags a part to within a few pixels of the feature. */
static any_value snapped(int index, any_kind kind, any_value start, uint32_t part) {
    shown it = {kind, start};
    stage s;
    stage_open(&s, index, show, &it);
    helve_snap_to_features(s.host->ctx, offer, &s.scope);
    host_drag(s.host, host_find_part(s.host, part),
              helve_vec2_add(stage_px(&s, feature), helve_v2(3, -2)));
    stage_close(&s);
    return it.value;
}

/* The screen layer does not snap to the scene. */
#define EACH_SCENE(index) for (int(index) = 0; (index) < STAGE_SCREEN; (index)++)

TEST(the_points_of_a_ruler_and_a_protractor_land_on_it_bit_for_bit) {
    const any_value start = {.protractor = {{-1, 0.3, 0}, {0.2, -1, 0.1}, {0, 1.1, 0}}};
    for (uint32_t part = 0; part < 3; part++) {
        const any_value p = snapped(0, PROTRACTOR, start, part);
        assert_same_bits(((const helve_vec3 *)&p)[part], feature);
        const any_value r = snapped(0, RULER, start, part % 2);
        assert_same_bits(((const helve_vec3 *)&r)[part % 2], feature);
    }
}

TEST(a_face_or_a_side_comes_level_with_it) {
    EACH_SCENE(i) {
        const helve_box_value box =
            snapped(i, BOX, (any_value){.box = {at, {1, 1, 1}}}, HELVE_FACE_POSITIVE_X).box;
        assert_near(box.centre.x + box.size.x / 2, feature.x, STAGE_EXACT);
        const helve_sphere_value ball =
            snapped(i, SPHERE, (any_value){.sphere = {at, 1}}, HELVE_FACE_POSITIVE_Y).sphere;
        assert_near(ball.centre.y + ball.radius, feature.y, STAGE_EXACT);
        const helve_rectangle_value r =
            snapped(i, RECTANGLE, (any_value){.rectangle.size = {2, 1}}, HELVE_RECTANGLE_TOP_RIGHT)
                .rectangle;
        assert_vec2_near(helve_vec2_add(r.centre, helve_vec2_mul(r.size, 0.5)),
                         helve_v2(feature.x, feature.y), STAGE_EXACT);
        assert_near(snapped(i, DISTANCE, (any_value){.number = 0}, 0).number, feature.z - at.z,
                    STAGE_EXACT);
    }
}

TEST(a_radius_and_a_range_reach_it) {
    const helve_vec3 to = helve_sub(feature, at);
    EACH_SCENE(i) {
        assert_near(snapped(i, RADIUS, (any_value){.number = 1}, 0).number, helve_length(to),
                    STAGE_EXACT);
        assert_near(snapped(i, ARC, (any_value){.arc = {120, 1}}, HELVE_ARC_RADIUS).arc.radius,
                    hypot(to.x, to.y), STAGE_EXACT);
        assert_near(snapped(i, CONE, (any_value){.cone = {10, 30, 1}}, HELVE_CONE_RANGE).cone.range,
                    helve_length(to), STAGE_EXACT);
    }
}

TEST(an_edge_a_needle_and_a_direction_aim_at_it) {
    const helve_vec3 to = helve_sub(feature, at);
    const double angle_deg = helve_degrees(atan2(to.y, to.x));
    EACH_SCENE(i) {
        assert_near(snapped(i, ARC, (any_value){.arc = {100, 1}}, HELVE_ARC_ANGLE).arc.angle_deg,
                    angle_deg, STAGE_EXACT);
        assert_near(snapped(i, DIAL, (any_value){.number = 90}, 0).number, angle_deg, STAGE_EXACT);
        assert_vec3_near(snapped(i, DIRECTION, (any_value){.point = {0, 1, 0}}, 0).point,
                         helve_normalize(to), STAGE_EXACT);
    }
}

TEST(a_count_stays_whole_beside_it) {
    const double count = snapped(0, COUNT, (any_value){.number = 3}, 0).number;
    assert_true(count == round(count));
}

TEST(a_cone_opens_until_it_lies_on_its_side) {
    const helve_vec3 to = helve_sub(feature, at);
    EACH_SCENE(i) {
        assert_near(
            snapped(i, CONE, (any_value){.cone = {10, 30, 2}}, HELVE_CONE_OUTER).cone.outer_deg,
            helve_degrees(atan2(hypot(to.x, to.y), to.z)), STAGE_EXACT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_points_of_a_ruler_and_a_protractor_land_on_it_bit_for_bit),
        cmocka_unit_test(a_face_or_a_side_comes_level_with_it),
        cmocka_unit_test(a_radius_and_a_range_reach_it),
        cmocka_unit_test(an_edge_a_needle_and_a_direction_aim_at_it),
        cmocka_unit_test(a_count_stays_whole_beside_it),
        cmocka_unit_test(a_cone_opens_until_it_lies_on_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
