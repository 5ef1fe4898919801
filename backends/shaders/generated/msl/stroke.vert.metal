#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct frame_block
{
    uint frame_words[1];
};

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
    float4 v_ends [[user(locn0)]];
    float4 v_neighbours [[user(locn1)]];
    float4 v_color [[user(locn2)]];
    float4 v_shape [[user(locn3)]];
    float4 v_depth [[user(locn4)]];
    float4 gl_Position [[position]];
};

vertex main0_out main0(constant constant_block& _197 [[buffer(0)]], const device frame_block& _87 [[buffer(1)]], const device geometry_block& _98 [[buffer(2)]], uint gl_InstanceIndex [[instance_id]], uint gl_VertexIndex [[vertex_id]])
{
    main0_out out = {};
    uint _616 = uint(int(gl_VertexIndex));
    int _618 = int(_616 / 6u);
    int _623 = int(_197.constants[14].y);
    bool _624 = _618 >= _623;
    int _2836;
    if (_624)
    {
        _2836 = int(_197.constants[14].w) + ((_618 - _623) * 4);
    }
    else
    {
        _2836 = int(_197.constants[14].x) + (_618 * 7);
    }
    int _2837;
    if (_624)
    {
        _2837 = _2836;
    }
    else
    {
        _2837 = _2836 + 3;
    }
    int _660 = _2837 + 3;
    int _1205 = int(_197.constants[13].y);
    float _2839;
    float _2840;
    uint _2841;
    float3 _2842;
    float3x3 _2843;
    if (_1205 != 0)
    {
        int _1214 = int(_87.frame_words[int(_197.constants[15].y) + int(gl_InstanceIndex)]);
        int _1220 = int(_197.constants[15].x) + (_1214 * 14);
        float3 _1289 = as_type<float3>(uint3(_87.frame_words[_1220 + 6], _87.frame_words[_1220 + 7], _87.frame_words[_1220 + 8]));
        float _2838;
        if (_1205 == 2)
        {
            _2838 = fast::min(_1289.x, 1.0);
        }
        else
        {
            _2838 = 1.0;
        }
        _2843 = float3x3(as_type<float3>(uint3(_87.frame_words[_1220], _87.frame_words[_1220 + 1], _87.frame_words[_1220 + 2])), as_type<float3>(uint3(_87.frame_words[_1220 + 3], _87.frame_words[_1220 + 4], _87.frame_words[_1220 + 5])), _1289);
        _2842 = as_type<float3>(uint3(_87.frame_words[_1220 + 9], _87.frame_words[_1220 + 10], _87.frame_words[_1220 + 11]));
        _2841 = _87.frame_words[_1220 + 12];
        _2840 = float(_1214) * as_type<float4>(_197.constants[10]).w;
        _2839 = _2838;
    }
    else
    {
        _2843 = float3x3(float3(1.0, 0.0, 0.0), float3(0.0, 1.0, 0.0), float3(0.0, 0.0, 1.0));
        _2842 = float3(0.0);
        _2841 = 0u;
        _2840 = 0.0;
        _2839 = 1.0;
    }
    bool _670 = _1205 == 0;
    uint _2844;
    if (_670)
    {
        _2844 = _98.geometry_words[_660] & 1073741823u;
    }
    else
    {
        _2844 = _2841;
    }
    int _1409 = int(_2844) * 8;
    float3 _1439 = as_type<float3>(uint3(_87.frame_words[_1409 + 4], _87.frame_words[_1409 + 5], _87.frame_words[_1409 + 6]));
    float _1464 = as_type<float>(_87.frame_words[_1409 + 3]);
    int _1422 = _1409 + 7;
    uint _686 = _98.geometry_words[_660] >> 30u;
    float _2922 = _624 ? 0.0 : _1439.y;
    int _699 = max((_618 - 1), 0);
    int _707 = min((_618 + 1), (_623 - 1));
    int _711 = int(_197.constants[15].w);
    bool _712 = _711 > 0;
    bool _718;
    if (_712)
    {
        _718 = _2839 == 1.0;
    }
    else
    {
        _718 = _712;
    }
    bool _729;
    if (_718)
    {
        _729 = ((_2922 > 0.0) || (_686 == 1u)) || (_686 == 2u);
    }
    else
    {
        _729 = _718;
    }
    uint _2862;
    int _2867;
    int _2873;
    float _2896;
    if (_729)
    {
        int _2848;
        _2848 = 0;
        for (int _2849 = _711; (_2848 + 1) < _2849; )
        {
            int _1530 = _2848 + _2849;
            int _1531 = _1530 >> 1;
            bool _1541 = int(_98.geometry_words[int(_197.constants[15].z) + (_1531 * 3)]) > _618;
            _2849 = _1541 ? _1531 : _2849;
            _2848 = _1541 ? _2848 : _1531;
            continue;
        }
        int _1557 = int(_197.constants[15].z) + (_2848 * 3);
        int _2923 = (int(_98.geometry_words[_1557]) == _618) ? _1557 : (-1);
        uint _2863;
        int _2868;
        int _2874;
        float _2899;
        if (_2923 >= 0)
        {
            int _745 = int(_98.geometry_words[_2923 + 1]);
            _2899 = as_type<float>(_98.geometry_words[_2923 + 2]);
            _2874 = (_745 < _618) ? _745 : _707;
            _2868 = (_745 > _618) ? _745 : _699;
            _2863 = _686 | ((_745 != _618) ? 3u : 0u);
        }
        else
        {
            _2899 = 0.0;
            _2874 = _707;
            _2868 = _699;
            _2863 = _686;
        }
        _2896 = _2899;
        _2873 = _2874;
        _2867 = _2868;
        _2862 = _2863;
    }
    else
    {
        _2896 = 0.0;
        _2873 = _707;
        _2867 = _699;
        _2862 = _686;
    }
    float3 _1606 = as_type<float3>(uint3(_98.geometry_words[_2836], _98.geometry_words[_2836 + 1], _98.geometry_words[_2836 + 2]));
    float3 _1636 = as_type<float3>(uint3(_98.geometry_words[_2837], _98.geometry_words[_2837 + 1], _98.geometry_words[_2837 + 2]));
    float _786 = float(_618);
    float _787 = fma(_2839, float(_623), -_786);
    bool _790 = _2839 < 1.0;
    float3 _2864;
    uint _2865;
    if (_790 && (_787 <= 1.0))
    {
        _2865 = _2862 & 4294967293u;
        _2864 = mix(_1606, _1636, float3(_787));
    }
    else
    {
        _2865 = _2862;
        _2864 = _1636;
    }
    float4x4 _1686 = float4x4(as_type<float4>(_197.constants[0]), as_type<float4>(_197.constants[1]), as_type<float4>(_197.constants[2]), as_type<float4>(_197.constants[3]));
    float4 _1693 = _1686 * float4(_2842, 1.0);
    float4 _1736 = _1693 + (_1686 * float4(_2843 * _1606, 0.0));
    float4 _1821 = _1693 + (_1686 * float4(_2843 * _2864, 0.0));
    int _2869;
    if ((_2865 & 1u) != 0u)
    {
        _2869 = int(_197.constants[14].x) + (_2867 * 7);
    }
    else
    {
        _2869 = _2836;
    }
    int _2875;
    if ((_2865 & 2u) != 0u)
    {
        _2875 = (int(_197.constants[14].x) + (_2873 * 7)) + 3;
    }
    else
    {
        _2875 = _2836;
    }
    float4 _1936 = _1693 + (_1686 * float4(_2843 * as_type<float3>(uint3(_98.geometry_words[_2869], _98.geometry_words[_2869 + 1], _98.geometry_words[_2869 + 2])), 0.0));
    float4 _2051 = _1693 + (_1686 * float4(_2843 * as_type<float3>(uint3(_98.geometry_words[_2875], _98.geometry_words[_2875 + 1], _98.geometry_words[_2875 + 2])), 0.0));
    float2 _2093 = _1736.xy;
    float4 _2096 = as_type<float4>(_197.constants[6]);
    float2 _2097 = _2096.xy;
    float _2099 = _1736.w;
    float2 _2105 = _2096.zw;
    float4 _2116 = float4(_2093 - (_2097 * _2099), (_2105 * _2099) - _2093);
    float2 _2120 = _1821.xy;
    float _2126 = _1821.w;
    float4 _2143 = float4(_2120 - (_2097 * _2126), (_2105 * _2126) - _2120);
    float4 _2071 = fast::max(-_2116, float4(0.0)) / fast::max(_2143 - _2116, float4(9.9999996826552253889678874634872e-21));
    float4 _2076 = as_type<float4>(_197.constants[7]);
    float _2077 = _2076.x;
    float _2079 = _1736.z;
    float _2083 = _1821.z;
    float _2089 = fast::max(fast::max(fast::max(_2071.x, _2071.y), fast::max(_2071.z, _2071.w)), fast::max(_2077 - _2079, 0.0) / fast::max(_2083 - _2079, 9.9999996826552253889678874634872e-21));
    float4 _2176 = fast::max(-_2143, float4(0.0)) / fast::max(_2116 - _2143, float4(9.9999996826552253889678874634872e-21));
    float _2194 = fast::max(fast::max(fast::max(_2176.x, _2176.y), fast::max(_2176.z, _2176.w)), fast::max(_2077 - _2083, 0.0) / fast::max(_2079 - _2083, 9.9999996826552253889678874634872e-21));
    float4 _2274 = _1736 + ((_1821 - _1736) * fast::min(_2089, 1.0));
    float _2281 = fast::max(_2274.z, _2077);
    bool _2286 = _2076.w > 0.0;
    float2 _2876;
    if (_2286)
    {
        _2876 = _2274.xy / float2(_2281);
    }
    else
    {
        _2876 = _2274.xy;
    }
    float2 _2306 = fast::clamp(_2876, _2097, _2105);
    float _2308 = _2306.x;
    float4 _2323 = _1821 + ((_1736 - _1821) * fast::min(_2194, 1.0));
    float _2330 = fast::max(_2323.z, _2077);
    float2 _2877;
    if (_2286)
    {
        _2877 = _2323.xy / float2(_2330);
    }
    else
    {
        _2877 = _2323.xy;
    }
    float2 _2355 = fast::clamp(_2877, _2097, _2105);
    float _2357 = _2355.x;
    bool _914;
    if (_624)
    {
        _914 = (_87.frame_words[_1422] & 2u) != 0u;
    }
    else
    {
        _914 = _624;
    }
    int _922 = int(_197.constants[13].x);
    bool _923 = _922 == 2;
    float _2882;
    if (_923)
    {
        _2882 = as_type<float4>(_197.constants[12]).x;
    }
    else
    {
        _2882 = 0.0;
    }
    float _939 = fma(_1439.x, 0.5, _2882);
    float4 _942 = as_type<float4>(_197.constants[4]);
    float _943 = _942.z;
    float2 _957 = float3(_2308, _2306.y, _2281).xy;
    float2 _959 = float3(_2357, _2355.y, _2330).xy;
    out.v_ends = float4(_2308, _2306.y, _2357, _2355.y);
    float2 _2401 = _1936.xy;
    float _2407 = _1936.w;
    float4 _2424 = float4(_2401 - (_2097 * _2407), (_2105 * _2407) - _2401);
    float4 _2379 = fast::max(-_2424, float4(0.0)) / fast::max(_2116 - _2424, float4(9.9999996826552253889678874634872e-21));
    float _2387 = _1936.z;
    float4 _2477 = _1936 + ((_1736 - _1936) * fast::min(fast::max(fast::max(fast::max(_2379.x, _2379.y), fast::max(_2379.z, _2379.w)), fast::max(_2077 - _2387, 0.0) / fast::max(_2079 - _2387, 9.9999996826552253889678874634872e-21)), 1.0));
    float2 _2883;
    if (_2286)
    {
        _2883 = _2477.xy / float2(fast::max(_2477.z, _2077));
    }
    else
    {
        _2883 = _2477.xy;
    }
    float2 _2555 = _2051.xy;
    float _2561 = _2051.w;
    float4 _2578 = float4(_2555 - (_2097 * _2561), (_2105 * _2561) - _2555);
    float4 _2533 = fast::max(-_2578, float4(0.0)) / fast::max(_2143 - _2578, float4(9.9999996826552253889678874634872e-21));
    float _2541 = _2051.z;
    float4 _2631 = _2051 + ((_1821 - _2051) * fast::min(fast::max(fast::max(fast::max(_2533.x, _2533.y), fast::max(_2533.z, _2533.w)), fast::max(_2077 - _2541, 0.0) / fast::max(_2083 - _2541, 9.9999996826552253889678874634872e-21)), 1.0));
    float2 _2884;
    if (_2286)
    {
        _2884 = _2631.xy / float2(fast::max(_2631.z, _2077));
    }
    else
    {
        _2884 = _2631.xy;
    }
    out.v_neighbours = float4(fast::clamp(_2883, _2097, _2105), fast::clamp(_2884, _2097, _2105));
    float4 _2885;
    if (_923)
    {
        _2885 = as_type<float4>(_197.constants[11]) * float4(1.0, 1.0, 1.0, (0.89999997615814208984375 * _1464) * (2.0 - _1464));
    }
    else
    {
        _2885 = float4(as_type<float3>(uint3(_87.frame_words[_1409], _87.frame_words[_1409 + 1], _87.frame_words[_1409 + 2])), _1464);
    }
    out.v_color = _2885;
    out.v_shape = float4(_939 * _943, float2(_2922, _2896) * _943, _1439.z);
    float _2902;
    if (_670)
    {
        _2902 = _786 * as_type<float4>(_197.constants[10]).w;
    }
    else
    {
        _2902 = _2840;
    }
    float _2903;
    if (_923)
    {
        _2903 = as_type<float4>(_197.constants[12]).y;
    }
    else
    {
        _2903 = fma(0.5, _2902, 0.5);
    }
    out.v_depth = float4(_2281, _2330, _2903, float((_2865 & (~(uint(_2089 > 0.0) | ((_2194 > 0.0) ? 2u : 0u)))) | (_914 ? 4u : 0u)));
    float2 _1071 = _959 - _957;
    float2 _2910;
    if (dot(_1071, _1071) > 9.9999999392252902907785028219223e-09)
    {
        _2910 = fast::normalize(_1071);
    }
    else
    {
        _2910 = float2(1.0, 0.0);
    }
    uint _2673 = _616 % 6u;
    float _2677 = float((50u >> _2673) & 1u);
    float2 _1095 = ((float2(_2677, float((44u >> _2673) & 1u)) * 2.0) - float2(1.0)) * fma(_939, _943, 0.60000002384185791015625);
    bool _1130 = (_2089 + _2194) > 1.0;
    bool _1140;
    if (!_1130)
    {
        _1140 = _790 && (_787 <= 0.0);
    }
    else
    {
        _1140 = _1130;
    }
    bool _1155;
    if (!_1140)
    {
        bool _1147 = _922 == 0;
        bool _1154;
        if (_1147)
        {
            _1154 = _1464 < 0.999000012874603271484375;
        }
        else
        {
            _1154 = _1147;
        }
        _1155 = _1154;
    }
    else
    {
        _1155 = _1140;
    }
    bool _1167;
    if (!_1155)
    {
        bool _1166;
        if (_923)
        {
            _1166 = (_87.frame_words[_1422] & 4u) == 0u;
        }
        else
        {
            _1166 = _923;
        }
        _1167 = _1166;
    }
    else
    {
        _1167 = _1155;
    }
    float4 _2913;
    if (_1167)
    {
        _2913 = float4(2.0, 2.0, 0.0, 1.0);
    }
    else
    {
        _2913 = float4((((((select(_957, _959, bool2(_2677 > 0.0)) + (_2910 * _1095.x)) + (float2(-_2910.y, _2910.x) * _1095.y)) * 2.0) / _942.xy) - float2(1.0)) * float2(1.0, as_type<float4>(_197.constants[8]).w), 0.0, 1.0);
    }
    out.gl_Position = _2913;
    return out;
}

