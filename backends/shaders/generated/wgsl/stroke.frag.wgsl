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
var<private> v_neighbours_1: vec4<f32>;
var<private> v_ends_1: vec4<f32>;
var<private> v_shape_1: vec4<f32>;
var<private> gl_FragCoord_1: vec4<f32>;
var<private> v_depth_1: vec4<f32>;
var<private> v_color_1: vec4<f32>;
var<private> result: vec4<f32>;
var<private> gl_FragDepth: f32 = 0f;

fn main_1() {
    var phi_1305_: f32;
    var phi_1306_: f32;
    var phi_1307_: f32;
    var phi_812_: bool;
    var phi_814_: bool;
    var phi_850_: bool;
    var phi_859_: bool;
    var phi_861_: bool;
    var phi_601_: bool;
    var phi_1309_: f32;
    var phi_1310_: f32;
    var phi_1311_: f32;
    var phi_1312_: f32;
    var phi_622_: bool;
    var phi_1324_: f32;
    var phi_1325_: f32;

    let _e40 = gl_FragCoord_1;
    let _e41 = _e40.xy;
    let _e43 = v_depth_1[3u];
    let _e44 = u32(_e43);
    let _e45 = v_ends_1;
    let _e46 = _e45.xy;
    let _e47 = _e45.zw;
    let _e48 = (_e47 - _e46);
    let _e49 = (_e41 - _e46);
    let _e50 = dot(_e49, _e48);
    let _e54 = clamp((_e50 / max(dot(_e48, _e48), 0.000000000001f)), 0f, 1f);
    let _e56 = (_e49 - (_e48 * _e54));
    let _e57 = length(_e56);
    if ((_e44 & 4u) != 0u) {
        let _e61 = abs(_e56.x);
        let _e63 = v_shape_1[0u];
        let _e67 = (0.5f - _e63);
        let _e72 = abs(_e56.y);
        phi_1305_ = ((clamp(((_e63 - _e61) + 0.5f), 0f, 1f) - clamp((_e67 - _e61), 0f, 1f)) * (clamp(((_e63 - _e72) + 0.5f), 0f, 1f) - clamp((_e67 - _e72), 0f, 1f)));
    } else {
        let _e81 = v_shape_1[0u];
        phi_1305_ = (clamp(((_e81 - _e57) + 0.5f), 0f, 1f) - clamp(((0.5f - _e81) - _e57), 0f, 1f));
    }
    let _e90 = phi_1305_;
    let _e92 = v_color_1[3u];
    let _e95 = v_shape_1[1u];
    if (_e95 > 0f) {
        let _e98 = v_shape_1[2u];
        let _e103 = max(_e95, 1f);
        let _e104 = (2f * _e103);
        let _e110 = abs(fma(_e104, fract((fma(0.5f, _e103, (_e98 + (_e50 / max(length(_e48), 0.000001f)))) / _e104)), -(_e103)));
        phi_1306_ = (clamp((fma(0.5f, _e103, -(_e110)) + 0.5f), 0f, 1f) - clamp((fma(-0.5f, _e103, 0.5f) - _e110), 0f, 1f));
    } else {
        phi_1306_ = 1f;
    }
    let _e120 = phi_1306_;
    let _e121 = ((_e92 * _e90) * _e120);
    let _e124 = unnamed.constants[7i];
    let _e125 = bitcast<vec4<f32>>(_e124);
    let _e127 = (_e125.w > 0f);
    if _e127 {
        let _e130 = v_depth_1[0u];
        let _e133 = v_depth_1[1u];
        phi_1307_ = (1f / (((1f - _e54) / _e130) + (_e54 / _e133)));
    } else {
        let _e138 = v_depth_1[0u];
        let _e140 = v_depth_1[1u];
        phi_1307_ = fma((_e140 - _e138), _e54, _e138);
    }
    let _e144 = phi_1307_;
    let _e145 = (_e121 > 0f);
    phi_814_ = _e145;
    if _e145 {
        let _e149 = unnamed.constants[13i][0u];
        let _e150 = bitcast<i32>(_e149);
        let _e151 = (_e150 == 2i);
        phi_812_ = _e151;
        if !(_e151) {
            phi_812_ = ((_e121 > 0.9995f) == (_e150 == 0i));
        }
        let _e157 = phi_812_;
        phi_814_ = _e157;
    }
    let _e159 = phi_814_;
    let _e160 = !(_e159);
    phi_601_ = _e160;
    if !(_e160) {
        let _e162 = v_neighbours_1;
        let _e163 = _e162.xy;
        let _e164 = (_e41 - _e163);
        let _e165 = (_e46 - _e163);
        let _e175 = (_e57 < (length((_e164 - (_e165 * clamp((dot(_e164, _e165) / max(dot(_e165, _e165), 0.000000000001f)), 0f, 1f)))) - 0.004f));
        let _e177 = (_e41 - _e47);
        let _e178 = (_e162.zw - _e47);
        let _e188 = (length((_e177 - (_e178 * clamp((dot(_e177, _e178) / max(dot(_e178, _e178), 0.000000000001f)), 0f, 1f)))) >= (_e57 - 0.004f));
        phi_850_ = _e175;
        if !(_e175) {
            phi_850_ = ((_e44 & 1u) == 0u);
        }
        let _e193 = phi_850_;
        phi_861_ = _e193;
        if _e193 {
            phi_859_ = _e188;
            if !(_e188) {
                phi_859_ = ((_e44 & 2u) == 0u);
            }
            let _e198 = phi_859_;
            phi_861_ = _e198;
        }
        let _e200 = phi_861_;
        phi_601_ = !(_e200);
    }
    let _e203 = phi_601_;
    if _e203 {
        discard;
    }
    let _e206 = unnamed.constants[8i];
    let _e207 = bitcast<vec4<f32>>(_e206);
    let _e209 = (_e207.z != 0f);
    phi_622_ = _e209;
    if _e209 {
        let _e210 = (_e41 - _e56);
        let _e213 = unnamed.constants[4i];
        let _e214 = bitcast<vec4<f32>>(_e213);
        let _e216 = vec2(_e214.w);
        let _e220 = unnamed.constants[5i];
        let _e221 = bitcast<vec4<f32>>(_e220);
        let _e222 = _e221.xy;
        let _e225 = (_e221.zw - vec2<f32>(1f, 1f));
        let _e228 = textureLoad(image0_, vec2<i32>(clamp(((_e41 / _e216) + _e222), vec2<f32>(0f, 0f), _e225)), 0i);
        if _e127 {
            phi_1309_ = (_e144 * max(fma(-1.5f, _e125.z, 1f), 0.5f));
        } else {
            phi_1309_ = fma(-1.5f, _e125.z, _e144);
        }
        let _e242 = phi_1309_;
        let _e244 = ((_e210 / _e216) + _e222);
        let _e245 = (_e244 - vec2<f32>(0.5f, 0.5f));
        let _e246 = fract(_e245);
        let _e249 = textureLoad(image0_, vec2<i32>(clamp(_e245, vec2<f32>(0f, 0f), _e225)), 0i);
        let _e254 = textureLoad(image0_, vec2<i32>(clamp((_e244 + vec2<f32>(-0.5f, 0.5f)), vec2<f32>(0f, 0f), _e225)), 0i);
        let _e256 = vec2<f32>(_e249.x, _e254.x);
        let _e260 = textureLoad(image0_, vec2<i32>(clamp((_e244 + vec2<f32>(0.5f, -0.5f)), vec2<f32>(0f, 0f), _e225)), 0i);
        let _e265 = textureLoad(image0_, vec2<i32>(clamp((_e244 + vec2<f32>(0.5f, 0.5f)), vec2<f32>(0f, 0f), _e225)), 0i);
        let _e271 = (_e256 + ((vec2<f32>(_e260.x, _e265.x) - _e256) * _e246.x));
        let _e276 = fma((_e271.y - _e271.x), _e246.y, _e271.x);
        if _e127 {
            phi_1310_ = (1f / _e242);
        } else {
            phi_1310_ = _e242;
        }
        let _e281 = phi_1310_;
        let _e288 = select(1f, (((distance(_e41, _e210) / _e214.z) + 1f) * 12f), (((clamp(fma(_e207.y, _e281, _e207.x), 0f, 1f) - _e276) * _e207.z) <= (0.0000003f * _e276)));
        if _e127 {
            phi_1311_ = (_e144 * max(fma(-(_e288), _e125.z, 1f), 0.5f));
        } else {
            phi_1311_ = fma(-(_e288), _e125.z, _e144);
        }
        let _e298 = phi_1311_;
        if _e127 {
            phi_1312_ = (1f / _e298);
        } else {
            phi_1312_ = _e298;
        }
        let _e301 = phi_1312_;
        phi_622_ = !((((clamp(fma(_e207.y, _e301, _e207.x), 0f, 1f) - _e228.x) * _e207.z) <= (0.0000003f * _e228.x)));
    }
    let _e310 = phi_622_;
    phi_1324_ = _e121;
    if _e310 {
        let _e312 = v_shape_1[3u];
        phi_1324_ = (_e121 * _e312);
    }
    let _e315 = phi_1324_;
    let _e316 = v_color_1;
    result = (vec4<f32>(_e316.x, _e316.y, _e316.z, 1f) * _e315);
    let _e323 = v_depth_1[2u];
    if _e127 {
        phi_1325_ = (_e144 * max(fma(-(_e323), _e125.z, 1f), 0.5f));
    } else {
        phi_1325_ = fma(-(_e323), _e125.z, _e144);
    }
    let _e333 = phi_1325_;
    gl_FragDepth = (_e333 * _e125.y);
    return;
}

@fragment 
fn main(@location(1) @interpolate(flat) v_neighbours: vec4<f32>, @location(0) @interpolate(flat) v_ends: vec4<f32>, @location(3) @interpolate(flat) v_shape: vec4<f32>, @builtin(position) gl_FragCoord: vec4<f32>, @location(4) @interpolate(flat) v_depth: vec4<f32>, @location(2) @interpolate(flat) v_color: vec4<f32>) -> FragmentOutput {
    v_neighbours_1 = v_neighbours;
    v_ends_1 = v_ends;
    v_shape_1 = v_shape;
    gl_FragCoord_1 = gl_FragCoord;
    v_depth_1 = v_depth;
    v_color_1 = v_color;
    main_1();
    let _e14 = result;
    let _e15 = gl_FragDepth;
    return FragmentOutput(_e14, _e15);
}
