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

fragment main0_out main0(main0_in in [[stage_in]], constant constant_block& _42 [[buffer(0)]], texture2d<float> image0 [[texture(0)]], texture2d<float> image1 [[texture(1)]], sampler image0Smplr [[sampler(0)]], sampler image1Smplr [[sampler(1)]], float4 gl_FragCoord [[position]])
{
    main0_out out = {};
    float4 _249 = as_type<float4>(_42.constants[7]);
    float _250 = _249.z;
    bool _255 = _249.w > 0.0;
    float _261 = dfdx(in.v_surface.z);
    float _263 = dfdy(in.v_surface.z);
    float4 _268 = as_type<float4>(_42.constants[4]);
    float _274 = fast::min((length(float2(_261, _263)) * _268.z) / (_250 * (_255 ? in.v_surface.z : 1.0)), 12.0);
    float4 _284 = image1.sample(image1Smplr, in.v_surface.xy);
    float4 _286 = in.v_color * _284;
    float _289 = _286.w;
    bool _409 = _289 > 0.0;
    bool _427;
    if (_409)
    {
        int _413 = int(_42.constants[13].x);
        bool _414 = _413 == 2;
        bool _425;
        if (!_414)
        {
            _425 = (_289 > 0.999499976634979248046875) == (_413 == 0);
        }
        else
        {
            _425 = _414;
        }
        _427 = _425;
    }
    else
    {
        _427 = _409;
    }
    bool _291 = !_427;
    bool _301;
    if (!_291)
    {
        _301 = in.v_surface.z < _249.x;
    }
    else
    {
        _301 = _291;
    }
    if (_301)
    {
        discard_fragment();
    }
    float4 _307 = as_type<float4>(_42.constants[8]);
    float _308 = _307.z;
    bool _309 = _308 != 0.0;
    bool _329;
    if (_309)
    {
        float _602;
        if (_255)
        {
            _602 = in.v_surface.z * fast::max(fma((-1.0) - _274, _250, 1.0), 0.5);
        }
        else
        {
            _602 = fma((-1.0) - _274, _250, in.v_surface.z);
        }
        float4 _469 = as_type<float4>(_42.constants[5]);
        float4 _487 = image0.read(uint2(int2(fast::clamp((gl_FragCoord.xy / float2(_268.w)) + _469.xy, float2(0.0), _469.zw - float2(1.0)))), 0);
        float _488 = _487.x;
        float _603;
        if (_255)
        {
            _603 = 1.0 / _602;
        }
        else
        {
            _603 = _602;
        }
        _329 = !(((fast::clamp(fma(_307.y, _603, _307.x), 0.0, 1.0) - _488) * _308) <= (3.0000001061125658452510833740234e-07 * _488));
    }
    else
    {
        _329 = _309;
    }
    float4 _610;
    if (_329)
    {
        float4 _600 = _286;
        _600.w = _289 * in.v_paint.x;
        _610 = _600;
    }
    else
    {
        _610 = _286;
    }
    float _535 = length(in.v_normal);
    float3 _540 = in.v_normal / float3(fast::max(_535, 9.9999999747524270787835121154785e-07));
    float _544 = dot(_540, fast::normalize(in.v_to_eye));
    float4 _554 = as_type<float4>(_42.constants[9]);
    float _611;
    if (_535 > 9.9999999747524270787835121154785e-07)
    {
        _611 = fast::min(fma(0.300000011920928955078125 * _544, dot(_540, _554.xyz), fma(0.62000000476837158203125, abs(_544), 0.37999999523162841796875)), 1.0);
    }
    else
    {
        _611 = 1.0;
    }
    out.result = float4(_610.xyz * _611, 1.0) * _610.w;
    float _375 = fma(-_274, _554.w, fma(0.100000001490116119384765625, in.v_paint.y, (int(_42.constants[13].x) == 1) ? 0.1500000059604644775390625 : 0.0));
    float _613;
    if (_255)
    {
        _613 = in.v_surface.z * fast::max(fma(-_375, _250, 1.0), 0.5);
    }
    else
    {
        _613 = fma(-_375, _250, in.v_surface.z);
    }
    out.gl_FragDepth = _613 * _249.y;
    return out;
}

