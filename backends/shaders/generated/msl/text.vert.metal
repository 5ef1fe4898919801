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
    float2 v_texel [[user(locn0)]];
    float4 v_color [[user(locn1)]];
    float4 v_anchor [[user(locn2)]];
    float4 v_ends [[user(locn3)]];
    float2 v_shape [[user(locn4)]];
    float4 gl_Position [[position]];
};

vertex main0_out main0(constant constant_block& _90 [[buffer(0)]], const device frame_block& _39 [[buffer(1)]], uint gl_VertexIndex [[vertex_id]])
{
    main0_out out = {};
    uint _147 = uint(int(gl_VertexIndex));
    int _152 = int(_90.constants[14].x) + (int(_147 / 6u) * 18);
    float4 _232 = float4(as_type<float3>(uint3(_39.frame_words[_152], _39.frame_words[_152 + 1], _39.frame_words[_152 + 2])), as_type<float>(_39.frame_words[_152 + 3]));
    out.v_ends = float4(as_type<float3>(uint3(_39.frame_words[_152 + 4], _39.frame_words[_152 + 5], _39.frame_words[_152 + 6])), as_type<float>(_39.frame_words[_152 + 7]));
    uint _323 = _147 % 6u;
    float2 _332 = float2(float((50u >> _323) & 1u), float((44u >> _323) & 1u));
    out.v_texel = mix(out.v_ends.xy, out.v_ends.zw, _332);
    out.v_color = float4(as_type<float3>(uint3(_39.frame_words[_152 + 8], _39.frame_words[_152 + 9], _39.frame_words[_152 + 10])), as_type<float>(_39.frame_words[_152 + 11]));
    out.v_anchor = float4(as_type<float3>(uint3(_39.frame_words[_152 + 12], _39.frame_words[_152 + 13], _39.frame_words[_152 + 14])), as_type<float>(_39.frame_words[_152 + 15]));
    out.v_shape = as_type<float2>(uint2(_39.frame_words[_152 + 16], _39.frame_words[_152 + 17]));
    out.gl_Position = float4((((mix(_232.xy, _232.zw, _332) * 2.0) / as_type<float4>(_90.constants[4]).xy) - float2(1.0)) * float2(1.0, as_type<float4>(_90.constants[8]).w), 0.0, 1.0);
    return out;
}

