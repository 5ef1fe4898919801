struct geometry_block {
    geometry_words: array<u32>,
}

struct constant_block {
    constants: array<vec4<u32>, 16>,
}

@group(0) @binding(2) 
var<storage> unnamed: geometry_block;
@group(0) @binding(0) 
var<uniform> unnamed_1: constant_block;
var<private> v_color_1: vec4<f32>;
var<private> v_surface_1: vec3<f32>;
var<private> result: vec4<f32>;

fn main_1() {
    var phi_419_: vec4<f32>;
    var phi_420_: vec3<f32>;

    let _e36 = v_color_1;
    let _e39 = unnamed_1.constants[12i];
    let _e40 = bitcast<vec4<f32>>(_e39);
    phi_419_ = _e36;
    if (_e40.z > 0f) {
        let _e43 = v_surface_1;
        let _e45 = _e40.zw;
        let _e49 = vec2<i32>(clamp((_e43.xy * _e45), vec2<f32>(0f, 0f), (_e45 - vec2<f32>(1f, 1f))));
        let _e54 = ((_e49.y * i32(_e40.z)) + _e49.x);
        let _e58 = unnamed_1.constants[13i][3u];
        let _e65 = unnamed.geometry_words[(bitcast<i32>(_e58) + (_e54 >> bitcast<u32>(2i)))];
        phi_419_ = vec4<f32>(_e36.x, _e36.y, _e36.z, (_e36.w * (f32(((_e65 >> bitcast<u32>(bitcast<u32>(((_e54 & 3i) * 8i)))) & 255u)) * 0.003921569f)));
    }
    let _e82 = phi_419_;
    if (_e82.w <= 0f) {
        discard;
    }
    let _e85 = _e82.xyz;
    let _e88 = unnamed_1.constants[2i];
    if (bitcast<vec4<f32>>(_e88).x > 0f) {
        let _e95 = unnamed_1.constants[1i];
        phi_420_ = min(((mat3x3<f32>(vec3<f32>(0.627404f, 0.069097f, 0.016391f), vec3<f32>(0.329283f, 0.91954f, 0.088013f), vec3<f32>(0.043313f, 0.011362f, 0.895595f)) * _e85) * bitcast<vec4<f32>>(_e95).w), vec3<f32>(1f, 1f, 1f));
    } else {
        let _e102 = unnamed_1.constants[1i];
        phi_420_ = (_e85 * bitcast<vec4<f32>>(_e102).w);
    }
    let _e107 = phi_420_;
    let _e110 = unnamed_1.constants[0i];
    let _e111 = bitcast<vec4<f32>>(_e110);
    let _e115 = pow(max(_e107, vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e111.z));
    let _e118 = unnamed_1.constants[1i];
    let _e119 = bitcast<vec4<f32>>(_e118);
    let _e138 = select(pow(max(((vec3(_e119.x) + (_e115 * _e119.y)) / (vec3<f32>(1f, 1f, 1f) + (_e115 * _e119.z))), vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e111.w)), (_e107 * _e111.y), (_e107 < vec3(_e111.x)));
    result = (vec4<f32>(_e138.x, _e138.y, _e138.z, 1f) * _e82.w);
    return;
}

@fragment 
fn main(@location(0) v_color: vec4<f32>, @location(1) v_surface: vec3<f32>) -> @location(0) vec4<f32> {
    v_color_1 = v_color;
    v_surface_1 = v_surface;
    main_1();
    let _e5 = result;
    return _e5;
}
