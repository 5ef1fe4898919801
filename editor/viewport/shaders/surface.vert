/* Meshes. Positions are relative to the eye, along the world's axes. */
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_tangent;
layout(location = 3) in vec2 vertex_uv0;
layout(location = 4) in vec2 vertex_uv1;
layout(location = 5) in vec4 vertex_color;
layout(location = 6) in vec3 model_x;
layout(location = 7) in vec3 model_y;
layout(location = 8) in vec3 model_z;
layout(location = 9) in vec4 model_origin; /* w is the tag */

uniform mat4 clip_from_position;
uniform float point_size;

out vec3 position;
out vec3 normal;
out vec4 tangent;
out vec4 uvs;
out vec4 color;
flat out float tag;

void main() {
    mat3 model = mat3(model_x, model_y, model_z);
    position = model * vertex_position + model_origin.xyz;
    tag = model_origin.w;
    gl_Position = clip_from_position * vec4(position, 1.0);
    gl_PointSize = point_size;
    uvs = vec4(vertex_uv0, vertex_uv1);
    color = vertex_color;

    /* The cofactors turn normals as the inverse transpose does, and exist for a flattened node. */
    model /= length(model_x) + length(model_y) + length(model_z);
    mat3 cofactors =
        mat3(cross(model[1], model[2]), cross(model[2], model[0]), cross(model[0], model[1]));
    float mirror = dot(cofactors[0], model[0]) < 0.0 ? -1.0 : 1.0;
    normal = unit(cofactors * vertex_normal * mirror);
    tangent = vec4(unit(model * vertex_tangent.xyz), vertex_tangent.w * mirror);
}
