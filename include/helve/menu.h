/* Context menus as data. A control offers one, the host shows it in its own toolkit and answers,
 * and the choice comes back to the control as an action (see action.h):
 *
 *     if (helve_begin_control(ctx, id, NULL) & HELVE_CONTEXT_CLICKED) {
 *         const helve_menu_item items[] = {{.label = "Reset", .action = RESET}};
 *         helve_offer_menu(ctx, items, 1);
 *     }
 *     if (helve_act(ctx, value, sizeof *value) == RESET) { *value = 0; }
 *
 * A host that has no menus calls helve_draw_menu instead. */
#ifndef HELVE_MENU_H
#define HELVE_MENU_H

#include "action.h"

/* A menu has at most this many levels, and this many items on all of them together. */
#define HELVE_MAX_MENU_DEPTH 8
#define HELVE_MAX_MENU_ITEMS 1024

/* One row. In an array, the first `struct_size` is the stride. */
typedef struct helve_menu_item {
    uint32_t struct_size;
    uint32_t action;   /* what choosing it sends; zero for a heading, which cannot be chosen */
    const char *label; /* UTF-8; NULL makes the row a separator */
    bool checked;
    bool disabled;                         /* with all that is in its submenu */
    const struct helve_menu_item *submenu; /* if it has one, its own action is not used */
    size_t submenu_count;
} helve_menu_item;

/* May grow. */
typedef struct helve_menu {
    helve_hit hit;                /* the part that offered it; show it at hit.pointer_px */
    const helve_menu_item *items; /* step by the first one's `struct_size`, also in submenus */
    size_t count;
} helve_menu;

/* Inside a control, usually in the frame of HELVE_CONTEXT_CLICKED: opens a menu for its active part
 * in place of any other. The items are copied. A menu with no items opens nothing. */
HELVE_API helve_result helve_offer_menu(helve_context *ctx, const helve_menu_item *items,
                                        size_t count);

/* The open menu, or NULL. Ask after a HELVE_EVENT_CONTEXT_CLICKED. It stays valid until the next
 * menu is offered, and open until it is answered, a button is pressed or its view is removed. */
HELVE_API const helve_menu *helve_get_menu(const helve_context *ctx)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* Answers the open menu and closes it, as HELVE_INPUT_CHOICE does. Zero dismisses it. Returns
 * whether the action was queued; one that the menu does not offer is reported. */
HELVE_API bool helve_answer_menu(helve_context *ctx, uint32_t action);

/* Call inside each view, in every frame: draws the open menu, if it is this view's, in the screen
 * layer. It then takes the pointer and the commands: arrows move, confirm chooses, and cancel or a
 * press elsewhere dismisses it. Its rows are the parts of the control HELVE_MENU_CONTROL, numbered
 * as they lie from helve_menu.items on. */
HELVE_API void helve_draw_menu(helve_context *ctx);

#define HELVE_MENU_CONTROL 0x68656C76656D6E75U

#endif
