#include "list.h"

#include "render.h"
#include "widgets.h"

#define TOP_PX 52
#define FOOTER_PX 56
#define ROW_PX 24

static gallery_section section_of(int index) {
    return gallery_entries[index].page->section;
}

static bool starts_section(int index) {
    return index == 0 || section_of(index) != section_of(index - 1);
}

/* Only the open page's section is unfolded. */
static bool has_row(int index) {
    return section_of(index) == section_of(gallery_open_index());
}

static int show_rows(helve_context *ctx, double height_px) {
    int rows = 0;
    for (int i = 0; i < gallery_entry_count; i++) {
        rows += starts_section(i) + has_row(i);
    }
    helve_rect row_px = {8, TOP_PX, LIST_WIDTH_PX - 16,
                         floor(helve_clamp((height_px - TOP_PX - FOOTER_PX) / rows, 14, ROW_PX))};
    int clicked = -1;
    for (int i = 0; i < gallery_entry_count; i++) {
        const helve_id id = helve_id_of(gallery_entries[i].name);
        if (starts_section(i)) {
            const char *title = gallery_section_titles[section_of(i)];
            if (widget_button(ctx, helve_id_child(id, 0), row_px, title, WIDGET_HEADING)) {
                clicked = i;
            }
            row_px.y += row_px.height;
        }
        if (has_row(i)) {
            const widget_look look = i == gallery_open_index() ? WIDGET_SELECTED_ROW : WIDGET_ROW;
            if (widget_button(ctx, id, row_px, gallery_entries[i].page->title, look)) {
                clicked = i;
            }
            row_px.y += row_px.height;
        }
    }
    return clicked;
}

static int run_list(helve_context *ctx, double height_px, double display_scale) {
    helve_begin(ctx, &(helve_view){.viewport_px = {0, 0, LIST_WIDTH_PX, height_px},
                                   .display_scale = display_scale,
                                   .view = helve_mat4_identity(),
                                   .projection = helve_orthographic(1, 1, -1, 1)});
    widget_text(ctx, helve_v2(16, 26), "helve", 20, WIDGET_BRIGHT_RGB);
    const int clicked = show_rows(ctx, height_px);
    widget_text(ctx, helve_v2(16, height_px - 38), "Drag to orbit, scroll to zoom", 11,
                WIDGET_DIM_RGB);
    widget_text(ctx, helve_v2(16, height_px - 20), "Page Up, Page Down: turn pages", 11,
                WIDGET_DIM_RGB);
    helve_end(ctx);
    return clicked;
}

void list_show_with_page(helve_context *ctx, const helve_view *window,
                         void (*open_page)(int index)) {
    const helve_rect size = window->viewport_px;
    const double scale = window->display_scale;
    const int clicked = run_list(ctx, size.height, scale);
    if (clicked >= 0) {
        open_page(clicked);
    }
    gallery_frame((helve_rect){LIST_WIDTH_PX, 0, size.width - LIST_WIDTH_PX, size.height}, scale,
                  true);
    render_scene(gallery_get_scene(), (int)lround(size.width * scale),
                 (int)lround(size.height * scale));
}

int list_neighbour(int steps) {
    return (gallery_open_index() + steps + gallery_entry_count) % gallery_entry_count;
}
