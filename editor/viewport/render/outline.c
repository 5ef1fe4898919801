#include "viewport/render/outline.h"

#include "viewport/scene_private.h"

#define WIDTH_PX 2.0
#define SELECTED_COLOR 0xE8701A
#define ACTIVE_COLOR 0xFFB454

/* Room for the outline, and for points, which are larger than their bounds. */
#define MARGIN_PX 6.0

/* The selection's place on the picture, in physical pixels from the bottom left. */
static helve_bounds screen_bounds(const shot *view) {
    const helve_bounds world =
        viewport_scene_node_bounds(view->frame->scene, view->frame->selection);
    const helve_mat4 *clip = &view->pass.clip_from_position;
    helve_bounds screen = helve_bounds_empty();
    for (int i = 0; i < 8 && !helve_bounds_is_empty(world); i++) {
        const helve_vec3 corner =
            helve_sub(helve_v3(i & 1 ? world.max.x : world.min.x, i & 2 ? world.max.y : world.min.y,
                               i & 4 ? world.max.z : world.min.z),
                      view->pass.origin);
        const double w = view->frame->camera.orthographic ? 1 : helve_dot(corner, view->forward);
        if (!(w > 0)) {
            return (helve_bounds){{0, 0, 0}, {view->width, view->height, 0}};
        }
        const helve_vec3 place = helve_transform_point(clip, corner);
        screen = helve_bounds_add_point(screen, helve_v3((place.x / w + 1) * view->width / 2,
                                                         (place.y / w + 1) * view->height / 2, 0));
    }
    return screen;
}

static bool scissor(const shot *view, double margin_px) {
    const helve_bounds screen = screen_bounds(view);
    const double margin = margin_px * view->display_scale;
    const double left = floor(fmax(screen.min.x - margin, 0));
    const double bottom = floor(fmax(screen.min.y - margin, 0));
    const double right = ceil(fmin(screen.max.x + margin, view->width));
    const double top = ceil(fmin(screen.max.y + margin, view->height));
    if (!(left < right && bottom < top)) {
        return false;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)left, (GLint)bottom, (GLsizei)(right - left), (GLsizei)(top - bottom));
    return true;
}

bool outline_scissor(const shot *view) {
    return scissor(view, 2 * MARGIN_PX);
}

/* Neighbours in the selection get tags that are far apart. */
static int tag_of(int place, int count) {
    const int tag = 1 + place % 255 * 97 % 255;
    return place == count - 1 ? -tag : tag;
}

void outline_draw_mask(mesh_drawer *drawer, const shot *view) {
    const viewport_scene *scene = view->frame->scene;
    const document_ids selection = view->frame->selection;
    int *tags = g_new0(int, (size_t)document_node_count(scene->doc));
    for (int i = 0; i < selection.count; i++) {
        tags[selection.ids[i]] = tag_of(i, selection.count);
    }
    mesh_pass pass = view->pass;
    pass.kind = PASS_MASK;
    meshes_begin(drawer, scene, &pass);
    g_autoptr(GArray) items = scene_list_items(scene, selection);
    for (guint i = 0; i < items->len; i++) {
        const uint32_t item = g_array_index(items, uint32_t, i);
        int owner = scene_item_at(scene, item)->node;
        while (tags[owner] == 0) {
            owner = document_get_node(scene->doc, owner)->parent;
        }
        meshes_add(drawer, item, item + 1, tags[owner]);
    }
    g_free(tags);
    meshes_sort(drawer);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    meshes_draw(drawer, false);
    glDisable(GL_DEPTH_TEST);
}

void outline_draw(GLuint program, GLuint mask, const shot *view) {
    if (!scissor(view, MARGIN_PX)) {
        return;
    }
    const double width = WIDTH_PX * view->display_scale;
    glUseProgram(program);
    program_set_vec2(program, "reach", helve_v2(width / view->width, width / view->height));
    program_set_srgb(program, "selected_color", SELECTED_COLOR);
    program_set_srgb(program, "active_color", ACTIVE_COLOR);
    glBindTexture(GL_TEXTURE_2D, mask);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, 0);
}
