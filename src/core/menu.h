/* The open menu, and the input that the plain one takes. */
#ifndef HELVE_SRC_CORE_MENU_H
#define HELVE_SRC_CORE_MENU_H

#include "core/state.h"

/* menu.c */

void hv_close_menu(helve_context *ctx);
bool hv_answer_menu(helve_context *ctx, uint32_t action);

/* Whether a row can be highlighted: it can be chosen, or its submenu opened. */
static inline bool hv_is_live_item(const helve_menu_item *item) {
    return item->label && !item->disabled && (item->action || item->submenu_count);
}

/* menu_input.c */

/* The rows of a level of the plain menu, of which there are `*count`; NULL if it is not shown. */
const helve_menu_item *hv_menu_level(const hv_menu *menu, int level, size_t *count);

/* Each returns whether the plain menu took the input. */
bool hv_move_over_menu(helve_context *ctx);
bool hv_press_on_menu(helve_context *ctx);
void hv_release_on_menu(helve_context *ctx);
bool hv_command_menu(helve_context *ctx, helve_command command);

#endif
