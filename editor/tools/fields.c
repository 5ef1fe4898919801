/* Sets and nudges the properties of all that is selected, and has those of a transform. */
#include "workspace/picking.h"
#include "workspace/pose.h"
#include "workspace/printing.h"
#include "workspace/tool.h"

#include <string.h>

/* What a way through radians may change. */
static const double ROUNDING = 1e-12;

static helve_vec3 vector_of(property_value value) {
    return helve_v3(value.numbers[0], value.numbers[1], value.numbers[2]);
}

static property_value value_of(helve_vec3 v) {
    return (property_value){{v.x, v.y, v.z}};
}

static bool get_vector(workspace *ws, const property *which, int node, property_value *value) {
    const helve_trs local = pose_local(ws, node).trs;
    *value = property_read(which, &local);
    return true;
}

/* A refusal by the document is reported when the transaction ends. */
static bool set_vector(workspace *ws, const property *which, int node, property_value value,
                       GError **error G_GNUC_UNUSED) {
    helve_trs local = pose_local(ws, node).trs;
    property_write(which, &local, value);
    pose_set_trs(ws, node, &local);
    pose_remark_on_skin(ws, node);
    return true;
}

static bool get_angles(workspace *ws, const property *which G_GNUC_UNUSED, int node,
                       property_value *value) {
    *value = value_of(pose_angles_of(ws, pose_local(ws, node).trs.rotation));
    return true;
}

static bool set_angles(workspace *ws, const property *which G_GNUC_UNUSED, int node,
                       property_value value, GError **error G_GNUC_UNUSED) {
    helve_trs local = pose_local(ws, node).trs;
    ws->transform.typed_angles_deg = vector_of(value);
    local.rotation = pose_rotation_of(vector_of(value));
    pose_set_trs(ws, node, &local);
    pose_remark_on_skin(ws, node);
    return true;
}

static bool get_size(workspace *ws, const property *which G_GNUC_UNUSED, int node,
                     property_value *value) {
    const helve_bounds box = picking_own_bounds(ws, node, true);
    const helve_mat4 world = document_world(ws->doc, node);
    for (int i = 0; i < 3; i++) {
        value->numbers[i] = helve_component(helve_sub(box.max, box.min), i) *
                            helve_length(helve_mat4_column(&world, i));
    }
    return !helve_is_zero(helve_sub(box.max, box.min));
}

static bool set_size(workspace *ws, const property *which, int node, property_value value,
                     GError **error) {
    property_value was;
    get_size(ws, which, node, &was);
    helve_trs local = pose_local(ws, node).trs;
    for (int i = 0; i < 3; i++) {
        if (fabs(value.numbers[i] - was.numbers[i]) <= ROUNDING * was.numbers[i]) {
            continue;
        }
        if (value.numbers[i] <= 0 || was.numbers[i] == 0) {
            return editor_fail(error, value.numbers[i] <= 0
                                          ? "a size is greater than zero"
                                          : "what is flat cannot be made thicker");
        }
        local.scale = helve_with_component(
            local.scale, i, helve_component(local.scale, i) * value.numbers[i] / was.numbers[i]);
    }
    pose_set_trs(ws, node, &local);
    pose_remark_on_skin(ws, node);
    return true;
}

static const property PROPERTIES[] = {
    {"translation", "Position", NULL, 3, HELVE_QUANTITY_LENGTH, get_vector, set_vector,
     "Relative to the parent", .offset = offsetof(helve_trs, translation)},
    {"rotation", "Rotation", NULL, 3, HELVE_QUANTITY_ANGLE, get_angles, set_angles,
     .hint = "Degrees about Z, then X, then Y"},
    {"scale", "Scale", NULL, 3, HELVE_QUANTITY_FACTOR, get_vector, set_vector,
     .offset = offsetof(helve_trs, scale)},
    {"size", "Size", NULL, 3, HELVE_QUANTITY_LENGTH, get_size, set_size,
     "Of its meshes, in metres along its own axes", .is_recent = true},
    {0}};

/* Commands */

/* A property, or some of its numbers, of all that has it. */
typedef struct field {
    const property *which;
    int first, count;
    GArray *subjects;
    GArray *values; /* a property_value for each */
} field;

static void clear_field(field *chosen) {
    g_clear_pointer(&chosen->subjects, g_array_unref);
    g_clear_pointer(&chosen->values, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(field, clear_field)

static const property *find_property(const workspace *ws, const char *name, bool of_keys) {
    const property *const *which = ws->host.properties;
    while (*which &&
           (strcmp((*which)->name, name) != 0 || ((*which)->set_keys != NULL) != of_keys)) {
        which++;
    }
    return *which;
}

static bool open_field(const command_call *call, field *chosen) {
    workspace *ws = call->ws;
    const char *word = call->words[0];
    const char *dot = strrchr(word, '.');
    const bool has_axis = dot && dot[1] >= 'x' && dot[1] <= 'z' && !dot[2];
    g_autofree char *name = g_strndup(word, has_axis ? (size_t)(dot - word) : strlen(word));
    const bool is_active_only = ws->first_rules && !has_axis && call->value == 0;
    const property *which = find_property(ws, name, false);
    if (workspace_has_sub_objects(ws) && !(which && is_active_only) &&
        find_property(ws, name, true)) {
        which = find_property(ws, name, true);
    }
    property_value value;
    const int active = selection_active(&ws->selection);
    chosen->subjects = which ? property_subjects(ws, which) : NULL;
    if (which && !which->set_keys && is_active_only) {
        g_array_append_vals(g_array_set_size(chosen->subjects, 0), &active,
                            which->get(ws, which, active, &value));
    }
    if (!which || chosen->subjects->len == 0 || (has_axis && which->count != 3)) {
        editor_fail(call->error, "the selection has no property \"%s\"", word);
        return false;
    }
    chosen->which = which;
    chosen->first = has_axis ? dot[1] - 'x' : 0;
    chosen->count = has_axis ? 1 : which->count;
    chosen->values = g_array_new(FALSE, FALSE, sizeof(property_value));
    for (guint i = 0; i < chosen->subjects->len; i++) {
        const int subject = g_array_index(chosen->subjects, int, i);
        if (!which->set_keys && workspace_is_locked(ws, subject)) {
            return editor_fail(call->error, "a selected node is locked");
        }
        which->get(ws, which, subject, &value);
        g_array_append_val(chosen->values, value);
    }
    return true;
}

static void remark_on_limit(workspace *ws, const property *which, int node, property_value wanted) {
    property_value got = wanted;
    which->get(ws, which, node, &got);
    for (int i = 0; i < which->count; i++) {
        if (fabs(got.numbers[i] - wanted.numbers[i]) > ROUNDING * fabs(wanted.numbers[i])) {
            workspace_remark(ws, "%s stops at %s, the nearest value that glTF allows.",
                             which->label, document_format_number(got.numbers[i]).text);
            return;
        }
    }
}

static bool store(const command_call *call, const field *chosen, const property_value *values) {
    workspace *ws = call->ws;
    const property *which = chosen->which;
    const document_ids subjects = ids_of(chosen->subjects);
    document_begin(ws->doc, which->label);
    bool done = !which->set_keys || which->set_keys(ws, which, subjects, values, call->error);
    for (int i = 0; done && !which->set_keys && i < subjects.count; i++) {
        done = which->set(ws, which, subjects.ids[i], values[i], call->error);
        if (done && which->is_limited) {
            remark_on_limit(ws, which, subjects.ids[i], values[i]);
        }
    }
    return workspace_conclude(ws, done);
}

/* One expression may have spaces, as "1 m + 20 cm" has. */
static bool parse_values(const command_call *call, const field *chosen, double *numbers) {
    const char *const *words = call->words + 1;
    if (chosen->count == 1) {
        g_autofree char *text = g_strjoinv(" ", without_const(words));
        return parse_amount(text, chosen->which->quantity, numbers, call->error);
    }
    bool parsed = call->count - 1 == chosen->count ||
                  editor_fail(call->error, "%s takes three numbers", chosen->which->name);
    for (int i = 0; parsed && i < chosen->count; i++) {
        parsed = parse_amount(words[i], chosen->which->quantity, &numbers[i], call->error);
    }
    return parsed;
}

static bool run_set(const command_call *call) {
    g_auto(field) chosen = {0};
    double numbers[PROPERTY_MAX_NUMBERS] = {0};
    if (!open_field(call, &chosen) || !parse_values(call, &chosen, numbers)) {
        return false;
    }
    property_value *values = (void *)chosen.values->data;
    for (guint i = 0; i < chosen.values->len; i++) {
        memcpy(&values[i].numbers[chosen.first], numbers, (size_t)chosen.count * sizeof(double));
    }
    return store(call, &chosen, values);
}

/* The latest nudge. A scrub replaces it again and again, and so is one step from its start. */
typedef struct nudge {
    field start;
    char *word;
    uint64_t document, selection_revision, step_before, step_after;
} nudge;

static void forget_nudge(void *state) {
    nudge *last = state;
    clear_field(&last->start);
    g_clear_pointer(&last->word, g_free);
}

static bool goes_on(const command_call *call) {
    const workspace *ws = call->ws;
    const nudge *last = call->state;
    return call->count == 3 && g_strcmp0(last->word, call->words[0]) == 0 &&
           last->document == ws->documents_opened &&
           last->selection_revision == ws->selection.revision &&
           last->step_after == document_undo_serial(ws->doc) && !document_in_transaction(ws->doc);
}

static bool run_nudge(const command_call *call) {
    workspace *ws = call->ws;
    nudge *last = call->state;
    if (call->count == 3 && strcmp(call->words[2], "instead") != 0) {
        return editor_fail(call->error, "expected \"instead\", not \"%s\"", call->words[2]);
    }
    if (!goes_on(call)) {
        forget_nudge(last);
        if (!open_field(call, &last->start)) {
            return false;
        }
        const uint64_t step = document_undo_serial(ws->doc);
        *last = (nudge){last->start,
                        g_strdup(call->words[0]),
                        ws->documents_opened,
                        ws->selection.revision,
                        step,
                        step};
    }
    double amount = 0;
    if (!parse_amount(call->words[1], last->start.which->quantity, &amount, call->error)) {
        return false;
    }
    if (last->step_after != last->step_before) {
        document_retract(ws->doc);
    }
    g_autoptr(GArray) nudged = g_array_copy(last->start.values);
    property_value *values = (void *)nudged->data;
    for (guint i = 0; i < nudged->len; i++) {
        for (int k = 0; k < last->start.count; k++) {
            values[i].numbers[last->start.first + k] += amount;
        }
    }
    const bool done = store(call, &last->start, values);
    last->step_after = document_undo_serial(ws->doc);
    return done;
}

static void print_properties(workspace *ws, const void *state G_GNUC_UNUSED, int node,
                             GString *json) {
    g_string_append_c(json, '{');
    for (const property *const *each = ws->host.properties; *each; each++) {
        const property *which = *each;
        property_value value;
        if (!which->set_keys && !(which->is_recent && ws->first_rules) &&
            which->get(ws, which, node, &value)) {
            put_numbers(json, which->name, value.numbers, which->count);
        }
    }
    g_string_append_c(json, '}');
}

/* clang-format off */
static const command COMMANDS[] = {
    {"set", "PROPERTY VALUE...", run_set, .obstacle = needs_selection, .repeats = true},
    {"nudge", "PROPERTY AMOUNT [instead]", run_nudge, .value = 1, .obstacle = needs_selection,
     .repeats = true},
    {0}};
/* clang-format on */

static const topic TOPICS[] = {{"properties", print_properties, true}, {0}};

const tool fields_tool = {.state_size = sizeof(nudge),
                          .release = forget_nudge,
                          .commands = COMMANDS,
                          .properties = PROPERTIES,
                          .topics = TOPICS};
