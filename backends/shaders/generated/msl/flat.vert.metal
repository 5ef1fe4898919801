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
    float4 v_color [[user(locn0)]];
    float3 v_surface [[user(locn1)]];
    float4 gl_Position [[position]];
};

vertex main0_out main0(constant constant_block& _87 [[buffer(0)]], const device frame_block& _36 [[buffer(1)]], uint gl_VertexIndex [[vertex_id]])
{
    main0_out out = {};
    int _134 = int(_87.constants[14].z) + (int(_36.frame_words[int(_87.constants[14].x) + int(gl_VertexIndex)]) * 11);
    float3 _248 = as_type<float3>(uint3(_36.frame_words[_134], _36.frame_words[_134 + 1], _36.frame_words[_134 + 2]));
    float _228 = as_type<float>(_36.frame_words[_134 + 3]);
    float2 _152 = as_type<float2>(uint2(_36.frame_words[_134 + 9], _36.frame_words[_134 + 10]));
    float _355;
    if (int(_87.constants[13].x) == 3)
    {
        _355 = _152.y;
    }
    else
    {
        _355 = 1.0;
    }
    out.v_color = float4(as_type<float3>(uint3(_36.frame_words[_134 + 5], _36.frame_words[_134 + 6], _36.frame_words[_134 + 7])), as_type<float>(_36.frame_words[_134 + 8])) * float4(1.0, 1.0, 1.0, _355);
    out.v_surface = float3(_248.z, _228, _152.x);
    float4 _193 = as_type<float4>(_87.constants[3]);
    out.gl_Position = float4((((fma(float4(_248, _228).xy, _193.xy, _193.zw) * 2.0) / as_type<float4>(_87.constants[4]).xy) - float2(1.0)) * float2(1.0, as_type<float4>(_87.constants[8]).w), 0.0, 1.0);
    return out;
}

