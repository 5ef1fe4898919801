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
    @location(0) @interpolate(flat) member: vec4<f32>,
    @location(1) @interpolate(flat) member_1: vec4<f32>,
    @location(2) @interpolate(flat) member_2: vec4<f32>,
    @location(3) @interpolate(flat) member_3: vec4<f32>,
    @location(4) @interpolate(flat) member_4: vec4<f32>,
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
var<private> v_ends: vec4<f32>;
var<private> v_neighbours: vec4<f32>;
var<private> v_color: vec4<f32>;
var<private> v_shape: vec4<f32>;
var<private> v_depth: vec4<f32>;
var<private> unnamed_3: gl_PerVertex = gl_PerVertex(vec4<f32>(0f, 0f, 0f, 1f), 1f, array<f32, 1>(), array<f32, 1>());

fn main_1() {
    var phi_2847_: i32;
    var phi_2848_: i32;
    var phi_2849_: f32;
    var phi_2854_: mat3x3<f32>;
    var phi_2853_: vec3<f32>;
    var phi_2852_: u32;
    var phi_2851_: f32;
    var phi_2850_: f32;
    var phi_2855_: u32;
    var phi_722_: bool;
    var phi_733_: bool;
    var phi_2860_: i32;
    var phi_2859_: i32;
    var local: i32;
    var phi_2910_: f32;
    var phi_2885_: i32;
    var phi_2879_: i32;
    var phi_2874_: u32;
    var phi_2907_: f32;
    var phi_2884_: i32;
    var phi_2878_: i32;
    var phi_2873_: u32;
    var phi_2876_: u32;
    var phi_2875_: vec3<f32>;
    var phi_2880_: i32;
    var phi_2886_: i32;
    var phi_2887_: vec2<f32>;
    var phi_2888_: vec2<f32>;
    var phi_918_: bool;
    var phi_2893_: f32;
    var phi_2894_: vec2<f32>;
    var phi_2895_: vec2<f32>;
    var phi_2896_: vec4<f32>;
    var phi_2913_: f32;
    var phi_2914_: f32;
    var phi_2921_: vec2<f32>;
    var phi_1144_: bool;
    var phi_1158_: bool;
    var phi_1159_: bool;
    var phi_1170_: bool;
    var phi_1171_: bool;
    var phi_2924_: vec4<f32>;

    let _e59 = gl_VertexIndex_1;
    let _e60 = bitcast<u32>(_e59);
    let _e62 = bitcast<i32>((_e60 / 6u));
    let _e66 = unnamed_2.constants[14i][1u];
    let _e67 = bitcast<i32>(_e66);
    let _e68 = (_e62 >= _e67);
    if _e68 {
        let _e72 = unnamed_2.constants[14i][3u];
        phi_2847_ = (bitcast<i32>(_e72) + ((_e62 - _e67) * 4i));
    } else {
        let _e80 = unnamed_2.constants[14i][0u];
        phi_2847_ = (bitcast<i32>(_e80) + (_e62 * 7i));
    }
    let _e85 = phi_2847_;
    if _e68 {
        phi_2848_ = _e85;
    } else {
        phi_2848_ = (_e85 + 3i);
    }
    let _e88 = phi_2848_;
    let _e92 = unnamed_1.geometry_words[(_e88 + 3i)];
    let _e96 = unnamed_2.constants[13i][1u];
    let _e97 = bitcast<i32>(_e96);
    phi_2854_ = mat3x3<f32>(vec3<f32>(1f, 0f, 0f), vec3<f32>(0f, 1f, 0f), vec3<f32>(0f, 0f, 1f));
    phi_2853_ = vec3<f32>(0f, 0f, 0f);
    phi_2852_ = 0u;
    phi_2851_ = 0f;
    phi_2850_ = 1f;
    if (_e97 != 0i) {
        let _e102 = unnamed_2.constants[15i][1u];
        let _e104 = gl_InstanceIndex_1;
        let _e108 = unnamed.frame_words[(bitcast<i32>(_e102) + _e104)];
        let _e109 = bitcast<i32>(_e108);
        let _e113 = unnamed_2.constants[15i][0u];
        let _e116 = (bitcast<i32>(_e113) + (_e109 * 14i));
        let _e120 = unnamed.frame_words[(_e116 + 6i)];
        let _e124 = unnamed.frame_words[(_e116 + 7i)];
        let _e128 = unnamed.frame_words[(_e116 + 8i)];
        let _e130 = bitcast<vec3<f32>>(vec3<u32>(_e120, _e124, _e128));
        let _e133 = unnamed.frame_words[_e116];
        let _e137 = unnamed.frame_words[(_e116 + 1i)];
        let _e141 = unnamed.frame_words[(_e116 + 2i)];
        let _e147 = unnamed.frame_words[(_e116 + 3i)];
        let _e151 = unnamed.frame_words[(_e116 + 4i)];
        let _e155 = unnamed.frame_words[(_e116 + 5i)];
        let _e163 = unnamed.frame_words[(_e116 + 9i)];
        let _e167 = unnamed.frame_words[(_e116 + 10i)];
        let _e171 = unnamed.frame_words[(_e116 + 11i)];
        let _e177 = unnamed.frame_words[(_e116 + 12i)];
        let _e181 = unnamed_2.constants[10i];
        if (_e97 == 2i) {
            phi_2849_ = min(_e130.x, 1f);
        } else {
            phi_2849_ = 1f;
        }
        let _e188 = phi_2849_;
        phi_2854_ = mat3x3<f32>(bitcast<vec3<f32>>(vec3<u32>(_e133, _e137, _e141)), bitcast<vec3<f32>>(vec3<u32>(_e147, _e151, _e155)), _e130);
        phi_2853_ = bitcast<vec3<f32>>(vec3<u32>(_e163, _e167, _e171));
        phi_2852_ = _e177;
        phi_2851_ = (f32(_e109) * bitcast<vec4<f32>>(_e181).w);
        phi_2850_ = _e188;
    }
    let _e190 = phi_2854_;
    let _e192 = phi_2853_;
    let _e194 = phi_2852_;
    let _e196 = phi_2851_;
    let _e198 = phi_2850_;
    let _e199 = (_e97 == 0i);
    if _e199 {
        phi_2855_ = (_e92 & 1073741823u);
    } else {
        phi_2855_ = _e194;
    }
    let _e202 = phi_2855_;
    let _e204 = (bitcast<i32>(_e202) * 8i);
    let _e208 = unnamed.frame_words[(_e204 + 4i)];
    let _e212 = unnamed.frame_words[(_e204 + 5i)];
    let _e216 = unnamed.frame_words[(_e204 + 6i)];
    let _e218 = bitcast<vec3<f32>>(vec3<u32>(_e208, _e212, _e216));
    let _e221 = unnamed.frame_words[_e204];
    let _e225 = unnamed.frame_words[(_e204 + 1i)];
    let _e229 = unnamed.frame_words[(_e204 + 2i)];
    let _e231 = bitcast<vec3<f32>>(vec3<u32>(_e221, _e225, _e229));
    let _e235 = unnamed.frame_words[(_e204 + 3i)];
    let _e236 = bitcast<f32>(_e235);
    let _e247 = unnamed.frame_words[(_e204 + 7i)];
    let _e249 = (_e92 >> bitcast<u32>(30u));
    let _e250 = select(_e218.y, 0f, _e68);
    let _e252 = max((_e62 - 1i), 0i);
    let _e255 = min((_e62 + 1i), (_e67 - 1i));
    let _e259 = unnamed_2.constants[15i][3u];
    let _e260 = bitcast<i32>(_e259);
    let _e261 = (_e260 > 0i);
    phi_722_ = _e261;
    if _e261 {
        phi_722_ = (_e198 == 1f);
    }
    let _e264 = phi_722_;
    phi_733_ = _e264;
    if _e264 {
        phi_733_ = (((_e250 > 0f) || (_e249 == 1u)) || (_e249 == 2u));
    }
    let _e271 = phi_733_;
    phi_2907_ = 0f;
    phi_2884_ = _e255;
    phi_2878_ = _e252;
    phi_2873_ = _e249;
    if _e271 {
        phi_2860_ = _e260;
        phi_2859_ = 0i;
        loop {
            let _e273 = phi_2860_;
            let _e275 = phi_2859_;
            local = _e275;
            if ((_e275 + 1i) < _e273) {
                continue;
            } else {
                break;
            }
            continuing {
                let _e280 = ((_e275 + _e273) >> bitcast<u32>(1i));
                let _e284 = unnamed_2.constants[15i][2u];
                let _e290 = unnamed_1.geometry_words[(bitcast<i32>(_e284) + (_e280 * 3i))];
                let _e292 = (bitcast<i32>(_e290) > _e62);
                phi_2860_ = select(_e273, _e280, _e292);
                phi_2859_ = select(_e280, _e275, _e292);
            }
        }
        let _e298 = unnamed_2.constants[15i][2u];
        let _e301 = local;
        let _e303 = (bitcast<i32>(_e298) + (_e301 * 3i));
        let _e306 = unnamed_1.geometry_words[_e303];
        let _e309 = select(-1i, _e303, (bitcast<i32>(_e306) == _e62));
        phi_2910_ = 0f;
        phi_2885_ = _e255;
        phi_2879_ = _e252;
        phi_2874_ = _e249;
        if (_e309 >= 0i) {
            let _e314 = unnamed_1.geometry_words[(_e309 + 1i)];
            let _e315 = bitcast<i32>(_e314);
            let _e326 = unnamed_1.geometry_words[(_e309 + 2i)];
            phi_2910_ = bitcast<f32>(_e326);
            phi_2885_ = select(_e255, _e315, (_e315 < _e62));
            phi_2879_ = select(_e252, _e315, (_e315 > _e62));
            phi_2874_ = (_e249 | select(0u, 3u, (_e315 != _e62)));
        }
        let _e329 = phi_2910_;
        let _e331 = phi_2885_;
        let _e333 = phi_2879_;
        let _e335 = phi_2874_;
        phi_2907_ = _e329;
        phi_2884_ = _e331;
        phi_2878_ = _e333;
        phi_2873_ = _e335;
    }
    let _e337 = phi_2907_;
    let _e339 = phi_2884_;
    let _e341 = phi_2878_;
    let _e343 = phi_2873_;
    let _e346 = unnamed_1.geometry_words[_e85];
    let _e350 = unnamed_1.geometry_words[(_e85 + 1i)];
    let _e354 = unnamed_1.geometry_words[(_e85 + 2i)];
    let _e356 = bitcast<vec3<f32>>(vec3<u32>(_e346, _e350, _e354));
    let _e359 = unnamed_1.geometry_words[_e88];
    let _e363 = unnamed_1.geometry_words[(_e88 + 1i)];
    let _e367 = unnamed_1.geometry_words[(_e88 + 2i)];
    let _e369 = bitcast<vec3<f32>>(vec3<u32>(_e359, _e363, _e367));
    let _e371 = f32(_e62);
    let _e373 = fma(_e198, f32(_e67), -(_e371));
    let _e374 = (_e198 < 1f);
    phi_2876_ = _e343;
    phi_2875_ = _e369;
    if (_e374 && (_e373 <= 1f)) {
        phi_2876_ = (_e343 & 4294967293u);
        phi_2875_ = mix(_e356, _e369, vec3(_e373));
    }
    let _e381 = phi_2876_;
    let _e383 = phi_2875_;
    let _e386 = unnamed_2.constants[0i];
    let _e390 = unnamed_2.constants[1i];
    let _e394 = unnamed_2.constants[2i];
    let _e398 = unnamed_2.constants[3i];
    let _e400 = mat4x4<f32>(bitcast<vec4<f32>>(_e386), bitcast<vec4<f32>>(_e390), bitcast<vec4<f32>>(_e394), bitcast<vec4<f32>>(_e398));
    let _e405 = (_e400 * vec4<f32>(_e192.x, _e192.y, _e192.z, 1f));
    let _e406 = (_e190 * _e356);
    let _e412 = (_e405 + (_e400 * vec4<f32>(_e406.x, _e406.y, _e406.z, 0f)));
    let _e413 = (_e190 * _e383);
    let _e419 = (_e405 + (_e400 * vec4<f32>(_e413.x, _e413.y, _e413.z, 0f)));
    if ((_e381 & 1u) != 0u) {
        let _e425 = unnamed_2.constants[14i][0u];
        phi_2880_ = (bitcast<i32>(_e425) + (_e341 * 7i));
    } else {
        phi_2880_ = _e85;
    }
    let _e430 = phi_2880_;
    if ((_e381 & 2u) != 0u) {
        let _e436 = unnamed_2.constants[14i][0u];
        phi_2886_ = ((bitcast<i32>(_e436) + (_e339 * 7i)) + 3i);
    } else {
        phi_2886_ = _e85;
    }
    let _e442 = phi_2886_;
    let _e445 = unnamed_1.geometry_words[_e430];
    let _e449 = unnamed_1.geometry_words[(_e430 + 1i)];
    let _e453 = unnamed_1.geometry_words[(_e430 + 2i)];
    let _e456 = (_e190 * bitcast<vec3<f32>>(vec3<u32>(_e445, _e449, _e453)));
    let _e462 = (_e405 + (_e400 * vec4<f32>(_e456.x, _e456.y, _e456.z, 0f)));
    let _e465 = unnamed_1.geometry_words[_e442];
    let _e469 = unnamed_1.geometry_words[(_e442 + 1i)];
    let _e473 = unnamed_1.geometry_words[(_e442 + 2i)];
    let _e476 = (_e190 * bitcast<vec3<f32>>(vec3<u32>(_e465, _e469, _e473)));
    let _e482 = (_e405 + (_e400 * vec4<f32>(_e476.x, _e476.y, _e476.z, 0f)));
    let _e483 = _e412.xy;
    let _e486 = unnamed_2.constants[6i];
    let _e487 = bitcast<vec4<f32>>(_e486);
    let _e488 = _e487.xy;
    let _e491 = (_e483 - (_e488 * _e412.w));
    let _e492 = _e487.zw;
    let _e494 = ((_e492 * _e412.w) - _e483);
    let _e499 = vec4<f32>(_e491.x, _e491.y, _e494.x, _e494.y);
    let _e502 = _e419.xy;
    let _e505 = (_e502 - (_e488 * _e419.w));
    let _e507 = ((_e492 * _e419.w) - _e502);
    let _e512 = vec4<f32>(_e505.x, _e505.y, _e507.x, _e507.y);
    let _e515 = (max(-(_e499), vec4<f32>(0f, 0f, 0f, 0f)) / max((_e512 - _e499), vec4<f32>(0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f)));
    let _e525 = unnamed_2.constants[7i];
    let _e526 = bitcast<vec4<f32>>(_e525);
    let _e535 = max(max(max(_e515.x, _e515.y), max(_e515.z, _e515.w)), (max((_e526.x - _e412.z), 0f) / max((_e419.z - _e412.z), 0.00000000000000000001f)));
    let _e540 = (max(-(_e512), vec4<f32>(0f, 0f, 0f, 0f)) / max((_e499 - _e512), vec4<f32>(0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f)));
    let _e553 = max(max(max(_e540.x, _e540.y), max(_e540.z, _e540.w)), (max((_e526.x - _e419.z), 0f) / max((_e412.z - _e419.z), 0.00000000000000000001f)));
    let _e557 = (_e412 + ((_e419 - _e412) * min(_e535, 1f)));
    let _e559 = max(_e557.z, _e526.x);
    let _e561 = (_e526.w > 0f);
    if _e561 {
        phi_2887_ = (_e557.xy / vec2(_e559));
    } else {
        phi_2887_ = _e557.xy;
    }
    let _e567 = phi_2887_;
    let _e568 = clamp(_e567, _e488, _e492);
    let _e575 = (_e419 + ((_e412 - _e419) * min(_e553, 1f)));
    let _e577 = max(_e575.z, _e526.x);
    if _e561 {
        phi_2888_ = (_e575.xy / vec2(_e577));
    } else {
        phi_2888_ = _e575.xy;
    }
    let _e583 = phi_2888_;
    let _e584 = clamp(_e583, _e488, _e492);
    phi_918_ = _e68;
    if _e68 {
        phi_918_ = ((_e247 & 2u) != 0u);
    }
    let _e598 = phi_918_;
    let _e604 = unnamed_2.constants[13i][0u];
    let _e605 = bitcast<i32>(_e604);
    let _e606 = (_e605 == 2i);
    if _e606 {
        let _e609 = unnamed_2.constants[12i];
        phi_2893_ = bitcast<vec4<f32>>(_e609).x;
    } else {
        phi_2893_ = 0f;
    }
    let _e613 = phi_2893_;
    let _e614 = fma(_e218.x, 0.5f, _e613);
    let _e617 = unnamed_2.constants[4i];
    let _e618 = bitcast<vec4<f32>>(_e617);
    let _e624 = vec3<f32>(_e568.x, _e568.y, _e559).xy;
    let _e625 = vec3<f32>(_e584.x, _e584.y, _e577).xy;
    v_ends = vec4<f32>(_e568.x, _e568.y, _e584.x, _e584.y);
    let _e627 = _e462.xy;
    let _e630 = (_e627 - (_e488 * _e462.w));
    let _e632 = ((_e492 * _e462.w) - _e627);
    let _e637 = vec4<f32>(_e630.x, _e630.y, _e632.x, _e632.y);
    let _e642 = (max(-(_e637), vec4<f32>(0f, 0f, 0f, 0f)) / max((_e499 - _e637), vec4<f32>(0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f)));
    let _e660 = (_e462 + ((_e412 - _e462) * min(max(max(max(_e642.x, _e642.y), max(_e642.z, _e642.w)), (max((_e526.x - _e462.z), 0f) / max((_e412.z - _e462.z), 0.00000000000000000001f))), 1f)));
    if _e561 {
        phi_2894_ = (_e660.xy / vec2(max(_e660.z, _e526.x)));
    } else {
        phi_2894_ = _e660.xy;
    }
    let _e668 = phi_2894_;
    let _e669 = clamp(_e668, _e488, _e492);
    let _e672 = _e482.xy;
    let _e675 = (_e672 - (_e488 * _e482.w));
    let _e677 = ((_e492 * _e482.w) - _e672);
    let _e682 = vec4<f32>(_e675.x, _e675.y, _e677.x, _e677.y);
    let _e687 = (max(-(_e682), vec4<f32>(0f, 0f, 0f, 0f)) / max((_e512 - _e682), vec4<f32>(0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f, 0.00000000000000000001f)));
    let _e705 = (_e482 + ((_e419 - _e482) * min(max(max(max(_e687.x, _e687.y), max(_e687.z, _e687.w)), (max((_e526.x - _e482.z), 0f) / max((_e419.z - _e482.z), 0.00000000000000000001f))), 1f)));
    if _e561 {
        phi_2895_ = (_e705.xy / vec2(max(_e705.z, _e526.x)));
    } else {
        phi_2895_ = _e705.xy;
    }
    let _e713 = phi_2895_;
    let _e714 = clamp(_e713, _e488, _e492);
    v_neighbours = vec4<f32>(_e669.x, _e669.y, _e714.x, _e714.y);
    if _e606 {
        let _e720 = unnamed_2.constants[11i];
        phi_2896_ = (bitcast<vec4<f32>>(_e720) * vec4<f32>(1f, 1f, 1f, ((0.9f * _e236) * (2f - _e236))));
    } else {
        phi_2896_ = vec4<f32>(_e231.x, _e231.y, _e231.z, _e236);
    }
    let _e725 = phi_2896_;
    v_color = _e725;
    let _e727 = (vec2<f32>(_e250, _e337) * _e618.z);
    v_shape = vec4<f32>((_e614 * _e618.z), _e727.x, _e727.y, _e218.z);
    if _e199 {
        let _e733 = unnamed_2.constants[10i];
        phi_2913_ = (_e371 * bitcast<vec4<f32>>(_e733).w);
    } else {
        phi_2913_ = _e196;
    }
    let _e738 = phi_2913_;
    if _e606 {
        let _e741 = unnamed_2.constants[12i];
        phi_2914_ = bitcast<vec4<f32>>(_e741).y;
    } else {
        phi_2914_ = fma(0.5f, _e738, 0.5f);
    }
    let _e746 = phi_2914_;
    v_depth = vec4<f32>(_e559, _e577, _e746, f32(((_e381 & ~((select(0u, 1u, (_e535 > 0f)) | select(0u, 2u, (_e553 > 0f))))) | select(0u, 4u, _e598))));
    let _e749 = (_e625 - _e624);
    if (dot(_e749, _e749) > 0.00000001f) {
        phi_2921_ = normalize(_e749);
    } else {
        phi_2921_ = vec2<f32>(1f, 0f);
    }
    let _e754 = phi_2921_;
    let _e755 = (_e60 % 6u);
    let _e759 = f32(((50u >> bitcast<u32>(_e755)) & 1u));
    let _e768 = (((vec2<f32>(_e759, f32(((44u >> bitcast<u32>(_e755)) & 1u))) * 2f) - vec2<f32>(1f, 1f)) * fma(_e614, _e618.z, 0.6f));
    let _e783 = ((_e535 + _e553) > 1f);
    phi_1144_ = _e783;
    if !(_e783) {
        phi_1144_ = (_e374 && (_e373 <= 0f));
    }
    let _e788 = phi_1144_;
    phi_1159_ = _e788;
    if !(_e788) {
        let _e790 = (_e605 == 0i);
        phi_1158_ = _e790;
        if _e790 {
            phi_1158_ = (_e236 < 0.999f);
        }
        let _e793 = phi_1158_;
        phi_1159_ = _e793;
    }
    let _e795 = phi_1159_;
    phi_1171_ = _e795;
    if !(_e795) {
        phi_1170_ = _e606;
        if _e606 {
            phi_1170_ = ((_e247 & 4u) == 0u);
        }
        let _e800 = phi_1170_;
        phi_1171_ = _e800;
    }
    let _e802 = phi_1171_;
    if _e802 {
        phi_2924_ = vec4<f32>(2f, 2f, 0f, 1f);
    } else {
        let _e809 = unnamed_2.constants[8i];
        let _e813 = ((((((select(_e624, _e625, vec2((_e759 > 0f))) + (_e754 * _e768.x)) + (vec2<f32>(-(_e754.y), _e754.x) * _e768.y)) * 2f) / _e618.xy) - vec2<f32>(1f, 1f)) * vec2<f32>(1f, bitcast<vec4<f32>>(_e809).w));
        let _e816 = vec4<f32>(_e813.x, _e813.y, 0f, 1f);
        phi_2924_ = vec4<f32>(_e816.x, -(_e813.y), _e816.z, _e816.w);
    }
    let _e824 = phi_2924_;
    unnamed_3.gl_Position = _e824;
    return;
}

@vertex 
fn main(@builtin(instance_index) gl_InstanceIndex: u32, @builtin(vertex_index) gl_VertexIndex: u32) -> VertexOutput {
    gl_InstanceIndex_1 = i32(gl_InstanceIndex);
    gl_VertexIndex_1 = i32(gl_VertexIndex);
    main_1();
    let _e14 = unnamed_3.gl_Position.y;
    unnamed_3.gl_Position.y = -(_e14);
    let _e16 = v_ends;
    let _e17 = v_neighbours;
    let _e18 = v_color;
    let _e19 = v_shape;
    let _e20 = v_depth;
    let _e21 = unnamed_3.gl_Position;
    return VertexOutput(_e16, _e17, _e18, _e19, _e20, _e21);
}
