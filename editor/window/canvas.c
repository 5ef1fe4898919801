/* The viewport's widget: its size, its picture and its cursor. */
#include "window/shell.h"

#include <epoxy/gl.h>

/* A scroll has ended when no more of it has come for this long. */
static const guint MOTION_TIMEOUT_MS = 150;

/* A scene with many large textures gets them over several frames, with input in between. */
static const int64_t UPLOAD_TIME_US = 100000;

struct canvas {
    shell *sh;
    GtkGLArea *area;
    viewport_renderer *renderer;
    viewport_renderer *thumbnailer; /* or NULL; `renderer` would forget the scene's textures */
    helve_vec2 allocated_px;
    bool size_fixed; /* by a script */
    bool drawn_in_motion;
    guint motion_source;
    const char *cursor;
};

GtkWidget *canvas_widget(const canvas *view) {
    return GTK_WIDGET(view->area);
}

bool canvas_has_size(const canvas *view) {
    return view->allocated_px.x > 0 && view->allocated_px.y > 0;
}

static bool is_in_motion(const canvas *view) {
    const editor *ed = view->sh->ed;
    return view->motion_source != 0 || ed->ws->pointer.steering.moved ||
           workspace_is_dragging(ed->ws);
}

static bool is_allocated_as_wanted(const canvas *view) {
    const helve_vec2 wanted_px = view->sh->ed->ws->size_px;
    return view->allocated_px.x == wanted_px.x && view->allocated_px.y == wanted_px.y;
}

static viewport_frame current_picture(const canvas *view) {
    viewport_frame frame = editor_picture(view->sh->ed);
    frame.light_theme = theme_is_light(canvas_widget(view));
    return frame;
}

static void realize(canvas *view) {
    gtk_gl_area_make_current(view->area);
    if (!gtk_gl_area_get_error(view->area)) {
        g_autoptr(GError) error = NULL;
        view->renderer = viewport_renderer_new(&error);
        gtk_gl_area_set_error(view->area, error);
    }
    if (!view->renderer) {
        shell_fail_to_start(view->sh, gtk_gl_area_get_error(view->area)->message);
    }
}

void canvas_end_thumbnails(canvas *view) {
    if (view->thumbnailer) {
        gtk_gl_area_make_current(view->area);
        g_clear_pointer(&view->thumbnailer, viewport_renderer_free);
    }
}

GdkTexture *canvas_thumbnail(canvas *view, viewport_scene *scene, int size_px) {
    if (!view->renderer) {
        return NULL;
    }
    gtk_gl_area_make_current(view->area);
    if (!view->thumbnailer) {
        view->thumbnailer = viewport_renderer_new(NULL);
    }
    viewport_frame frame = {.scene = scene,
                            .size_px = {size_px, size_px},
                            .display_scale = gtk_widget_get_scale_factor(canvas_widget(view)),
                            .light_theme = theme_is_light(canvas_widget(view)),
                            .hide_grid = true,
                            .hide_shadows = true};
    frame.camera = helve_orbit_default();
    helve_orbit_frame(&frame.camera, frame.size_px, viewport_scene_bounds(scene));
    viewport_picture picture;
    if (!view->thumbnailer ||
        !viewport_renderer_capture(view->thumbnailer, &frame, &picture, NULL)) {
        return NULL;
    }
    const size_t stride = 3 * (size_t)picture.width;
    g_autoptr(GBytes) pixels = g_bytes_new_take(picture.rgb, stride * (size_t)picture.height);
    return gdk_memory_texture_new(picture.width, picture.height, GDK_MEMORY_R8G8B8, pixels, stride);
}

static void unrealize(canvas *view) {
    canvas_end_thumbnails(view);
    gtk_gl_area_make_current(view->area);
    if (view->renderer) {
        viewport_renderer_free(view->renderer);
        view->renderer = NULL;
    }
}

static void take_allocation(canvas *view) {
    editor_set_display_scale(view->sh->ed, gtk_widget_get_scale_factor(canvas_widget(view)));
    if (!view->size_fixed && canvas_has_size(view)) {
        const double size[] = {view->allocated_px.x, view->allocated_px.y};
        shell_run_numbers(view->sh, "viewport", NULL, size, 2);
    }
}

/* This comes just before drawing, with the context current. */
static void resize(canvas *view) {
    view->allocated_px = helve_v2(gtk_widget_get_width(canvas_widget(view)),
                                  gtk_widget_get_height(canvas_widget(view)));
    take_allocation(view);
}

/* While GTK draws, widgets can neither be added nor ask for another frame. */
static gboolean follow_up_frame(void *user) {
    shell *sh = user;
    viewport_renderer *renderer = sh->canvas->renderer;
    if (renderer && viewport_renderer_stats(renderer).textures_waiting) {
        gtk_gl_area_queue_render(sh->canvas->area);
    }
    for (char *warning = renderer ? viewport_renderer_take_warning(renderer) : NULL; warning;
         warning = viewport_renderer_take_warning(renderer)) {
        notice_warn(sh, warning);
        g_free(warning);
    }
    return G_SOURCE_REMOVE;
}

static gboolean render(canvas *view) {
    if (!view->renderer || !is_allocated_as_wanted(view)) {
        return TRUE;
    }
    viewport_frame frame = current_picture(view);
    frame.in_motion = is_in_motion(view);
    frame.upload_time_us = UPLOAD_TIME_US;
    view->drawn_in_motion = frame.in_motion;
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    g_autoptr(GError) error = NULL;
    if (!viewport_renderer_draw(view->renderer, &frame, (uint32_t)framebuffer, &error)) {
        g_warning("%s", error->message);
    }
    shell_call_soon(follow_up_frame, view->sh);
    return TRUE;
}

bool canvas_screenshot(void *user, const char *path, GError **error) {
    canvas *view = user;

    gtk_gl_area_make_current(view->area);
    const viewport_frame frame = current_picture(view);
    return viewport_renderer_write_png(view->renderer, &frame, path, error);
}

static const char *cursor_name(const editor *ed) {
    static const char *const asked[] = {[HELVE_CURSOR_DEFAULT] = "grab",
                                        [HELVE_CURSOR_HAND] = "pointer",
                                        [HELVE_CURSOR_MOVE] = "move",
                                        [HELVE_CURSOR_CROSSHAIR] = "crosshair",
                                        [HELVE_CURSOR_ADD] = "copy"};
    if (ed->ws->pointer.steering.moved) {
        return "all-scroll";
    }
    if (ed->ws->point_request) {
        return "crosshair";
    }
    if (workspace_is_dragging(ed->ws)) {
        return "grabbing";
    }
    const helve_hit *hit = workspace_hovered(ed->ws);
    return hit && hit->cursor < G_N_ELEMENTS(asked) ? asked[hit->cursor] : NULL;
}

static void fix_size(canvas *view, bool fixed) {
    const helve_vec2 size_px = fixed ? view->sh->ed->ws->size_px : helve_v2(-1, -1);
    const GtkAlign align = fixed ? GTK_ALIGN_START : GTK_ALIGN_FILL;
    view->size_fixed = fixed;
    g_object_set(view->area, "width-request", (int)size_px.x, "height-request", (int)size_px.y,
                 "halign", align, "valign", align, NULL);
}

void canvas_release_size(canvas *view) {
    if (view->size_fixed) {
        fix_size(view, false);
        take_allocation(view);
    }
}

void canvas_refresh(canvas *view, bool picture_changed) {
    if (view->sh->started && (view->size_fixed || !is_allocated_as_wanted(view))) {
        fix_size(view, true);
    }
    if (picture_changed || (view->drawn_in_motion && !is_in_motion(view))) {
        gtk_gl_area_queue_render(view->area);
    }
    const char *cursor = cursor_name(view->sh->ed);
    if (cursor != view->cursor) {
        view->cursor = cursor;
        gtk_widget_set_cursor_from_name(canvas_widget(view), cursor);
    }
}

static gboolean end_motion(void *user) {
    canvas *view = user;
    view->motion_source = 0;
    canvas_refresh(view, false);
    return G_SOURCE_REMOVE;
}

void canvas_note_motion(canvas *view) {
    g_clear_handle_id(&view->motion_source, g_source_remove);
    view->motion_source = g_timeout_add(MOTION_TIMEOUT_MS, end_motion, view);
}

GtkWidget *canvas_create(shell *sh) {
    canvas *view = g_new0(canvas, 1);
    sh->canvas = view;
    view->sh = sh;
    view->area = g_object_new(GTK_TYPE_GL_AREA, "auto-render", FALSE, "focusable", TRUE, "hexpand",
                              TRUE, "vexpand", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Viewport", -1);
    g_signal_connect_data(view->area, "realize", G_CALLBACK(realize), view, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(view->area, "unrealize", G_CALLBACK(unrealize), view);
    g_signal_connect_swapped(view->area, "resize", G_CALLBACK(resize), view);
    g_signal_connect_swapped(view->area, "render", G_CALLBACK(render), view);
    static const char *const themes[] = {"notify::gtk-theme-name",
                                         "notify::gtk-application-prefer-dark-theme"};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        g_signal_connect_object(gtk_settings_get_default(), themes[i],
                                G_CALLBACK(gtk_gl_area_queue_render), view->area,
                                G_CONNECT_SWAPPED);
    }
    return canvas_widget(view);
}

void canvas_free(canvas *view) {
    g_clear_handle_id(&view->motion_source, g_source_remove);
    g_free(view);
}
