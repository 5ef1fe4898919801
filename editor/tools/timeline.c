/* Previews animations, and keys what is shown. */
#include "workspace/timeline.h"
#include "workspace/pose.h"
#include "workspace/printing.h"
#include "workspace/tool.h"

#include <string.h>

/* How long after the last key the next one comes, unless a time is given. */
static const double NEXT_KEY_S = 1;

typedef struct following {
    bool paths_stay;
} following;

static const char *needs_animation(const workspace *ws) {
    for (int i = 0; i < document_animation_count(ws->doc); i++) {
        if (document_animation_name(ws->doc, i)) {
            return NULL;
        }
    }
    return "the scene has no animation";
}

static const char *needs_preview(const workspace *ws) {
    return ws->timeline.previewing ? NULL : "no animation is being previewed";
}

static bool run_time(const command_call *call) {
    double time_s = 0;
    if (!parse_time(call->words[0], &time_s, call->error)) {
        return false;
    }
    call->ws->timeline.time_s = time_s;
    call->ws->timeline.previewing = true;
    timeline_show(call->ws);
    return true;
}

static bool run_play(const command_call *call) {
    timeline_state *timeline = &call->ws->timeline;
    if (!call_switch(call, &timeline->playing)) {
        return false;
    }
    timeline->previewing |= timeline->playing;
    timeline_show(call->ws);
    return true;
}

static bool is_playing(const command_call *call) {
    return call->ws->timeline.playing;
}

static bool run_stop(const command_call *call) {
    timeline_state *timeline = &call->ws->timeline;
    timeline->previewing = timeline->playing = false;
    timeline->time_s = 0;
    timeline_show(call->ws);
    return true;
}

static bool run_animation(const command_call *call) {
    workspace *ws = call->ws;
    const char *word = call->words[0];
    int found = strcmp(word, "all") == 0 ? DOCUMENT_EVERY_ANIMATION : DOCUMENT_NONE;
    for (int id = 0, index = 0; found == DOCUMENT_NONE && id < document_animation_count(ws->doc);
         id++) {
        const char *name = document_animation_name(ws->doc, id);
        g_autofree char *numbered = name ? g_strdup_printf("@%d", index++) : NULL;
        if (name && (strcmp(name, word) == 0 || strcmp(numbered, word) == 0)) {
            found = id;
        }
    }
    if (found == DOCUMENT_NONE) {
        return editor_fail(call->error, "there is no animation \"%s\"", word);
    }
    ws->timeline.animation = found;
    helve_visualizers_deselect(ws->visualizers);
    timeline_show(ws);
    return true;
}

/* Deleting nodes or undoing an edit can take the chosen animation away, or the last one. */
static void before_frame(workspace *ws, void *state G_GNUC_UNUSED) {
    timeline_state *timeline = &ws->timeline;
    if (timeline->animation != DOCUMENT_EVERY_ANIMATION
            ? !document_animation_name(ws->doc, timeline->animation)
            : timeline->previewing && !ws->first_rules && needs_animation(ws)) {
        *timeline = (timeline_state){DOCUMENT_EVERY_ANIMATION, .has_keyed = timeline->has_keyed};
        timeline_show(ws);
    }
}

static void take_document(workspace *ws, void *state) {
    document_set_paths_follow(ws->doc, !((const following *)state)->paths_stay);
}

static bool run_paths_follow(const command_call *call) {
    const bool is_set = call_inverse_switch(call, &((following *)call->state)->paths_stay);
    take_document(call->ws, call->state);
    return is_set;
}

static bool do_paths_follow(const command_call *call) {
    return !((const following *)call->state)->paths_stay;
}

/* The preview goes to that time, so that the next move poses the node for another key. */
static bool key_at(const command_call *call, double time_s) {
    workspace *ws = call->ws;
    const document_ids nodes = selection_nodes(&ws->selection);
    if (!document_key_nodes(ws->doc, nodes, ws->timeline.animation, time_s, call->error)) {
        return false;
    }
    helve_visualizers_deselect(ws->visualizers);
    pose_remark_on_skin(ws, selection_active(&ws->selection));
    ws->timeline = (timeline_state){ws->timeline.animation, .previewing = true, .has_keyed = true,
                                    .time_s = time_s};
    timeline_show(ws);
    return true;
}

static bool run_keyframe(const command_call *call) {
    double time_s = call->ws->timeline.time_s;
    return (call->count == 0 || parse_time(call->words[0], &time_s, call->error)) &&
           key_at(call, time_s);
}

static bool run_next_keyframe(const command_call *call) {
    const workspace *ws = call->ws;
    const document_ids nodes = selection_nodes(&ws->selection);
    double time_s = 0;
    for (int i = 0; i < nodes.count; i++) {
        const document_path path = document_get_path(ws->doc, timeline_path_of(ws, nodes.ids[i]));
        if (path.key_count > 0) {
            time_s = fmax(time_s, path.keys[path.key_count - 1].time_s + NEXT_KEY_S);
        }
    }
    return key_at(call, time_s);
}

static void print_time(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                       GString *json) {
    put_number(json, ws->timeline.previewing ? ws->timeline.time_s : NAN);
}

/* clang-format off */
static const command COMMANDS[] = {
    {"play", "[on|off]", run_play, SWITCH(is_playing, 0), .obstacle = needs_animation,
     MENU("Animation", "Play", "space")},
    {"stop", NULL, run_stop, .obstacle = needs_preview,
     MENU("Animation", "Back to the Rest Pose", "shift+space")},
    {"paths-follow", "[on|off]", run_paths_follow, .is_on = do_paths_follow,
     MENU("Animation", "Paths Follow Their Nodes", NULL)},
    {"time", "SECONDS", run_time, .obstacle = needs_animation},
    {"animation", "ANIMATION|all", run_animation, .obstacle = needs_animation},
    {"keyframe", "[SECONDS]", run_keyframe, .obstacle = needs_unlocked_selection,
     MENU("Animation", "Keyframe Now", "k"), SECTION},
    {"keyframe next", NULL, run_next_keyframe, .obstacle = needs_unlocked_selection,
     MENU("Animation", "Keyframe a Second After the Last", "shift+k")},
    {0}};
/* clang-format on */

static const topic TOPICS[] = {{"time", print_time, false}, {0}};

const tool timeline_tool = {.state_size = sizeof(following),
                            .take_document = take_document,
                            .before_frame = before_frame,
                            .commands = COMMANDS,
                            .topics = TOPICS};
