struct frame_block {
    frame_words: array<u32>,
}

struct geometry_block {
    geometry_words: array<u32>,
}

struct constant_block {
    constants: array<vec4<u32>, 16>,
}

struct gl_PerVertex {
    @builtin(position) gl_Position: vec4<f32>,
    gl_PointSize: f32,
    gl_ClipDistance: array<f32, 1>,
    gl_CullDistance: array<f32, 1>,
}

struct VertexOutput {
    @location(0) member: vec4<f32>,
    @location(1) member_1: vec3<f32>,
    @location(2) member_2: vec3<f32>,
    @location(3) member_3: vec3<f32>,
    @location(4) @interpolate(flat) member_4: vec2<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(1) 
var<storage> unnamed: frame_block;
@group(0) @binding(2) 
var<storage> unnamed_1: geometry_block;
@group(0) @binding(0) 
var<uniform> unnamed_2: constant_block;
var<private> gl_InstanceIndex_1: i32;
var<private> gl_VertexIndex_1: i32;
var<private> v_color: vec4<f32>;
var<private> v_normal: vec3<f32>;
var<private> v_to_eye: vec3<f32>;
var<private> v_surface: vec3<f32>;
var<private> v_paint: vec2<f32>;
var<private> unnamed_3: gl_PerVertex = gl_PerVertex(vec4<f32>(0f, 0f, 0f, 1f), 1f, array<f32, 1>(), array<f32, 1>());

fn main_1() {
    var phi_2053_: i32;
    var local: i32;
    var local_1: i32;
    var phi_2054_: f32;
    var phi_2059_: mat3x3<f32>;
    var phi_2058_: vec3<f32>;
    var phi_2057_: u32;
    var phi_2056_: f32;
    var phi_2055_: f32;
    var local_2: bool;
    var phi_2102_: vec2<f32>;
    var phi_2078_: vec4<f32>;
    var phi_2069_: f32;
    var phi_2065_: u32;
    var local_3: i32;
    var local_4: bool;
    var phi_2061_: i32;
    var phi_2076_: vec3<f32>;
    var phi_2075_: vec3<f32>;
    var phi_2072_: mat3x3<f32>;
    var phi_2081_: vec3<f32>;
    var local_5: bool;
    var phi_2082_: i32;
    var local_6: bool;
    var phi_2083_: i32;
    var local_7: bool;
    var phi_2084_: i32;
    var phi_2085_: vec3<f32>;
    var phi_2098_: vec3<f32>;
    var phi_2117_: f32;
    var phi_810_: bool;
    var phi_811_: bool;

    let _e47 = gl_VertexIndex_1;
    let _e50 = bitcast<i32>((bitcast<u32>(_e47) / 3u));
    let _e51 = (_e50 * 3i);
    let _e52 = (_e47 - _e51);
    switch bitcast<i32>(0u) {
        default: {
            let _e57 = unnamed_2.constants[13i][1u];
            let _e58 = bitcast<i32>(_e57);
            let _e59 = (_e58 == 0i);
            local = _e58;
            local_1 = _e58;
            local_2 = _e59;
            local_3 = _e58;
            local_4 = _e59;
            local_5 = _e59;
            local_6 = _e59;
            local_7 = _e59;
            if _e59 {
                let _e63 = unnamed_2.constants[14i][2u];
                let _e68 = unnamed_2.constants[14i][0u];
                let _e73 = unnamed_1.geometry_words[(bitcast<i32>(_e68) + _e50)];
                phi_2053_ = (bitcast<i32>(_e63) + ((bitcast<i32>(_e73) + _e52) * 10i));
                break;
            }
            let _e81 = unnamed_2.constants[14i][2u];
            let _e86 = unnamed_2.constants[14i][0u];
            let _e92 = unnamed_1.geometry_words[((bitcast<i32>(_e86) + _e51) + _e52)];
            phi_2053_ = (bitcast<i32>(_e81) + (bitcast<i32>(_e92) * 6i));
            break;
        }
    }
    let _e97 = phi_2053_;
    let _e99 = local;
    let _e100 = (_e99 != 0i);
    phi_2059_ = mat3x3<f32>(vec3<f32>(1f, 0f, 0f), vec3<f32>(0f, 1f, 0f), vec3<f32>(0f, 0f, 1f));
    phi_2058_ = vec3<f32>(0f, 0f, 0f);
    phi_2057_ = 0u;
    phi_2056_ = 0f;
    phi_2055_ = 1f;
    if _e100 {
        let _e104 = unnamed_2.constants[15i][1u];
        let _e106 = gl_InstanceIndex_1;
        let _e110 = unnamed.frame_words[(bitcast<i32>(_e104) + _e106)];
        let _e111 = bitcast<i32>(_e110);
        let _e115 = unnamed_2.constants[15i][0u];
        let _e118 = (bitcast<i32>(_e115) + (_e111 * 14i));
        let _e122 = unnamed.frame_words[(_e118 + 6i)];
        let _e126 = unnamed.frame_words[(_e118 + 7i)];
        let _e130 = unnamed.frame_words[(_e118 + 8i)];
        let _e132 = bitcast<vec3<f32>>(vec3<u32>(_e122, _e126, _e130));
        let _e135 = unnamed.frame_words[_e118];
        let _e139 = unnamed.frame_words[(_e118 + 1i)];
        let _e143 = unnamed.frame_words[(_e118 + 2i)];
        let _e149 = unnamed.frame_words[(_e118 + 3i)];
        let _e153 = unnamed.frame_words[(_e118 + 4i)];
        let _e157 = unnamed.frame_words[(_e118 + 5i)];
        let _e165 = unnamed.frame_words[(_e118 + 9i)];
        let _e169 = unnamed.frame_words[(_e118 + 10i)];
        let _e173 = unnamed.frame_words[(_e118 + 11i)];
        let _e179 = unnamed.frame_words[(_e118 + 12i)];
        let _e183 = unnamed_2.constants[10i];
        let _e188 = local_1;
        if (_e188 == 2i) {
            phi_2054_ = min(_e132.x, 1f);
        } else {
            phi_2054_ = 1f;
        }
        let _e192 = phi_2054_;
        phi_2059_ = mat3x3<f32>(bitcast<vec3<f32>>(vec3<u32>(_e135, _e139, _e143)), bitcast<vec3<f32>>(vec3<u32>(_e149, _e153, _e157)), _e132);
        phi_2058_ = bitcast<vec3<f32>>(vec3<u32>(_e165, _e169, _e173));
        phi_2057_ = _e179;
        phi_2056_ = (f32(_e111) * bitcast<vec4<f32>>(_e183).w);
        phi_2055_ = _e192;
    }
    let _e194 = phi_2059_;
    let _e196 = phi_2058_;
    let _e198 = phi_2057_;
    let _e200 = phi_2056_;
    let _e202 = phi_2055_;
    let _e205 = unnamed_1.geometry_words[_e97];
    let _e209 = unnamed_1.geometry_words[(_e97 + 1i)];
    let _e213 = unnamed_1.geometry_words[(_e97 + 2i)];
    let _e215 = bitcast<vec3<f32>>(vec3<u32>(_e205, _e209, _e213));
    let _e217 = local_2;
    phi_2102_ = vec2<f32>(0f, 0f);
    phi_2078_ = vec4<f32>(1f, 1f, 1f, 1f);
    phi_2069_ = _e200;
    phi_2065_ = _e198;
    if _e217 {
        let _e221 = unnamed.frame_words[(_e97 + 3i)];
        let _e225 = unnamed.frame_words[(_e97 + 4i)];
        let _e229 = unnamed.frame_words[(_e97 + 5i)];
        let _e233 = unnamed.frame_words[(_e97 + 5i)];
        let _e237 = unnamed.frame_words[(_e97 + 6i)];
        let _e241 = unnamed.frame_words[(_e97 + 7i)];
        let _e243 = bitcast<vec3<f32>>(vec3<u32>(_e233, _e237, _e241));
        let _e247 = unnamed.frame_words[(_e97 + 8i)];
        let _e256 = unnamed.frame_words[(_e97 + 9i)];
        let _e260 = unnamed_2.constants[14i][0u];
        let _e265 = unnamed_1.geometry_words[(bitcast<i32>(_e260) + _e50)];
        let _e269 = unnamed_2.constants[10i];
        phi_2102_ = bitcast<vec3<f32>>(vec3<u32>(_e221, _e225, _e229)).xy;
        phi_2078_ = vec4<f32>(_e243.x, _e243.y, _e243.z, bitcast<f32>(_e247));
        phi_2069_ = (f32(_e265) * bitcast<vec4<f32>>(_e269).w);
        phi_2065_ = _e256;
    }
    let _e274 = phi_2102_;
    let _e276 = phi_2078_;
    let _e278 = phi_2069_;
    let _e280 = phi_2065_;
    let _e284 = unnamed_2.constants[14i][1u];
    let _e289 = fma(_e202, f32(bitcast<i32>(_e284)), -(f32(_e50)));
    let _e291 = local_3;
    let _e292 = (_e291 == 2i);
    phi_2075_ = _e215;
    phi_2072_ = _e194;
    if _e292 {
        phi_2076_ = _e215;
        if ((_e52 == 2i) && (_e289 < 1f)) {
            switch bitcast<i32>(0u) {
                default: {
                    let _e301 = local_4;
                    if _e301 {
                        let _e305 = unnamed_2.constants[14i][2u];
                        let _e310 = unnamed_2.constants[14i][0u];
                        let _e315 = unnamed_1.geometry_words[(bitcast<i32>(_e310) + _e50)];
                        phi_2061_ = (bitcast<i32>(_e305) + ((bitcast<i32>(_e315) + 1i) * 10i));
                        break;
                    }
                    let _e323 = unnamed_2.constants[14i][2u];
                    let _e328 = unnamed_2.constants[14i][0u];
                    let _e334 = unnamed_1.geometry_words[((bitcast<i32>(_e328) + _e51) + 1i)];
                    phi_2061_ = (bitcast<i32>(_e323) + (bitcast<i32>(_e334) * 6i));
                    break;
                }
            }
            let _e339 = phi_2061_;
            let _e342 = unnamed_1.geometry_words[_e339];
            let _e346 = unnamed_1.geometry_words[(_e339 + 1i)];
            let _e350 = unnamed_1.geometry_words[(_e339 + 2i)];
            phi_2076_ = mix(bitcast<vec3<f32>>(vec3<u32>(_e342, _e346, _e350)), _e215, vec3(_e289));
        }
        let _e356 = phi_2076_;
        phi_2075_ = _e356;
        phi_2072_ = mat3x3<f32>(_e194[0], _e194[1], vec3<f32>(0f, 0f, 0f));
    }
    let _e358 = phi_2075_;
    let _e360 = phi_2072_;
    let _e362 = (bitcast<i32>(_e280) * 8i);
    let _e366 = unnamed.frame_words[(_e362 + 4i)];
    let _e370 = unnamed.frame_words[(_e362 + 5i)];
    let _e374 = unnamed.frame_words[(_e362 + 6i)];
    let _e379 = unnamed.frame_words[_e362];
    let _e383 = unnamed.frame_words[(_e362 + 1i)];
    let _e387 = unnamed.frame_words[(_e362 + 2i)];
    let _e389 = bitcast<vec3<f32>>(vec3<u32>(_e379, _e383, _e387));
    let _e393 = unnamed.frame_words[(_e362 + 3i)];
    let _e394 = bitcast<f32>(_e393);
    let _e403 = unnamed.frame_words[(_e362 + 7i)];
    let _e406 = unnamed_2.constants[0i];
    let _e410 = unnamed_2.constants[1i];
    let _e414 = unnamed_2.constants[2i];
    let _e418 = unnamed_2.constants[3i];
    let _e420 = mat4x4<f32>(bitcast<vec4<f32>>(_e406), bitcast<vec4<f32>>(_e410), bitcast<vec4<f32>>(_e414), bitcast<vec4<f32>>(_e418));
    let _e426 = (_e360 * _e358);
    let _e432 = ((_e420 * vec4<f32>(_e196.x, _e196.y, _e196.z, 1f)) + (_e420 * vec4<f32>(_e426.x, _e426.y, _e426.z, 0f)));
    v_color = (vec4<f32>(_e389.x, _e389.y, _e389.z, _e394) * _e276);
    v_normal = vec3<f32>(0f, 0f, 0f);
    if ((_e403 & 1u) != 0u) {
        phi_2081_ = vec3<f32>(0f, 0f, 0f);
        if _e100 {
            let _e439 = unnamed_1.geometry_words[(_e97 + 3i)];
            let _e443 = unnamed_1.geometry_words[(_e97 + 4i)];
            let _e447 = unnamed_1.geometry_words[(_e97 + 5i)];
            phi_2081_ = bitcast<vec3<f32>>(vec3<u32>(_e439, _e443, _e447));
        }
        let _e451 = phi_2081_;
        phi_2085_ = _e451;
        if (dot(abs(_e451), vec3<f32>(1f, 1f, 1f)) == 0f) {
            switch bitcast<i32>(0u) {
                default: {
                    let _e457 = local_5;
                    if _e457 {
                        let _e461 = unnamed_2.constants[14i][2u];
                        let _e466 = unnamed_2.constants[14i][0u];
                        let _e471 = unnamed_1.geometry_words[(bitcast<i32>(_e466) + _e50)];
                        phi_2082_ = (bitcast<i32>(_e461) + (bitcast<i32>(_e471) * 10i));
                        break;
                    }
                    let _e478 = unnamed_2.constants[14i][2u];
                    let _e483 = unnamed_2.constants[14i][0u];
                    let _e488 = unnamed_1.geometry_words[(bitcast<i32>(_e483) + _e51)];
                    phi_2082_ = (bitcast<i32>(_e478) + (bitcast<i32>(_e488) * 6i));
                    break;
                }
            }
            let _e493 = phi_2082_;
            let _e496 = unnamed_1.geometry_words[_e493];
            let _e500 = unnamed_1.geometry_words[(_e493 + 1i)];
            let _e504 = unnamed_1.geometry_words[(_e493 + 2i)];
            let _e506 = bitcast<vec3<f32>>(vec3<u32>(_e496, _e500, _e504));
            switch bitcast<i32>(0u) {
                default: {
                    let _e509 = local_6;
                    if _e509 {
                        let _e513 = unnamed_2.constants[14i][2u];
                        let _e518 = unnamed_2.constants[14i][0u];
                        let _e523 = unnamed_1.geometry_words[(bitcast<i32>(_e518) + _e50)];
                        phi_2083_ = (bitcast<i32>(_e513) + ((bitcast<i32>(_e523) + 1i) * 10i));
                        break;
                    }
                    let _e531 = unnamed_2.constants[14i][2u];
                    let _e536 = unnamed_2.constants[14i][0u];
                    let _e542 = unnamed_1.geometry_words[((bitcast<i32>(_e536) + _e51) + 1i)];
                    phi_2083_ = (bitcast<i32>(_e531) + (bitcast<i32>(_e542) * 6i));
                    break;
                }
            }
            let _e547 = phi_2083_;
            let _e550 = unnamed_1.geometry_words[_e547];
            let _e554 = unnamed_1.geometry_words[(_e547 + 1i)];
            let _e558 = unnamed_1.geometry_words[(_e547 + 2i)];
            let _e561 = (bitcast<vec3<f32>>(vec3<u32>(_e550, _e554, _e558)) - _e506);
            switch bitcast<i32>(0u) {
                default: {
                    let _e575 = local_7;
                    if _e575 {
                        let _e579 = unnamed_2.constants[14i][2u];
                        let _e584 = unnamed_2.constants[14i][0u];
                        let _e589 = unnamed_1.geometry_words[(bitcast<i32>(_e584) + _e50)];
                        phi_2084_ = (bitcast<i32>(_e579) + ((bitcast<i32>(_e589) + 2i) * 10i));
                        break;
                    }
                    let _e597 = unnamed_2.constants[14i][2u];
                    let _e602 = unnamed_2.constants[14i][0u];
                    let _e608 = unnamed_1.geometry_words[((bitcast<i32>(_e602) + _e51) + 2i)];
                    phi_2084_ = (bitcast<i32>(_e597) + (bitcast<i32>(_e608) * 6i));
                    break;
                }
            }
            let _e613 = phi_2084_;
            let _e616 = unnamed_1.geometry_words[_e613];
            let _e620 = unnamed_1.geometry_words[(_e613 + 1i)];
            let _e624 = unnamed_1.geometry_words[(_e613 + 2i)];
            let _e627 = (bitcast<vec3<f32>>(vec3<u32>(_e616, _e620, _e624)) - _e506);
            phi_2085_ = cross((_e561 / vec3(max(((abs(_e561.x) + abs(_e561.y)) + abs(_e561.z)), 0.000000000000000000000000000001f))), (_e627 / vec3(max(((abs(_e627.x) + abs(_e627.y)) + abs(_e627.z)), 0.000000000000000000000000000001f))));
        }
        let _e641 = phi_2085_;
        let _e660 = ((abs(_e360[0]) + abs(_e360[1])) + abs(_e360[2]));
        let _e668 = (_e360 * (1f / max(((_e660.x + _e660.y) + _e660.z), 0.000000000000000000000000000001f)));
        let _e676 = (mat3x3<f32>(cross(_e668[1], _e668[2]), cross(_e668[2], _e668[0]), cross(_e668[0], _e668[1])) * (_e641 / vec3(max(((abs(_e641.x) + abs(_e641.y)) + abs(_e641.z)), 0.000000000000000000000000000001f))));
        v_normal = (_e676 / vec3(max(length(_e676), 0.000000000000000001f)));
    }
    let _e683 = unnamed_2.constants[7i];
    let _e684 = bitcast<vec4<f32>>(_e683);
    let _e686 = (_e684.w > 0f);
    if _e686 {
        phi_2098_ = -((_e196 + _e426));
    } else {
        let _e691 = unnamed_2.constants[10i];
        phi_2098_ = bitcast<vec4<f32>>(_e691).xyz;
    }
    let _e695 = phi_2098_;
    v_to_eye = _e695;
    v_surface = vec3<f32>(_e274.x, _e274.y, _e432.z);
    v_paint = vec2<f32>(bitcast<vec3<f32>>(vec3<u32>(_e366, _e370, _e374)).z, _e278);
    if _e686 {
        phi_2117_ = _e684.x;
    } else {
        phi_2117_ = 0f;
    }
    let _e703 = phi_2117_;
    let _e709 = unnamed_2.constants[4i];
    let _e717 = unnamed_2.constants[8i];
    let _e721 = ((((_e432.xy * 2f) / bitcast<vec4<f32>>(_e709).xy) - vec2(_e432.w)) * vec2<f32>(1f, bitcast<vec4<f32>>(_e717).w));
    let _e724 = vec4<f32>(_e721.x, _e721.y, _e703, _e432.w);
    let _e732 = (_e292 && (_e289 <= 0f));
    phi_811_ = _e732;
    if !(_e732) {
        phi_810_ = _e100;
        if _e100 {
            let _e738 = unnamed_2.constants[13i][0u];
            phi_810_ = ((_e394 > 0.9995f) != (bitcast<i32>(_e738) == 0i));
        }
        let _e743 = phi_810_;
        phi_811_ = _e743;
    }
    let _e745 = phi_811_;
    unnamed_3.gl_Position = select(vec4<f32>(_e724.x, -(_e721.y), _e724.z, _e724.w), vec4<f32>(2f, 2f, 0f, 1f), vec4(_e745));
    return;
}

@vertex 
fn main(@builtin(instance_index) gl_InstanceIndex: u32, @builtin(vertex_index) gl_VertexIndex: u32) -> VertexOutput {
    gl_InstanceIndex_1 = i32(gl_InstanceIndex);
    gl_VertexIndex_1 = i32(gl_VertexIndex);
    main_1();
    let _e14 = unnamed_3.gl_Position.y;
    unnamed_3.gl_Position.y = -(_e14);
    let _e16 = v_color;
    let _e17 = v_normal;
    let _e18 = v_to_eye;
    let _e19 = v_surface;
    let _e20 = v_paint;
    let _e21 = unnamed_3.gl_Position;
    return VertexOutput(_e16, _e17, _e18, _e19, _e20, _e21);
}
