#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

cbuffer constant_block : SLOT(b0, space3)
{
    uint4 _73_constants[16] : packoffset(c0);
};

Texture2D<float4> image0 : SLOT(t0, space2);
SamplerState _image0_sampler : SLOT(s0, space2);

static float4 gl_FragCoord;
static float gl_FragDepth;
static float4 v_neighbours;
static float4 v_ends;
static float4 v_shape;
static float4 v_depth;
static float4 v_color;
static float4 result;

struct SPIRV_Cross_Input
{
    nointerpolation float4 v_ends : TEXCOORD0;
    nointerpolation float4 v_neighbours : TEXCOORD1;
    nointerpolation float4 v_color : TEXCOORD2;
    nointerpolation float4 v_shape : TEXCOORD3;
    nointerpolation float4 v_depth : TEXCOORD4;
    float4 gl_FragCoord : SV_Position;
};

struct SPIRV_Cross_Output
{
    float4 result : SV_Target0;
    float gl_FragDepth : SV_Depth;
};

void frag_main()
{
    uint _478 = uint(v_depth.w);
    float2 _681 = v_ends.zw - v_ends.xy;
    float2 _684 = gl_FragCoord.xy - v_ends.xy;
    float _686 = dot(_684, _681);
    float _692 = clamp(_686 / max(dot(_681, _681), 9.9999999600419720025001879548654e-13f), 0.0f, 1.0f);
    float2 _501 = _684 - (_681 * _692);
    float _504 = length(_501);
    float _1309;
    if ((_478 & 4u) != 0u)
    {
        float _515 = abs(_501.x);
        float _701 = 0.5f - v_shape.x;
        float _523 = abs(_501.y);
        _1309 = (clamp((v_shape.x - _515) + 0.5f, 0.0f, 1.0f) - clamp(_701 - _515, 0.0f, 1.0f)) * (clamp((v_shape.x - _523) + 0.5f, 0.0f, 1.0f) - clamp(_701 - _523, 0.0f, 1.0f));
    }
    else
    {
        _1309 = clamp((v_shape.x - _504) + 0.5f, 0.0f, 1.0f) - clamp((0.5f - v_shape.x) - _504, 0.0f, 1.0f);
    }
    float _1310;
    if (v_shape.y > 0.0f)
    {
        float _760 = max(v_shape.y, 1.0f);
        float _762 = 2.0f * _760;
        float _775 = abs(mad(_762, frac(mad(0.5f, _760, v_shape.z + (_686 / max(length(_681), 9.9999999747524270787835121154785e-07f))) / _762), -_760));
        _1310 = clamp(mad(0.5f, _760, -_775) + 0.5f, 0.0f, 1.0f) - clamp(mad(-0.5f, _760, 0.5f) - _775, 0.0f, 1.0f);
    }
    else
    {
        _1310 = 1.0f;
    }
    float _555 = (v_color.w * _1309) * _1310;
    float4 _559 = asfloat(_73_constants[7]);
    bool _561 = _559.w > 0.0f;
    float _1311;
    if (_561)
    {
        _1311 = 1.0f / (((1.0f - _692) / v_depth.x) + (_692 / v_depth.y));
    }
    else
    {
        _1311 = mad(v_depth.y - v_depth.x, _692, v_depth.x);
    }
    bool _795 = _555 > 0.0f;
    bool _813;
    if (_795)
    {
        int _799 = int(_73_constants[13].x);
        bool _800 = _799 == 2;
        bool _811;
        if (!_800)
        {
            _811 = (_555 > 0.999499976634979248046875f) == (_799 == 0);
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
        float2 _868 = gl_FragCoord.xy - v_neighbours.xy;
        float2 _871 = v_ends.xy - v_neighbours.xy;
        bool _832 = _504 < (length(_868 - (_871 * clamp(dot(_868, _871) / max(dot(_871, _871), 9.9999999600419720025001879548654e-13f), 0.0f, 1.0f))) - 0.0040000001899898052215576171875f);
        float2 _903 = gl_FragCoord.xy - v_ends.zw;
        float2 _906 = v_neighbours.zw - v_ends.zw;
        bool _841 = length(_903 - (_906 * clamp(dot(_903, _906) / max(dot(_906, _906), 9.9999999600419720025001879548654e-13f), 0.0f, 1.0f))) >= (_504 - 0.0040000001899898052215576171875f);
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
        discard;
    }
    float4 _609 = asfloat(_73_constants[8]);
    float _610 = _609.z;
    bool _611 = _610 != 0.0f;
    bool _624;
    if (_611)
    {
        float2 _616 = gl_FragCoord.xy - _501;
        float4 _979 = asfloat(_73_constants[4]);
        float2 _981 = _979.w.xx;
        float4 _985 = asfloat(_73_constants[5]);
        float2 _986 = _985.xy;
        float2 _997 = _985.zw - 1.0f.xx;
        float4 _1003 = image0.Load(int3(int2(clamp((gl_FragCoord.xy / _981) + _986, 0.0f.xx, _997)), 0));
        float _1004 = _1003.x;
        float _1313;
        if (_561)
        {
            _1313 = _1311 * max(mad(-1.5f, _559.z, 1.0f), 0.5f);
        }
        else
        {
            _1313 = mad(-1.5f, _559.z, _1311);
        }
        float2 _1048 = (_616 / _981) + _986;
        float2 _1062 = _1048 - 0.5f.xx;
        float2 _1064 = frac(_1062);
        float2 _1070 = float2(image0.Load(int3(int2(clamp(_1062, 0.0f.xx, _997)), 0)).x, image0.Load(int3(int2(clamp(_1048 + float2(-0.5f, 0.5f), 0.0f.xx, _997)), 0)).x);
        float2 _1086 = _1070 + ((float2(image0.Load(int3(int2(clamp(_1048 + float2(0.5f, -0.5f), 0.0f.xx, _997)), 0)).x, image0.Load(int3(int2(clamp(_1048 + 0.5f.xx, 0.0f.xx, _997)), 0)).x) - _1070) * _1064.x);
        float _1088 = _1086.x;
        float _1097 = mad(_1086.y - _1088, _1064.y, _1088);
        float _1173 = _609.x;
        float _1177 = _609.y;
        float _1314;
        if (_561)
        {
            _1314 = 1.0f / _1313;
        }
        else
        {
            _1314 = _1313;
        }
        float _969 = (((clamp(mad(_1177, _1314, _1173), 0.0f, 1.0f) - _1097) * _610) <= (3.0000001061125658452510833740234e-07f * _1097)) ? (((distance(gl_FragCoord.xy, _616) / _979.z) + 1.0f) * 12.0f) : 1.0f;
        float _1315;
        if (_561)
        {
            _1315 = _1311 * max(mad(-_969, _559.z, 1.0f), 0.5f);
        }
        else
        {
            _1315 = mad(-_969, _559.z, _1311);
        }
        float _1316;
        if (_561)
        {
            _1316 = 1.0f / _1315;
        }
        else
        {
            _1316 = _1315;
        }
        _624 = !(((clamp(mad(_1177, _1316, _1173), 0.0f, 1.0f) - _1004) * _610) <= (3.0000001061125658452510833740234e-07f * _1004));
    }
    else
    {
        _624 = _611;
    }
    float _1328;
    if (_624)
    {
        _1328 = _555 * v_shape.w;
    }
    else
    {
        _1328 = _555;
    }
    result = float4(v_color.xyz, 1.0f) * _1328;
    float _1329;
    if (_561)
    {
        _1329 = _1311 * max(mad(-v_depth.z, _559.z, 1.0f), 0.5f);
    }
    else
    {
        _1329 = mad(-v_depth.z, _559.z, _1311);
    }
    gl_FragDepth = _1329 * _559.y;
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_FragCoord = stage_input.gl_FragCoord;
    gl_FragCoord.w = 1.0 / gl_FragCoord.w;
    v_neighbours = stage_input.v_neighbours;
    v_ends = stage_input.v_ends;
    v_shape = stage_input.v_shape;
    v_depth = stage_input.v_depth;
    v_color = stage_input.v_color;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_FragDepth = gl_FragDepth;
    stage_output.result = result;
    return stage_output;
}
