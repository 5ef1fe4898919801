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
    float2 v_texel [[user(locn0)]];
    float4 v_color [[user(locn1), flat]];
    float4 v_anchor [[user(locn2), flat]];
    float4 v_ends [[user(locn3), flat]];
    float2 v_shape [[user(locn4), flat]];
};

fragment main0_out main0(main0_in in [[stage_in]], constant constant_block& _73 [[buffer(0)]], const device geometry_block& _60 [[buffer(1)]], texture2d<float> image0 [[texture(0)]], sampler image0Smplr [[sampler(0)]], float4 gl_FragCoord [[position]])
{
    main0_out out = {};
    float4 _339 = as_type<float4>(_73.constants[12]);
    float _340 = _339.z;
    float _678;
    if (_340 > 0.0)
    {
        int2 _452 = int2(fast::clamp(in.v_texel, float2(0.0), _339.zw - float2(1.0)));
        int _463 = (_452.y * int(_340)) + _452.x;
        _678 = float((_60.geometry_words[int(_73.constants[13].w) + (_463 >> 2)] >> uint((_463 & 3) * 8)) & 255u) * 0.0039215688593685626983642578125;
    }
    else
    {
        float _677;
        if (in.v_shape.y > 0.0)
        {
            _677 = distance(gl_FragCoord.xy, fast::clamp(gl_FragCoord.xy, fast::min(in.v_ends.xy, in.v_ends.zw), fast::max(in.v_ends.xy, in.v_ends.zw)));
        }
        else
        {
            float2 _534 = gl_FragCoord.xy - in.v_ends.xy;
            float2 _537 = in.v_ends.zw - in.v_ends.xy;
            _677 = length(_534 - (_537 * fast::clamp(dot(_534, _537) / fast::max(dot(_537, _537), 9.9999999600419720025001879548654e-13), 0.0, 1.0)));
        }
        _678 = fast::clamp((in.v_shape.x - _677) + 0.5, 0.0, 1.0) - fast::clamp((0.5 - in.v_shape.x) - _677, 0.0, 1.0);
    }
    float _380 = (in.v_color.w * _678) * fma(1.0 - _678, fma(-1.39999997615814208984375, sqrt(fast::clamp(dot(in.v_color.xyz, float3(0.2125999927520751953125, 0.715200006961822509765625, 0.072200000286102294921875)), 0.0, 1.0)), 0.699999988079071044921875), 1.0);
    float4 _383 = as_type<float4>(_73.constants[8]);
    float _384 = _383.z;
    bool _385 = _384 != 0.0;
    bool _405;
    if (_385)
    {
        float4 _580 = as_type<float4>(_73.constants[7]);
        bool _582 = _580.w > 0.0;
        float _679;
        if (_582)
        {
            _679 = in.v_anchor.z * fast::max(fma(-12.0, _580.z, 1.0), 0.5);
        }
        else
        {
            _679 = fma(-12.0, _580.z, in.v_anchor.z);
        }
        float4 _616 = as_type<float4>(_73.constants[5]);
        float4 _634 = image0.read(uint2(int2(fast::clamp((in.v_anchor.xy / float2(as_type<float4>(_73.constants[4]).w)) + _616.xy, float2(0.0), _616.zw - float2(1.0)))), 0);
        float _635 = _634.x;
        float _680;
        if (_582)
        {
            _680 = 1.0 / _679;
        }
        else
        {
            _680 = _679;
        }
        _405 = !(((fast::clamp(fma(_383.y, _680, _383.x), 0.0, 1.0) - _635) * _384) <= (3.0000001061125658452510833740234e-07 * _635));
    }
    else
    {
        _405 = _385;
    }
    float _684;
    if (_405)
    {
        _684 = _380 * in.v_anchor.w;
    }
    else
    {
        _684 = _380;
    }
    out.result = float4(in.v_color.xyz, 1.0) * _684;
    return out;
}

