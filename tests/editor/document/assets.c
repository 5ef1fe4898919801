#include "document/read/meshopt.h"
#include "editor/document/support/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>
#include <meshoptimizer.h>
#include <webp/encode.h>

static const document_primitive *primitive_of(const document *doc, int node) {
    const document_mesh *mesh = document_get_node(doc, node)->mesh;
    assert_int_equal(mesh->primitive_count, 1);
    return mesh->primitives;
}

/* One node with one primitive, over one view of `data`. */
static const char *mesh_scene(const void *data, size_t size, const char *view,
                              const char *accessors, const char *primitive) {
    return format("{" ASSET ",'nodes':[{'mesh':0}],'meshes':[{'primitives':[{%s}]}],"
                  "'accessors':[%s],'bufferViews':[{'buffer':0,%s}],"
                  "'buffers':[{'byteLength':%zu,'uri':'%s'},{'byteLength':1000}]}",
                  primitive, accessors, view, size, data_uri(data, size));
}

TEST(strips_fans_and_loops_become_lists_with_the_same_winding) {
    static const struct {
        document_topology topology;
        const char *indices;
    } modes[] = {{DOCUMENT_POINTS, "01234"},       {DOCUMENT_LINES, "0123"},
                 {DOCUMENT_LINES, "0112233440"},   {DOCUMENT_LINES, "01122334"},
                 {DOCUMENT_TRIANGLES, "012"},      {DOCUMENT_TRIANGLES, "012132234"},
                 {DOCUMENT_TRIANGLES, "120230340"}};
    const float positions[15] = {0};
    for (size_t mode = 0; mode < G_N_ELEMENTS(modes); mode++) {
        g_autoptr(document) doc =
            open_json(mesh_scene(positions, sizeof positions, "'byteLength':60",
                                 "{'bufferView':0,'componentType':5126,'count':5,'type':'VEC3'}",
                                 format("'attributes':{'POSITION':0},'mode':%zu", mode)));
        const document_primitive *p = primitive_of(doc, 0);
        assert_int_equal(p->topology, modes[mode].topology);
        assert_int_equal(p->index_count, strlen(modes[mode].indices));
        for (uint32_t i = 0; i < p->index_count; i++) {
            assert_int_equal(p->indices[i], modes[mode].indices[i] - '0');
        }
    }
}

TEST(quantized_and_interleaved_attributes_become_floats) {
    const struct {
        int16_t position[4];
        int8_t normal[4];
        uint8_t color[4];
        uint16_t uv[2];
    } vertices[2] = {{{0}, {0}, {0}, {0}},
                     {{-3, 300, 7}, {-128, 127, 0}, {255, 51, 0}, {65535, 0}}};
    g_autoptr(document) doc = open_json(
        mesh_scene(vertices, sizeof vertices, "'byteLength':40,'byteStride':20",
                   "{'bufferView':0,'componentType':5122,'count':2,'type':'VEC3'},"
                   "{'bufferView':0,'byteOffset':8,'componentType':5120,'normalized':true,'count':"
                   "2,'type':'VEC3'},"
                   "{'bufferView':0,'byteOffset':12,'componentType':5121,'normalized':true,'count':"
                   "2,'type':'VEC3'},"
                   "{'bufferView':0,'byteOffset':16,'componentType':5123,'normalized':true,'count':"
                   "2,'type':'VEC2'}",
                   "'attributes':{'POSITION':0,'NORMAL':1,'COLOR_0':2,'TEXCOORD_1':3},'mode':1"));
    const document_primitive *p = primitive_of(doc, 0);
    assert_memory_equal(p->positions + 3, ((float[]){-3, 300, 7}), 3 * sizeof(float));
    assert_memory_equal(p->normals + 3, ((float[]){-1, 1, 0}), 3 * sizeof(float));
    assert_memory_equal(p->colors + 4, ((float[]){1, 0.2F, 0, 1}), 4 * sizeof(float));
    assert_memory_equal(p->texcoords[1] + 2, ((float[]){1, 0}), 2 * sizeof(float));
    assert_null(p->texcoords[0]);
    assert_vec3_near(p->bounds.min, helve_v3(-3, 0, 0), 0);
    assert_vec3_near(p->bounds.max, helve_v3(0, 300, 7), 0);
}

static const char *meshopt_scene(const uint8_t *packed, size_t size, int stride) {
    return replaced(
        mesh_scene(packed, size,
                   format("'byteLength':36,'extensions':{'EXT_meshopt_compression':{'buffer':0,"
                          "'byteLength':%zu,'byteStride':%d,'count':3,'mode':'ATTRIBUTES'}}",
                          size, stride),
                   "{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3',"
                   "'min':[1,2,3],'max':[7,8,9]}",
                   "'attributes':{'POSITION':0}"),
        "'buffer':0", "'buffer':1");
}

TEST(meshopt_data_is_decoded_refused_or_stood_in_for) {
    const float positions[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    uint8_t packed[512];
    meshopt_encodeVertexVersion(0);
    const size_t size = meshopt_encodeVertexBuffer(packed, sizeof packed, positions, 3, 12);
    g_autoptr(document) doc = open_json(meshopt_scene(packed, size, 12));
    assert_memory_equal(primitive_of(doc, 0)->positions, positions, sizeof positions);
    assert_refused(meshopt_scene(packed, size, 13), DOCUMENT_ERROR_BROKEN, "its mode forbids");
    assert_refused(meshopt_scene(packed, size / 2, 12), DOCUMENT_ERROR_BROKEN, "damaged");

    g_autoptr(document) unknown = open_json(
        replaced(meshopt_scene(packed, size, 12), "EXT_meshopt_compression", "ACME_squeeze"));
    assert_int_equal(primitive_of(unknown, 0)->index_count, 36);
    assert_vec3_near(primitive_of(unknown, 0)->bounds.max, helve_v3(7, 8, 9), 0);
    assert_contains(document_warning(unknown, 0), "ACME_squeeze is not shown");
}

static const char *draco_scene(const char *data, size_t size) {
    return mesh_scene(data, size, format("'byteLength':%zu", size),
                      "{'componentType':5126,'count':3,'type':'VEC3'}",
                      "'attributes':{'POSITION':0},'extensions':{'KHR_draco_mesh_compression':{'"
                      "bufferView':0,'attributes':{'POSITION':0}}}");
}

TEST(damaged_draco_data_is_refused) {
    assert_refused(draco_scene("DRACO\2\2\1\1\0\0", 12), DOCUMENT_ERROR_BROKEN,
                   "has damaged Draco data");
}

TEST(sparse_morph_targets_apply_at_the_weights_of_the_node_or_else_the_mesh) {
    g_autoptr(document) doc = open_workshop();
    assert_near(primitive_of(doc, FLAG)->positions[8], 2, 0);
    assert_near(primitive_of(doc, PENNANT)->positions[8], 0.5, 0);
    assert_near(primitive_of(doc, PENNANT)->bounds.max.z, 0.5, 0);
    assert_near(primitive_of(doc, CART)->positions[8], 0, 0);
}

TEST(skins_and_instances_are_ready_to_draw) {
    g_autoptr(document) doc = open_workshop();
    const document_skin *skin = document_get_skin(doc, document_get_node(doc, CLOTH)->skin);
    const helve_mat4 knee = document_world(doc, skin->joints[1]);
    assert_mat4_near(helve_mat4_multiply(&knee, &skin->inverse_binds[1]), helve_mat4_identity(), 0);
    assert_near(primitive_of(doc, CLOTH)->joints[5], 1, 0);
    assert_near(primitive_of(doc, CLOTH)->weights[5], 0.5, 0);
    const document_node *nails = document_get_node(doc, NAILS);
    assert_int_equal(nails->instance_count, 3);
    assert_vec3_near(helve_mat4_column(&nails->instances[2], 3), helve_v3(-3, 2, 0), 0);

    g_autoptr(document) lame = open_json(replaced(workshop_text(), "[7, 8]", "[7]"));
    assert_int_equal(document_get_node(lame, CLOTH)->skin, DOCUMENT_NONE);
    assert_contains(saved_text(lame), "'skin': 0");
}

TEST(a_material_has_its_sampler_and_texture_transform) {
    g_autoptr(document) doc = open_workshop();
    const document_material *material = primitive_of(doc, BENCH)->material;
    assert_near(material->base_color[2], 0.25, 0);
    assert_int_equal(material->alpha_mode, DOCUMENT_ALPHA_MASK);
    const document_texture *texture = &material->base_color_texture;
    assert_int_equal(texture->mag_filter, 9728);
    assert_int_equal(texture->wrap_s, 33071);
    assert_int_equal(texture->wrap_t, 10497);
    /* (1, 1) is scaled to (2, 3), turned a quarter to (3, -2), and shifted. */
    const float *m = texture->uv_transform;
    assert_vec2_near(helve_v2(m[0] + m[3] + m[6], m[1] + m[4] + m[7]), helve_v2(3.5, -2), 1e-6);
    document_pixels pixels;
    assert_true(document_decode_image(texture->image, &pixels, NULL));
    assert_true(pixels.width == 2 && pixels.height == 1);
    assert_memory_equal(pixels.rgba, "\xff\0\0\xff\0\x80\xff\xff", 8);
    g_free(pixels.rgba);
    assert_int_equal(primitive_of(doc, FLAG)->material->id, 0);
}

TEST(a_specular_glossiness_material_shows_its_diffuse_part) {
    g_autoptr(document) doc = open_json(replaced(
        workshop_text(), "'materials': [",
        "'materials': "
        "[{'extensions':{'KHR_materials_unlit':{},'KHR_materials_pbrSpecularGlossiness'"
        ":{'diffuseFactor':[0,0.5,0,1],'diffuseTexture':{'index':0},'glossinessFactor':0.25}}},"));
    const document_material *material = primitive_of(doc, BENCH)->material;
    assert_true(material->unlit && material->base_color_texture.image);
    assert_vec3_near(helve_v3(material->base_color[1], material->metallic, material->roughness),
                     helve_v3(0.5, 0, 0.75), 0);
}

static document *open_with_picture(void) {
    return open_json(replaced(workshop_text(), "'images': [", "'images': [{'uri':'picture'},"));
}

static void check_orange_picture(const uint8_t *file, size_t size) {
    write_bytes("picture", file, size);
    g_autoptr(document) doc = open_with_picture();
    const document_image *image = primitive_of(doc, BENCH)->material->base_color_texture.image;
    document_pixels pixels;
    assert_true(document_decode_image(image, &pixels, NULL));
    assert_vec3_near(helve_v3(pixels.rgba[0], pixels.rgba[1], pixels.rgba[2]),
                     helve_v3(250, 120, 10), 4);
    assert_int_equal(pixels.rgba[3], 255);
    g_free(pixels.rgba);

    write_bytes("picture", file, 20);
    g_autoptr(GError) error = NULL;
    assert_false(document_decode_image(image, &pixels, &error));
    assert_contains(error->message, "scene.gltf: the image 'picture' cannot be shown: ");
}

TEST(jpeg_and_webp_decode_and_damaged_ones_say_so) {
    uint8_t orange[] = {250, 120, 10};
    uint8_t *file = NULL;
    const size_t webp_size = WebPEncodeLosslessRGB(orange, 1, 1, 3, &file);
    check_orange_picture(file, webp_size);
    WebPFree(file);

    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned long jpeg_size = 0;
    file = NULL;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &jpeg_size);
    jpeg.image_width = jpeg.image_height = 1;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_scanlines(&jpeg, (JSAMPROW[]){orange}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    check_orange_picture(file, jpeg_size);
    free(file);
}

TEST(a_missing_image_gives_one_warning_and_no_texture_and_is_still_saved) {
    g_autoptr(document) complete = open_workshop();
    g_autoptr(document) doc = open_with_picture();
    assert_null(primitive_of(doc, BENCH)->material->base_color_texture.image);
    const int last = document_warning_count(complete);
    assert_int_equal(document_warning_count(doc), last + 1);
    assert_string_equal(document_warning(doc, last),
                        "scene.gltf: the image \"picture\" is not shown: there is no such file.");
    assert_string_equal(saved_text(doc), read_text("scene.gltf"));
}

TEST(an_image_that_was_decoded_ahead_is_handed_over_once_and_survives_an_import) {
    static const uint8_t red[4] = {255, 0, 0, 255};
    uint8_t *webp = NULL;
    const size_t size = WebPEncodeLosslessRGBA(red, 1, 1, 4, &webp);
    write_bytes("red.webp", webp, size);
    WebPFree(webp);
    GString *text = g_string_new(workshop_text());
    const char *uri = strstr(text->str, "data:image/png");
    const gssize start = uri - text->str;
    g_string_insert(g_string_erase(text, start, (gssize)strcspn(uri, "\"")), start, "red.webp");
    g_autoptr(document) doc = open_json(text->str);
    g_string_free(text, true);
    document_decode_ahead(doc, NULL);
    document *other = open_file("scene.gltf");
    document_decode_ahead(other, NULL);
    assert_int_equal(remove("red.webp"), 0);
    document_import(doc, other, DOCUMENT_NONE, NULL);

    const document_image *image =
        primitive_of(doc, WORKSHOP_NODES + BENCH)->material->base_color_texture.image;
    document_pixels pixels;
    assert_true(document_decode_image(image, &pixels, NULL));
    assert_memory_equal(pixels.rgba, red, sizeof red);
    g_free(pixels.rgba);
    assert_false(document_decode_image(image, &pixels, NULL));
}

TEST(draco_data_that_states_too_many_faces_is_refused_before_it_is_decoded) {
    /* Each has 2^28 faces: by Edgebreaker, in sequence, and in sequence after empty metadata. */
    assert_refused(draco_scene("DRACO\2\2\1\1\0\0\0\3\x80\x80\x80\x80\1", 18), DOCUMENT_ERROR_LIMIT,
                   "bytes of decoded data");
    assert_refused(draco_scene("DRACO\2\2\1\0\0\0\x80\x80\x80\x80\1\3", 17), DOCUMENT_ERROR_LIMIT,
                   "bytes of decoded data");
    assert_refused(draco_scene("DRACO\2\2\1\0\0\x80\0\0\0\x80\x80\x80\x80\1\3", 20),
                   DOCUMENT_ERROR_LIMIT, "bytes of decoded data");
}

TEST(a_ktx2_texture_gives_one_warning_and_a_plain_material_and_is_still_saved) {
    write_bytes("bricks.ktx2", "\xABKTX 20\xBB\r\n\x1A\n", 12);
    write_json("scene.gltf",
               "{" ASSET ",'extensionsUsed':['KHR_texture_basisu'],"
               "'extensionsRequired':['KHR_texture_basisu'],'images':[{'uri':'bricks.ktx2'}],"
               "'textures':[{'extensions':{'KHR_texture_basisu':{'source':0}}}],"
               "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
               "'accessors':[{'componentType':5126,'type':'VEC3','count':3}],"
               "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'material':0}]}],"
               "'nodes':[{'mesh':0}]}");
    g_autoptr(document) doc = open_file("scene.gltf");
    assert_null(primitive_of(doc, 0)->material->base_color_texture.image);
    assert_int_equal(document_warning_count(doc), 1);
    assert_contains(document_warning(doc, 0), "KHR_texture_basisu");
    assert_string_equal(saved_text(doc), read_text("scene.gltf"));
}

TEST(the_highest_index_restarts_a_strip_in_a_file_that_says_so) {
    const struct {
        float positions[15];
        uint8_t indices[8];
    } data = {{0}, {0, 1, 255, 2, 3, 4, 255, 0}};
    const char *text = mesh_scene(
        &data, sizeof data, "'byteLength':68",
        "{'bufferView':0,'componentType':5126,'count':5,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':60,'componentType':5121,'count':8,'type':'SCALAR'}",
        "'attributes':{'POSITION':0},'indices':1,'mode':3");
    assert_refused(text, DOCUMENT_ERROR_BROKEN, "has the index 255");
    static const char *const names[] = {"EXT_mesh_primitive_restart", "KHR_mesh_primitive_restart"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(document) doc = open_json(
            replaced(text, "'nodes'", format("'extensionsUsed':['%s'],'nodes'", names[i])));
        assert_int_equal(primitive_of(doc, 0)->index_count, 6);
        assert_memory_equal(primitive_of(doc, 0)->indices, ((uint32_t[]){0, 1, 2, 3, 3, 4}), 24);
    }
}

/* The encoder of meshoptimizer 1.3 made this of the numbers below. It uses each channel mode. */
TEST(version_1_of_meshopt_attributes_is_decoded) {
    size_t size = 0;
    g_autofree uint8_t *packed = g_base64_decode(
        "oam1rv8CARAAZogADd8P8XgPFBQWFhsbHR08ACIiJCQqBmZmZmZmZmZmZmZmZmZmZmZmZmYAAAAAFRVV"
        "VVVVVVVVVVUAAACZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZkAJbHZHc2pIVX1"
        "wQmtvTnRhcUR+f1tSYE1FeHpDd2Z8eVlcRldjWlhAJ0m6lFyyQW+fUb1MZKpGt5dZtURsok6/j2GtQ7S"
        "aVrhHaaVLvJJegDy2sKojnRcRCoQCSE7U22FobfT6/riyLCWfGRKMBgBGTVLZ32ZscsAbrMs9xnGXYCh"
        "POUH1kuQj07TCOg7pH9ewRr4KbRtcLEs9RfGXYKfAMNLLqjfZxKK+4MJbuafJ1LKu0M0rtlfGJL1fQN2"
        "7pkhWNK1PTy00QAAAAAAAAAAAABg6gAAcAAAAAAAAgEyAA==",
        &size);
    uint32_t words[40][4];
    assert_int_equal(decode_meshopt_attributes(words, 40, 16, packed, size), 0);
    for (uint32_t i = 0; i < 40; i++) {
        const uint32_t wanted[] = {i * i % 7 == 1 ? i : 0, i * 131 | (60000 - i * 77) << 16,
                                   (i * i * 37 % 256) << 5 | 7 << 20,
                                   (uint32_t)(UINT64_C(2654435761) * i * i)};
        assert_memory_equal(words[i], wanted, sizeof wanted);
    }
    for (size_t cut = 0; cut < size; cut++) {
        assert_int_not_equal(decode_meshopt_attributes(words, 40, 16, packed, cut), 0);
    }
}

TEST(the_colour_filter_of_meshopt_gives_red_green_and_blue) {
    /* In four bits: Y 7, Co 6 and Cg -1 are 14, 6 and 2 of 15; an alpha of 5 of 7 is 11. */
    const uint8_t coded[3][4] = {{7, 6, 0xff, 8 | 5}};
    uint8_t packed[512];
    meshopt_encodeVertexVersion(0);
    const size_t size = meshopt_encodeVertexBuffer(packed, sizeof packed, coded, 3, 4);
    g_autoptr(document) doc = open_json(replaced(
        mesh_scene(
            packed, size,
            format(
                "'byteLength':12,'extensions':{'KHR_meshopt_compression':{'buffer':0,'byteLength':"
                "%zu,'byteStride':4,'count':3,'mode':'ATTRIBUTES','filter':'COLOR'}}",
                size),
            "{'componentType':5126,'count':3,'type':'VEC3'},"
            "{'bufferView':0,'componentType':5121,'normalized':true,'count':3,'type':'VEC4'}",
            "'attributes':{'POSITION':0,'COLOR_0':1}"),
        "'buffer':0", "'buffer':1"));
    static const double wanted[] = {14, 6, 2, 11};
    for (int i = 0; i < 4; i++) {
        assert_near(primitive_of(doc, 0)->colors[i], wanted[i] / 15, 1e-6);
    }
    uint16_t wide[4] = {500, (uint16_t)-300, 100, 512 | 511};
    decode_meshopt_colors(wide, 1, sizeof wide);
    assert_memory_equal(wide, ((uint16_t[]){6406, 38437, 44843, 65535}), sizeof wide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(strips_fans_and_loops_become_lists_with_the_same_winding),
        FILE_TEST(quantized_and_interleaved_attributes_become_floats),
        FILE_TEST(meshopt_data_is_decoded_refused_or_stood_in_for),
        FILE_TEST(damaged_draco_data_is_refused),
        FILE_TEST(sparse_morph_targets_apply_at_the_weights_of_the_node_or_else_the_mesh),
        FILE_TEST(skins_and_instances_are_ready_to_draw),
        FILE_TEST(a_material_has_its_sampler_and_texture_transform),
        FILE_TEST(a_specular_glossiness_material_shows_its_diffuse_part),
        FILE_TEST(jpeg_and_webp_decode_and_damaged_ones_say_so),
        FILE_TEST(a_missing_image_gives_one_warning_and_no_texture_and_is_still_saved),
        FILE_TEST(an_image_that_was_decoded_ahead_is_handed_over_once_and_survives_an_import),
        FILE_TEST(draco_data_that_states_too_many_faces_is_refused_before_it_is_decoded),
        FILE_TEST(a_ktx2_texture_gives_one_warning_and_a_plain_material_and_is_still_saved),
        FILE_TEST(the_highest_index_restarts_a_strip_in_a_file_that_says_so),
        FILE_TEST(version_1_of_meshopt_attributes_is_decoded),
        FILE_TEST(the_colour_filter_of_meshopt_gives_red_green_and_blue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
