#include "document/json/json.h"

#include <string.h>

json *json_new(arena *memory, json_kind container_kind) {
    json *value = arena_alloc(memory, 1, sizeof(json));
    value->kind = container_kind;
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

static json **copy_items(arena *memory, json *const *items, int count, int capacity) {
    json **copy = arena_alloc(memory, (size_t)capacity, sizeof(json *));
    for (int i = 0; i < count; i++) {
        copy[i] = items[i];
    }
    return copy;
}

void json_unshare(arena *memory, json *value, int levels) {
    if (value->count == 0 || levels == 0) {
        return;
    }
    value->items = copy_items(memory, value->items, value->count, value->count);
    json *copies = arena_alloc(memory, (size_t)value->count, sizeof(json));
    for (int i = 0; i < value->count; i++) {
        copies[i] = *value->items[i];
        value->items[i] = &copies[i];
        json_unshare(memory, &copies[i], levels - 1);
    }
}

json *json_copy(arena *memory, const json *value) {
    json *copy = json_new(memory, value->kind);
    *copy = *value;
    json_unshare(memory, copy, DOCUMENT_MAX_JSON_DEPTH);
    return copy;
}

void json_forget_layout(json *value) {
    value->lead = value->trail = NULL;
    if (json_is_container(value)) {
        value->closing = NULL;
    }
    for (int i = 0; i < value->count; i++) {
        json_forget_layout(value->items[i]);
    }
}

void json_append(arena *memory, json *container, json *value) {
    if (container->count == 0) {
        container->closing = NULL;
    }
    value->lead = value->trail = NULL;
    container->items = copy_items(memory, container->items, container->count, container->count + 1);
    container->items[container->count++] = value;
}

void json_remove_at(json *container, int index) {
    json **items = container->items;
    if (--container->count == 0) {
        container->closing = NULL;
    } else if (index == 0 && items[1]->lead && items[0]->lead) {
        items[1]->lead = items[0]->lead;
    }
    memmove(items + index, items + index + 1, (size_t)(container->count - index) * sizeof(json *));
}

void json_remove(json *object, const char *key) {
    for (int i = json_is(object, JSON_OBJECT) ? object->count : 0; i-- > 0;) {
        if (json_has_key(object->items[i], key)) {
            json_remove_at(object, i);
        }
    }
}

void json_replace_items(arena *memory, json *array, json *const *items, int count) {
    if (array->count == 0 || count == 0) {
        array->closing = NULL;
    } else if (items[0] != array->items[0]) {
        /* The space before the first element belongs to the place, not to the element. */
        items[0]->lead = array->items[0]->lead;
        array->items[0]->lead = NULL;
    }
    array->items = copy_items(memory, items, count, count);
    array->count = count;
}

void json_assign(json *target, const json *value) {
    target->kind = value->kind;
    target->text = value->text;
    target->length = value->length;
    target->items = value->items;
    target->count = value->count;
}

json *json_set(arena *memory, json *object, const char *key, json *value) {
    for (int i = object->count; i-- > 0;) {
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

void json_update_numbers(arena *memory, json *object, const char *key, const double *numbers,
                         const double *fallback, int count) {
    json *array = json_get(object, key);
    bool same = true;
    for (int i = 0; i < count; i++) {
        same = same && json_number(json_at(array, i), fallback[i]) == numbers[i];
    }
    if (same) {
        return;
    }
    array = json_ensure(memory, object, key, JSON_ARRAY);
    for (int i = 0; i < count; i++) {
        if (i < array->count) {
            json_update(memory, array->items[i], numbers[i]);
        } else {
            json_append(memory, array, json_new_number(memory, numbers[i]));
        }
    }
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

void json_update_indices(arena *memory, json *object, const char *key, document_ids indices) {
    if (indices.count == 0) {
        if (json_count(json_get(object, key)) > 0) {
            json_remove(object, key);
        }
        return;
    }
    json *array = json_ensure(memory, object, key, JSON_ARRAY);
    json **items = copy_items(memory, NULL, 0, indices.count);
    /* Edits remove and append, so one pass finds the elements that stay. */
    for (int i = 0, old = 0; i < indices.count; i++) {
        while (old < array->count && json_index(array->items[old]) != indices.ids[i]) {
            old++;
        }
        items[i] =
            old < array->count ? array->items[old++] : json_new_number(memory, indices.ids[i]);
    }
    json_replace_items(memory, array, items, indices.count);
}
