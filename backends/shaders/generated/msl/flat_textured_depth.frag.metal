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
    float gl_FragDepth [[depth(any)]];
};

struct main0_in
{
    float4 v_color [[user(locn0)]];
    float3 v_surface [[user(locn1)]];
};

fragment main0_out main0(main0_in in [[stage_in]], constant constant_block& _37 [[buffer(0)]], texture2d<float> image0 [[texture(0)]], sampler image0Smplr [[sampler(0)]])
{
    main0_out out = {};
    float4 _161 = image0.sample(image0Smplr, in.v_surface.xy);
    float4 _163 = in.v_color * _161;
    float _165 = _163.w;
    if (_165 <= 0.0)
    {
        discard_fragment();
    }
    float3 _174 = _163.xyz;
    float3 _294;
    if (as_type<float4>(_37.constants[2]).x > 0.0)
    {
        _294 = fast::min((float3x3(float3(0.6274039745330810546875, 0.06909699738025665283203125, 0.01639099977910518646240234375), float3(0.3292829990386962890625, 0.919539988040924072265625, 0.088013000786304473876953125), float3(0.0433130003511905670166015625, 0.011362000368535518646240234375, 0.895595014095306396484375)) * _174) * as_type<float4>(_37.constants[1]).w, float3(1.0));
    }
    else
    {
        _294 = _174 * as_type<float4>(_37.constants[1]).w;
    }
    float4 _234 = as_type<float4>(_37.constants[0]);
    float3 _284 = pow(fast::max(_294, float3(1.0000000031710768509710513471353e-30)), float3(_234.z));
    float4 _240 = as_type<float4>(_37.constants[1]);
    out.result = float4(select(pow(fast::max((float3(_240.x) + (_284 * _240.y)) / (float3(1.0) + (_284 * _240.z)), float3(1.0000000031710768509710513471353e-30)), float3(_234.w)), _294 * _234.y, _294 < float3(_234.x)), 1.0) * _165;
    out.gl_FragDepth = fast::clamp(in.v_surface.z, 0.0, 1.0);
    return out;
}

