/* Expected colours come from appendix B of glTF 2.0, KHR_lights_punctual, and the definition of the
 * Khronos PBR Neutral tone mapper. */
#include "support/studio.h"

#define ROUNDING 2.5

/* Node 0 is a large square, node 1 a light. The arguments are the square's attributes, its
 * material, the light, the light's node, and more members. */
#define LIT_SQUARE                                                                                 \
    "'meshes':[{'primitives':[{'attributes':{'POSITION':2%s},'indices':3,'material':0}]}],"        \
    "'materials':[{%s}],'extensions':{'KHR_lights_punctual':{'lights':[{%s}]}},"                   \
    "'nodes':[{'mesh':0,'scale':[3,3,3]},{%s,'extensions':{'KHR_lights_punctual':{'light':0}}}]%s"
#define PBR(metallic, roughness, more)                                                             \
    "'pbrMetallicRoughness':{'baseColorFactor':[0.8,0.5,0.2,1],'metallicFactor':" #metallic        \
    ",'roughnessFactor':" #roughness more "}"
#define SUN "'type':'directional','intensity':2"
/* Turns +Z by 0.6435 rad about Y, to (0.6, 0, 0.8). */
#define SLANTED "'rotation':[0,0.31622777,0,0.9486833]"

static const double BASE[3] = {0.8, 0.5, 0.2};
static const helve_vec3 ORIGIN = {0, 0, 0};
static const helve_vec3 SLANT = {0.6, 0, 0.8};
static const helve_vec3 FRONT = {0, 0, 1};

static helve_vec3 tone_mapped(helve_vec3 light) {
    const double least = fmin(light.x, fmin(light.y, light.z));
    const double offset = least < 0.08 ? least - least * least / 0.16 : 0.04;
    light = helve_sub(light, helve_v3(offset, offset, offset));
    const double peak = fmax(light.x, fmax(light.y, light.z));
    if (peak <= 0.76) {
        return srgb_codes(light);
    }
    const double mapped = 1 - 0.24 * 0.24 / (peak + 1 - 2 * 0.76);
    return srgb_codes(helve_lerp(helve_v3(mapped, mapped, mapped), helve_mul(light, mapped / peak),
                                 1 / (0.15 * (peak - mapped) + 1)));
}

/* The colour seen from +Z. */
static helve_vec3 expected(double metallic, double roughness, helve_vec3 normal,
                           helve_vec3 to_light, double lux) {
    const helve_vec3 halfway = helve_normalize(helve_add(to_light, FRONT));
    const double a2 = pow(roughness, 4);
    const double nl = helve_dot(normal, to_light);
    const double nv = normal.z;
    const double d = a2 / (HELVE_PI * pow(pow(helve_dot(normal, halfway), 2) * (a2 - 1) + 1, 2));
    const double v =
        1 / (nl + sqrt(a2 + (1 - a2) * nl * nl)) / (nv + sqrt(a2 + (1 - a2) * nv * nv));
    const double schlick = pow(1 - halfway.z, 5);
    helve_vec3 light = ORIGIN;
    for (int i = 0; i < 3; i++) {
        const double fresnel = 0.04 + 0.96 * schlick;
        const double dielectric = (1 - fresnel) * BASE[i] / HELVE_PI + fresnel * d * v;
        const double metal = (BASE[i] + (1 - BASE[i]) * schlick) * d * v;
        light = helve_with_component(light, i,
                                     (dielectric + (metal - dielectric) * metallic) * nl * lux);
    }
    return tone_mapped(light);
}

static helve_vec3 without_studio(stage *set, helve_vec3 point) {
    viewport_frame frame = studio_frame(set);
    frame.scene_lights_only = true;
    studio_shoot(&frame);
    return studio_color_at(set, point);
}

TEST(a_directional_light_is_reflected_as_the_gltf_formulas_say) {
    g_auto(stage) plastic = stage_load(LIT_SQUARE, NORMALS, PBR(0, 0.5, ""), SUN, SLANTED, "");
    assert_vec3_near(without_studio(&plastic, ORIGIN), expected(0, 0.5, FRONT, SLANT, 2), ROUNDING);
    g_auto(stage) metal = stage_load(LIT_SQUARE, "", PBR(1, 0.6, ""), SUN, SLANTED, "");
    assert_vec3_near(without_studio(&metal, ORIGIN), expected(1, 0.6, FRONT, SLANT, 2), ROUNDING);
    g_auto(stage) glare = stage_load(LIT_SQUARE, "", PBR(1, 0.5, ""), SUN, "'name':'ahead'", "");
    assert_vec3_near(without_studio(&glare, ORIGIN), expected(1, 0.5, FRONT, FRONT, 2), ROUNDING);
}

TEST(a_point_light_falls_off_with_the_square_and_ends_at_its_range) {
    g_auto(stage) set =
        stage_load(LIT_SQUARE, "", PBR(0, 1, ""), "'type':'point','intensity':8,'range':3",
                   "'translation':[0,0,2]", "");
    const double lux = 8 / 4.0 * (1 - pow(2 / 3.0, 4));
    assert_vec3_near(without_studio(&set, ORIGIN), expected(0, 1, FRONT, FRONT, lux), ROUNDING);
    assert_vec3_near(studio_color_at(&set, helve_v3(2.5, 0, 0)), ORIGIN, 0);
}

TEST(a_spot_light_is_full_inside_its_inner_cone_and_dark_outside_its_outer_one) {
    g_auto(stage) set =
        stage_load(LIT_SQUARE, "", PBR(0, 1, ""),
                   "'type':'spot','intensity':8,'spot':{'innerConeAngle':0.3,'outerConeAngle':0.7}",
                   "'translation':[0.025,-0.025,2]", "");
    assert_vec3_near(without_studio(&set, ORIGIN), expected(0, 1, FRONT, FRONT, 2), ROUNDING);
    assert_vec3_near(studio_color_at(&set, helve_v3(1.8, 0, 0)), ORIGIN, 0);
    const helve_vec3 to_light = helve_normalize(helve_v3(-1, 0, 2));
    const double cone = pow((to_light.z - cos(0.7)) / (cos(0.3) - cos(0.7)), 2);
    assert_vec3_near(studio_color_at(&set, helve_v3(1.025, -0.025, 0)),
                     expected(0, 1, FRONT, to_light, 8 * cone / 5), ROUNDING);
}

TEST(of_too_many_lights_those_that_matter_to_the_view_are_shown) {
    g_auto(stage) set = stage_load(LIT_SQUARE, "", PBR(0, 1, ""), "'type':'point','intensity':8",
                                   "'translation':[0,0,1e4]", "");
    int last = 1;
    for (int i = 0; i < 50; i++) {
        last = document_duplicate(set.doc, 1, NULL);
    }
    stage_move(&set, last, helve_v3(0, 0, 2));
    assert_vec3_near(without_studio(&set, ORIGIN), expected(0, 1, FRONT, FRONT, 2), ROUNDING);
}

TEST(a_normal_map_tilts_toward_the_right_and_top_of_its_image) {
    const uint8_t texel[4] = {178, 166, 238, 255};
    const helve_vec3 normal = helve_normalize(helve_v3(178 - 127.5, 166 - 127.5, 238 - 127.5));
    g_autofree char *texture = texture_members(texel, 1, 1);
    g_autofree char *more = g_strconcat(",", texture, NULL);
    const char *const attributes[] = {UVS_0, UVS_0 NORMALS, UVS_0 NORMALS TANGENTS};
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
        /* The light comes from (0.6, 0, 0.8), and then from (0, 0.6, 0.8). */
        const char *material = PBR(0, 1, "") ",'normalTexture':{'index':0}";
        g_auto(stage) right = stage_load(LIT_SQUARE, attributes[i], material, SUN, SLANTED, more);
        assert_vec3_near(without_studio(&right, ORIGIN), expected(0, 1, normal, SLANT, 2),
                         ROUNDING);
        g_auto(stage) top = stage_load(LIT_SQUARE, attributes[i], material, SUN,
                                       "'rotation':[-0.31622777,0,0,0.9486833]", more);
        assert_vec3_near(without_studio(&top, ORIGIN),
                         expected(0, 1, normal, helve_v3(0, 0.6, 0.8), 2), ROUNDING);
    }
}

TEST(roughness_is_the_green_of_its_map_and_metalness_the_blue) {
    g_autofree char *texture = texture_members((const uint8_t[]){0, 153, 204, 255}, 1, 1);
    g_autofree char *more = g_strconcat(",", texture, NULL);
    g_auto(stage) set =
        stage_load(LIT_SQUARE, UVS_0, PBR(1, 1, ",'metallicRoughnessTexture':{'index':0}"), SUN,
                   SLANTED, more);
    assert_vec3_near(without_studio(&set, ORIGIN), expected(0.8, 0.6, FRONT, SLANT, 2), ROUNDING);
}

TEST(emission_needs_no_light_and_a_hidden_light_sheds_none) {
    g_autofree char *texture = texture_members((const uint8_t[]){255, 255, 0, 255}, 1, 1);
    g_autofree char *more = g_strconcat(",", texture, NULL);
    g_auto(stage) set =
        stage_load(LIT_SQUARE, UVS_0, "'emissiveFactor':[0.5,0.25,1],'emissiveTexture':{'index':0}",
                   SUN, SLANTED, more);
    viewport_scene_set_hidden(set.scene, 1, true);
    assert_vec3_near(without_studio(&set, ORIGIN), tone_mapped(helve_v3(0.5, 0.25, 0)), ROUNDING);
}

TEST(occlusion_darkens_the_surroundings_light_but_not_a_lamps) {
    g_autofree char *texture = texture_members((const uint8_t[]){0, 255, 255, 255}, 1, 1);
    g_autofree char *more = g_strconcat(",", texture, NULL);
    g_auto(stage) open = stage_load(LIT_SQUARE, UVS_0, PBR(0, 1, ""), SUN, SLANTED, "");
    g_auto(stage) shut = stage_load(
        LIT_SQUARE, UVS_0, PBR(0, 1, "") ",'occlusionTexture':{'index':0}", SUN, SLANTED, more);
    assert_true(studio_sample(&shut, ORIGIN).y < studio_sample(&open, ORIGIN).y - 10);
    assert_vec3_near(without_studio(&shut, ORIGIN), expected(0, 1, FRONT, SLANT, 2), ROUNDING);
}

TEST(editing_a_light_shows_at_once_and_daylight_does_not_burn_the_picture_out) {
    g_auto(stage) set = stage_load(LIT_SQUARE, "", PBR(0, 1, ""), SUN, SLANTED, "");
    const helve_vec3 before = without_studio(&set, ORIGIN);
    document_light light = *document_get_light(set.doc, 0);
    light.intensity = 100000;
    assert_true(document_set_light(set.doc, 0, &light));
    const helve_vec3 after = without_studio(&set, ORIGIN);
    assert_true(after.x > before.x + 10 && after.z < after.x - 50);
}

TEST(a_cube_darkens_the_floor_on_one_side_and_leaves_no_acne_elsewhere) {
    g_auto(stage) set = stage_load(CUBES "'nodes':[{'mesh':0,'translation':[0,1,0]},"
                                         "{'mesh':0,'scale':[4,0.1,4],'translation':[0,-0.1,0]}]");
    helve_orbit_align(&set.camera, helve_axis(1));
    const helve_vec3 behind = {1.3, 0, -1.3};
    const helve_vec3 before = {-1.3, 0, 1.3};
    const helve_vec3 sunlit = studio_sample(&set, before);
    assert_true(studio_color_at(&set, behind).x < sunlit.x - 30);
    viewport_frame frame = studio_frame(&set);
    frame.hide_shadows = true;
    studio_shoot(&frame);
    assert_vec3_near(studio_color_at(&set, behind), sunlit, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_directional_light_is_reflected_as_the_gltf_formulas_say),
        cmocka_unit_test(a_point_light_falls_off_with_the_square_and_ends_at_its_range),
        cmocka_unit_test(a_spot_light_is_full_inside_its_inner_cone_and_dark_outside_its_outer_one),
        cmocka_unit_test(of_too_many_lights_those_that_matter_to_the_view_are_shown),
        cmocka_unit_test(a_normal_map_tilts_toward_the_right_and_top_of_its_image),
        cmocka_unit_test(roughness_is_the_green_of_its_map_and_metalness_the_blue),
        cmocka_unit_test(emission_needs_no_light_and_a_hidden_light_sheds_none),
        cmocka_unit_test(occlusion_darkens_the_surroundings_light_but_not_a_lamps),
        cmocka_unit_test(editing_a_light_shows_at_once_and_daylight_does_not_burn_the_picture_out),
        cmocka_unit_test(a_cube_darkens_the_floor_on_one_side_and_leaves_no_acne_elsewhere),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
