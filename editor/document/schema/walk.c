/* Visits the references, extensions and URIs in an entry, as the rows describe them. */
#include "document/model.h"

#include <string.h>

/* No object of glTF or a known extension lies deeper in its entry. Each level reads its text again,
 * so this also bounds the time. */
#define MAX_DEPTH 16

typedef struct walk {
    walker *visitor;
    table_id table;
    const json *entry;
    int depth;
    bool is_in_extension, is_in_unknown;
} walk;

typedef enum outcome {
    STAYS_WHOLE,
    EMPTIED, /* all that it held was removed */
    BROKEN,  /* something that it requires was removed */
} outcome;

static void set_text(const walk *w, json *value, const char *text) {
    json_assign(value, json_new_string(w->visitor->memory, text));
    w->visitor->changed = true;
}

static bool visit_index(const walk *w, const schema_leaf *leaf, json *value) {
    const int id = json_index(value);
    reference found = {leaf->row, leaf->target, id, NULL, w->is_in_extension};
    if (id == DOCUMENT_NONE) {
        return true;
    }
    const bool stays = w->visitor->reference(w->visitor->user, &found);
    if (stays && found.id != id) {
        json_update(w->visitor->memory, value, found.id);
        w->visitor->changed = true;
    }
    return stays;
}

static bool visit_text(const walk *w, const schema_leaf *leaf, json *value) {
    g_autofree char *text = json_string(value);
    reference found = {leaf->row, leaf->target, DOCUMENT_NONE, text, w->is_in_extension};
    const char *rest = NULL;
    if (leaf->row->kind == ROW_POINTER) {
        rest = parse_pointer(text, &found.table, &found.id);
    } else if (text && w->visitor->doc) {
        found.id = model_find_named(w->visitor->doc, leaf->target, text);
    }
    const int id = found.id;
    if (id == DOCUMENT_NONE) {
        return true;
    }
    const bool stays = w->visitor->reference(w->visitor->user, &found);
    if (stays && rest && found.id != id) {
        g_autofree char *moved =
            g_strdup_printf("/%s/%d%s", table_path(found.table), found.id, rest);
        set_text(w, value, moved);
    } else if (stays && g_strcmp0(found.name, text) != 0) {
        set_text(w, value, found.name);
    }
    return stays;
}

static void visit_uri(const walk *w, const schema_row *row, json *value) {
    g_autofree char *uri = w->visitor->uri ? json_string(value) : NULL;
    g_autofree char *other = uri ? w->visitor->uri(w->visitor->user, row, uri) : NULL;
    if (other && g_strcmp0(other, uri) != 0) {
        set_text(w, value, other);
    }
}

static bool applies(const walk *w, const schema_row *row) {
    g_autofree char *text =
        row->member[0] ? json_string(json_find(w->entry, row->member[0])) : NULL;
    return !row->member[0] || (text && g_str_has_prefix(text, row->member[1]));
}

static bool visit_scalar(const walk *w, const schema_step *step, json *value) {
    const schema_leaf *leaf = step ? step->leaves : NULL;
    while (leaf && !applies(w, leaf->row)) {
        leaf = leaf->next;
    }
    if (leaf ? leaf->row->kind == ROW_URI : w->is_in_unknown && json_has_key(value, "uri")) {
        visit_uri(w, leaf ? leaf->row : NULL, value);
        return true;
    }
    if (!leaf || !w->visitor->reference) {
        return true;
    }
    return (leaf->row->kind == ROW_INDEX ? visit_index : visit_text)(w, leaf, value);
}

static const schema_step *step_to(const schema_step *parent, const json *item) {
    const schema_step *star = NULL;
    for (const schema_step *step = parent ? parent->children : NULL; step; step = step->next) {
        if (step->key[0] == '*') {
            star = step;
        } else if (json_has_key(item, step->key)) {
            return step;
        }
    }
    return star;
}

static outcome walk_value(walk w, const schema_step *step, json *value);

static outcome walk_extension(walk w, json *value) {
    g_autofree char *name = json_key(value);
    const schema_extension *known = extension_named(name);
    const schema_step *step = known ? known->within[w.table] : NULL;
    step = step ? step : known ? known->anywhere : NULL;
    extension_use use = {.name = name, .known = known, .value = value};
    use.is_opaque = known && known->opaque && json_get(value, known->opaque->path);
    use.is_understood = known && !use.is_opaque && (step || !known->has_references);
    if (w.visitor->extension && !w.visitor->extension(w.visitor->user, &use)) {
        return BROKEN;
    }
    w.is_in_extension = true;
    w.is_in_unknown = !use.is_understood;
    return walk_value(w, use.is_understood ? step : NULL, value);
}

static bool is_worth_unfolding(const walk *w, const schema_step *step, const json *value) {
    const json_span text = json_span_of(value);
    return (step && step->children) || json_may_mention(text, "\"extensions\"") ||
           (w->is_in_unknown && w->visitor->uri && json_may_mention(text, "\"uri\""));
}

static outcome walk_items(walk w, const schema_step *step, json *container, bool of_extensions) {
    const int count = json_size(container);
    const char *first_lead = count > 0 ? container->items[0]->lead : NULL;
    outcome result = STAYS_WHOLE;
    int removed = 0;
    w.depth++;
    for (int i = 0; i < count; i++) {
        json *item = container->items[i];
        const schema_step *next = NULL;
        outcome fate = STAYS_WHOLE;
        if (of_extensions) {
            fate = walk_extension(w, item);
        } else if (item->kind == JSON_OBJECT && json_has_key(item, "extensions")) {
            fate = walk_items(w, NULL, item, true);
        } else if (!json_has_key(item, "extras")) {
            next = step_to(step, item);
            fate = walk_value(w, next, item);
        }
        if (fate != STAYS_WHOLE) {
            container->items[i] = NULL;
            removed++;
            result = next && next->is_required ? BROKEN : result;
        }
    }
    if (removed > 0) {
        json_close_gaps(container, first_lead);
        w.visitor->changed = true;
    }
    return result == STAYS_WHOLE && removed > 0 && removed == count ? EMPTIED : result;
}

static outcome walk_value(walk w, const schema_step *step, json *value) {
    if (!json_is_container(value)) {
        return visit_scalar(&w, step, value) ? STAYS_WHOLE : BROKEN;
    }
    if ((step && step->is_table) || w.depth >= MAX_DEPTH ||
        (value->is_folded && !is_worth_unfolding(&w, step, value))) {
        return STAYS_WHOLE;
    }
    return walk_items(w, step, value, false);
}

bool walk_entry(walker *visitor, table_id table, json *value) {
    const walk start = {.visitor = visitor,
                        .table = table,
                        .entry = value,
                        .is_in_extension = table >= FIRST_OTHER_TABLE};
    return !value || walk_value(start, table_schema(table)->steps, value) != BROKEN;
}

bool walk_source(walker *visitor, table_id table, json_span source) {
    const arena before = *visitor->memory;
    const bool stays = walk_entry(visitor, table, json_open(visitor->memory, source));
    arena_rewind(visitor->memory, &before);
    return stays;
}

static bool find_in_pointer(const json *string, bool (*visit)(void *user, int index), void *user) {
    const bool may_be_one = string->text[1] == '/' || string->text[1] == '\\';
    g_autofree char *text = may_be_one ? json_string(string) : NULL;
    for (const char *at = text && *text == '/' ? text : NULL; at; at = strchr(at + 1, '/')) {
        if (g_ascii_isdigit(at[1]) &&
            visit(user, (int)MIN(g_ascii_strtoull(at + 1, NULL, 10), G_MAXINT))) {
            return true;
        }
    }
    return false;
}

bool find_possible_index(const json *value, bool (*visit)(void *user, int index), void *user) {
    if (json_is_container(value) && !value->is_folded) {
        for (int i = 0; i < value->count; i++) {
            if (find_possible_index(value->items[i], visit, user)) {
                return true;
            }
        }
        return false;
    }
    json_span rest = json_span_of(value);
    for (json scalar; json_next_scalar(&rest, &scalar);) {
        const int index = json_index(&scalar);
        if (scalar.kind == JSON_STRING ? find_in_pointer(&scalar, visit, user)
                                       : index != DOCUMENT_NONE && visit(user, index)) {
            return true;
        }
    }
    return false;
}

static bool accept(void *user G_GNUC_UNUSED, int index G_GNUC_UNUSED) {
    return true;
}

bool might_hold_index(const extension_use *use) {
    return use->is_opaque || (!use->is_understood && find_possible_index(use->value, accept, NULL));
}

bool pointer_has_a_way(const json *holder, const char *rest) {
    const char *last = strrchr(rest, '/');
    if (!strstr(rest, "/extensions/") || last == rest) {
        return true;
    }
    g_autofree char *way = g_strndup(rest + 1, (size_t)(last - rest - 1));
    return json_find(holder, way) != NULL;
}
