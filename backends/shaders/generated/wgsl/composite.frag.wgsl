struct constant_block {
    constants: array<vec4<u32>, 16>,
}

@group(0) @binding(0) 
var<uniform> unnamed: constant_block;
var<private> gl_FragCoord_1: vec4<f32>;
@group(0) @binding(3) 
var image0_: texture_2d<f32>;
@group(0) @binding(4) 
var image1_: texture_2d<f32>;
var<private> result: vec4<f32>;

fn main_1() {
    var phi_535_: vec3<f32>;
    var phi_536_: vec3<f32>;

    let _e31 = gl_FragCoord_1;
    let _e35 = unnamed.constants[5i];
    let _e39 = vec2<i32>((_e31.xy - bitcast<vec4<f32>>(_e35).xy));
    let _e42 = unnamed.constants[4i];
    let _e46 = vec2(i32(bitcast<vec4<f32>>(_e42).w));
    let _e47 = (_e39 * _e46);
    let _e49 = ((_e47 + _e46) - vec2<i32>(1i, 1i));
    let _e50 = textureLoad(image0_, _e47, 0i);
    let _e51 = textureLoad(image0_, _e49, 0i);
    let _e56 = textureLoad(image0_, vec2<i32>(_e47.x, _e49.y), 0i);
    let _e61 = textureLoad(image0_, vec2<i32>(_e49.x, _e47.y), 0i);
    let _e63 = ((((_e50 + _e51) + _e56) + _e61) * 0.25f);
    if (_e63.w <= 0f) {
        discard;
    }
    let _e66 = textureLoad(image1_, _e39, 0i);
    let _e67 = _e63.xyz;
    let _e70 = unnamed.constants[2i];
    let _e73 = (bitcast<vec4<f32>>(_e70).x > 0f);
    if _e73 {
        let _e77 = unnamed.constants[1i];
        phi_535_ = min(((mat3x3<f32>(vec3<f32>(0.627404f, 0.069097f, 0.016391f), vec3<f32>(0.329283f, 0.91954f, 0.088013f), vec3<f32>(0.043313f, 0.011362f, 0.895595f)) * _e67) * bitcast<vec4<f32>>(_e77).w), vec3<f32>(1f, 1f, 1f));
    } else {
        let _e84 = unnamed.constants[1i];
        phi_535_ = (_e67 * bitcast<vec4<f32>>(_e84).w);
    }
    let _e89 = phi_535_;
    let _e94 = _e66.xyz;
    if _e73 {
        phi_536_ = min(_e94, vec3<f32>(1f, 1f, 1f));
    } else {
        phi_536_ = _e94;
    }
    let _e97 = phi_536_;
    let _e100 = unnamed.constants[0i];
    let _e101 = bitcast<vec4<f32>>(_e100);
    let _e106 = pow(max(_e97, vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3((1f / _e101.w)));
    let _e109 = unnamed.constants[1i];
    let _e110 = bitcast<vec4<f32>>(_e109);
    let _e112 = vec3(_e110.x);
    let _e132 = select(pow(max(((_e106 - _e112) / (vec3(_e110.y) - (_e106 * _e110.z))), vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3((1f / _e101.z))), (_e94 / vec3(_e101.y)), (_e94 < vec3((_e101.x * _e101.y))));
    let _e140 = (vec4<f32>(_e89.x, _e89.y, _e89.z, _e63.w) + (vec4<f32>(_e132.x, _e132.y, _e132.z, _e66.w) * (1f - _e63.w)));
    let _e141 = _e140.xyz;
    let _e144 = pow(max(_e141, vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e101.z));
    let _e156 = select(pow(max(((_e112 + (_e144 * _e110.y)) / (vec3<f32>(1f, 1f, 1f) + (_e144 * _e110.z))), vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e101.w)), (_e141 * _e101.y), (_e141 < vec3(_e101.x)));
    result = vec4<f32>(_e156.x, _e156.y, _e156.z, _e140.w);
    return;
}

@fragment 
fn main(@builtin(position) gl_FragCoord: vec4<f32>) -> @location(0) vec4<f32> {
    gl_FragCoord_1 = gl_FragCoord;
    main_1();
    let _e3 = result;
    return _e3;
}
