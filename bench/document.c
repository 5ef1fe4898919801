/* Times opening, editing and saving a scene of many nodes, in a temporary folder.
 * Usage: bench-document [NODES] */
#include "document/document.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define DRAG_UPDATES 100000

/* One root over all the others, which is the worst case for moving it. */
static bool write_scene(const char *path, int count) {
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fputs("{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [\n{\"children\": [1", file);
    for (int i = 2; i < count; i++) {
        fprintf(file, ", %d", i);
    }
    fputs("]}", file);
    for (int i = 1; i < count; i++) {
        fprintf(file,
                ",\n{\"name\": \"node %d\", \"translation\": [%d.25, 1.5, -%d.125], "
                "\"rotation\": [0, 0.70710678, 0, 0.70710678], \"scale\": [1, 2, 3]}",
                i, i % 1000, i / 1000);
    }
    fputs("]}\n", file);
    return fclose(file) == 0;
}

static double lap_ms(gint64 *start_us) {
    const gint64 before_us = *start_us;
    *start_us = g_get_monotonic_time();
    return (double)(*start_us - before_us) / 1000;
}

static bool measure(const char *path, int count) {
    gint64 clock_us = g_get_monotonic_time();
    g_autoptr(document) doc = document_open(path, NULL, NULL);
    if (!doc) {
        return false;
    }
    printf("| A file of %d nodes | |\n|---|--:|\n", count);
    printf("| Open | %.1f ms |\n", lap_ms(&clock_us));
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("| Memory | %.1f MB |\n", (double)usage.ru_maxrss / 1000);
    helve_trs trs = helve_trs_identity();
    document_begin(doc, "Move");
    for (int i = 0; i < DRAG_UPDATES; i++) {
        trs.translation.x = i;
        document_set_trs(doc, 0, &trs);
        document_world(doc, count - 1);
    }
    document_commit(doc);
    printf("| Move the root | %.4f ms |\n", lap_ms(&clock_us) / DRAG_UPDATES);
    const bool moved = document_save(doc, NULL, NULL, NULL);
    printf("| Save | %.1f ms |\n", lap_ms(&clock_us));
    const bool deleted = document_delete(doc, (document_ids){(const int[]){1}, 1}, NULL);
    printf("| Delete a node | %.1f ms |\n", lap_ms(&clock_us));
    const bool saved = document_save(doc, NULL, NULL, NULL);
    printf("| Save again | %.1f ms |\n", lap_ms(&clock_us));
    return moved && deleted && saved;
}

int main(int argc, char **argv) {
    const long wanted = argc > 1 ? strtol(argv[1], NULL, 10) : 100000;
    const int count = (int)CLAMP(wanted, 2, DOCUMENT_MAX_NODES);
    char *folder = g_dir_make_tmp("helve-bench-XXXXXX", NULL);
    if (!folder) {
        return 1;
    }
    char *path = g_build_filename(folder, "scene.gltf", NULL);
    const bool measured = write_scene(path, count) && measure(path, count);
    g_remove(path);
    g_rmdir(folder);
    g_free(path);
    g_free(folder);
    return !measured;
}
