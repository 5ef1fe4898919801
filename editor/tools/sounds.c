/* Adds audio emitters, and has their handles and properties. */
#include "workspace/components.h"
#include "workspace/tool.h"

/* An unlimited sound shows its outer sphere at this many times the inner radius. */
static const double UNLIMITED_RATIO = 10;

typedef struct sounds {
    helve_audio_value shown; /* what helve is reading */
    document_sound start;    /* as it was when the open edit began */
} sounds;

static const component_type TYPES[] = {{"sound", helve_audio_visualizer}, {0}};

static const component_handle HANDLES[] = {
    {"inner", {.name = "sound.inner"}}, {"outer", {.name = "sound.outer"}}, {0}};

static const char *icon_type(const workspace *ws, int node) {
    return !ws->first_rules && document_get_sound(ws->doc, node, NULL) ? TYPES[0].name : NULL;
}

static bool read_sound(workspace *ws, void *state, int node, helve_component_data *data) {
    sounds *own = state;
    document_sound sound;
    if (!document_get_sound(ws->doc, node, &sound)) {
        return false;
    }
    const double inner =
        document_in_transaction(ws->doc) ? own->start.inner_radius : sound.inner_radius;
    own->shown = (helve_audio_value){
        sound.inner_radius, sound.outer_radius > 0 ? sound.outer_radius : UNLIMITED_RATIO * inner};
    data->value = &own->shown;
    data->value_size = sizeof own->shown;
    return true;
}

static void begin_edit(workspace *ws, void *state, int node) {
    document_get_sound(ws->doc, node, &((sounds *)state)->start);
}

static bool write_sound(workspace *ws, void *state, int node, const helve_component_data *data) {
    const helve_audio_value *value = data->value;
    document_sound sound = ((const sounds *)state)->start;
    if (sound.outer_radius > 0 || value->outer_radius != UNLIMITED_RATIO * sound.inner_radius) {
        sound.outer_radius = value->outer_radius;
    }
    sound.inner_radius = value->inner_radius;
    document_set_sound(ws->doc, node, &sound);
    return true;
}

static void init(workspace *ws, void *state) {
    static const component_kind kind = {"sound",   "Edit Sound", TYPES,      HANDLES,
                                        icon_type, read_sound,   begin_edit, .write = write_sound};
    components_register(ws, &kind, state);
}

static bool run_sound(const command_call *call) {
    return document_add_sounds(call->ws->doc, selection_nodes(&call->ws->selection),
                               call->count > 0 ? call->words[0] : NULL, call->error);
}

static bool run_add(const command_call *call) {
    workspace *ws = call->ws;
    g_autoptr(GArray) selected = g_array_ref(ws->selection.nodes);
    document_begin(ws->doc, "Add Sound");
    const bool done =
        ws->host.run(ws->host.user, (const char *const[]){"add", "empty", NULL}, call->error) &&
        run_sound(call);
    if (done) {
        g_autofree char *file =
            call->count > 0 ? g_filename_display_basename(call->words[0]) : NULL;
        document_rename(ws->doc, selection_active(&ws->selection), file ? file : "Sound");
    } else {
        selection_replace(&ws->selection, ids_of(selected));
    }
    return workspace_conclude(ws, done);
}

static bool run_remove(const command_call *call) {
    document_remove_sounds(call->ws->doc, selection_nodes(&call->ws->selection));
    return true;
}

static bool get(workspace *ws, const property *which, int node, property_value *value) {
    document_sound sound = {0};
    const bool has_sound = document_get_sound(ws->doc, node, &sound);
    *value = property_read(which, &sound);
    return has_sound;
}

static bool set(workspace *ws, const property *which, int node, property_value value,
                GError **error G_GNUC_UNUSED) {
    document_sound sound;
    document_get_sound(ws->doc, node, &sound);
    property_write(which, &sound, value);
    document_set_sound(ws->doc, node, &sound);
    return true;
}

#define SOUND(member, quantity)                                                                    \
    "Sound", 1, HELVE_QUANTITY_##quantity, get, set, .offset = offsetof(document_sound, member),   \
                                                     .is_limited = true, .is_recent = true

static const property PROPERTIES[] = {
    {"sound.gain", "Volume", SOUND(gain, FACTOR), .hint = "1 is as loud as the file"},
    {"sound.inner", "Full within", SOUND(inner_radius, LENGTH),
     .hint = "The distance at which it starts to fade"},
    {"sound.outer", "Fades until", SOUND(outer_radius, LENGTH), .hint = "0 is unlimited"},
    {0}};

/* clang-format off */
static const command COMMANDS[] = {
    {"add sound", "[FILE.mp3]", run_add, .asks = true, .repeats = true,
     MENU("Add", "Sound…", NULL), SECTION},
    {"sound", "[FILE.mp3]", run_sound, .obstacle = needs_unlocked_selection, .asks = true,
     .repeats = true, MENU("Add", "Sound on the Selection…", NULL)},
    {"sound none", NULL, run_remove, .obstacle = needs_unlocked_selection, .repeats = true,
     MENU("Add", "Remove the Sound", NULL)},
    {0}};
/* clang-format on */

const tool sounds_tool = {
    .state_size = sizeof(sounds), .init = init, .commands = COMMANDS, .properties = PROPERTIES};
