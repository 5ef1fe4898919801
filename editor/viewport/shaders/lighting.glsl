/* How light leaves a surface: the metallic-roughness model of glTF 2.0, appendix B. */

struct punctual_light {
    vec4 position;  /* w: one over the range squared */
    vec4 color;     /* times the intensity; w: the cone's scale */
    vec4 direction; /* toward the light; w: the cone's offset */
};

/* The layout of lighting_block in lighting.c. */
layout(std140) uniform lighting {
    mat4 shadow_from_position;
    vec4 toward_eye;  /* w: 1 if orthographic */
    vec4 toward_key;  /* w: the studio's strength */
    vec4 toward_fill;
    float shadow_texel;
    float shadow_offset;
    int shadow_taps;
    int light_count;
    int directional_count; /* these come first */
    punctual_light lights[MAX_LIGHTS];
};

uniform sampler2DShadow shadow_map;

const float DIELECTRIC_F0 = 0.04;

const vec3 KEY_LUX = vec3(1.8, 1.7, 1.53);
const vec3 FILL_RADIANCE = vec3(0.19, 0.19, 0.195);
const vec3 SKY_RADIANCE = vec3(0.39, 0.42, 0.48);
const vec3 GROUND_RADIANCE = vec3(0.23, 0.22, 0.21);

struct surface {
    vec3 position, normal, view;
    vec3 diffuse; /* the colour */
    vec3 f0;
    float roughness;
    vec4 sheen; /* its colour and roughness */
};

/* Reflected light, in two parts because glass lets only the first go. */
struct reflection {
    vec3 diffuse, specular;
};

void add_light(inout reflection total, surface s, vec3 toward_light, vec3 illuminance) {
    vec3 halfway = unit(toward_light + s.view);
    float nl = saturate(dot(s.normal, toward_light));
    float nv = abs(dot(s.normal, s.view)) + 1e-4;
    float nh = saturate(dot(s.normal, halfway));
    float grazing = 1.0 - saturate(dot(s.view, halfway));
    float grazing2 = grazing * grazing;
    float schlick = grazing2 * grazing2 * grazing;
    vec3 fresnel = s.f0 + (1.0 - s.f0) * schlick;
    float alpha2 = s.roughness * s.roughness * s.roughness * s.roughness;
    float spread = nh * nh * (alpha2 - 1.0) + 1.0;
    float masking = (nl + sqrt(alpha2 + (1.0 - alpha2) * nl * nl)) *
                    (nv + sqrt(alpha2 + (1.0 - alpha2) * nv * nv));
    vec3 arriving = illuminance * (nl / PI);
    total.diffuse += arriving * ((1.0 - DIELECTRIC_F0) * (1.0 - schlick)) * s.diffuse;
    total.specular += arriving * fresnel * (alpha2 / (spread * spread * masking));
#ifdef SHEEN
    /* The distribution and the simpler visibility term that KHR_materials_sheen gives. */
    float sharpness = 1.0 / (s.sheen.a * s.sheen.a);
    float fibres = (2.0 + sharpness) * pow(max(1.0 - nh * nh, 1e-6), 0.5 * sharpness) / 2.0;
    total.specular += arriving * s.sheen.rgb * (fibres / (4.0 * (nl + nv - nl * nv)));
#endif
}

/* The falloff that KHR_lights_punctual recommends. */
void add_scene_lights(inout reflection total, surface s) {
    for (int i = 0; i < light_count; i++) {
        punctual_light light = lights[i];
        vec3 toward = i < directional_count ? light.direction.xyz : light.position.xyz - s.position;
        float distance2 = max(dot(toward, toward), 1e-12);
        toward *= inversesqrt(distance2);
        float reach2 = distance2 * light.position.w;
        float cone = saturate(dot(light.direction.xyz, toward) * light.color.w + light.direction.w);
        float falloff = saturate(1.0 - reach2 * reach2) * cone * cone / distance2;
        add_light(total, s, toward, light.color.rgb * falloff);
    }
}

/* How much of the key light arrives. `facing` is the normal before any normal map. */
float key_visibility(vec3 position, vec3 facing) {
    vec3 place = (shadow_from_position * vec4(position + facing * shadow_offset, 1.0)).xyz;
    float blocked = 0.0;
    /* A spiral of taps, each the golden angle past the last. */
    const mat2 turn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);
    vec2 spoke = vec2(shadow_texel, 0.0);
    for (int i = 0; i < shadow_taps; i++) {
        vec2 offset = spoke * sqrt(float(i));
        blocked += 1.0 - textureLod(shadow_map, vec3(place.xy + offset, place.z), 0.0);
        spoke = turn * spoke;
    }
    vec2 to_edge = 0.5 - abs(place.xy - 0.5);
    return 1.0 - blocked / float(max(shadow_taps, 1)) * saturate(min(to_edge.x, to_edge.y) * 20.0);
}

vec3 studio_irradiance(vec3 normal) {
    return mix(GROUND_RADIANCE, SKY_RADIANCE, 0.5 + 0.5 * normal.y) +
           FILL_RADIANCE * saturate(dot(normal, toward_fill.xyz));
}

/* A soft box keeps its power as roughness spreads it. */
float soft_box(vec3 direction, vec3 toward_box, float blur) {
    float width = 0.06 + blur;
    float fall = saturate(1.0 + (dot(direction, toward_box) - 1.0) / width);
    return fall * fall * (3.0 - 2.0 * fall) * 0.06 / width;
}

/* The studio as a mirror of this roughness shows it: a horizon and three soft boxes. */
vec3 studio_radiance(vec3 direction, float roughness, float key) {
    float blur = roughness * roughness;
    float sky = smoothstep(-1.0, 1.0, direction.y / (0.08 + 1.5 * blur));
    float boxes = 5.0 * key * soft_box(direction, toward_key.xyz, 1.5 * blur) +
                  2.0 * soft_box(direction, toward_fill.xyz, 1.5 * blur) +
                  2.5 * soft_box(direction, vec3(0.64, 0.43, -0.64), 1.5 * blur);
    return mix(GROUND_RADIANCE, SKY_RADIANCE, sky) + boxes;
}

void add_studio(inout reflection total, surface s, vec3 facing, float occlusion) {
    float key = key_visibility(s.position, facing);
    add_light(total, s, toward_key.xyz, KEY_LUX * (key * toward_key.w));

    /* Karis, "Physically Based Shading on Mobile", 2014: a fit of the specular lobe's integral. */
    float nv = saturate(dot(s.normal, s.view));
    vec4 r = s.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    vec2 fit = vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * nv)) * r.x + r.y) + r.zw;
    vec3 single = s.f0 * fit.x + fit.y;
    /* What a rough metal loses to a single bounce comes back diffusely. */
    vec3 scattered = s.f0 * s.f0 * saturate(1.0 - fit.x - fit.y);

    vec3 mirrored = unit(mix(reflect(-s.view, s.normal), s.normal, s.roughness * s.roughness));
    vec3 irradiance = studio_irradiance(s.normal) * occlusion;
    vec3 key_irradiance = KEY_LUX * (key * saturate(dot(s.normal, toward_key.xyz)) / PI);
    total.diffuse += toward_key.w * irradiance * s.diffuse * (1.0 - DIELECTRIC_F0 * fit.x - fit.y);
    total.specular += toward_key.w * (scattered * (irradiance + key_irradiance) +
                                      single * occlusion * studio_radiance(mirrored, s.roughness, key));
#ifdef SHEEN
    /* Roughly that lobe's integral: little from the front, and most at the rim. */
    float rim = pow(max(1.0 - nv, 1e-6), mix(4.0, 1.5, s.sheen.a));
    total.specular += toward_key.w * irradiance * s.sheen.rgb * mix(0.25 * s.sheen.a, 0.8, rim);
#endif
}

/* Khronos PBR Neutral, which leaves base colours as they are up to the highlights. */
vec3 tone_map(vec3 light) {
    const float knee = 0.76;
    float least = min(min(light.r, light.g), min(light.b, 0.08));
    light -= least - 6.25 * least * least;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float mapped = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(mapped), light * (mapped / peak), 1.0 / (0.15 * (peak - mapped) + 1.0));
}
