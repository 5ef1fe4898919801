/* The emitters of KHR_audio_emitter, and of its earlier name. */
#include "document/markup/source.h"

#include <string.h>

#define AUDIO "KHR_audio_emitter"

/* A new sound carries across a street. */
#define NEW_OUTER_RADIUS 10.0

#define LEAST_RADIUS 1e-6

/* The linear model divides by the gap between the two radii. */
#define INNER_OF_OUTER 0.999

static const char *const EXTENSIONS[] = {AUDIO, "KHR_audio"};

typedef struct emitter {
    entry *item; /* NULL if there is none */
    const char *extension;
    json *value;
} emitter;

static emitter emitter_of(const document *doc, int node, arena *memory) {
    const entry *holder = model_at(doc, TABLE_NODES, node);
    if (!holder->source.text || !json_may_mention(holder->source, "\"KHR_audio")) {
        return (emitter){0};
    }
    const json *extensions = json_get(json_open(memory, holder->source), "extensions");
    for (size_t e = 0; e < G_N_ELEMENTS(EXTENSIONS); e++) {
        const json *use = json_get(extensions, EXTENSIONS[e]);
        const json *several = json_get(use, "emitters");
        for (int i = -1; use && i < json_count(several); i++) {
            entry *item =
                model_get(doc, table_of_extension(EXTENSIONS[e], "emitters"),
                          json_index(i < 0 ? json_get(use, "emitter") : json_at(several, i)));
            json *value = item ? json_open(memory, item->source) : NULL;
            if (json_is_text(json_get(value, "type"), "positional")) {
                return (emitter){item, EXTENSIONS[e], value};
            }
        }
    }
    return (emitter){0};
}

static document_sound read_sound(const json *value) {
    return (document_sound){json_number(json_get(value, "gain"), 1),
                            json_number(json_find(value, "positional/refDistance"), 1),
                            json_number(json_find(value, "positional/maxDistance"), 0)};
}

bool document_get_sound(const document *doc, int node, document_sound *sound) {
    g_auto(arena) scratch = {0};
    const emitter found = emitter_of(doc, node, &scratch);
    if (found.item && sound) {
        *sound = read_sound(found.value);
    }
    return found.item != NULL;
}

static double within(double value, double low, double high) {
    return fmin(fmax(value, low), fmin(high, FLT_MAX));
}

void document_set_sound(document *doc, int node, const document_sound *sound) {
    g_auto(arena) scratch = {0};
    const emitter found = emitter_of(doc, node, &scratch);
    const document_sound was = read_sound(found.value);
    if (sound->gain != was.gain) {
        json_update_number(&scratch, found.value, "gain", within(sound->gain, 0, INFINITY), 1);
    }
    double outer = was.outer_radius;
    if (sound->outer_radius != outer) {
        const double least = fmin(sound->inner_radius, was.inner_radius) / INNER_OF_OUTER;
        outer = sound->outer_radius > 0 ? within(sound->outer_radius, least, INFINITY) : 0;
        json_update_number(&scratch, json_ensure(&scratch, found.value, "positional", JSON_OBJECT),
                           "maxDistance", outer, 0);
    }
    if (sound->inner_radius != was.inner_radius) {
        json_update_number(&scratch, json_ensure(&scratch, found.value, "positional", JSON_OBJECT),
                           "refDistance",
                           within(sound->inner_radius, LEAST_RADIUS,
                                  outer > 0 ? outer * INNER_OF_OUTER : INFINITY),
                           1);
    }
    document_begin(doc, "Edit Sound");
    history_set_source(doc, found.item, found.value);
    document_commit(doc);
}

/* An ID3 tag, or the eleven set bits that start a frame. */
static bool is_mp3(byte_span content) {
    return content.size > 3 && (memcmp(content.data, "ID3", 3) == 0 ||
                                (content.data[0] == 0xFF && (content.data[1] & 0xE0) == 0xE0));
}

static GBytes *read_mp3(const char *path, GError **error) {
    g_autofree char *shown = g_filename_display_name(path);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) content = disk_read(path, G_MAXSIZE, NULL, &cause);
    if (!content) {
        refuse(error, "%s cannot be opened: %s.", shown, cause->message);
    } else if (!is_mp3(span_of_bytes(content))) {
        refuse(error, "%s is not an MP3 file, the only kind that " AUDIO " plays.", shown);
    } else if (g_bytes_get_size(content) > DOCUMENT_MAX_FILE_BYTES / 2 ||
               !memory_is_available(8.0 * (double)g_bytes_get_size(content))) {
        refuse(error, "%s is too large to be stored in the scene.", shown);
    } else {
        return g_steal_pointer(&content);
    }
    return NULL;
}

/* The id of an entry that has these bytes, which is added if there is none. */
static int store_audio(document *doc, const char *extension, byte_span mp3) {
    const table_id table = table_of_extension(extension, "audio");
    for (int id = 0; id < model_count(doc, table); id++) {
        const resource_entry *held = model_get(doc, table, id);
        if (held && held->data.bytes.data && held->data.bytes.size == mp3.size &&
            memcmp(held->data.bytes.data, mp3.data, mp3.size) == 0) {
            return id;
        }
    }
    g_auto(arena) scratch = {0};
    g_autofree char *uri = uri_of_data("audio/mpeg", mp3);
    json *value = json_new(&scratch, JSON_OBJECT);
    json_update_string(&scratch, value, "uri", uri);
    resource_entry *added = (resource_entry *)add_entry_from(doc, table, value);
    resource_locate(&added->data, history_memory(doc), uri, NULL, NULL);
    return added->base.id;
}

static int add_source(document *doc, const char *extension, GBytes *mp3) {
    g_auto(arena) scratch = {0};
    g_autofree char *text = g_strdup_printf("{\"audio\":%d,\"autoplay\":true,\"loop\":true}",
                                            store_audio(doc, extension, span_of_bytes(mp3)));
    return add_entry_from(doc, table_of_extension(extension, "sources"),
                          json_open(&scratch, (json_span){text, (int)strlen(text)}))
        ->id;
}

static emitter add_emitter(document *doc, node_entry *node, arena *memory) {
    json *value = json_new(memory, JSON_OBJECT);
    json_update_string(memory, value, "type", "positional");
    json_update_number(memory, json_ensure(memory, value, "positional", JSON_OBJECT), "maxDistance",
                       NEW_OUTER_RADIUS, 0);
    entry *added = add_entry_from(doc, table_of_extension(AUDIO, "emitters"), value);
    json *holder = open_node_source(memory, node);
    json_append(memory, json_ensure(memory, holder, "extensions/" AUDIO "/emitters", JSON_ARRAY),
                json_new_number(memory, added->id));
    set_node_source(doc, node, holder);
    declare_extension(doc, AUDIO);
    return (emitter){added, AUDIO, value};
}

bool document_add_sounds(document *doc, document_ids nodes, const char *mp3_path, GError **error) {
    g_autoptr(GBytes) mp3 = mp3_path ? read_mp3(mp3_path, error) : NULL;
    if (mp3_path && !mp3) {
        return false;
    }
    int sources[G_N_ELEMENTS(EXTENSIONS)] = {DOCUMENT_NONE, DOCUMENT_NONE};
    document_begin(doc, "Add Sound");
    for (int i = 0; i < nodes.count; i++) {
        g_auto(arena) scratch = {0};
        emitter found = emitter_of(doc, nodes.ids[i], &scratch);
        if (!found.item) {
            found = add_emitter(doc, model_at(doc, TABLE_NODES, nodes.ids[i]), &scratch);
        }
        if (mp3) {
            int *source = &sources[!g_str_equal(found.extension, AUDIO)];
            *source = *source == DOCUMENT_NONE ? add_source(doc, found.extension, mp3) : *source;
            json_update_indices(&scratch, found.value, "sources", (document_ids){source, 1});
            history_set_source(doc, found.item, found.value);
        }
    }
    return history_commit_growth(doc, error);
}

void document_remove_sounds(document *doc, document_ids nodes) {
    document_begin(doc, "Remove Sound");
    for (int i = 0; i < nodes.count; i++) {
        g_auto(arena) scratch = {0};
        node_entry *node = model_at(doc, TABLE_NODES, nodes.ids[i]);
        json *value = open_node_source(&scratch, node);
        for (size_t e = 0; e < G_N_ELEMENTS(EXTENSIONS); e++) {
            g_autofree char *path = g_strconcat("extensions/", EXTENSIONS[e], NULL);
            if (json_find(value, path)) {
                json_prune(value, path);
                set_node_source(doc, node, value);
            }
        }
    }
    document_commit(doc);
}
