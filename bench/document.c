/* Times opening, saving and each structural edit, on scenes of two sizes, in a temporary folder.
 * Usage: bench-document [NODES]; the other scene has ten times as many. */
#include "document/document.h"

#include <glib/gstdio.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define RUNS 9
#define CACHE_SWEEP_BYTES (128 << 20)
#define CACHE_LINE_BYTES 64
#define NODES_PER_FIGURE 4

/* Figures of a root, a skinned mesh and two joints, which an extension ties together. Each figure
 * is in the first scene, and in one of its own. */
static bool write_scene(const char *path, int figures) {
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fputs("{\"asset\": {\"version\": \"2.0\"}, \"meshes\": [{}], \"scenes\": [{\"nodes\": [0",
          file);
    for (int i = 1; i < figures; i++) {
        fprintf(file, ", %d", i * NODES_PER_FIGURE);
    }
    for (int i = 0; i < figures; i++) {
        fprintf(file, "]},\n{\"nodes\": [%d", i * NODES_PER_FIGURE);
    }
    fputs("]}], \"skins\": [", file);
    for (int i = 0, root = 0; i < figures; i++, root += NODES_PER_FIGURE) {
        fprintf(file, "%s\n{\"joints\": [%d, %d]}", i > 0 ? "," : "", root + 2, root + 3);
    }
    fputs("], \"nodes\": [", file);
    for (int i = 0, root = 0; i < figures; i++, root += NODES_PER_FIGURE) {
        fprintf(file,
                "%s\n{\"name\": \"figure %d\", \"translation\": [%d.25, 1.5, -%d.125], "
                "\"rotation\": [0, 0.70710678, 0, 0.70710678], \"children\": [%d, %d]},\n"
                "{\"name\": \"body %d\", \"mesh\": 0, \"skin\": %d},\n"
                "{\"name\": \"hips %d\", \"translation\": [0, 0.9, 0], \"children\": [%d]},\n"
                "{\"name\": \"head %d\", \"translation\": [0, 0.7, 0], \"extensions\": "
                "{\"VRMC_node_constraint\": {\"constraint\": {\"aim\": {\"source\": %d}}}}}",
                i > 0 ? "," : "", i, i % 1000, i / 1000, root + 1, root + 2, i, i, i, root + 3, i,
                root + 2);
    }
    fputs("]}\n", file);
    return fclose(file) == 0;
}

typedef struct trial {
    const char *path, *copy_path;
    document *doc;
    int *roots; /* last to first */
    int count;
    clock_t start;
} trial;

/* Both sizes start with cold caches and a heap without spare pages, as an edit does between two
 * frames. Or the smaller alone would run in what opening it left behind. */
static void start_clock(trial *t) {
    static volatile char sweep[CACHE_SWEEP_BYTES];
    malloc_trim(0);
    for (size_t i = 0; i < sizeof sweep; i += CACHE_LINE_BYTES) {
        sweep[i]++;
    }
    t->start = clock();
}

static bool open_again(trial *t) {
    g_autoptr(document) doc = document_open(t->path, NULL, NULL);
    return doc != NULL;
}

static bool save_a_move(trial *t) {
    helve_trs trs = helve_trs_identity();
    return document_set_trs(t->doc, 0, &trs) && document_save(t->doc, t->copy_path, NULL, NULL);
}

static bool find_by_name(trial *t) {
    for (int i = 0; i < t->count; i++) {
        if (document_find_node(t->doc, document_get_node(t->doc, t->roots[i])->name) !=
            t->roots[i]) {
            return false;
        }
    }
    return true;
}

static bool add(trial *t) {
    return document_add(t->doc, DOCUMENT_POINT_LIGHT, DOCUMENT_NONE, NULL) != DOCUMENT_NONE;
}

static bool group(trial *t) {
    const int parent = document_add(t->doc, DOCUMENT_EMPTY, DOCUMENT_NONE, NULL);
    return document_reparent_all(t->doc, (document_ids){t->roots, t->count}, parent, NULL);
}

static bool duplicate(trial *t) {
    return document_duplicate_all(t->doc, t->roots, t->count, NULL);
}

static bool delete_half(trial *t) {
    return document_delete(t->doc, (document_ids){t->roots + t->count / 2, t->count / 2}, NULL);
}

static bool undo_and_redo(trial *t) {
    const bool is_made = duplicate(t);
    start_clock(t);
    return is_made && document_undo(t->doc) && document_redo(t->doc);
}

static bool import(trial *t) {
    document *other = document_open(t->path, NULL, NULL);
    start_clock(t);
    return document_import(t->doc, other, DOCUMENT_NONE, NULL) != DOCUMENT_NONE;
}

static bool purge(trial *t) {
    const bool is_deleted = document_delete(t->doc, (document_ids){t->roots, t->count}, NULL);
    start_clock(t);
    return is_deleted && document_purge(t->doc) > 0;
}

static bool save_a_deletion(trial *t) {
    const bool is_deleted = delete_half(t);
    start_clock(t);
    return is_deleted && document_save(t->doc, t->copy_path, NULL, NULL);
}

static const struct {
    const char *name;
    bool (*run)(trial *t);
} WORK[] = {
    {"Open and close", open_again},
    {"Save after a move", save_a_move},
    {"Save after deleting half", save_a_deletion},
    {"Find every figure by name", find_by_name},
    {"Add a light", add},
    {"Group every figure, last to first", group},
    {"Duplicate every figure", duplicate},
    {"Undo and redo that", undo_and_redo},
    {"Delete half", delete_half},
    {"Import the scene into itself", import},
    {"Purge", purge},
};

/* The processor time on the scene as it opens; negative on failure. */
static double time_ms(trial t, bool (*run)(trial *t)) {
    g_autofree int *roots = t.roots = g_new(int, (size_t)t.count);
    for (int k = 0; k < t.count; k++) {
        roots[k] = (t.count - 1 - k) * NODES_PER_FIGURE;
    }
    g_autoptr(document) doc = t.doc = document_open(t.path, NULL, NULL);
    start_clock(&t);
    return doc && run(&t) ? (double)(clock() - t.start) * 1e3 / CLOCKS_PER_SEC : -1;
}

static double allocated_mb(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static void move_all(document *doc, int step) {
    document_begin(doc, "Move");
    for (int node = 0; node < document_node_count(doc); node++) {
        helve_trs trs = document_get_node(doc, node)->local.trs;
        trs.translation = helve_add(trs.translation, helve_v3(step, step, step));
        document_set_trs(doc, node, &trs);
    }
    document_commit(doc);
}

static void print_memory(const trial *t) {
    GStatBuf status = {0};
    g_stat(t->path, &status);
    const double start_mb = allocated_mb();
    g_autoptr(document) doc = document_open(t->path, NULL, NULL);
    printf("\n| Memory at %d nodes | MB |\n|---|--:|\n", t->count * NODES_PER_FIGURE);
    printf("| The file | %.1f |\n", (double)status.st_size / 1e6);
    printf("| Open | %.1f |\n", allocated_mb() - start_mb);
    move_all(doc, 1);
    const double moved_mb = allocated_mb();
    move_all(doc, 2);
    printf("| The undo step for moving every node | %.1f |\n", allocated_mb() - moved_mb);
    double undone_mb = 0;
    for (int round = 0; round < 21; round++) {
        const document_ids roots = document_children(doc, DOCUMENT_NONE);
        g_autofree int *nodes = g_memdup2(roots.ids, (size_t)roots.count * sizeof(int));
        document_duplicate_all(doc, nodes, roots.count, NULL);
        document_undo(doc);
        undone_mb = round == 0 ? allocated_mb() : undone_mb;
    }
    printf("| Growth in 20 more rounds of duplicating all and undoing | %.1f |\n",
           allocated_mb() - undone_mb);
}

static bool measure(const trial *small, const trial *large) {
    printf("| Processor time, ms | %d nodes | %d nodes | Ratio |\n|---|--:|--:|--:|\n",
           small->count * NODES_PER_FIGURE, large->count * NODES_PER_FIGURE);
    for (size_t i = 0; i < G_N_ELEMENTS(WORK); i++) {
        double small_ms = INFINITY;
        double large_ms = INFINITY;
        for (int run = 0; run < RUNS; run++) {
            small_ms = fmin(small_ms, time_ms(*small, WORK[i].run));
            large_ms = fmin(large_ms, time_ms(*large, WORK[i].run));
        }
        if (small_ms < 0 || large_ms < 0) {
            fprintf(stderr, "%s failed\n", WORK[i].name);
            return false;
        }
        printf("| %s | %.2f | %.1f | %.1f |\n", WORK[i].name, small_ms, large_ms,
               large_ms / small_ms);
    }
    print_memory(large);
    return true;
}

int main(int argc, char **argv) {
    const long wanted = argc > 1 ? strtol(argv[1], NULL, 10) : 10000;
    const int figures = (int)CLAMP(wanted, 8, DOCUMENT_MAX_NODES / 25) / NODES_PER_FIGURE;
    g_autofree char *folder = g_dir_make_tmp("helve-bench-XXXXXX", NULL);
    if (!folder) {
        return 1;
    }
    g_autofree char *small = g_build_filename(folder, "small.gltf", NULL);
    g_autofree char *large = g_build_filename(folder, "large.gltf", NULL);
    g_autofree char *copy = g_build_filename(folder, "copy.gltf", NULL);
    const bool measured = write_scene(small, figures) && write_scene(large, 10 * figures) &&
                          measure(&(trial){small, copy, .count = figures},
                                  &(trial){large, copy, .count = 10 * figures});
    g_remove(small);
    g_remove(large);
    g_remove(copy);
    g_rmdir(folder);
    return !measured;
}
