/* Usage: helve-gallery [PAGE]
 * The gallery in a window, with SDL 2 and OpenGL. It draws only when something has changed. */
#include "list.h"
#include "render.h"

#include <helve/font.h>
#include <helve/sdl.h>

#include <SDL.h>

#include <stdio.h>

typedef struct app {
    SDL_Window *window;
    helve_fonts *fonts;
    helve_context *list;
    helve_sdl *list_input;
    helve_sdl *page_input;
    bool orbiting;
    bool quit;
} app;

static void open_page(app *self, int index) {
    helve_sdl_destroy(self->page_input);
    gallery_open(index);
    self->page_input = helve_sdl_create(gallery_context(), self->window);
    self->quit |= !self->page_input;
    helve_request_redraw(self->list);
    char title[128];
    snprintf(title, sizeof title, "%s - helve gallery", gallery_entries[index].page->title);
    SDL_SetWindowTitle(self->window, title);
}

static void handle_key(app *self, SDL_Keysym key) {
    if (key.sym == SDLK_PAGEDOWN || key.sym == SDLK_PAGEUP) {
        open_page(self, list_neighbour(key.sym == SDLK_PAGEDOWN ? 1 : -1));
    } else if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        gallery_key((char)((key.mod & KMOD_SHIFT ? 'A' : 'a') + key.sym - SDLK_a),
                    key.mod & (KMOD_CTRL | KMOD_GUI));
    }
}

static void handle_event(app *self, const SDL_Event *event) {
    self->quit |= event->type == SDL_QUIT;
    self->orbiting &= event->type != SDL_MOUSEBUTTONUP;
    if (helve_sdl_feed(self->page_input, event) || helve_sdl_feed(self->list_input, event)) {
        return;
    }
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        self->orbiting = event->button.x >= LIST_WIDTH_PX;
    } else if (event->type == SDL_MOUSEMOTION && self->orbiting) {
        gallery_orbit(helve_v2(event->motion.xrel, event->motion.yrel));
    } else if (event->type == SDL_MOUSEWHEEL) {
        gallery_zoom(event->wheel.preciseY);
    } else if (event->type == SDL_KEYDOWN) {
        handle_key(self, event->key.keysym);
    }
}

static void draw_context(app *self, const helve_context *ctx) {
    const helve_draw_data *data = helve_get_draw_data(ctx, 0);
    render_overlay(data, helve_layout_text(self->fonts, data));
}

/* Returns false if the window is too small to show a page. */
static bool draw_frame(app *self) {
    helve_view whole = {0};
    helve_sdl_new_frame(self->list_input, &whole);
    const helve_rect size = whole.viewport_px;
    const double scale = whole.display_scale;
    if (!helve_sdl_new_frame(self->page_input, &whole) || size.width <= LIST_WIDTH_PX) {
        return false;
    }
    const int clicked = list_frame(self->list, size.height, scale);
    if (clicked >= 0) {
        open_page(self, clicked);
    }
    gallery_frame((helve_rect){LIST_WIDTH_PX, 0, size.width - LIST_WIDTH_PX, size.height}, scale,
                  true);
    render_scene(gallery_get_scene(), (int)lround(size.width * scale),
                 (int)lround(size.height * scale));
    draw_context(self, gallery_context());
    draw_context(self, self->list);
    render_present();
    SDL_GL_SwapWindow(self->window);
    return true;
}

static void run(app *self, int first_page) {
    open_page(self, first_page);
    while (!self->quit) {
        const bool busy =
            draw_frame(self) && (gallery_needs_frame() || helve_needs_redraw(self->list));
        SDL_Event event;
        for (bool got = busy ? SDL_PollEvent(&event) : SDL_WaitEvent(&event); got && !self->quit;
             got = SDL_PollEvent(&event)) {
            handle_event(self, &event);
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
    app self = {.window = open_window()};
    if (!self.window) {
        fprintf(stderr, "gallery: no window with OpenGL 3.3: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    self.list = helve_create(NULL);
    self.list_input = self.list ? helve_sdl_create(self.list, self.window) : NULL;
    const bool ready = self.list_input && helve_fonts_create(NULL, &self.fonts) == HELVE_OK &&
                       render_start((helve_gl_load_fn *)SDL_GL_GetProcAddress);
    if (ready) {
        gallery_start(render_sample_texture());
        run(&self, argc == 2 ? gallery_find(argv[1]) : 0);
    }
    helve_sdl_destroy(self.page_input);
    gallery_close();
    helve_sdl_destroy(self.list_input);
    helve_destroy(self.list);
    helve_fonts_destroy(self.fonts);
    render_stop();
    SDL_Quit();
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
