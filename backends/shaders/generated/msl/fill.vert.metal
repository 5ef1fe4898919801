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
    float4 v_color [[user(locn0)]];
    float3 v_normal [[user(locn1)]];
    float3 v_to_eye [[user(locn2)]];
    float3 v_surface [[user(locn3)]];
    float2 v_paint [[user(locn4)]];
    float4 gl_Position [[position]];
};

vertex main0_out main0(constant constant_block& _190 [[buffer(0)]], const device frame_block& _80 [[buffer(1)]], const device geometry_block& _91 [[buffer(2)]], uint gl_InstanceIndex [[instance_id]], uint gl_VertexIndex [[vertex_id]])
{
    main0_out out = {};
    int _836;
    bool _837;
    int _574 = int(uint(int(gl_VertexIndex)) / 3u);
    int _578 = _574 * 3;
    int _579 = int(gl_VertexIndex) - _578;
    int _2042;
    do
    {
        _836 = int(_190.constants[13].y);
        _837 = _836 == 0;
        if (_837)
        {
            _2042 = int(_190.constants[14].z) + ((int(_91.geometry_words[int(_190.constants[14].x) + _574]) + _579) * 10);
            break;
        }
        _2042 = int(_190.constants[14].z) + (int(_91.geometry_words[(int(_190.constants[14].x) + _578) + _579]) * 6);
        break;
    } while(false);
    bool _897 = _836 != 0;
    float _2044;
    float _2045;
    uint _2046;
    float3 _2047;
    float3x3 _2048;
    if (_897)
    {
        int _905 = int(_80.frame_words[int(_190.constants[15].y) + int(gl_InstanceIndex)]);
        int _911 = int(_190.constants[15].x) + (_905 * 14);
        float3 _980 = as_type<float3>(uint3(_80.frame_words[_911 + 6], _80.frame_words[_911 + 7], _80.frame_words[_911 + 8]));
        float _2043;
        if (_836 == 2)
        {
            _2043 = fast::min(_980.x, 1.0);
        }
        else
        {
            _2043 = 1.0;
        }
        _2048 = float3x3(as_type<float3>(uint3(_80.frame_words[_911], _80.frame_words[_911 + 1], _80.frame_words[_911 + 2])), as_type<float3>(uint3(_80.frame_words[_911 + 3], _80.frame_words[_911 + 4], _80.frame_words[_911 + 5])), _980);
        _2047 = as_type<float3>(uint3(_80.frame_words[_911 + 9], _80.frame_words[_911 + 10], _80.frame_words[_911 + 11]));
        _2046 = _80.frame_words[_911 + 12];
        _2045 = float(_905) * as_type<float4>(_190.constants[10]).w;
        _2044 = _2043;
    }
    else
    {
        _2048 = float3x3(float3(1.0, 0.0, 0.0), float3(0.0, 1.0, 0.0), float3(0.0, 0.0, 1.0));
        _2047 = float3(0.0);
        _2046 = 0u;
        _2045 = 0.0;
        _2044 = 1.0;
    }
    float3 _1105 = as_type<float3>(uint3(_91.geometry_words[_2042], _91.geometry_words[_2042 + 1], _91.geometry_words[_2042 + 2]));
    uint _2054;
    float _2058;
    float4 _2067;
    float2 _2091;
    if (_837)
    {
        int _1132 = _2042 + 5;
        _2091 = as_type<float3>(uint3(_80.frame_words[_2042 + 3], _80.frame_words[_2042 + 4], _80.frame_words[_1132])).xy;
        _2067 = float4(as_type<float3>(uint3(_80.frame_words[_1132], _80.frame_words[_2042 + 6], _80.frame_words[_2042 + 7])), as_type<float>(_80.frame_words[_2042 + 8]));
        _2058 = float(_91.geometry_words[int(_190.constants[14].x) + _574]) * as_type<float4>(_190.constants[10]).w;
        _2054 = _80.frame_words[_2042 + 9];
    }
    else
    {
        _2091 = float2(0.0);
        _2067 = float4(1.0);
        _2058 = _2045;
        _2054 = _2046;
    }
    float _641 = fma(_2044, float(int(_190.constants[14].y)), -float(_574));
    bool _645 = _836 == 2;
    float3x3 _2061;
    float3 _2064;
    if (_645)
    {
        float3 _2065;
        if ((_579 == 2) && (_641 < 1.0))
        {
            int _2050;
            do
            {
                if (_837)
                {
                    _2050 = int(_190.constants[14].z) + ((int(_91.geometry_words[int(_190.constants[14].x) + _574]) + 1) * 10);
                    break;
                }
                _2050 = int(_190.constants[14].z) + (int(_91.geometry_words[(int(_190.constants[14].x) + _578) + 1]) * 6);
                break;
            } while(false);
            _2065 = mix(as_type<float3>(uint3(_91.geometry_words[_2050], _91.geometry_words[_2050 + 1], _91.geometry_words[_2050 + 2])), _1105, float3(_641));
        }
        else
        {
            _2065 = _1105;
        }
        _2064 = _2065;
        _2061 = float3x3(_2048[0], _2048[1], float3(0.0));
    }
    else
    {
        _2064 = _1105;
        _2061 = _2048;
    }
    int _1303 = int(_2054) * 8;
    float _1358 = as_type<float>(_80.frame_words[_1303 + 3]);
    float4x4 _1437 = float4x4(as_type<float4>(_190.constants[0]), as_type<float4>(_190.constants[1]), as_type<float4>(_190.constants[2]), as_type<float4>(_190.constants[3]));
    float3 _1481 = _2061 * _2064;
    float4 _1487 = (_1437 * float4(_2047, 1.0)) + (_1437 * float4(_1481, 0.0));
    out.v_color = float4(as_type<float3>(uint3(_80.frame_words[_1303], _80.frame_words[_1303 + 1], _80.frame_words[_1303 + 2])), _1358) * _2067;
    out.v_normal = float3(0.0);
    if ((_80.frame_words[_1303 + 7] & 1u) != 0u)
    {
        float3 _2070;
        if (_897)
        {
            _2070 = as_type<float3>(uint3(_91.geometry_words[_2042 + 3], _91.geometry_words[_2042 + 4], _91.geometry_words[_2042 + 5]));
        }
        else
        {
            _2070 = float3(0.0);
        }
        float3 _2074;
        if (dot(abs(_2070), float3(1.0)) == 0.0)
        {
            int _2071;
            do
            {
                if (_837)
                {
                    _2071 = int(_190.constants[14].z) + (int(_91.geometry_words[int(_190.constants[14].x) + _574]) * 10);
                    break;
                }
                _2071 = int(_190.constants[14].z) + (int(_91.geometry_words[int(_190.constants[14].x) + _578]) * 6);
                break;
            } while(false);
            float3 _1636 = as_type<float3>(uint3(_91.geometry_words[_2071], _91.geometry_words[_2071 + 1], _91.geometry_words[_2071 + 2]));
            int _2072;
            do
            {
                if (_837)
                {
                    _2072 = int(_190.constants[14].z) + ((int(_91.geometry_words[int(_190.constants[14].x) + _574]) + 1) * 10);
                    break;
                }
                _2072 = int(_190.constants[14].z) + (int(_91.geometry_words[(int(_190.constants[14].x) + _578) + 1]) * 6);
                break;
            } while(false);
            float3 _1526 = as_type<float3>(uint3(_91.geometry_words[_2072], _91.geometry_words[_2072 + 1], _91.geometry_words[_2072 + 2])) - _1636;
            int _2073;
            do
            {
                if (_837)
                {
                    _2073 = int(_190.constants[14].z) + ((int(_91.geometry_words[int(_190.constants[14].x) + _574]) + 2) * 10);
                    break;
                }
                _2073 = int(_190.constants[14].z) + (int(_91.geometry_words[(int(_190.constants[14].x) + _578) + 2]) * 6);
                break;
            } while(false);
            float3 _1532 = as_type<float3>(uint3(_91.geometry_words[_2073], _91.geometry_words[_2073 + 1], _91.geometry_words[_2073 + 2])) - _1636;
            _2074 = cross(_1526 / float3(fast::max((abs(_1526.x) + abs(_1526.y)) + abs(_1526.z), 1.0000000031710768509710513471353e-30)), _1532 / float3(fast::max((abs(_1532.x) + abs(_1532.y)) + abs(_1532.z), 1.0000000031710768509710513471353e-30)));
        }
        else
        {
            _2074 = _2070;
        }
        float3 _1886 = (abs(_2061[0]) + abs(_2061[1])) + abs(_2061[2]);
        float3x3 _1898 = _2061 * (1.0 / fast::max((_1886.x + _1886.y) + _1886.z, 1.0000000031710768509710513471353e-30));
        float3 _1900 = _1898[1];
        float3 _1902 = _1898[2];
        float3 _1907 = _1898[0];
        float3 _1928 = float3x3(cross(_1900, _1902), cross(_1902, _1907), cross(_1907, _1900)) * (_2074 / float3(fast::max((abs(_2074.x) + abs(_2074.y)) + abs(_2074.z), 1.0000000031710768509710513471353e-30)));
        out.v_normal = _1928 / float3(fast::max(length(_1928), 1.0000000458137049657431332655433e-18));
    }
    float4 _722 = as_type<float4>(_190.constants[7]);
    bool _724 = _722.w > 0.0;
    float3 _2087;
    if (_724)
    {
        _2087 = -(_2047 + _1481);
    }
    else
    {
        _2087 = as_type<float4>(_190.constants[10]).xyz;
    }
    out.v_to_eye = _2087;
    out.v_surface = float3(_2091, _1487.z);
    out.v_paint = float2(as_type<float3>(uint3(_80.frame_words[_1303 + 4], _80.frame_words[_1303 + 5], _80.frame_words[_1303 + 6])).z, _2058);
    float _2106;
    if (_724)
    {
        _2106 = _722.x;
    }
    else
    {
        _2106 = 0.0;
    }
    float _777 = _1487.w;
    bool _787 = _645 && (_641 <= 0.0);
    bool _807;
    if (!_787)
    {
        bool _806;
        if (_897)
        {
            _806 = (_1358 > 0.999499976634979248046875) != (int(_190.constants[13].x) == 0);
        }
        else
        {
            _806 = _897;
        }
        _807 = _806;
    }
    else
    {
        _807 = _787;
    }
    out.gl_Position = select(float4((((_1487.xy * 2.0) / as_type<float4>(_190.constants[4]).xy) - float2(_777)) * float2(1.0, as_type<float4>(_190.constants[8]).w), _2106, _777), float4(2.0, 2.0, 0.0, 1.0), bool4(_807));
    return out;
}

