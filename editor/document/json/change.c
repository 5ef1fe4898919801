#include "document/json/json.h"

#include <string.h>

json *json_new(arena *memory, json_kind container_kind) {
    json *value = arena_alloc(memory, 1, sizeof(json));
    value->kind = (uint8_t)container_kind;
    return value;
}

static json *new_scalar(arena *memory, json_kind kind, const char *text) {
    json *value = json_new(memory, kind);
    value->text = arena_copy_text(memory, text);
    value->length = (int)strlen(text);
    return value;
}

json *json_new_number(arena *memory, double number) {
    /* "-0" would only be noise in a diff. */
    return new_scalar(memory, JSON_NUMBER, document_format_number(number == 0 ? 0 : number).text);
}

json *json_new_string(arena *memory, const char *text) {
    GString *quoted = g_string_new("\"");
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ') {
            g_string_append_printf(quoted, "\\u%04x", (unsigned)*at);
            continue;
        }
        if (*at == '"' || *at == '\\') {
            g_string_append_c(quoted, '\\');
        }
        g_string_append_c(quoted, *at);
    }
    g_string_append_c(quoted, '"');
    json *value = new_scalar(memory, JSON_STRING, quoted->str);
    g_string_free(quoted, true);
    return value;
}

json *json_open_foreign(arena *memory, json_span span) {
    json *value = json_open(memory, span);
    if (value) {
        value->is_foreign = true;
    }
    return value;
}

json *json_copy(arena *memory, const json *value) {
    json *copy = json_new(memory, value->kind);
    *copy = *value;
    if (value->is_folded) {
        copy->home = memory;
    } else if (json_is_container(value)) {
        copy->capacity = value->count;
        copy->items = arena_alloc(memory, (size_t)value->count, sizeof(json *));
        for (int i = 0; i < value->count; i++) {
            copy->items[i] = json_copy(memory, value->items[i]);
        }
    }
    return copy;
}

void json_append(arena *memory, json *container, json *value) {
    const int count = json_size(container);
    if (count == 0) {
        container->closing = NULL;
    }
    if (count == container->capacity) {
        json **old = container->items;
        container->capacity = 2 * count + 2;
        container->items = arena_alloc(memory, (size_t)container->capacity, sizeof(json *));
        for (int i = 0; i < count; i++) {
            container->items[i] = old[i];
        }
    }
    value->lead = value->trail = NULL;
    container->items[container->count++] = value;
}

void json_close_gaps(json *container, const char *first_lead) {
    const int count = container->count;
    container->count = 0;
    for (int i = 0; i < count; i++) {
        if (container->items[i]) {
            container->items[container->count++] = container->items[i];
        }
    }
    if (container->count == 0 && count > 0) {
        container->closing = NULL;
    } else if (container->count > 0 && container->items[0]->lead && first_lead) {
        container->items[0]->lead = first_lead;
    }
}

void json_remove(json *object, const char *key) {
    const int count = json_is(object, JSON_OBJECT) ? json_size(object) : 0;
    if (count == 0) {
        return;
    }
    const char *first_lead = object->items[0]->lead;
    for (int i = 0; i < count; i++) {
        if (json_has_key(object->items[i], key)) {
            object->items[i] = NULL;
        }
    }
    json_close_gaps(object, first_lead);
}

void json_prune(json *object, const char *path) {
    const size_t length = strcspn(path, "/");
    g_autofree char *key = g_strndup(path, length);
    json *member = json_get(object, key);
    const bool leads_on = path[length] && json_size(member) > 0;
    if (leads_on) {
        json_prune(member, path + length + 1);
    }
    if (!path[length] || (leads_on && member->count == 0)) {
        json_remove(object, key);
    }
}

void json_replace_items(json *array, json **items, int count) {
    if (json_size(array) == 0 || count == 0) {
        array->closing = NULL;
    } else if (items[0] != array->items[0]) {
        /* The space before the first element belongs to the place, not to the element. */
        items[0]->lead = array->items[0]->lead;
        array->items[0]->lead = NULL;
    }
    array->items = items;
    array->count = array->capacity = count;
}

void json_assign(json *target, const json *value) {
    const json place = *target;
    *target = *value;
    target->lead = place.lead;
    target->trail = place.trail;
    target->key = place.key;
    target->key_length = place.key_length;
}

json *json_set(arena *memory, json *object, const char *key, json *value) {
    for (int i = json_size(object); i-- > 0;) {
        if (json_has_key(object->items[i], key)) {
            json_assign(object->items[i], value);
            return object->items[i];
        }
    }
    const json *quoted = json_new_string(memory, key);
    value->key = quoted->text;
    value->key_length = quoted->length;
    json_append(memory, object, value);
    return value;
}

json *json_ensure(arena *memory, json *object, const char *path, json_kind container_kind) {
    const size_t length = strcspn(path, "/");
    const json_kind kind = path[length] ? JSON_OBJECT : container_kind;
    char *key = g_strndup(path, length);
    json *member = json_get(object, key);
    if (!json_is(member, kind)) {
        member = json_set(memory, object, key, json_new(memory, kind));
    }
    g_free(key);
    return path[length] ? json_ensure(memory, member, path + length + 1, container_kind) : member;
}

void json_update(arena *memory, json *value, double number) {
    if (json_number(value, NAN) != number) {
        json_assign(value, json_new_number(memory, number));
    }
}

void json_update_number(arena *memory, json *object, const char *key, double number,
                        double fallback) {
    if (json_number(json_get(object, key), fallback) != number) {
        json_set(memory, object, key, json_new_number(memory, number));
    }
}

bool json_update_numbers(arena *memory, json *object, const char *key, const double *numbers,
                         const double *fallback, int count) {
    json *array = json_get(object, key);
    bool same = true;
    for (int i = 0; i < count; i++) {
        same = same && json_number(json_at(array, i), fallback[i]) == numbers[i];
    }
    if (same) {
        return false;
    }
    array = json_ensure(memory, object, key, JSON_ARRAY);
    for (int i = 0; i < count; i++) {
        if (i < json_size(array)) {
            json_update(memory, array->items[i], numbers[i]);
        } else {
            json_append(memory, array, json_new_number(memory, numbers[i]));
        }
    }
    return true;
}

void json_update_string(arena *memory, json *object, const char *key, const char *text) {
    char *old = json_string(json_get(object, key));
    const bool same = strcmp(old ? old : "", text) == 0;
    g_free(old);
    if (same) {
        return;
    }
    if (*text) {
        json_set(memory, object, key, json_new_string(memory, text));
    } else {
        json_remove(object, key);
    }
}

static bool lists_the_same(const json *array, document_ids indices) {
    bool same = json_count(array) == indices.count;
    for (int i = 0; same && i < indices.count; i++) {
        same = json_index(array->items[i]) == indices.ids[i];
    }
    return same;
}

bool json_update_indices(arena *memory, json *object, const char *key, document_ids indices) {
    if (lists_the_same(json_get(object, key), indices)) {
        return false;
    }
    if (indices.count == 0) {
        json_remove(object, key);
        return true;
    }
    json *array = json_ensure(memory, object, key, JSON_ARRAY);
    json **items = arena_alloc(memory, (size_t)indices.count, sizeof(json *));
    /* Edits remove and append, so one pass finds the elements that stay. */
    for (int i = 0, old = 0; i < indices.count; i++) {
        while (old < json_size(array) && json_index(array->items[old]) != indices.ids[i]) {
            old++;
        }
        items[i] =
            old < array->count ? array->items[old++] : json_new_number(memory, indices.ids[i]);
    }
    json_replace_items(array, items, indices.count);
    return true;
}
