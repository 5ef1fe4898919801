/* helve-edit: its command line, and a run with no window. */
#include "script/recorder.h"
#include "script/source.h"
#include "viewport/headless.h"
#include "window/window.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>

#define EXIT_USAGE 2

typedef struct options {
    gboolean headless, version;
    char *script, *record;
    char **files;
} options;

static int complain(const GError *error) {
    fprintf(stderr, "helve-edit: %s\n", error->message);
    return EXIT_FAILURE;
}

static bool is_same_file(const char *first, const char *second) {
    GStatBuf a;
    GStatBuf b;
    return first && second && g_stat(first, &a) == 0 && g_stat(second, &b) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool parse_options(char **argv, options *chosen, GError **error) {
    const GOptionEntry entries[] = {
        {"headless", 0, 0, G_OPTION_ARG_NONE, &chosen->headless, "Run the script with no window",
         NULL},
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &chosen->script,
         "Play a script; - is standard input", "SCRIPT"},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &chosen->record, "Write what is done as a script",
         "SCRIPT"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &chosen->version, "Show the version", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &chosen->files, NULL, "[FILE]"},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context,
                                 "Lays out a glTF 2.0 scene, and saves only what was edited.\n"
                                 "FILE is a .gltf or .glb file; with none, a demo scene opens.");
    g_option_context_set_description(
        context,
        "Example:\n  echo 'screenshot scene.png' | helve-edit --headless --script - "
        "scene.glb\n\nThe status is 1 if a file or a command fails, and 2 for wrong usage.");
    g_option_context_add_main_entries(context, entries, NULL);
    g_auto(GStrv) arguments = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &arguments, error)) {
        return false;
    }
    if (chosen->files && chosen->files[1]) {
        return editor_fail(error, "only one file can be opened at a time");
    }
    if (is_same_file(chosen->record, chosen->script) ||
        is_same_file(chosen->record, chosen->files ? chosen->files[0] : NULL)) {
        return editor_fail(error, "--record would overwrite %s", chosen->record);
    }
    return !chosen->headless || chosen->script || chosen->version ||
           editor_fail(error, "--headless needs --script");
}

typedef struct headless_run {
    editor *ed;
    viewport_headless *graphics;
    uint64_t warned_document; /* by the count of those opened */
    int warned;
} headless_run;

static bool take_screenshot(void *user, const char *path, GError **error) {
    const headless_run *run = user;
    viewport_renderer *renderer = viewport_headless_renderer(run->graphics, error);
    const viewport_frame frame = editor_picture(run->ed);
    if (!renderer || !viewport_renderer_write_png(renderer, &frame, path, error)) {
        return false;
    }
    for (char *warning = viewport_renderer_take_warning(renderer); warning;
         warning = viewport_renderer_take_warning(renderer)) {
        fprintf(stderr, "helve-edit: warning: %s\n", warning);
        g_free(warning);
    }
    return true;
}

static void print_new_warnings(void *user) {
    headless_run *run = user;
    const document *doc = run->ed->ws->doc;
    run->warned = run->warned_document == run->ed->ws->documents_opened ? run->warned : 0;
    run->warned_document = run->ed->ws->documents_opened;
    while (run->warned < document_warning_count(doc)) {
        fprintf(stderr, "helve-edit: warning: %s\n", document_warning(doc, run->warned++));
    }
}

static int run_headless(editor *ed, const char *path, script_source *script) {
    g_autoptr(GError) error = NULL;
    if (path) {
        document *doc = document_open(path, NULL, &error);
        if (!doc) {
            return complain(error);
        }
        editor_set_document(ed, doc);
    }
    headless_run run = {.ed = ed, .graphics = viewport_headless_new()};
    script_player player = {.ed = ed,
                            .output = stdout,
                            .warnings = stderr,
                            .screenshot = take_screenshot,
                            .before_line = print_new_warnings,
                            .user = &run};
    const bool played = script_source_play(script, &player, &error);
    if (!played) {
        fprintf(stderr, "%s\n", error->message);
    }
    viewport_headless_free(run.graphics);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const options *chosen) {
    g_autoptr(GError) error = NULL;
    if (!chosen->headless && !window_connect()) {
        fputs("helve-edit: there is no display for the window. To work without one, run\n"
              "  helve-edit --headless --script SCRIPT FILE\n",
              stderr);
        return EXIT_FAILURE;
    }
    g_autoptr(script_source) script =
        chosen->script ? script_source_open(chosen->script, &error) : NULL;
    if (error) {
        return complain(error);
    }
    const char *path = chosen->files ? chosen->files[0] : NULL;
    g_autoptr(editor) ed = path ? editor_new(document_new()) : editor_new_demo();
    script_recorder *recorder =
        chosen->record ? script_recorder_start(ed, chosen->record, &error) : NULL;
    if (error) {
        return complain(error);
    }
    const int status =
        chosen->headless ? run_headless(ed, path, script) : window_run(ed, path, script);
    return !recorder || script_recorder_finish(recorder, &error) ? status : complain(error);
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    setlocale(LC_CTYPE, "");
    g_set_prgname("helve-edit");
    /* So that a limit on the size of files fails a save, and does not end the run. */
    signal(SIGXFSZ, SIG_IGN);
    options chosen = {0};
    g_autoptr(GError) error = NULL;
    int status = EXIT_SUCCESS;
    if (!parse_options(argv, &chosen, &error)) {
        fprintf(stderr, "helve-edit: %s\nTry helve-edit --help.\n", error->message);
        status = EXIT_USAGE;
    } else if (chosen.version) {
        puts("helve-edit " EDITOR_VERSION);
    } else {
        status = run(&chosen);
    }
    g_free(chosen.script);
    g_free(chosen.record);
    g_strfreev(chosen.files);
    return status;
}
