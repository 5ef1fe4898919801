#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

ByteAddressBuffer _80 : SLOT(t0, space0);
ByteAddressBuffer _91 : SLOT(t1, space0);
cbuffer constant_block : SLOT(b0, space1)
{
    uint4 _190_constants[16] : packoffset(c0);
};


static float4 gl_Position;
static int gl_VertexIndex;
static int gl_InstanceIndex;
static float4 v_color;
static float3 v_normal;
static float3 v_to_eye;
static float3 v_surface;
static float2 v_paint;

struct SPIRV_Cross_Input
{
    uint gl_VertexIndex : SV_VertexID;
    uint gl_InstanceIndex : SV_InstanceID;
};

struct SPIRV_Cross_Output
{
    float4 v_color : TEXCOORD0;
    float3 v_normal : TEXCOORD1;
    float3 v_to_eye : TEXCOORD2;
    float3 v_surface : TEXCOORD3;
    nointerpolation float2 v_paint : TEXCOORD4;
    float4 gl_Position : SV_Position;
};

void vert_main()
{
    int _836;
    bool _837;
    int _574 = int(uint(gl_VertexIndex) / 3u);
    int _578 = _574 * 3;
    int _579 = gl_VertexIndex - _578;
    int _2042;
    do
    {
        _836 = int(_190_constants[13].y);
        _837 = _836 == 0;
        if (_837)
        {
            _2042 = int(_190_constants[14].z) + ((int(_91.Load((int(_190_constants[14].x) + _574) * 4 + 0)) + _579) * 10);
            break;
        }
        _2042 = int(_190_constants[14].z) + (int(_91.Load(((int(_190_constants[14].x) + _578) + _579) * 4 + 0)) * 6);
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
        int _905 = int(_80.Load((int(_190_constants[15].y) + gl_InstanceIndex) * 4 + 0));
        int _911 = int(_190_constants[15].x) + (_905 * 14);
        float3 _980 = asfloat(uint3(_80.Load((_911 + 6) * 4 + 0), _80.Load((_911 + 7) * 4 + 0), _80.Load((_911 + 8) * 4 + 0)));
        float _2043;
        if (_836 == 2)
        {
            _2043 = min(_980.x, 1.0f);
        }
        else
        {
            _2043 = 1.0f;
        }
        _2048 = float3x3(asfloat(uint3(_80.Load(_911 * 4 + 0), _80.Load((_911 + 1) * 4 + 0), _80.Load((_911 + 2) * 4 + 0))), asfloat(uint3(_80.Load((_911 + 3) * 4 + 0), _80.Load((_911 + 4) * 4 + 0), _80.Load((_911 + 5) * 4 + 0))), _980);
        _2047 = asfloat(uint3(_80.Load((_911 + 9) * 4 + 0), _80.Load((_911 + 10) * 4 + 0), _80.Load((_911 + 11) * 4 + 0)));
        _2046 = _80.Load((_911 + 12) * 4 + 0);
        _2045 = float(_905) * asfloat(_190_constants[10]).w;
        _2044 = _2043;
    }
    else
    {
        _2048 = float3x3(float3(1.0f, 0.0f, 0.0f), float3(0.0f, 1.0f, 0.0f), float3(0.0f, 0.0f, 1.0f));
        _2047 = 0.0f.xxx;
        _2046 = 0u;
        _2045 = 0.0f;
        _2044 = 1.0f;
    }
    float3 _1105 = asfloat(uint3(_91.Load(_2042 * 4 + 0), _91.Load((_2042 + 1) * 4 + 0), _91.Load((_2042 + 2) * 4 + 0)));
    uint _2054;
    float _2058;
    float4 _2067;
    float2 _2091;
    if (_837)
    {
        int _1132 = _2042 + 5;
        _2091 = asfloat(uint3(_80.Load((_2042 + 3) * 4 + 0), _80.Load((_2042 + 4) * 4 + 0), _80.Load(_1132 * 4 + 0))).xy;
        _2067 = float4(asfloat(uint3(_80.Load(_1132 * 4 + 0), _80.Load((_2042 + 6) * 4 + 0), _80.Load((_2042 + 7) * 4 + 0))), asfloat(_80.Load((_2042 + 8) * 4 + 0)));
        _2058 = float(_91.Load((int(_190_constants[14].x) + _574) * 4 + 0)) * asfloat(_190_constants[10]).w;
        _2054 = _80.Load((_2042 + 9) * 4 + 0);
    }
    else
    {
        _2091 = 0.0f.xx;
        _2067 = 1.0f.xxxx;
        _2058 = _2045;
        _2054 = _2046;
    }
    float _641 = mad(_2044, float(int(_190_constants[14].y)), -float(_574));
    bool _645 = _836 == 2;
    float3x3 _2061;
    float3 _2064;
    if (_645)
    {
        float3 _2065;
        if ((_579 == 2) && (_641 < 1.0f))
        {
            int _2050;
            do
            {
                if (_837)
                {
                    _2050 = int(_190_constants[14].z) + ((int(_91.Load((int(_190_constants[14].x) + _574) * 4 + 0)) + 1) * 10);
                    break;
                }
                _2050 = int(_190_constants[14].z) + (int(_91.Load(((int(_190_constants[14].x) + _578) + 1) * 4 + 0)) * 6);
                break;
            } while(false);
            _2065 = lerp(asfloat(uint3(_91.Load(_2050 * 4 + 0), _91.Load((_2050 + 1) * 4 + 0), _91.Load((_2050 + 2) * 4 + 0))), _1105, _641.xxx);
        }
        else
        {
            _2065 = _1105;
        }
        _2064 = _2065;
        _2061 = float3x3(_2048[0], _2048[1], 0.0f.xxx);
    }
    else
    {
        _2064 = _1105;
        _2061 = _2048;
    }
    int _1303 = int(_2054) * 8;
    float _1358 = asfloat(_80.Load((_1303 + 3) * 4 + 0));
    float4x4 _1437 = float4x4(asfloat(_190_constants[0]), asfloat(_190_constants[1]), asfloat(_190_constants[2]), asfloat(_190_constants[3]));
    float3 _1481 = mul(_2064, _2061);
    float4 _1487 = mul(float4(_2047, 1.0f), _1437) + mul(float4(_1481, 0.0f), _1437);
    v_color = float4(asfloat(uint3(_80.Load(_1303 * 4 + 0), _80.Load((_1303 + 1) * 4 + 0), _80.Load((_1303 + 2) * 4 + 0))), _1358) * _2067;
    v_normal = 0.0f.xxx;
    if ((_80.Load((_1303 + 7) * 4 + 0) & 1u) != 0u)
    {
        float3 _2070;
        if (_897)
        {
            _2070 = asfloat(uint3(_91.Load((_2042 + 3) * 4 + 0), _91.Load((_2042 + 4) * 4 + 0), _91.Load((_2042 + 5) * 4 + 0)));
        }
        else
        {
            _2070 = 0.0f.xxx;
        }
        float3 _2074;
        if (dot(abs(_2070), 1.0f.xxx) == 0.0f)
        {
            int _2071;
            do
            {
                if (_837)
                {
                    _2071 = int(_190_constants[14].z) + (int(_91.Load((int(_190_constants[14].x) + _574) * 4 + 0)) * 10);
                    break;
                }
                _2071 = int(_190_constants[14].z) + (int(_91.Load((int(_190_constants[14].x) + _578) * 4 + 0)) * 6);
                break;
            } while(false);
            float3 _1636 = asfloat(uint3(_91.Load(_2071 * 4 + 0), _91.Load((_2071 + 1) * 4 + 0), _91.Load((_2071 + 2) * 4 + 0)));
            int _2072;
            do
            {
                if (_837)
                {
                    _2072 = int(_190_constants[14].z) + ((int(_91.Load((int(_190_constants[14].x) + _574) * 4 + 0)) + 1) * 10);
                    break;
                }
                _2072 = int(_190_constants[14].z) + (int(_91.Load(((int(_190_constants[14].x) + _578) + 1) * 4 + 0)) * 6);
                break;
            } while(false);
            float3 _1526 = asfloat(uint3(_91.Load(_2072 * 4 + 0), _91.Load((_2072 + 1) * 4 + 0), _91.Load((_2072 + 2) * 4 + 0))) - _1636;
            int _2073;
            do
            {
                if (_837)
                {
                    _2073 = int(_190_constants[14].z) + ((int(_91.Load((int(_190_constants[14].x) + _574) * 4 + 0)) + 2) * 10);
                    break;
                }
                _2073 = int(_190_constants[14].z) + (int(_91.Load(((int(_190_constants[14].x) + _578) + 2) * 4 + 0)) * 6);
                break;
            } while(false);
            float3 _1532 = asfloat(uint3(_91.Load(_2073 * 4 + 0), _91.Load((_2073 + 1) * 4 + 0), _91.Load((_2073 + 2) * 4 + 0))) - _1636;
            _2074 = cross(_1526 / max((abs(_1526.x) + abs(_1526.y)) + abs(_1526.z), 1.0000000031710768509710513471353e-30f).xxx, _1532 / max((abs(_1532.x) + abs(_1532.y)) + abs(_1532.z), 1.0000000031710768509710513471353e-30f).xxx);
        }
        else
        {
            _2074 = _2070;
        }
        float3 _1886 = (abs(_2061[0]) + abs(_2061[1])) + abs(_2061[2]);
        float3x3 _1898 = _2061 * (1.0f / max((_1886.x + _1886.y) + _1886.z, 1.0000000031710768509710513471353e-30f));
        float3 _1900 = _1898[1];
        float3 _1902 = _1898[2];
        float3 _1907 = _1898[0];
        float3 _1928 = mul(_2074 / max((abs(_2074.x) + abs(_2074.y)) + abs(_2074.z), 1.0000000031710768509710513471353e-30f).xxx, float3x3(cross(_1900, _1902), cross(_1902, _1907), cross(_1907, _1900)));
        v_normal = _1928 / max(length(_1928), 1.0000000458137049657431332655433e-18f).xxx;
    }
    float4 _722 = asfloat(_190_constants[7]);
    bool _724 = _722.w > 0.0f;
    float3 _2087;
    if (_724)
    {
        _2087 = -(_2047 + _1481);
    }
    else
    {
        _2087 = asfloat(_190_constants[10]).xyz;
    }
    v_to_eye = _2087;
    v_surface = float3(_2091, _1487.z);
    v_paint = float2(asfloat(uint3(_80.Load((_1303 + 4) * 4 + 0), _80.Load((_1303 + 5) * 4 + 0), _80.Load((_1303 + 6) * 4 + 0))).z, _2058);
    float _2106;
    if (_724)
    {
        _2106 = _722.x;
    }
    else
    {
        _2106 = 0.0f;
    }
    float _777 = _1487.w;
    float4 _1958 = float4((((_1487.xy * 2.0f) / asfloat(_190_constants[4]).xy) - _777.xx) * float2(1.0f, asfloat(_190_constants[8]).w), _2106, _777);
    bool _787 = _645 && (_641 <= 0.0f);
    bool _807;
    if (!_787)
    {
        bool _806;
        if (_897)
        {
            _806 = (_1358 > 0.999499976634979248046875f) != (int(_190_constants[13].x) == 0);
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
    bool4 _816 = _807.xxxx;
    gl_Position = float4(_816.x ? float4(2.0f, 2.0f, 0.0f, 1.0f).x : _1958.x, _816.y ? float4(2.0f, 2.0f, 0.0f, 1.0f).y : _1958.y, _816.z ? float4(2.0f, 2.0f, 0.0f, 1.0f).z : _1958.z, _816.w ? float4(2.0f, 2.0f, 0.0f, 1.0f).w : _1958.w);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_VertexIndex = int(stage_input.gl_VertexIndex);
    gl_InstanceIndex = int(stage_input.gl_InstanceIndex);
    vert_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_Position = gl_Position;
    stage_output.v_color = v_color;
    stage_output.v_normal = v_normal;
    stage_output.v_to_eye = v_to_eye;
    stage_output.v_surface = v_surface;
    stage_output.v_paint = v_paint;
    return stage_output;
}
