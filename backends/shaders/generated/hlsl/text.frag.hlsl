#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

ByteAddressBuffer _60 : SLOT(t1, space2);
cbuffer constant_block : SLOT(b0, space3)
{
    uint4 _73_constants[16] : packoffset(c0);
};

Texture2D<float4> image0 : SLOT(t0, space2);
SamplerState _image0_sampler : SLOT(s0, space2);

static float4 gl_FragCoord;
static float4 v_ends;
static float2 v_shape;
static float2 v_texel;
static float4 v_color;
static float4 v_anchor;
static float4 result;

struct SPIRV_Cross_Input
{
    float2 v_texel : TEXCOORD0;
    nointerpolation float4 v_color : TEXCOORD1;
    nointerpolation float4 v_anchor : TEXCOORD2;
    nointerpolation float4 v_ends : TEXCOORD3;
    nointerpolation float2 v_shape : TEXCOORD4;
    float4 gl_FragCoord : SV_Position;
};

struct SPIRV_Cross_Output
{
    float4 result : SV_Target0;
};

void frag_main()
{
    float4 _339 = asfloat(_73_constants[12]);
    float _340 = _339.z;
    float _678;
    if (_340 > 0.0f)
    {
        int2 _452 = int2(clamp(v_texel, 0.0f.xx, _339.zw - 1.0f.xx));
        int _463 = (_452.y * int(_340)) + _452.x;
        _678 = float((_60.Load((int(_73_constants[13].w) + (_463 >> 2)) * 4 + 0) >> uint((_463 & 3) * 8)) & 255u) * 0.0039215688593685626983642578125f;
    }
    else
    {
        float _677;
        if (v_shape.y > 0.0f)
        {
            _677 = distance(gl_FragCoord.xy, clamp(gl_FragCoord.xy, min(v_ends.xy, v_ends.zw), max(v_ends.xy, v_ends.zw)));
        }
        else
        {
            float2 _534 = gl_FragCoord.xy - v_ends.xy;
            float2 _537 = v_ends.zw - v_ends.xy;
            _677 = length(_534 - (_537 * clamp(dot(_534, _537) / max(dot(_537, _537), 9.9999999600419720025001879548654e-13f), 0.0f, 1.0f)));
        }
        _678 = clamp((v_shape.x - _677) + 0.5f, 0.0f, 1.0f) - clamp((0.5f - v_shape.x) - _677, 0.0f, 1.0f);
    }
    float _380 = (v_color.w * _678) * mad(1.0f - _678, mad(-1.39999997615814208984375f, sqrt(clamp(dot(v_color.xyz, float3(0.2125999927520751953125f, 0.715200006961822509765625f, 0.072200000286102294921875f)), 0.0f, 1.0f)), 0.699999988079071044921875f), 1.0f);
    float4 _383 = asfloat(_73_constants[8]);
    float _384 = _383.z;
    bool _385 = _384 != 0.0f;
    bool _405;
    if (_385)
    {
        float4 _580 = asfloat(_73_constants[7]);
        bool _582 = _580.w > 0.0f;
        float _679;
        if (_582)
        {
            _679 = v_anchor.z * max(mad(-12.0f, _580.z, 1.0f), 0.5f);
        }
        else
        {
            _679 = mad(-12.0f, _580.z, v_anchor.z);
        }
        float4 _616 = asfloat(_73_constants[5]);
        float4 _634 = image0.Load(int3(int2(clamp((v_anchor.xy / asfloat(_73_constants[4]).w.xx) + _616.xy, 0.0f.xx, _616.zw - 1.0f.xx)), 0));
        float _635 = _634.x;
        float _680;
        if (_582)
        {
            _680 = 1.0f / _679;
        }
        else
        {
            _680 = _679;
        }
        _405 = !(((clamp(mad(_383.y, _680, _383.x), 0.0f, 1.0f) - _635) * _384) <= (3.0000001061125658452510833740234e-07f * _635));
    }
    else
    {
        _405 = _385;
    }
    float _684;
    if (_405)
    {
        _684 = _380 * v_anchor.w;
    }
    else
    {
        _684 = _380;
    }
    result = float4(v_color.xyz, 1.0f) * _684;
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_FragCoord = stage_input.gl_FragCoord;
    gl_FragCoord.w = 1.0 / gl_FragCoord.w;
    v_ends = stage_input.v_ends;
    v_shape = stage_input.v_shape;
    v_texel = stage_input.v_texel;
    v_color = stage_input.v_color;
    v_anchor = stage_input.v_anchor;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.result = result;
    return stage_output;
}
