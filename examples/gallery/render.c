#include "render.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef __EMSCRIPTEN__
#define GLSL_VERSION "#version 300 es\nprecision highp float;\n"
#else
#define GLSL_VERSION "#version 330 core\n"
#endif

#define SAMPLES 4
#define TEXTURE_SIDE 64

/* A cube as a strip of 14 vertices, whose coordinates are the bits of three masks. */
static const char vertex_source[] =
    GLSL_VERSION "uniform mat4 projection, view, model;\n"
                 "uniform float ground;\n"
                 "out vec3 world, seen;\n"
                 "void main() {\n"
                 "    ivec3 bits = (ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID) & 1;\n"
                 "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 24.0 - 12.0;\n"
                 "    world = ground > 0.0 ? vec3(corner.x, 0.0, corner.y)\n"
                 "                         : (model * vec4(vec3(bits) - 0.5, 1.0)).xyz;\n"
                 "    seen = (view * vec4(world, 1.0)).xyz;\n"
                 "    gl_Position = projection * vec4(seen, 1.0);\n"
                 "}\n";

static const char fragment_source[] =
    GLSL_VERSION "uniform float ground;\n"
                 "in vec3 world, seen;\n"
                 "out vec4 color;\n"
                 "void main() {\n"
                 "    vec2 cell = max(fwidth(world.xz), 1e-6);\n"
                 "    vec2 away_px = abs(fract(world.xz + 0.5) - 0.5) / cell;\n"
                 "    float line = max(1.0 - min(away_px.x, away_px.y), 0.0);\n"
                 "    float fade = 1.0 - smoothstep(2.0, 9.0, length(world.xz));\n"
                 "    vec3 normal = normalize(cross(dFdx(seen), dFdy(seen)));\n"
                 "    float light = 0.6 + 0.4 * dot(normal, vec3(-0.37, 0.74, 0.56));\n"
                 "    color = ground > 0.0 ? vec4(1.0, 1.0, 1.0, 0.13 * line * fade)\n"
                 "                         : vec4(vec3(0.44, 0.47, 0.52) * light, 1.0);\n"
                 "}\n";

enum {
    MULTISAMPLED,
    RESOLVED
};

static struct {
    helve_gl *overlay;
    GLuint program, vertex_array, texture;
    GLuint framebuffers[2], colors[2], multisampled_depth, depth_texture;
    int width, height;
} gl;

static void print_report(void *user, helve_result code, const char *message) {
    (void)user;
    fprintf(stderr, "gallery: error %d: %s\n", (int)code, message);
}

static void attach_shader(GLenum type, const char *source) {
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(gl.program, shader);
    glDeleteShader(shader);
}

/* A disc of four colours with a white rim, so that its orientation shows. */
static void make_sample_texture(void) {
    static const uint8_t colors[4][3] = {
        {240, 180, 60}, {226, 96, 88}, {84, 160, 240}, {96, 196, 140}};
    static uint8_t texels[TEXTURE_SIDE][TEXTURE_SIDE][4];
    const double half = TEXTURE_SIDE / 2.0;
    for (int y = 0; y < TEXTURE_SIDE; y++) {
        for (int x = 0; x < TEXTURE_SIDE; x++) {
            const double inside = half - 1 - hypot(x + 0.5 - half, y + 0.5 - half);
            const uint8_t *color = colors[(x >= half) + 2 * (y >= half)];
            const double rim = helve_clamp(5 - inside, 0, 1);
            for (int channel = 0; channel < 3; channel++) {
                texels[y][x][channel] = (uint8_t)(color[channel] + rim * (255 - color[channel]));
            }
            texels[y][x][3] = (uint8_t)(255 * helve_clamp(inside, 0, 1));
        }
    }
    glGenTextures(1, &gl.texture);
    glBindTexture(GL_TEXTURE_2D, gl.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, TEXTURE_SIDE, TEXTURE_SIDE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

bool render_start(helve_gl_load_fn *load) {
    gl.program = glCreateProgram();
    attach_shader(GL_VERTEX_SHADER, vertex_source);
    attach_shader(GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(gl.program);
    GLint linked = 0;
    glGetProgramiv(gl.program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[512];
        glGetProgramInfoLog(gl.program, sizeof log, NULL, log);
        fprintf(stderr, "gallery: the scene's shaders do not build: %s\n", log);
        return false;
    }
    glGenVertexArrays(1, &gl.vertex_array);
    glGenFramebuffers(2, gl.framebuffers);
    glGenRenderbuffers(2, gl.colors);
    glGenRenderbuffers(1, &gl.multisampled_depth);
    glGenTextures(1, &gl.depth_texture);
    make_sample_texture();
    gl.overlay = helve_gl_create(load, &(helve_gl_options){.on_error = print_report});
    return gl.overlay != NULL;
}

void render_stop(void) {
    helve_gl_destroy(gl.overlay);
    gl.overlay = NULL;
}

helve_texture render_sample_texture(void) {
    return gl.texture;
}

static void attach_storage(GLenum attachment, GLuint renderbuffer, int samples, GLenum format) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, gl.width, gl.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

static void resize(int width, int height) {
    gl.width = width;
    gl.height = height;
    glBindFramebuffer(GL_FRAMEBUFFER, gl.framebuffers[MULTISAMPLED]);
    attach_storage(GL_COLOR_ATTACHMENT0, gl.colors[MULTISAMPLED], SAMPLES, GL_RGBA8);
    attach_storage(GL_DEPTH_ATTACHMENT, gl.multisampled_depth, SAMPLES, GL_DEPTH_COMPONENT24);
    glBindFramebuffer(GL_FRAMEBUFFER, gl.framebuffers[RESOLVED]);
    attach_storage(GL_COLOR_ATTACHMENT0, gl.colors[RESOLVED], 0, GL_RGBA8);
    glBindTexture(GL_TEXTURE_2D, gl.depth_texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, width, height, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, gl.depth_texture, 0);
}

static void set_matrix(const char *name, const helve_mat4 *matrix) {
    float floats[16];
    for (int i = 0; i < 16; i++) {
        floats[i] = (float)matrix->m[i];
    }
    glUniformMatrix4fv(glGetUniformLocation(gl.program, name), 1, GL_FALSE, floats);
}

static void draw_solids(const gallery_scene *scene) {
    glUseProgram(gl.program);
    glBindVertexArray(gl.vertex_array);
    glEnable(GL_DEPTH_TEST);
    set_matrix("projection", &scene->view.projection);
    set_matrix("view", &scene->view.view);
    glUniform1f(glGetUniformLocation(gl.program, "ground"), 0);
    for (int i = 0; i < scene->cube_count; i++) {
        set_matrix("model", &scene->cubes[i]);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
    }
    if (scene->has_ground) {
        glUniform1f(glGetUniformLocation(gl.program, "ground"), 1);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glDepthMask(GL_FALSE);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }
}

static void blit(GLuint from, GLuint to, GLbitfield buffers) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, gl.width, gl.height, 0, 0, gl.width, gl.height, buffers, GL_NEAREST);
}

void render_scene(const gallery_scene *scene, int width, int height) {
    if (width != gl.width || height != gl.height) {
        resize(width, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, gl.framebuffers[MULTISAMPLED]);
    glClearColor(0.098F, 0.106F, 0.125F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    /* The scene fills the window, but for the page list on its left. */
    const GLint left = (GLint)lround(scene->view.viewport_px.x * scene->view.display_scale);
    glViewport(left, 0, width - left, height);
    glScissor(left, 0, width - left, height);
    glEnable(GL_SCISSOR_TEST);
    glClearColor(0.141F, 0.153F, 0.180F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    draw_solids(scene);

    blit(gl.framebuffers[MULTISAMPLED], gl.framebuffers[RESOLVED],
         GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, gl.framebuffers[RESOLVED]);
}

void render_overlay(const helve_draw_data *data, const helve_text_data *text) {
    const helve_output output = {.text = text,
                                 .direct = getenv("DIRECT") != NULL,
                                 .target_width = (uint32_t)gl.width,
                                 .target_height = (uint32_t)gl.height};
    helve_gl_draw(gl.overlay, data,
                  &(helve_gl_draw_options){.depth_texture = gl.depth_texture, .output = &output});
}

void render_present(void) {
    blit(gl.framebuffers[RESOLVED], 0, GL_COLOR_BUFFER_BIT);
}
