struct frame_block {
    frame_words: array<u32>,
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
    @location(3) @interpolate(flat) member: vec4<f32>,
    @location(0) member_1: vec2<f32>,
    @location(1) @interpolate(flat) member_2: vec4<f32>,
    @location(2) @interpolate(flat) member_3: vec4<f32>,
    @location(4) @interpolate(flat) member_4: vec2<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(1) 
var<storage> unnamed: frame_block;
@group(0) @binding(0) 
var<uniform> unnamed_1: constant_block;
var<private> gl_VertexIndex_1: i32;
var<private> v_ends: vec4<f32>;
var<private> v_texel: vec2<f32>;
var<private> v_color: vec4<f32>;
var<private> v_anchor: vec4<f32>;
var<private> v_shape: vec2<f32>;
var<private> unnamed_2: gl_PerVertex = gl_PerVertex(vec4<f32>(0f, 0f, 0f, 1f), 1f, array<f32, 1>(), array<f32, 1>());

fn main_1() {
    let _e41 = unnamed_1.constants[14i][0u];
    let _e43 = gl_VertexIndex_1;
    let _e44 = bitcast<u32>(_e43);
    let _e48 = (bitcast<i32>(_e41) + (bitcast<i32>((_e44 / 6u)) * 18i));
    let _e51 = unnamed.frame_words[_e48];
    let _e55 = unnamed.frame_words[(_e48 + 1i)];
    let _e59 = unnamed.frame_words[(_e48 + 2i)];
    let _e61 = bitcast<vec3<f32>>(vec3<u32>(_e51, _e55, _e59));
    let _e65 = unnamed.frame_words[(_e48 + 3i)];
    let _e70 = vec4<f32>(_e61.x, _e61.y, _e61.z, bitcast<f32>(_e65));
    let _e74 = unnamed.frame_words[(_e48 + 4i)];
    let _e78 = unnamed.frame_words[(_e48 + 5i)];
    let _e82 = unnamed.frame_words[(_e48 + 6i)];
    let _e84 = bitcast<vec3<f32>>(vec3<u32>(_e74, _e78, _e82));
    let _e88 = unnamed.frame_words[(_e48 + 7i)];
    v_ends = vec4<f32>(_e84.x, _e84.y, _e84.z, bitcast<f32>(_e88));
    let _e94 = v_ends;
    let _e96 = v_ends;
    let _e98 = (_e44 % 6u);
    let _e107 = vec2<f32>(f32(((50u >> bitcast<u32>(_e98)) & 1u)), f32(((44u >> bitcast<u32>(_e98)) & 1u)));
    v_texel = mix(_e94.xy, _e96.zw, _e107);
    let _e112 = unnamed.frame_words[(_e48 + 8i)];
    let _e116 = unnamed.frame_words[(_e48 + 9i)];
    let _e120 = unnamed.frame_words[(_e48 + 10i)];
    let _e122 = bitcast<vec3<f32>>(vec3<u32>(_e112, _e116, _e120));
    let _e126 = unnamed.frame_words[(_e48 + 11i)];
    v_color = vec4<f32>(_e122.x, _e122.y, _e122.z, bitcast<f32>(_e126));
    let _e135 = unnamed.frame_words[(_e48 + 12i)];
    let _e139 = unnamed.frame_words[(_e48 + 13i)];
    let _e143 = unnamed.frame_words[(_e48 + 14i)];
    let _e145 = bitcast<vec3<f32>>(vec3<u32>(_e135, _e139, _e143));
    let _e149 = unnamed.frame_words[(_e48 + 15i)];
    v_anchor = vec4<f32>(_e145.x, _e145.y, _e145.z, bitcast<f32>(_e149));
    let _e158 = unnamed.frame_words[(_e48 + 16i)];
    let _e162 = unnamed.frame_words[(_e48 + 17i)];
    v_shape = bitcast<vec2<f32>>(vec2<u32>(_e158, _e162));
    let _e171 = unnamed_1.constants[4i];
    let _e178 = unnamed_1.constants[8i];
    let _e182 = ((((mix(_e70.xy, _e70.zw, _e107) * 2f) / bitcast<vec4<f32>>(_e171).xy) - vec2<f32>(1f, 1f)) * vec2<f32>(1f, bitcast<vec4<f32>>(_e178).w));
    let _e185 = vec4<f32>(_e182.x, _e182.y, 0f, 1f);
    unnamed_2.gl_Position = vec4<f32>(_e185.x, -(_e182.y), _e185.z, _e185.w);
    return;
}

@vertex 
fn main(@builtin(vertex_index) gl_VertexIndex: u32) -> VertexOutput {
    gl_VertexIndex_1 = i32(gl_VertexIndex);
    main_1();
    let _e11 = unnamed_2.gl_Position.y;
    unnamed_2.gl_Position.y = -(_e11);
    let _e13 = v_ends;
    let _e14 = v_texel;
    let _e15 = v_color;
    let _e16 = v_anchor;
    let _e17 = v_shape;
    let _e18 = unnamed_2.gl_Position;
    return VertexOutput(_e13, _e14, _e15, _e16, _e17, _e18);
}
