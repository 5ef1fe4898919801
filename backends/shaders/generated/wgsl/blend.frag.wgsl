struct constant_block {
    constants: array<vec4<u32>, 16>,
}

@group(0) @binding(0) 
var<uniform> unnamed: constant_block;
var<private> gl_FragCoord_1: vec4<f32>;
@group(0) @binding(3) 
var image0_: texture_2d<f32>;
var<private> result: vec4<f32>;

fn main_1() {
    var phi_349_: vec3<f32>;

    let _e30 = gl_FragCoord_1;
    let _e34 = unnamed.constants[5i];
    let _e41 = unnamed.constants[4i];
    let _e45 = vec2(i32(bitcast<vec4<f32>>(_e41).w));
    let _e46 = (vec2<i32>((_e30.xy - bitcast<vec4<f32>>(_e34).xy)) * _e45);
    let _e48 = ((_e46 + _e45) - vec2<i32>(1i, 1i));
    let _e49 = textureLoad(image0_, _e46, 0i);
    let _e50 = textureLoad(image0_, _e48, 0i);
    let _e55 = textureLoad(image0_, vec2<i32>(_e46.x, _e48.y), 0i);
    let _e60 = textureLoad(image0_, vec2<i32>(_e48.x, _e46.y), 0i);
    let _e62 = ((((_e49 + _e50) + _e55) + _e60) * 0.25f);
    if (_e62.w <= 0f) {
        discard;
    }
    let _e67 = (_e62.xyz / vec3(_e62.w));
    let _e70 = unnamed.constants[2i];
    if (bitcast<vec4<f32>>(_e70).x > 0f) {
        let _e77 = unnamed.constants[1i];
        phi_349_ = min(((mat3x3<f32>(vec3<f32>(0.627404f, 0.069097f, 0.016391f), vec3<f32>(0.329283f, 0.91954f, 0.088013f), vec3<f32>(0.043313f, 0.011362f, 0.895595f)) * _e67) * bitcast<vec4<f32>>(_e77).w), vec3<f32>(1f, 1f, 1f));
    } else {
        let _e84 = unnamed.constants[1i];
        phi_349_ = (_e67 * bitcast<vec4<f32>>(_e84).w);
    }
    let _e89 = phi_349_;
    let _e92 = unnamed.constants[0i];
    let _e93 = bitcast<vec4<f32>>(_e92);
    let _e97 = pow(max(_e89, vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e93.z));
    let _e100 = unnamed.constants[1i];
    let _e101 = bitcast<vec4<f32>>(_e100);
    let _e120 = select(pow(max(((vec3(_e101.x) + (_e97 * _e101.y)) / (vec3<f32>(1f, 1f, 1f) + (_e97 * _e101.z))), vec3<f32>(0.000000000000000000000000000001f, 0.000000000000000000000000000001f, 0.000000000000000000000000000001f)), vec3(_e93.w)), (_e89 * _e93.y), (_e89 < vec3(_e93.x)));
    result = (vec4<f32>(_e120.x, _e120.y, _e120.z, 1f) * _e62.w);
    return;
}

@fragment 
fn main(@builtin(position) gl_FragCoord: vec4<f32>) -> @location(0) vec4<f32> {
    gl_FragCoord_1 = gl_FragCoord;
    main_1();
    let _e3 = result;
    return _e3;
}
