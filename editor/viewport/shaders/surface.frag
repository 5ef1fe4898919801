/* A glTF material. The macros are those of `feature` in materials.c. */
in vec3 position;
in vec3 normal;
in vec4 tangent;
in vec4 uvs;
in vec4 color;
flat in float tag;

out vec4 result;

uniform vec4 factors[5];
#define base_factor factors[0]
#define emissive_factor factors[1].rgb
#define alpha_cutoff factors[1].a
#define metallic_factor factors[2].x
#define roughness_factor factors[2].y
#define normal_scale factors[2].z
#define occlusion_strength factors[2].w
#define transmission factors[3].x
#define clearcoat_factor factors[3].y
#define clearcoat_roughness factors[3].z
#define sheen_factor factors[4].rgb
#define sheen_roughness factors[4].a

uniform sampler2D base_map, metallic_roughness_map, normal_map, occlusion_map, emissive_map,
    sheen_map, clearcoat_map;
/* For each map in that order: its transform's two rows. A row's w chooses the coordinate set. */
uniform vec4 uv_rows[14];

/* Below this a highlight is smaller than a pixel, and flickers. */
const float MIN_ROUGHNESS = 0.06;
const float MIN_SHEEN_ROUGHNESS = 0.2;
/* Clear glass would be invisible, which is no help in laying it out. */
const float MIN_GLASS_OPACITY = 0.18;

vec2 uv_of(int map) {
    vec3 uv = vec3(uv_rows[2 * map].w > 0.5 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(uv_rows[2 * map].xyz, uv), dot(uv_rows[2 * map + 1].xyz, uv));
}

vec3 encode_srgb(vec3 light) {
    light = clamp(light, 0.0, 1.0);
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

/* `front` is the normal of the front side. */
vec3 bumped(vec3 front) {
    vec2 uv = uv_of(2);
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
#ifdef TANGENTS
    vec3 along_u = unit(tangent.xyz - front * dot(front, tangent.xyz));
    vec3 upward = cross(front, along_u) * tangent.w;
#else
    /* The directions in which u grows and v shrinks, since the map's +Y is up in the image. */
    vec2 uv_x = dFdx(uv), uv_y = dFdy(uv);
    float winding = sign(uv_x.x * uv_y.y - uv_y.x * uv_x.y);
    vec3 along_u = (dFdx(position) * uv_y.y - dFdy(position) * uv_x.y) * winding;
    vec3 upward = (dFdx(position) * uv_y.x - dFdy(position) * uv_x.x) * winding;
    along_u = unit(along_u - front * dot(front, along_u));
    upward = unit(upward - front * dot(front, upward));
#endif
    return unit((along_u * bump.x + upward * bump.y) * normal_scale + front * bump.z);
}

vec3 emission() {
#ifdef EMISSIVE_MAP
    return emissive_factor * texture(emissive_map, uv_of(4)).rgb;
#else
    return emissive_factor;
#endif
}

/* KHR_materials_clearcoat: a colourless layer over all else, which no normal map bends. */
void add_clearcoat(inout reflection total, surface s, vec3 facing, float occlusion) {
    float amount = saturate(clearcoat_factor);
#ifdef CLEARCOAT_MAP
    amount *= texture(clearcoat_map, uv_of(6)).r;
#endif
    surface coat = surface(s.position, facing, s.view, vec3(0.0), vec3(DIELECTRIC_F0),
                           clamp(clearcoat_roughness, MIN_ROUGHNESS, 1.0), vec4(0.0, 0.0, 0.0, 1.0));
    reflection gloss = reflection(vec3(0.0), vec3(0.0));
    add_studio(gloss, coat, facing, occlusion);
    add_scene_lights(gloss, coat);
    float grazing = 1.0 - saturate(dot(facing, s.view));
    float passed = 1.0 - amount * mix(DIELECTRIC_F0, 1.0, pow(grazing, 5.0));
    total = reflection(total.diffuse * passed, total.specular * passed + gloss.specular * amount);
}

vec4 lit(vec4 base) {
    float side = gl_FrontFacing ? 1.0 : -1.0;
#ifdef NORMALS
    vec3 front = unit(normal);
#else
    vec3 front = unit(cross(unit(dFdx(position)), unit(dFdy(position)))) * side;
#endif
    vec2 metallic_roughness = vec2(metallic_factor, roughness_factor);
#ifdef METALLIC_ROUGHNESS_MAP
    metallic_roughness *= texture(metallic_roughness_map, uv_of(1)).bg;
#endif
    float occlusion = 1.0;
#ifdef OCCLUSION_MAP
    occlusion += occlusion_strength * (texture(occlusion_map, uv_of(3)).r - 1.0);
#endif

    surface s;
    s.position = position;
#ifdef NORMAL_MAP
    s.normal = bumped(front) * side;
#else
    s.normal = front * side;
#endif
    s.view = toward_eye.w > 0.5 ? toward_eye.xyz : unit(-position);
    s.diffuse = base.rgb * (1.0 - metallic_roughness.x);
    s.f0 = mix(vec3(DIELECTRIC_F0), base.rgb, metallic_roughness.x);
    s.roughness = clamp(metallic_roughness.y, MIN_ROUGHNESS, 1.0);
    s.sheen = vec4(sheen_factor, clamp(sheen_roughness, MIN_SHEEN_ROUGHNESS, 1.0));
#ifdef SHEEN_MAP
    s.sheen.rgb *= texture(sheen_map, uv_of(5)).rgb;
#endif

    reflection total = reflection(vec3(0.0), vec3(0.0));
    add_studio(total, s, front * side, occlusion);
    add_scene_lights(total, s);
    total.specular += emission();
#ifdef CLEARCOAT
    add_clearcoat(total, s, front * side, occlusion);
#endif
#ifdef BLEND
    /* Transmission is shown as coverage: tinted or rough glass, and its highlights, cover more. */
    float clearness = min(min(s.diffuse.r, s.diffuse.g), s.diffuse.b);
    clearness = mix(0.5 * (1.0 - metallic_roughness.x), 1.0, clearness) * (1.0 - 0.5 * s.roughness);
    float body = max(1.0 - transmission * clearness, MIN_GLASS_OPACITY);
    float cover = mix(body, 1.0, saturate(total.specular.g));
    return vec4(tone_map((total.diffuse * body + total.specular) / cover), base.a * cover);
#else
    return vec4(tone_map(total.diffuse + total.specular), 1.0);
#endif
}

void main() {
    vec4 base = base_factor;
#ifdef COLORS
    base *= color;
#endif
#ifdef BASE_MAP
    base *= texture(base_map, uv_of(0));
#endif
#ifdef IGNORE_ALPHA
    base.a = 1.0;
#endif
#if defined(SILHOUETTE)
    result = vec4(1.0, float(tag < 0.0), abs(tag) / 255.0, 1.0);
#elif defined(UNLIT)
    result = vec4(encode_srgb(base.rgb + emission()), base.a);
#else
    result = lit(base);
    result.rgb = encode_srgb(result.rgb);
#endif
#ifdef MASK
    if (base.a < alpha_cutoff) {
        discard;
    }
#endif
#ifndef BLEND
    result.a = 1.0;
#endif
}
