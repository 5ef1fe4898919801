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
@group(0) @binding(3) 
var image0_: texture_2d<f32>;
var<private> v_ends_1: vec4<f32>;
var<private> v_shape_1: vec2<f32>;
var<private> v_texel_1: vec2<f32>;
var<private> gl_FragCoord_1: vec4<f32>;
var<private> v_color_1: vec4<f32>;
var<private> v_anchor_1: vec4<f32>;
var<private> result: vec4<f32>;

fn main_1() {
    var phi_677_: f32;
    var phi_678_: f32;
    var phi_679_: f32;
    var phi_680_: f32;
    var phi_403_: bool;
    var phi_684_: f32;

    let _e42 = unnamed_1.constants[12i];
    let _e43 = bitcast<vec4<f32>>(_e42);
    if (_e43.z > 0f) {
        let _e46 = v_texel_1;
        let _e50 = vec2<i32>(clamp(_e46, vec2<f32>(0f, 0f), (_e43.zw - vec2<f32>(1f, 1f))));
        let _e55 = ((_e50.y * i32(_e43.z)) + _e50.x);
        let _e59 = unnamed_1.constants[13i][3u];
        let _e66 = unnamed.geometry_words[(bitcast<i32>(_e59) + (_e55 >> bitcast<u32>(2i)))];
        phi_678_ = (f32(((_e66 >> bitcast<u32>(bitcast<u32>(((_e55 & 3i) * 8i)))) & 255u)) * 0.003921569f);
    } else {
        let _e75 = gl_FragCoord_1;
        let _e76 = _e75.xy;
        let _e77 = v_ends_1;
        let _e78 = _e77.xy;
        let _e79 = _e77.zw;
        let _e84 = v_shape_1[1u];
        if (_e84 > 0f) {
            phi_677_ = distance(_e76, clamp(_e76, min(_e78, _e79), max(_e78, _e79)));
        } else {
            let _e87 = (_e76 - _e78);
            let _e88 = (_e79 - _e78);
            phi_677_ = length((_e87 - (_e88 * clamp((dot(_e87, _e88) / max(dot(_e88, _e88), 0.000000000001f)), 0f, 1f))));
        }
        let _e98 = phi_677_;
        let _e100 = v_shape_1[0u];
        phi_678_ = (clamp(((_e100 - _e98) + 0.5f), 0f, 1f) - clamp(((0.5f - _e100) - _e98), 0f, 1f));
    }
    let _e109 = phi_678_;
    let _e110 = v_color_1;
    let _e116 = v_color_1[3u];
    let _e121 = ((_e116 * _e109) * fma((1f - _e109), fma(-1.4f, sqrt(clamp(dot(_e110.xyz, vec3<f32>(0.2126f, 0.7152f, 0.0722f)), 0f, 1f)), 0.7f), 1f));
    let _e124 = unnamed_1.constants[8i];
    let _e125 = bitcast<vec4<f32>>(_e124);
    let _e127 = (_e125.z != 0f);
    phi_403_ = _e127;
    if _e127 {
        let _e129 = v_anchor_1[2u];
        let _e132 = unnamed_1.constants[7i];
        let _e133 = bitcast<vec4<f32>>(_e132);
        let _e135 = (_e133.w > 0f);
        if _e135 {
            phi_679_ = (_e129 * max(fma(-12f, _e133.z, 1f), 0.5f));
        } else {
            phi_679_ = fma(-12f, _e133.z, _e129);
        }
        let _e143 = phi_679_;
        let _e144 = v_anchor_1;
        let _e148 = unnamed_1.constants[4i];
        let _e155 = unnamed_1.constants[5i];
        let _e156 = bitcast<vec4<f32>>(_e155);
        let _e163 = textureLoad(image0_, vec2<i32>(clamp(((_e144.xy / vec2(bitcast<vec4<f32>>(_e148).w)) + _e156.xy), vec2<f32>(0f, 0f), (_e156.zw - vec2<f32>(1f, 1f)))), 0i);
        if _e135 {
            phi_680_ = (1f / _e143);
        } else {
            phi_680_ = _e143;
        }
        let _e169 = phi_680_;
        phi_403_ = !((((clamp(fma(_e125.y, _e169, _e125.x), 0f, 1f) - _e163.x) * _e125.z) <= (0.0000003f * _e163.x)));
    }
    let _e178 = phi_403_;
    phi_684_ = _e121;
    if _e178 {
        let _e180 = v_anchor_1[3u];
        phi_684_ = (_e121 * _e180);
    }
    let _e183 = phi_684_;
    result = (vec4<f32>(_e110.x, _e110.y, _e110.z, 1f) * _e183);
    return;
}

@fragment 
fn main(@location(3) @interpolate(flat) v_ends: vec4<f32>, @location(4) @interpolate(flat) v_shape: vec2<f32>, @location(0) v_texel: vec2<f32>, @builtin(position) gl_FragCoord: vec4<f32>, @location(1) @interpolate(flat) v_color: vec4<f32>, @location(2) @interpolate(flat) v_anchor: vec4<f32>) -> @location(0) vec4<f32> {
    v_ends_1 = v_ends;
    v_shape_1 = v_shape;
    v_texel_1 = v_texel;
    gl_FragCoord_1 = gl_FragCoord;
    v_color_1 = v_color;
    v_anchor_1 = v_anchor;
    main_1();
    let _e13 = result;
    return _e13;
}
