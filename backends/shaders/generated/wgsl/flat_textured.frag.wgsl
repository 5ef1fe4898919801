struct constant_block {
    constants: array<vec4<u32>, 16>,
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

fn main_1() {
    var phi_293_: vec3<f32>;

    let _e28 = v_color_1;
    let _e29 = v_surface_1;
    let _e31 = textureSample(image0_, texture_sampler, _e29.xy);
    let _e32 = (_e28 * _e31);
    if (_e32.w <= 0f) {
        discard;
    }
    let _e35 = _e32.xyz;
    let _e38 = unnamed.constants[2i];
    if (bitcast<vec4<f32>>(_e38).x > 0f) {
        let _e45 = unnamed.constants[1i];
        phi_293_ = min(((mat3x3<f32>(vec3<f32>(0.627404f, 0.069097f, 0.016391f), vec3<f32>(0.329283f, 0.91954f, 0.088013f), vec3<f32>(0.043313f, 0.011362f, 0.895595f)) * _e35) * bitcast<vec4<f32>>(_e45).w), vec3<f32>(1f, 1f, 1f));
    } else {
        let _e52 = unnamed.constants[1i];
        phi_293_ = (_e35 * bitcast<vec4<f32>>(_e52).w);
    }
    let _e57 = phi_293_;
    let _e60 = unnamed.constants[0i];
    let _e61 = bitcast<vec4<f32>>(_e60);
    let _e65 = pow(max(_e57, vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e61.z));
    let _e68 = unnamed.constants[1i];
    let _e69 = bitcast<vec4<f32>>(_e68);
    let _e88 = select(pow(max(((vec3(_e69.x) + (_e65 * _e69.y)) / (vec3<f32>(1f, 1f, 1f) + (_e65 * _e69.z))), vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e61.w)), (_e57 * _e61.y), (_e57 < vec3(_e61.x)));
    result = (vec4<f32>(_e88.x, _e88.y, _e88.z, 1f) * _e32.w);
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
