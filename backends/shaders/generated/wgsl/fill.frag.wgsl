struct constant_block {
    constants: array<vec4<u32>, 16>,
}

struct FragmentOutput {
    @location(0) member: vec4<f32>,
    @builtin(frag_depth) member_1: f32,
}

@group(0) @binding(0) 
var<uniform> unnamed: constant_block;
@group(0) @binding(3) 
var image0_: texture_2d<f32>;
var<private> v_normal_1: vec3<f32>;
var<private> v_to_eye_1: vec3<f32>;
var<private> v_surface_1: vec3<f32>;
var<private> v_color_1: vec4<f32>;
var<private> gl_FragCoord_1: vec4<f32>;
var<private> v_paint_1: vec2<f32>;
var<private> result: vec4<f32>;
var<private> gl_FragDepth: f32 = 0f;

fn main_1() {
    var phi_420_: bool;
    var phi_422_: bool;
    var phi_292_: bool;
    var phi_596_: f32;
    var phi_597_: f32;
    var phi_320_: bool;
    var phi_604_: vec4<f32>;
    var phi_605_: f32;
    var phi_607_: f32;

    let _e39 = v_surface_1[2u];
    let _e42 = unnamed.constants[7i];
    let _e43 = bitcast<vec4<f32>>(_e42);
    let _e46 = (_e43.w > 0f);
    let _e49 = dpdx(_e39);
    let _e50 = dpdy(_e39);
    let _e55 = unnamed.constants[4i];
    let _e56 = bitcast<vec4<f32>>(_e55);
    let _e60 = min(((length(vec2<f32>(_e49, _e50)) * _e56.z) / (_e43.z * select(1f, _e39, _e46))), 12f);
    let _e61 = v_color_1;
    let _e63 = (_e61.w > 0f);
    phi_422_ = _e63;
    if _e63 {
        let _e67 = unnamed.constants[13i][0u];
        let _e68 = bitcast<i32>(_e67);
        let _e69 = (_e68 == 2i);
        phi_420_ = _e69;
        if !(_e69) {
            phi_420_ = ((_e61.w > 0.9995f) == (_e68 == 0i));
        }
        let _e75 = phi_420_;
        phi_422_ = _e75;
    }
    let _e77 = phi_422_;
    let _e78 = !(_e77);
    phi_292_ = _e78;
    if !(_e78) {
        phi_292_ = (_e39 < _e43.x);
    }
    let _e83 = phi_292_;
    if _e83 {
        discard;
    }
    let _e86 = unnamed.constants[8i];
    let _e87 = bitcast<vec4<f32>>(_e86);
    let _e89 = (_e87.z != 0f);
    phi_320_ = _e89;
    if _e89 {
        if _e46 {
            phi_596_ = (_e39 * max(fma((-1f - _e60), _e43.z, 1f), 0.5f));
        } else {
            phi_596_ = fma((-1f - _e60), _e43.z, _e39);
        }
        let _e97 = phi_596_;
        let _e98 = gl_FragCoord_1;
        let _e105 = unnamed.constants[5i];
        let _e106 = bitcast<vec4<f32>>(_e105);
        let _e113 = textureLoad(image0_, vec2<i32>(clamp(((_e98.xy / vec2(_e56.w)) + _e106.xy), vec2<f32>(0f, 0f), (_e106.zw - vec2<f32>(1f, 1f)))), 0i);
        if _e46 {
            phi_597_ = (1f / _e97);
        } else {
            phi_597_ = _e97;
        }
        let _e119 = phi_597_;
        phi_320_ = !((((clamp(fma(_e87.y, _e119, _e87.x), 0f, 1f) - _e113.x) * _e87.z) <= (0.0000003f * _e113.x)));
    }
    let _e128 = phi_320_;
    phi_604_ = _e61;
    if _e128 {
        let _e130 = v_paint_1[0u];
        phi_604_ = vec4<f32>(_e61.x, _e61.y, _e61.z, (_e61.w * _e130));
    }
    let _e138 = phi_604_;
    let _e140 = v_normal_1;
    let _e141 = length(_e140);
    let _e144 = (_e140 / vec3(max(_e141, 0.000001f)));
    let _e145 = v_to_eye_1;
    let _e147 = dot(_e144, normalize(_e145));
    let _e153 = unnamed.constants[9i];
    let _e154 = bitcast<vec4<f32>>(_e153);
    if (_e141 > 0.000001f) {
        phi_605_ = min(fma((0.3f * _e147), dot(_e144, _e154.xyz), fma(0.62f, abs(_e147), 0.38f)), 1f);
    } else {
        phi_605_ = 1f;
    }
    let _e161 = phi_605_;
    let _e162 = (_e138.xyz * _e161);
    result = (vec4<f32>(_e162.x, _e162.y, _e162.z, 1f) * _e138.w);
    let _e172 = unnamed.constants[13i][0u];
    let _e177 = v_paint_1[1u];
    let _e181 = fma(-(_e60), _e154.w, fma(0.1f, _e177, select(0f, 0.15f, (bitcast<i32>(_e172) == 1i))));
    if _e46 {
        phi_607_ = (_e39 * max(fma(-(_e181), _e43.z, 1f), 0.5f));
    } else {
        phi_607_ = fma(-(_e181), _e43.z, _e39);
    }
    let _e189 = phi_607_;
    gl_FragDepth = (_e189 * _e43.y);
    return;
}

@fragment 
fn main(@location(1) v_normal: vec3<f32>, @location(2) v_to_eye: vec3<f32>, @location(3) v_surface: vec3<f32>, @location(0) v_color: vec4<f32>, @builtin(position) gl_FragCoord: vec4<f32>, @location(4) @interpolate(flat) v_paint: vec2<f32>) -> FragmentOutput {
    v_normal_1 = v_normal;
    v_to_eye_1 = v_to_eye;
    v_surface_1 = v_surface;
    v_color_1 = v_color;
    gl_FragCoord_1 = gl_FragCoord;
    v_paint_1 = v_paint;
    main_1();
    let _e14 = result;
    let _e15 = gl_FragDepth;
    return FragmentOutput(_e14, _e15);
}
