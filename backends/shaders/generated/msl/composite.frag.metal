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

fragment main0_out main0(constant constant_block& _40 [[buffer(0)]], texture2d<float> image0 [[texture(0)]], texture2d<float> image1 [[texture(1)]], sampler image0Smplr [[sampler(0)]], sampler image1Smplr [[sampler(1)]], float4 gl_FragCoord [[position]])
{
    main0_out out = {};
    int2 _235 = int2(gl_FragCoord.xy - as_type<float4>(_40.constants[5]).xy);
    int2 _244 = int2(int(as_type<float4>(_40.constants[4]).w));
    int2 _245 = _235 * _244;
    int2 _256 = (_245 + _244) - int2(1);
    float4 _292 = (((image0.read(uint2(_245), 0) + image0.read(uint2(_256), 0)) + image0.read(uint2(int2(_245.x, _256.y)), 0)) + image0.read(uint2(int2(_256.x, _245.y)), 0)) * 0.25;
    float _294 = _292.w;
    if (_294 <= 0.0)
    {
        discard_fragment();
    }
    float4 _304 = image1.read(uint2(_235), 0);
    float3 _308 = _292.xyz;
    bool _357 = as_type<float4>(_40.constants[2]).x > 0.0;
    float3 _538;
    if (_357)
    {
        _538 = fast::min((float3x3(float3(0.6274039745330810546875, 0.06909699738025665283203125, 0.01639099977910518646240234375), float3(0.3292829990386962890625, 0.919539988040924072265625, 0.088013000786304473876953125), float3(0.0433130003511905670166015625, 0.011362000368535518646240234375, 0.895595014095306396484375)) * _308) * as_type<float4>(_40.constants[1]).w, float3(1.0));
    }
    else
    {
        _538 = _308 * as_type<float4>(_40.constants[1]).w;
    }
    float3 _318 = _304.xyz;
    float3 _539;
    if (_357)
    {
        _539 = fast::min(_318, float3(1.0));
    }
    else
    {
        _539 = _318;
    }
    float4 _397 = as_type<float4>(_40.constants[0]);
    float _398 = _397.w;
    float3 _454 = pow(fast::max(_539, float3(1.0000000031710768509710513471353e-30)), float3(1.0 / _398));
    float4 _405 = as_type<float4>(_40.constants[1]);
    float3 _407 = float3(_405.x);
    float _412 = _405.y;
    float _416 = _405.z;
    float _425 = _397.z;
    float _432 = _397.y;
    float _439 = _397.x;
    float4 _330 = float4(_538, _294) + (float4(select(pow(fast::max((_454 - _407) / (float3(_412) - (_454 * _416)), float3(1.0000000031710768509710513471353e-30)), float3(1.0 / _425)), _318 / float3(_432), _318 < float3(_439 * _432)), _304.w) * (1.0 - _294));
    float3 _335 = _330.xyz;
    float3 _521 = pow(fast::max(_335, float3(1.0000000031710768509710513471353e-30)), float3(_425));
    out.result = float4(select(pow(fast::max((_407 + (_521 * _412)) / (float3(1.0) + (_521 * _416)), float3(1.0000000031710768509710513471353e-30)), float3(_398)), _335 * _432, _335 < float3(_439)), _330.w);
    return out;
}

