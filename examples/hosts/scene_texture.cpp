#include "scene_texture.h"

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

#include <cmath>

/* Each four vertices are one face of the cube. */
static const char *const vertex_shader = R"(#version 330 core
uniform mat4 projection, view, model;
out vec3 normal;
void main() {
    int axis = gl_VertexID / 8;
    vec3 corner = vec3(gl_VertexID / 4 % 2, gl_VertexID / 2 % 2, gl_VertexID % 2) - 0.5;
    vec3 position = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
    normal = normalize(model[axis].xyz * corner.x);
    gl_Position = projection * view * model * vec4(position, 1);
})";

static const char *const fragment_shader = R"(#version 330 core
uniform vec3 color;
in vec3 normal;
out vec4 result;
void main() {
    result = vec4(color * (0.7 + 0.3 * dot(normal, vec3(0.2, 0.85, 0.5))), 1);
})";

static void add_shader(GLuint program, GLenum type, const char *source) {
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void create(SceneTexture *scene) {
    glGenFramebuffers(1, &scene->framebuffer);
    glGenTextures(1, &scene->color);
    glGenTextures(1, &scene->depth);
    glGenVertexArrays(1, &scene->vertex_array);
    scene->program = glCreateProgram();
    add_shader(scene->program, GL_VERTEX_SHADER, vertex_shader);
    add_shader(scene->program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(scene->program);
}

static void attach(const SceneTexture &scene, GLenum attachment, GLuint texture, GLint stored,
                   GLenum format) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, stored, scene.width, scene.height, 0, format, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
}

static void set_matrix(const SceneTexture &scene, const char *name, const helve_mat4 &matrix) {
    float floats[16];
    helve_mat4_to_floats(&matrix, floats);
    glUniformMatrix4fv(glGetUniformLocation(scene.program, name), 1, GL_FALSE, floats);
}

void scene_texture_begin(SceneTexture *scene, const helve_view &view) {
    if (!scene->program) {
        create(scene);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffer);
    const auto width = static_cast<int>(std::lround(view.viewport_px.width * view.display_scale));
    const auto height = static_cast<int>(std::lround(view.viewport_px.height * view.display_scale));
    if (width != scene->width || height != scene->height) {
        scene->width = width;
        scene->height = height;
        attach(*scene, GL_COLOR_ATTACHMENT0, scene->color, GL_RGBA8, GL_RGBA);
        attach(*scene, GL_DEPTH_ATTACHMENT, scene->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT);
    }
    glViewport(0, 0, width, height);
    glClearColor(0.14F, 0.15F, 0.18F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glUseProgram(scene->program);
    glBindVertexArray(scene->vertex_array);
    set_matrix(*scene, "projection", view.projection);
    set_matrix(*scene, "view", view.view);
}

void scene_texture_end() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void scene_texture_draw_box(const SceneTexture &scene, const helve_trs &trs, unsigned color) {
    const auto channel = [color](int shift) {
        return static_cast<float>(color >> shift & 255) / 255;
    };
    glUniform3f(glGetUniformLocation(scene.program, "color"), channel(16), channel(8), channel(0));
    set_matrix(scene, "model", helve_mat4_from_trs(&trs));
    for (int face = 0; face < 6; face++) {
        glDrawArrays(GL_TRIANGLE_STRIP, 4 * face, 4);
    }
}
