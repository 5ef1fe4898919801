/* Usage: bench-backends
 * Measures how the backends' own work grows with what a frame holds. The driver does none. */
#include "backends/support/egl.h"
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAS_SDL
#include <helve/sdl.h>

#include <SDL.h>
#endif

enum {
    SIDE = 64,
    GROWTH = 10
};

/* `count` triangles, each as a mesh of its own and as a batch with a texture of its own. */
typedef struct scene {
    uint32_t count;
    helve_draw_data data;
    helve_mesh_record *meshes;
    helve_instance_record *instances;
    helve_vertex_record *vertices;
    helve_batch_record *batches;
    helve_gl *overlay;
} scene;

static const helve_paint PAINT = {.color = {1, 0, 0, 1}};
static const helve_mesh_vertex CORNERS[3] = {
    {.position = {0, 0, 0}}, {.position = {0.05F, 0, 0}}, {.position = {0, 0.05F, 0}}};
static const uint32_t INDICES[3] = {0, 1, 2};

static void skip(void) {
}

static void skip_records(GLenum kind, GLint level, GLint format, GLsizei width, GLsizei height,
                         GLint border, GLenum layout, GLenum type, const void *pixels) {
    if (format != GL_RGBA32UI) {
        glTexImage2D(kind, level, format, width, height, border, layout, type, pixels);
    }
}

static helve_gl_function load(const char *name) {
    const bool is_skipped = strcmp(name, "glDrawArraysInstanced") == 0 ||
                            strcmp(name, "glClearBufferfv") == 0 ||
                            strstr(name, "TexSubImage2D") != NULL;
    return is_skipped                          ? skip
           : strcmp(name, "glTexImage2D") == 0 ? (helve_gl_function)skip_records
                                               : egl_load(name);
}

static helve_gl *make_overlay(void) {
    return helve_gl_create(load, &(helve_gl_options){.on_error = bench_stop_on_error});
}

static scene open_scene(uint32_t count) {
    scene s = {.count = count,
               .meshes = bench_must(calloc(count, sizeof *s.meshes)),
               .instances = bench_must(calloc(count, sizeof *s.instances)),
               .vertices = bench_must(calloc(count, 3 * sizeof *s.vertices)),
               .batches = bench_must(calloc(count, sizeof *s.batches)),
               .overlay = make_overlay()};
    for (uint32_t i = 0; i < count; i++) {
        s.meshes[i] = (helve_mesh_record){.key = helve_id_child(1, i),
                                          .vertices = CORNERS,
                                          .indices = INDICES,
                                          .vertex_count = 3,
                                          .index_count = 3,
                                          .max = {0.05F, 0.05F, 0}};
        s.instances[i] =
            (helve_instance_record){.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, .mesh = i};
        for (uint32_t corner = 0; corner < 3; corner++) {
            helve_vertex_record *vertex = &s.vertices[3 * i + corner];
            memcpy(vertex->position, CORNERS[corner].position, sizeof vertex->position);
            vertex->color = PAINT.color;
        }
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        s.batches[i] = (helve_batch_record){texture, 3 * i, 3};
    }
    s.data = (helve_draw_data){
        .viewport_px = {0, 0, SIDE, SIDE}, .display_scale = 1, .paints = &PAINT, .paint_count = 1};
    s.data.layers[HELVE_LAYER_SCREEN] =
        (helve_draw_list){.clip_from_position = {[0] = 1, [5] = 1, [15] = 1},
                          .depth_from_position = {0, 0, 1},
                          .instances = s.instances,
                          .vertices = s.vertices,
                          .batches = s.batches,
                          .vertex_count = 3 * count};
    return s;
}

static void close_scene(const scene *s) {
    helve_gl_destroy(s->overlay);
    free(s->meshes);
    free(s->instances);
    free(s->vertices);
    free(s->batches);
}

static void draw_meshes(const scene *s, helve_gl *overlay, uint32_t first, uint32_t count) {
    helve_draw_data data = s->data;
    data.meshes = s->meshes + first;
    data.mesh_count = data.layers[HELVE_LAYER_SCREEN].instance_count = count;
    helve_gl_draw(overlay, &data, NULL);
}

/* A new overlay has uploaded none. */
static void new_meshes(void *user) {
    const scene *s = user;
    helve_gl *overlay = make_overlay();
    draw_meshes(s, overlay, 0, s->count);
    helve_gl_destroy(overlay);
}

static void views(void *user) {
    const scene *s = user;
    for (uint32_t first = 0; first < s->count; first += 100) {
        draw_meshes(s, s->overlay, first, 100);
    }
}

static void textures(void *user) {
    const scene *s = user;
    helve_draw_data data = s->data;
    data.layers[HELVE_LAYER_SCREEN].batch_count = s->count;
    helve_gl_draw(s->overlay, &data, NULL);
}

#ifdef HAS_SDL
static void sdl_textures(void *user) {
    const scene *s = user;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    for (uint32_t i = 0; i < s->count; i++) {
        s->batches[i].texture = i % 2 ? (uintptr_t)texture : 0;
    }
    helve_context *ctx = helve_create(&(helve_context_options){.on_error = bench_stop_on_error});
    helve_sdl_renderer *overlay = helve_sdl_renderer_create(ctx, renderer);
    helve_draw_data data = s->data;
    data.layers[HELVE_LAYER_SCREEN].batch_count = s->count;
    helve_sdl_renderer_draw(overlay, &data, NULL);
    helve_sdl_renderer_destroy(overlay);
    helve_destroy(ctx);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}
#endif

static void print_growth(const char *name, void (*work)(void *), uint32_t count) {
    double ms[2];
    for (int i = 0; i < 2; i++) {
        scene s = open_scene(i ? GROWTH * count : count);
        ms[i] = bench_least_ns(work, &s) / 1e6;
        close_scene(&s);
    }
    printf("| %s | %.1f | %.1f | %.1f |\n", name, ms[0], ms[1], ms[1] / ms[0]);
    fflush(stdout);
}

int main(void) {
    if (!egl_open(false)) {
        return 1;
    }
    GLuint names[2];
    glGenFramebuffers(1, &names[0]);
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    glGenRenderbuffers(1, &names[1]);
    glBindRenderbuffer(GL_RENDERBUFFER, names[1]);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIDE, SIDE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, names[1]);
    puts("| A frame with | ms | Ten times as many, ms | Ratio |\n|---|--:|--:|--:|");
    print_growth("10,000 new meshes", new_meshes, 10000);
    print_growth("50 views of 100 meshes each", views, 5000);
    print_growth("5,000 textures", textures, 5000);
#ifdef HAS_SDL
    print_growth("2,000 changes of texture, through SDL_Renderer", sdl_textures, 2000);
#endif
    egl_close();
    return 0;
}
