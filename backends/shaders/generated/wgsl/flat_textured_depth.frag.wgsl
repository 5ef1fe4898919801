struct constant_block {
    constants: array<vec4<u32>, 16>,
}

struct FragmentOutput {
    @location(0) member: vec4<f32>,
    @builtin(frag_depth) member_1: f32,
}

@group(0) @binding(0) 
var<uniform> unnamed: constant_block;
var<private> v_color_1: vec4<f32>;
@group(0) @binding(3) 
var image0_: texture_2d<f32>;
@group(0) @binding(5) 
var texture_sampler: sampler;
var<private> v_surface_1: vec3<f32>;
var<private> result: vec4<f32>;
var<private> gl_FragDepth: f32 = 0f;

fn main_1() {
    var phi_299_: vec3<f32>;

    let _e30 = v_color_1;
    let _e31 = v_surface_1;
    let _e33 = textureSample(image0_, texture_sampler, _e31.xy);
    let _e34 = (_e30 * _e33);
    if (_e34.w <= 0f) {
        discard;
    }
    let _e37 = _e34.xyz;
    let _e40 = unnamed.constants[2i];
    if (bitcast<vec4<f32>>(_e40).x > 0f) {
        let _e47 = unnamed.constants[1i];
        phi_299_ = min(((mat3x3<f32>(vec3<f32>(0.627404f, 0.069097f, 0.016391f), vec3<f32>(0.329283f, 0.91954f, 0.088013f), vec3<f32>(0.043313f, 0.011362f, 0.895595f)) * _e37) * bitcast<vec4<f32>>(_e47).w), vec3<f32>(1f, 1f, 1f));
    } else {
        let _e54 = unnamed.constants[1i];
        phi_299_ = (_e37 * bitcast<vec4<f32>>(_e54).w);
    }
    let _e59 = phi_299_;
    let _e62 = unnamed.constants[0i];
    let _e63 = bitcast<vec4<f32>>(_e62);
    let _e67 = pow(max(_e59, vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e63.z));
    let _e70 = unnamed.constants[1i];
    let _e71 = bitcast<vec4<f32>>(_e70);
    let _e90 = select(pow(max(((vec3(_e71.x) + (_e67 * _e71.y)) / (vec3<f32>(1f, 1f, 1f) + (_e67 * _e71.z))), vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e63.w)), (_e59 * _e63.y), (_e59 < vec3(_e63.x)));
    result = (vec4<f32>(_e90.x, _e90.y, _e90.z, 1f) * _e34.w);
    let _e97 = v_surface_1[2u];
    gl_FragDepth = clamp(_e97, 0f, 1f);
    return;
}

@fragment 
fn main(@location(0) v_color: vec4<f32>, @location(1) v_surface: vec3<f32>) -> FragmentOutput {
    v_color_1 = v_color;
    v_surface_1 = v_surface;
    main_1();
    let _e6 = result;
    let _e7 = gl_FragDepth;
    return FragmentOutput(_e6, _e7);
}
