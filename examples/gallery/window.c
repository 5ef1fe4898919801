/* Usage: helve-gallery [PAGE]
 * The gallery in a window, with SDL 2 and OpenGL. It draws only when something has changed. */
#include "list.h"
#include "render.h"

#include <helve/font.h>
#include <helve/sdl.h>

#include <SDL.h>

#include <stdio.h>

static struct {
    SDL_Window *window;
    helve_fonts *fonts;
    helve_context *list;
    helve_sdl *list_input;
    helve_sdl *page_input;
    bool orbiting;
    bool quit;
} app;

static void open_page(int index) {
    helve_sdl_destroy(app.page_input);
    gallery_open(index);
    app.page_input = helve_sdl_create(gallery_context(), app.window);
    app.quit |= !app.page_input;
    helve_request_redraw(app.list);
    char title[128];
    snprintf(title, sizeof title, "%s - helve gallery", gallery_entries[index].page->title);
    SDL_SetWindowTitle(app.window, title);
}

static void handle_key(SDL_Keysym key) {
    if (key.sym == SDLK_PAGEDOWN || key.sym == SDLK_PAGEUP) {
        open_page(list_neighbour(key.sym == SDLK_PAGEDOWN ? 1 : -1));
    } else if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        gallery_key((char)((key.mod & KMOD_SHIFT ? 'A' : 'a') + key.sym - SDLK_a),
                    key.mod & (KMOD_CTRL | KMOD_GUI));
    }
}

static void handle_event(const SDL_Event *event) {
    app.quit |= event->type == SDL_QUIT;
    app.orbiting &= event->type != SDL_MOUSEBUTTONUP;
    if (helve_sdl_feed(app.page_input, event) || helve_sdl_feed(app.list_input, event)) {
        return;
    }
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        app.orbiting = event->button.x >= LIST_WIDTH_PX;
    } else if (event->type == SDL_MOUSEMOTION && app.orbiting) {
        gallery_orbit(helve_v2(event->motion.xrel, event->motion.yrel));
    } else if (event->type == SDL_MOUSEWHEEL) {
        gallery_zoom(event->wheel.preciseY);
    } else if (event->type == SDL_KEYDOWN) {
        handle_key(event->key.keysym);
    }
}

static void draw_context(const helve_context *ctx) {
    const helve_draw_data *data = helve_get_draw_data(ctx, 0);
    render_overlay(data, helve_fonts_layout_text(app.fonts, data));
}

/* Returns false if the window is too small to show a page. */
static bool draw_frame(void) {
    helve_view whole = {0};
    helve_sdl_new_frame(app.list_input, &whole);
    if (!helve_sdl_new_frame(app.page_input, &whole) || whole.viewport_px.width <= LIST_WIDTH_PX) {
        return false;
    }
    list_show_with_page(app.list, &whole, open_page);
    draw_context(gallery_context());
    draw_context(app.list);
    render_present();
    SDL_GL_SwapWindow(app.window);
    return true;
}

static void run(int first_page) {
    open_page(first_page);
    while (!app.quit) {
        const bool busy = draw_frame() && (gallery_needs_frame() || helve_needs_redraw(app.list));
        SDL_Event event;
        for (bool got = busy ? SDL_PollEvent(&event) : SDL_WaitEvent(&event); got && !app.quit;
             got = SDL_PollEvent(&event)) {
            handle_event(&event);
        }
    }
}

static SDL_Window *open_window(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return NULL;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window =
        SDL_CreateWindow("helve gallery", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1100, 720,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    return window && SDL_GL_CreateContext(window) ? window : NULL;
}

int main(int argc, char **argv) {
    if (argc > 2 || (argc == 2 && gallery_find(argv[1]) < 0)) {
        fputs("Usage: helve-gallery [PAGE]\nThe pages are:\n", stderr);
        for (int i = 0; i < gallery_entry_count; i++) {
            fprintf(stderr, "  %s\n", gallery_entries[i].name);
        }
        return EXIT_FAILURE;
    }
    app.window = open_window();
    if (!app.window) {
        fprintf(stderr, "gallery: no window with OpenGL 3.3: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    app.list = helve_create(NULL);
    app.list_input = app.list ? helve_sdl_create(app.list, app.window) : NULL;
    app.fonts = helve_fonts_create(NULL);
    const bool ready =
        app.list_input && app.fonts && render_start((helve_gl_load_fn *)SDL_GL_GetProcAddress);
    if (ready) {
        gallery_start(render_sample_texture());
        run(argc == 2 ? gallery_find(argv[1]) : 0);
    }
    helve_sdl_destroy(app.page_input);
    gallery_close();
    helve_sdl_destroy(app.list_input);
    helve_destroy(app.list);
    helve_fonts_destroy(app.fonts);
    render_stop();
    SDL_Quit();
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
