/* What an imported file says of itself is kept on the node that stands for it: its copyright and
 * extras under "extras", and its metadata as that node's own. A credit is the JSON of such a node.
 */
#include "document/model.h"

#define CREDIT_PATH "extras/imported"

static void copy_member(arena *memory, json *credit, const char *key, const json *value) {
    if (value && (!json_is_container(value) || json_size(value) > 0)) {
        json_set(memory, json_ensure(memory, credit, CREDIT_PATH, JSON_OBJECT), key,
                 json_copy(memory, value));
    }
}

/* Gives `node` those of the holder's METADATA extensions that it lacks. */
static void copy_metadata(arena *memory, json *node, const json *holder) {
    const json *extensions = json_get(holder, "extensions");
    for (int i = 0; json_is(extensions, JSON_OBJECT) && i < json_size(extensions); i++) {
        g_autofree char *name = json_key(json_item(extensions, i));
        if (extension_is(name, METADATA) && !json_get(json_get(node, "extensions"), name)) {
            json_set(memory, json_ensure(memory, node, "extensions", JSON_OBJECT), name,
                     json_copy(memory, json_item(extensions, i)));
        }
    }
}

json *credit_of_file(const document *other, bool with_extras, arena *memory) {
    const json *root = json_open(memory, other->text.root);
    const entry *shown = model_at(other, TABLE_SCENES, other->shown_scene);
    const json *scene = json_open(memory, shown->source);
    json *asset = json_get(root, "asset");
    json *credit = json_new(memory, JSON_OBJECT);
    json_prune(asset, "extras/" LEDGER_KEY);
    copy_member(memory, credit, "copyright", json_get(asset, "copyright"));
    if (with_extras) {
        copy_member(memory, credit, "assetExtras", json_get(asset, "extras"));
        copy_member(memory, credit, "fileExtras", json_get(root, "extras"));
        copy_member(memory, credit, "sceneExtras", json_get(scene, "extras"));
    }
    copy_metadata(memory, credit, asset);
    copy_metadata(memory, credit, scene);
    if (json_size(credit) == 0) {
        return NULL;
    }
    copy_member(memory, credit, "from", json_new_string(memory, other->name));
    return credit;
}

json *credit_of_scene(const document *other, arena *memory) {
    const entry *shown = model_at(other, TABLE_SCENES, other->shown_scene);
    json *credit = json_new(memory, JSON_OBJECT);
    copy_metadata(memory, credit, json_open(memory, shown->source));
    return json_size(credit) > 0 ? credit : NULL;
}

bool holds_credit(const json *node) {
    const json *extras = json_get(node, "extras");
    return extras && json_may_mention(json_span_of(extras), "\"imported\"") &&
           json_is(json_find(node, CREDIT_PATH "/from"), JSON_STRING);
}

void write_credit(arena *memory, json *node, json_span credit) {
    const json *giver = json_open_foreign(memory, credit);
    const json *extras = json_get(node, "extras");
    const json *record = json_find(giver, CREDIT_PATH);
    if (record && (!extras || json_is(extras, JSON_OBJECT)) && !json_find(node, CREDIT_PATH)) {
        json_set(memory, json_ensure(memory, node, "extras", JSON_OBJECT), "imported",
                 json_copy(memory, record));
    }
    copy_metadata(memory, node, giver);
}
