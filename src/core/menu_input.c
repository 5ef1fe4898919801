/* The plain menu's pointer and keyboard. Its state is a path: the highlighted row of each level.
 * A highlighted row shows its submenu. */
#include "core/menu.h"
#include "core/pick.h"

static const helve_menu_item *item_at(const hv_menu *menu, size_t index) {
    return menu->offered.items + index;
}

const helve_menu_item *hv_menu_level(const hv_menu *menu, int level, size_t *count) {
    if (level == 0) {
        *count = menu->offered.count;
        return menu->offered.items;
    }
    const helve_menu_item *parent =
        level <= menu->path_length ? item_at(menu, menu->path[level - 1]) : NULL;
    *count = parent ? parent->submenu_count : 0;
    return parent ? parent->submenu : NULL;
}

/* Ends the path at a row of a level; or, if `item` is NULL, before that level. */
static void highlight(helve_context *ctx, int level, const helve_menu_item *item) {
    hv_menu *menu = &ctx->menu;
    const int length = level + (item != NULL);
    const uint32_t index = item ? (uint32_t)(item - menu->offered.items) : 0;
    if (menu->path_length != length || (item && menu->path[level] != index)) {
        menu->path_length = length;
        menu->path[level] = index;
        helve_request_redraw(ctx);
    }
}

static bool is_under_pointer(helve_context *ctx) {
    hv_update_hover(ctx);
    return ctx->hover.found && ctx->hover.hit.control == HELVE_MENU_CONTROL;
}

/* Highlights the row under the pointer, and returns it if it is live. */
static const helve_menu_item *follow_pointer(helve_context *ctx) {
    const hv_menu *menu = &ctx->menu;
    if (!is_under_pointer(ctx) || ctx->hover.hit.part >= menu->items.count) {
        return NULL;
    }
    const helve_menu_item *item = item_at(menu, ctx->hover.hit.part);
    size_t count;
    const helve_menu_item *rows;
    for (int level = 0; (rows = hv_menu_level(menu, level, &count)); level++) {
        if (item >= rows && item < rows + count) {
            item = hv_is_live_item(item) ? item : NULL;
            highlight(ctx, level, item);
            return item;
        }
    }
    return NULL;
}

bool hv_move_over_menu(helve_context *ctx) {
    if (ctx->menu.plain) {
        follow_pointer(ctx);
    }
    return ctx->menu.pressed;
}

bool hv_press_on_menu(helve_context *ctx) {
    const bool plain = ctx->menu.plain;
    if (plain && is_under_pointer(ctx)) {
        ctx->menu.pressed = true;
    } else if (plain || !ctx->input.ui_has_pointer) {
        hv_close_menu(ctx);
    }
    return plain && !ctx->input.ui_has_pointer;
}

void hv_release_on_menu(helve_context *ctx) {
    if (!ctx->menu.pressed) {
        return;
    }
    ctx->menu.pressed = false;
    const helve_menu_item *item = follow_pointer(ctx);
    if (item && !item->submenu) {
        hv_answer_menu(ctx, item->action);
    }
}

/* Highlights a level's next live row, and wraps around. */
static void step(helve_context *ctx, int level, bool backward) {
    const hv_menu *menu = &ctx->menu;
    size_t count;
    const helve_menu_item *rows = hv_menu_level(menu, level, &count);
    size_t index = backward ? 0 : count - 1;
    if (level < menu->path_length) {
        index = (size_t)(item_at(menu, menu->path[level]) - rows);
    }
    for (size_t tried = 0; tried < count; tried++) {
        index = (index + (backward ? count - 1 : 1)) % count;
        if (hv_is_live_item(&rows[index])) {
            highlight(ctx, level, &rows[index]);
            return;
        }
    }
}

bool hv_command_menu(helve_context *ctx, helve_command command) {
    const hv_menu *menu = &ctx->menu;
    if (!menu->plain) {
        return false;
    }
    const int level = menu->path_length > 0 ? menu->path_length - 1 : 0;
    const helve_menu_item *item = menu->path_length > 0 ? item_at(menu, menu->path[level]) : NULL;
    const bool enters = command == HELVE_COMMAND_CONFIRM || command == HELVE_COMMAND_RIGHT;
    if (command == HELVE_COMMAND_CANCEL) {
        hv_close_menu(ctx);
    } else if (command == HELVE_COMMAND_DOWN || command == HELVE_COMMAND_NEXT) {
        step(ctx, level, false);
    } else if (command == HELVE_COMMAND_UP || command == HELVE_COMMAND_PREVIOUS) {
        step(ctx, level, true);
    } else if (command == HELVE_COMMAND_LEFT && level > 0) {
        highlight(ctx, level, NULL);
    } else if (enters && item && item->submenu) {
        step(ctx, level + 1, false);
    } else if (command == HELVE_COMMAND_CONFIRM && item) {
        hv_answer_menu(ctx, item->action);
    }
    return true;
}
