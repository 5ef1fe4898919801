#include "tools/timeline.h"

#include "tools/handlers.h"

#include <float.h>
#include <string.h>

void timeline_forget_document(editor *ed) {
    ed->timeline = (timeline_state){.animation = DOCUMENT_EVERY_ANIMATION};
}

int timeline_path_of(const editor *ed, int node) {
    return document_find_path(ed->doc, node, ed->timeline.animation);
}

bool timeline_displaces(const editor *ed, int node) {
    const timeline_state *timeline = &ed->timeline;
    if (!timeline->previewing) {
        return false;
    }
    const helve_trs shown = document_sample(ed->doc, node, timeline->animation, timeline->time_s);
    return memcmp(&shown, &document_get_node(ed->doc, node)->local.trs, sizeof shown) != 0;
}

bool timeline_displaces_selection(const editor *ed) {
    const document_ids nodes = selection_nodes(&ed->selection);
    for (int i = 0; ed->timeline.previewing && i < nodes.count; i++) {
        if (timeline_displaces(ed, nodes.ids[i])) {
            return true;
        }
    }
    return false;
}

static void show(editor *ed) {
    const timeline_state *timeline = &ed->timeline;
    document_preview(ed->doc, timeline->previewing ? timeline->animation : DOCUMENT_NONE,
                     timeline->time_s);
}

/* Deleting nodes or undoing an import can take the chosen animation away. */
void timeline_run(editor *ed) {
    if (ed->timeline.animation != DOCUMENT_EVERY_ANIMATION &&
        !document_animation_name(ed->doc, ed->timeline.animation)) {
        timeline_forget_document(ed);
        show(ed);
        ed->frame_wanted = true;
    }
}

bool parse_time(const char *word, double *time_s, GError **error) {
    return parse_numbers(&word, 1, time_s, error) &&
           ((*time_s >= 0 && *time_s <= FLT_MAX) ||
            editor_fail(error, "a time is not negative, and fits a float"));
}

const char *needs_animation(const editor *ed) {
    for (int i = 0; i < document_animation_count(ed->doc); i++) {
        if (document_animation_name(ed->doc, i)) {
            return NULL;
        }
    }
    return "the scene has no animation";
}

const char *needs_preview(const editor *ed) {
    return ed->timeline.previewing ? NULL : "no animation is being previewed";
}

bool run_time(const command_call *call) {
    double time_s = 0;
    if (!parse_time(call->words[0], &time_s, call->error)) {
        return false;
    }
    call->ed->timeline.time_s = time_s;
    call->ed->timeline.previewing = true;
    show(call->ed);
    return true;
}

bool run_play(const command_call *call) {
    timeline_state *timeline = &call->ed->timeline;
    if (!call_switch(call, &timeline->playing)) {
        return false;
    }
    timeline->previewing |= timeline->playing;
    show(call->ed);
    return true;
}

bool is_playing(const editor *ed, int value G_GNUC_UNUSED) {
    return ed->timeline.playing;
}

bool run_stop(const command_call *call) {
    call->ed->timeline = (timeline_state){.animation = call->ed->timeline.animation};
    show(call->ed);
    return true;
}

bool run_animation(const command_call *call) {
    editor *ed = call->ed;
    const char *word = call->words[0];
    int found = strcmp(word, "all") == 0 ? DOCUMENT_EVERY_ANIMATION : DOCUMENT_NONE;
    for (int id = 0, index = 0; found == DOCUMENT_NONE && id < document_animation_count(ed->doc);
         id++) {
        const char *name = document_animation_name(ed->doc, id);
        g_autofree char *numbered = name ? g_strdup_printf("@%d", index++) : NULL;
        if (name && (strcmp(name, word) == 0 || strcmp(numbered, word) == 0)) {
            found = id;
        }
    }
    if (found == DOCUMENT_NONE) {
        return editor_fail(call->error, "there is no animation \"%s\"", word);
    }
    ed->timeline.animation = found;
    helve_visualizers_deselect(ed->components.visualizers);
    show(ed);
    return true;
}
