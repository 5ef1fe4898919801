/* What every shader starts with. */
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DShadow;

const float PI = 3.14159265;

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

/* Unlike normalize, this takes zero. */
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}
