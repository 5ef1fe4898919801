/* Copies an offered menu, and turns the host's answer into an action. */
#include "core/menu.h"

#include "core/gesture.h"
#include "core/scope.h"
#include "math/options.h"

#include <string.h>

/* A menu's items in breadth-first order, so that each submenu is one run of them. The copies still
 * point at the caller's labels and submenus. */
static helve_result copy_items(helve_context *ctx, const helve_menu_item *items, size_t count) {
    hv_array *copies = &ctx->menu.items;
    copies->count = 0;
    size_t level_end = 0;
    int depth = 0;
    for (size_t next = 0; next <= copies->count; next++) {
        if (next > 0) {
            const helve_menu_item *parent = (const helve_menu_item *)copies->items + next - 1;
            items = parent->submenu;
            count = parent->submenu_count;
        }
        if (count > 0 && !items) {
            return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "A menu's items are missing.");
        }
        if (count > 0 && !HV_HOLDS_ELEMENTS(items)) {
            return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(helve_menu_item));
        }
        if (count > HELVE_MAX_MENU_ITEMS - copies->count ||
            (count > 0 && depth == HELVE_MAX_MENU_DEPTH)) {
            return helve_report(ctx, HELVE_ERROR_LIMIT,
                                "A menu has more than 1024 items or more than 8 levels.");
        }
        helve_menu_item *added = hv_add(ctx, copies, count, sizeof *added);
        if (!added) {
            return HELVE_ERROR_OUT_OF_MEMORY;
        }
        for (size_t i = 0; i < count; i++) {
            added[i] = *HV_ELEMENT(helve_menu_item, items, i);
        }
        if (next == level_end) {
            level_end = copies->count;
            depth++;
        }
    }
    return HELVE_OK;
}

/* Points the copies at each other, and at copies of their labels. */
static helve_result link_items(helve_context *ctx, size_t top_count) {
    hv_menu *menu = &ctx->menu;
    helve_menu_item *items = menu->items.items;
    size_t text_size = 0;
    for (size_t i = 0; i < menu->items.count; i++) {
        text_size += items[i].label ? strlen(items[i].label) + 1 : 0;
    }
    menu->text.count = 0;
    char *text = hv_add(ctx, &menu->text, text_size, 1);
    if (!text) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    helve_menu_item *submenu = items + top_count;
    for (helve_menu_item *item = items; item < items + menu->items.count; item++) {
        item->struct_size = sizeof *item;
        item->submenu = item->submenu_count ? submenu : NULL;
        for (size_t i = 0; i < item->submenu_count; i++) {
            submenu++->disabled |= item->disabled;
        }
        if (item->label) {
            const size_t size = strlen(item->label) + 1;
            item->label = memcpy(text, item->label, size);
            text += size;
        }
    }
    return HELVE_OK;
}

/* Where the open control's menu belongs: at its context click, its press, or else the pointer. */
static helve_hit find_owner(const helve_context *ctx) {
    const hv_frame *control = ctx->frame->owner;
    if (control->status & (HELVE_CONTEXT_CLICKED | HELVE_HOT)) {
        return helve_get_press(ctx)->hit;
    }
    return (helve_hit){.view = ctx->view->given.id,
                       .control = control->control,
                       .part = control->active_part != HELVE_NO_PART ? control->active_part
                                                                     : ctx->frame->part,
                       .layer = ctx->scope.layer,
                       .pointer_px = ctx->input.pointer.position_px};
}

helve_result helve_offer_menu(helve_context *ctx, const helve_menu_item *items, size_t count) {
    if (!hv_is_in_control(ctx)) {
        return helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                            "helve_offer_menu belongs inside a control.");
    }
    hv_close_menu(ctx);
    if (count == 0) {
        return HELVE_OK;
    }
    helve_result result = copy_items(ctx, items, count);
    if (result == HELVE_OK) {
        result = link_items(ctx, count);
    }
    if (result == HELVE_OK) {
        ctx->menu.offered = (helve_menu){find_owner(ctx), ctx->menu.items.items, count};
        ctx->menu.open = true;
        helve_request_redraw(ctx);
    }
    return result;
}

const helve_menu *helve_get_menu(const helve_context *ctx) {
    return ctx->menu.open ? &ctx->menu.offered : NULL;
}

void hv_close_menu(helve_context *ctx) {
    hv_menu *menu = &ctx->menu;
    if (menu->plain) {
        helve_request_redraw(ctx);
    }
    menu->open = menu->plain = menu->pressed = false;
    menu->path_length = 0;
}

static bool offers(const hv_menu *menu, uint32_t action) {
    const helve_menu_item *items = menu->items.items;
    for (size_t i = 0; menu->open && i < menu->items.count; i++) {
        if (items[i].action == action && !items[i].submenu && hv_is_live_item(&items[i])) {
            return true;
        }
    }
    return false;
}

bool hv_answer_menu(helve_context *ctx, uint32_t action) {
    const bool offered = action != 0 && offers(&ctx->menu, action);
    if (action != 0 && !offered) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "No menu is open, or it has no enabled item with the chosen action.");
    }
    hv_close_menu(ctx);
    return offered && hv_queue_action(ctx, &ctx->menu.offered.hit, action);
}

bool helve_answer_menu(helve_context *ctx, uint32_t action) {
    const helve_input input = {
        .struct_size = sizeof input, .type = HELVE_INPUT_CHOICE, .action = action};
    return helve_feed(ctx, &input);
}
