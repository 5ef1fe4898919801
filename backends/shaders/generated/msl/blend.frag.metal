#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct constant_block
{
    uint4 constants[16];
};

struct main0_out
{
    float4 result [[color(0)]];
};

fragment main0_out main0(constant constant_block& _37 [[buffer(0)]], texture2d<float> image0 [[texture(0)]], sampler image0Smplr [[sampler(0)]], float4 gl_FragCoord [[position]])
{
    main0_out out = {};
    int2 _169 = int2(int(as_type<float4>(_37.constants[4]).w));
    int2 _170 = int2(gl_FragCoord.xy - as_type<float4>(_37.constants[5]).xy) * _169;
    int2 _181 = (_170 + _169) - int2(1);
    float4 _217 = (((image0.read(uint2(_170), 0) + image0.read(uint2(_181), 0)) + image0.read(uint2(int2(_170.x, _181.y)), 0)) + image0.read(uint2(int2(_181.x, _170.y)), 0)) * 0.25;
    float _219 = _217.w;
    if (_219 <= 0.0)
    {
        discard_fragment();
    }
    float3 _231 = _217.xyz / float3(_219);
    float3 _351;
    if (as_type<float4>(_37.constants[2]).x > 0.0)
    {
        _351 = fast::min((float3x3(float3(0.6274039745330810546875, 0.06909699738025665283203125, 0.01639099977910518646240234375), float3(0.3292829990386962890625, 0.919539988040924072265625, 0.088013000786304473876953125), float3(0.0433130003511905670166015625, 0.011362000368535518646240234375, 0.895595014095306396484375)) * _231) * as_type<float4>(_37.constants[1]).w, float3(1.0));
    }
    else
    {
        _351 = _231 * as_type<float4>(_37.constants[1]).w;
    }
    float4 _286 = as_type<float4>(_37.constants[0]);
    float3 _336 = pow(fast::max(_351, float3(1.0000000031710768509710513471353e-30)), float3(_286.z));
    float4 _292 = as_type<float4>(_37.constants[1]);
    out.result = float4(select(pow(fast::max((float3(_292.x) + (_336 * _292.y)) / (float3(1.0) + (_336 * _292.z)), float3(1.0000000031710768509710513471353e-30)), float3(_286.w)), _351 * _286.y, _351 < float3(_286.x)), 1.0) * _219;
    return out;
}

