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
@group(0) @binding(4) 
var image1_: texture_2d<f32>;
@group(0) @binding(5) 
var texture_sampler: sampler;
var<private> gl_FragCoord_1: vec4<f32>;
var<private> v_paint_1: vec2<f32>;
var<private> result: vec4<f32>;
var<private> gl_FragDepth: f32 = 0f;

fn main_1() {
    var phi_429_: bool;
    var phi_431_: bool;
    var phi_305_: bool;
    var phi_605_: f32;
    var phi_606_: f32;
    var phi_333_: bool;
    var phi_613_: vec4<f32>;
    var phi_614_: f32;
    var phi_616_: f32;

    let _e41 = v_surface_1[2u];
    let _e44 = unnamed.constants[7i];
    let _e45 = bitcast<vec4<f32>>(_e44);
    let _e48 = (_e45.w > 0f);
    let _e51 = dpdx(_e41);
    let _e52 = dpdy(_e41);
    let _e57 = unnamed.constants[4i];
    let _e58 = bitcast<vec4<f32>>(_e57);
    let _e62 = min(((length(vec2<f32>(_e51, _e52)) * _e58.z) / (_e45.z * select(1f, _e41, _e48))), 12f);
    let _e63 = v_color_1;
    let _e64 = v_surface_1;
    let _e66 = textureSample(image1_, texture_sampler, _e64.xy);
    let _e67 = (_e63 * _e66);
    let _e69 = (_e67.w > 0f);
    phi_431_ = _e69;
    if _e69 {
        let _e73 = unnamed.constants[13i][0u];
        let _e74 = bitcast<i32>(_e73);
        let _e75 = (_e74 == 2i);
        phi_429_ = _e75;
        if !(_e75) {
            phi_429_ = ((_e67.w > 0.9995f) == (_e74 == 0i));
        }
        let _e81 = phi_429_;
        phi_431_ = _e81;
    }
    let _e83 = phi_431_;
    let _e84 = !(_e83);
    phi_305_ = _e84;
    if !(_e84) {
        phi_305_ = (_e41 < _e45.x);
    }
    let _e89 = phi_305_;
    if _e89 {
        discard;
    }
    let _e92 = unnamed.constants[8i];
    let _e93 = bitcast<vec4<f32>>(_e92);
    let _e95 = (_e93.z != 0f);
    phi_333_ = _e95;
    if _e95 {
        if _e48 {
            phi_605_ = (_e41 * max(fma((-1f - _e62), _e45.z, 1f), 0.5f));
        } else {
            phi_605_ = fma((-1f - _e62), _e45.z, _e41);
        }
        let _e103 = phi_605_;
        let _e104 = gl_FragCoord_1;
        let _e111 = unnamed.constants[5i];
        let _e112 = bitcast<vec4<f32>>(_e111);
        let _e119 = textureLoad(image0_, vec2<i32>(clamp(((_e104.xy / vec2(_e58.w)) + _e112.xy), vec2<f32>(0f, 0f), (_e112.zw - vec2<f32>(1f, 1f)))), 0i);
        if _e48 {
            phi_606_ = (1f / _e103);
        } else {
            phi_606_ = _e103;
        }
        let _e125 = phi_606_;
        phi_333_ = !((((clamp(fma(_e93.y, _e125, _e93.x), 0f, 1f) - _e119.x) * _e93.z) <= (0.0000003f * _e119.x)));
    }
    let _e134 = phi_333_;
    phi_613_ = _e67;
    if _e134 {
        let _e136 = v_paint_1[0u];
        phi_613_ = vec4<f32>(_e67.x, _e67.y, _e67.z, (_e67.w * _e136));
    }
    let _e144 = phi_613_;
    let _e146 = v_normal_1;
    let _e147 = length(_e146);
    let _e150 = (_e146 / vec3(max(_e147, 0.000001f)));
    let _e151 = v_to_eye_1;
    let _e153 = dot(_e150, normalize(_e151));
    let _e159 = unnamed.constants[9i];
    let _e160 = bitcast<vec4<f32>>(_e159);
    if (_e147 > 0.000001f) {
        phi_614_ = min(fma((0.3f * _e153), dot(_e150, _e160.xyz), fma(0.62f, abs(_e153), 0.38f)), 1f);
    } else {
        phi_614_ = 1f;
    }
    let _e167 = phi_614_;
    let _e168 = (_e144.xyz * _e167);
    result = (vec4<f32>(_e168.x, _e168.y, _e168.z, 1f) * _e144.w);
    let _e178 = unnamed.constants[13i][0u];
    let _e183 = v_paint_1[1u];
    let _e187 = fma(-(_e62), _e160.w, fma(0.1f, _e183, select(0f, 0.15f, (bitcast<i32>(_e178) == 1i))));
    if _e48 {
        phi_616_ = (_e41 * max(fma(-(_e187), _e45.z, 1f), 0.5f));
    } else {
        phi_616_ = fma(-(_e187), _e45.z, _e41);
    }
    let _e195 = phi_616_;
    gl_FragDepth = (_e195 * _e45.y);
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
