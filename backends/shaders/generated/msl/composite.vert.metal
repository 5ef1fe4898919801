#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct frame_block
{
    uint frame_words[1];
};

struct constant_block
{
    uint4 constants[16];
};

struct main0_out
{
    float4 gl_Position [[position]];
};

vertex main0_out main0(constant constant_block& _90 [[buffer(0)]], const device frame_block& _39 [[buffer(1)]], uint gl_VertexIndex [[vertex_id]])
{
    main0_out out = {};
    uint _147 = uint(int(gl_VertexIndex));
    int _151 = int(_90.constants[14].x) + (int(_147 / 6u) * 4);
    float4 _191 = float4(as_type<float3>(uint3(_39.frame_words[_151], _39.frame_words[_151 + 1], _39.frame_words[_151 + 2])), as_type<float>(_39.frame_words[_151 + 3]));
    uint _233 = _147 % 6u;
    out.gl_Position = float4((((mix(_191.xy, _191.zw, float2(float((50u >> _233) & 1u), float((44u >> _233) & 1u))) * 2.0) / as_type<float4>(_90.constants[4]).xy) - float2(1.0)) * float2(1.0, as_type<float4>(_90.constants[8]).w), 0.0, 1.0);
    return out;
}

