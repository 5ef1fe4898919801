#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct geometry_block
{
    uint geometry_words[1];
};

struct constant_block
{
    uint4 constants[16];
};

struct main0_out
{
    float4 result [[color(0)]];
};

struct main0_in
{
    float4 v_color [[user(locn0)]];
    float3 v_surface [[user(locn1)]];
};

fragment main0_out main0(main0_in in [[stage_in]], constant constant_block& _57 [[buffer(0)]], const device geometry_block& _38 [[buffer(1)]])
{
    main0_out out = {};
    float4 _220 = in.v_color;
    float4 _223 = as_type<float4>(_57.constants[12]);
    float _224 = _223.z;
    float4 _417;
    if (_224 > 0.0)
    {
        float2 _235 = _223.zw;
        int2 _284 = int2(fast::clamp(in.v_surface.xy * _235, float2(0.0), _235 - float2(1.0)));
        int _295 = (_284.y * int(_224)) + _284.x;
        float4 _414 = _220;
        _414.w = _220.w * (float((_38.geometry_words[int(_57.constants[13].w) + (_295 >> 2)] >> uint((_295 & 3) * 8)) & 255u) * 0.0039215688593685626983642578125);
        _417 = _414;
    }
    else
    {
        _417 = _220;
    }
    if (_417.w <= 0.0)
    {
        discard_fragment();
    }
    float3 _418;
    if (as_type<float4>(_57.constants[2]).x > 0.0)
    {
        _418 = fast::min((float3x3(float3(0.6274039745330810546875, 0.06909699738025665283203125, 0.01639099977910518646240234375), float3(0.3292829990386962890625, 0.919539988040924072265625, 0.088013000786304473876953125), float3(0.0433130003511905670166015625, 0.011362000368535518646240234375, 0.895595014095306396484375)) * _417.xyz) * as_type<float4>(_57.constants[1]).w, float3(1.0));
    }
    else
    {
        _418 = _417.xyz * as_type<float4>(_57.constants[1]).w;
    }
    float4 _352 = as_type<float4>(_57.constants[0]);
    float3 _402 = pow(fast::max(_418, float3(1.0000000031710768509710513471353e-30)), float3(_352.z));
    float4 _358 = as_type<float4>(_57.constants[1]);
    out.result = float4(select(pow(fast::max((float3(_358.x) + (_402 * _358.y)) / (float3(1.0) + (_402 * _358.z)), float3(1.0000000031710768509710513471353e-30)), float3(_352.w)), _418 * _352.y, _418 < float3(_352.x)), 1.0) * _417.w;
    return out;
}

