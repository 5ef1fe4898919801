/* The processor time of a drag update, from the pointer's input to the changed document. */
#include "session/editor.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const int MOVES = 2000;

static document *open_empties(int count) {
    GString *json = g_string_new("{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{}");
    for (int i = 1; i < count; i++) {
        g_string_append_printf(json, ", {\"translation\": [%d, 0, %d]}", i % 300, i / 300);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(json, "]}"));
    return document_open_bytes(bytes, "empties.gltf", NULL);
}

static double mean_update_ms(int node_count, int selected_count) {
    g_autoptr(editor) ed = editor_new(open_empties(node_count));
    selection_replace(&ed->ws->selection,
                      (document_ids){document_shown_nodes(ed->ws->doc).ids, selected_count});
    editor_run(ed, (const char *const[]){"frame", NULL}, NULL);
    editor_run(ed, (const char *const[]){"drag", "x", NULL}, NULL);
    const clock_t start = clock();
    for (int i = 0; i < MOVES; i++) {
        editor_feed(ed, &(editor_input){INPUT_MOVE, .position_px = {600 + i % 200, 300}}, NULL);
    }
    const double mean_ms = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC / MOVES;
    if (!document_is_modified(ed->ws->doc)) {
        fputs("the drag moved nothing\n", stderr);
        exit(EXIT_FAILURE);
    }
    return mean_ms;
}

int main(void) {
    static const int cases[][2] = {{1000, 1}, {100000, 1}, {100000, 1000}};
    puts("| Nodes | Selected | A drag update, ms |\n|--:|--:|--:|");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        printf("| %d | %d | %.4f |\n", cases[i][0], cases[i][1],
               mean_update_ms(cases[i][0], cases[i][1]));
    }
    return EXIT_SUCCESS;
}
