/* Draws the open menu for hosts that have no toolkit. */
#include "core/menu.h"
#include "core/scope.h"

#include <helve/draw.h>

/* Sizes are in ems: multiples of the style's label size. */
#define ROW_EM 1.85
#define SEPARATOR_EM 0.7
#define PADDING_EM 0.35
#define MARGIN_EM 1.9 /* at each side of the labels: for a check mark, and a submenu's arrow */
#define MIN_WIDTH_EM 9

/* The core has no font, so it allows for the wide letters of a sans-serif one, and for a square
 * where UTF-8 takes three bytes or more, as it does in East Asian scripts. */
#define LETTER_EM 0.6
#define WIDE_LETTER_EM 1.0

/* Each level is nearer than the last and than all else on the screen, with room for three sheets.
 */
#define FIRST_LEVEL_Z (-1000.0)
#define LEVEL_Z 4.0

#define MENU_PRIORITY (INT32_MAX - HELVE_MAX_MENU_DEPTH)

static double row_height_em(const helve_menu_item *item) {
    return item->label ? ROW_EM : SEPARATOR_EM;
}

static helve_vec2 measure_em(const helve_menu_item *rows, size_t count) {
    helve_vec2 size = {MIN_WIDTH_EM, 2 * PADDING_EM};
    for (size_t i = 0; i < count; i++) {
        double width = 2 * MARGIN_EM;
        for (const char *text = rows[i].label; text && *text; text++) {
            const unsigned char byte = (unsigned char)*text;
            width += byte >= 0xE0 ? WIDE_LETTER_EM : (byte & 0xC0U) != 0x80 ? LETTER_EM : 0;
        }
        size = helve_v2(fmax(size.x, width), size.y + row_height_em(&rows[i]));
    }
    return size;
}

/* To the right of `anchor` and down from its top; or where it fits in the viewport. */
static helve_rect place(helve_rect anchor, helve_vec2 size, helve_rect viewport) {
    const double right = anchor.x + anchor.width;
    const double x = right + size.x <= viewport.width ? right : anchor.x - size.x;
    return (helve_rect){round(fmax(x, 0)), round(fmax(fmin(anchor.y, viewport.height - size.y), 0)),
                        round(size.x), round(size.y)};
}

static void draw_box(helve_context *ctx, helve_rect box, double z, helve_fill fill) {
    helve_draw_rectangle(ctx, helve_v3(box.x + box.width / 2, box.y + box.height / 2, z),
                         helve_v3(box.width / 2, 0, 0), helve_v3(0, box.height / 2, 0), fill);
}

/* The menu's background, taken part of the way to its text's colour. */
static helve_color tint(const helve_style *style, float amount) {
    const helve_color from = style->label_background;
    const helve_color to = style->label_color;
    return (helve_color){from.r + (to.r - from.r) * amount, from.g + (to.g - from.g) * amount,
                         from.b + (to.b - from.b) * amount, 1};
}

/* A stroke of three points, in ems from `at`. */
static void draw_mark(helve_context *ctx, helve_vec3 at, const helve_vec2 shape[3]) {
    helve_vec3 points[3];
    for (int i = 0; i < 3; i++) {
        points[i] =
            helve_add_scaled(at, helve_v3(shape[i].x, shape[i].y, 0), ctx->style.label_size_px);
    }
    helve_draw_polyline(ctx, points, 3, false);
}

static void draw_row(helve_context *ctx, const helve_menu_item *item, helve_rect row, double z,
                     bool highlighted) {
    static const helve_vec2 check[3] = {{-0.3, 0}, {-0.08, 0.24}, {0.32, -0.26}};
    static const helve_vec2 arrow[3] = {{-0.1, -0.26}, {0.16, 0}, {-0.1, 0.26}};
    const helve_style *style = &ctx->style;
    const double margin = MARGIN_EM * style->label_size_px;
    const double inset = PADDING_EM * style->label_size_px;
    const double middle = round(row.y + row.height / 2);
    helve_set_color(ctx, tint(style, 0.06F));
    if (!item->label || highlighted) {
        draw_box(ctx,
                 (helve_rect){row.x + inset, highlighted ? row.y : middle, row.width - 2 * inset,
                              highlighted ? row.height : 1},
                 z - 1, HELVE_SOLID);
    }
    if (!item->label) {
        return;
    }
    helve_set_color(ctx, hv_is_live_item(item) ? style->label_color : style->disabled_color);
    const helve_label_options label = {.struct_size = sizeof label, .alignment = {0, 0.5}};
    helve_draw_label(ctx, helve_v3(row.x + margin, middle, z - 2), item->label, &label);
    if (item->checked) {
        draw_mark(ctx, helve_v3(row.x + (margin + inset) / 2, middle, z - 2), check);
    }
    if (item->submenu) {
        draw_mark(ctx, helve_v3(row.x + row.width - margin / 2, middle, z - 2), arrow);
    }
}

/* Returns the anchor of the next level. */
static helve_rect draw_level(helve_context *ctx, int level, helve_rect anchor) {
    const hv_menu *menu = &ctx->menu;
    const double em = ctx->style.label_size_px;
    const double z = FIRST_LEVEL_Z - level * LEVEL_Z;
    size_t count;
    const helve_menu_item *rows = hv_menu_level(menu, level, &count);
    const helve_rect box =
        place(anchor, helve_vec2_mul(measure_em(rows, count), em), ctx->view->given.viewport_px);
    helve_set_priority(ctx, MENU_PRIORITY + level);
    helve_set_color(ctx, tint(&ctx->style, 0.1F));
    draw_box(ctx, (helve_rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2}, z + 1,
             HELVE_SOLID);
    helve_set_color(ctx, tint(&ctx->style, 0.008F));
    draw_box(ctx, box, z, HELVE_SOLID);

    const double padding = PADDING_EM * em;
    helve_rect row = {box.x, box.y + padding, box.width, 0};
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = (uint32_t)(&rows[i] - menu->offered.items);
        const bool highlighted = level < menu->path_length && menu->path[level] == index;
        row.y += row.height;
        row.height = row_height_em(&rows[i]) * em;
        draw_row(ctx, &rows[i], row, z, highlighted);
        if (highlighted) {
            anchor = (helve_rect){row.x, row.y - padding, row.width, row.height};
        }
        /* The first and last rows take the padding too, so the whole menu takes presses. */
        const double top = i == 0 ? box.y : row.y;
        const double bottom = i + 1 == count ? box.y + box.height : row.y + row.height;
        helve_set_part(ctx, index);
        helve_set_usage(ctx, HELVE_PICK_ONLY);
        draw_box(ctx, (helve_rect){row.x, top, row.width, bottom - top}, z, HELVE_SOLID);
        helve_set_usage(ctx, HELVE_DRAW_ONLY);
    }
    return anchor;
}

void helve_draw_menu(helve_context *ctx) {
    hv_menu *menu = &ctx->menu;
    if (!hv_require_view(ctx) || !menu->open || menu->offered.hit.view != ctx->view->given.id) {
        return;
    }
    menu->plain = true;
    helve_push(ctx);
    hv_edit_rules(ctx)->id = 0;
    helve_set_matrix(ctx, NULL);
    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    helve_set_disabled(ctx, false);
    helve_set_lit(ctx, false);
    helve_set_dash(ctx, 0);
    helve_set_line_width(ctx, ctx->style.line_width_px);
    helve_set_pick_radius(ctx, 0);
    helve_set_cursor(ctx, HELVE_CURSOR_DEFAULT);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    const helve_control_options options = {.struct_size = sizeof options, .no_focus = true};
    helve_begin_control(ctx, HELVE_MENU_CONTROL, &options);
    const helve_rect viewport = ctx->view->given.viewport_px;
    const helve_vec2 pointer = menu->offered.hit.pointer_px;
    /* Clear of the pointer, so that no row is under it at first. */
    helve_rect anchor = {pointer.x - viewport.x - 2, pointer.y - viewport.y, 4, 0};
    size_t count;
    for (int level = 0; hv_menu_level(menu, level, &count); level++) {
        anchor = draw_level(ctx, level, anchor);
    }
    helve_end_control(ctx);
    helve_pop(ctx);
}
