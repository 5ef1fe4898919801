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
    float3 v_normal [[user(locn1)]];
    float3 v_to_eye [[user(locn2)]];
    float3 v_surface [[user(locn3)]];
    float2 v_paint [[user(locn4), flat]];
};

fragment main0_out main0(main0_in in [[stage_in]], constant constant_block& _42 [[buffer(0)]], texture2d<float> image0 [[texture(0)]], sampler image0Smplr [[sampler(0)]], float4 gl_FragCoord [[position]])
{
    main0_out out = {};
    float4 _249 = as_type<float4>(_42.constants[7]);
    float _250 = _249.z;
    bool _255 = _249.w > 0.0;
    float _261 = dfdx(in.v_surface.z);
    float _263 = dfdy(in.v_surface.z);
    float4 _268 = as_type<float4>(_42.constants[4]);
    float _274 = fast::min((length(float2(_261, _263)) * _268.z) / (_250 * (_255 ? in.v_surface.z : 1.0)), 12.0);
    float4 _279 = in.v_color;
    bool _403 = _279.w > 0.0;
    bool _421;
    if (_403)
    {
        int _407 = int(_42.constants[13].x);
        bool _408 = _407 == 2;
        bool _419;
        if (!_408)
        {
            _419 = (_279.w > 0.999499976634979248046875) == (_407 == 0);
        }
        else
        {
            _419 = _408;
        }
        _421 = _419;
    }
    else
    {
        _421 = _403;
    }
    bool _284 = !_421;
    bool _294;
    if (!_284)
    {
        _294 = in.v_surface.z < _249.x;
    }
    else
    {
        _294 = _284;
    }
    if (_294)
    {
        discard_fragment();
    }
    float4 _300 = as_type<float4>(_42.constants[8]);
    float _301 = _300.z;
    bool _302 = _301 != 0.0;
    bool _322;
    if (_302)
    {
        float _596;
        if (_255)
        {
            _596 = in.v_surface.z * fast::max(fma((-1.0) - _274, _250, 1.0), 0.5);
        }
        else
        {
            _596 = fma((-1.0) - _274, _250, in.v_surface.z);
        }
        float4 _463 = as_type<float4>(_42.constants[5]);
        float4 _481 = image0.read(uint2(int2(fast::clamp((gl_FragCoord.xy / float2(_268.w)) + _463.xy, float2(0.0), _463.zw - float2(1.0)))), 0);
        float _482 = _481.x;
        float _597;
        if (_255)
        {
            _597 = 1.0 / _596;
        }
        else
        {
            _597 = _596;
        }
        _322 = !(((fast::clamp(fma(_300.y, _597, _300.x), 0.0, 1.0) - _482) * _301) <= (3.0000001061125658452510833740234e-07 * _482));
    }
    else
    {
        _322 = _302;
    }
    float4 _604;
    if (_322)
    {
        float4 _594 = _279;
        _594.w = _279.w * in.v_paint.x;
        _604 = _594;
    }
    else
    {
        _604 = _279;
    }
    float _529 = length(in.v_normal);
    float3 _534 = in.v_normal / float3(fast::max(_529, 9.9999999747524270787835121154785e-07));
    float _538 = dot(_534, fast::normalize(in.v_to_eye));
    float4 _548 = as_type<float4>(_42.constants[9]);
    float _605;
    if (_529 > 9.9999999747524270787835121154785e-07)
    {
        _605 = fast::min(fma(0.300000011920928955078125 * _538, dot(_534, _548.xyz), fma(0.62000000476837158203125, abs(_538), 0.37999999523162841796875)), 1.0);
    }
    else
    {
        _605 = 1.0;
    }
    out.result = float4(_604.xyz * _605, 1.0) * _604.w;
    float _368 = fma(-_274, _548.w, fma(0.100000001490116119384765625, in.v_paint.y, (int(_42.constants[13].x) == 1) ? 0.1500000059604644775390625 : 0.0));
    float _607;
    if (_255)
    {
        _607 = in.v_surface.z * fast::max(fma(-_368, _250, 1.0), 0.5);
    }
    else
    {
        _607 = fma(-_368, _250, in.v_surface.z);
    }
    out.gl_FragDepth = _607 * _249.y;
    return out;
}

