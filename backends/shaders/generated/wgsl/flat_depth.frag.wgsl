struct geometry_block {
    geometry_words: array<u32>,
}

struct constant_block {
    constants: array<vec4<u32>, 16>,
}

struct FragmentOutput {
    @location(0) member: vec4<f32>,
    @builtin(frag_depth) member_1: f32,
}

@group(0) @binding(2) 
var<storage> unnamed: geometry_block;
@group(0) @binding(0) 
var<uniform> unnamed_1: constant_block;
var<private> v_color_1: vec4<f32>;
var<private> v_surface_1: vec3<f32>;
var<private> result: vec4<f32>;
var<private> gl_FragDepth: f32 = 0f;

fn main_1() {
    var phi_425_: vec4<f32>;
    var phi_426_: vec3<f32>;

    let _e38 = v_color_1;
    let _e41 = unnamed_1.constants[12i];
    let _e42 = bitcast<vec4<f32>>(_e41);
    phi_425_ = _e38;
    if (_e42.z > 0f) {
        let _e45 = v_surface_1;
        let _e47 = _e42.zw;
        let _e51 = vec2<i32>(clamp((_e45.xy * _e47), vec2<f32>(0f, 0f), (_e47 - vec2<f32>(1f, 1f))));
        let _e56 = ((_e51.y * i32(_e42.z)) + _e51.x);
        let _e60 = unnamed_1.constants[13i][3u];
        let _e67 = unnamed.geometry_words[(bitcast<i32>(_e60) + (_e56 >> bitcast<u32>(2i)))];
        phi_425_ = vec4<f32>(_e38.x, _e38.y, _e38.z, (_e38.w * (f32(((_e67 >> bitcast<u32>(bitcast<u32>(((_e56 & 3i) * 8i)))) & 255u)) * 0.003921569f)));
    }
    let _e84 = phi_425_;
    if (_e84.w <= 0f) {
        discard;
    }
    let _e87 = _e84.xyz;
    let _e90 = unnamed_1.constants[2i];
    if (bitcast<vec4<f32>>(_e90).x > 0f) {
        let _e97 = unnamed_1.constants[1i];
        phi_426_ = min(((mat3x3<f32>(vec3<f32>(0.627404f, 0.069097f, 0.016391f), vec3<f32>(0.329283f, 0.91954f, 0.088013f), vec3<f32>(0.043313f, 0.011362f, 0.895595f)) * _e87) * bitcast<vec4<f32>>(_e97).w), vec3<f32>(1f, 1f, 1f));
    } else {
        let _e104 = unnamed_1.constants[1i];
        phi_426_ = (_e87 * bitcast<vec4<f32>>(_e104).w);
    }
    let _e109 = phi_426_;
    let _e112 = unnamed_1.constants[0i];
    let _e113 = bitcast<vec4<f32>>(_e112);
    let _e117 = pow(max(_e109, vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e113.z));
    let _e120 = unnamed_1.constants[1i];
    let _e121 = bitcast<vec4<f32>>(_e120);
    let _e140 = select(pow(max(((vec3(_e121.x) + (_e117 * _e121.y)) / (vec3<f32>(1f, 1f, 1f) + (_e117 * _e121.z))), vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e113.w)), (_e109 * _e113.y), (_e109 < vec3(_e113.x)));
    result = (vec4<f32>(_e140.x, _e140.y, _e140.z, 1f) * _e84.w);
    let _e147 = v_surface_1[2u];
    gl_FragDepth = clamp(_e147, 0f, 1f);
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
