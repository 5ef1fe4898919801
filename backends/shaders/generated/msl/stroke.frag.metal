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
    float4 v_ends [[user(locn0), flat]];
    float4 v_neighbours [[user(locn1), flat]];
    float4 v_color [[user(locn2), flat]];
    float4 v_shape [[user(locn3), flat]];
    float4 v_depth [[user(locn4), flat]];
};

fragment main0_out main0(main0_in in [[stage_in]], constant constant_block& _73 [[buffer(0)]], texture2d<float> image0 [[texture(0)]], sampler image0Smplr [[sampler(0)]], float4 gl_FragCoord [[position]])
{
    main0_out out = {};
    uint _478 = uint(in.v_depth.w);
    float2 _681 = in.v_ends.zw - in.v_ends.xy;
    float2 _684 = gl_FragCoord.xy - in.v_ends.xy;
    float _686 = dot(_684, _681);
    float _692 = fast::clamp(_686 / fast::max(dot(_681, _681), 9.9999999600419720025001879548654e-13), 0.0, 1.0);
    float2 _501 = _684 - (_681 * _692);
    float _504 = length(_501);
    float _1309;
    if ((_478 & 4u) != 0u)
    {
        float _515 = abs(_501.x);
        float _701 = 0.5 - in.v_shape.x;
        float _523 = abs(_501.y);
        _1309 = (fast::clamp((in.v_shape.x - _515) + 0.5, 0.0, 1.0) - fast::clamp(_701 - _515, 0.0, 1.0)) * (fast::clamp((in.v_shape.x - _523) + 0.5, 0.0, 1.0) - fast::clamp(_701 - _523, 0.0, 1.0));
    }
    else
    {
        _1309 = fast::clamp((in.v_shape.x - _504) + 0.5, 0.0, 1.0) - fast::clamp((0.5 - in.v_shape.x) - _504, 0.0, 1.0);
    }
    float _1310;
    if (in.v_shape.y > 0.0)
    {
        float _760 = fast::max(in.v_shape.y, 1.0);
        float _762 = 2.0 * _760;
        float _775 = abs(fma(_762, fract(fma(0.5, _760, in.v_shape.z + (_686 / fast::max(length(_681), 9.9999999747524270787835121154785e-07))) / _762), -_760));
        _1310 = fast::clamp(fma(0.5, _760, -_775) + 0.5, 0.0, 1.0) - fast::clamp(fma(-0.5, _760, 0.5) - _775, 0.0, 1.0);
    }
    else
    {
        _1310 = 1.0;
    }
    float _555 = (in.v_color.w * _1309) * _1310;
    float4 _559 = as_type<float4>(_73.constants[7]);
    bool _561 = _559.w > 0.0;
    float _1311;
    if (_561)
    {
        _1311 = 1.0 / (((1.0 - _692) / in.v_depth.x) + (_692 / in.v_depth.y));
    }
    else
    {
        _1311 = fma(in.v_depth.y - in.v_depth.x, _692, in.v_depth.x);
    }
    bool _795 = _555 > 0.0;
    bool _813;
    if (_795)
    {
        int _799 = int(_73.constants[13].x);
        bool _800 = _799 == 2;
        bool _811;
        if (!_800)
        {
            _811 = (_555 > 0.999499976634979248046875) == (_799 == 0);
        }
        else
        {
            _811 = _800;
        }
        _813 = _811;
    }
    else
    {
        _813 = _795;
    }
    bool _591 = !_813;
    bool _603;
    if (!_591)
    {
        float2 _868 = gl_FragCoord.xy - in.v_neighbours.xy;
        float2 _871 = in.v_ends.xy - in.v_neighbours.xy;
        bool _832 = _504 < (length(_868 - (_871 * fast::clamp(dot(_868, _871) / fast::max(dot(_871, _871), 9.9999999600419720025001879548654e-13), 0.0, 1.0))) - 0.0040000001899898052215576171875);
        float2 _903 = gl_FragCoord.xy - in.v_ends.zw;
        float2 _906 = in.v_neighbours.zw - in.v_ends.zw;
        bool _841 = length(_903 - (_906 * fast::clamp(dot(_903, _906) / fast::max(dot(_906, _906), 9.9999999600419720025001879548654e-13), 0.0, 1.0))) >= (_504 - 0.0040000001899898052215576171875);
        bool _849;
        if (!_832)
        {
            _849 = (_478 & 1u) == 0u;
        }
        else
        {
            _849 = _832;
        }
        bool _860;
        if (_849)
        {
            bool _858;
            if (!_841)
            {
                _858 = (_478 & 2u) == 0u;
            }
            else
            {
                _858 = _841;
            }
            _860 = _858;
        }
        else
        {
            _860 = _849;
        }
        _603 = !_860;
    }
    else
    {
        _603 = _591;
    }
    if (_603)
    {
        discard_fragment();
    }
    float4 _609 = as_type<float4>(_73.constants[8]);
    float _610 = _609.z;
    bool _611 = _610 != 0.0;
    bool _624;
    if (_611)
    {
        float2 _616 = gl_FragCoord.xy - _501;
        float4 _979 = as_type<float4>(_73.constants[4]);
        float2 _981 = float2(_979.w);
        float4 _985 = as_type<float4>(_73.constants[5]);
        float2 _986 = _985.xy;
        float2 _997 = _985.zw - float2(1.0);
        float4 _1003 = image0.read(uint2(int2(fast::clamp((gl_FragCoord.xy / _981) + _986, float2(0.0), _997))), 0);
        float _1004 = _1003.x;
        float _1313;
        if (_561)
        {
            _1313 = _1311 * fast::max(fma(-1.5, _559.z, 1.0), 0.5);
        }
        else
        {
            _1313 = fma(-1.5, _559.z, _1311);
        }
        float2 _1048 = (_616 / _981) + _986;
        float2 _1062 = _1048 - float2(0.5);
        float2 _1064 = fract(_1062);
        float2 _1070 = float2(image0.read(uint2(int2(fast::clamp(_1062, float2(0.0), _997))), 0).x, image0.read(uint2(int2(fast::clamp(_1048 + float2(-0.5, 0.5), float2(0.0), _997))), 0).x);
        float2 _1086 = _1070 + ((float2(image0.read(uint2(int2(fast::clamp(_1048 + float2(0.5, -0.5), float2(0.0), _997))), 0).x, image0.read(uint2(int2(fast::clamp(_1048 + float2(0.5), float2(0.0), _997))), 0).x) - _1070) * _1064.x);
        float _1088 = _1086.x;
        float _1097 = fma(_1086.y - _1088, _1064.y, _1088);
        float _1173 = _609.x;
        float _1177 = _609.y;
        float _1314;
        if (_561)
        {
            _1314 = 1.0 / _1313;
        }
        else
        {
            _1314 = _1313;
        }
        float _969 = (((fast::clamp(fma(_1177, _1314, _1173), 0.0, 1.0) - _1097) * _610) <= (3.0000001061125658452510833740234e-07 * _1097)) ? (((distance(gl_FragCoord.xy, _616) / _979.z) + 1.0) * 12.0) : 1.0;
        float _1315;
        if (_561)
        {
            _1315 = _1311 * fast::max(fma(-_969, _559.z, 1.0), 0.5);
        }
        else
        {
            _1315 = fma(-_969, _559.z, _1311);
        }
        float _1316;
        if (_561)
        {
            _1316 = 1.0 / _1315;
        }
        else
        {
            _1316 = _1315;
        }
        _624 = !(((fast::clamp(fma(_1177, _1316, _1173), 0.0, 1.0) - _1004) * _610) <= (3.0000001061125658452510833740234e-07 * _1004));
    }
    else
    {
        _624 = _611;
    }
    float _1328;
    if (_624)
    {
        _1328 = _555 * in.v_shape.w;
    }
    else
    {
        _1328 = _555;
    }
    out.result = float4(in.v_color.xyz, 1.0) * _1328;
    float _1329;
    if (_561)
    {
        _1329 = _1311 * fast::max(fma(-in.v_depth.z, _559.z, 1.0), 0.5);
    }
    else
    {
        _1329 = fma(-in.v_depth.z, _559.z, _1311);
    }
    out.gl_FragDepth = _1329 * _559.y;
    return out;
}

