/* Usage: describe-edits SCENES FOLDER SEEDS
 * Edits each scene at random, saves the results under FOLDER, and prints for each a line of JSON
 * that says what the file should hold. tests/oracle checks that with other people's readers. */
#include "editor/document/support/edits.h"

#include <stdio.h>
#include <stdlib.h>

#define EDITS 30

static void print_text(const char *key, const char *text) {
    printf("\"%s\":\"", key);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') {
            printf("\\u%04x", (unsigned)*text);
        } else {
            putchar(*text);
        }
    }
    putchar('"');
}

static void print_numbers(const char *key, const double *numbers, int count) {
    printf(",\"%s\":[", key);
    for (int i = 0; i < count; i++) {
        printf("%s%s", i > 0 ? "," : "", document_format_number(numbers[i]).text);
    }
    putchar(']');
}

static void print_path(document_path path) {
    double *numbers = g_new(double, (size_t)path.key_count * 4 + 1);
    int count = 0;
    for (int i = 0; i < path.key_count; i++) {
        numbers[count++] = path.keys[i].time_s;
        for (int axis = 0; axis < 3; axis++) {
            numbers[count++] = helve_component(path.keys[i].value, axis);
        }
    }
    print_numbers("path", numbers, count);
    g_free(numbers);
}

static void print_node(const document *doc, int id) {
    const document_node *node = document_get_node(doc, id);
    printf("{\"index\":%d,", document_node_index(doc, id));
    print_text("name", node->name);
    const helve_mat4 world = document_world(doc, id);
    print_numbers("world", world.m, 16);
    const helve_bounds box = node->mesh ? node->mesh->bounds : helve_bounds_empty();
    print_numbers(
        "bounds",
        (const double[]){box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z},
        helve_bounds_is_empty(box) ? 0 : 6);
    const document_light *light = document_get_light(doc, node->light);
    const document_light l = light ? *light : (document_light){0};
    print_numbers("light",
                  (const double[]){l.intensity, l.range, l.inner_cone_rad, l.outer_cone_rad},
                  !light                          ? 0
                  : l.type == DOCUMENT_LIGHT_SPOT ? 4
                                                  : 2);
    const document_camera *camera = document_get_camera(doc, node->camera);
    const document_camera c = camera ? *camera : (document_camera){0};
    print_numbers("camera", (const double[]){c.orthographic ? c.xmag : c.yfov_rad, c.znear},
                  camera ? 2 : 0);
    const document_skin *skin = document_get_skin(doc, node->skin);
    printf(",\"joints\":[");
    for (int i = 0; skin && i < skin->joint_count; i++) {
        printf("%s%d", i > 0 ? "," : "", document_node_index(doc, skin->joints[i]));
    }
    putchar(']');
    print_path(document_get_path(doc, document_find_path(doc, id, DOCUMENT_EVERY_ANIMATION)));
    putchar('}');
}

static void print_scene(const document *doc, const char *original, const char *imported) {
    putchar('{');
    print_text("original", original);
    putchar(',');
    print_text("imported", imported);
    putchar(',');
    print_text("saved", document_file_path(doc));
    printf(",\"nodes\":[");
    const char *separator = "";
    for (int id = 0; id < document_node_count(doc); id++) {
        if (document_get_node(doc, id)) {
            fputs(separator, stdout);
            print_node(doc, id);
            separator = ",";
        }
    }
    puts("]}");
}

static bool edit_scene(const GPtrArray *scenes, guint index, const char *folder, guint seed) {
    random_source source = {index * 1000 + seed};
    const char *original = g_ptr_array_index(scenes, index);
    const char *imported = g_ptr_array_index(scenes, random_below(&source, (int)scenes->len));
    char *path =
        g_strdup_printf("%s/%u-%u.%s", folder, index, seed, (index + seed) % 2 ? "glb" : "gltf");
    g_autoptr(GError) error = NULL;
    g_autoptr(document) doc = document_open(original, NULL, &error);
    if (doc) {
        edit_at_random(doc, &source, EDITS, imported);
    }
    if (doc && document_save(doc, path, NULL, &error)) {
        print_scene(doc, original, imported);
    } else {
        fprintf(stderr, "%s\n", error->message);
    }
    g_free(path);
    return !error;
}

int main(int count, char **arguments) {
    if (count != 4) {
        fputs("Usage: describe-edits SCENES FOLDER SEEDS\n", stderr);
        return 2;
    }
    g_autoptr(GPtrArray) scenes = find_scenes(arguments[1]);
    const guint seeds = (guint)strtoul(arguments[3], NULL, 10);
    for (guint i = 0; i < scenes->len * seeds; i++) {
        if (!edit_scene(scenes, i / seeds, arguments[2], i % seeds)) {
            return 1;
        }
    }
    return 0;
}
