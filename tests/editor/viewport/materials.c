/* Unlit materials show base colours exactly, so most of these tests use them. */
#include "support/studio.h"

/* The start of a material's members; an object must follow. */
#define UNLIT "'extensions':{'KHR_materials_unlit':{}},'pbrMetallicRoughness':"
#define UNLIT_RED UNLIT "{'baseColorFactor':[1,0,0,1]}"
#define UNLIT_TEXTURE UNLIT "{'baseColorTexture':{'index':0}}"
#define ONE_NODE "'nodes':[{'mesh':0}]"

/* A code value in each channel. */
#define ROUNDING 1.8

static const helve_vec3 ORIGIN = {0, 0, 0};
static const helve_vec3 RED = {255, 0, 0};
static const uint8_t QUARTERS[16] = {255, 0, 0,   255, 0,   128, 0,   255,
                                     0,   0, 255, 255, 255, 255, 255, 0};

/* Mesh 0 is a square in this material, and texture 0 shows QUARTERS. */
static stage open_square(const char *attributes, const char *material, const char *nodes) {
    g_autofree char *texture = texture_members(QUARTERS, 2, 2);
    return stage_load("'meshes':[{'primitives':[{'material':0," SQUARE_WITH "}]}],"
                      "'materials':[{%s}],%s,%s",
                      attributes, material, nodes, texture);
}

/* The background depends on the row alone. */
static void assert_background(const stage *set, helve_vec3 point) {
    assert_vec3_near(studio_color_at(set, point), studio_pixel(0, (int)stage_project(set, point).y),
                     1);
}

TEST(base_colour_is_the_factor_times_the_vertex_colour) {
    g_auto(stage) plain = open_square("", UNLIT "{'baseColorFactor':[0.8,0.2,0.002,0]}", ONE_NODE);
    assert_vec3_near(studio_sample(&plain, ORIGIN), srgb_codes(helve_v3(0.8, 0.2, 0.002)),
                     ROUNDING);
    g_auto(stage) tinted =
        open_square(HALF_RED, UNLIT "{'baseColorFactor':[0.8,0.2,1,1]}", ONE_NODE);
    assert_vec3_near(studio_sample(&tinted, ORIGIN), srgb_codes(helve_v3(0.4, 0, 0)), ROUNDING);
}

TEST(a_texture_is_upright_and_its_colours_are_srgb) {
    g_auto(stage) set = open_square(UVS_0, UNLIT_TEXTURE, ONE_NODE);
    assert_vec3_near(studio_sample(&set, helve_v3(-0.5, 0.5, 0)), RED, ROUNDING);
    assert_vec3_near(studio_color_at(&set, helve_v3(0.5, 0.5, 0)), helve_v3(0, 128, 0), ROUNDING);
    assert_vec3_near(studio_color_at(&set, helve_v3(-0.5, -0.5, 0)), helve_v3(0, 0, 255), ROUNDING);
    assert_vec3_near(studio_color_at(&set, helve_v3(0.5, -0.5, 0)), helve_v3(255, 255, 255),
                     ROUNDING);
}

TEST(a_texture_transform_applies_to_the_coordinate_set_it_names) {
    const char *material = UNLIT "{'baseColorTexture':{'index':0,'texCoord':1,'extensions':{"
                                 "'KHR_texture_transform':{'offset':[0,0.5],'scale':[0.5,0.5]}}}}";
    g_auto(stage) set = open_square(UVS_1, material, ONE_NODE);
    assert_vec3_near(studio_sample(&set, helve_v3(0.5, 0.5, 0)), helve_v3(0, 0, 255), ROUNDING);
}

TEST(a_mask_cuts_out_what_is_below_the_cutoff) {
    g_auto(stage) set = open_square(UVS_0, UNLIT_TEXTURE ",'alphaMode':'MASK'", ONE_NODE);
    assert_vec3_near(studio_sample(&set, helve_v3(-0.5, 0.5, 0)), RED, ROUNDING);
    assert_background(&set, helve_v3(0.5, -0.5, 0));
}

TEST(blended_surfaces_are_laid_over_each_other_from_the_back) {
    g_auto(stage) set = stage_load(
        "'materials':[{" UNLIT "{'baseColorFactor':[1,0,0,0.5]},'alphaMode':'BLEND'},"
        "{" UNLIT "{'baseColorFactor':[0,1,0,0.5]},'alphaMode':'BLEND'},"
        "{" UNLIT "{'baseColorFactor':[0,0,1,1]}}],"
        "'meshes':[{'primitives':[{'material':0," SQUARE "}]},"
        "{'primitives':[{'material':1," SQUARE "}]},{'primitives':[{'material':2," SQUARE "}]}],"
        "'nodes':[{'mesh':0,'translation':[0,0,3]},{'mesh':1,'translation':[0,0,2]},"
        "{'mesh':0,'translation':[0,0,1]},{'mesh':2}]");
    assert_vec3_near(studio_sample(&set, ORIGIN), helve_mul(helve_v3(0.625, 0.25, 0.125), 255),
                     2 * ROUNDING);
}

TEST(a_back_is_drawn_only_if_double_sided_and_a_mirror_keeps_the_front) {
    const char *nodes = "'nodes':[{'mesh':0,'rotation':[0,1,0,0]},"
                        "{'mesh':0,'scale':[-1,1,1],'translation':[2.5,0,0]}]";
    g_auto(stage) one_side = open_square("", UNLIT_RED, nodes);
    assert_vec3_near(studio_sample(&one_side, helve_v3(2.5, 0, 0)), RED, 0);
    assert_background(&one_side, ORIGIN);
    g_auto(stage) two_sides = open_square("", UNLIT_RED ",'doubleSided':true", nodes);
    assert_vec3_near(studio_sample(&two_sides, ORIGIN), RED, 0);
}

TEST(points_and_lines_show_their_base_colour) {
    g_auto(stage) set =
        stage_load("'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,1]}}],"
                   "'meshes':[{'primitives':[{'material':0," SQUARE_POINTS "}]},"
                   "{'primitives':[{'material':0," SQUARE_LOOP "}]}],"
                   "'nodes':[{'mesh':0,'scale':[2,2,2]},{'mesh':1,'translation':[0.025,0,0]}]");
    assert_vec3_near(studio_sample(&set, helve_v3(2, 2, 0)), RED, 0);
    assert_vec3_near(studio_color_at(&set, helve_v3(1.025, 0, 0)), RED, 0);
    assert_background(&set, ORIGIN);
}

TEST(instances_take_one_draw_call_and_those_out_of_view_are_culled) {
    const char *nodes = "'nodes':[{'mesh':0," THREE_INSTANCES "},"
                        "{'mesh':0,'translation':[0,2,0]},{'mesh':0,'translation':[0,9,0]}]";
    g_auto(stage) set = open_square("", UNLIT_RED, nodes);
    assert_vec3_near(studio_sample(&set, helve_v3(-3, 0, 0)), RED, 0);
    assert_vec3_near(studio_color_at(&set, helve_v3(0, 2, 0)), RED, 0);
    assert_true(studio_color_at(&set, helve_v3(1.5, 0, 0)).x < 100);
    assert_int_equal(viewport_renderer_stats(studio_renderer()).draw_calls, 1);
    assert_int_equal(viewport_renderer_stats(studio_renderer()).instances, 4);
}

TEST(a_skin_is_drawn_where_its_joints_go) {
    const char *nodes =
        "'skins':[{'joints':[1,2]}],'nodes':[{'mesh':0,'skin':0},{'children':[2]},{}]";
    g_auto(stage) set = open_square(SKINNED, UNLIT_RED, nodes);
    const helve_vec3 above = {0, 1.5, 0};
    studio_sample(&set, above);
    assert_background(&set, above);
    stage_move(&set, 2, helve_v3(0, 1, 0));
    assert_vec3_near(studio_sample(&set, above), RED, 0);
    assert_true(document_rename(set.doc, 1, "hip"));
    stage_move(&set, 2, ORIGIN);
    studio_sample(&set, above);
    assert_background(&set, above);
}

TEST(an_image_that_does_not_decode_gives_one_warning_and_the_plain_colour) {
    g_auto(stage) set = stage_load(
        "'meshes':[{'primitives':[{'material':0," SQUARE_WITH "}]}]," ONE_NODE ","
        "'materials':[{" UNLIT "{'baseColorFactor':[1,0,0,1],'baseColorTexture':{'index':0}}}],"
        "'textures':[{'source':0}],"
        "'images':[{'uri':'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAYAAABytg0k'}]",
        UVS_0);
    studio_sample(&set, ORIGIN);
    stage_move(&set, 0, helve_v3(0.1, 0, 0));
    assert_vec3_near(studio_sample(&set, ORIGIN), RED, 0);
    g_autofree char *warning = viewport_renderer_take_warning(studio_renderer());
    assert_int_equal((warning != NULL) + document_warning_count(set.doc), 1);
    assert_null(viewport_renderer_take_warning(studio_renderer()));
}

static helve_vec3 black_seen_from_the_side(const char *extension, const char *attributes) {
    g_autofree char *material = g_strdup_printf(
        "'pbrMetallicRoughness':{'baseColorFactor':[0,0,0,1],'metallicFactor':0},'extensions':{%s}",
        extension);
    g_auto(stage) set = open_square(attributes, material, ONE_NODE);
    stage_look(&set, helve_v3(0, -4, 1.5), ORIGIN);
    return studio_sample(&set, helve_v3(0.5, -0.5, 0));
}

TEST(sheen_adds_its_colour_and_a_clearcoat_a_reflection_where_their_maps_allow) {
    const helve_vec3 plain = black_seen_from_the_side("", "");
    const helve_vec3 cloth = black_seen_from_the_side(
        "'KHR_materials_sheen':{'sheenColorFactor':[1,0,0],'sheenRoughnessFactor':0.5}", "");
    assert_true(cloth.x > plain.x + 40 && cloth.z < plain.z + 2);
    const helve_vec3 coated =
        black_seen_from_the_side("'KHR_materials_clearcoat':{'clearcoatFactor':1}", "");
    assert_true(coated.z > plain.z + 10);
    /* Shifted so, the map is green at that point. */
    const char *masked = "'KHR_materials_clearcoat':{'clearcoatFactor':1,'clearcoatTexture':{'"
                         "index':0,'extensions':{'KHR_texture_transform':{'offset':[0,-0.5]}}}}";
    assert_vec3_near(black_seen_from_the_side(masked, UVS_0), plain, ROUNDING);
}

TEST(textures_that_a_frame_has_no_time_for_come_in_later_frames) {
    /* An image that serves as a colour and as a normal map is two textures on the device. */
    g_auto(stage) set = open_square(
        UVS_0, "'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0},'normalTexture':{'index':0}",
        ONE_NODE);
    const helve_vec3 red_quarter = {-0.5, 0.5, 0};
    viewport_frame frame = studio_frame(&set);
    frame.upload_time_us = -1;
    studio_shoot(&frame);
    assert_true(viewport_renderer_stats(studio_renderer()).textures_waiting);
    const helve_vec3 early = studio_color_at(&set, red_quarter);
    assert_near(early.x, early.z, 10);
    studio_shoot(&frame);
    assert_false(viewport_renderer_stats(studio_renderer()).textures_waiting);
    const helve_vec3 late = studio_color_at(&set, red_quarter);
    assert_true(late.x > late.z + 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(base_colour_is_the_factor_times_the_vertex_colour),
        cmocka_unit_test(a_texture_is_upright_and_its_colours_are_srgb),
        cmocka_unit_test(a_texture_transform_applies_to_the_coordinate_set_it_names),
        cmocka_unit_test(a_mask_cuts_out_what_is_below_the_cutoff),
        cmocka_unit_test(blended_surfaces_are_laid_over_each_other_from_the_back),
        cmocka_unit_test(a_back_is_drawn_only_if_double_sided_and_a_mirror_keeps_the_front),
        cmocka_unit_test(points_and_lines_show_their_base_colour),
        cmocka_unit_test(instances_take_one_draw_call_and_those_out_of_view_are_culled),
        cmocka_unit_test(a_skin_is_drawn_where_its_joints_go),
        cmocka_unit_test(an_image_that_does_not_decode_gives_one_warning_and_the_plain_colour),
        cmocka_unit_test(sheen_adds_its_colour_and_a_clearcoat_a_reflection_where_their_maps_allow),
        cmocka_unit_test(textures_that_a_frame_has_no_time_for_come_in_later_frames),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
