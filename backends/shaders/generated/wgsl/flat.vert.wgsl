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
    @location(0) member: vec4<f32>,
    @location(1) member_1: vec3<f32>,
    @builtin(position) gl_Position: vec4<f32>,
}

@group(0) @binding(1) 
var<storage> unnamed: frame_block;
@group(0) @binding(0) 
var<uniform> unnamed_1: constant_block;
var<private> gl_VertexIndex_1: i32;
var<private> v_color: vec4<f32>;
var<private> v_surface: vec3<f32>;
var<private> unnamed_2: gl_PerVertex = gl_PerVertex(vec4<f32>(0f, 0f, 0f, 1f), 1f, array<f32, 1>(), array<f32, 1>());

fn main_1() {
    var phi_366_: f32;

    let _e31 = unnamed_1.constants[14i][2u];
    let _e36 = unnamed_1.constants[14i][0u];
    let _e38 = gl_VertexIndex_1;
    let _e42 = unnamed.frame_words[(bitcast<i32>(_e36) + _e38)];
    let _e45 = (bitcast<i32>(_e31) + (bitcast<i32>(_e42) * 11i));
    let _e48 = unnamed.frame_words[_e45];
    let _e52 = unnamed.frame_words[(_e45 + 1i)];
    let _e56 = unnamed.frame_words[(_e45 + 2i)];
    let _e58 = bitcast<vec3<f32>>(vec3<u32>(_e48, _e52, _e56));
    let _e62 = unnamed.frame_words[(_e45 + 3i)];
    let _e63 = bitcast<f32>(_e62);
    let _e71 = unnamed.frame_words[(_e45 + 9i)];
    let _e75 = unnamed.frame_words[(_e45 + 10i)];
    let _e77 = bitcast<vec2<f32>>(vec2<u32>(_e71, _e75));
    let _e81 = unnamed.frame_words[(_e45 + 5i)];
    let _e85 = unnamed.frame_words[(_e45 + 6i)];
    let _e89 = unnamed.frame_words[(_e45 + 7i)];
    let _e91 = bitcast<vec3<f32>>(vec3<u32>(_e81, _e85, _e89));
    let _e95 = unnamed.frame_words[(_e45 + 8i)];
    let _e104 = unnamed_1.constants[13i][0u];
    if (bitcast<i32>(_e104) == 3i) {
        phi_366_ = _e77.y;
    } else {
        phi_366_ = 1f;
    }
    let _e109 = phi_366_;
    v_color = (vec4<f32>(_e91.x, _e91.y, _e91.z, bitcast<f32>(_e95)) * vec4<f32>(1f, 1f, 1f, _e109));
    v_surface = vec3<f32>(_e58.z, _e63, _e77.x);
    let _e117 = unnamed_1.constants[3i];
    let _e118 = bitcast<vec4<f32>>(_e117);
    let _e125 = unnamed_1.constants[4i];
    let _e132 = unnamed_1.constants[8i];
    let _e136 = ((((fma(vec4<f32>(_e58.x, _e58.y, _e58.z, _e63).xy, _e118.xy, _e118.zw) * 2f) / bitcast<vec4<f32>>(_e125).xy) - vec2<f32>(1f, 1f)) * vec2<f32>(1f, bitcast<vec4<f32>>(_e132).w));
    let _e139 = vec4<f32>(_e136.x, _e136.y, 0f, 1f);
    unnamed_2.gl_Position = vec4<f32>(_e139.x, -(_e136.y), _e139.z, _e139.w);
    return;
}

@vertex 
fn main(@builtin(vertex_index) gl_VertexIndex: u32) -> VertexOutput {
    gl_VertexIndex_1 = i32(gl_VertexIndex);
    main_1();
    let _e8 = unnamed_2.gl_Position.y;
    unnamed_2.gl_Position.y = -(_e8);
    let _e10 = v_color;
    let _e11 = v_surface;
    let _e12 = unnamed_2.gl_Position;
    return VertexOutput(_e10, _e11, _e12);
}
