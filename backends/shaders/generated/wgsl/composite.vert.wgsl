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

@group(0) @binding(1) 
var<storage> unnamed: frame_block;
@group(0) @binding(0) 
var<uniform> unnamed_1: constant_block;
var<private> gl_VertexIndex_1: i32;
var<private> unnamed_2: gl_PerVertex = gl_PerVertex(vec4<f32>(0f, 0f, 0f, 1f), 1f, array<f32, 1>(), array<f32, 1>());

fn main_1() {
    let _e24 = unnamed_1.constants[14i][0u];
    let _e26 = gl_VertexIndex_1;
    let _e27 = bitcast<u32>(_e26);
    let _e31 = (bitcast<i32>(_e24) + (bitcast<i32>((_e27 / 6u)) * 4i));
    let _e34 = unnamed.frame_words[_e31];
    let _e38 = unnamed.frame_words[(_e31 + 1i)];
    let _e42 = unnamed.frame_words[(_e31 + 2i)];
    let _e44 = bitcast<vec3<f32>>(vec3<u32>(_e34, _e38, _e42));
    let _e48 = unnamed.frame_words[(_e31 + 3i)];
    let _e53 = vec4<f32>(_e44.x, _e44.y, _e44.z, bitcast<f32>(_e48));
    let _e56 = (_e27 % 6u);
    let _e70 = unnamed_1.constants[4i];
    let _e77 = unnamed_1.constants[8i];
    let _e81 = ((((mix(_e53.xy, _e53.zw, vec2<f32>(f32(((50u >> bitcast<u32>(_e56)) & 1u)), f32(((44u >> bitcast<u32>(_e56)) & 1u)))) * 2f) / bitcast<vec4<f32>>(_e70).xy) - vec2<f32>(1f, 1f)) * vec2<f32>(1f, bitcast<vec4<f32>>(_e77).w));
    let _e84 = vec4<f32>(_e81.x, _e81.y, 0f, 1f);
    unnamed_2.gl_Position = vec4<f32>(_e84.x, -(_e81.y), _e84.z, _e84.w);
    return;
}

@vertex 
fn main(@builtin(vertex_index) gl_VertexIndex: u32) -> @builtin(position) vec4<f32> {
    gl_VertexIndex_1 = i32(gl_VertexIndex);
    main_1();
    let _e6 = unnamed_2.gl_Position.y;
    unnamed_2.gl_Position.y = -(_e6);
    let _e8 = unnamed_2.gl_Position;
    return _e8;
}
