/* What edits do to extensions, case by case. every_row.c covers each kind of reference. */
#include "editor/document/support/fixture.h"

#include <string.h>

#define DOOR                                                                                       \
    "{" ASSET ",'scenes':[{'nodes':[0]}],'extensionsUsed':['KHR_physics_rigid_bodies'],"           \
    "'nodes':[{'name':'Door','children':[1,2]},{'name':'Frame'},{'name':'Leaf','extensions':"      \
    "{'KHR_physics_rigid_bodies':{'motion':{},'joint':{'connectedNode':1,'joint':0}}}}],"          \
    "'extensions':{'KHR_physics_rigid_bodies':{'physicsJoints':[{}]}}}"

/* One channel, whose pointer is an argument. */
#define POINTED_AT                                                                                 \
    "'accessors':[{'componentType':5126,'count':1,'type':'SCALAR'}],'animations':[{'samplers':"    \
    "[{'input':0,'output':0}],'channels':[{'sampler':0,'target':{'path':'pointer','extensions':"   \
    "{'KHR_animation_pointer':{'pointer':'%s'}}}}]}]"

static const char *last_warning(const document *doc) {
    const int count = document_warning_count(doc);
    return count > 0 ? document_warning(doc, count - 1) : "";
}

static int import_json(document *doc, const char *text, GError **error) {
    write_json("props/prop.gltf", text);
    return document_import(doc, open_file("props/prop.gltf"), DOCUMENT_NONE, error);
}

TEST(a_copy_links_to_its_own_parts_and_shares_what_was_not_copied) {
    g_autoptr(document) doc = open_json(DOOR);
    document_duplicate(doc, 0, NULL);
    assert_contains(saved_text(doc), "'connectedNode':4");
    document_undo(doc);
    document_duplicate(doc, 2, NULL);
    assert_int_equal(count_of(saved_text(doc), "'connectedNode':1"), 2);
}

TEST(a_copy_has_its_own_levels_of_detail_which_go_with_it) {
    const char *text = "{" ASSET ",'scenes':[{'nodes':[0]}],'nodes':[{'extensions':{'MSFT_lod':"
                       "{'ids':[1]}}},{'name':'far'}]}";
    g_autoptr(document) doc = open_json(text);
    const int copy = document_duplicate(doc, 0, NULL);
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    assert_contains(read_text("saved.gltf"), "'ids':[3]");
    assert_int_equal(document_shown_nodes(saved).count, 2);
    assert_true(delete_node(saved, copy));
    assert_string_equal(saved_text(saved), quoted(text));
}

TEST(a_copied_skeleton_has_its_own_springs) {
    g_autoptr(document) doc = open_json(
        "{" ASSET ",'nodes':[{'children':[1]},{},{}],'extensions':{'VRMC_springBone':{'colliders':"
        "[{'node':1},{'node':2}],'colliderGroups':[{'colliders':[0]},{'colliders':[1]}],'springs':"
        "[{'joints':[{'node':0},{'node':1}],'colliderGroups':[0,1]}]}}}");
    document_duplicate(doc, 0, NULL);
    assert_contains(saved_text(doc), "{'joints':[{'node':3},{'node':4}],'colliderGroups':[2,1]}");
    assert_true(delete_node(doc, 0));
    assert_contains(saved_text(doc),
                    "'springs':[{'joints':[{'node':1},{'node':2}],'colliderGroups':[1,0]}]");
}

TEST(a_copied_light_is_animated_as_its_original_is_and_the_channel_goes_with_it) {
    const char *text =
        format("{" ASSET ",'nodes':[{'extensions':{'KHR_lights_punctual':{'light':0}}}],"
               "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'point'}]}}," POINTED_AT "}",
               "/extensions/KHR_lights_punctual/lights/0/intensity");
    g_autoptr(document) doc = open_json(text);
    const int copy = document_duplicate(doc, 0, NULL);
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    assert_contains(read_text("saved.gltf"), "lights/1/intensity");
    assert_true(delete_node(saved, copy));
    assert_string_equal(saved_text(saved), quoted(text));
}

TEST(deleting_a_node_takes_the_joint_that_needs_it_and_the_pointer_into_that_with_a_warning) {
    const char *pointed =
        format(POINTED_AT ",'scenes'",
               "/nodes/2/extensions/KHR_physics_rigid_bodies/joint/enableCollision");
    g_autoptr(document) doc = open_json(replaced(DOOR, "'scenes'", pointed));
    assert_true(delete_node(doc, 1));
    assert_string_equal(last_warning(doc),
                        "Leaf has lost the part of KHR_physics_rigid_bodies that needed Frame.");
    assert_contains(saved_text(doc), "{'KHR_physics_rigid_bodies':{'motion':{}}}");
    assert_null(strstr(saved_text(doc), "animations"));
}

TEST(a_trigger_loses_a_part_that_is_moved_out_from_under_it) {
    g_autoptr(document) doc = open_json(
        "{" ASSET ",'nodes':[{'children':[1,2],'extensions':{'OMI_physics_body':{'trigger':"
        "{'nodes':[1,2]}}}},{},{}]}");
    assert_true(document_reparent(doc, 2, 1, NULL));
    assert_contains(saved_text(doc), "'nodes':[1,2]");
    assert_int_equal(document_warning_count(doc), 0);
    assert_true(document_reparent(doc, 2, DOCUMENT_NONE, NULL));
    assert_contains(last_warning(doc), "no longer a part of the trigger");
    assert_contains(saved_text(doc), "'trigger':{'nodes':[1]}");
}

#define PAINTED(variants)                                                                          \
    "{" ASSET ",'nodes':[{'mesh':0}],'materials':[{}],'meshes':[{'primitives':[{'attributes':{},"  \
    "'extensions':{'KHR_materials_variants':{'mappings':[{'material':0,'variants':[0]}]}}}]}],"    \
    "'extensions':{'KHR_materials_variants':{'variants':[" variants "]}}}"

TEST(variants_are_merged_by_name) {
    g_autoptr(document) doc = open_json(PAINTED("{'name':'red'},{'name':'blue'}"));
    import_json(doc, PAINTED("{'name':'blue'},{'name':'green'}"), NULL);
    assert_contains(saved_text(doc),
                    "'variants':[{'name':'red'},{'name':'blue'},{'name':'green'}]");
    assert_contains(saved_text(doc), "{'material':0,'variants':[1]}");
}

#define HINGED(stage)                                                                              \
    "{" ASSET ",'nodes':[{'extensions':{'AGI_articulations':{'articulationName':'lid'}}}],"        \
    "'extensions':{'AGI_articulations':{'articulations':[{'name':'lid','stages':'" stage "'}]}}}"

TEST(an_imported_articulation_gets_another_name_if_a_different_one_has_its_own) {
    g_autoptr(document) doc = open_json(HINGED("x"));
    import_json(doc, HINGED("x"), NULL);
    import_json(doc, HINGED("y"), NULL);
    assert_int_equal(count_of(saved_text(doc), "'articulationName':'lid'"), 2);
    assert_contains(saved_text(doc), "'articulationName':'lid_2'");
    assert_contains(saved_text(doc), "'x'},{'name':'lid_2','stages':'y'}]");
}

#define WORLD(gravity, gain)                                                                       \
    "{" ASSET ",'scenes':[{'extensions':{'KHR_audio_emitter':{'emitters':[0]}}}],'extensions':"    \
    "{'OMI_physics_gravity':{'gravity':" gravity                                                   \
    "},'KHR_audio_emitter':{'emitters':[{'gain':" gain "}]}}}"

TEST(an_import_adds_its_sounds_to_the_scene_and_does_not_replace_its_settings_unasked) {
    g_autoptr(document) doc = open_json(WORLD("9", "1"));
    g_autoptr(GError) error = NULL;
    document_ask_first(doc, true);
    assert_int_equal(import_json(doc, WORLD("2", "0.5"), &error), DOCUMENT_NONE);
    assert_int_equal(error->code, DOCUMENT_ERROR_NEEDS_CONSENT);
    assert_contains(error->message, "without OMI_physics_gravity");
    const int group = import_json(doc, WORLD("9", "0.5"), NULL);
    assert_contains(saved_text(doc), "'emitters':[0,1]");
    assert_true(delete_node(doc, group));
    assert_string_equal(saved_text(doc), quoted(WORLD("9", "1")));
}

TEST(an_imports_credit_stays_as_long_as_any_of_its_nodes) {
    g_autoptr(document) doc = document_new();
    const int group =
        import_json(doc,
                    "{'asset':{'version':'2.0','copyright':'CC-BY \\'Ada\\'','extras':{'id':1.50},"
                    "'extensions':{'KHR_xmp_json_ld':{'packet':0}}},'nodes':[{}],"
                    "'extensions':{'KHR_xmp_json_ld':{'packets':[{'dc:title':'Chair'}]}}}",
                    NULL);
    g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
    assert_true(document_reparent(saved, 0, DOCUMENT_NONE, NULL) && delete_node(saved, group));
    static const char *const kept[] = {"'CC-BY \\'Ada\\''", "1.50", "'packet': 0", "Chair"};
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        assert_int_equal(count_of(saved_text(saved), kept[i]), 1);
    }
    assert_true(delete_node(saved, 0));
    assert_null(strstr(saved_text(saved), "Chair"));
}

#define LINKED                                                                                     \
    "{" ASSET ",'nodes':[{'children':[1],'extensions':{'ACME_link':{'to':1,'gain':0.5}}},{},{}]}"

TEST(an_edit_asks_or_warns_before_an_unknown_extension_would_point_wrongly) {
    g_autoptr(document) doc = open_json(LINKED);
    document_ask_first(doc, true);
    g_autoptr(GError) error = NULL;
    assert_false(document_delete(doc, (document_ids){(const int[]){1}, 1}, &error));
    assert_true(g_error_matches(error, DOCUMENT_ERROR, DOCUMENT_ERROR_NEEDS_CONSENT));
    assert_int_equal(document_duplicate(doc, 0, NULL), DOCUMENT_NONE);
    assert_int_equal(import_json(doc, LINKED, NULL), DOCUMENT_NONE);
    assert_false(document_is_modified(doc));
    assert_true(delete_node(doc, document_duplicate(doc, 1, NULL)) && delete_node(doc, 2));

    document_ask_first(doc, false);
    const int copy = document_duplicate(doc, 0, NULL);
    assert_contains(last_warning(doc), "In the copy, the extension ACME_link may point at");
    assert_true(delete_node(doc, copy) && delete_node(doc, 1));
    assert_contains(last_warning(doc), "ACME_link may be left pointing at a node that is deleted");
}

TEST(a_behaviour_graph_or_binary_building_data_keeps_every_index) {
    static const char *const holders[] = {
        "'nodes':[{},{'name':'last'}],'extensions':{'KHR_interactivity':{'graphs':[{}]}}",
        "'nodes':[{},{'name':'last','extensions':{'GRIFFEL_bim_data':{'bufferView':9}}}]"};
    for (size_t i = 0; i < G_N_ELEMENTS(holders); i++) {
        g_autoptr(document) doc = open_json(format("{" ASSET ",%s}", holders[i]));
        assert_true(delete_node(doc, 0));
        assert_contains(last_warning(doc), "may be left pointing");
        assert_contains(saved_text(doc), "'nodes':[{},{'name':'last'");
    }
}

TEST(an_import_leaves_no_pointer_into_an_extension_that_it_drops) {
    const char *pointed = format(POINTED_AT ",'nodes'", "/nodes/0/extensions/ACME_link/gain");
    g_autoptr(document) doc = document_new();
    import_json(doc, replaced(LINKED, "'nodes'", pointed), NULL);
    assert_null(strstr(saved_text(doc), "ACME"));
    assert_null(strstr(saved_text(doc), "accessors"));
}

#define ONE_ROOT                                                                                   \
    "{" ASSET ",'extensionsUsed':['GODOT_single_root'],'scene':0,'scenes':[{'nodes':[0]}],"        \
    "'nodes':[{'children':[1]},{}]}"

TEST(a_promise_of_one_root_lasts_exactly_as_long_as_it_is_kept) {
    g_autoptr(document) doc = open_json(ONE_ROOT);
    move_to(doc, 1, helve_v3(1, 0, 0));
    document_add(doc, DOCUMENT_EMPTY, 0, NULL);
    assert_contains(saved_text(doc), "GODOT_single_root");
    for (int edit = 0; edit < 4; edit++) {
        if (edit == 0) {
            move_to(doc, 0, helve_v3(1, 0, 0));
        } else {
            assert_true(edit == 1   ? document_duplicate(doc, 0, NULL) > 0
                        : edit == 2 ? document_reparent(doc, 1, DOCUMENT_NONE, NULL)
                                    : delete_node(doc, 0));
        }
        assert_null(strstr(saved_text(doc), "extensionsUsed"));
        document_undo(doc);
        assert_contains(saved_text(doc), "GODOT_single_root");
    }
    assert_contains(last_warning(doc), "GODOT_single_root is left out");
    g_autoptr(document) level = document_new();
    import_json(level, ONE_ROOT, NULL);
    assert_null(strstr(saved_text(level), "GODOT"));
}

TEST(stated_bounds_are_withdrawn_from_the_scenes_that_changed) {
    g_autoptr(document) doc = open_json(
        "{" ASSET
        ",'extensionsUsed':['FB_geometry_metadata'],'nodes':[{'children':[2]},{},{}],'scenes':["
        "{'nodes':[0],'extensions':{'FB_geometry_metadata':{'vertexCount':7}}},"
        "{'nodes':[1],'extensions':{'FB_geometry_metadata':{'vertexCount':8}}}]}");
    document_rename(doc, 1, "same");
    move_to(doc, 2, helve_v3(1, 0, 0));
    assert_contains(saved_text(doc), "[{'nodes':[0]},{'nodes':[1],'extensions':{'FB_");
    assert_true(delete_node(doc, 1));
    assert_null(strstr(saved_text(doc), "FB_geometry"));
}

TEST(a_file_that_an_unknown_extension_names_stays_within_reach) {
    const char *text =
        "{" ASSET ",'nodes':[{'extensions':{'ACME_sound':{'clips':[{'uri':'hum.wav'}]}}}]}";
    write_json("props/hum.wav", "hum");
    g_autoptr(document) level = document_new();
    import_json(level, text, NULL);
    assert_contains(saved_text(level), "'uri': 'props/hum.wav'");
    g_autoptr(document) prop = open_file("props/prop.gltf");
    assert_string_equal(saved_text(prop), quoted(text));
    assert_string_equal(read_text("hum.wav"), "hum");
}

TEST(an_import_is_refused_if_its_data_would_lose_its_source) {
    static const char *const sources[][2] = {
        {",'extensions':{'ACME_packed':{'from':1}}", ""},
        {"", ",'extensions':{'MPEG_buffer_circular':{'media':7}}"}};
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        const char *text =
            format("{" ASSET ",'nodes':[{'extensions':{'EXT_lights_ies':{'light':0}}}],"
                   "'extensions':{'EXT_lights_ies':{'lights':[{'bufferView':0}]}},"
                   "'bufferViews':[{'buffer':0,'byteLength':4%s}],'buffers':[{'byteLength':4%s}]}",
                   sources[i][0], sources[i][1]);
        g_autoptr(document) doc = document_new();
        g_autoptr(GError) error = NULL;
        assert_int_equal(import_json(doc, text, &error), DOCUMENT_NONE);
        assert_contains(error->message, "bufferViews[0] has its data from an extension");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(a_copy_links_to_its_own_parts_and_shares_what_was_not_copied),
        FILE_TEST(a_copy_has_its_own_levels_of_detail_which_go_with_it),
        FILE_TEST(a_copied_skeleton_has_its_own_springs),
        FILE_TEST(a_copied_light_is_animated_as_its_original_is_and_the_channel_goes_with_it),
        FILE_TEST(
            deleting_a_node_takes_the_joint_that_needs_it_and_the_pointer_into_that_with_a_warning),
        FILE_TEST(a_trigger_loses_a_part_that_is_moved_out_from_under_it),
        FILE_TEST(variants_are_merged_by_name),
        FILE_TEST(an_imported_articulation_gets_another_name_if_a_different_one_has_its_own),
        FILE_TEST(an_import_adds_its_sounds_to_the_scene_and_does_not_replace_its_settings_unasked),
        FILE_TEST(an_imports_credit_stays_as_long_as_any_of_its_nodes),
        FILE_TEST(an_edit_asks_or_warns_before_an_unknown_extension_would_point_wrongly),
        FILE_TEST(a_behaviour_graph_or_binary_building_data_keeps_every_index),
        FILE_TEST(an_import_leaves_no_pointer_into_an_extension_that_it_drops),
        FILE_TEST(a_promise_of_one_root_lasts_exactly_as_long_as_it_is_kept),
        FILE_TEST(stated_bounds_are_withdrawn_from_the_scenes_that_changed),
        FILE_TEST(a_file_that_an_unknown_extension_names_stays_within_reach),
        FILE_TEST(an_import_is_refused_if_its_data_would_lose_its_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
