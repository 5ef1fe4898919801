#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

cbuffer constant_block : SLOT(b0, space3)
{
    uint4 _37_constants[16] : packoffset(c0);
};

Texture2D<float4> image0 : SLOT(t0, space2);
SamplerState _image0_sampler : SLOT(s0, space2);

static float gl_FragDepth;
static float4 v_color;
static float3 v_surface;
static float4 result;

struct SPIRV_Cross_Input
{
    float4 v_color : TEXCOORD0;
    float3 v_surface : TEXCOORD1;
};

struct SPIRV_Cross_Output
{
    float4 result : SV_Target0;
    float gl_FragDepth : SV_Depth;
};

void frag_main()
{
    float4 _161 = image0.Sample(_image0_sampler, v_surface.xy);
    float4 _163 = v_color * _161;
    float _165 = _163.w;
    if (_165 <= 0.0f)
    {
        discard;
    }
    float3 _174 = _163.xyz;
    float3 _294;
    if (asfloat(_37_constants[2]).x > 0.0f)
    {
        _294 = min(mul(_174, float3x3(float3(0.6274039745330810546875f, 0.06909699738025665283203125f, 0.01639099977910518646240234375f), float3(0.3292829990386962890625f, 0.919539988040924072265625f, 0.088013000786304473876953125f), float3(0.0433130003511905670166015625f, 0.011362000368535518646240234375f, 0.895595014095306396484375f))) * asfloat(_37_constants[1]).w, 1.0f.xxx);
    }
    else
    {
        _294 = _174 * asfloat(_37_constants[1]).w;
    }
    float4 _234 = asfloat(_37_constants[0]);
    float3 _284 = pow(max(_294, 1.0000000031710768509710513471353e-30f.xxx), _234.z.xxx);
    float4 _240 = asfloat(_37_constants[1]);
    float3 _291 = pow(max((_240.x.xxx + (_284 * _240.y)) / (1.0f.xxx + (_284 * _240.z)), 1.0000000031710768509710513471353e-30f.xxx), _234.w.xxx);
    float3 _269 = _294 * _234.y;
    float3 _275 = _234.x.xxx;
    bool3 _276 = bool3(_294.x < _275.x, _294.y < _275.y, _294.z < _275.z);
    result = float4(float3(_276.x ? _269.x : _291.x, _276.y ? _269.y : _291.y, _276.z ? _269.z : _291.z), 1.0f) * _165;
    gl_FragDepth = clamp(v_surface.z, 0.0f, 1.0f);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    v_color = stage_input.v_color;
    v_surface = stage_input.v_surface;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_FragDepth = gl_FragDepth;
    stage_output.result = result;
    return stage_output;
}
