#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

ByteAddressBuffer _87 : SLOT(t0, space0);
ByteAddressBuffer _98 : SLOT(t1, space0);
cbuffer constant_block : SLOT(b0, space1)
{
    uint4 _197_constants[16] : packoffset(c0);
};


static float4 gl_Position;
static int gl_VertexIndex;
static int gl_InstanceIndex;
static float4 v_ends;
static float4 v_neighbours;
static float4 v_color;
static float4 v_shape;
static float4 v_depth;

struct SPIRV_Cross_Input
{
    uint gl_VertexIndex : SV_VertexID;
    uint gl_InstanceIndex : SV_InstanceID;
};

struct SPIRV_Cross_Output
{
    nointerpolation float4 v_ends : TEXCOORD0;
    nointerpolation float4 v_neighbours : TEXCOORD1;
    nointerpolation float4 v_color : TEXCOORD2;
    nointerpolation float4 v_shape : TEXCOORD3;
    nointerpolation float4 v_depth : TEXCOORD4;
    float4 gl_Position : SV_Position;
};

void vert_main()
{
    uint _616 = uint(gl_VertexIndex);
    int _618 = int(_616 / 6u);
    int _623 = int(_197_constants[14].y);
    bool _624 = _618 >= _623;
    int _2836;
    if (_624)
    {
        _2836 = int(_197_constants[14].w) + ((_618 - _623) * 4);
    }
    else
    {
        _2836 = int(_197_constants[14].x) + (_618 * 7);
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
    int _1205 = int(_197_constants[13].y);
    float _2839;
    float _2840;
    uint _2841;
    float3 _2842;
    float3x3 _2843;
    if (_1205 != 0)
    {
        int _1214 = int(_87.Load((int(_197_constants[15].y) + gl_InstanceIndex) * 4 + 0));
        int _1220 = int(_197_constants[15].x) + (_1214 * 14);
        float3 _1289 = asfloat(uint3(_87.Load((_1220 + 6) * 4 + 0), _87.Load((_1220 + 7) * 4 + 0), _87.Load((_1220 + 8) * 4 + 0)));
        float _2838;
        if (_1205 == 2)
        {
            _2838 = min(_1289.x, 1.0f);
        }
        else
        {
            _2838 = 1.0f;
        }
        _2843 = float3x3(asfloat(uint3(_87.Load(_1220 * 4 + 0), _87.Load((_1220 + 1) * 4 + 0), _87.Load((_1220 + 2) * 4 + 0))), asfloat(uint3(_87.Load((_1220 + 3) * 4 + 0), _87.Load((_1220 + 4) * 4 + 0), _87.Load((_1220 + 5) * 4 + 0))), _1289);
        _2842 = asfloat(uint3(_87.Load((_1220 + 9) * 4 + 0), _87.Load((_1220 + 10) * 4 + 0), _87.Load((_1220 + 11) * 4 + 0)));
        _2841 = _87.Load((_1220 + 12) * 4 + 0);
        _2840 = float(_1214) * asfloat(_197_constants[10]).w;
        _2839 = _2838;
    }
    else
    {
        _2843 = float3x3(float3(1.0f, 0.0f, 0.0f), float3(0.0f, 1.0f, 0.0f), float3(0.0f, 0.0f, 1.0f));
        _2842 = 0.0f.xxx;
        _2841 = 0u;
        _2840 = 0.0f;
        _2839 = 1.0f;
    }
    bool _670 = _1205 == 0;
    uint _2844;
    if (_670)
    {
        _2844 = _98.Load(_660 * 4 + 0) & 1073741823u;
    }
    else
    {
        _2844 = _2841;
    }
    int _1409 = int(_2844) * 8;
    float3 _1439 = asfloat(uint3(_87.Load((_1409 + 4) * 4 + 0), _87.Load((_1409 + 5) * 4 + 0), _87.Load((_1409 + 6) * 4 + 0)));
    float _1464 = asfloat(_87.Load((_1409 + 3) * 4 + 0));
    int _1422 = _1409 + 7;
    uint _686 = _98.Load(_660 * 4 + 0) >> 30u;
    float _2922 = _624 ? 0.0f : _1439.y;
    int _699 = max((_618 - 1), 0);
    int _707 = min((_618 + 1), (_623 - 1));
    int _711 = int(_197_constants[15].w);
    bool _712 = _711 > 0;
    bool _718;
    if (_712)
    {
        _718 = _2839 == 1.0f;
    }
    else
    {
        _718 = _712;
    }
    bool _729;
    if (_718)
    {
        _729 = ((_2922 > 0.0f) || (_686 == 1u)) || (_686 == 2u);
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
            bool _1541 = int(_98.Load((int(_197_constants[15].z) + (_1531 * 3)) * 4 + 0)) > _618;
            _2849 = _1541 ? _1531 : _2849;
            _2848 = _1541 ? _2848 : _1531;
            continue;
        }
        int _1557 = int(_197_constants[15].z) + (_2848 * 3);
        int _2923 = (int(_98.Load(_1557 * 4 + 0)) == _618) ? _1557 : (-1);
        uint _2863;
        int _2868;
        int _2874;
        float _2899;
        if (_2923 >= 0)
        {
            int _745 = int(_98.Load((_2923 + 1) * 4 + 0));
            _2899 = asfloat(_98.Load((_2923 + 2) * 4 + 0));
            _2874 = (_745 < _618) ? _745 : _707;
            _2868 = (_745 > _618) ? _745 : _699;
            _2863 = _686 | ((_745 != _618) ? 3u : 0u);
        }
        else
        {
            _2899 = 0.0f;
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
        _2896 = 0.0f;
        _2873 = _707;
        _2867 = _699;
        _2862 = _686;
    }
    float3 _1606 = asfloat(uint3(_98.Load(_2836 * 4 + 0), _98.Load((_2836 + 1) * 4 + 0), _98.Load((_2836 + 2) * 4 + 0)));
    float3 _1636 = asfloat(uint3(_98.Load(_2837 * 4 + 0), _98.Load((_2837 + 1) * 4 + 0), _98.Load((_2837 + 2) * 4 + 0)));
    float _786 = float(_618);
    float _787 = mad(_2839, float(_623), -_786);
    bool _790 = _2839 < 1.0f;
    float3 _2864;
    uint _2865;
    if (_790 && (_787 <= 1.0f))
    {
        _2865 = _2862 & 4294967293u;
        _2864 = lerp(_1606, _1636, _787.xxx);
    }
    else
    {
        _2865 = _2862;
        _2864 = _1636;
    }
    float4x4 _1686 = float4x4(asfloat(_197_constants[0]), asfloat(_197_constants[1]), asfloat(_197_constants[2]), asfloat(_197_constants[3]));
    float4 _1693 = mul(float4(_2842, 1.0f), _1686);
    float4 _1736 = _1693 + mul(float4(mul(_1606, _2843), 0.0f), _1686);
    float4 _1821 = _1693 + mul(float4(mul(_2864, _2843), 0.0f), _1686);
    int _2869;
    if ((_2865 & 1u) != 0u)
    {
        _2869 = int(_197_constants[14].x) + (_2867 * 7);
    }
    else
    {
        _2869 = _2836;
    }
    int _2875;
    if ((_2865 & 2u) != 0u)
    {
        _2875 = (int(_197_constants[14].x) + (_2873 * 7)) + 3;
    }
    else
    {
        _2875 = _2836;
    }
    float4 _1936 = _1693 + mul(float4(mul(asfloat(uint3(_98.Load(_2869 * 4 + 0), _98.Load((_2869 + 1) * 4 + 0), _98.Load((_2869 + 2) * 4 + 0))), _2843), 0.0f), _1686);
    float4 _2051 = _1693 + mul(float4(mul(asfloat(uint3(_98.Load(_2875 * 4 + 0), _98.Load((_2875 + 1) * 4 + 0), _98.Load((_2875 + 2) * 4 + 0))), _2843), 0.0f), _1686);
    float2 _2093 = _1736.xy;
    float4 _2096 = asfloat(_197_constants[6]);
    float2 _2097 = _2096.xy;
    float _2099 = _1736.w;
    float2 _2105 = _2096.zw;
    float4 _2116 = float4(_2093 - (_2097 * _2099), (_2105 * _2099) - _2093);
    float2 _2120 = _1821.xy;
    float _2126 = _1821.w;
    float4 _2143 = float4(_2120 - (_2097 * _2126), (_2105 * _2126) - _2120);
    float4 _2071 = max(-_2116, 0.0f.xxxx) / max(_2143 - _2116, 9.9999996826552253889678874634872e-21f.xxxx);
    float4 _2076 = asfloat(_197_constants[7]);
    float _2077 = _2076.x;
    float _2079 = _1736.z;
    float _2083 = _1821.z;
    float _2089 = max(max(max(_2071.x, _2071.y), max(_2071.z, _2071.w)), max(_2077 - _2079, 0.0f) / max(_2083 - _2079, 9.9999996826552253889678874634872e-21f));
    float4 _2176 = max(-_2143, 0.0f.xxxx) / max(_2116 - _2143, 9.9999996826552253889678874634872e-21f.xxxx);
    float _2194 = max(max(max(_2176.x, _2176.y), max(_2176.z, _2176.w)), max(_2077 - _2083, 0.0f) / max(_2079 - _2083, 9.9999996826552253889678874634872e-21f));
    float4 _2274 = _1736 + ((_1821 - _1736) * min(_2089, 1.0f));
    float _2281 = max(_2274.z, _2077);
    bool _2286 = _2076.w > 0.0f;
    float2 _2876;
    if (_2286)
    {
        _2876 = _2274.xy / _2281.xx;
    }
    else
    {
        _2876 = _2274.xy;
    }
    float2 _2306 = clamp(_2876, _2097, _2105);
    float _2308 = _2306.x;
    float4 _2323 = _1821 + ((_1736 - _1821) * min(_2194, 1.0f));
    float _2330 = max(_2323.z, _2077);
    float2 _2877;
    if (_2286)
    {
        _2877 = _2323.xy / _2330.xx;
    }
    else
    {
        _2877 = _2323.xy;
    }
    float2 _2355 = clamp(_2877, _2097, _2105);
    float _2357 = _2355.x;
    bool _914;
    if (_624)
    {
        _914 = (_87.Load(_1422 * 4 + 0) & 2u) != 0u;
    }
    else
    {
        _914 = _624;
    }
    int _922 = int(_197_constants[13].x);
    bool _923 = _922 == 2;
    float _2882;
    if (_923)
    {
        _2882 = asfloat(_197_constants[12]).x;
    }
    else
    {
        _2882 = 0.0f;
    }
    float _939 = mad(_1439.x, 0.5f, _2882);
    float4 _942 = asfloat(_197_constants[4]);
    float _943 = _942.z;
    float2 _957 = float3(_2308, _2306.y, _2281).xy;
    float2 _959 = float3(_2357, _2355.y, _2330).xy;
    v_ends = float4(_2308, _2306.y, _2357, _2355.y);
    float2 _2401 = _1936.xy;
    float _2407 = _1936.w;
    float4 _2424 = float4(_2401 - (_2097 * _2407), (_2105 * _2407) - _2401);
    float4 _2379 = max(-_2424, 0.0f.xxxx) / max(_2116 - _2424, 9.9999996826552253889678874634872e-21f.xxxx);
    float _2387 = _1936.z;
    float4 _2477 = _1936 + ((_1736 - _1936) * min(max(max(max(_2379.x, _2379.y), max(_2379.z, _2379.w)), max(_2077 - _2387, 0.0f) / max(_2079 - _2387, 9.9999996826552253889678874634872e-21f)), 1.0f));
    float2 _2883;
    if (_2286)
    {
        _2883 = _2477.xy / max(_2477.z, _2077).xx;
    }
    else
    {
        _2883 = _2477.xy;
    }
    float2 _2555 = _2051.xy;
    float _2561 = _2051.w;
    float4 _2578 = float4(_2555 - (_2097 * _2561), (_2105 * _2561) - _2555);
    float4 _2533 = max(-_2578, 0.0f.xxxx) / max(_2143 - _2578, 9.9999996826552253889678874634872e-21f.xxxx);
    float _2541 = _2051.z;
    float4 _2631 = _2051 + ((_1821 - _2051) * min(max(max(max(_2533.x, _2533.y), max(_2533.z, _2533.w)), max(_2077 - _2541, 0.0f) / max(_2083 - _2541, 9.9999996826552253889678874634872e-21f)), 1.0f));
    float2 _2884;
    if (_2286)
    {
        _2884 = _2631.xy / max(_2631.z, _2077).xx;
    }
    else
    {
        _2884 = _2631.xy;
    }
    v_neighbours = float4(clamp(_2883, _2097, _2105), clamp(_2884, _2097, _2105));
    float4 _2885;
    if (_923)
    {
        _2885 = asfloat(_197_constants[11]) * float4(1.0f, 1.0f, 1.0f, (0.89999997615814208984375f * _1464) * (2.0f - _1464));
    }
    else
    {
        _2885 = float4(asfloat(uint3(_87.Load(_1409 * 4 + 0), _87.Load((_1409 + 1) * 4 + 0), _87.Load((_1409 + 2) * 4 + 0))), _1464);
    }
    v_color = _2885;
    v_shape = float4(_939 * _943, float2(_2922, _2896) * _943, _1439.z);
    float _2902;
    if (_670)
    {
        _2902 = _786 * asfloat(_197_constants[10]).w;
    }
    else
    {
        _2902 = _2840;
    }
    float _2903;
    if (_923)
    {
        _2903 = asfloat(_197_constants[12]).y;
    }
    else
    {
        _2903 = mad(0.5f, _2902, 0.5f);
    }
    v_depth = float4(_2281, _2330, _2903, float((_2865 & (~(uint(_2089 > 0.0f) | ((_2194 > 0.0f) ? 2u : 0u)))) | (_914 ? 4u : 0u)));
    float2 _1071 = _959 - _957;
    float2 _2910;
    if (dot(_1071, _1071) > 9.9999999392252902907785028219223e-09f)
    {
        _2910 = normalize(_1071);
    }
    else
    {
        _2910 = float2(1.0f, 0.0f);
    }
    uint _2673 = _616 % 6u;
    float _2677 = float((50u >> _2673) & 1u);
    float2 _1095 = ((float2(_2677, float((44u >> _2673) & 1u)) * 2.0f) - 1.0f.xx) * mad(_939, _943, 0.60000002384185791015625f);
    bool2 _2925 = (_2677 > 0.0f).xx;
    bool _1130 = (_2089 + _2194) > 1.0f;
    bool _1140;
    if (!_1130)
    {
        _1140 = _790 && (_787 <= 0.0f);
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
            _1154 = _1464 < 0.999000012874603271484375f;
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
            _1166 = (_87.Load(_1422 * 4 + 0) & 4u) == 0u;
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
        _2913 = float4(2.0f, 2.0f, 0.0f, 1.0f);
    }
    else
    {
        _2913 = float4((((((float2(_2925.x ? _959.x : _957.x, _2925.y ? _959.y : _957.y) + (_2910 * _1095.x)) + (float2(-_2910.y, _2910.x) * _1095.y)) * 2.0f) / _942.xy) - 1.0f.xx) * float2(1.0f, asfloat(_197_constants[8]).w), 0.0f, 1.0f);
    }
    gl_Position = _2913;
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_VertexIndex = int(stage_input.gl_VertexIndex);
    gl_InstanceIndex = int(stage_input.gl_InstanceIndex);
    vert_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_Position = gl_Position;
    stage_output.v_ends = v_ends;
    stage_output.v_neighbours = v_neighbours;
    stage_output.v_color = v_color;
    stage_output.v_shape = v_shape;
    stage_output.v_depth = v_depth;
    return stage_output;
}
